"""A table's rows, in their less usual forms. The monsters are made up."""

import pytest

from engine import Unsettled, write_stat_line
from engine.parsing.monsters import find_monsters, kinds_in_file, write_saved
from engine.parsing.pastes import Wishes

ROWS = {"Armor Class": "5", "Hit Dice": "4", "No. of Attacks": "1", "Damage": "1d6", "Frequency": "Rare"}


def read(rows, answer="", without=""):
    table = "\n".join(f"{label}:\t{value}" for label, value in (ROWS | rows).items() if label != without)
    [block] = find_monsters(f"Gibber\n{table}", {}, wishes=Wishes(answers=(answer,)))
    return block


@pytest.mark.parametrize(
    ("label", "value", "size", "shown"),
    [
        ("Save As", "Magic-User: 1 to 10", "6", "SV D11 W12 P11 B14 S12"),
        ("Save As", "Cleric: 1 to Cleric: 10 (as hit dice)", "4", "SV D11 W12 P14 B16 S15"),
        ("Save As", "Magic-User: by HD", "5", "SV D13 W14 P13 B16 S15"),
        ("Damage", "1d4×HD", "4", "attack (4d4)"),
        ("XP", "HD 1: 25;HD 2: 75;HD 3: 145", "2", "XP 75"),
        ("Damage", "1-5 HD: 1d4 or by weapon -1;6-8 HD: 1d8 or by weapon +1;9+ HD: 1d10 or by weapon +2", "6", "1d6+1"),
        ("Damage", "1-8 HD: 1d4 or by weapon;9+ HD: 1d10 or by weapon +2", "10", "attack (1d10) or weapon (1d6+2)"),
    ],
)
def test_a_row_may_go_by_its_size(label, value, size, shown):
    assert shown in write_stat_line(read({"Hit Dice": "1 to 10", label: value}, size))


def test_a_list_by_size_may_have_a_comma_astray():
    assert read({"Hit Dice": "8, 12, 16", "Morale": "8, 9 ,10"}, "16").monster.morale == 10


def test_xp_that_grows_with_each_die_is_not_the_least_sizes():
    assert read({"Hit Dice": "8-12", "XP Value": "2,000 + 1,000/die greater than 8"}, "10").monster.xp is None


def test_its_own_xp_comes_before_its_leaders():
    assert read({"XP Value": "420 Leader: 650"}).monster.xp == 420


@pytest.mark.parametrize(("label", "value"), [("Movement", "N/A"), ("Movements", "0'"), ("Move", "Can't move")])
def test_one_that_cannot_move(label, value):
    assert read({label: value}).move == 0


def test_morale_that_is_rolled_is_left_to_the_gm():
    block = read({"Morale": "1d6+6"})
    assert block.monster.morale is None
    assert "skipped `Morale 1d6+6`" in block.notes


def test_a_label_may_lack_its_plural():
    block = read({"No. of Attack": "2 claws", "Damage": "1d4 claw"}, without="No. of Attacks")
    assert "Att 2 × claw (1d4)" in write_stat_line(block)


@pytest.mark.parametrize(
    ("attacks", "damage", "blows"),
    [
        ("1, 3, or 2", "2d8, 1d6/1d6/2d6, or 1d4/1d8", [1, 3, 2]),
        ("2 or 7", "2-8/2-5 or 2-8/6×1-6", [2, 7]),
        ("1 bite, or by weapon type in human form", "1-2 or by weapon", [1, 1]),
        ("4", "1d4+1 ×2 (or by weapon)/1d6 (bite)/2d4 (tail)", [4]),
        ("Dagger (1d4) Touch (Special)", "", [2]),
    ],
)
def test_how_many_blows_each_routine_has(attacks, damage, blows):
    block = read({"No. of Attacks": attacks, "Damage": damage}, without="" if damage else "Damage")
    assert [sum(blow.count for blow in weapon.blows) for weapon in block.weapons] == blows


@pytest.mark.parametrize(
    ("rows", "about"),
    [
        ({"Armor Class": "5/14"}, []),
        ({"Hit Dice": "½ master's level"}, ["hd"]),
        ({"Hit Dice": "1-100"}, ["hd", "layout"]),
        ({"No. of Attacks": "1-100"}, ["attacks"]),
        ({"No. of Attacks": "1 bite plus spines (special)", "Damage": "1d8 bite plus poison"}, ["attacks"]),
        ({"No. of Attacks": "Hand: claw (1d4); Skull: bite (2d4)"}, ["attacks"]),
    ],
)
def test_the_gm_is_shown_a_row_that_has_more_than_one_value(rows, about):
    assert [doubt.about for doubt in read(rows).doubts] == about


def test_every_rate_of_a_game_that_counts_by_the_round():
    rows = {"Wandering Group": "1d6", "Lair Group": "2d6", "Move": "40 ft., 120 ft. (Fly)"}
    line = write_stat_line(read(rows, without="Frequency"))
    assert "MV 120' (40')" in line
    assert "flies (120')" in line


