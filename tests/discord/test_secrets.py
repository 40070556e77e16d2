"""Everything that a player is sent, over random play through the real commands."""

import json
from random import Random

import pytest

# The true name, hit points, armour class and XP of the disguised, the hidden, a side, and an enemy's spell.
SECRETS = ["zargon", "7777", "[37]", "vs 37", "4242", "lurker", "cabal", "doomsong"]
GUESSES = ["zargo", "zargin", "lurke", "lurkr", "caba", "hidden", "shape", "shape 1", "all", "monsters", "l", "z", ""]


def seen_by(person, said, channel):
    """Their own private replies, and the whole channel."""
    messages = [*(whisper.message for whisper in said.whispers), *channel.history(viewer=person.member)]
    return json.dumps(
        [[m.content, [e.to_dict() for e in m.embeds], [row.to_dict() for row in m.components]] for m in messages]
    )


@pytest.mark.parametrize(("ruleset", "seed"), [("whitebox", 1), ("phased", 2), ("bx", 3)])
async def test_no_secret_reaches_a_player(server, ruleset, seed):
    random, gm, ann = Random(seed), server.gm, server.ann
    await ann("pc add", name="Sil", class_="elf", level=9, hp=900, ac="2", weapons="long bow, sword")
    await gm("monster save", monster="Zargon: AC -18, HD 2, hp 7777, ML 11, XP 4242")
    await gm("monster add", monster="zargon", name="Shape", count="2")
    await gm("monster add", monster="Lurker: AC 2, HD 2", count="2", hidden=True, side="Cabal")
    await gm("fight start", ruleset=ruleset, distance="20")
    gms = [
        *[("next", {})] * 4,
        ("undo", {}),
        ("gm damage", {"who": "hidden", "amount": "0"}),
        ("gm heal", {"who": "shapes", "amount": "2"}),
        ("gm set", {"who": "lurker a", "place": 10}),
        ("gm condition", {"who": "lurkers", "condition": "blessed", "rounds": 1}),
        ("gm morale", {"who": "all", "score": 12}),
        ("declare spell", {"who": "shape 1", "name": "Doomsong", "target": "Sil", "damage": "1"}),
        ("declare move", {"who": "lurkers"}),
        ("monster show", {"monster": "zargon"}),
    ]
    for _ in range(12):  # so that no undo reaches back past the start
        await gm("gm set", who="hidden", move="0")
    for _ in range(45):
        command, options = random.choice(gms)
        await gm(command, **options)
        guess = random.choice(GUESSES)
        command, option = random.choice(
            [("attack", "target"), ("attack", "who"), ("declare move", "toward"), ("pc show", "who")]
        )
        shown = [
            json.dumps(await ann.offers(command, option, guess)),
            json.dumps(await ann.offers("monster add", "side")),
        ]
        typed = random.choice(
            [(command, {option: guess or "shape"}), ("status", {}), ("fight log", {}), ("rules show", {}), None]
        )
        said = await (ann(typed[0], **typed[1]) if typed else ann.click(server.tracker, "Attack"))
        shown += [
            seen_by(ann, said, server.channel),
            *[file.description or (await file.read()).decode() for file in said.messages[-1].attachments],
        ]
        assert [secret for secret in SECRETS if secret in " ".join(shown).lower().replace("`" + guess + "`", "")] == []


async def test_an_elfs_bonus_does_not_give_away_a_disguise(skirmish):
    await skirmish.bob("pc add", name="Sil", class_="elf", level=1, hp=5, ac="7")
    await skirmish.gm("monster add", monster="Orc: AC 6, HD 1, hp 9", name="Villager")
    await skirmish.gm("next", faces=[6, 1])
    said = await skirmish.bob("attack", who="Sil", target="villager", faces=[12, 1])
    assert "Sil hits Villager for 1 · scratched | d20 [12] · 1d6 [1]" in said.public


async def test_monsters_set_out_before_the_fight_are_the_gms_secret(server):
    await server.ann("pc add", name="Brand", class_="fighter", level=1, hp=5, ac="7")
    assert "Ogre" not in (await server.gm("monster add", monster="ogre")).public
    assert (await server.gm("gm damage", who="ogre", amount="1")).public == ""
    assert list(await server.ann.offers("attack", "target")) == ["Brand"]
    right, wrong = [(await server.ann("attack", target=name)).private for name in ("ogre", "lion")]
    assert right.replace("ogre", "lion") == wrong


@pytest.mark.parametrize(
    "name", ["@everyone", "[x](https://a.b)", "**b**", "<@1> <#2>", "||s|| `c` _i_", "# 1. big", "a\\"]
)
async def test_names_stay_text_and_ping_nobody(server, name):
    await server.ann("pc add", name=name, class_="fighter", level=1, hp=50, ac="7", weapons=f"{name} (1d6)")
    await server.gm("fight start")
    await server.gm("monster add", monster="orc", name=f"{name}!x", side=name + "y", hp="50")
    await server.ann("declare other", text=name)
    await server.ann("attack")
    for said in (await server.gm("next"), await server.ann("roll", dice=f"d6 # {name}"), await server.gm("undo")):
        # With its escapes read as Discord reads them, the name comes out as it was typed.
        assert name in said.public
        raw = said.posts[0].embeds[0].description
        assert name not in raw.replace("\\\\", "") or name.endswith("\\")
    bodies = [
        request.json.get("data", request.json) for request in server.env.http_requests if isinstance(request.json, dict)
    ]
    assert all(body["allowed_mentions"]["parse"] == [] for body in bodies if body.get("embeds"))
