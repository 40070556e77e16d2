"""Tables with a row for each kind of monster."""

import pytest

from engine import Refusal, has_a_roster, read_rooms, write_stat_line
from engine.parsing.monsters import find_monsters, monsters_in_file

ROWS = [
    ["Monster", "No.", "AC", "HD (hp)", "Att", "ML", "Notes"],
    ["**Cave toad**", "2", "7 [12]", "2 (9, 7)", "1 × bite (1d4)", "6", ""],
    ["Ash lurker", "", "4 [15]", "3+1 (14)", "2 × claw (1d6)", "—", "immune to fire"],
]
READ = [
    "Cave toad (2): AC 7 [12], HD 2 (9, 7 hp), Att bite (1d4), ML 6",
    "Ash lurker: AC 4 [15], HD 3+1 (14 hp), Att 2 × claw (1d6), SP immune fire",
]


def markdown(rows, line_end="\n"):
    heads, *others = rows
    return line_end.join(
        f"| {' | '.join(row)} |".replace("|  |", "| |") for row in [heads, ["---"] * len(heads), *others]
    )


def lines_in(typed):
    blocks = find_monsters(typed, {})
    assert not any(block.doubts for block in blocks)
    return list(map(write_stat_line, blocks))


@pytest.mark.parametrize(
    "typed",
    [
        markdown(ROWS),
        markdown(ROWS, " "),
        markdown(ROWS, "\r\n"),
        f"# Who lives here\n\n{markdown(ROWS)}\n\nThe lurker sleeps by day.",
        "\n".join(map("\t".join, ROWS)),
        "\n".join(",".join(f'"{cell}"' for cell in row) for row in ROWS),
        markdown(ROWS, " ").replace("---", ":-:"),
    ],
    ids=["markdown", "on one line", "windows", "in a page", "from a spreadsheet", "csv", "centred"],
)
def test_each_row_is_a_kind(typed):
    assert lines_in(typed) == READ


def test_a_file_may_have_several_tables():
    blocks, left_out = monsters_in_file(f"{markdown(ROWS[:2])}\n\nDeeper down:\n\n{markdown(ROWS[::2])}")
    assert (list(map(write_stat_line, blocks)), left_out) == (READ, [])


@pytest.mark.parametrize("caption", ["### Encounter: 2 × Cave toad", "**Cave toads ×2**, asleep in the pool"])
def test_a_table_with_no_names_is_named_by_its_caption(caption):
    table = markdown([row[2:] for row in ROWS[:2]])
    assert lines_in(f"{caption}\n\n{table}") == READ[:1]


def test_a_column_that_is_not_known_is_shown_to_the_gm():
    [line] = lines_in(markdown([["Name", "AC", "HD", "Att", "Wants"], ["Lurker", "4", "3", "bite (1d8)", "silence"]]))
    assert line.endswith("SP Wants silence")


def test_a_value_may_be_in_bold():
    rows = [["Field", "Value"], ["Armor Class", "**4**"], ["Hit Dice", "**1+2**"], ["Attacks", "1"], ["Damage", "2-8"]]
    [block] = find_monsters(f"## Lurker stat block\n{markdown(rows)}", {})
    assert (block.monster.name, block.ac, str(block.monster.hit_dice)) == ("Lurker", 4, "1+2")


@pytest.mark.parametrize(
    ("heads", "row", "line"),
    [
        (
            "Name|AC|HD|Attack 1|Attack 2",
            "Ape|5|3|claw 1d4|bite 1d8",
            "Ape: AC 5 [14], HD 3, Att claw (1d4), bite (1d8)",
        ),
        ("Name|AC|AAC|HD|Att", "Ape|5|14|3|bite (1d8)", "Ape: AC 5 [14], HD 3, Att bite (1d8)"),
        ("Name|AC [AAC]|HD/HP|Att", "Ape|5 [14]|3/12|bite (1d8)", "Ape: AC 5 [14], HD 3 (12 hp), Att bite (1d8)"),
        ("Type|Name|AC|HD|Att", "Undead|Tom|5|3|bite (1d8)", "Tom: AC 5 [14], HD 3, Att bite (1d8), SP undead"),
        ("Roll|Encounter|AC|HD|Att", "4|Tom|5|3|bite (1d8)", "Tom: AC 5 [14], HD 3, Att bite (1d8)"),
        (
            "Name|AC|HD|Att|Notes",
            "Tom|5|3|bite (1d8)|boss has hp 20",
            "Tom: AC 5 [14], HD 3, Att bite (1d8), SP boss has hp 20",
        ),
    ],
)
def test_each_column_is_read_as_its_heading_says(heads, row, line):
    [read] = lines_in(markdown([heads.split("|"), row.split("|")]).replace("Ape", "Lurker"))
    assert read == line.replace("Ape", "Lurker")


def test_a_column_that_numbers_the_rows_is_no_count():
    rows = [["#", "Name", "AC", "HD"], ["1", "Toad", "7", "1"], ["2", "Lurker", "4", "3"]]
    assert [block.count for block in find_monsters(markdown(rows), {})] == [None, None]


@pytest.mark.parametrize("row", [["Lurker", "9", "", "bite (1d3)"], ["Lurker", "-", "*", "touch"]])
def test_a_row_that_lacks_a_number_is_named_as_left_out(row):
    blocks, [left_out] = monsters_in_file(
        markdown([["Name", "AC", "HD", "Att"], ["Toad", "7", "1", "bite (1d4)"], row])
    )
    assert ([block.monster.name for block in blocks], left_out.partition(":")[0]) == (["Toad"], "`Lurker`")


def test_what_is_said_under_a_table_goes_to_the_row_that_it_names():
    prose = "**Cave toad.** It is undead. It can only be hit by magic weapons."
    toad, lurker = lines_in(f"{markdown(ROWS)}\n\n{prose}")
    assert (toad, lurker) == (f"{READ[0]}, SP undead, needs magic", READ[1])


@pytest.mark.parametrize("mark", ["## ", ""])
def test_a_table_stays_in_its_room(mark):
    text = f"{mark}1. Pool\nStill water.\n\n{markdown(ROWS)}\n\n{mark}2. Flue\nSoot.\n\n{markdown(ROWS[::2])}\n"
    rooms, notes = read_rooms(text, {})
    assert [(room.title, len(room.monsters), room.note) for room in rooms] == [
        ("1. Pool", 2, "Still water."),
        ("2. Flue", 1, "Soot."),
    ]
    assert notes == []


def test_rows_that_have_run_together_are_refused_with_the_way_out():
    with pytest.raises(Refusal, match="/monster paste"):
        find_monsters(" ".join(map("\t".join, ROWS)), {})


def test_a_partys_sheet_is_no_table_of_monsters():
    assert has_a_roster(markdown(ROWS))
    assert not has_a_roster("name,class,level,hp,ac,hd\nBrand,fighter,2,10,4,2")


def test_a_row_past_the_limit_is_refused_and_not_cut():
    with pytest.raises(Refusal, match=r"`Eel,7,2,.*too long: the limit is 3,000"):
        find_monsters(f"Name,AC,HD,Notes\nEel,7,2,{'slimy ' * 600}", {})


@pytest.mark.parametrize("heading", ["Kitchen", "2nd level"])
def test_a_place_between_rows_is_part_of_neither(heading):
    rows = ["Name\tAC\tHD\tDamage", "Gnat\t7\t1\t1d4", "Tick\t5\t2\t1d6", heading, "Worker\t5\t2\t1d2"]
    assert lines_in("\n".join(rows)) == lines_in("\n".join(row for row in rows if row != heading))
