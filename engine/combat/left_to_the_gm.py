"""What the GM is told of a monster's rules that may not be played."""

import re

from engine.errors import quoted
from engine.model import Monster
from engine.model.sheets import MOST_SPECIAL

MORE = "… and more, in /monster show"  # the last of a monster's `unplayed`, where those are not all
_UP_TO_YOU = "whatever of this you don't see me play is up to you"
_COMBAT_SECTION = re.compile(
    r"(?ms)(?:^Combat\n|(?:^|(?<=[^a-z] ))Combat(?:, \w+)?:\s)(.*?)(?=^(?:Combat|Habitat|Ecology)\b[\w/]*(?::|$)|\Z)"
)
_END_OF_A_RULE = 60  # characters. Its start may have been given a heading, and its middle cut.


def combat_section(description: str) -> str:
    """The paragraphs in which its author says how it fights, as AD&D's do."""
    return "\n".join(section.strip() for section in _COMBAT_SECTION.findall(description))


def section_to_tell(monster: Monster, description: str) -> str:
    """It is told whole, since a picked sentence may need those around it. The description may be a namesake's."""
    return combat_section(description) if MORE in monster.unplayed else ""


def left_to_the_gm(monster: Monster, section: str = "") -> str:
    """Its reminders, and the rules that were picked out of its description, but for those in a `section` that follows.

    Nothing, if it has none.
    """
    rules = [rule for rule in monster.unplayed if not (section and _is_told_in(section, rule))]
    is_told_below = any(rule.startswith(f"{monster.special}: ") for rule in rules)
    each = [quoted(text, MOST_SPECIAL) for text in (rules if is_told_below else [monster.special, *rules]) if text]
    if not each:
        return _UP_TO_YOU if section else ""
    between = "\n▫️ " if each[1:] else " "
    return between.join([f"{_UP_TO_YOU}:", *each])


def _is_told_in(section: str, rule: str) -> bool:
    return rule == MORE or rule[-_END_OF_A_RULE:].rpartition(": ")[2] in section
