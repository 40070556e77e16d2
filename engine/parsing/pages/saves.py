"""Five saves that are listed by name, in any edition's order and on any number of lines."""

import re

# A name may have several of these, as "Rods, Staves or Spells" does. The first counts.
_WORDS = {
    "D": "death|doom|poison",
    "S": "spells?",
    "W": "wands?|rods?|staff|staves|ray",
    "P": r"paraly[sz]\w+|petrif\w+|polymorph|stone|hold",
    "B": "breath|blast",
}
_WORD = "|".join(_WORDS.values())
_SAVE = rf"(?:(?:vs\.?|magic|dragon) )?((?:{_WORD})\b[a-z ,/&]{{0,40}}?)[ :|.=-]{{1,4}}(\d\d?)\b(?![-+/']|d\d)"
_HEADING = r"(?:#{1,4} )?\*{0,2}\bSav(?:ing Throws?|es?)[:*]{0,3}[\s|*•-]{1,6}|\bSave As: [^\n]{1,20}\n"
_FIVE = re.compile(rf"(?i)(?:{_HEADING}|(?<=\n)[-*•]? ?)(?:{_SAVE}[\s,;|*•-]{{1,6}}){{4}}{_SAVE}")


def with_saves_spelt_alike(text: str) -> str:
    """Like "Saves: D12 W13 P14 B15 S16"."""
    return _FIVE.sub(_spelt_alike, text)


def _spelt_alike(five: re.Match[str]) -> str:
    saves = {_initial(name): number for name, number in re.findall(_SAVE, five[0], re.IGNORECASE)}
    written = " ".join(f"{initial}{saves.get(initial)}" for initial in "DWPBS")
    return f"Saves: {written}" if saves.keys() == _WORDS.keys() else five[0]


def _initial(name: str) -> str:
    return next(initial for initial, words in _WORDS.items() if re.search(rf"(?i)\b(?:{words})\b", name))
