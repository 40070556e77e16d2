"""A reading that may be wrong says so, and one that is plainly right does not."""

import pytest

from engine import find_monster
from engine.parsing.bestiary import titles
from engine.parsing.monsters import find_monsters, write_saved
from engine.parsing.pastes import UNASKED

STATS = "AC: 5\nHD: 4\nAttacks: bite (1d6)"


def doubts(text):
    """Apart from the general one about its layout, which may come with any of them."""
    found = (doubt for block in find_monsters(text, {}, wishes=UNASKED) for doubt in block.doubts)
    return {doubt.about: doubt.why for doubt in found if doubt.about != "layout"}


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ("Attacks: 1\nDamage: 1-4 (armoured foes) 1-6 (unarmoured foes)", "may have misread"),
        ("Attacks: 2 claws, 1 bite + rake\nDamage: 1d4 claw, 1d8 bite, 2d4 rake", "may have misread"),
        ("Attacks: 2\nDamage: 1710/1710", "may have misread"),
        ("Attacks: 2\nDamage: 14/1-4", "`14/1-4`, for `1-4/1-4`"),
        ("Attacks: 2\nDamage: 1410/346", "for `1d10/3d6`"),
        ("Attacks: 1-3+\nDamage: 1d6", "`1-3+"),
        ("Attacks: 1\nDamage: By weapon (+1 huge)", "may have misread"),
        ("Attacks: 2\nDamage: 1d6+1/1dG+1", "sure of `1dG`"),
        ("Attacks: 1 / 1 / 1\nDamage: 1d8 / 1 / 1d4", "may have misread"),
        ("Attacks: 1 or 3/2 with weapon\nDamage: 1d4 or by weapon", "may have misread"),
        ("Attacks: 2 (claw/bite)\nDamage: 1d6/2d4 (or weapon + bite)", "passed over `(or weapon + bite)`"),
        ("Attacks: 1\nDamage: 1dó", "sure of `1dó`"),
        ("Attacks: 1\nDamage: 1/hp", "sure of `1/hp`"),
        ("Attacks: 1\nDamage: 1/10 of a point", "sure of `1/10 of`"),
        ("Attacks: axe 2-5 + 1-8", "taken `2-5+1-8` for its damage"),
        ("Attacks: 1 and 6\nDamage: 1-4 + special", "may have misread"),
        ("Attacks: 3 or weapon\nDamage: 1d6/1d6/2d4 or by weapon/2d4", "may have misread"),
        ("Attacks: 1\nDamage: 106 (spear)", "for `1d6 (spear)`"),
        ("Attacks: bite (1d4), drain (1d4 blood/round)", "may have misread"),
        ("Attacks: 1 every 2 rounds\nDamage: 2d6", "left `every` out"),
        ("Attacks: wail (1-4/round)", "may have misread"),
        ("Attacks: 2, or 1 when armed\nDamage: 2d4/2d4 or 1d8", "may have misread"),
        ("Attacks: bite (1d6 + grows a second one at dusk)", "may have misread"),
        ("Attacks: 3\nDamage: 1d4/1d8", "gone by the damage"),
        ("Attacks: kick (1d8)\nMove: 12\n\nHorn (1d8)", "left out `Horn (1d8)`"),
        ("Attacks: 2/3\nDamage: 1-12", "may have misread"),
        ("Attacks: 2 claws or weapons (1d6) and 1 bite (3d6)", "go together"),
        ("THAC0: 14; QQAT 3/2\nDamage: 1d8", "passed over `QQAT 3/2`"),
        ("Attacks: claw (1d)", "may have misread"),
        ("Damage: 1d10 per head", "for each head"),
        ("Attacks: 1 (fist, gust)\nDamage: 2d8/2d6", "may have misread"),
        ("Attacks: 1, or 3/2\nDamage: 5-10, or 8-15 (sword)", "may have misread"),
        ("Attacks: 1 touch\nDamage: Save Drain (Poison)", "may have misread"),
        ("Attacks: 1 or 2\nDamage: 3-12, 1-2 + by wpn", "gone by the damage"),
        ("Attacks: 1 or multiple\nDamage: 1-8 or 2-20", "may have misread"),
        ("Attacks: 1 bite (1d8) or horn (2d8), 2 claws (1d4)", "go together"),
        ("Attacks: 1 lance (2d4), 1 spear (1d6) or 1 whip (1d2)", "go together"),
    ],
)
def test_attacks_in_doubt(fields, why):
    found = doubts(f"Gibber\nAC: 5\nHD: 4\n{fields}")
    assert list(found) == ["attacks"]
    assert why in found["attacks"]


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ("Attacks: 2\nDamage: See below\n\nIt pummels with its fists (1d8/1d8).", "no damage for `attack`"),
        ("Attacks: 1 bite or 1 spit or 1 bump\nDamage: 1d2 bite, 1d4 bump", "no damage for `spit`"),
        ("Attacks: 2\nSpecial: Dmq 1d8/1d8", "no damage for `attack`"),
        ("Attacks: 2 (fists). See below\n\nIt does 2d8 damage with each.", "no damage for `fist`"),
        ("Attacks: 4", "no damage for `attack`"),
        ("Attacks: dagger (1d4) or bow (special)\n\nIts arrows do 1d4+1 damage.", "calls that special"),
        ("Attacks: 1 weapon\nDamage: By weapon +3\n\nIt wields a maul that deals 1d12+3 damage.", "the book's damage"),
        ("Attacks: 1 weapon\nDamage: By weapon\n\nIt is equipped with a fork (2d6 damage).", "the book's damage"),
        ("Attacks: As animal type\nDamage: As animal type +2", "no damage for `animal type`"),
        ("Attacks: 8\nDamage: See below\n\nIts chart has the rest.", "no damage for `attack`"),
        ("Attacks: 1\nDamage: See below\n\nThe spikes on its arm cause 1d4 points of damage.", "from `The spikes"),
        ("Attacks: bite (2d6) or sting", "no damage for `sting`"),
        ("Move: 12\n\nIt bites for 2d4.", "no damage for `attack`"),
    ],
)
def test_damage_in_doubt(fields, why):
    found = doubts(f"Gibber\nAC: 5\nHD: 4\n{fields}")
    assert list(found) == ["damage"]
    assert why in found["damage"]


