import pytest

from engine import commands
from tests.rules.bx.scenes import DUMMY, MISS, MONSTERS_WIN, PARTY_WINS, duel, swing

SHIELDED = DUMMY + ", SP shield"


def armoured(ac):
    return DUMMY.replace("AC 6", f"AC {ac}")


@pytest.mark.parametrize("thac0", range(5, 21))
def test_every_cell_of_the_attack_matrix(thac0):
    for ac in range(-3, 10):
        needs = min(max(thac0 - ac, 2), 20)
        # The modifiers keep the die off its natural 1 and 20, so that only the cell decides.
        reaching, short = {"modifier": needs - 10}, {"modifier": needs - 11}
        assert swing(10, 1, foe=armoured(ac), thac0=thac0, order=reaching).blow.outcome == "hit", ac
        assert swing(10, foe=armoured(ac), thac0=thac0, order=short).blow.outcome == "miss", ac


def test_plain_thac0_has_no_ceiling_of_twenty():
    shot = {"foe": armoured(-3), "order": {"modifier": 2}}
    assert swing(18, 1, **shot).blow.outcome == "hit"
    assert swing(18, rules={"numbers.to_hit": "thac0"}, **shot).blow.outcome == "miss"


def test_plain_thac0_has_no_floor_of_two():
    shot = {"foe": armoured(9), "thac0": 5, "order": {"modifier": -2}}
    assert swing(3, **shot).blow.outcome == "miss"
    assert swing(3, 1, rules={"numbers.to_hit": "thac0"}, **shot).blow.outcome == "hit"


def test_ascending_armour_class_counts_the_attack_bonus_once():
    foe = armoured("[14]")
    assert swing(12, 1, foe=foe, attack_bonus=2).blow.outcome == "hit"
    assert swing(11, foe=foe, attack_bonus=2).blow.outcome == "miss"


def test_a_natural_twenty_always_hits_for_ordinary_damage():
    assert swing(20, 3, foe=armoured(-3), order={"modifier": -5}).blow.damage.total == 3


def test_a_natural_one_always_misses():
    assert swing(1, foe=armoured(9), order={"modifier": 15}).blow.outcome == "miss"


def test_a_modified_twenty_is_not_a_natural_one():
    game = swing(18, foe=armoured(-3), rules={"numbers.to_hit": "thac0"}, order={"modifier": 2})
    assert (game.blow.total, game.blow.outcome) == (20, "miss")


@pytest.mark.parametrize(
    ("needs", "weapon", "faces", "hp"),
    [("silver", "sword", (), 50), ("silver", "silver dagger", (3,), 47), ("magic", "silver dagger", (), 50)],
)
def test_a_natural_twenty_does_not_beat_an_immunity(needs, weapon, faces, hp):
    assert swing(20, *faces, foe=f"{DUMMY}, SP needs {needs}", weapons=weapon)["Dummy"].hp == hp


def test_a_blow_from_behind_ignores_the_shield_and_gains_no_bonus():
    game = swing(12, 1, foe=SHIELDED, order={"how": "behind"})
    assert (game.modifiers, game.blow.ac) == ({}, 7)
    assert swing(12, foe=SHIELDED).blow.outcome == "miss"


def test_an_unnoticed_thief_strikes_at_plus_four_for_double_damage():
    game = swing(9, 3, character_class="thief", order={"how": "unnoticed"})
    assert (game.modifiers, game.blow.damage.total) == ({"unnoticed": 4}, 6)


@pytest.mark.parametrize(("character_class", "how"), [("thief", "behind"), ("fighter", "unnoticed")])
def test_only_a_thief_who_is_unnoticed_can_backstab(character_class, how):
    game = swing(13, 3, character_class=character_class, order={"how": how})
    assert (game.modifiers, game.blow.damage.total) == ({}, 3)


def helpless(condition, weapon):
    game = duel(DUMMY, weapons=weapon)
    game.do(commands.SetCondition("dummy", condition))
    game.attack("Brand", "dummy")
    return game


@pytest.mark.parametrize(("condition", "weapon"), [("paralysed", "sword"), ("asleep", "mace")])
def test_a_helpless_foe_is_hit_in_melee_with_no_roll(condition, weapon):
    game = helpless(condition, weapon)
    game.next(*PARTY_WINS, 3)
    assert game["Dummy"].hp == 47


def test_a_sleeper_who_is_under_no_spell_wakes_when_hit():
    game = helpless("asleep", "dagger")
    game.next(*PARTY_WINS, 3)
    assert (game["Dummy"].hp, game["Dummy"].able) == (47, True)


def test_an_arrow_can_miss_a_helpless_foe():
    game = helpless("paralysed", "short bow")
    game.next(*PARTY_WINS, MISS)
    assert game.blow.outcome == "miss"


def test_a_halfling_has_plus_one_with_missiles_only():
    assert swing(MISS, character_class="halfling", weapons="sling").modifiers == {"halfling": 1}
    assert swing(MISS, character_class="halfling").modifiers == {}


@pytest.mark.parametrize(("size", "ac"), [(", SP large", 5), ("", 7)])
def test_a_halfling_is_two_better_armoured_against_large_foes(size, ac):
    game = duel(f"Brute: AC 5, HD 4, hp 20{size}", character_class="halfling")
    game.next(*MONSTERS_WIN, MISS)
    assert game.blow.ac == ac
