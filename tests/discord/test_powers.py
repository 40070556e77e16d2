"""What only the GM is told of monsters' powers, and the buttons that come with it."""

import pytest

from tests.discord.server import text_of

DRAGON = "Wyrm: AC 3, HD 6, hp 12, Att bite (1d4), SP breath (hp cold; cone 80'), hoards teapots"


@pytest.fixture
async def lair(server):
    await server.ann("pc add", name="Brand", class_="fighter", level=3, hp=90, ac="2", weapons="sword")
    await server.ann("stance", stance="stay back")
    await server.gm("fight start", ruleset="bx")
    return server


async def test_the_gm_is_told_what_a_dragon_intends_and_changes_it_with_a_press(lair):
    added = await lair.gm("monster add", monster=DRAGON)
    assert "Wyrm will breathe on Brand" in added.private
    assert "breath" not in added.public + text_of(lair.tracker) + (await lair.ann("status")).private
    changed = await lair.gm.click(added, "Just fight")
    assert ("Wyrm will just fight" in changed.private, changed.public) == (True, "")
    assert "Wyrm misses Brand" in (await lair.gm("next", faces=[1, 6, 2, 2])).public


async def test_left_alone_it_breathes_and_the_gm_is_reminded_of_the_rest(lair):
    assert "hoards teapots" in (await lair.gm("monster add", monster=DRAGON)).private
    said = await lair.gm("next", faces=[1, 6, 1, (2, 1)])
    assert "Brand takes 12" in said.public
    assert "hoards teapots" in said.private
    assert "will breathe" in said.private
    assert "teapots" not in said.public


async def test_a_reminder_that_a_players_blow_brings_up_waits_for_the_gm(lair):
    await lair.gm("monster add", monster="Blob: AC 9, HD 6, hp 30, Att none, SP smells of roses")
    await lair.ann("stance", stance="ask")
    await lair.gm("next", faces=[6, 1])
    struck = await lair.ann("attack", target="blob", faces=[2])
    assert "roses" not in struck.public + struck.private
    assert "roses" in (await lair.gm("next")).private


async def test_a_leader_is_one_press_away_and_comes_only_once(lair):
    added = await lair.gm("monster add", monster="orc", count="4")
    assert "Orc Leader" in (await lair.gm.click(added, "Add Orc Leader")).public
    assert (await lair.gm.click(added, "Add Orc Leader")).refused


async def test_a_players_fireball_names_the_friend_whom_it_would_catch(lair):
    await lair.bob("pc add", name="Mab", class_="magic-user", level=5, hp=9, ac="9")
    await lair.gm("monster add", monster="ogre")
    await lair.gm("gm engage", who="ogre", foe="Brand")
    asked = await lair.bob("declare spell", name="fireball", target="ogre")
    assert "would harm Brand" in asked.private
    assert asked.buttons == ["Ask the GM to allow it"]


async def test_a_sheet_shows_what_is_left(lair):
    await lair.ann("pc edit", items="healing potion x2", weapons="sword +1 (+3 vs undead), oil x3")
    await lair.gm("fight end")
    await lair.ann("declare item", name="potion of healing")
    shown = (await lair.ann("pc show")).private
    assert all(part in shown for part in ("potion of healing (1)", "oil (3)", "+3 vs undead"))


async def test_the_gms_note_of_hit_points_counts_regeneration(lair):
    await lair.gm("monster add", monster="Hag: AC 9, HD 6, hp 40, Att none, SP regenerates 3")
    await lair.gm("gm damage", who="hag", amount="11")
    assert "Hag 32/40" in (await lair.gm("next", faces=[6, 1])).private
