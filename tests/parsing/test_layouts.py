"""How a block is laid out on its page, and what it is called. The monsters are made up."""

import pytest

from engine import Unsettled, find_monster, write_stat_line
from engine.parsing.monsters import find_monsters, monsters_in_file

DESCRIPTION = "It lurks in the deep places of the hills, where few have seen it and fewer have come back to tell. " * 3


@pytest.mark.parametrize(
    "entry",
    [
        "Mire Imp\nArmor Class\n6 [13]\nHit Dice\n2\nAttacks\nBite (1d4)",
        "Mire Imp\n• Armor Class: 6\n• Hit Dice: 2\n• Attacks: 1\n• Damage: Bite (1d4)",
        '```statblock\nname: Mire Imp\nac: 6 [13]\nhit_dice: 2\nattack: "1 bite"\ndamage: "1d4"\n```',
        "## Mire Imp\n**AC** 6 [13] **HD** 2 **Att** bite (1d4)",
        "MIRE IMP\nFREQUENCY Rare\nARMOUR CLASS 6 [13]\nHIT DICE 2\nMELEE ATTACKS 1 bite\n(1d4)",
        "Imp, Mire\n| Armour Class | 6 [13] |\n| --- | --- |\n| Hit Dice | 2 |\n| Attacks | 1 × bite (1d4) |",
    ],
)
def test_a_block_in_any_layout(entry):
    block = find_monster(entry, {})
    (blow,) = block.weapons[0].blows
    assert (block.monster.name, block.ac, block.monster.hit_dice.number) == ("Mire Imp", 6, 2)
    assert (blow.name, blow.damage) == ("bite", "1d4")


def test_columns_that_a_pdf_has_run_together():
    entry = "NEWT\nLESSER GREATER\nARMOUR CLASS 7 [13] 5 [15]\nHIT DICE 2 4+1\nMELEE ATTACKS 1 (1d4) 2 (1d6)"
    kinds = [
        (b.monster.name, b.ac, str(b.monster.hit_dice), b.weapons[0].blows[0].count) for b in find_monsters(entry, {})
    ]
    assert kinds == [("Lesser Newt", 7, "2", 1), ("Greater Newt", 5, "4+1", 2)]


@pytest.mark.parametrize(
    ("title", "name", "count"),
    [
        ("Human, Normal", "Normal Human", None),
        ("Lycanthrope, Werestoat", "Werestoat", None),
        ("Orla, Elf Female", "Orla", None),
        ("Snag, Goblin Chief", "Snag", None),
        ("4 mire imps (see new monsters)", "Mire Imp", "4"),
        ("01-15 2d4 mire imps", "Mire Imp", "2d4"),
        ("3 Guards wearing chain mail", "Guard", "3"),
        ("2 rust colored, gluey gibbers (possibly)", "Gluey Gibber", "2"),
        ("1 hungry, grey gibber", "Grey Gibber", "1"),
    ],
)
def test_the_name_and_count_in_a_title(title, name, count):
    block = find_monster(f"{title}: AC 6, HD 2", {})
    assert (block.monster.name, block.count) == (name, count)


def test_a_bare_line_borrows_from_the_books_monster_and_a_described_one_only_what_it_speaks_of():
    line = "Troll: AC 3, HD 7, Att club (2d6)"
    assert "regenerates" in write_stat_line(find_monster(line, {}))
    assert "regenerates" not in write_stat_line(find_monster(f"{line}\n\n{DESCRIPTION}", {}))
    assert "regenerates" in write_stat_line(find_monster(f"{line}\n\n{DESCRIPTION} It regenerates.", {}))


def test_a_line_with_an_armour_class_of_its_own_can_be_missed():
    assert "always hit" in write_stat_line(find_monster("green slime", {}))
    assert "always hit" not in write_stat_line(find_monster("Green Slime: AC 7, HD 2", {}))


def test_a_bare_breath_is_the_books_even_where_that_does_no_damage():
    assert "breath (dead poison" in write_stat_line(
        find_monster("Sea Dragon: AC 1, HD 8, Att bite (3d8) or breath", {})
    )


