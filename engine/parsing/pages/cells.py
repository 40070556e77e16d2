"""A table of several columns as a browser copies it, with tabs between its cells and line breaks inside them."""

import re
from collections import Counter
from functools import partial, reduce
from itertools import takewhile

from engine.parsing.words import SIZE_MARK

_FEWEST_ROWS, _LONGEST_HEAD, _MOST_LINES_IN_A_CELL = 3, 30, 8
_A_NAMED_ROW = re.compile(r"[^\t:]+\t[^\t]*\d")
_ANOTHER_FIGURE = re.compile(r"(?:[A-Z][a-z ]{1,20}: )?(?!\d+(?:st|nd|rd|th)\b)[\d(][^\t]{0,30}")
_LABELLED = re.compile(r"[^\t]{1,30}:\t")
_GOES_ON = re.compile(r"[a-z(][^\t.]{0,40}(?:\t|$)|[\d½]|[^:\t]{1,30}: [\d,]+(?:\t|$)")  # under a label
_SIZE_AND_VALUE = re.compile(rf"(?<![^\t\n])({SIZE_MARK}): ?(-?\d[\d,d+/hp-]*)(?![^\t\n])")


def with_whole_rows(text: str) -> str:
    """Each on one line."""
    lines = text.split("\n")
    widths = Counter(width for line in lines if (width := line.count("\t")) > 1)
    if not widths or max(widths.values()) < _FEWEST_ROWS:
        return text
    [(width, _)] = widths.most_common(1)
    rows: list[list[str]] = []
    tabs = 0
    for place, line in enumerate(lines):
        more = line.count("\t")
        fits = tabs and tabs + more <= width
        if fits and (_is_more_of(rows[-1], line, is_whole=tabs == width) or _is_between_rows(lines, place, width)):
            rows[-1].append(line)
            tabs += more
        else:
            width = tabs if tabs > 1 and _heads_a_table(rows[-1]) else width
            rows.append([line])
            tabs = more
    return "\n".join(map(_joined, rows))


def _heads_a_table(row: list[str]) -> bool:
    """With an empty cell over the labels. A wide table may be in parts, each with its own number of columns."""
    return row[0].startswith("\t")


def _is_between_rows(lines: list[str], place: int, width: int) -> bool:
    """A figure with no tab is of the cell before it, if the table has another monster's row below."""
    below = lines[place : place + _MOST_LINES_IN_A_CELL]
    figures = len(list(takewhile(_ANOTHER_FIGURE.fullmatch, below)))
    row = "".join(below[figures : figures + 1])
    return figures > 0 and row.count("\t") > width / 2 and _A_NAMED_ROW.match(row) is not None


def _is_more_of(row: list[str], line: str, is_whole: bool) -> bool:
    """A row with no label is a monster's, and may simply be short. Only a list by size is known to go on in it."""
    if _SIZE_AND_VALUE.match(line):
        return True
    if _heads_a_table(row):
        return not _LABELLED.match(line) and (not is_whole or (len(row) > 1 and len(line) <= _LONGEST_HEAD))
    if not _LABELLED.match(row[0]):
        return not is_whole and len(row) > 1 and line[:1].isdigit()
    goes_on = "\t" in line or _GOES_ON.match(line) is not None
    return goes_on and not (_LABELLED.match(line) or (is_whole and line.endswith(".")))


def _joined(lines: list[str]) -> str:
    """A size is put in brackets, where it is taken for no label."""
    if not lines[1:]:
        return lines[0]
    first, *later = _SIZE_AND_VALUE.sub(r"\2 (\1)", "\n".join(lines)).split("\n")
    return reduce(partial(with_next_line, is_damage=first.startswith("Damage")), later, first)


def with_next_line(cell: str, line: str, is_damage: bool) -> str:
    """Damages on lines of their own are alternatives."""
    is_another = is_damage and cell[-1:].isdigit() and re.match(r"\d+[-d]\d", line)
    return f"{cell} or {line}" if is_another else f"{cell} {line}"
