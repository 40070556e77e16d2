"""The rules that a description states and its stat line doesn't play. They are read out to the GM.

No list of wordings will play every book's rules. But a rule has signs, such as dice of damage or a save, and a
sentence with a sign that the stat line can't account for is never passed over in silence.
"""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from pydantic import TypeAdapter

from engine.content.files import read_toml
from engine.dice import DiceError, read_damage
from engine.parsing.statblock import StatBlock, write_attacks
from engine.parsing.traits.prose import HEADING, MOST_PROSE, sentences_of
from engine.parsing.traits.riders import BY_A_BLOW, without_variants

MOST_SENTENCES, _LONGEST_SENTENCE = 5, 300


@dataclass(frozen=True)
class _Sign:
    says: str
    played: str


_DATA = read_toml("prose.toml")["rules"]
_SIGNS = TypeAdapter(list[_Sign]).validate_python(_DATA["signs"])
_DAMAGE, _BONUS, _SAVE, _NO_THREAT, _NO_RULE = (
    re.compile(_DATA[name].replace("\n", ""), re.IGNORECASE)
    for name in ("damage", "bonus", "save", "no_threat", "no_rule")
)


def unplayed_rules(block: StatBlock, is_the_books_own: bool) -> tuple[str, ...]:
    """In the description's order. Where there are too many, those about a blow are kept."""
    played, rules = _played(block), []
    for paragraph in without_variants(block.own_prose).splitlines():
        heading = found[0] if (found := HEADING.match(paragraph)) else ""
        sentences = [each.strip(" .") for each in sentences_of(paragraph.removeprefix(heading), MOST_PROSE)]
        rules += [
            f"{heading}{sentence}"[:_LONGEST_SENTENCE]
            for before, sentence in pairwise([heading, *sentences])
            if not _NO_RULE.search(heading + sentence)
            and _is_unplayed(heading + sentence, before, played, is_the_books_own)
        ]
    rules = list(dict.fromkeys(rules))
    kept = sorted(rules, key=lambda each: not BY_A_BLOW.search(each))[:MOST_SENTENCES]
    return tuple(each for each in rules if each in kept)


def _played(block: StatBlock) -> str:
    weapons = [replace(w, blows=tuple(replace(blow, special="") for blow in w.blows)) for w in block.weapons]
    attacks = write_attacks(replace(block, weapons=tuple(weapons)))
    return ", ".join([attacks, *(ability.write() for ability in block.monster.abilities)])


def _is_unplayed(sentence: str, before: str, played: str, is_the_books_own: bool) -> bool:
    """A save is accounted for by a threat that is played, in its own sentence or the one `before`.

    The book's own monsters have their bonuses and saves in conditions, which a stat line doesn't spell out.
    """
    numbers = [_as_dice(found[found.lastindex or 0]) for found in _DAMAGE.finditer(sentence)]
    numbers += [] if is_the_books_own else _BONUS.findall(sentence)
    if not all(_is_in(number, played) for number in numbers):
        return True
    if _NO_THREAT.search(sentence):
        return False
    if signs := _signs_in(sentence):
        return not all(re.search(sign.played, played) for sign in signs)
    is_explained = is_the_books_own or any(re.search(sign.played, played) for sign in _signs_in(before))
    return _SAVE.search(sentence) is not None and not is_explained


def _signs_in(sentence: str) -> list[_Sign]:
    return [sign for sign in _SIGNS if re.search(sign.says, sentence, re.IGNORECASE)]


def _is_in(number: str, played: str) -> bool:
    return re.search(rf"(?<!\d){re.escape(number)}(?![\d+-])", played) is not None


def _as_dice(typed: str) -> str:
    try:
        return read_damage(typed)
    except DiceError:
        return typed
