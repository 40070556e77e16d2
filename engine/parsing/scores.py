"""An NPC's ability scores, whose initials would be taken for other things: D for damage, and C for a cleric."""

import re

_NAMES = {
    "Str": "s|st|str|strength",
    "Int": "i|in|iq|int|intelligence",
    "Wis": "w|wi|ws|wis|wisdom",
    "Dex": "d|de|dx|dex|dexterity",
    "Con": "c|co|cn|con|constitution",
    "Cha": "ch|x|cha|chr|charisma",
}
_MOST_OF_THEM = 4
_ANY_NAME = "|".join(_NAMES.values())
# With its percentile strength, and what it gives.
_SCORE = (
    rf"\b({_ANY_NAME})\.?(?: ?[:=-] ?|[ \t]{{0,20}}|\n)(\d\d?)(?!\d|[d-]\d)(?:/(\d\d)| ?\((\d\d)%?\))?"
    r"( ?\((?![^()]*\b(?:AC|HD|hp):? ?-?\d)[^():\n]{1,80}\)|(?: [-+]\d\b){1,2}(?! to))?"
)
# Strength comes first in every edition, so the "C4" before it is a cleric.
_ALL_SIX = re.compile(rf"(?ai)\b(?=s)(?<!\bB\d\d )(?<!\bB\d )(?:{_SCORE}[\s,;·|/]{{0,20}}){{5}}{_SCORE}")
# As they are once they are spelt alike. A line may have only one or two.
_SPELT_OUT = r"\b(?:Str|Int|Wis|Dex|Con|Cha|Chr?):? ?\d\d?\b(?! or )(?:/\d\d)?(?: ?\([^():]*\))?[ ,.;]*"
_IN_A_LINE = re.compile(rf"(?i)(?:Abilities: )?(?:(?<![-+\d] )|(?=Str [\d/]+, [a-z]{{3}} \d))(?:{_SPELT_OUT})+")


def with_scores_spelt_alike(text: str) -> str:
    """All six on one line, like "Str 9, Int 17", whatever they were called and however they were set out."""
    return _ALL_SIX.sub(_spelt_alike, text)


def _spelt_alike(six: re.Match[str]) -> str:
    scores = {}
    for name, score, after_a_slash, in_brackets, gives in re.findall(_SCORE, six[0], re.IGNORECASE):
        name = next(usual for usual, names in _NAMES.items() if name.lower() in names.split("|"))
        name = "Cha" if name == "Con" and name in scores else name  # both may be "C"
        percentile = after_a_slash or in_brackets
        scores[name] = score + (f"/{percentile}" if percentile else "") + (f" ({gives.strip('( )')})" if gives else "")
    return ", ".join(map(" ".join, scores.items())) if len(scores) == len(_NAMES) else six[0]


def has_scores(text: str) -> bool:
    """Most of them, though other things may stand between."""
    names = (name for name, *_ in re.findall(_SCORE, text, re.IGNORECASE))
    return len({name.lower() for name in names if name[0].isupper() and name[1:]}) >= _MOST_OF_THEM


def without_scores(line: str) -> tuple[str, dict[str, int]]:
    """With those that it has, by names like "dex"."""
    if not (found := _IN_A_LINE.search(line)):
        return line, {}
    scores = re.findall(r"\b([a-z]{3}):? ?(\d+)", found[0].lower())
    return line.replace(found[0], " "), {name: int(score) for name, score in scores if 3 <= int(score) <= 25}
