"""What each check is given."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.parsing.editions import Edition
from engine.parsing.statblock import StatBlock


@dataclass(frozen=True)
class Reading:
    block: StatBlock
    edition: Edition
    line: str
    title: str
    fields: Mapping[str, str]
    skipped: tuple[str, ...]  # text in the block that was not understood
    went_by_the_damage: bool  # since its attacks don't fit that

    @property
    def attacks(self) -> str:
        """As the entry has them, with their damage."""
        return "; ".join(filter(None, (self.fields.get("attacks"), self.fields.get("damage"))))
