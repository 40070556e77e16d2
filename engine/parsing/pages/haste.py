"""A line that is typed in the middle of a game, with few labels and whatever separators came to hand."""

import re

from engine.parsing.labels import labels_in
from engine.parsing.rewriting import rewriter

_LONGEST_LINE, _LONGEST_ROW = 200, 24  # characters
_FEWEST_SEPARATORS = 3
_BEFORE_A_LABEL = re.compile(r"(?i)( [-/] |(?<=\w)\|)(?:AC|HD) ?\d")
_IN_LONGHAND = re.compile(r"[;\t]|\bTHAC0\b.*\bSV\b")
_with_what_it_left_out = rewriter("haste.toml", "habits", re.IGNORECASE)


def as_if_written_out(text: str) -> str:
    """Any other text is left as it is."""
    line = _with_commas(text)
    fields = {field for field, _ in labels_in(line)}
    is_short = len(line) <= _LONGEST_LINE and "\n" not in line and not _IN_LONGHAND.search(line)
    is_hasty = is_short and "ac" in fields and not re.search(r"(?<![a-z] )\b(?:Att|Atk|#? ?AT|#At|Attacks|Dmg)\b", line)
    return _with_what_it_left_out(line) if is_hasty else line


def _with_commas(text: str) -> str:
    """In place of dashes, slashes or bars, or of the ends of a few words' lines."""
    rows = text.split("\n")
    if rows[1:]:
        is_a_list = text.islower() and all(0 < len(row) <= _LONGEST_ROW and ":" not in row for row in rows)
        return ", ".join(rows) if is_a_list and re.fullmatch(r"[a-z -]+ \d*d[\d+-]+", rows[-1]) else text
    found = _BEFORE_A_LABEL.search(text)
    return text.replace(found[1], ", ") if found and text.count(found[1]) >= _FEWEST_SEPARATORS else text
