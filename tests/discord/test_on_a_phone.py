"""Short posts, the picture, and a turn with no typing."""

import re

import pytest

from bot.service import sender
from tests.discord.server import is_tracker, text_of

PARTY_WINS, MONSTERS_WIN = [6, 1], [1, 6]


def with_buttons(server):
    public = [message for message in server.channel.history() if not message.flags.ephemeral]
    return [message.id for message in public if message.components]


def picture_of(message):
    return next((file for file in message.attachments if file.filename.endswith(".png")), None)


@pytest.fixture
async def three(server):
    server.cat = server.person("Cat")
    await server.ann("pc add", name="Brand", class_="fighter", level=3, hp=19, ac="2", weapons="sword, shield")
    await server.bob("pc add", name="Wren", class_="cleric", level=3, hp=14, ac="4", weapons="mace, shield")
    await server.cat("pc add", name="Zed", class_="magic-user", level=5, hp=9, ac="9", spells="fireball, sleep")
    return server


@pytest.mark.parametrize("ruleset", ["whitebox", "phased", "bx"])
async def test_a_round_of_three_against_six_is_one_screen(three, ruleset):
    await three.gm("fight start", ruleset=ruleset, distance="30")
    await three.gm("monster add", monster="hobgoblin", count="6", hp="8")
    orders = [await three.ann("attack", target="h1"), await three.bob("attack"), await three.cat("declare hold")]
    said = await three.gm("next")
    assert sum(len(each.posts) for each in (*orders, said)) <= 2
    (post,) = said.posts
    assert len(post.embeds[0].description.splitlines()) <= 22
    assert said.public.count("Hobgoblin 1–6 close") == 1
    assert len(re.findall(r"d20 \[\d+\]|(?<=\w) \[\d+\](?=[+−, ;])(?! ·)", said.public)) >= 8
    assert "Brand (" in picture_of(post).description


async def test_misses_are_folded_after_the_hits_and_the_log_has_them_in_full(skirmish):
    await skirmish.gm("attack", who="monsters", target="Brand")
    said = await skirmish.gm("next", faces=[*MONSTERS_WIN, 3, 4, 19, 2])
    assert re.search(r"🩸 Ogre hits Brand.*\n▫️ Missed: Goblin 1 \[3\]\+1, 2 \[4\]\+1 at Brand", said.public)
    assert "**Goblin 2** misses Brand" in (await (await skirmish.ann("fight log")).file()).decode()


async def test_a_fireballs_damage_is_shown_once(three):
    await three.gm("fight start", ruleset="bx")
    await three.gm("monster add", monster="Orc: AC 6, HD 1, hp 30, Att none, SV 15", count="14")
    await three.cat("declare spell", name="fireball", target="orcs")
    said = await three.gm("next", faces=[*PARTY_WINS, *[4] * 5, *[2] * 13, 20])
    assert said.public.count("5d6") == 1
    assert "Orc 1–13 fail to save and take 20 · badly hurt" in said.public
    assert "Orc 14 saves and takes 10" in said.public


async def test_only_the_tracker_and_the_newest_post_carry_buttons_even_after_a_restart(skirmish):
    await skirmish.gm("next", faces=PARTY_WINS)
    await skirmish.restart()
    await skirmish.gm("gm damage", who="Mab", amount="1")
    said = await skirmish.ann("attack", target="ogre", faces=[2])
    assert with_buttons(skirmish) == [skirmish.tracker.id, said.posts[0].id]


async def test_a_panel_is_edited_in_place(skirmish):
    more = await skirmish.bob.click(await skirmish.gm("next", faces=PARTY_WINS), "More…")
    stances = await skirmish.bob.click(more, "Stance")
    done = await skirmish.bob.pick(stances, "stay back")
    assert {said.whispers[0].id for said in (more, stances, done)} == {more.whispers[0].id}
    assert ((await skirmish.creature("Mab")).stance, done.whispers[0].components) == ("stay back", [])


