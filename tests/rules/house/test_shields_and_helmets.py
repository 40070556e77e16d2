import pytest

from engine import View, commands, write_party
from tests.rules.house.scenes import MONSTERS_FIRST, duel, table


def magic_shield(rule, shield="shield +2"):
    return duel({"defence.splinter": "any blow", "defence.splinter_magic": rule}, ac=2, weapons=f"sword, {shield}")


def block_a_blow(game):
    """Gives whether Brand was told that the shield would last."""
    game.hold("Brand")
    game.next(*MONSTERS_FIRST, 19, 3)
    (asked,) = View(game.table, gm=False).fight().asked
    game.do(commands.AnswerForShield(True), by="Brand")
    story = game.story
    game.next()
    return asked.shield_lasts, story


def test_a_magic_shield_that_is_splintered_takes_its_plus_with_it():
    game = magic_shield("breaks")
    assert not block_a_blow(game)[0]
    assert (game["Brand"].hp, game["Brand"].ac, game["Brand"].shield) == (5, 5, False)


def test_a_magic_shield_may_lose_a_plus_for_each_blow_and_then_break():
    game, seen = magic_shield("loses a plus"), []
    for _ in range(3):
        lasts, _ = block_a_blow(game)
        seen.append((lasts, game["Brand"].ac, game["Brand"].shield))
    assert seen == [(True, 3, True), (True, 4, True), (False, 5, False)]
    assert game["Brand"].hp == 5


def test_a_magic_shield_may_take_a_blow_a_day_for_each_plus():
    game = magic_shield("a blow a day for each plus", "+1 shield")
    lasts, story = block_a_blow(game)
    assert (lasts, game["Brand"].ac, "can take no more today" in story) == (True, 2, True)
    game.do(commands.EndFight())
    game.do(commands.NewDay())
    game.monster("Orc: AC 6, HD 1, hp 9, Att sword (1d8), ML 12", name="Raider")
    game.start()
    game.engage("Brand", "raider")
    assert [block_a_blow(game)[0], block_a_blow(game)[0]] == [True, False]
    assert (game["Brand"].ac, game["Brand"].shield) == (4, False)


@pytest.mark.parametrize(
    ("shield", "ac"),
    [("shield", 3), ("shield +2", 5), ("+1 shield", 4), ("shield (+1)", 3), ("shield +1 AC", 3), ("shield -1", 2)],
)
def test_from_behind_no_part_of_a_shield_counts(shield, ac):
    game = duel({}, ac=2, weapons=f"sword, {shield}")
    game.hold("Brand")
    game.attack("Orc", "Brand", how="behind")
    game.next(*MONSTERS_FIRST, 2)
    assert game.blow.ac == ac


def test_a_helmet_stops_one_critical_hit_and_no_other():
    game, seen = duel({"defence.helmets": True}, hp=20, weapons="sword, great helm"), []
    for faces in ((19, 3), (20,), (20, 4)):
        game.hold("Brand")
        game.next(*MONSTERS_FIRST, *faces)
        seen.append((game["Brand"].hp, game["Brand"].helmet))
    assert seen == [(17, True), (17, False), (13, False)]


def test_a_helmet_does_nothing_without_its_rule():
    game = duel({}, weapons="sword, helmet")
    game.hold("Brand")
    game.next(*MONSTERS_FIRST, 20, 3)
    assert (game["Brand"].hp, game["Brand"].helmet) == (2, True)


def test_an_exported_sheet_keeps_the_plus_and_the_helmet():
    game = duel({}, weapons="helmet, sword, Shield+2")
    assert '"sword, shield +2, helmet"' in write_party(game.table.characters)


def test_a_new_magic_shield_has_taken_no_blows():
    game = magic_shield("a blow a day for each plus", "shield +1")
    block_a_blow(game)
    block_a_blow(game)
    game.set("Brand", weapons="sword, shield +1")
    assert block_a_blow(game)[0]


def test_a_helmet_is_no_help_against_a_trip():
    game = duel({"defence.helmets": True, "manoeuvres.allowed": "trip"}, weapons="sword, helmet")
    game.hold("Brand")
    game.attack("Orc", "Brand", how="trip")
    game.next(*MONSTERS_FIRST, 20, 2)
    assert (game["Brand"].helmet, "knocked down" in game.story) == (True, True)


def test_the_blow_is_told_under_its_heading_and_before_the_helmet():
    game = duel({"defence.helmets": True}, weapons="sword, helmet")
    game.hold("Brand")
    game.next(*MONSTERS_FIRST, 20)
    assert game.story.index("__Monsters__") < game.story.index("would hit Brand") < game.story.index("helmet")


def test_a_helmet_stops_a_critical_touch_that_does_no_damage():
    game = table({"defence.helmets": True})
    game.pc("Brand", level=3, weapons="sword, helmet")
    game.monster("Shade: AC 5, HD 3, hp 9, Att touch (energy drain), ML 12")
    game.start()
    game.hold("Brand")
    game.next(*MONSTERS_FIRST, 20)
    assert (game["Brand"].helmet, game["Brand"].character.level) == (False, 3)


@pytest.mark.parametrize(
    ("typed", "arms"),
    [
        ("Helm-splitter axe (1d8)", (1, 0, False)),
        ("sword, shield +2, spare shield", (1, 2, False)),
        ("sword, shield with helmet", (1, 0, True)),
    ],
)
def test_helmets_and_shields_are_told_from_weapons(typed, arms):
    brand = duel({}, weapons=typed)["Brand"]
    assert (len(brand.weapons), brand.shield_plus, brand.helmet) == arms


def test_another_shield_has_taken_no_blows():
    game = magic_shield("a blow a day for each plus", "shield +1")
    block_a_blow(game)
    assert game["Brand"].blows_on_shield == 1
    game.do(commands.EditCharacter({"weapons": "sword, shield +2"}, "Brand"))
    assert game["Brand"].blows_on_shield == 0


def test_a_shield_is_given_up_to_live_through_blows_that_land_at_once():
    rules = {"defence.splinter": "any blow", "dying.who": "characters", "dying.margin": 3}
    game = duel(rules, "Spider: AC 9, HD 2, hp 20, Att 2 bites (1d8), ML 12", hp=3)
    game.hold("Brand")
    game.next(3, 3, 18, 4, 18, 4)
    game.next()
    assert (game["Brand"].hp, game["Brand"].shield) == (-1, False)
