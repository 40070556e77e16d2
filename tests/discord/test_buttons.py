import re

from tests.discord.paper_fights import whitebox_party
from tests.discord.server import text_of

PARTY_WINS = [6, 1]


async def test_the_white_box_fight_by_buttons_alone(server):
    players = {player.mention: player for player in await whitebox_party(server)}
    said = await server.gm.click(server.tracker, "Next")
    while "End fight" not in [item.label for row in server.tracker.components for item in row.children]:
        for player in [players[ping] for ping in said.pings]:
            panel = await player.click(server.tracker, "Attack")
            if panel.whispers and panel.buttons and not panel.posts:
                await player.click(panel, panel.buttons[0])
        said = await server.gm.click(server.tracker, "Next")
    assert "The field is left to" in (await server.gm.click(server.tracker, "End fight")).public
    log = (await (await server.gm("fight log")).file()).decode()
    assert all(re.search(rf"\*\*{name}\*\* (hits|misses|\*\*kills)", log) for name in ("Brand", "Sil", "Mab", "Wick"))


async def test_attack_cast_hold_and_flee_by_buttons(skirmish):
    gm, ann, bob = skirmish.gm, skirmish.ann, skirmish.bob
    await gm("gm engage", who="monsters", foe="Brand")  # the last of the setting up
    said = await gm.click(skirmish.tracker, "Next", PARTY_WINS)
    assert said.pings == [ann.mention, bob.mention]
    said = await ann.click(await ann.click(said, "Attack"), "Ogre", faces=[15, 6])
    assert "Ogre for 6" in said.public
    said = await bob.pick(await bob.click(said, "Cast"), "sleep")
    assert (said.pings, "All orders are in" in said.public) == ([gm.mention], True)
    said = await gm.click(said, "Next", [2, 2, 2])

    said = await gm.click(said, "Next", PARTY_WINS)
    said = await bob.pick(await bob.click(said, "Cast"), "Goblins", faces=[4, 4, 1, 1, 1, 1])
    assert "Goblin 1, 2 are asleep" in said.public
    said = await ann.click(await ann.click(said, "More…"), "Flee", [19, 1])
    assert "free attack" in said.public
    said = await gm.click(said, "Next", [2])
    said = await gm("gm set", who="Brand", status="fighting")  # Mab has covered his flight

    said = await gm.click(said, "Next", PARTY_WINS)
    await bob.click(said, "Hold")
    for _ in range(2):
        said = await ann.pick(await ann.click(said, "Attack"), "Ogre", picker="bow", faces=[20])
    said = await gm.click(said, "End fight")
    assert "140 XP" in said.public
    assert "Brand binds wounds" in (await ann.click(said, "Bind wounds", [1])).public


async def test_buttons_and_pickers_work_after_a_restart_a_week_later(skirmish):
    picker = await skirmish.ann.click(await skirmish.gm("next", faces=PARTY_WINS), "Attack")
    await skirmish.restart()
    said = await skirmish.ann.pick(picker, "Ogre", picker="sword", faces=[2])
    assert "Brand misses Ogre" in said.public
    await skirmish.env.advance_time(7 * 24 * 3600)
    assert "Round 2" in (await skirmish.gm.click(said, "Next", [2, 2, 2])).public
    assert "Round 2" in text_of(skirmish.tracker)


async def test_each_click_checks_who_is_asking(skirmish):
    said = await skirmish.gm("next", faces=PARTY_WINS)
    for label in ("Next", "Undo"):
        assert "Only the GM" in (await skirmish.ann.click(said, label)).private
    assert "no living character" in (await skirmish.person("Eve").click(said, "Hold")).private
    said = await skirmish.gm("gm handover", to=skirmish.ann)
    assert "Only the GM" in (await skirmish.gm.click(said, "Next")).private


