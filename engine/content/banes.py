"""The foes against which a magic weapon is better, as its name states them: `sword +1 (+3 vs undead)`."""

import re
from functools import lru_cache
from typing import NamedTuple

from engine.content.terms import words_in

BANE = re.compile(r"(?i)\+(\d) ?(?:vs\.?|versus|against) ([^\d()+]+)")
_FLAMING_SWORD = re.compile(r"(?i)\bflaming\b.*sword|sword\b.*\bflaming")
_SAME_AS = {"magicuser": "spell user", "spellcaster": "spell user", "caster": "spell user", "were": "lycanthrope"}


class Bane(NamedTuple):
    plus: int  # in place of the usual one
    kind: str


_BURNT = (Bane(2, "troll"), Bane(2, "bird"), Bane(3, "plant"), Bane(3, "undead"))


@lru_cache(maxsize=256)
def banes_of(name: str) -> tuple[Bane, ...]:
    stated = [Bane(int(plus), _kind(word)) for plus, kinds in BANE.findall(name) for word in words_in(kinds)]
    return (*stated, *_BURNT) if _FLAMING_SWORD.search(name) else tuple(stated)


def _kind(word: str) -> str:
    word = re.sub(r" ?\b(creature|monster)$", "", word)
    return _SAME_AS.get(re.sub(r"\W", "", word), word.replace("-", " "))
