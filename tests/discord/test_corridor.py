"""A party in a passage, through slash commands and buttons."""

import pytest

from tests.discord.server import text_of

PARTY_WINS, MONSTERS_WIN = [6, 1], [1, 6]


@pytest.fixture
async def party(server):
    await server.ann("pc add", name="Brand", class_="fighter", level=3, hp=90, ac="2", weapons="sword, shield")
    await server.ann("pc add", name="Pip", class_="normal human", level=0, hp=2, ac="9", weapons="torch", retainer=True)
    await server.bob("pc add", name="Wren", class_="cleric", level=3, hp=90, ac="4", weapons="mace, shield")
    server.cat = server.person("Cat")
    await server.cat("pc add", name="Zed", class_="magic-user", level=3, hp=3, ac="9", weapons="dagger")
    return server


@pytest.mark.parametrize("ruleset", ["whitebox", "phased", "bx"])
async def test_on_standing_orders_a_fight_of_three_rounds_takes_the_gm_six_commands(party, ruleset):
    gm = party.gm
    await party.bob("stance", stance="fight")
    await party.ann("stance", stance="fight")
    await party.cat("stance", stance="stay back")
    await gm("fight start", ruleset=ruleset, width=2)
    await gm("monster add", monster="Hobgoblin: AC 6, HD 1+1, Att sword (1d8)", count="6", hp="5", morale=12)
    for blows_back in (2, 2, 0):
        said = await gm("next", faces=[*PARTY_WINS, 19, 6, 19, 6, *[2] * blows_back])
        assert said.pings == []
    assert "The field is left to the party" in (await gm.click(said, "End fight")).public
    assert party.actions["GM"] == 6


async def test_the_torchbearer_is_never_awaited_and_the_tracker_shows_the_ranks(party):
    await party.gm("fight start", ruleset="bx", width=2)
    await party.gm("monster add", monster="hobgoblin", count="6")
    said = await party.gm("next", faces=[*MONSTERS_WIN, 2, 2])
    assert "Hobgoblin 3–6 wait for room at the front" in said.public
    assert said.public.endswith("Waiting for Brand, Wren, Zed")
    for part in ("2 abreast", "Front first: Brand, Wren / Pip, Zed", "Hobgoblin 1, 2 / Hobgoblin 3, 4 /", "stay back"):
        assert part in text_of(party.tracker)


async def test_the_marching_order_is_shown_privately_and_set_publicly(party):
    shown = await party.bob("march")
    assert (shown.public, "Brand, Wren / Pip, Zed" in shown.private) == ("", True)
    assert "Wren / Brand, Zed / Pip" in (await party.bob("march", order="wren / brand, zed / pip")).public
    assert "no character" in (await party.person("Eve")("march", order="Zed / Brand")).private


async def test_monsters_can_come_from_behind(party):
    await party.gm("fight start", width=2, distance="roll", faces=[1, 2])
    assert "from behind: Ghoul" in (await party.gm("monster add", monster="ghoul", **{"from": "behind"})).public
    assert (await party.creature("Ghoul")).combat.place == -30


@pytest.mark.parametrize(("answer", "told"), [("Pursue", "are pursued"), ("Let them go", "get away")])
async def test_the_gm_answers_about_pursuit_with_one_press(party, answer, told):
    await party.gm("fight start", ruleset="bx")
    await party.gm("monster add", monster="wolf")
    await party.gm("declare flee", who="party")
    await party.gm("declare hold", who="wolf")
    said = await party.gm("next", faces=PARTY_WINS)
    assert "or at /next the monsters pursue" in said.public
    late = party.frozen(said)
    assert (await party.ann.click(said, answer)).refused
    assert f"Brand, Pip, Wren, Zed {told}" in (await party.gm.click(said, answer)).public
    assert (await party.gm.click(late, answer)).refused


async def test_a_blow_that_waits_says_for_whom(party):
    await party.gm("fight start")
    await party.gm("monster add", monster="ogre")
    await party.gm("next", faces=PARTY_WINS)
    assert "It waits for Wren, Zed" in (await party.ann("attack")).private
