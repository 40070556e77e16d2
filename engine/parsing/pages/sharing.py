"""The part of a description that is about one of the several kinds that share it."""

import re
from itertools import pairwise

from engine.parsing.names.headings import words_in, words_in_order
from engine.parsing.traits.prose import MOST_PROSE, sentences_of
from engine.parsing.words import NO_SORT


def about_one_kind(prose: str, title: str, others: tuple[str, ...]) -> str:
    """A sentence that names some of the kinds is about them, and so are those after it that name none."""
    own = words_in(title)
    prose, others = prose if others else _before_other_sorts(prose, title), others or _kin_in(prose, title)
    theirs = {word for other in others for word in words_in(other)} - own
    if not theirs:
        return prose
    own = own - own.intersection(*map(words_in, others)) or own  # "worg" and not "wolf", unless it is the plain wolf
    kept, is_about_it = [], True
    for sentence in sentences_of(prose, 2 * MOST_PROSE):
        words = words_in_order(sentence)
        names_it = any(word in own and before not in theirs for before, word in pairwise(["", *words]))
        is_about_it = names_it or (is_about_it and theirs.isdisjoint(words))
        kept += [sentence] if is_about_it else []
    return "\n".join(kept)


def _kin_in(prose: str, title: str) -> tuple[str, ...]:
    """Under "Wolf, Worg", a paragraph may start "A Winter Wolf is", or "The Warg is a variety of"."""
    kind, _, sort = title.partition(", ")
    if not (sort and kind):
        return ()
    stem = re.escape(kind.split()[0][:3])
    kin = re.findall(rf"(?m)^(?:An? |The )?([A-Z][a-z]+) (?i:{stem})", prose)
    kin += re.findall(r"(?m)^The (?:\w+ )?([A-Z][a-z]+) is a (?:variety|kind|type) of", prose)
    return tuple(f"{kind}, {other}" for other in kin if other.lower() not in NO_SORT)


def _before_other_sorts(prose: str, title: str) -> str:
    """Under "Hydra", later paragraphs may be headed "Pyrohydra:" and "Marsh Hydra:"."""
    if not title.isalpha():
        return prose
    return re.split(rf"(?im)^(?!the )[a-z]{{3,12}} ?{re.escape(title)}s?:", prose)[0]
