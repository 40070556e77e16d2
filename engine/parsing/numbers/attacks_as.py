"""A monster that attacks as if it had other hit dice. Its leaders, its young or its pets may too, and are not meant."""

import re
from collections.abc import Iterator

from engine.content import BX
from engine.model import HitDice
from engine.parsing.draft import Draft
from engine.parsing.names.headings import words_in
from engine.parsing.traits.prose import plain_sentences_of
from engine.parsing.words import is_a_creature

_ATTACKS_AS = (
    r"(?:attack|fight|strike|hit)s?(?: and saves?)? as (?:an? )?([1-9]\d?)(?:\+(\d))?[ -]?(?:HD|hit[ -]di[c]?e)"
    r"(?: (?:monster|creature)s?)?"
)
_IN_A_FIELD = re.compile(rf"(?i)(?:[\d+*/-]+(?: \(|, ))?{_ATTACKS_AS}\)?(?:$|[;,](?! (?:but|only|if|when)))")
_IN_A_SENTENCE = re.compile(rf"(?i)(?:(?:an?|the) )?(?P<subject>(?:[\w-]+ ){{1,3}}?){_ATTACKS_AS}(?=\.?$| with no )")
_OF_ITS_FELLOWS = re.compile(r"(?i)\b(?:led by|leader|chief|guards|young|cubs|pups)")


def thac0_as_another(draft: Draft, prose: str, name: str, hit_dice: HitDice) -> int | None:
    stated = [*map(draft.get, ("hd", "hp", "attacks")), *draft.get("special").split("; ")]
    in_fields = map(_IN_A_FIELD.match, stated)
    if not (found := next(filter(None, in_fields), None) or next(_said_of(name, prose), None)):
        return None
    number, plus = found.groups("0")[-2:]
    other = HitDice(int(number), int(plus))
    if (other.number, other.plus) == (hit_dice.number, hit_dice.plus):
        return None
    draft.note(f"it attacks as HD {other}")
    return BX.monster_thac0(other)


def _said_of(name: str, prose: str) -> Iterator[re.Match[str]]:
    """By its name, or as "it" or "they" where the sentence before names no other creature."""
    own, before = words_in(name), ""
    for sentence in plain_sentences_of(_OF_ITS_FELLOWS.split(prose)[0]):
        if found := _IN_A_SENTENCE.match(sentence):
            is_a_pronoun = found["subject"].lower() in ("it ", "they ")
            follows_another = any(map(is_a_creature, words_in(before) - own)) or re.search(r"\d|\balso\b", before)
            if words_in(found["subject"]) <= own or (is_a_pronoun and not follows_another):
                yield found
        before = sentence
