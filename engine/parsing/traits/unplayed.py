"""The rules that a description states and its stat line doesn't play. They are read out to the GM.

No list of wordings will play every book's rules. But a rule has signs, such as dice of damage or a save, and a
sentence with a sign that the stat line can't account for is not passed over in silence.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import TypeAdapter

from engine.content.files import read_toml
from engine.dice import DiceError, read_damage
from engine.parsing.statblock import StatBlock, write_attacks
from engine.parsing.traits.prose import HEADING, MOST_PROSE, sentences_of
from engine.parsing.traits.riders import BY_A_BLOW, without_variants
from engine.text import key

MORE = "… and more, in /monster show"
_MOST_SENTENCES, _LONGEST_SENTENCE, _FEWEST_WORDS = 6, 300, 4
_LONGEST_UNDER_A_HEADING = 500  # characters. A longer paragraph has gone on to other things.


@dataclass(frozen=True)
class _Sign:
    says: str
    played: str


class _Sentence(NamedTuple):
    text: str  # with any heading that it is under
    before: str


_DATA = read_toml("prose.toml")["rules"]
_SIGNS, _HALVED, _SPARED = (TypeAdapter(list[_Sign]).validate_python(_DATA[n]) for n in ("signs", "halved", "spared"))
_PATTERNS = {
    name: re.compile(pattern.replace("\n", ""), re.IGNORECASE)
    for name, pattern in _DATA.items()
    if isinstance(pattern, str)
}


def _has(name: str, text: str) -> bool:
    return _PATTERNS[name].search(text) is not None


def unplayed_rules(block: StatBlock, is_the_books_own: bool) -> tuple[str, ...]:
    """In the description's order. Where there are too many, those about a blow are kept.

    The book's own monsters have their fine print in conditions and abilities, which a stat line doesn't spell out.
    """
    played = _played(block)
    rules = {
        key(text): text[:_LONGEST_SENTENCE]
        for text, before in _sentences_in(block.own_prose)
        if _has_an_unplayed_sign(text, played) or (not is_the_books_own and _has_fine_print(text, before, played))
    }
    kept = sorted(rules.values(), key=lambda text: not BY_A_BLOW.search(text))[:_MOST_SENTENCES]
    return (*(text for text in rules.values() if text in kept), *([MORE] if len(rules) > len(kept) else []))


def _played(block: StatBlock) -> str:
    weapons = [replace(w, blows=tuple(replace(blow, special="") for blow in w.blows)) for w in block.weapons]
    attacks = write_attacks(replace(block, weapons=tuple(weapons)))
    return "\n".join([attacks, *block.monster.tags, *(ability.write() for ability in block.monster.abilities)])


def _sentences_in(prose: str) -> Iterator[_Sentence]:
    """Those that could be a rule."""
    for paragraph in without_variants(prose).splitlines():
        heading = before = ""
        for sentence in (each.strip(" .") for each in sentences_of(paragraph, MOST_PROSE)):
            found = HEADING.match(sentence)
            heading = found[0] if found and len(paragraph) <= _LONGEST_UNDER_A_HEADING else heading
            text = heading + sentence.removeprefix(heading)
            if len(text.split()) >= _FEWEST_WORDS and not _has("no_rule", text):
                yield _Sentence(text, before)
            before = text


def _has_an_unplayed_sign(text: str, played: str) -> bool:
    dice = (_as_dice(found[found.lastindex or 0]) for found in _PATTERNS["damage"].finditer(text))
    signs = _signs_in(text)
    return not (all(_is_in(each, played) for each in dice) and all(re.search(sign.played, played) for sign in signs))


def _has_fine_print(text: str, before: str, played: str) -> bool:
    """A threat that is played accounts for a save, in its own sentence or the next."""
    is_about_what_is_played = any(re.search(sign.played, played) for sign in _signs_in(before) + _signs_in(text))
    return (
        _has_an_unplayed_bonus(text, played)
        or (_has("fine_print", text) and "regenerat" not in text)
        or (_has("save", text) and not is_about_what_is_played)
    )


def _has_an_unplayed_bonus(text: str, played: str) -> bool:
    """One for its strength may be in its dice."""
    bonuses = _PATTERNS["bonus"].findall(text) if _has("rolled", text) else []
    is_in_its_dice = "strength" in text.lower() and all(re.search(rf"d\d+\{bonus}\b", played) for bonus in bonuses)
    return not (is_in_its_dice or all(_is_in(bonus, played) for bonus in bonuses))


def _signs_in(text: str) -> list[_Sign]:
    signs = (_SPARED if _has("immunity", text) else []) + (_HALVED if _has("halving", text) else [])
    is_a_threat = not signs and _has("of_a_fight", text) and not _has("no_threat", text)
    return [sign for sign in (_SIGNS if is_a_threat else signs) if re.search(sign.says, text, re.IGNORECASE)]


def _is_in(number: str, played: str) -> bool:
    return re.search(rf"(?<!\d){re.escape(number)}(?![\d+-])", played) is not None


def _as_dice(typed: str) -> str:
    try:
        return read_damage(typed)
    except DiceError:
        return typed
