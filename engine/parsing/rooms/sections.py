"""Cutting a module's text at the start of each room."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.parsing.groups import DESCRIPTION, names_monsters
from engine.parsing.labels import find_labels, has_labels, starts_with_label
from engine.parsing.names.headings import is_like_a_name
from engine.parsing.pages.entries import Entry, entries_in
from engine.parsing.pages.markup import without_markup
from engine.parsing.rooms.keyed import LONGEST_TITLE, NOTE
from engine.parsing.words import ROOM_NUMBER

_NUMBERED = re.compile(
    rf"(?:\*\*({ROOM_NUMBER})[.:)]?\*\*|\**({ROOM_NUMBER})(?:[.:)]| -)|([A-Z])\.(?= [A-Z]{{2}})) \**(?=[A-Z\d])"
)
OPTION = re.compile(r"(?i)(width|distance|surprise|setting): ?(.{1,40})")


@dataclass
class Section:
    title: str
    lines: list[str] = field(default_factory=list)
    is_numbered: bool = False
    options: dict[str, str] = field(default_factory=dict)
    named: list[str] = field(default_factory=list)  # monsters, on lines of their own
    entries: list[Entry] = field(default_factory=list)
    prose: str = ""


def has_rooms(text: str) -> bool:
    """Numbered ones, or any that has a line of ours. A numbered stat line is only part of a list."""
    lines = [line.lstrip("# ") for line in _cleaned(text)]
    return any(line.startswith("Monsters: ") or (_NUMBERED.match(line) and not has_labels(line)) for line in lines)


def sections_of(text: str, own: Mapping[str, str]) -> list[Section]:
    """Where headings have the rooms' numbers, a numbered line is only part of a list."""
    lines = text.splitlines() if _is_ours(text) else _cleaned(text)
    headed = [line.lstrip("# ") for line in lines if re.match("#+ ", line)]
    by_number, has_numbers = not any(map(_NUMBERED.match, headed)), any(map(_NUMBERED.match, lines))
    monsters = set() if headed else {entry.title for entry in entries_in("\n".join(lines))}
    sections = [Section("Unnamed")]
    for before, line in zip(["", *lines], lines, strict=False):
        heading = line.lstrip("# ") if re.match("#+ ", line) else ""
        if not (headed or line.strip("*:") in monsters or names_monsters(line, own)):
            heading = line if _is_an_unmarked_heading(line, before, has_numbers) else ""
        if (numbered := _NUMBERED.match(heading or line)) and (heading or by_number):
            sections.append(_numbered_section(numbered, whole=line.startswith("#")))
        elif heading:
            sections.append(Section(_tidy(heading)))
        else:
            sections[-1].lines.append(line)
    return sections if any(sections[0].lines) else sections[1:]


def _is_ours(text: str) -> bool:
    """As `write_room` gives it, in which nothing is markup."""
    return all(
        re.match(rf"# |Monsters: |{DESCRIPTION}|{NOTE}|$", line) or OPTION.fullmatch(line) for line in text.splitlines()
    )


def _cleaned(text: str) -> list[str]:
    """Without a PDF's page numbers, and the titles that follow them."""
    pages = re.sub(r"\n\d{1,3}\n\n+(?:[A-Z][\w' ]{3,60}\n(?!\n))?", "\n", without_markup(text))
    return pages.split("\n")


def _is_an_unmarked_heading(line: str, before: str, among_numbered_rooms: bool) -> bool:
    if not is_like_a_name(line) or find_labels(line):
        return False
    if among_numbered_rooms:  # where it takes more to be sure
        return line.istitle() and len(line.split()) > 1 and (not before or before.endswith(".")) and line[-1].isalpha()
    return not before


def _numbered_section(numbered: re.Match[str], whole: bool) -> Section:
    """Its name may be the start of its first paragraph."""
    number, rest = numbered[1] or numbered[2] or numbered[3], numbered.string[numbered.end() :]
    if whole:
        return Section(_tidy(numbered.string), is_numbered=True)
    ending = r"\*\*[:.]? ?" if numbered[0].endswith("*") else r"[:.](?: |$)|$"
    name = re.match(rf"([^:.(*]{{1,45}}?)[:.]?(?:{ending})", rest)
    if not name or starts_with_label(rest[name.end() :]) or not (is_like_a_name(name[1]) or name[0][-1] in "*:. "):
        return Section(number, [rest], True)
    return Section(f"{number}. {_tidy(name[1])}", [rest[name.end() :]], True)


def _tidy(heading: str) -> str:
    title = heading.replace("**", "").strip(":. ")[:LONGEST_TITLE].strip()
    return re.sub(r"(?<=[A-Z'])[A-Z]+", lambda rest: rest[0].lower(), title) if title.isupper() else title
