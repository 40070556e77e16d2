"""What the GM is told of a monster's rules that may not be played."""

import re

from engine.errors import quoted
from engine.model import Monster
from engine.model.sheets import MOST_SPECIAL

MORE = "… and more, in /monster show"  # the last of a monster's `unplayed`, where those are not all
_COMBAT_SECTION = re.compile(
    r"(?ms)(?:^Combat\n|(?:^|(?<=[^a-z] ))Combat(?:, \w+)?:\s)(.*?)(?=^(?:Combat|Habitat|Ecology)\b[\w/]*(?::|$)|\Z)"
)
_END_OF_A_RULE = 60  # characters. Its start may have been given a heading, and its middle cut.


def combat_section(description: str) -> list[str]:
    """The paragraphs in which its author says how it fights, as AD&D's do."""
    return [paragraph for section in _COMBAT_SECTION.findall(description) for paragraph in section.splitlines()]


def left_to_the_gm(monster: Monster, description: str = "") -> str:
    """Its reminders, and the rules that were picked out of its description. Nothing, if it has none.

    Given that description, any Combat section is told whole, since a picked sentence may need those around it.
    """
    section = combat_section(description) if MORE in monster.unplayed else []
    rules = [rule for rule in monster.unplayed if not (section and _is_told_in(section, rule))]
    is_told_below = any(rule.startswith(f"{monster.special}: ") for rule in rules)
    texts = rules if is_told_below else [monster.special, *rules]
    each = [quoted(text, MOST_SPECIAL) for text in texts if text] + [
        quoted(text.rstrip("."), len(text)) for text in section
    ]
    between = "\n▫️ " if each[1:] else " "
    return between.join(["whatever of this you don't see me play is up to you:", *each]) if each else ""


def _is_told_in(section: list[str], rule: str) -> bool:
    return rule == MORE or any(rule[-_END_OF_A_RULE:].rpartition(": ")[2] in paragraph for paragraph in section)
