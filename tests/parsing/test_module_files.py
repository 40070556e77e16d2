"""One module's rooms, in each of the ways that it may have been written or copied. It is made up."""

import re
import textwrap

import pytest

from engine import read_rooms
from engine.parsing.groups import read_group
from engine.parsing.statblock import write_attacks

MODULE = """\
### 2-1: Guard Post

* A bare room, in which the keepers of the old fen priory once waited for the boats to come in.
\t* It has a table, on which a generation of bored keepers have cut their names and their debts.
\t\t* Its drawer is locked.
\t\t* The key is in 2-2.
\t* A bench stands by it, under a window that has been bricked up against the rising water.
\t\t* It is rotten.

6 goblins: SZ S; AL LE; AC 6; MV 60'; HD 1-1; HP 5, 4, 4, 3, 3, 2; #AT 1; Dmg 1-4 (knife). Special: always strike last

1 brown bear (see new monsters): SZ L; AL N; AC 6; MV 120'; HD 5+5; HP 30; #AT 3; Dmg 1-6/1-6/1-8.

### 2-2: Ghouls

* Stone coffins line both of the long walls, and the lids of several have been pushed aside.

Hidden Drawer

Orla, abbess of the drowned priory (see the appendix), as a 6th-level female Fenlander cleric: SZ M; AL CE; AC 3; \
MV 90'; HD 6; HP 31; #AT 1; Dmg 3-8 (mace +1). Possessions: chain mail; mace +1.

4 zombies: SZ M; AL N; AC 8; MV 60'; HD 2; HP 12, 10, 9, 8; #AT 1; Dmg 1-8. Special: always strike last.

### 2-3: Well

* The water is black and very cold, and something has worn the stones of its rim quite smooth.

Hob, a fen wight: SZ M; AL LE; AC 5; MV 120'; HD 4+3; HP 20; #AT 1; Dmg 1-4.
"""
ROOMS = {
    "2-1": [("6", "Goblin", "knife (1d4)"), ("1", "Brown Bear", "2 × attack (1d6), attack (1d8)")],
    "2-2": [(None, "Orla", "mace +1 (1d6+2)"), ("4", "Zombie", "attack (1d8)")],
    "2-3": [(None, "Hob", "attack (1d4)")],
}


def rooms_in(text):
    rooms, notes = read_rooms(text, {})
    assert notes == []
    blocks = {room.title: [read_group(each, {}).block for each in room.monsters] for room in rooms}
    return {
        re.split(r"[:.] ", title)[0]: [(block.count, block.monster.name, write_attacks(block)) for block in each]
        for title, each in blocks.items()
    }


def with_each_stat_line(way):
    return re.sub(r"(?m)^(.+): (SZ .*)", way, MODULE)


def with_each_heading(way, text=MODULE):
    return re.sub(r"(?m)^### (.*)", way, text)


PLAIN = with_each_heading(r"\1", re.sub(r"(?m)^\t*\* ", "", MODULE))
WAYS = {
    "with tabs": MODULE,
    "with spaces": MODULE.replace("\t", "  "),
    "with closed headings": with_each_heading(r"### \1 ###"),
    "with headings in bold": with_each_heading(r"**\1**"),
    "with titles in bold": with_each_stat_line(r"**\1:** \2"),
    "in italics": with_each_stat_line(r"*\1: \2*"),
    "with titles above": with_each_stat_line(r"\1\n\2"),
    "with titles as headings": with_each_stat_line(r"#### \1\n\2"),
    "under a lesser heading": with_each_stat_line(r"#### Monsters\n\n\1: \2"),
    "in call-outs": with_each_stat_line(r"> [!monster] \1\n> \2"),
    "with no empty lines": MODULE.replace("\n\n", "\n"),
    "as plain text": PLAIN,
    "from a word processor": with_each_heading(r"\1", MODULE.replace("\t* ", "\to\t").replace("* ", "•\t")),
}


@pytest.mark.parametrize("text", WAYS.values(), ids=WAYS)
def test_each_room_has_its_monsters(text):
    assert rooms_in(text) == ROOMS


@pytest.mark.parametrize("width", range(56, 100, 2))
def test_a_pdf_may_break_its_lines_anywhere(width):
    lines = (textwrap.fill(line, width, break_on_hyphens=False) for line in PLAIN.splitlines() if line)
    assert rooms_in("\n".join(lines)) == ROOMS


def keyed(*rooms):
    return "\n\n".join(f"{heading}\nRat: AC 7, HD 1" for heading in rooms)


@pytest.mark.parametrize(
    ("headings", "titles"),
    [
        (["5. Hall", "\t1. North Niche", "\t2. South Niche", "8. Well"], ["5. Hall", "8. Well"]),
        (["5. Hall", "Ruby Chair", "6. Well"], ["5. Hall", "6. Well"]),
        (["5. Hall", "1. North Niche", "2. South Niche", "6. Well"], None),
        (["4. Tower", "4.1. Cellar", "5. Cave"], None),
        (["4. Tower", "4.1 Cellar", "5. Cave"], None),
        (["5. Hall", "Wandering Monsters", "6. Well"], None),
        (["5.\tHall", "6.\tWell"], ["5. Hall", "6. Well"]),
        (["5. Hall", "7. Crypt", "6. Well"], None),
        (["2. Hall", "1. Stair", "2. Crypt", "3. Well"], None),
        (["5. Hall", "Wandering Monsters", "1. Stair"], None),
    ],
)
def test_a_list_in_a_room_is_told_from_another_level(headings, titles):
    assert [room.title for room in read_rooms(keyed(*headings), {})[0]] == (titles or headings)


