"""However an entry is copied, it is the same monster. The entries are made up."""

import re
import textwrap

import pytest

from engine import find_monster, write_stat_line
from engine.parsing.monsters import find_monsters

ENTRIES = {
    "rows": "Pike, Giant\nSleek hunters that lurk in weedy rivers.\n\nArmor Class: 6\nHit Dice: 3+1\n"
    "No. of Attacks: 2 fins, 1 bite\nDamage: 1d2 fin, 1d10 bite\nSpecial: poison\nMovement: 120' (40')\nMorale: 8",
    "a size first": "Reed Beetle\n3' long, and always hungry.\nArmour Class: 4 [15]\nHit Dice: 2 (9hp)\n"
    "Attacks: 1 × bite (2d4)\nTHAC0: 18 [+1]\nMorale: 7",
    "a module's line": "Bog Hounds (3): AC 7; MV 15; HD 2; hp 9, 7, 12; #AT 3; D 1-3/1-3/1-6; ML 8",
    "a person": "Odo (MU3): HP 9; AC 9 [10]; Atk dagger (1d4); Move 12; Save 13",
    "boxes": "2 Bog Hounds: AC 13, HD 2, #At 1 bite, Dam 1d6,\nMv 60', Sv F2, ML 8\nHP 9 ☐☐☐☐☐ ☐☐☐☐\n4 ☐☐☐☐",
}


def each_label(becomes):
    return lambda entry: re.sub(r"(?m)^(?!Bog|Odo)([A-Z][\w .]+): (.*)", becomes, entry)


def on_one_line(entry):
    return " ".join(entry.split())


WAYS = {
    "in a command's option": on_one_line,
    "quoted": lambda entry: textwrap.indent(entry, "> ", lambda line: True),
    "indented": lambda entry: textwrap.indent(entry, "    "),
    "from Windows, with hard spaces": lambda entry: entry.replace("\n", "\r\n").replace(" ", "\u00a0"),
    "in capitals": str.upper,
    "in small letters": str.lower,
    "under a page's number": lambda entry: entry if "Hounds" in entry else f"42\n{entry}",  # else it is a count
    "as a list": each_label(r"- **\1:** \2"),
    "as a list in an option": lambda entry: on_one_line(each_label(r"* \1: \2")(entry)),
    "with colons after the bold": each_label(r"**\1**: \2"),
    "with dashes": each_label(r"\1 – \2"),
    "with dots": each_label(r"\1 ...... \2"),
    "with values on their own lines": each_label("\\1:\n\\2"),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("entry", ENTRIES)
def test_it_reads_as_a_clean_one_does(entry, way):
    clean, pasted = find_monster(ENTRIES[entry], {}), find_monster(WAYS[way](ENTRIES[entry]), {})
    assert (write_stat_line(pasted), pasted.doubts) == (write_stat_line(clean), ())


def test_a_markdown_table_may_be_all_on_one_line():
    page = "# Brigand Chief\n\nOutlaws and worse.\n\n| Armour Class | 6 [13] |\n| --- | --- |\n| Hit Dice | 2 |"
    block = find_monster(on_one_line(page), {})
    assert (block.monster.name, block.ac, block.doubts) == ("Brigand Chief", 6, ())


@pytest.mark.parametrize("title", ["Mire Hag* Mire Hag*", "Mire Hag 2140", "Mire Hag A crone of the fens."])
def test_what_has_run_into_its_name_is_left_off(title):
    assert find_monster(f"{title} Armor Class: 5 Hit Dice: 4", {}).monster.name == "Mire Hag"


def test_a_line_in_its_description_is_no_second_monster_even_in_an_option():
    entry = f"{ENTRIES['rows']}\nXP: 50\n\nEach is followed by a pilot fish (AC 8, HD 1, bite 1d2)."
    assert len(find_monsters(on_one_line(entry), {})) == 1


def test_a_value_goes_on_over_the_foot_of_a_column():
    block = find_monster("Borer: HD 4; AC 2 [17]; Atk 1 bite\n\n(3d6); Move 12", {})
    assert "Att bite (3d6), MV 120'" in write_stat_line(block)


def test_attacks_that_are_labelled_and_not_read_are_in_doubt():
    block = find_monster("Borer: AC: 2, HD: 4, Attacks: ~2 claws, Damage: 1d4 claw", {})
    assert "attacks" in [doubt.about for doubt in block.doubts]


@pytest.mark.parametrize("colon", [":", ""])
def test_a_web_pages_table_keeps_its_tabs_on_one_line(colon):
    rows = {"Armor Class": "15", "Hit Dice": "3*", "No. of Attacks": "1 bite", "Damage": "1d8", "Morale": "9"}
    lines = ["Marsh Lurker", *(f"{label}{colon}\t{value}" for label, value in rows.items())]
    on_one_line, as_lines = (write_stat_line(find_monster(between.join(lines), {})) for between in " \n")
    assert on_one_line == as_lines
    assert "HD 3*, Att bite (1d8)" in on_one_line
