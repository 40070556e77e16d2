import pytest

from engine import commands
from engine import events as e
from tests.game import Game
from tests.rules.bx.scenes import MISS, PARTY_WINS, deeds


def warband(goblins=6, attack="none", surprise="none"):
    game = Game("phased")
    game.pc("Brand", weapons="short bow, sword")
    game.monster(f"Goblin: AC 6, HD 1-1, hp 3, Att {attack}, ML 7", count=goblins)
    game.start(surprise=surprise)
    return game


def kill(game, *names):
    game.do(commands.Damage(", ".join(names), "30"))


def checks(game):
    return [(check.group.name, check.result) for check in game.told(e.MoraleChecked)]


def quiet_round(game, *faces):
    game.hold("Brand")
    game.next(*PARTY_WINS, *faces)
    return checks(game)


def test_morale_waits_for_the_top_of_the_next_round_before_declarations():
    game = warband(2, "club (1d6)")
    game.attack("Brand", "goblin 1")
    game.next(*PARTY_WINS, 15, 3, MISS, 3, 4)
    assert deeds(game) == ["Brand shoots", "Goblin 2 strikes", "Goblins check morale"]
    assert game.events[-2] == e.RoundBegan(2)
    assert (game.fight.stage, game.fight.rolls) == ("declaring", {})


def test_a_death_by_surprise_is_not_checked_until_the_first_round_is_over():
    game = warband(surprise="monsters")
    game.attack("Brand", "goblin 1")
    game.next(15, 3)
    assert checks(game) == []
    assert quiet_round(game, 3, 4) == [("Goblins", "holds")]


def test_the_referee_may_call_for_morale_in_the_first_round():
    game = warband()
    game.do(commands.CheckMorale(), 4, 4)
    assert (checks(game), game.fight.round) == ([("Goblins", "breaks")], 1)


def test_morale_is_checked_only_when_something_has_shaken_it():
    game = warband()
    assert quiet_round(game) == []
    kill(game, "goblin 1")
    assert quiet_round(game, 3, 4) == [("Goblins", "holds")]
    assert quiet_round(game) == []
    kill(game, "goblin 2", "goblin 3")
    assert quiet_round(game, 4, 4) == [("Goblins", "breaks")]


def test_two_passes_end_the_checks():
    game = warband()
    game.do(commands.CheckMorale(), 1, 1)
    kill(game, "goblin 1")
    quiet_round(game, 1, 1)
    kill(game, "goblin 2", "goblin 3")
    assert quiet_round(game) == []


def test_the_first_death_and_half_down_together_make_one_roll():
    game = warband()
    kill(game, "goblin 1", "goblin 2", "goblin 3")
    assert quiet_round(game, 3, 4) == [("Goblins", "holds")]
    assert quiet_round(game) == []


def test_each_group_checks_against_its_own_score():
    game = warband()
    game.monster("Ogre: AC 5, HD 4+1, hp 19, Att none, ML 10", count=2)
    kill(game, "goblin 1", "ogre 1")
    assert quiet_round(game, 4, 5, 4, 5) == [("Goblins", "breaks"), ("Ogres", "holds")]


def test_a_goblins_death_does_not_shake_the_ogre():
    game = warband()
    game.monster("Ogre: AC 5, HD 4+1, hp 19, Att none, ML 10")
    kill(game, "goblin 1")
    assert quiet_round(game, 6, 6) == [("Goblins", "breaks")]


@pytest.mark.parametrize(("result", "status"), [("flee", "fleeing"), ("surrender", "surrendered")])
def test_the_referee_chooses_flight_or_surrender(result, status):
    game = warband(2)
    kill(game, "goblin 1")
    quiet_round(game, 6, 6)
    game.do(commands.CheckMorale(result=result))
    assert game["Goblin 2"].status == status


def test_a_broken_monster_in_melee_runs_in_the_first_third_and_takes_the_free_blow():
    game = warband(2)
    game.engage("Brand", "goblin 2")
    kill(game, "goblin 1")
    quiet_round(game, 6, 6)
    quiet_round(game, MISS)
    assert (game.modifiers, game.blow.target.name) == ({"fleeing": 3}, "Goblin 2")
