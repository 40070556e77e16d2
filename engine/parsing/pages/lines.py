"""A paste's lines as its page had them, whatever has happened to them on the way."""

import re

from engine.parsing.labels import field_called
from engine.parsing.pages.haste import as_if_written_out
from engine.parsing.pages.one_line import with_line_breaks
from engine.parsing.pages.rosters import with_rows_as_lines

_LEADER = re.compile(r"(?m)^([A-Z#%][\w ./#%]{1,24}?)(?: [-–—=] | ?\.{3,} ?)(?=\S)")
_FEWEST_ROWS = 3  # since one leader alone may be a minus
_PAGE_NUMBER = re.compile(r"\A\d{1,3}\n+(?![^\n(:]*(?:s|men)\b)|(?<=[.)])\n+\d{1,3}\Z")
_SHORTHAND = re.compile(
    r"(?<![\w'+-])(?:(?:ac|hd|mv|ml|xp|sa|sd|sz|al|sv|nm|nh|thac[0o])(?![a-z])|(?:[fcmt]|mu)(?=\d\d?\b)"
    r"|mu(?= (?:level |lvl )?\d)"
    r"|(?<=[,;] )d(?= \w)|d(?=\d\d?-\d+/))"
)
# Of a line or a sentence.
_FIRST_LETTER = re.compile(r"(?:\n[^\w\n]*|(?<=[a-z]{3}\. )|(?<=d\d\. )|(?<=d\d\d\. ))[a-z](?!\d)")


def as_lines(typed: str) -> str:
    """With no indents, quotation marks or page numbers."""
    lines = [re.sub(r"^[ >]+", "", re.sub(r"[^\S\t]", " ", line)).rstrip(" ") for line in typed.splitlines()]
    text = _in_the_usual_case(as_if_written_out("\n".join(lines).strip("\n")))
    text = with_rows_as_lines(_PAGE_NUMBER.sub("", text) if lines[1:] else with_line_breaks(text))
    has_leaders = len(list(filter(field_called, _LEADER.findall(text)))) >= _FEWEST_ROWS
    return _LEADER.sub(r"\1: ", text) if has_leaders else text


def _in_the_usual_case(text: str) -> str:
    """Capitals tell a name or a label from a word, so a paste that is all in one case is given the usual ones."""
    if not (text.islower() or text.isupper()):
        return text
    text = _SHORTHAND.sub(_in_capitals, text.lower())
    heading, line_end, rest = text.partition("\n")
    is_a_heading = line_end and re.fullmatch(r"[^\d:(]{1,50}", heading)
    return _FIRST_LETTER.sub(_in_capitals, (heading.upper() if is_a_heading else heading) + line_end + rest)


def _in_capitals(found: re.Match[str]) -> str:
    return found[0].upper()