@pytest.mark.parametrize(
    "text",
    [
        "a heron stalks the reeds looking for halflings (HD 3 AC 8 1d4)",
        "GIBBER\nLESSER LESSER\nARMOUR CLASS 5 [15] 4 [16]\nHIT DICE 2 4\nMELEE ATTACKS 1 (1d4) 1 (1d8)\nSENSES No No",
        "many zombies watch over Agrimach: AC 8, HD 2",
        "The chief is also a: AC 3, HD 4",
        "7th-level: AC 3, hp 30",
        "Ogre\nLair: the third cave\nTactics: AC 4, HD 4+1, Att club (3d4)",
        f"Copper\n{STATS}",
        f"MARSH FOLK\nGIBBER\n{STATS}",
        f"gibber:\nIt digs.\nName: Burrows\n{STATS}",
        "Kit and Vor, 2 young gibbers: AC 5, HD 4",
        "Gibber\nAC: | 5 | 4\nHD: | 2 | 4\nAttacks: | 1 | 1\nDamage: | 1d4 | 1d8",
    ],
)
def test_a_name_in_doubt(text):
    assert list(doubts(text)) == ["name"]


@pytest.mark.parametrize(
    "fields",
    [
        "HD 2+3 (x4), 3+3 (x2)",
        "HD 1 1/2",
        "HD 5, XP 500; always 22hp",
        "HD 6^6",
        "HD 4+1/level",
        "HD 33, THAC0 17",
        "HD 50 hp or 80 hp",
    ],
)
def test_hit_dice_in_doubt(fields):
    assert list(doubts(f"Gibber: AC 5, Att bite (1d6), {fields}")) == ["hd"]


@pytest.mark.parametrize(
    "text",
    [
        "Gibber: AC 5, HD 4",
        "Gibber: AC 5, HD 4, Att bite (2d8) or breath (60'x30' cone)",
        "Gibber: AC 5, HD 4, Att 2*claw (1d3), bite (1d6+ 1)",
        "Gibber: AC 5, HD 4, Att claw:1d3, sling (1d4, 30m)",
        "Gibber: AC 5, HD 4, Att 2 bites (1d4+ poison)",
        "Wounded Giant: AC 4, HD 12, hp 5",
        "Will-o'-the-Wisp: AC 5, HD 4, Att touch (2d6)",
        "9-Headed Hydra: AC 5, HD 9, Att 9 bites (1d10)",
        "Bear, Cave/Polar: AC 5, HD 7, Att 2 claws (1d4), bite (2d6) or hug (2d8)",
        "In the straw sleep 4 gibbers (AC 5, HD 4, #AT 1, D 1-8).",
        "The door is guarded by an ogre (AC 5, HD 4+1, #AT 1, D 1-10).",
        f"# Marsh Folk\n\n## Gibber\n{STATS}",
        "Gibber: AC 5, HD 4, #At 2 claws, 1 bite or breath, 1 tail, Dam 1d4 claw, 2d8 bite or breath, 1d4 tail",
        "Gibber: AC 5, HD 2 (turned as 3 HD), Att 1 × spear (2d6) or [2 × claw (1d6), 1 × bite (2d4)]",
        "Gibber: AC 5, HD 4, Att bite (1d8) or horn (2d8), tail (1d4)",
        "Gibber: AC 5, HD 4, Att touch (1d6 + level drain) or beak (1d3 + blood drain)",
    ],
)
def test_a_plain_entry_leaves_no_doubt(text):
    assert doubts(text) == {}


def test_a_doubt_is_the_first_note_and_is_not_kept_with_a_saved_monster():
    block = find_monster("Gibber: AC 5, HD 4, #AT 2, D 1710/1710", {})
    assert block.all_notes[0] == f"⚠️ {block.doubts[0].why}"
    assert not find_monster("mine", {"mine": write_saved(block)}).doubts


def test_no_monster_of_the_bestiary_is_in_doubt():
    assert [title for title in titles() if find_monster(title, {}).doubts] == []


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("AC 3, HD 2, Att sword (1d6), GRT 4", "no game that has `GRT 4`"),
        ("AC 3, HD 2, Att sword (1d6), ML +1", "morale is `+1`"),
        ("AC 2 (leather), HD 2, Att sword (1d6)", "only `leather`"),
        ("AC 7 (plate and shield), HD 2, Att sword (1d6)", "only `plate and shield`"),
    ],
)
def test_a_lone_armour_class_may_be_another_games(line, why):
    assert why in doubts(f"Reaver: {line}")["ac"]


@pytest.mark.parametrize("ac", ["3, THAC0 18, ML +1", "5 (leather)", "2 (plate and shield)"])
def test_an_armour_class_that_the_line_bears_out_is_in_no_doubt(ac):
    assert not doubts(f"Reaver: HD 2, Att sword (1d6), AC {ac}")
