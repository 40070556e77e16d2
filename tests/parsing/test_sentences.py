"""Numbers in the middle of a sentence, and what only a description says of a blow."""

import pytest

from engine import find_monster, write_stat_line

NUMBERS = "(AC 6, HD 2, #AT 1, D 1-6)"


@pytest.mark.parametrize(
    ("lead", "name", "count"),
    [
        ("6 animated brushes scrubbing the stairs", "Animated Brush", "6"),
        ("clay golem still paces the gallery", "Clay Golem", None),
        ("3 marble statues stand silent guard over the well", "Marble Statue", "3"),
        ("**Room 9. Barracks:** 5 goblin guards with several knives each", "Goblin Guard", "5"),
        ("- **#3:** An orc", "Orc", None),
        ("When it first wakes, the minotaur", "Minotaur", None),
        ("giant pond snail", "Giant Pond Snail", None),
        ("A giant aardvark", "Giant Aardvark", None),
        ("a small, angry fire elemental", "Angry Fire Elemental", None),
        ("two very hungry hell hounds", "Very Hungry Hell Hound", "2"),
        ("*2d6 lean wolves*", "Lean Wolf", "2d6"),
        ("4 aurochs grazing", "Auroch", "4"),
        ("A sand devil is summoned", "Sand Devil", None),
    ],
)
def test_the_name_is_the_creature_that_the_sentence_is_about(lead, name, count):
    block = find_monster(f"{lead} {NUMBERS}", {})
    assert (block.monster.name, block.count, block.doubts) == (name, count, ())


@pytest.mark.parametrize(
    ("lead", "name"),
    [
        ("Their chief is the sergeant of the guard", "Guard"),
        ("A ghoul hides here. It has had 3 weeks to grow hungry.", "Ghoul"),
        ("Maud is here, in her apron", "Maud"),
    ],
)
def test_a_name_that_the_sentence_leaves_open_is_in_doubt(lead, name):
    block = find_monster(f"{lead} {NUMBERS}", {})
    assert (block.monster.name, [doubt.about for doubt in block.doubts]) == (name, ["name"])


@pytest.mark.parametrize("source", ["Dragon #212", "Dungeon107", "Book of Marshes", "2140"])
def test_where_it_is_from_is_not_its_name(source):
    block = find_monster(f"Fen Lurker\n\n{source}\n\nArmor Class: 5\nHit Dice: 3\nAttacks: bite (1d6)", {})
    assert (block.monster.name, block.doubts) == ("Fen Lurker", ())


def described(description, attacks="claw (1d4), bite (1d6)"):
    return write_stat_line(find_monster(f"Lurker: AC 5, HD 3, Att {attacks}\n\n{description}", {})).partition("Att ")[2]


@pytest.mark.parametrize(
    ("description", "attacks"),
    [
        ("Its bite is venomous.", "claw (1d4), bite (1d6 + poison)"),
        ("It has a poisonous bite, which calls for a save. Failure is death.", "claw (1d4), bite (1d6 + poison)"),
        ("Their claws cause paralysis.", "claw (1d4 + paralysis), bite (1d6)"),
        (
            "Anyone bitten must save vs. Poison or be paralysed for 3d6 rounds.",
            "claw (1d4), bite (1d6 + paralysis; 3d6 rounds)",
        ),
        ("Any hit requires a save or the victim is paralysed.", "claw (1d4 + paralysis), bite (1d6 + paralysis)"),
    ],
)
def test_a_rider_that_the_description_plainly_states_is_taken(description, attacks):
    assert described(description) == attacks


@pytest.mark.parametrize(
    "description",
    [
        "It does not have a poisonous bite.",
        "Its touch can neutralize poison.",
        "It bites, and is invulnerable to poison.",
    ],
)
def test_a_mere_mention_is_no_rider(description):
    assert described(description) == "claw (1d4), bite (1d6)"


def test_a_description_arms_no_weapon():
    assert described("Its touch causes paralysis.", "mace (1d6)") == "mace (1d6)"


@pytest.mark.parametrize(
    ("attack", "read"),
    [("poison sting (1d4)", "sting (1d4 + poison)"), ("dagger of venom (1d4)", "dagger of venom (1d4)")],
)
def test_a_limb_may_have_its_rider_in_its_name(attack, read):
    assert described("", attack) == read
