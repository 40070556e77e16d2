"""Where one effect meets another, or its source is stopped."""

import pytest

from engine import RulesRefusal, commands
from engine import events as e
from tests.rules.book.scenes import (
    DUMMY,
    FAIL,
    HIT,
    MISS,
    PASS,
    beast,
    cast,
    deal,
    lay,
    meet,
    monsters_first,
    party,
    party_first,
    strike,
    with_mab,
)

TURN = 60


def constricted():
    game = meet(beast("constricts (2d4)"))
    monsters_first(game, HIT, 1)
    assert "constricted" in game.conditions("Brand")
    return game


@pytest.mark.parametrize(("who", "condition"), [("Beast", "asleep"), ("Beast", "charmed"), ("Brand", "teleported")])
def test_a_grip_ends_at_once(who, condition):
    game = constricted()
    lay(game, who, condition)
    assert game.conditions("Brand") == {}


def test_to_be_stunned_is_no_way_out_of_a_grip():
    game = constricted()
    lay(game, "Brand", "stunned", rounds=1)
    monsters_first(game, 1, 1)
    monsters_first(game, 1, 1)
    assert "constricted" in game.conditions("Brand")


def test_one_who_teleports_is_swallowed_no_more():
    game = meet(beast("swallows (1d6; 3 rounds; on 17)"))
    monsters_first(game, HIT, 1)
    lay(game, "Brand", "teleported")
    assert game.conditions("Brand") == {}


def test_a_stirge_gets_no_blood_from_stone():
    game = meet(beast("sucks blood (1d3)", "beak (1d3)"))
    monsters_first(game, HIT, 1)
    lay(game, "Brand", "petrified")
    game.hold("Beast")
    party_first(game)
    assert (game["Brand"].hp, game.conditions("Beast")) == (49, {})


@pytest.mark.parametrize("condition", ["off balance", "sick"])
def test_one_that_cannot_act_cannot_breathe(condition):
    game = meet(beast("breath (3d6)"))
    lay(game, "Beast", condition)
    with pytest.raises(RulesRefusal, match=f"is {condition}"):
        game.cast("Beast", None, "Brand", source="breath")


def test_a_shorter_spell_does_not_cut_a_longer_one_short():
    game = with_mab()
    lay(game, "Brand", "hasted", rounds=9 * TURN)
    cast(game, "haste", "Brand")
    assert game.conditions("Brand") == {"hasted": 9 * TURN - 1}


def test_a_second_disease_buys_no_time():
    game = with_mab(caster="cleric")
    lay(game, "Dummy", "diseased", rounds=TURN)
    cast(game, "cause disease", "Dummy", 6, 6, FAIL)
    assert game.conditions("Dummy") == {"diseased": TURN - 1}


def test_a_flask_does_not_put_out_a_fire():
    game = meet(DUMMY, engaged=False, weapons="oil x1")
    lay(game, "Dummy", "burning")
    strike(game, HIT, 1)
    assert game.conditions("Dummy") == {"burning": None}


def test_blight_tells_on_morale_though_one_of_them_is_dead():
    game = meet("Orc: AC 6, HD 1, hp 5, ML 8", count=3, engaged=False)
    lay(game, "orcs", "blighted")
    deal(game, "5")
    game.do(commands.CheckMorale("orcs"), 4, 4)
    assert "8 vs 8 −1" in game.story


@pytest.mark.parametrize("condition", ["asleep", "charmed"])
def test_a_character_comes_back_when_the_charmer_is_beaten(condition):
    game = meet(beast("power song (charmed; no save; one target; opens)"))
    monsters_first(game)
    assert game["Brand"].side == "Monsters"
    lay(game, "Beast", condition)
    assert game["Brand"].side == "Party"


def test_a_charm_on_a_tie_takes_hold_when_its_step_is_over():
    game = with_mab("Orc: AC 9, HD 1, hp 8, Att axe (1d8)", game=party("phased"))
    game.engage("Brand", "Orc")
    game.cast("Mab", "charm person", "Orc")
    game.attack("Brand", "Orc")
    game.next(3, 3, FAIL)
    assert (game["Orc"].side, game.blows) == ("Party", [])


