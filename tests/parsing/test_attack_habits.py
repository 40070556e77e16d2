"""The many ways of writing attacks, poisons and moves. The monsters are made up."""

import pytest

from engine import find_monster, write_stat_line
from engine.parsing.monsters import write_saved
from engine.parsing.statblock import write_attacks

ATTACKS_AND_DAMAGE = [
    ("3 (2 claws, bite)", "1d3/1d3/1d8", "2 × claw (1d3), bite (1d8)"),
    ("1 bite, 2 claws", "1d4 claw, 2d6 bite", "bite (2d6), 2 × claw (1d4)"),
    ("2 claws, 1 bite", "1d4 each", "2 × claw (1d4), bite (1d4)"),
    (
        "2 claws, 1 bite or breath, 1 tail",
        "1d4 claw, 2d8 bite, special breath, 1d6 tail",
        "2 × claw (1d4), bite (2d8), tail (1d6)",
    ),
    ("1 bite, 1 bump, or 1 spit", "1d2 or 1d4 or special", "bite (1d2) or bump (1d4) or spit (special)"),
    ("2 - bite & spear", "bite (1d4+1), spear (1d6+1)", "bite (1d4+1), spear (1d6+1)"),
    ("1 butt", "1d4 or 1d6", "butt (1d4) or butt (1d6)"),
    ("1 or 2", "by weapon or 1d4/1d4", "weapon (by weapon) or 2 × attack (1d4)"),
    ("2/1", "1d8", "2 × attack (1d8)"),
    ("1", "1-10 (weapon) +7 (Str bonus)", "weapon (1d10+7)"),
    ("1", "2-12 (2d6)", "attack (2d6)"),
    ("1", "3-12 (d10+2)", "attack (1d10+2)"),
    ("1", "1d6 or by weapon", "attack (1d6) or weapon"),
    ("1 weapon", "by weapon, -1 to damage", "weapon (1d6-1)"),
    ("2", "1-8/1-4 (sword/dagger)", "sword (1d8), dagger (1d4)"),
    ("1-4 tendrils", "1d3", "3 × tendril (1d3)"),
    ("up to 6 tendrils", "1d2", "6 × tendril (1d2)"),
    ("1 biteor1 claw", "1d6 bite 1d4 claw", "bite (1d6) or claw (1d4)"),
    ("2 (bite, sting)", "2d4/1d4 sting SV poison or paralyze", "bite (2d4), sting (1d4 + paralysing poison)"),
    ("1 club or 1 fist, 1 bite", "1d6 club or 1d4 fist, 1d3 bite", "club (1d6), bite (1d3) or fist (1d4), bite (1d3)"),
    ("2", "3-8/3-8 (axes), 2-7/2-7 (darts +1)", "2 × axe (1d6+2) or 2 × darts +1 (1d6+1)"),
    ("1", "1-6 || weapon", "attack (1d6) or weapon"),
    ("1 touch", "1d4 per HD", "touch (4d4)"),
    ("1/creature in contact", "5d4", "attack (5d4)"),
    ("11", "1d10×10/5d6", "10 × attack (1d10), attack (5d6)"),
    ("3", "1d6 each (pseudopods)", "3 × pseudopod (1d6)"),
    ("1", "1 (bite) or by weapon", "bite (1) or weapon"),
    ("1", "1 point (dagger) or 1d4 (bite)", "dagger (1) or bite (1d4)"),
    ("4", "1d6+6 (×4, fists)", "4 × fist (1d6+6)"),
    ("2", "2-8/1-4 (horns and bite)", "horns (2d4), bite (1d4)"),
    ("3", "1d4/1d4 (claws), 1d6 (bite)", "2 × claw (1d4), bite (1d6)"),
    ("1 touch or 1 touch", "1d8", "touch (1d8)"),
    ("2", "1d8/1d10 (unarmed); 2d6/2d8 (armed)", "attack (1d8), attack (1d10) or attack (2d6), attack (2d8)"),
    ("1", "By weapon (1-8 usually)", "weapon (1d8)"),
    ("1", "2-8 (ram only)", "ram (2d4)"),
    ("2 + special", "3d10/4d10/special", "attack (3d10), attack (4d10)"),
    ("2 claws, 1 bite + rake", "2d4 claw, 1d10 bite, 2d4 rake", "2 × claw (2d4), bite (1d10)"),
    ("1 claw or bite", "1d2 claw, bite", "claw (1d2) or bite (1d2)"),
    ("1 lion bite, 1 dragon bite", "2d4 bite (lion, dragon)", "lion bite (2d4), dragon bite (2d4)"),
    ("1 bite + spray", "2d4 bite, 1d4 spray", "bite (2d4), spray (1d4)"),
    ("1 or nil", "1d4", "attack (1d4)"),
    ("3 or 1 (weapon)", "1d2/1d2/1d8 or 2d6 (weapon)", "2 × attack (1d2), attack (1d8) or weapon (2d6)"),
    ("2 or 1 weapon at +3", "1d8/1d8 or by weapon +8", "2 × attack (1d8) or weapon (1d6+8)"),
    ("3 or 1 + weapon", "1d4 (×3) or 1d3 + weapon +6", "3 × attack (1d4) or attack (1d3), weapon (1d6+6)"),
    ("1 (3)", "2d4 (1-2/1-2/1-4)", "attack (2d4) or 2 × attack (1d2), attack (1d4)"),
    ("1 (2)", "2d4 or 1d4+2/1d4", "attack (2d4) or attack (1d4+2), attack (1d4)"),
]
ATTACKS_ALONE = [
    ("claw/claw/bite d4/d4/d8", "2 × claw (1d4), bite (1d8)"),
    ("talons or beak (1d3)", "talons (1d3) or beak (1d3)"),
    ("1 beak (1d4), claw (1d3), or wing (1d6)", "beak (1d4) or claw (1d3) or wing (1d6)"),
    ("bite, tail, or trample (1d8)", "bite (1d8) or tail (1d8) or trample (1d8)"),
    ("2 (fists) (4d6)", "2 × fist (4d6)"),
    ("touch and constrict (2d8)", "touch-constrict (2d8)"),
    ("2-8 by 2 touches", "2 × touch (2d4)"),
    ("lion: 1 × bite (2d6)", "lion bite (2d6)"),
    ("by weapon: mace (D 2-7)", "mace (1d6+1)"),
    ("dagger 1d4 in melee; darts 1d3", "dagger (1d4) or darts (1d3)"),
    ("dagger, wooden", "wooden dagger"),
    ("bite (1d6) or long sword +1", "bite (1d6) or long sword +1"),
    ("sword (1d8), long bow (1d6)", "sword (1d8) or long bow (1d6)"),
    ("1 × swarm (2 or 4hp)", "swarm (4; 2 in armour)"),
]
FIELDS = "Gibber\nAC: 5\nHD: 4\nAttacks: {}\nDamage: {}"
ENTRIES = [
    (FIELDS.format("1 bite", "1 point plus poison bite"), "bite (1 + poison)"),
    (FIELDS.format("1", "2-7 (spear, short sword)"), "spear (1d6+1) or short sword (1d6+1)"),
    (FIELDS.format("1 giant weapon (club)", "2d8"), "giant club (2d8)"),
    (FIELDS.format("2 bites or 1 bite", "1d10 bite or 1d4 bite + poison"), "2 × bite (1d10) or bite (1d4 + poison)"),
    (
        FIELDS.format("2 claws, 2 hind claws", "1d2 claw, 1d3 hind claw"),
        "2 × claw (1d2), 2 × hind claw (1d3)",
    ),
    (
        FIELDS.format("2 claws, 1 bite (or 1 weapon, 1 bite)", "1d6 claw, 1d8 bite or by weapon"),
        "2 × claw (1d6), bite (1d8) or weapon (1d6), bite (1d8)",
    ),
    (
        FIELDS.format("2 claws, 2 weapons, or 1 claw, 1 weapon", "1d4 claw, by weapon"),
        "2 × claw (1d4) or 2 × weapon (by weapon) or claw (1d4), weapon (1d6)",
    ),
    ("Mote: AC 2, HD 8, Att strike (1d6 healing)", "strike (1d6 healing)"),
    ("Gibber: AC 5, HD 4, #AT 1, Dmg 1-6 (mace). STR 17 (+1); INT 9; WIS 14", "mace (1d6)"),
    *((f"Gibber\nAC: 5\nHD: 4\nAttacks: {a}\nDamage: {d}\nMove: 12\nMorale: 8", e) for a, d, e in ATTACKS_AND_DAMAGE),
    *((f"Gibber\nAC: 5\nHD: 4\nAttacks: {attacks}", expected) for attacks, expected in ATTACKS_ALONE),
    ("Gibber AC16 HD7 Move60/30c Bite 1d8, Claws 1d6 x2", "bite (1d8), 2 × claw (1d6)"),
    ("gibber HD 3 AC 2 1d8 F3 MV 6 ML 8; two attacks when wounded", "attack (1d8)"),
    ("gibber HD 1 AC 9 0 NM MV 12 ML 6", "none"),
    (
        "Gibber\nLevel 2 AC 13 HP 2d8 (9) Saves D12 R13 H14 B15 S16\nAttacks Weapon (+1) or bite (+1, 1d4 + disease)\n"
        "Speed 30 Morale 8 XP 35\nArmour: They wear scraps of hide. Without it, they have AC 11.",
        "weapon (by weapon) or bite (1d4 + disease)",
    ),
]


