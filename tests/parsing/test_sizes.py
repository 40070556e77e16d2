"""Entries for a monster of several sizes. The monsters are made up."""

import pytest

from engine import Unsettled, find_monster, write_stat_line
from engine.parsing.groups import read_group
from engine.parsing.monsters import find_monsters, kinds_in_file
from engine.parsing.pastes import AT_ITS_LEAST, Wishes

EEL = """Marsh Eel
Armour Class\t6 [13]
Hit Dice\t3 to 5* (13 / 18 / 22hp)
Attacks\t1 × bite (1d4 / 1d6 / 1d8)
XP\t50 / 125 / 300"""


@pytest.mark.parametrize(
    ("hit_dice", "choices"),
    [
        ("7-9", ("7", "8", "9")),
        ("3 to 5*", ("3", "4", "5")),
        ("9* (+8) to 11* (+9)", ("9", "10", "11")),
        ("8, 12 or 16", ("8", "12", "16")),
        ("3, 2, or 1", ("3", "2", "1")),
        ("2+1 to 2+3", ("2+1", "2+2", "2+3")),
        ("4 + 1d3 HD", ("5", "6", "7")),
    ],
)
def test_a_span_of_hit_dice_is_asked_about(hit_dice, choices):
    with pytest.raises(Unsettled) as asked:
        find_monster(f"Eel\nAC: 6\nHD: {hit_dice}", {})
    assert asked.value.choices == choices


@pytest.mark.parametrize("hit_dice", ["1-1", "3-2", "1/2"])
def test_dice_less_some_hit_points_are_no_span(hit_dice):
    assert str(find_monster(f"Eel: AC 6, HD {hit_dice}", {}).monster.hit_dice) == hit_dice


def test_there_are_never_more_choices_than_a_message_has_buttons():
    with pytest.raises(Unsettled) as asked:
        find_monster("Whale: AC 6, HD 10 to 60", {})
    assert 10 < len(asked.value.choices) <= 25


def test_the_size_that_is_chosen_has_its_own_numbers():
    (eel,) = find_monsters(EEL, {}, wishes=Wishes(answers=("4",)))
    assert write_stat_line(eel).startswith("Marsh Eel: AC 6 [13], HD 4* (18 hp), Att bite (1d6), XP 125")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("AC: 7 to 3\nHD: 2 to 6\nAttacks: bite (1d6)", "AC 3 [16], HD 6, Att bite (1d6)"),
        ("AC: 5\nHD: 3 or 6\nAttacks: 1\nDamage: 1d6 (HD 3), 2d6 (HD 6)", "AC 5 [14], HD 6, Att attack (2d6)"),
        ("AC: 5\nHD: 4 to 6\nAttacks: 3\nDamage: 1d3/1d3/1d6", "AC 5 [14], HD 6, Att 2 × attack (1d3), attack (1d6)"),
        ("AC: 5\nHD: 5-8\nAttacks: bite (1d10) per head", "AC 5 [14], HD 6, Att 6 × bite (1d10)"),
        ("AC: 5\nHD: 3 or 6\nAttacks: 1\nDamage: 1-6 +1 point/HD", "AC 5 [14], HD 6, Att attack (1d6+6)"),
    ],
)
def test_what_goes_by_size(fields, expected):
    assert write_stat_line(find_monster(f"Thing\n{fields}", {}, options={"hd": "6"})) == f"Thing: {expected}"


def test_each_kind_in_a_paste_takes_the_next_answer():
    blocks = find_monsters("Eel: AC 6, HD 3-5\nCarp: AC 7, HD 2 to 4", {}, wishes=Wishes(answers=("5", "2")))
    assert [str(block.monster.hit_dice) for block in blocks] == ["5", "2"]


def test_where_nobody_can_be_asked_it_has_the_least_size():
    (eel,), _ = kinds_in_file(EEL)
    assert (eel.hp, AT_ITS_LEAST in eel.notes) == ((13,), True)
    assert str(read_group("2 Eels: AC 6, HD 3-5", {}).block.monster.hit_dice) == "3"


def test_a_file_keeps_the_monsters_that_can_be_read_and_names_the_others():
    kinds, unread = kinds_in_file("Carp: AC 7, HD 2\n\nOoze: AC 8, HD 400\n\nPike: AC 5, HD 4")
    assert [kind.monster.name for kind in kinds] == ["Carp", "Pike"]
    assert len(unread) == 1
    assert "Ooze" in unread[0]


def test_in_a_room_attacks_that_do_not_fit_the_damage_go_by_the_damage_with_a_warning():
    line = "Gibber: AC 5, HD 4, #AT 3 bites, D 1d6 snake bite, 1d8 cat bite"
    block = read_group(line, {}).block
    assert [blow.damage for blow in block.weapons[0].blows] == ["1d6", "1d8"]
    assert block.doubts