async def test_the_picture_is_on_the_tracker_and_status_and_is_drawn_only_when_it_changes(skirmish, monkeypatch):
    drawn, draw = [], sender.draw_battle_line
    monkeypatch.setattr(sender, "draw_battle_line", lambda line: drawn.append(line) or draw(line))
    assert "Ogre (unhurt)" in picture_of((await skirmish.ann("status")).whispers[0]).description
    await skirmish.gm("gm set", who="Brand", ac="3")
    assert drawn == []
    await skirmish.gm("gm damage", who="ogre", amount="9")
    assert (len(drawn), "Ogre (badly hurt)" in picture_of(skirmish.tracker).description) == (1, True)
    assert "Ogre (6/15)" in picture_of((await skirmish.gm("status")).whispers[0]).description


async def test_with_no_leave_to_attach_files_the_tracker_is_words_alone(server):
    channel = server.new_channel("plain", attach_files=False)
    await server.gm("fight start", channel=channel)
    await server.gm("monster add", monster="orc", channel=channel)
    (tracker,) = filter(is_tracker, channel.history())
    assert ("Orc unhurt" in text_of(tracker), picture_of(tracker)) == (True, None)


@pytest.mark.parametrize(("command", "options"), [("damage", {"amount": "99"}), ("condition", {"condition": "held"})])
async def test_a_player_is_pinged_when_their_character_is_killed_or_disabled(skirmish, command, options):
    await skirmish.gm("rules set", rule="wounds.death_save", value="nobody")
    assert (await skirmish.gm(f"gm {command}", who="Mab", **options)).pings == [skirmish.bob.mention]


async def test_the_usual_attack_is_one_tap(skirmish):
    await skirmish.gm("gm engage", who="Brand", foe="ogre")
    said = await skirmish.gm("next", faces=PARTY_WINS)
    assert "Brand misses Ogre" in (await skirmish.ann.click(said, "Attack", [2])).public


async def test_item_move_say_and_status_are_behind_the_buttons(skirmish):
    ann = skirmish.ann
    await skirmish.gm("gm damage", who="Brand", amount="5")
    await skirmish.gm("next", faces=PARTY_WINS)

    async def more(label):
        return await ann.click(await ann.click(skirmish.tracker, "More…"), label)

    assert "Brand — “To me!”" in (await ann.fill(await more("Say"), words="To me!")).public
    assert "Brand draws the long bow" in (await ann.pick(await more("Move"), "draw long bow")).public
    assert "Brand regains 3" in (await ann.pick(await more("Item"), "potion of healing", faces=[2])).public
    assert "8/10 hp" in (await more("Status")).private


async def test_a_wand_asks_for_its_target(skirmish):
    await skirmish.bob("pc edit", items="wand of cold (3)")
    more = await skirmish.bob.click(await skirmish.gm("next", faces=PARTY_WINS), "More…")
    aim = await skirmish.bob.pick(await skirmish.bob.click(more, "Item"), "wand of cold")
    assert "Ogre fails to save" in (await skirmish.bob.pick(aim, "Ogre", faces=[*[1] * 6, 1])).public


async def test_a_white_box_caster_is_told_how_to_cast_and_does_it_in_one_tap(skirmish):
    await skirmish.gm("gm remove", who="ogre")
    await skirmish.gm("next", faces=PARTY_WINS)
    assert "press Cast to let it fly" in (await skirmish.bob("declare spell", name="sleep")).private
    await skirmish.gm("next", faces=[2, 2])
    said = await skirmish.gm("next", faces=PARTY_WINS)
    assert "Mab holds sleep: Cast lets it fly" in said.public
    assert "Goblin 1, 2 are asleep" in (await skirmish.bob.click(said, "Cast", [4, 4, 1, 1, 1, 1])).public


async def test_or_in_one_tap_as_soon_as_it_is_prepared(skirmish):
    await skirmish.gm("gm remove", who="ogre")
    await skirmish.gm("next", faces=PARTY_WINS)
    prepared = await skirmish.bob("declare spell", name="sleep")
    assert "sleep on Goblin 1, 2" in (await skirmish.bob.click(prepared, "Cast it next round")).private