async def test_a_stale_or_doubled_click_advances_nothing(skirmish):
    first = skirmish.frozen(await skirmish.gm("next", faces=PARTY_WINS))
    panel = skirmish.frozen(await skirmish.ann.click(first, "Attack"))
    await skirmish.ann("attack", target="ogre", faces=[2])
    before = await skirmish.table()
    assert (await skirmish.ann.click(panel, "Ogre", faces=[])).refused
    assert (await skirmish.ann.click(first, "Hold", [])).refused
    assert await skirmish.table() == before

    second = skirmish.frozen(await skirmish.gm.click(first, "Next", [2, 2, 2]))
    assert (await skirmish.gm.click(first, "Next", [])).refused
    await skirmish.gm.click(second, "Undo")
    assert "The latest command is /attack" in (await skirmish.gm.click(second, "Undo")).private
    assert (await skirmish.gm.click(first, "Next", [])).refused
    assert (await skirmish.table()).creatures == before.creatures


async def test_a_player_with_two_characters_picks_who_holds(skirmish):
    await skirmish.ann("pc add", name="Hob", class_="fighter", level=1, hp=4, ac="7")
    said = await skirmish.gm("next", faces=PARTY_WINS)
    await skirmish.ann.pick(await skirmish.ann.click(said, "Hold"), "Hob")
    assert "Waiting for Brand, Mab" in text_of(skirmish.tracker)


async def test_the_gm_overrides_a_rules_refusal(skirmish):
    await skirmish.gm("gm engage", who="Brand", foe="ogre")
    await skirmish.gm("next", faces=PARTY_WINS)
    refused = await skirmish.gm("attack", who="Brand", target="g1", weapon="bow")
    assert refused.refused
    assert "Brand misses Goblin 1" in (await skirmish.gm.click(refused, "Override", [2])).public
    assert "allowed already" in (await skirmish.gm.click(refused, "Override", [])).private


async def test_a_player_asks_and_only_the_gm_allows(skirmish):
    await skirmish.gm("gm engage", who="Brand", foe="ogre")
    await skirmish.gm("next", faces=PARTY_WINS)
    shot = {"target": "g1", "weapon": "bow"}
    assert "Only the GM can override" in (await skirmish.ann("attack", **shot, override=True)).private
    asked = await skirmish.ann.click(await skirmish.ann("attack", **shot), "Ask the GM to allow it")
    assert asked.pings == [skirmish.gm.mention]
    assert (await skirmish.ann.click(asked, "Allow")).refused
    assert "The GM allows it" in (await skirmish.gm.click(asked, "Allow", [2])).public


async def test_an_appeal_lapses_once_the_player_has_done_something_else(skirmish):
    await skirmish.gm("gm engage", who="Brand", foe="ogre")
    await skirmish.gm("next", faces=PARTY_WINS)
    asked = await skirmish.ann.click(await skirmish.ann("attack", target="g1", weapon="bow"), "Ask the GM to allow it")
    await skirmish.ann("attack", faces=[2])
    assert "moved on" in (await skirmish.gm.click(asked, "Allow", [])).private


async def test_a_save_by_button(skirmish):
    await skirmish.gm("gm remove", who="monsters")
    await skirmish.gm("monster add", monster="pit viper")
    said = await skirmish.gm("next", faces=[1, 6, 19, 1])
    assert "No save is due" in (await skirmish.bob.click(said, "Save")).private
    assert "Brand saves against poison" in (await skirmish.ann.click(said, "Save", [18])).public


async def test_the_paste_box_takes_a_block_of_several_lines(server):
    box = await server.gm("monster paste")
    said = await server.gm.fill(box, monster="Bog Hound\nArmor Class: 5\nHit Dice: 3\nDamage: 1d8", count="2")
    assert "Bog Hound 1, 2" in said.private
    assert "Att attack (1d8)" in said.private


async def test_allowing_one_thing_allows_nothing_else(skirmish):
    await skirmish.gm("next", faces=PARTY_WINS)
    await skirmish.ann("attack", target="ogre", faces=[2])
    asked = await skirmish.ann.click(await skirmish.ann("attack", target="Mab", weapon="axe"), "Ask the GM to allow it")
    assert "has no axe" in asked.public
    again = await skirmish.gm.click(asked, "Allow", [])
    assert "on the same side" in again.private
    assert "kept for the next round" in (await skirmish.gm.click(again, "Override", [])).private


async def test_a_button_of_an_erased_game_does_nothing_to_the_next(server):
    old = server.frozen(await server.gm("fight start"))
    await server.gm.click(await server.gm("gm forget"), "Erase it all")
    await server.env.advance_time(1)
    await server.gm("fight start")
    assert (await server.gm.click(old, "Next")).refused
