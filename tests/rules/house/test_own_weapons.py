"""What a table can change about a weapon, and the damage that goes by class."""

import pytest

from engine import Refusal
from tests.rules.house.scenes import MONSTERS_FIRST, ORC, PARTY_FIRST, duel, table

TOUGH = ORC.replace("hp 9", "hp 90")


@pytest.mark.parametrize(
    ("rules", "weapon", "ac"),
    [
        ("", "battle axe", 5),
        ('[weapons."battle axe"]\nhands = 1', "battle axe", 4),
        ("[weapons.flail]\nhands = 2", "flail", 5),
    ],
)
def test_a_weapons_hands_say_whether_the_shield_counts(rules, weapon, ac):
    game = duel(rules, weapons=f"{weapon}, shield")
    game.attack("Brand", "orc")
    game.next(*MONSTERS_FIRST, 2, 2)
    assert game.blows[0].ac == ac


def test_a_weapon_made_two_handed_leaves_no_hand_for_another():
    game = duel('[melee]\ntwo_weapons = "one blow"\n[weapons.sword]\nhands = 2')
    with pytest.raises(Refusal, match="needs two one-handed weapons"):
        game.attack("Brand", "orc", how="two weapons")


@pytest.mark.parametrize(
    ("rules", "weapon", "first"),
    [
        ("", "staff", "Orc"),
        ("[weapons.staff]\nslow = false", "staff", "Brand"),
        ("[weapons.mace]\nslow = true", "mace", "Orc"),
    ],
)
def test_a_weapon_may_be_made_slow_or_not(rules, weapon, first):
    game = duel(rules, weapons=weapon)
    game.attack("Brand", "orc")
    game.next(*PARTY_FIRST, 2, 2)
    assert game.blows[0].attacker.name == first


SPEAR = '[weapons.spear]\ntwo_handed_damage = "1d8+1"'
BY_CLASS = '[classes.fighter]\ndamage_dice = "1d4"\ntwo_handed_damage = "1d12"'


@pytest.mark.parametrize(
    ("rules", "weapon", "how", "die", "damage"),
    [
        (SPEAR, "spear", None, 6, 3),
        (SPEAR, "spear", "two-handed", 8, 4),
        (SPEAR, "spear +2", "two-handed", 8, 6),
        (SPEAR + "\n[numbers]\nvariable_damage = false", "spear", "two-handed", 6, 3),
        (BY_CLASS, "sword", None, 4, 3),
        (BY_CLASS, "sword", "two-handed", 12, 3),
        (BY_CLASS + "\n[weapons.staff]\nslow = false", "staff", None, 12, 3),
        ('[classes.fighter]\ndamage_dice = "1d4+1"', "sword +2", None, 4, 6),
    ],
)
def test_two_hands_may_give_a_larger_die(rules, weapon, how, die, damage):
    game = duel(rules, weapons=weapon)
    game.next(*PARTY_FIRST)
    game.attack("Brand", "orc", 15, (die, 3), how=how)
    assert game.blow.damage.total == damage


@pytest.mark.parametrize(("weapons", "throws"), [("dagger x5", 3), ("dagger x2", 2), ("dagger", 1)])
def test_a_weapon_has_its_own_rate_of_fire_while_there_are_any_to_throw(weapons, throws):
    game = table("[weapons.dagger]\nshots = 3")
    game.pc("Brand", weapons=weapons)
    game.monster(ORC)
    game.start()
    game.next(*PARTY_FIRST)
    game.attack("Brand", "orc", *[2] * throws, how="thrown")
    assert len(game.blows) == throws


@pytest.mark.parametrize(("level", "damage"), [(1, 6), (2, 9), (9, 12)])
@pytest.mark.parametrize("preset", ["bx", "whitebox"])
def test_a_backstab_may_grow_with_level(preset, level, damage):
    game = duel("[classes.thief]\nbackstab = [2, 3, 4]", TOUGH, preset, character_class="thief", level=level)
    game.next(*PARTY_FIRST)
    game.attack("Brand", "orc", 15, 3, how="unnoticed")
    assert game.blow.damage.total == damage


@pytest.mark.parametrize(
    ("scores", "modifiers"), [({"str": 8, "dex": 16}, {"DEX": 2}), ({"str": 18, "dex": 16}, {"STR": 3})]
)
def test_a_weapon_of_finesse_takes_the_better_of_dex_and_str_to_hit(scores, modifiers):
    game = duel("[weapons.sword]\nfinesse = true", TOUGH, **scores)
    game.next(*PARTY_FIRST)
    game.attack("Brand", "orc", 2)
    assert game.modifiers == modifiers


def test_a_monster_can_be_given_the_tables_own_weapon():
    game = table('[weapons.gonne]\nlike = "crossbow"\ndamage = "2d6"')
    game.monster("orc", hp=4, weapons="gonne")
    assert game["Orc"].weapons[0].missile
