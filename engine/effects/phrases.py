"""Abilities that a stat line states as a few words, with their terms in brackets."""

import re
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.combat.play import Play
from engine.content.tags import split_types
from engine.content.terms import read_terms, stated_fields, write_terms
from engine.dice import read_damage
from engine.model import Ability, Terms
from engine.model.terms import NO_TERMS

# The terms that `engine.combat.terms` checks of a bearer, of a victim and of a blow.
OF_THE_BEARER = frozenset({"occasion", "setting", "during", "group"})
OF_THE_VICTIM = frozenset({"versus", "most_hit_dice", "largest"})
OF_THE_BLOW = OF_THE_BEARER | OF_THE_VICTIM | {"blow", "after"}


@dataclass(frozen=True, kw_only=True)
class Phrased(Ability):
    terms: Terms = NO_TERMS

    words: ClassVar[str] = ""  # a pattern for what is before the brackets, if that is not just its kind
    takes: ClassVar[frozenset[str]] = frozenset()  # with any other term it is left to the GM, and not played wrongly

    @classmethod
    def read(cls, phrase: str) -> Self | None:
        pattern = rf"(?i)(?:{cls.words or cls.kind}):?(?: ?\((?P<terms>[^()]*)\))?"
        if not (found := re.fullmatch(pattern, phrase)):
            return None
        terms, own = read_terms(found["terms"] or "")
        made = cls.from_parts(found, own) if stated_fields(terms) <= cls.takes else None
        return made and replace(made, terms=terms)

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        """`own` is what was in the brackets besides terms."""
        return None if own else cls()

    def parts(self) -> tuple[str, ...]:
        """What is before the brackets, and then its own parts within them."""
        return (self.kind,)

    def write(self) -> str:
        head, *own = self.parts()
        inside = "; ".join(filter(None, [*own, *write_terms(self.terms)]))
        return f"{head} ({inside})" if inside else head

    def note_for_gm(self, play: Play) -> str:
        setting = self.terms.setting
        if not setting or setting in play.fight.setting:
            return ""
        return f"`setting:{setting}`, on `/fight start` or `/gm ground`, would change how it fights"


def take(own: list[str], pattern: str) -> re.Match[str] | None:
    """The first of an ability's own parts that fits, which is taken out of the list."""
    for part in own:
        if found := re.fullmatch(pattern, part, re.IGNORECASE):
            own.remove(part)
            return found
    return None


def take_damage(own: list[str]) -> tuple[str, tuple[str, ...]]:
    """The dice and their types, or nothing."""
    for part in own:
        amount, types = split_types(part)
        if re.fullmatch(r"(?i)d?\d[\dd+-]*", amount):
            own.remove(part)
            return read_damage(amount), types
    return "", ()
