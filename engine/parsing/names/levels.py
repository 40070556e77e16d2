"""A class and level that are on lines of their own, as on a character sheet."""

import re

from engine.parsing.labels import tidy
from engine.parsing.names.callings import Calling, find_calling

_OF_ITS_LEVEL = re.compile(
    r"(?i)(?:[a-z -]{3,30}, )?\d\d?\w\w[- ](?:level|lvl) |level \d\d? [a-z-]{4,}(?:,|$)|[a-z /-]+ \d\d?(?:/\d\d?)*$"
)
_A_SENTENCE_OF_ITS_LEVEL = re.compile(r"(?<=\. )\d\d?\w\w[- ]level [a-z-]+[^s\W](?= of |\.)")
_CLASS_ROW = re.compile(
    r"(?im)(?:\bclass(?: \([^()]*\)|/level)?(?: ?:| \|)|^class)(?<!armor class:)(?<!armour class:) ([^:|\n]{1,60})"
    r"|\b([a-z-]{4,20}) level: \d"
)
_LEVEL_ROW = re.compile(r"(?im)\b(?:level|lvl) ?: (\d\d?)|^level (?:\| )?(\d\d?)$|\((\d\d?)\w\w level\)")


def with_its_level(title: str, about: str, fields: str) -> str:
    """From the lines `about` it, such as "Class: Thief 9", or "9th level thief" where the block has no hit dice."""
    if find_calling(title):
        return title
    said = "" if re.search(r"(?i)\bHD\b|\bHit.?Di", fields) else about.partition("\n")[2]
    lines = [*filter(_OF_ITS_LEVEL.match, said.split("\n")), *_A_SENTENCE_OF_ITS_LEVEL.findall(said)]
    calling = next(filter(None, (find_calling(tidy(line)) for line in lines)), None) or calling_in_rows(about)
    return f"{title}, {calling.written}" if calling else title


def calling_in_rows(text: str) -> Calling | None:
    """From "Class: Thief 3", or from "Class: Thief" and "Level: 3"."""
    if not (row := _CLASS_ROW.search(text)):
        return None
    its_class, level = row[row.lastindex or 0], _LEVEL_ROW.search(text)
    first_words = re.findall(r"(?i)^[a-z-]*(?: user)?", its_class)[0]
    ways = [its_class, *(f"{each} {level[level.lastindex or 0]}" for each in (its_class, first_words) if level)]
    return first_with_a_class(ways)


def first_with_a_class(lines: list[str]) -> Calling | None:
    callings = (find_calling(tidy(line)) for line in lines)
    return next((each for each in callings if each and each.character_class), None)