NEWT = "Newt\nFrequency: Rare\nMove: 12\nArmor Class: 7\nHit Dice: 2\nAttacks: 1\nDamage: 1d4"


@pytest.mark.parametrize(
    "before",
    [
        "Carp: AC 7, HD 2, Att bite (1d3)\n\nIt swims.\n\nTreasure: None",
        "Carp: HD 2; AC 7[12]; Atk bite (1d3); Move 6;\nSave 17; CL/XP 2/30; Special: None.",
        "Carp\nArmor Class: 7\nHit Dice: 2\nAttacks: bite (1d3)",
    ],
)
def test_the_end_of_one_entry_is_not_the_start_of_the_next(before):
    carp, newt = monsters_in_file(f"{before}\n\n{NEWT}")[0]
    assert (carp, newt) == (find_monster(before, {}), find_monster(NEWT, {}))


def test_a_description_between_a_heading_and_a_titled_line_is_that_monsters():
    text = f"{NEWT}\n\nASH RAT\nAsh rats are immune to fire.\nRat, Ash: HD 1; AC 7[12]; Atk bite (1d3)"
    newt, rat = monsters_in_file(text)[0]
    assert ["immune fire" in write_stat_line(block) for block in (newt, rat)] == [False, True]


def test_a_table_and_its_summary_are_one_monster():
    blocks, left_out = monsters_in_file(f"{NEWT}\n\nIt is slimy.\n\nNewt: HD 2; AC 7[12]; Atk bite (1d4)")
    assert (len(blocks), left_out) == (1, [])


def test_hit_points_listed_with_no_label():
    assert find_monster("4 newts: AC 7; HD 2; 9 (x2), 8, 7; #AT 1; Dmg 1-4", {}).hp == (9, 9, 8, 7)


def test_the_books_own_entry_keeps_what_its_armour_class_says():
    entry = "Green Slime\nArmour Class | No hit roll required\nHit Dice | 2* (9hp)\nXP | 25\n\nIt drips."
    assert "always hit" in write_stat_line(find_monster(entry, {}))


def test_hit_dice_that_are_as_another_creatures_come_before_a_level():
    block = find_monster("Snag, 2nd-level cleric: AC 5; HD as 3+ HD creature; HP 21", {})
    assert block.monster.hit_dice.number == 3


@pytest.mark.parametrize(
    "entry",
    [
        "Ankou Data sheet:\n\n\t Climate / Terrain :\tAny\n\t Armor Class :\t6\n\t Hit Dice :\t8\n\t Damage :\t1-8",
        "Ankou\n\nClimate/Terrain:Any\nArmor Class:6\nHit Dice:8\nDamage/Attack:1-8",
        "<Ankou>\n\nARMOR CLASS: [6]\nHIT DICE: [8]\nDAMAGE/ATTACK: [1-8]",
        "ANKOU     [ SPELLJAMMER ]\n\nArmor Class: 6\nHit Dice: 8\nDamage/Attack: 1-8",
        "|Ankou |20 |AC 6, HD 8, Dmg 1W8 |",
    ],
)
def test_a_plain_text_layout_reads_as_a_clean_one(entry):
    (block,) = find_monsters(entry, {})
    read = (block.monster.name, block.ac, block.monster.hit_dice.number, block.weapons[0].blows[0].damage)
    assert (read, block.doubts) == (("Ankou", 6, 8, "1d8"), ())


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        (
            "Tollmen (2): SPD 90', AC 4 (chain), HD 1, hp 5 each, #AT 1 (spear or short sword 9+), Dmg 1d6, ML +1",
            "Tollman (2): AC 5 [14], HD 1 (5 hp), Att spear (1d6) or short sword (1d6), THAC0 18 [+1], "
            "MV 90' (30'), ML 9",
        ),
        ("Lurker: AC 13, HD 2, ATK d6, MRL 8", "Lurker: AC 6 [13], HD 2, Att attack (1d6), ML 8"),
        ("Lurker: AC 6 [13], HD 2, Att bite (1d6), Morale: +2", "Lurker: AC 6 [13], HD 2, Att bite (1d6)"),
        ("Monk: AC 9 [10], HD 1, HP 2, THB -1, ATT (none)", "Monk: AC 9 [10], HD 1 (2 hp), Att none, THAC0 20 [-1]"),
        (
            "## Lurker\n* **AC**      13\n* **HD**      2 (HP 9)\n* **Attack**  Bite (1d6)",
            "Lurker: AC 6 [13], HD 2 (9 hp), Att bite (1d6)",
        ),
        (
            "Lurker\nArmor Class: 0\nHit Dice: 9\nNo. of Attacks: 3/2, by weapon type\nDamage: 2d4+5",
            "Lurker: AC 0 [19], HD 9, Att weapon (2d4+5), SP extra blow every other round",
        ),
        (
            "Lurker\nArmor Class: 0\nHit Dice: 9\nNo. of Attacks: 2/1 by weapon type, or 1 by touch\nDamage: 1d8",
            "Lurker: AC 0 [19], HD 9, Att 2 × weapon (1d8) or touch (1d8)",
        ),
        ("**Eel,Moray**: AC6[13],HD3,bite(1d8)", "Moray Eel: AC 6 [13], HD 3, Att bite (1d8)"),
    ],
)
def test_rarer_layouts_are_read_without_a_doubt(typed, line):
    block = find_monster(typed, {})
    assert (write_stat_line(block), block.doubts) == (line, ())


