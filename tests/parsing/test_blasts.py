"""Attacks that fill an area or allow a save, as only their description says."""

import pytest

from engine import find_monster, write_stat_line
from tests.game import Game

JET = "It can vent steam in a cone 30 feet long, for 3d6 damage. A save vs. Breath gives half."


def read(attacks, description):
    return write_stat_line(find_monster(f"Boiler: AC 5, HD 4, Att {attacks}\n{description}", {})).partition("Att ")[2]


@pytest.mark.parametrize(
    ("attacks", "description", "expected"),
    [
        (
            "fist (1d6) or steam (3d6)",
            JET,
            "fist (1d6), SP power steam (3d6 steam; save breath; half; cone 30'; on order)",
        ),
        ("steam (3d6)", JET, "none, SP power steam (3d6 steam; save breath; half; cone 30')"),
        (
            "fist (1d6), steam (3d6)",
            f"{JET} It can do so once every three rounds.",
            "fist (1d6), SP power steam (3d6 steam; save breath; half; cone 30'; every 3 rounds; in place of nothing)",
        ),
        (
            "fist (1d6) or ink (2d6)",
            "Twice a day it squirts ink at one foe (save vs. Death for half).",
            "fist (1d6), SP power ink (2d6; save death; half; one target; 2/day)",
        ),
        (
            "fist (1d6) or spines (2d6)",
            "It sheds spines in a 10 foot radius, which do 2d6 fire damage to all who fail a save.",
            "fist (1d6), SP power spines (2d6 fire; save spells; burst 20'; on order)",
        ),
        (
            "bite (1d6) or explosion (9d6)",
            "When killed, it goes up in an explosion that does 9d6 damage.",
            "bite (1d6), SP explosion (9d6)",
        ),
    ],
)
def test_an_attack_with_no_roll_to_hit_is_a_power(attacks, description, expected):
    assert read(attacks, description) == expected


@pytest.mark.parametrize(
    "description",
    [
        "Its ray needs an attack roll, and does 2d6 damage (save for half).",
        "Its ray does 2d6 damage. It can also vent steam in a cone 30 feet long, for 3d6 damage.",
        "Its ray does 2d6 damage.",
        "It sheds light in a 30' radius, and its ray does 2d6 damage.",
    ],
)
def test_any_other_stays_a_blow(description):
    assert read("fist (1d6) or ray (2d6)", description) == "fist (1d6) or ray (2d6)"


@pytest.mark.parametrize(
    ("description", "area"),
    [
        ("It breathes a cloud 50 feet long.", "; cloud 50'"),
        ("Its breath is a line 60' long and 5' wide.", "; line 60'"),
        ("It breathes a cone 30 feet long, or a cloud 50 feet long.", ""),
    ],
)
def test_a_breath_has_the_shape_that_is_described(description, area):
    assert read("bite (1d6) or breath (3d6)", description) == f"bite (1d6), SP breath (3d6{area})"


@pytest.mark.parametrize(
    ("description", "energy"),
    [
        ("It breathes frost.", " cold"),
        ("Breath Weapon Acid (Line)", " acid"),
        ("It breathes fire or frost.", ""),
        ("It hates fire, and its breath is foul.", ""),
    ],
)
def test_a_breath_is_of_what_is_described(description, energy):
    assert read("bite (1d6) or breath (3d6)", description) == f"bite (1d6), SP breath (3d6{energy})"


def test_an_area_that_the_line_states_stands():
    assert "cone 60'" in read("bite (1d6), SP breath (4d6; cone 60')", "It breathes a cone 20 feet long.")


def test_a_blast_is_saved_against_and_not_rolled_to_hit():
    game = Game("bx")
    game.pc("Brand", hp=20)
    game.monster(f"Boiler: AC 5, HD 4, hp 18, Att steam (3d6)\n{JET}")
    game.start()
    game.next(1, 6, (6, 4), (6, 4), (6, 2), (20, 19))
    assert (game.blows, game["Brand"].hp) == ([], 15)


def test_a_save_after_a_but_is_for_another_attack():
    about = "It flings bolts, but at times sends a burst to a 30-foot radius. A save vs. breath halves that."
    block = find_monster(f"Lurker: AC 6, HD 2, Att fire bolt (1d8) or incinerate (12d6)\n{about}", {})
    assert ([blow.name for blow in block.blows], block.monster.abilities) == (["fire bolt", "incinerate"], ())


def test_a_dragons_breath_that_is_only_saved_against_does_no_damage():
    about = "Its breath weapon makes all who smell it merry unless a save is made."
    monster = find_monster(f"Merry Dragon: AC 6, HD 2, Att bite (1d2) or breath\n{about}", {}).monster
    assert (monster.abilities, monster.special) == ((), "breath")


def test_a_paralysis_after_a_weapons_damage_is_its_gazes():
    block = find_monster("Lurker\nAC: 6\nHD: 2\nAttacks: 1 weapon + gaze\nDamage: 1d8 + paralysis", {})
    assert (block.blows[0].rider, [own.write() for own in block.monster.abilities]) == (None, ["gaze (paralysed)"])