@pytest.mark.parametrize("ruleset", ["bx", "phased"])
async def test_a_caster_is_told_that_it_is_too_late_before_choosing(three, ruleset):
    await three.gm("fight start", ruleset=ruleset)
    await three.gm("monster add", monster="ogre")
    assert "too late" not in (await three.cat.click(three.tracker, "Cast")).private
    said = await three.gm("next", faces=PARTY_WINS)
    assert "too late to cast this round" in (await three.cat.click(said, "Cast")).private
    assert "for next round" in (await three.cat.offers("declare spell", "name"))["sleep"]


async def test_commands_in_a_prompt_are_clickable_and_a_players_words_are_not(skirmish):
    next_id = skirmish.env.bot.dispatcher.composer.command_ids["next"]
    assert f"</next:{next_id}>" in skirmish.tracker.embeds[0].description
    said = await skirmish.ann("declare hold", say=f"</next:{'0' * 19}>")
    assert f"\\</next:{'0' * 19}>" in said.posts[0].embeds[0].description


async def test_only_a_first_time_gm_is_told_of_the_rulesets(server):
    assert "phased is B/X, with" in (await server.gm("fight start")).private
    await server.gm("fight end")
    assert "phased" not in (await server.gm("fight start")).private


@pytest.mark.parametrize("typed", ["Fighter 2", "level 2 fighter", "2nd-level fighter", "F2"])
async def test_a_character_from_the_form(server, typed):
    said = await server.ann.fill(await server.ann("pc add"), name="Brand", hp="10", ac="4", **{"class": typed})
    assert "Brand, level 2 fighter" in said.private


async def test_a_stranger_who_presses_attack_is_offered_the_form(skirmish):
    eve = skirmish.person("Eve")
    form = await eve.click(await eve.click(skirmish.tracker, "Attack"), "Make a character")
    assert "level 1 thief" in (await eve.fill(form, name="Nix", hp="4", ac="7", **{"class": "thief"})).private


async def test_options_that_the_form_has_no_room_for_are_not_lost(server):
    assert "class, level, hp and ac must be given" in (await server.ann("pc add", name="Brand", dex=15)).private


async def test_hit_points_may_come_with_their_unit(server):
    said = await server.ann.fill(await server.ann("pc add"), name="Brand", hp="12 hp", ac="4", **{"class": "fighter"})
    assert "12/12" in said.private


async def test_a_player_whose_character_is_dead_is_offered_the_form(skirmish):
    await skirmish.gm("gm set", who="Mab", status="dead")
    assert "no living character" in (await skirmish.bob.click(skirmish.tracker, "Attack")).private


async def test_only_spells_of_the_casters_level_are_offered(skirmish):
    await skirmish.bob("pc edit", level=1)
    offers = await skirmish.bob.offers("declare spell", "name")
    assert "sleep" in offers
    assert "fireball" not in offers


async def test_cast_asks_for_the_target_of_a_declared_spell(three):
    await three.gm("fight start", ruleset="bx")
    await three.gm("monster add", monster="ogre")
    await three.cat("declare spell", name="sleep")
    await three.ann("declare hold")
    await three.bob("declare hold")
    said = await three.gm("next", faces=PARTY_WINS)
    assert "Whom is sleep for?" in (await three.cat.click(said, "Cast")).private


async def test_one_who_is_unhurt_is_asked_whom_a_potion_of_healing_is_for(skirmish):
    await skirmish.gm("gm damage", who="Mab", amount="3")
    ann = skirmish.ann
    items = await ann.click(await ann.click(await skirmish.gm("next", faces=PARTY_WINS), "More…"), "Item")
    assert "Mab regains 3" in (await ann.pick(await ann.pick(items, "potion of healing"), "Mab", faces=[2])).public


async def test_status_tells_of_a_companions_death(three):
    await three.gm("fight start", ruleset="bx")
    await three.gm("gm damage", who="Zed", amount="20")
    news = (await three.ann("status")).private
    assert re.search(r"Since you last acted\n.*Zed.*💀 dead", news)