def test_hit_points_alone_leave_the_hit_dice_to_be_asked():
    entry = "Fen King\nARMOR CLASS: 2\nHIT POINTS: 80\nDAMAGE/ATTACK: 2-16"
    with pytest.raises(Unsettled, match="no hit dice"):
        find_monster(entry, {})
    assert "HD 12 (80 hp)" in write_stat_line(find_monster(entry, {}, options={"hd": "12"}))


def test_boxes_for_hit_points_may_run_over_several_lines():
    boxes = "HP\t21\t☐☐☐☐☐ ☐☐☐☐☐ ☐☐☐☐☐ ☐☐☐☐☐\n\t\t☐\n\t7\t☐☐☐☐☐ ☐☐\n\t3\t☐☐☐"
    assert find_monster(f"3 Gibbers: AC 15, HD 4, #At 1 bite, Dam 1d6, Sv F4\n{boxes}", {}).hp == (21, 7, 3)


def test_a_monster_with_an_attack_for_each_hit_die_has_as_many_as_its_size():
    block = find_monster("Gibber: AC 5, HD 5-12, #AT 5-12, Dmg 1-10", {}, options={"hd": "6"})
    assert [blow.count for blow in block.blows] == [6]


def test_adjectives_before_a_comma_are_no_name():
    assert find_monster("1 pale lavender, watery bog slime: AC 6; HD 2", {}).monster.name == "Watery Bog Slime"


def test_a_sentence_in_a_cell_does_not_end_the_table():
    rows = ["Armor Class | 6", "Hit Dice | 2", "Damage | 1-3", "(aside) | It is seldom seen by the light of day."]
    table = "\n".join(f"| {row} |" for row in [*rows, "Special Attacks | Paralyzation"])
    assert [blow.rider for blow in find_monster(f"# Gibber\n{table}", {}).blows] == ["paralysis"]


def test_hit_points_may_follow_the_bracket_that_closes_a_stat_line():
    assert find_monster("Gibber (AC 4, HD 3+1, #AT 1, DG 2d4, ML 9) hp 15", {}).hp == (15,)


@pytest.mark.parametrize(("hp", "number"), [("1d6", 0), ("2d6", 1), ("4d6", 3), ("6d6", 4)])
def test_dice_of_hit_points_are_worth_as_many_hit_dice(hp, number):
    assert find_monster(f"Gibber: AC 4, HD {hp} hp, Att bite (1d4)", {}).monster.hit_dice.number == number


@pytest.mark.parametrize("name", ["Rhinoceros", "2 Rhinoceroses"])
def test_a_rhinoceros_is_no_plural(name):
    assert find_monster(f"{name}: AC 6, HD 8, Att butt (2d4)", {}).monster.name == "Rhinoceros"


def test_what_a_deed_wakes_is_the_monster():
    assert find_monster("Knocking wakes the Ash King (AC 4, HD 5, Att fist (1d8)).", {}).monster.name == "Ash King"
