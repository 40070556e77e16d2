"""A class and a level among other words, like "Ftr3", "Cleric Level 6" or "7th-level female elf fighter"."""

import re
from typing import NamedTuple

from engine.content.callings import CLASS_NAMES
from engine.model import Character
from engine.model.sheets import CharacterClass
from engine.text import key, singular

_CLASS = r"[A-Za-z]+(?:-[A-Za-z]+){0,2}(?: [Uu]sers?)?"
_CLASS_AND_LEVEL = re.compile(
    rf"(?<![\w'])(?:(?P<a>(?!(?i:level|lvl) ?\d\d? [A-Za-z]){_CLASS}?)"
    r",? ?(?i:level |lvl )?(?P<a_level>\d\d?)s?\b(?!/\d|[-+d'\"]| [A-Z]\d| ?[×x] )"
    r"|(?i:(?P<b_level>\d\d?)(?:st|n?d|rd|th)[- ] ?(?:level|lvl)|(?:level|lvl) ?(?P<c_level>\d\d?))"
    rf"(?:(?:,? (?:fe)?male)? (?P<b>{_CLASS}(?: {_CLASS}){{0,2}}))?"
    r"|(?P<nobody>N[MH])\b)"
)
# As in "like the 6th-level illusionist spell".
_A_SPELL = re.compile(rf"(?:{_CLASS} )?spells?\b(?! ?(?:sword|blade|caster))")
_BETWEEN_CLASSES = re.compile(r"(?:/[^/]*)*/? ?")


class Calling(NamedTuple):
    written: str
    character_class: CharacterClass | None
    level: int
    each_class: tuple[Character, ...]  # where it has several


def find_calling(text: str) -> Calling | None:
    """Of several, as in "Clr2/MU3", the highest counts."""
    callings: list[tuple[re.Match[str], CharacterClass | None, int]] = []
    for found in map(_from_its_level, _CLASS_AND_LEVEL.finditer(text)):
        known = _class_in(found["a"] or found["b"] or found["nobody"] or "")
        level = found["a_level"] or found["b_level"] or found["c_level"]
        if _A_SPELL.match(found["b"] or ""):
            continue
        if found["a"] and key(found["a"]) in ("level", "lvl"):
            callings.append((found, None, int(level)))
        elif not found["a"] or (known and _is_no_mere_letter(found)):
            callings.append((found, known, int(level or 0)))
    if not callings:
        return None
    first = callings[0][0]
    together = [each for each in callings if _goes_with(first, each[0])]
    _, character_class, level = max(together, key=lambda each: each[2])
    each_class = tuple(Character(known, its) for _, known, its in together if known and its and together[1:])
    return Calling(text[first.start() : together[-1][0].end()], character_class, level, each_class)


def _goes_with(first: re.Match[str], later: re.Match[str]) -> bool:
    """A second class is in words if it follows a comma, since the "D16" of "F3, D16" is no dwarf."""
    between = first.string[first.end() : later.start()]
    return bool(_BETWEEN_CLASSES.fullmatch(between) or (between in (", ", " (") and later["b_level"] and later["b"]))


def _class_in(words: str) -> CharacterClass | None:
    """The last that they name, since an ancestry comes before it."""
    forms = (form for word in (words, *reversed(re.findall(_CLASS, words))) for form in (word, singular(word)))
    return next(filter(None, (CLASS_NAMES.get(key(form)) for form in forms)), None)


def _is_no_mere_letter(found: re.Match[str]) -> bool:
    """As the "d" of "d6" is, where "MU3" and "Pr4" have a class."""
    return len(found["a"]) > 2 or found["a"].isupper() or re.fullmatch(r"[A-Z][a-z]\d+", found[0]) is not None


def _from_its_level(found: re.Match[str]) -> re.Match[str]:
    """In "Osbert level 2", the word before the level is no class. In "see level 2", it is a dungeon's level."""
    is_no_class = found["a"] and key(found["a"]) not in (*CLASS_NAMES, "level", "lvl", "see", "on", "of", "from")
    later = _CLASS_AND_LEVEL.search(found.string, found.end("a")) if is_no_class else None
    return later if later and later.start() < found.end() else found