def test_a_leaders_numbers_in_its_description_make_no_other_kind():
    about = (
        "Its chief is a 4 Hit Dice creature with these stats: (AC 3,\n28 hp, 2d8 damage). The others fear\n"
        "him greatly.\nSpecial Attacks\nRanged Attack. Gibbers that have bows use\nthem well.\nLanguage\nIt grunts."
    )
    assert read({"XP": f"90\n{about}"}).monster.name == "Gibber"


def test_an_index_may_have_a_family_between_a_kind_and_its_sort():
    [block] = find_monsters("Elemental, Mud Kin, Ditch Warden\nAC: 5\nHD: 4", {})
    assert block.monster.name == "Ditch Warden Elemental"


def test_the_gm_picks_among_the_armour_classes_of_its_parts():
    with pytest.raises(Unsettled) as asked:
        read({"Armor Class": "-2/4/6"})
    assert asked.value.choices == ("-2 [21]", "4 [15]", "6 [13]")
    assert read({"Armor Class": "-2/4/6"}, "4 [15]").ac == 4


def test_in_a_file_it_has_the_first_of_them():
    [block], _ = kinds_in_file("Gibber: AC 3/7, HD 4, Att bite (1d6)")
    assert (block.ac, [doubt.about for doubt in block.doubts]) == (3, ["ac"])


def test_one_with_more_hit_dice_than_any_blow_has_dice_can_be_saved():
    saved = write_saved(read({"Hit Dice": "72", "Intelligence": "Low"}))
    [block] = find_monsters("gibber", {"Gibber": saved})
    assert block.hp_dice == "72d8"


def test_each_size_may_have_a_whole_routine():
    rows = {"Hit Dice": "2 to 8", "No. of Attacks": "3", "Damage": "1-2/1-2/1-4 (2-4 HD) or 1-4/1-4/1-8 (6-8 HD)"}
    assert "Att 2 × attack (1d4), attack (1d8)" in write_stat_line(read(rows, "7"))


def test_a_title_may_be_the_names_of_its_columns():
    table = "Mud Imp/Mud Wraith\n\tMud Imp\tMud Wraith\nArmor Class:\t5\t3\nHit Dice:\t2\t4\nDamage:\t1d4\t1d6"
    assert [block.monster.name for block in find_monsters(table, {})] == ["Mud Imp", "Mud Wraith"]


def test_one_that_is_immune_to_some_weapons_and_spells_is_not_to_all_spells():
    monster = read({"Special Defenses": "Immunity to some weapons and spells"}).monster
    assert (monster.abilities, monster.special) == ((), "immune to some weapons and spells")


@pytest.mark.parametrize(
    ("label", "value", "about"),
    [
        ("Damage", "1-4/1-4 (claws)/2d6+1 + poison or by weapon +2", []),
        ("Damage", "1d8 (or by weapon)", []),
        ("Damage", "1-10 per ray", ["attacks"]),
        ("Hit Dice", "4+1 (base)", []),
        ("Hit Dice", "1 per nest", ["hd"]),
        ("No. of Attacks", "1 or more", ["attacks"]),
    ],
)
def test_in_second_edition_only_the_usual_forms_are_taken_on_trust(label, value, about):
    rows = {"Activity Cycle": "Any", "No. of Attacks": str(value.count("/") + 1), label: value}
    assert [doubt.about for doubt in read(rows).doubts] == about


@pytest.mark.parametrize(
    ("title", "name"), [("Vampire, Gnome", "Gnome Vampire"), ("Orla, Gnome", "Orla"), ("Ghost, Elf Female", "Ghost")]
)
def test_a_people_after_the_name_of_an_undead_is_its_sort(title, name):
    [block] = find_monsters(f"{title}\nAC: 5\nHD: 4", {})
    assert block.monster.name == name


def test_the_columns_of_a_table_keep_the_rank_in_its_title():
    table = "Newt, Lesser, Fire/Water\n\tFire\tWater\nArmor Class:\t5\t3\nHit Dice:\t2\t4\nDamage:\t1d4\t1d6"
    assert [block.monster.name for block in find_monsters(table, {})] == ["Fire Lesser Newt", "Water Lesser Newt"]


@pytest.mark.parametrize(
    ("label", "value", "shown"),
    [
        ("No. of Attacks", "3 per 2 rounds", "Att attack (1d6), SP extra blow every other round"),
        ("Special Defenses", "+2 to Hit", "SP needs +2"),
        ("Special Defenses", "gold or +1 weapon to hit", "SP gold or +1 weapon to hit"),
        ("Special Defenses", "hit only by magical or metal weapons", "SP hit only by magical or metal weapons"),
    ],
)
def test_a_row_in_other_words(label, value, shown):
    assert shown in write_stat_line(read({label: value}))
