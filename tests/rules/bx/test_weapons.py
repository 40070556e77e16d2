import pytest

from engine import commands
from tests.game import Game
from tests.rules.bx.scenes import DUMMY, MISS, MONSTERS_WIN, PARTY_WINS, duel, swing

DICE = {
    4: ["club", "dagger", "silver dagger", "javelin", "staff", "sling", "torch"],
    6: ["hand axe", "lance", "mace", "war hammer", "short sword", "spear", "long bow", "short bow", "crossbow"],
    8: ["battle axe", "sword"],
    10: ["pole arm", "two-handed sword"],
}
WEAPONS = [(weapon, die) for die, weapons in DICE.items() for weapon in weapons]
ALL_ALIKE = {"numbers.variable_damage": False}


@pytest.mark.parametrize(("weapon", "die"), WEAPONS)
def test_each_weapon_rolls_its_own_damage_die(weapon, die):
    assert swing(15, (die, die), weapons=weapon).blow.damage.total == die


@pytest.mark.parametrize("weapon", [weapon for weapon, _ in WEAPONS])
def test_without_variable_damage_every_weapon_rolls_a_d6(weapon):
    assert swing(15, (6, 5), weapons=weapon, rules=ALL_ALIKE).blow.damage.total == 5


def test_without_variable_damage_a_monster_keeps_its_own_die():
    game = duel("Ogre: AC 5, HD 4+1, hp 20, Att club (1d10)", rules=ALL_ALIKE)
    game.next(*MONSTERS_WIN, 15, (10, 9))
    assert game["Brand"].hp == 11


@pytest.mark.parametrize("rules", [None, ALL_ALIKE])
def test_bare_hands_roll_a_d2(rules):
    assert swing(15, (2, 2), rules=rules, order={"weapon": "unarmed"}).blow.damage.total == 2


def test_an_armed_character_may_use_fists():
    assert swing(15, (2, 2), order={"weapon": "fists"}).blow.damage.total == 2


def test_a_hit_does_at_least_one_point():
    assert swing(19, 1, str=3).blow.damage.total == 1


def test_a_magic_weapon_adds_to_the_attack_and_the_damage():
    assert swing(12, 3, weapons="sword +1").blow.damage.total == 4


@pytest.mark.parametrize(("weapon", "foe"), [("burning oil", DUMMY), ("holy water", DUMMY + ", SP undead")])
def test_oil_and_holy_water_do_a_d8_for_two_rounds(weapon, foe):
    game = swing(15, (8, 5), foe=foe, weapons=weapon, order={"weapon": weapon})
    for faces in [[(8, 3)], []]:
        game.hold("Brand")
        game.next(*PARTY_WINS, *faces)
        assert game["Dummy"].hp == 42


def test_holy_water_does_not_harm_the_living():
    assert swing(15, weapons="holy water", order={"weapon": "holy water"})["Dummy"].hp == 50


@pytest.mark.parametrize(
    "weapon", ["battle axe", "pole arm", "staff", "two-handed sword", "long bow", "short bow", "crossbow"]
)
def test_a_two_handed_weapon_leaves_no_hand_for_the_shield(weapon):
    game = duel(weapons=f"{weapon}, shield", ac=4)
    game.order(commands.OrderSwitch(weapon, who="Brand"))
    game.next(*MONSTERS_WIN, MISS)
    assert game.blow.ac == 5


@pytest.mark.parametrize("dice", [PARTY_WINS, MONSTERS_WIN])
@pytest.mark.parametrize("weapon", ["spear", "pole arm"])
def test_a_braced_weapon_strikes_first_whoever_has_the_initiative(weapon, dice):
    game = Game("bx")
    game.pc("Brand", weapons=weapon)
    game.monster("Boar: AC 6, HD 3, hp 10, Att tusk (2d4)")
    game.start()
    game.attack("Brand", "boar", how="brace")
    game.next(*dice, 2, 2)
    assert [blow.attacker.name for blow in game.blows] == ["Brand", "Boar"]
