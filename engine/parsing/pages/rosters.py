"""Tables that have a column for each field, and a row for each kind of monster. Each row becomes a stat line."""

import csv
import re
from dataclasses import dataclass, field
from itertools import zip_longest

from engine.errors import Refusal, quoted
from engine.parsing.labels import field_called, find_labels
from engine.parsing.statblock import REMINDERS
from engine.parsing.words import A_KIND, CASTES, OF_A_SORT, is_a_creature

_SEPARATORS = "|\t,;"
_LONGEST_HEADER, _LONGEST_ROW, _MOST_LINES_TO_A_CAPTION = 400, 3000, 4
_AFTER_ITS_LABEL = re.compile(r"(?i) ?[(\[](\w+)[)\]]$|(?<=HD) ?/ ?(hp)$|(?<=attack) \d$")
_OF_NAMES = (r"(?:\w+ )?name", r"(?:monster|creature|npc|foe|enemy|encounter)s?(?: type)?", "type|")  # likeliest first
_OF_COUNTS = re.compile(r"(?i)#|number|count|qty|no\.?")
_OF_TRAITS = re.compile(r"(?i)notes?|special|traits|abilities|type")
_A_HEADING = re.compile(r"(?:[A-Z]|\d+(?:st|nd|rd|th) )[^\t.:]{1,40}")
_NOT_READ = re.compile(r"(?i)roll|\d?d\d+|AAC|")


def header_in(line: str) -> tuple[list[str], str] | None:
    """Its cells, and what separates them."""
    if len(line) >= _LONGEST_HEADER or not re.search(r"(?i)\bAC\b|armou?r", line):
        return None
    for separator in _SEPARATORS:
        cells = _cells(line, separator)
        fields = set(map(_field, cells))
        if "ac" in fields and not fields.isdisjoint(("hd", "hp")):
            return cells, separator
    return None


def has_a_roster(text: str) -> bool:
    """Of monsters. A party's sheet has classes, and seldom hit dice."""
    headers = (header[0] for header in map(header_in, text.splitlines()) if header)
    return any("hd" in map(_field, heads) and "class" not in map(str.lower, heads) for heads in headers)


def _cells(line: str, separator: str) -> list[str]:
    if len(line) > _LONGEST_ROW:
        raise Refusal(f"The row {quoted(line)} is too long: the limit is {_LONGEST_ROW:,} characters.")
    inner = line.strip(" ").removeprefix("|").removesuffix("|")
    cells = next(csv.reader([inner], delimiter=separator, skipinitialspace=True), [])
    return [re.sub(r"^\*\*(.+?)\*\*", r"\1", cell.strip()) for cell in cells]


def _field(head: str) -> str | None:
    return field_called(head) or field_called(_AFTER_ITS_LABEL.sub("", head))


def with_rows_as_lines(text: str) -> str:
    is_aligned = re.search(r"(?m)^[A-Za-z]+ {2,}(?:AC {2,}HD|HD {2,}AC)\b", text)  # with spaces, in a forum's code box
    lines, place = (re.sub(r" {2,}", "\t", text) if is_aligned else text).split("\n"), 0
    done: list[str] = []
    while place < len(lines):
        line, place = lines[place], place + 1
        if not (header := header_in(line)):
            done.append(line)
            continue
        heads, separator = header
        rows = []
        while _is_a_row(lines[place : place + 2], separator, len(heads)):
            rows.append(_cells(lines[place], separator))
            place += 1
        caption = next(filter(None, reversed(done[-_MOST_LINES_TO_A_CAPTION:])), "")
        done += ["", *_stat_lines(heads, rows, caption), ""]
    return "\n".join(done)


def _is_a_row(lines: list[str], separator: str, width: int) -> bool:
    """The first of these. A heading is one only if a whole row follows."""
    if lines[1:] and _A_HEADING.fullmatch(lines[0]) and lines[1].count("\t") + 1 >= width:
        return _is_a_row(lines[1:], separator, width)
    return bool(lines) and separator in lines[0] and not header_in(lines[0])


def _of_monsters(rows: list[list[str]]) -> list[list[str]]:
    """Without any that is a rule or a heading. Under "Termite", a row for "Queen" is for a termite queen."""
    kept, kind = [], ""
    for row in rows:
        if sum(bool(cell.strip(":-–—")) for cell in row) <= 1:
            kind = row[0] if row and _is_a_kind(row[0]) else ""
        elif kind and row[0].lower() in CASTES | OF_A_SORT:
            kept.append([f"{kind} ({row[0]})" if row[0].lower() in CASTES else f"{kind}, {row[0]}", *row[1:]])
        else:
            kept.append(row)
            kind = ""
    return kept


