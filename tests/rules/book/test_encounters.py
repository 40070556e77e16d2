"""How a monster is read, met and led, and what the GM is told of it."""

import pytest

from engine import commands
from engine import events as e
from engine.combat.play import Play
from engine.content import BOOKS
from engine.parsing.monsters import find_monster
from engine.parsing.statblock import write_stat_line
from tests.rules.book.scenes import (
    HIT,
    MISS,
    as_players_see,
    beast,
    deal,
    foe,
    meet,
    monsters_first,
    notes,
    party,
    party_first,
    reminders,
)


@pytest.mark.parametrize(
    ("monster", "face", "surprised"), [("bugbear", 3, True), ("bugbear", 4, False), ("orc", 3, False)]
)
def test_its_own_chance_to_surprise(monster, face, surprised):
    game = party()
    game.monster(monster, hp=9)
    game.start(face, 6, surprise="roll")
    assert game.fight.surprised["Party"] == surprised


@pytest.mark.parametrize(("face", "surprised"), [(1, True), (2, False)])
def test_a_cloud_giant_is_surprised_only_on_a_one(face, surprised):
    game = party()
    game.monster("cloud giant", hp=9)
    game.start(6, face, surprise="roll")
    assert game.fight.surprised["Monsters"] == surprised


def test_what_cannot_be_surprised_is_not_even_on_a_one():
    game = party()
    game.monster("Watcher: AC 7, HD 2, hp 9, SP cannot be surprised")
    game.start(6, 1, surprise="roll")
    assert not game.fight.surprised["Monsters"]


@pytest.mark.parametrize(("others", "holds"), [([], False), (["orc leader"], True)])
def test_orcs_are_bolder_with_a_leader(others, holds):
    game = meet("orc", count=2, rules={"morale.when": "offered"})
    for monster in others:
        game.monster(monster, hp=8)
    game.do(commands.CheckMorale("Orc 1"), 4, 4)
    assert (game.told(e.MoraleChecked)[0].result != "breaks") == holds


def test_bats_check_morale_every_round():
    game = meet("bat", count=2, engaged=False, rules={"morale.when": "top of round"})
    party_first(game, 6, 6)
    assert [check.result for check in game.told(e.MoraleChecked)] == ["breaks"]


@pytest.mark.parametrize(("count", "offered"), [(19, []), (20, [("Gnoll Leader",)])])
def test_a_leader_is_offered_with_enough_followers(count, offered):
    game = party()
    game.monster("gnoll", count=count, hp=9)
    assert [offer.leaders for offer in game.told(e.Offered)] == offered


def test_a_leader_joins_its_followers():
    game = party()
    game.monster("gnoll", count=20, hp=9, side="Raiders", hidden=True)
    game.do(commands.AddLeader(foe(game).id, "gnollleader"))
    leader = list(game.table.creatures.values())[-1]
    assert (leader.monster.name, leader.hp, leader.side, leader.hidden) == ("Gnoll Leader", 16, "Raiders", True)


@pytest.mark.parametrize(
    ("monster", "start", "feet"),
    [("lizard man", {}, 20), ("lizard man", {"setting": "water"}, 40), ("griffon", {}, 120)],
)
def test_its_fastest_fitting_move(monster, start, feet):
    game = meet(monster, engaged=False, start={"distance": 200, **start})
    assert Play(game.table, None).speed(foe(game)) == feet


def test_what_is_not_understood_is_told_to_the_gm_when_it_is_added_and_once_when_it_matters():
    game = party()
    game.monster(beast("sings of home"))
    assert "sings of home" in notes(game)
    game.start()
    monsters_first(game, MISS)
    assert "sings of home" in reminders(game)
    assert not [event for event in as_players_see(game).events(game.events) if isinstance(event, e.Reminder)]
    monsters_first(game, MISS)
    assert reminders(game) == ""


def test_an_ability_with_a_term_that_it_cannot_keep_is_left_to_the_gm():
    assert find_monster(beast("hugs (2d8; 3/day)"), {}).monster.special == "hugs (2d8; 3/day)"


def test_a_referees_own_words_are_played_and_given_back():
    line = beast("regenerates 3 (fire, acid), immune cold, drains 1")
    assert write_stat_line(find_monster(line, {})).endswith(
        "SP drains 1, immune cold, regenerates 3 (not fire or acid)"
    )
    game = meet(line)
    for amount in ("5 cold", "2 fire", "6"):
        deal(game, amount)
    monsters_first(game, HIT, 1)
    assert (game["Beast"].hp, game["Brand"].sheet.level) == (35, 3)


def test_a_pasted_line_gets_the_abilities_of_its_namesake():
    game = party()
    game.monster("Black Pudding: AC 6, HD 10, hp 40, Att touch (3d8)")
    deal(game, "9 cold", 1, 1)
    assert (foe(game).hp, game["Small Black Pudding"].hp) == (40, 2)


@pytest.mark.parametrize(("ruleset", "damage"), [("bx", ["1d6", "1d10"]), ("whitebox", ["1d10", "1d6+2"])])
def test_a_troll_has_the_line_of_the_game_being_played(ruleset, damage):
    game = party("bx" if ruleset == "whitebox" else "whitebox")
    game.monster("troll", hp=30)
    game.start(ruleset=ruleset)
    assert [blow.damage for blow in game["Troll"].weapons[0].blows] == damage
    assert "regenerates 3" in write_stat_line(find_monster("troll", {}, BOOKS[ruleset]))


def test_a_monster_that_white_box_lacks_says_so():
    game = party("whitebox")
    game.monster("thoul", hp=9)
    assert "has no line for it" in notes(game)


@pytest.mark.parametrize("ally", ["war dog", "heavy footman", "crossbowman"])
def test_players_see_the_hit_points_of_those_whom_they_have_hired(ally):
    game = meet("orc")
    game.monster(ally, side="Party", hp=5)
    *_, orc, hired = (as_players_see(game).creature(creature) for creature in game.table.creatures.values())
    assert (orc.health.hp, hired.health.hp) == (None, 5)


@pytest.mark.parametrize(
    ("line", "part"),
    [
        ("Vampire Spawn: AC 5, HD 4", "undead"),
        ("Wight*: AC 5, HD 3", "Wight: "),
        ("Black Pudding: AC 6, HD 10, Special: immune to cold", "SP large, immune cold, splits"),
        ("Gray Ooze: AC 8, HD 3, Att pseudopod (2d8)", "clings"),
        ("Harpy: AC 7, HD 2, #At 2 claws/1 weapon + special, Dam 1d4/1d4/1d6 + special", "power song"),
    ],
)
def test_a_name_says_what_a_line_leaves_out(line, part):
    assert part in write_stat_line(find_monster(line, {}))
