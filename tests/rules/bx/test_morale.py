import pytest

from engine import commands
from engine import events as e
from tests.game import Game
from tests.rules.bx.scenes import MISS, MONSTERS_WIN, PARTY_WINS, TIE, deeds, duel


def goblins(count=6, morale=7, attack="none", ruleset="bx"):
    game = Game(ruleset)
    game.pc("Brand", weapons="sword")
    game.monster(f"Goblin: AC 6, HD 1-1, hp 3, Att {attack}, ML {morale}", count=count)
    game.start()
    return game


def kill(game, *numbers):
    for number in numbers:
        game.do(commands.Damage(f"goblin {number}", "3"))


def checks(game):
    return [(check.cause, check.result) for check in game.told(e.MoraleChecked)]


def quiet_round(game, *faces):
    game.hold("Brand")
    game.next(*PARTY_WINS, *faces)
    return checks(game)


@pytest.mark.parametrize(("faces", "result"), [((3, 4), "holds"), ((4, 4), "breaks")])
def test_morale_fails_only_above_the_score(faces, result):
    game = goblins()
    kill(game, 1)
    assert quiet_round(game, *faces) == [("first death", result)]


def test_morale_is_the_first_step_of_the_monsters_own_turn():
    game = goblins(2, attack="club (1d6)")
    game.attack("Brand", "goblin 1")
    game.next(*PARTY_WINS, 15, 3, 1, 1, MISS)
    assert deeds(game) == ["Brand strikes", "Goblins check morale", "Goblin 2 strikes"]


@pytest.mark.parametrize("rolls", [MONSTERS_WIN, TIE])
def test_a_death_once_the_monsters_turn_has_begun_is_checked_in_their_next(rolls):
    game = goblins()
    game.attack("Brand", "goblin 1")
    game.next(*rolls, 15, 3)
    assert checks(game) == []
    assert quiet_round(game, 1, 1) == [("first death", "holds")]


def test_morale_is_checked_at_the_first_death_and_at_half_and_not_between():
    game = goblins()
    kill(game, 1)
    assert quiet_round(game, 1, 1) == [("first death", "holds")]
    kill(game, 2)
    assert quiet_round(game) == []
    kill(game, 3)
    assert quiet_round(game, 1, 1) == [("half down", "holds")]
    kill(game, 4)
    assert quiet_round(game) == []


def test_sleepers_count_towards_the_half():
    game = goblins(4)
    game.do(commands.SetCondition("goblin 1, goblin 2", "asleep"))
    assert quiet_round(game, 1, 1) == [("half down", "holds")]


def test_after_two_passes_there_are_no_more_checks():
    game = goblins()
    game.do(commands.CheckMorale("goblins"), 1, 1)
    game.do(commands.CheckMorale("goblins"), 1, 1)
    kill(game, 1, 2, 3)
    assert quiet_round(game) == []


def test_broken_monsters_run_and_do_not_strike():
    game = goblins(2, attack="club (1d6)")
    kill(game, 1)
    quiet_round(game, 6, 6)
    game.next()
    assert (game.blows, game["Goblin 2"].status) == ([], "fled")


def test_morale_twelve_never_checks():
    game = goblins(morale=12)
    kill(game, 1, 2, 3)
    assert quiet_round(game) == []


def test_morale_two_never_fights():
    game = goblins(morale=2, attack="club (1d6)")
    quiet_round(game)
    assert game.blows == []


@pytest.mark.parametrize(("morale", "modifier", "result"), [(2, 2, "breaks"), (12, -2, "holds")])
def test_morale_two_and_twelve_are_never_modified(morale, modifier, result):
    game = goblins(morale=morale)
    game.do(commands.CheckMorale("goblins", modifier=modifier))
    assert checks(game) == [("called", result)]


@pytest.mark.parametrize(
    ("modifier", "faces", "result"),
    [(2, (4, 5), "holds"), (2, (5, 5), "breaks"), (-2, (2, 3), "holds"), (-2, (3, 3), "breaks")],
)
def test_the_referee_may_raise_or_lower_the_score(modifier, faces, result):
    game = goblins()
    game.do(commands.CheckMorale("goblins", modifier=modifier), *faces)
    assert checks(game) == [("called", result)]


def test_a_table_may_play_without_morale():
    game = goblins()
    game.do(commands.SetRule("morale.when", "never"))
    kill(game, 1, 2, 3)
    assert quiet_round(game) == []


def test_retainers_make_no_morale_checks_in_a_fight():
    game = goblins()
    game.pc("Tom", retainer="yes")
    game.pc("Sam", retainer="yes")
    game.do(commands.Damage("Tom", "10"))
    game.hold("Sam")
    assert quiet_round(game) == []


@pytest.mark.parametrize(("faces", "result"), [((4, 4), "holds"), ((4, 5), "breaks")])
def test_a_retainer_stays_loyal_on_the_score_or_less(faces, result):
    game = duel()
    game.pc("Tom", retainer="yes")
    game.do(commands.CheckMorale("Tom", score=8), *faces)
    assert checks(game) == [("called", result)]


def test_mercenaries_on_the_partys_side_do_check():
    game = goblins()
    game.monster("Footman: AC 6, HD 1, hp 4, Att none, ML 8", count=4, side="Party")
    game.do(commands.Damage("footman 1", "4"))
    assert quiet_round(game, 4, 4) == [("first death", "holds")]


@pytest.mark.parametrize(
    ("totals", "reaction"),
    [
        ((0, 1, 2), "attacks"),
        ((3, 4, 5), "hostile"),
        ((6, 7, 8), "uncertain"),
        ((9, 10, 11), "indifferent"),
        ((12, 13, 14), "friendly"),
    ],
)
def test_a_reaction_is_two_dice_plus_charisma(totals, reaction):
    for total in totals:
        thrown = min(max(total, 2), 12)
        faces = (6, thrown // 2), (6, thrown - thrown // 2)
        (reacted,) = Game("bx").do(commands.RollReaction(total - thrown), *faces)
        assert reacted.reaction == reaction, total
