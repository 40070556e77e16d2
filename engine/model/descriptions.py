"""The description that was pasted with a monster."""

import re
import zlib
from functools import lru_cache

_LATER_SECTIONS = "Combat|Habitat|Ecology|Society|Treasure|Lair"
_COMBAT_SECTION = re.compile(
    rf"(?ms)(?:^Combat\n|(?:^|(?<=[^a-z] ))Combat(?:, \w+)?:\s)(.*?)(?=^(?:{_LATER_SECTIONS})\b[\w/]*(?::|$)|\Z)"
)


@lru_cache(maxsize=32)  # since it is asked for at each blow that the monster strikes or takes
def combat_section(description: str) -> str:
    """The paragraphs in which its author says how it fights, as AD&D's do."""
    return "\n".join(section.strip() for section in _COMBAT_SECTION.findall(description))


def checksum(description: str) -> int:
    return zlib.crc32(description.encode(errors="replace"))
