"""Discord puts a paste into a command's option all on one line. This puts back the line breaks that it had."""

import re

from engine.errors import Refusal
from engine.parsing.labels import ALL_LABELS, find_labels, has_labels
from engine.parsing.names.subjects import name_run_into_a_sentence
from engine.parsing.pages.rosters import header_in
from engine.text import batches

_LABEL = rf"\**(?i:{ALL_LABELS})(?![a-z])"
_LINE_BREAK = re.compile(r" (?:> )+| (?=#{1,6} [A-Z*])| ?```\w* ?| [-=]{3,}(?: -{3,})*\s(?!\|)")
_RULE = re.compile(r"\| ?(?::?-{3}|:-|-+:)")
_BULLET = re.compile(rf" (?=[-*•] (?:{_LABEL}|\*\*))")
_ROW_BREAK = re.compile(rf"(?<=\|) (?=\| ?(?:{_LABEL}|[A-Z][\w .]+: |:?-{{3}}))")
_A_GAP = re.compile(r"(?<=[^\s,;:(|]) {2,}(?=[^\sa-z|(])|(?<=\S) {2,}(?=\t)")
_A_SENTENCE = re.compile(
    r"""(?x)(?<=[^\s,;:(/])\ (?=Description\b
    |[A-Z][\w'’-]*(?:\ [a-z]+){0,2}\ ?:\ [A-Z].{20,}?[.!]  # under its heading
    |[A-Z][\w'’-]*,?(?:\ (?:[A-Z][\w'’-]*|\([\w -]+\)),?){0,4}\ [a-z\d]\S*(?:\ [a-z\d(]\S*){2}.{20,}?[.!])"""
)
_AFTER_A_STOP = re.compile(r"(?<=[a-z)]\.)(?<!vs\.) (?=[A-Z])| (?= )")
_MAY_READ_LIKE_A_SENTENCE = ("attacks", "missiles", "damage", "spells", "gear")
_NO_ROW = re.compile(r"(?:[,;(|]| [-*•]) +$")
# So that a label is found whatever its value starts with. Every character keeps its place.
_AS_ANY_VALUE = str.maketrans(dict.fromkeys("½¼¾–—−", "1") | {"\t": " "})
_FIRST_WORD = re.compile(r"\s*\S+")
_SHORTEST_PAGE = 200  # characters
_FEWEST_ROWS, _LONGEST_ROW = 5, 250
Labels = list[re.Match[str]]


def with_line_breaks(line: str) -> str:
    if "\t" in line and header_in(re.split(r"\d", line)[0]) and re.search(r"\d", line):
        raise Refusal("That table's rows have run together on one line. Put it in `/monster paste`, which keeps them.")
    text = _with_its_markdown_table_apart(line) if _RULE.search(line) else _with_its_rows_apart(line)
    if re.search(r"[-*•] \**(?:AC|Armou?r Class|Stats)\b", text):  # a list
        text = _BULLET.sub("\n", text)
    text = _LINE_BREAK.sub("\n", _with_its_paragraphs_apart(text) if len(line) >= _SHORTEST_PAGE else text)
    first, line_end, later = text.partition("\n")
    if line_end and not has_labels(first) and (name := name_run_into_a_sentence(first.lstrip("# "))):
        first = first.replace(f"{name} ", f"{name}\n", 1)
    return first + line_end + later


def _with_its_markdown_table_apart(line: str) -> str:
    before, _, rest = line.partition("|")
    table, _, after = rest.rpartition("|")
    rows = _with_rows_of_kinds(table) or _ROW_BREAK.sub("\n", table)
    return f"{before}\n|{rows}|\n\n{after}"


def _with_rows_of_kinds(table: str) -> str:
    """Nothing, unless it has a column for each field. An empty cell looks like a row's end, so cells are counted."""
    if not (header := header_in(_RULE.split(table)[0].rstrip("| "))):
        return ""
    width = len(header[0])
    return "|\n|".join("|".join(row[:width]) for row in batches(table.split("|"), width + 1))


def _with_its_paragraphs_apart(text: str) -> str:
    """An empty line leaves two spaces. So does any line's end, if it had a space before it."""
    ends_of_labels = {label.start() + len(label[0].rstrip()) for label in find_labels(text)}
    line_break = "\n" if re.search(r"[a-z] {2}[a-z]", text) else "\n\n"
    return _A_GAP.sub(lambda gap: gap[0] if gap.start() in ends_of_labels else line_break, text)


def _with_its_rows_apart(line: str) -> str:
    """A table has a label at the start of each row, and its description starts a sentence after the last."""
    breaks: dict[int, str] = {}
    for rows in _tables_in(line):
        breaks |= {row.start() - 1: "\n" for row in rows if row.start()}
        breaks |= {row.end() - 1: ": " for row in rows if row[0] == "Special "}
        breaks |= dict.fromkeys(_end_of_its_value(rows[-1], line), "\n\n")
    return "".join(breaks.get(place, character) for place, character in enumerate(line))


def _end_of_its_value(last: re.Match[str], line: str) -> list[int]:
    """That place, if anything follows."""
    if not (value := _FIRST_WORD.match(line, last.end())):
        return []
    ends = [_AFTER_A_STOP] if last.lastgroup in _MAY_READ_LIKE_A_SENTENCE else [_AFTER_A_STOP, _A_SENTENCE]
    found = (end.search(line, value.end(), value.end() + 2 * _LONGEST_ROW) for end in ends)
    return sorted(each.start() for each in found if each)[:1]


def _tables_in(line: str) -> list[Labels]:
    runs: list[Labels] = [[]]
    for label in filter(_could_start_a_row, find_labels(line.translate(_AS_ANY_VALUE))):
        run = runs[-1]
        between = line[run[-1].end() : label.start()] if run else ""
        is_again = any(each[0] == label[0] for each in run)
        if len(between) > _LONGEST_ROW or re.search(r"[a-z]{3}\. [A-Z]", between) or is_again:
            runs.append([label])
        elif label.lastgroup not in ("ac", "hd") or all(each.lastgroup != label.lastgroup for each in run):
            run.append(label)  # which the "HD" of "XP: 3 HD 205" is not
    return [run for run in runs if _is_a_table(run, line)]


def _is_a_table(labels: Labels, line: str) -> bool:
    """And not a stat line with no commas, whose labels are short and bare."""
    has_a_row_for_ac = any(
        each.lastgroup == "ac" and (each[0] != "AC " or line[each.end() - 1] == "\t") for each in labels
    )
    return len(labels) >= _FEWEST_ROWS and has_a_row_for_ac and any(each.lastgroup == "hd" for each in labels)


def _could_start_a_row(label: re.Match[str]) -> bool:
    """It has no comma before it, as a stat line's have, and no bar or bullet."""
    before = label.string[max(label.start() - 4, 0) : label.start()]
    return not label[0][0].islower() and re.fullmatch(r"|.* ", before) is not None and not _NO_ROW.search(before)