@pytest.mark.parametrize(("entry", "expected"), ENTRIES)
def test_attacks_are_read_and_are_the_same_once_saved(entry, expected):
    block = find_monster(entry, {})
    assert (write_attacks(block), block.doubts) == (expected, ())
    assert find_monster("mine", {"mine": write_saved(block)}).weapons == block.weapons


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("Its poison is deadly.", "poison"),
        ("One who is bitten must save vs. poison at +2 or die.", "poison; save +2"),
        ("One who is bitten must save vs. poison or die in 1d4 turns.", "slow poison; 1d4 turns"),
        ("One who is bitten must save vs. poison or be sick for a week.", "weak poison"),
        ("The bitten must save vs. poison or be paralysed for 1d4+1 turns.", "paralysing poison; 1d4+1 turns"),
    ],
)
def test_a_poison_does_what_its_description_says(description, expected):
    block = find_monster(f"Gibber: AC 5, HD 4, Att bite (1d6 + poison)\n\n{description}", {})
    assert write_attacks(block) == f"bite (1d6 + {expected})"


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("#AT 3/2, D 1-8", "extra blow every other round"),
        ("Special: +2 or better weapon to hit", "needs +2"),
        ("Special: only harmed by magic, magic weapons or silver weapons", "needs silver"),
        ("Special: immune to sleep, charm and cold", "immune (sleep, charm, cold)"),
        ("Special: immune to all but fire and magic weapons", "immune to all but fire and magic weapons"),
        ("MV 6\n\nIt can only be hit by weapons +2 or better.", "needs +2"),
        ("MV 6\n\nIts breath weapon is a cloud of midges.", "breath weapon"),
        ("MV 6\n\nIt is like a dragon, but lacking the breath weapon.", ""),
        ("Att claw (1 piercing + 1d8 fire)", "+1d8 fire damage"),
        ("Special: ring of shield", "ring of shield"),
        ("Special: level drain\n\nIts touch drains two experience levels.", "drains 2"),
        ("Att fist (3d10 + 1d10 heat)", "+1d10 fire damage"),
        ("Att 2 claws (1d4), hug (2d6)", "hugs (2d6)"),
        ("Att bite (1d6) or gaze", "gaze"),
        ("Move 30' (10'), swim 180' (60')", "moves (60'; in water)"),
        ('Move 3"/18"', "flying, flies (60')"),
    ],
)
def test_abilities_as_editions_word_them(fields, expected):
    assert write_stat_line(find_monster(f"Gibber: AC 5, HD 4, {fields}", {})).partition(", SP ")[2] == expected


