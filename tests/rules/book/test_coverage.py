"""Nothing in the reference is silently wrong, and all that the users' reference shows can be typed."""

import csv
import re
import tomllib
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path

import pytest

from engine.content import BOOKS
from engine.content.files import read_text
from engine.content.spells import SPELLS
from engine.content.terms import TERMS, read_terms, write_terms
from engine.effects.encounter import LedBy
from engine.effects.powers import Summons
from engine.parsing.bestiary import from_book, titles
from engine.parsing.monsters import find_monster
from engine.parsing.statblock import write_stat_line
from engine.parsing.traits.abilities import abilities

COVERAGE = tomllib.loads(Path(__file__).with_name("coverage.toml").read_text())
REFERENCE = {
    row["title"]: row["abilities"].split("; ")
    for row in csv.DictReader(read_text("ogl/abilities.tsv").splitlines(), delimiter="\t")
}


def fate_of(title, ability):
    """Its table in `coverage.toml`, and its key there."""
    entries = [(table, key) for table, keys in COVERAGE.items() for key in keys]
    own = [(table, key) for table, key in entries if ": " in key and fnmatch(f"{title}: {ability}", key)]
    (fate,) = own or [(table, key) for table, key in entries if key == ability]
    return fate


@pytest.mark.parametrize("title", REFERENCE)
def test_each_ability_is_played_or_a_reminder_or_has_no_part_in_a_fight(title):
    block = from_book(title)
    texts = {
        "played": write_stat_line(replace(block, monster=replace(block.monster, special=""))),
        "reminded": block.monster.special,
    }
    for ability in REFERENCE[title]:
        table, key = fate_of(title, ability)
        assert table not in texts or re.search(COVERAGE[table][key], texts[table]), ability


def test_few_monsters_leave_anything_to_the_gm():
    assert len([title for title in REFERENCE if from_book(title).monster.special]) == 12


def test_most_of_the_64_spells_that_bear_on_a_fight_resolve_by_themselves():
    assert len([spell for spell in SPELLS.values() if not (spell.asks_gm or spell.form_of)]) == 57


@pytest.mark.parametrize("book", BOOKS.values(), ids=BOOKS)
def test_every_leader_and_every_summoned_monster_is_in_the_bestiary(book):
    for title in titles():
        for ability in from_book(title, book).monster.abilities:
            if isinstance(ability, LedBy | Summons):
                typed = ability.leader if isinstance(ability, LedBy) else ability.does
                assert typed.endswith(find_monster(typed, {}, book).monster.name)


@pytest.mark.parametrize("kind", abilities(), ids=lambda kind: kind.kind)
def test_each_example_is_understood_and_given_back(kind):
    for example in kind.examples:
        line = f"Gibber: AC 9, HD 1, Att bite (1d6), SP {example}"
        block = find_monster(line, {})
        assert (list(map(type, block.monster.abilities)), block.monster.special) == ([kind], "")
        assert find_monster(write_stat_line(block), {}).monster.abilities == block.monster.abilities


@pytest.mark.parametrize("term", TERMS, ids=lambda term: term.field)
def test_each_term_is_understood_and_given_back(term):
    terms, others = read_terms(term.example)
    assert (write_terms(terms), others) == ([term.example], [])