def test_a_lesser_heading_that_names_a_place_is_a_room():
    rooms, _ = read_rooms(keyed("## 1. The Keep", "### Gate House", "## 2. The Caves"), {})
    assert [room.title for room in rooms] == ["1. The Keep", "Gate House", "2. The Caves"]


def test_a_line_that_starts_with_another_rooms_number_starts_no_room():
    rooms, _ = read_rooms("5. Hall\nA passage runs a long way from here, to area\n9. It is dark.\nRat: AC 7, HD 1", {})
    assert [room.title for room in rooms] == ["5. Hall"]


@pytest.mark.parametrize(
    "note",
    [
        "A note for later, that the keeper has the key, and that it is worth 18",
        "give everyone 18 hp",
        "* GM Note: one of the clams may have been slain already.",
    ],
)
def test_a_counted_title_is_not_the_end_of_a_note_above_it(note):
    line = "3 giant clams: SZ L; AC 0; MV 10'; HD 9; HP 62, 59, 55; #AT 1; Dmg 1-10."
    assert rooms_in(f"5. Pool\n{note}\n{line}") == {"5": [("3", "Giant Clam", "attack (1d10)")]}


def test_a_score_may_be_parted_from_its_name():
    line = "Orla, F3: AC 5; HD 3; #AT 1; Dmg by weapon. Abilities: STR 9, INT 10, WIS 9, DEX 12, CON 15, CHA\n9. Sad."
    assert rooms_in(f"5. Cell\n{line}") == {"5": [(None, "Orla", "weapon")]}


def test_one_that_is_left_out_is_named_once():
    _, [note] = read_rooms("5. Den\nRat: AC 7, HD 1\n\n9 cubs: AC 8, hp 1", {})
    assert note.count("9 cubs") == 1


@pytest.mark.parametrize("between", ["Disciplines: levitation. ", "She has no armour. ", "\n* Skills: none.\n* "])
def test_an_npc_in_a_room_keeps_its_spells_and_possessions(between):
    lists = "Prepared spells: sleep, web. Possessions: potion of speed. Equipment for sale: potion of healing."
    line = f"Orla, 3rd-level magic user: SZ M; AC 9; HD 3; #AT 1; Dmg 1-4. {between}{lists}"
    [room], _ = read_rooms(f"### 5. Cell\n\n{line}", {})
    abilities = read_group(room.monsters[0], {}).block.monster.abilities
    assert [each.write() for each in abilities] == ["carries (potion of speed)", "casts (sleep, web)"]


def monsters_in(text):
    rooms, _ = read_rooms(text, {})
    blocks = {room.title: [read_group(each, {}).block for each in room.monsters] for room in rooms}
    return {title: [(block.count, block.monster.name) for block in each] for title, each in blocks.items()}


HOUND = "AC 5, HD 3, Att bite (1d6)"


@pytest.mark.parametrize(
    ("text", "rooms"),
    [
        (
            f"3. Hall\n1. 2 hounds: {HOUND}\n4. Cave\n2 wolves",
            {"3. Hall": [("2", "Hound")], "4. Cave": [("2", "Wolf")]},
        ),
        ("3. Hall\n1. 2 ogres\n2. 3 ghouls\n4. Cave", {"3. Hall": [("2", "Ogre"), ("3", "Ghoul")]}),
        (
            f"1. Den\n\n**Ogre**\n\nBig and stupid, and always hungry for halflings\n{HOUND}",
            {"1. Den": [(None, "Ogre")]},
        ),
        (
            f"## 1. Den\n### Monsters\nBog Hound: {HOUND}\n## 2. Cave\n2 **bog hounds** sleep.",
            {"1. Den": [(None, "Bog Hound")], "2. Cave": [("2", "Bog Hound")]},
        ),
        ("1. Guarded by 4 **orcs**.", {"1": [("4", "Orc")]}),
        ("1. Empty room\n2. Cave\n2 ogres", {"2. Cave": [("2", "Ogre")]}),
        ("1. Hall\nThere is nothing here but a stair to climb up to\n2. Cave\n2 ogres", {"2. Cave": [("2", "Ogre")]}),
        (f"1. Ogre\n\nSleeps beside a dead dog\n{HOUND}", {"1. Ogre": [(None, "Ogre")]}),
        (
            f"## 1. Cave\n2 **bog hounds** sleep.\n## 2. Exit\nEmpty.\n### Bog Hound\n{HOUND}",
            {"1. Cave": [("2", "Bog Hound")], "Bog Hound": [(None, "Bog Hound")]},
        ),
        (
            "1. Den\n3 hounds: AC 5; HD 6, 4(x2); HP 30, 19, 18; #AT 1; Dmg 1-10",
            {"1. Den": [("1", "Hound"), ("2", "Hound")]},
        ),
    ],
)
def test_who_is_in_which_room(text, rooms):
    assert monsters_in(text) == rooms


def test_an_occupant_has_the_rules_under_its_heading():
    [room], _ = read_rooms(f"## 1. Hall\n### 2 bog hounds\n{HOUND}\n\nOnly silver or magic weapons can harm them.", {})
    assert [each.write() for each in read_group(room.monsters[0], {}).block.monster.abilities] == ["needs silver"]
