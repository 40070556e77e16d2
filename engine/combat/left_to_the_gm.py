"""What the GM is told of a monster's rules that may not be played."""

from engine.errors import quoted
from engine.model import Monster
from engine.model.descriptions import checksum, combat_section
from engine.model.sheets import MOST_SPECIAL

_UP_TO_YOU = "whatever of this you don't see me play is up to you"
_END_OF_A_RULE = 60  # characters. Its start may have been given a heading, and its middle cut.


def passage_to_tell(monster: Monster, description: str) -> str:
    """Its Combat section, or else all of it. Nothing, unless that is the description that it has `told_whole`."""
    is_told = description and monster.told_whole == checksum(description)
    return (combat_section(description) or description) if is_told else ""


def left_to_the_gm(monster: Monster, passage: str = "") -> str:
    """Its reminders, and the rules that were picked out of its description, but for those in a `passage` that follows.

    Nothing, if it has none.
    """
    rules = [rule for rule in monster.unplayed if not _is_told_in(passage, rule)]
    is_told_below = any(rule.startswith(f"{monster.special}: ") for rule in rules)
    each = [quoted(text, MOST_SPECIAL) for text in (rules if is_told_below else [monster.special, *rules]) if text]
    if not each:
        return _UP_TO_YOU if passage else ""
    between = "\n▫️ " if each[1:] else " "
    return between.join([f"{_UP_TO_YOU}:", *each])


def _is_told_in(passage: str, rule: str) -> bool:
    return rule[-_END_OF_A_RULE:].rpartition(": ")[2] in passage