def test_a_monster_that_cannot_be_missed():
    block = find_monster("Crust\nArmor Class: Can always be hit\nHit Dice: 2", {})
    assert [ability.write() for ability in block.monster.abilities] == ["always hit"]


def test_a_move_too_far_for_a_turning_distance_is_read_as_in_bx():
    entry = (
        "Roller\nArmor Class: 16\nHit Dice: 4\nNo. of Attacks: 1 bite\nDamage: 1d8\nMovement: {}\nSave As: Fighter: 4"
    )
    assert [find_monster(entry.format(move), {}).move for move in ("60' (20')", "180' (60')")] == [60, 60]


@pytest.mark.parametrize(
    ("saved", "expected"),
    [
        ("weapon or kick (1d4)", [(None, None), ("1d4", None)]),
        ("poison sting (poison sting)", [(None, "poison")]),
        ("bite (1d6; 1d6 grab)", [("1d6", None)]),
    ],
)
def test_a_saved_line_is_taken_just_as_it_stands(saved, expected):
    block = find_monster("gibber", {"Gibber": f"Gibber: AC 5 [14], HD 12+1 (12d8+1d2 hp), Att {saved}"})
    assert [(blow.damage, blow.rider) for weapon in block.weapons for blow in weapon.blows] == expected
    assert block.hp_dice == "12d8+1d2"


