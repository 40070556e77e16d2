"""What a pasted monster takes from the one in the bestiary that it is, or is named like."""

import re

import pytest

from engine import find_monster, write_stat_line
from engine.content import BX
from engine.parsing.bestiary import from_book, open_titles
from engine.parsing.statblock import write_attacks

LORE = "It haunts the drowned cellars of old towns, and is seldom seen by day. " * 3


def as_rows(fields):
    return re.sub(r"(?:^|, )(AC|HD|Att|THAC0|MV|SV|ML|AL|XP) ", r"\n\1: ", fields).strip()


def page(name, title, description="Habits: It keeps to itself."):
    """The book's own numbers under that name, with none of its abilities."""
    numbers = write_stat_line(from_book(title), BX).partition(": ")[2].partition(", SP ")[0]
    return find_monster(f"{name}\n{as_rows(numbers)}\n\n{description}", {})


def entry(name, attacks, description, special="see below"):
    text = f"{name}\nAC: 5\nHD: 4\nAttacks: {attacks}\nSpecial: {special}\nMove: 12\n\n{LORE}{description}"
    return write_stat_line(find_monster(text, {}))


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("Harpy", "Harpy"),
        ("Storm Giant", "Storm Giant"),
        ("Vampire", "Vampire (8 dice)"),
        ("Hellhound", "Hellhound (3 dice)"),
        ("Air Elemental", "Lesser Air Elemental"),
        ("Air Elemental", "Greater Air Elemental"),
        ("Normal Rat", "Rat"),
        ("Dwarf (Monster)", "Dwarf"),
        ("Djinni (Lesser)", "Djinni"),
        ("Living Statue, Iron", "Iron Living Statue"),
    ],
)
def test_the_books_own_page_is_the_books_monster_whole(name, title):
    pasted, book = page(name, title), from_book(title)
    assert title in open_titles()
    assert (pasted.monster.abilities, pasted.monster.tags) == (book.monster.abilities, book.monster.tags)
    assert (pasted.size, pasted.monster.special) == (book.size, book.monster.special)


@pytest.mark.parametrize(
    ("name", "attacks", "description", "expected"),
    [
        (
            "Giant Shrew",
            "2 × bite (1d6)",
            "Ferocity: It goes for the head.",
            "2 × bite (1d6 + fear; save death; up to 3 dice)",
        ),
        ("Giant Shrew", "2 × bite (1d6 + curse)", "Ferocity: It goes for the head.", "2 × bite (1d6 + curse)"),
        ("Wild Horse", "2 × hoof (1d4)", "Stampede: A herd can trample.", "2 × hoof (1d4) or trample (1d20)"),
    ],
)
def test_the_books_page_has_the_attacks_that_only_its_description_gives(name, attacks, description, expected):
    book = from_book(name)
    fields = write_stat_line(book, BX).partition(": ")[2].partition(", SP ")[0].replace(write_attacks(book), attacks)
    assert write_attacks(find_monster(f"{name}\n{as_rows(fields)}\n\n{description}", {})) == expected


def test_a_modules_line_with_a_note_is_not_the_books_page():
    ghoul = "Ghoul: AC 6, HD 2, Att 2 claws (1d3), bite (1d3), ML 9, XP 25\nNote: it is old."
    dragon = "Green Dragon: AC 1, HD 8, Att 2 claws (1d6), bite (3d8), ML 9, XP 1750\nNote: it is old."
    assert write_attacks(find_monster(ghoul, {})) == "2 × claw (1d3), bite (1d3)"
    assert not find_monster(dragon, {}).monster.has_powers


def test_what_a_referee_has_changed_on_the_books_page_is_kept():
    troll = page("Troll", "Troll", "Regeneration: It regenerates 5 hp per round.\n\nFilth: Its claws carry disease.")
    assert "regenerates 5" in write_stat_line(troll)
    assert troll.monster.unplayed == ("Filth: Its claws carry disease",)


@pytest.mark.parametrize(
    ("name", "attacks", "description", "ability", "has_it"),
    [
        ("Kobold", "spear (1d6)", "A kobold has +1 morale near its chief.", "bold (", False),
        ("Kobold", "spear (1d6)", "Near its chief, its morale is 8.", "bold (morale 8", True),
        ("Goblin", "spear (1d6)", "A scout has a bonus to hide.", "in daylight", False),
        ("Goblin", "spear (1d6)", "It fights at -1 in the sun.", "-1 to hit (in daylight)", True),
        ("Large Roc", "2 claws (1d8)", "If both claws hit, it carries off its prey.", "carries off", False),
        ("Purple Worm", "bite (2d8)", "It swallows its prey. That takes a roll of 20.", "swallows (3d6", True),
        ("Troll", "bite (1d8)", "It regenerates 3 hp per round.", "after 3 rounds", False),
        ("Troll", "bite (1d8)", "It regenerates 3 hp per round. That starts in three rounds.", "after 3 rounds", True),
        ("Troll", "bite (1d8)", "It regenerates 3 hp per round.", "rises", False),
        ("Troll", "bite (1d8)", "It regenerates.", "after 3 rounds; not fire or acid; rises", True),
        ("Rat", "bite (1)", "", "pack", False),
        ("Hill Giant", "club (2d8)", "It is 12 feet tall.", "large", True),
        ("Giant Bat", "bite (1d4)", "It is man-sized.", "small", False),
        ("Giant Centipede", "bite (1d4)", "It is 20 feet long.", "small", False),
    ],
)
def test_another_games_entry_takes_only_what_it_bears_out(name, attacks, description, ability, has_it):
    assert (ability in entry(name, attacks, description)) == has_it


@pytest.mark.parametrize(
    ("special", "description", "is_undead"),
    [
        ("turned as a wight", "", True),
        ("none", "It can be turned as a mummy.", True),
        ("none", "These foul, rotting undead hate the living.", True),
        ("none", "A husk is a form of skeletal undead.", True),
        ("none", "As an undead, it never sleeps.", True),
        ("none", "It cannot be turned by a cleric.", False),
        ("none", "Though not undead, they are turned as ghouls.", False),
        ("none", "It hunts the undead.", False),
        ("none", "This room has no undead.", False),
        ("none", "This wizard commands undead.", False),
        ("none", "His four zombies are turned as ghouls.", False),
    ],
)
def test_whatever_is_turned_or_is_called_undead_is_undead(special, description, is_undead):
    assert ("SP undead" in entry("Husk", "claw (1d6)", description, special)) == is_undead


@pytest.mark.parametrize(("hit_dice", "is_a_person"), [("4+1", True), ("5+2", False)])
def test_whatever_is_bigger_than_an_ogre_is_no_person(hit_dice, is_a_person):
    assert ("person" in find_monster(f"Bog Guard: SZ L; AC 4; HD {hit_dice}", {}).monster.tags) == is_a_person


def test_a_sort_of_bat_that_bites_is_no_mere_nuisance():
    line = write_stat_line(find_monster("Chimney Bat: AC 6, HD 1, Att bite (1d4)", {}))
    assert ("flying" in line, "distracts" in line, "flighty" in line) == (True, False, False)


def test_a_soldier_of_tin_is_no_person():
    assert find_monster("Tin Soldier: AC 3, HD 2", {}).monster.tags == ()


def test_a_spit_that_the_book_gives_a_short_range_is_used_in_melee():
    pasted = find_monster("Spitting Cobra: AC 7, HD 1*, Att spit (blindness) or bite (1d3 + poison)", {})
    assert [weapon.missile for weapon in pasted.weapons] == [False, False]