def _is_a_kind(heading: str) -> bool:
    """And not a place, like "Throne Room"."""
    words = heading.partition(",")[0].split()
    return re.fullmatch(A_KIND, heading) is not None and is_a_creature(words[-1])


def _stat_lines(heads: list[str], rows: list[list[str]], caption: str) -> list[str]:
    rows = _of_monsters(rows)
    if len(rows) == 1 and all(map(_is_a_sheets_field, heads)):  # a sheet has its name and its level elsewhere
        return [f"{head.partition(' (')[0]}: {cell}" for head, cell in zip(heads, rows[0], strict=False)]
    names = (n for pattern in _OF_NAMES for n, head in enumerate(heads) if re.fullmatch(pattern, head, re.IGNORECASE))
    name_at = next(names, 0 if _is_a_column_of_names(heads[0], [row[0] for row in rows]) else None)
    if name_at and [row[0] for row in rows] == [str(number) for number in range(1, len(rows) + 1)]:
        heads = ["", *heads[1:]]  # it only numbers the rows
    lines = []
    for row in rows:
        read = _Row(_name_in(caption) if name_at is None else "".join(row[name_at : name_at + 1]))
        for column, (head, cell) in enumerate(zip_longest(heads, row, fillvalue="")):
            if column != name_at:
                read.add(head, cell if cell.strip("-–—") else "")
        lines.append(read.write())
    return lines


def _is_a_sheets_field(head: str) -> bool:
    return field_called(head.partition(" (")[0]) in ("ac", "hp", "thac0", "bonus", "saves", "move")


def _is_a_column_of_names(head: str, cells: list[str]) -> bool:
    """Its head may be what they all are, like "Mammal"."""
    are_words = all(re.fullmatch(r"[^\W\d][^\d]*", cell) for cell in cells) and len(set(cells)) == len(cells) > 1
    return are_words and not (_field(head) or _OF_TRAITS.fullmatch(head))


@dataclass
class _Row:
    name: str
    fields: dict[str, str] = field(default_factory=dict)  # by label
    reminders: list[str] = field(default_factory=list)

    def add(self, head: str, cell: str) -> None:
        """A column that is not known, or a note with numbers of its own, is a reminder for the GM."""
        known, has_traits = _field(head), _OF_TRAITS.fullmatch(head)
        if known in ("ac", "hd"):
            cell = _with_its_unit(head, cell) or "not given"
        if not cell or _NOT_READ.fullmatch(head):
            return
        if _OF_COUNTS.fullmatch(head):
            self.name += f" ({cell})"
        elif has_traits and any(found.lastgroup in ("ac", "hd", "hp") for found in find_labels(cell)):
            self.reminders.append(cell)
        elif has_traits or known:
            label = "Special" if has_traits else _AFTER_ITS_LABEL.sub("", head)
            cell = cell.rstrip(".").replace(". ", "; ") if label == "Special" else cell
            self.fields[label] = f"{self.fields[label]}, {cell}" if label in self.fields else cell
        else:
            self.reminders.append(f"{head} {cell}")

    def write(self) -> str:
        in_order = sorted(self.fields.items(), key=lambda each: each[0] == "Special")
        line = f"{self.name}: " + "; ".join(f"{label}: {value}" for label, value in in_order)
        return f"{line}{REMINDERS}{', '.join(self.reminders)})" if self.reminders else line


def _name_in(caption: str) -> str:
    """From "Encounter: 2 × Cave Lizard" or "**Ivo** (a reader)", over a table with no names."""
    found = re.match(r"[-* ]*\*\*([^*]+)\*\*|#+ (?:[^:]*: )?(.*)|[^.]{1,50}$", caption)
    return found[found.lastindex or 0] if found else ""


def _with_its_unit(head: str, cell: str) -> str:
    """Under "HD (hp)" or "HD/hp", "2 (9)" or "2/9" has 9 hit points."""
    unit = _AFTER_ITS_LABEL.search(head)
    if not (unit and field_called(unit[1] or unit[2] or "") == "hp"):
        return cell
    return re.sub(r" ?/ ?(\d+)$", r" (\1 hp)", cell) if unit[2] else re.sub(r"(?<=\d)\)$", " hp)", cell)