@pytest.mark.parametrize(
    "entry",
    [
        "Brass Skeleton: AC 5, HD 3\n\nIt is not undead, but a machine.",
        "Orla: AC 9, HD MU5, Spells: shield, the thunderous alarm of the old abbot (see the appendix), sleep",
    ],
)
def test_what_is_easily_lost_in_saving(entry):
    block = find_monster(entry, {})
    saved = find_monster("mine", {"mine": write_saved(block)})
    assert (saved.monster, saved.shield) == (block.monster, False)
    assert "undead" not in saved.monster.tags


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        ("All within its spray must save against poison or be blinded.", "bite (1d6)"),
        ("Some smear poison on their spears.", "bite (1d6)"),
        ("One who is bitten must save against poison or die.", "bite (1d6 + poison)"),
        ("Its venom is deadly.", "bite (1d6 + poison)"),
    ],
)
def test_a_poison_that_the_description_puts_elsewhere_is_not_the_bites(description, expected):
    block = find_monster(f"Gibber: AC 5, HD 4, Att bite (1d6), Special: poison\n\n{description}", {})
    assert write_attacks(block) == expected


def test_a_touch_that_heals_does_no_damage():
    assert find_monster("Mote: AC 2, HD 8, Att strike (1d6 healing)", {}).weapons[0].blows[0].damage is None


@pytest.mark.parametrize(
    "attack", ["AB +3, Att horn (1d6)", "Att horn +3 (1d6)", "Att horn (+3, 1d6)", "Att +3, horn (1d6)"]
)
@pytest.mark.parametrize(("edition", "thac0"), [("AC 14, Sv F2", 17), ("AC 6 [13]", 16)])
def test_an_attack_bonus_means_the_same_wherever_it_is_written(attack, edition, thac0):
    assert find_monster(f"Goat: {edition}, HD 2, {attack}", {}).thac0 == thac0


@pytest.mark.parametrize(
    ("entry", "attacks"),
    [
        ("Att 1 club or spear (1d8)", "club (1d8) or spear (1d8)"),
        (
            "Att 2 hooves (1d6), bite (2d4), SA paralysis\nAnyone struck by its fangs must save or be paralysed.",
            "2 × hoof (1d6), bite (2d4 + paralysis)",
        ),
    ],
)
def test_dice_and_riders_go_to_the_blows_that_they_are_for(entry, attacks):
    assert write_attacks(find_monster(f"Lurker: AC 6, HD 2, {entry}", {})) == attacks


@pytest.mark.parametrize("page", ["p.163", "p. 163", "pp. 16-17"])
def test_a_page_number_is_no_part_of_a_name(page):
    assert find_monster(f"Lurker ({page}): AC 6, HD 2, Att bite (1d6)", {}).monster.name == "Lurker"


def test_a_described_weapons_damage_may_be_a_range():
    block = find_monster("Runner: AC 7, HD 1+2. They are tall. They fight with javelins (1-6).", {})
    assert [blow.damage for blow in block.blows] == ["1d6"]


def test_a_monster_whose_only_attack_is_an_unknown_word_is_asked_about():
    [doubt] = find_monster("Lurker: AC 6, HD 2, Att gnashing", {}).doubts
    assert "no damage for `gnashing`" in doubt.why
