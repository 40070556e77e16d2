"""Faults that other tools for these games have shipped."""

import pytest

from engine import commands
from engine import events as e
from engine.rules import PRESETS
from tests.game import Game

pytestmark = pytest.mark.parametrize("ruleset", PRESETS)


def swing(ruleset, ac, *faces, modifier=0, **sheet):
    game = Game(ruleset, {"to_hit": "thac0"})
    game.pc("Brand", weapons="mace", **sheet)
    game.monster(f"Dummy: AC {ac}, HD 1, hp 50, Att none")
    game.start()
    game.attack("Brand", "dummy", modifier=modifier)
    game.next(6, 1, *faces)
    return game.blow


def test_a_modified_20_is_not_a_natural_one(ruleset):
    assert swing(ruleset, "-5", 18, modifier=2).outcome == "miss"
    assert swing(ruleset, "5", 18, 2, modifier=2).damage.total == 2


def test_a_modified_1_is_not_a_natural_one(ruleset):
    assert swing(ruleset, "[1]", 3, 2, modifier=-2).outcome == "hit"
    assert swing(ruleset, "9", 1, modifier=20).outcome == "miss"


@pytest.mark.parametrize("ac", ["4", "[15]", "4 [15]", "15"])
@pytest.mark.parametrize("skill", [{"thac0": 16}, {"attack_bonus": 3}])
def test_a_bonus_counts_once_whichever_way_ac_is_written(ruleset, ac, skill):
    assert swing(ruleset, ac, 11, **skill).outcome == "miss"
    assert swing(ruleset, ac, 12, 1, **skill).outcome == "hit"


def test_initiative_is_rolled_after_declarations_and_once_a_round(ruleset):
    game = Game(ruleset)
    game.pc("Brand")
    game.monster("Dummy: AC 9, HD 1, hp 50, Att none")
    game.start()
    assert game.fight.rolls == {}
    game.next(6, 1)
    game.pc("Latecomer")
    game.next()
    assert (game.told(e.InitiativeRolled), game.fight.round, game.fight.rolls) == ([], 2, {})


def test_orders_given_before_the_fight_are_kept(ruleset):
    game = Game(ruleset)
    game.pc("Brand")
    game.pc("Odo")
    game.attack("Brand", "dummy 2")
    game.attack("Odo", "dragn")
    game.start()
    game.monster("Dummy: AC 9, HD 1, hp 50, Att none", count=2)
    game.next(6, 1, *([] if ruleset == "phased" else [2]))
    assert ("finds nobody called dragn" in game.story, game.awaited) == (True, ["Odo"])
    if ruleset == "phased":
        game.next(2)
    assert game.blow.target.name == "Dummy 2"


def test_nobody_is_skipped_on_a_tie(ruleset):
    game = Game(ruleset)
    for dex in (5, 10, 11, 16):
        game.pc(f"Dex{dex}", dex=dex)
    game.monster("Orc: AC 9, HD 1, hp 50", count=3)
    game.start()
    game.do(commands.OrderAttack("orcs", who="party"))
    game.next(4, 4, *[2] * 7)
    assert len({blow.attacker.name for blow in game.blows}) == 7