def test_control_takes_the_place_of_a_charm():
    game = meet(DUMMY)
    lay(game, "Dummy", "controlled", rounds=1)
    lay(game, "Dummy", "charmed")
    game.hold("Dummy")
    game.monster(beast(attacks="none"))
    party_first(game)
    assert (game["Dummy"].side, list(game.conditions("Dummy"))) == ("Party", ["charmed"])


def test_the_pieces_of_a_controlled_monster_are_controlled_for_as_long():
    game = meet(beast("immune lightning, splits (into 2; 1 dice; 1d6; by lightning)"))
    lay(game, "Beast", "controlled", rounds=2)
    deal(game, "3 lightning", 1, 1)
    assert game.conditions("Small Beast 2") == {"controlled": 2}


def test_an_elemental_that_is_dismissed_after_it_got_away_stays_gone():
    game = with_mab()
    cast(game, "conjure elemental", None, *[1] * 16)
    lay(game, "Greater Earth Elemental", "teleported")
    game.order(commands.Cancel(who="Mab"))
    game.do(commands.EndFight())
    assert [creature.name for creature in game.table.creatures.values()] == ["Brand", "Mab"]


def test_terror_from_a_power_ends_when_its_source_attacks():
    game = meet(beast("power roar (terrified; no save; all in sight; 1/day; opens)"))
    monsters_first(game)
    assert "terrified" in game.conditions("Brand")
    monsters_first(game, MISS, MISS)
    assert game.conditions("Brand") == {}


def test_unmasking_a_monster_calls_for_no_second_save():
    game = party()
    game.monster(beast("aura (nauseated; save poison; once each)", "none"), name="Lizard")
    game.start()
    game.engage("Brand", "Lizard")
    party_first(game, PASS)
    game.set("Lizard", name="Beast")
    party_first(game)
    assert game.told(e.Saved) == []


def test_turning_reaches_none_behind_a_wall_and_ends_invisibility():
    game = with_mab("Skeleton: AC 7, HD 1, hp 4, Att none", caster="cleric")
    lay(game, "Skeleton", "behind stone")
    lay(game, "Mab", "invisible")
    cast(game, None, None, 6, 6, source="turn")
    assert (game["Skeleton"].status, game.conditions("Mab")) == ("fighting", {})


def test_no_cure_passes_an_anti_magic_shell():
    game = with_mab(caster="cleric")
    lay(game, "Brand", "proof against magic")
    lay(game, "Brand", "paralysed")
    assert "paralysed" in cast(game, "cure light wounds", "Brand").conditions("Brand")


def test_a_statue_does_not_shriek():
    game = meet(beast("shrieks (1 in 2)", "none"))
    lay(game, "Beast", "petrified")
    party_first(game)
    assert "shrieks" not in game.story


def test_a_body_is_animated_only_once():
    game = with_mab()
    game.set("Brand", status="dead")
    cast(game, "animate dead", "Brand", 4, 4)
    game.do(commands.EndFight())
    game.cast("Mab", "animate dead", "Brand")
    assert "raises nothing" in game.story


def test_one_who_is_woken_is_still_in_the_grip():
    game = constricted()
    lay(game, "Brand", "asleep")
    game.do(commands.SetCondition("Brand", "asleep", remove=True))
    game.hold("Brand")
    monsters_first(game, 2, 2)
    assert "constricted" in game.conditions("Brand")


def test_a_holder_that_the_gm_hides_lets_go():
    game = constricted()
    lay(game, "Brand", "paralysed")
    game.set("Beast", hidden=True)
    game.next(6, 1)
    assert list(game.conditions("Brand")) == ["paralysed"]


def test_no_grip_holds_a_gas():
    game = constricted()
    lay(game, "Brand", "gaseous")
    assert list(game.conditions("Brand")) == ["gaseous"]
    monsters_first(game, (20, 20))
    assert list(game.conditions("Brand")) == ["gaseous"]


def test_a_second_charm_wins_back_one_whom_a_foe_has_charmed():
    game = with_mab("Witch: AC 9, HD 7, hp 30, Att none, ML 12")
    game.cast("Witch", "charm person", "Brand", override=True)
    monsters_first(game, FAIL)
    assert game["Brand"].side == "Monsters"
    game.hold("Brand")
    cast(game, "charm person", "Brand", FAIL)
    assert game["Brand"].side == "Party"
