"""Cutting a module's text at the start of each room."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from engine.parsing.groups import DESCRIPTION, names_monsters
from engine.parsing.labels import find_labels, has_labels, starts_with_label
from engine.parsing.names.headings import is_like_a_name
from engine.parsing.pages.entries import Entry, entries_in
from engine.parsing.pages.markup import without_markup
from engine.parsing.rooms.keyed import LONGEST_TITLE, NOTE
from engine.parsing.words import PART_OF_A_ROOM, ROOM_NUMBER

_NUMBERED = re.compile(
    rf"(?:\*\*({ROOM_NUMBER})[.:)]?\*\*|\**({ROOM_NUMBER})(?:[.:)]| -)|([A-Z])\.(?= [A-Z]{{2}})) \**(?=[A-Z\d])"
)
_MOST_PARTS = 40  # of one room
# At the end of a line that a PDF has wrapped, so that the number which starts the next only refers to a room.
_LEADS_TO_A_ROOM = re.compile(r".{35}\b(?:and|at|in|to|into|from|of|see|like|between)(?: areas?| rooms?)?$")
_OF_THE_WHOLE_MODULE = re.compile(r"(?i)\b(?:wander|random|encounters|monsters|appendix|bestiary|level|table|floor)")
_OF_AN_OCCUPANT = re.compile(r"\d[\dd-]* [A-Za-z]|[^,]+, [a-z\d]")
OPTION = re.compile(r"(?i)(width|distance|surprise|setting): ?(.{1,40})")


class Number(NamedTuple):
    level: str  # the "3-" of room 3-14b
    room: int


@dataclass
class Section:
    title: str
    lines: list[str] = field(default_factory=list)
    is_numbered: bool = False
    heading: str = ""  # the line that starts it
    has_parts: bool = False  # under lesser headings, where a monster may be set out for later rooms too
    options: dict[str, str] = field(default_factory=dict)
    named: list[str] = field(default_factory=list)  # monsters, on lines of their own
    entries: list[Entry] = field(default_factory=list)
    prose: str = ""

    @property
    def number(self) -> Number | None:
        found = re.match(r"(\D*(?:\d+[-.](?=\d))?)(\d+)", self.title) if self.is_numbered else None
        return Number(found[1], int(found[2])) if found else None

    def follows(self, earlier: "Section") -> bool:
        """As room 5 follows room 4, and room 4b follows 4a."""
        own, other = self.number, earlier.number
        return bool(own and other and own.level == other.level and own.room - other.room in (0, 1))

    @property
    def as_written(self) -> list[str]:
        """The first of its `lines` is the rest of its heading's, if that is only numbered."""
        return [self.heading, *self.lines[1 if self.is_numbered and not self.depth else 0 :]]

    @property
    def depth(self) -> int:
        """Of its Markdown heading, if it has one."""
        return len(self.heading) - len(self.heading.lstrip("#"))


def has_rooms(text: str) -> bool:
    """Numbered ones, or any that has a line of ours. A numbered stat line is only part of a list."""
    lines = [line.lstrip("# ") for line in _cleaned(text)]
    return any(line.startswith("Monsters: ") or (_NUMBERED.match(line) and not has_labels(line)) for line in lines)


def sections_of(text: str, own: Mapping[str, str]) -> list[Section]:
    cut = _cut_at_headings(text.splitlines() if _is_ours(text) else _cleaned(text), own)
    sections: list[Section] = []
    place = 0
    while place < len(cut):
        room, later = cut[place], cut[place + 1 : place + _MOST_PARTS]
        parts = _headed_parts(room, later) if room.depth else _unmarked_parts(room, later)
        room.lines += [line for part in parts for line in ("", *part.as_written)]
        room.has_parts = bool(parts)
        sections.append(room)
        place += 1 + len(parts)
    return sections


def _cut_at_headings(lines: list[str], own: Mapping[str, str]) -> list[Section]:
    """Where headings have the rooms' numbers, a numbered line is only part of a list."""
    headed = [line.lstrip("# ") for line in lines if re.match("#+ ", line)]
    by_number, has_numbers = not any(map(_NUMBERED.match, headed)), any(map(_NUMBERED.match, lines))
    monsters = set() if headed else {entry.title for entry in entries_in("\n".join(lines))}
    sections = [Section("Unnamed")]
    for before, line in zip(["", *lines], lines, strict=False):
        heading = line.lstrip("# ") if re.match("#+ ", line) else ""
        if not (headed or line.strip("*:") in monsters or names_monsters(line, own)):
            heading = line if _is_an_unmarked_heading(line, before, has_numbers) else ""
        numbered = _NUMBERED.match(heading or line) if heading or by_number else None
        room = numbered and replace(_numbered_section(numbered, whole=line.startswith("#")), heading=line)
        if room and (heading or room.follows(sections[-1]) or not _LEADS_TO_A_ROOM.search(before)):
            sections.append(room)
        elif heading:
            sections.append(Section(_tidy(heading), heading=line))
        else:
            sections[-1].lines.append(line)
    return sections if any(sections[0].lines) else sections[1:]


def _headed_parts(room: Section, later: list[Section]) -> list[Section]:
    """A lesser heading may be over a room's treasure, say, or its "6 ghouls". One like "Ghoul" is for every room."""

    def is_a_part(section: Section) -> bool:
        has_a_block = starts_with_label(next(filter(None, section.lines), ""))
        is_no_room = (has_a_block and _OF_AN_OCCUPANT.match(section.title)) or PART_OF_A_ROOM.fullmatch(section.title)
        return bool(is_no_room) and section.depth > room.depth and not section.is_numbered

    return list(takewhile(is_a_part, later)) if room.is_numbered else []


def _unmarked_parts(room: Section, later: list[Section]) -> list[Section]:
    """Plain headings, and a list from 1 whose items have no names, are a room's if the next room comes after them."""
    item = 0
    for place, section in enumerate(later):
        if section.title == str(item + 1):
            item += 1
        elif section.is_numbered:
            return later[:place] if section.follows(room) else []
        elif section.depth or section.title[0].isdigit() or _OF_THE_WHOLE_MODULE.search(section.title):
            break
    return []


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
    if line.startswith(("* ", "- ", "• ")) or not is_like_a_name(line) or find_labels(line):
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
    ending += r"|\*\*[:.]? ?" if numbered[0].count("**") == 1 and numbered[0].startswith("**") else ""
    name = re.match(rf"([^:.(*]{{1,45}}?)[:.]?(?:{ending})", rest)
    if not name or starts_with_label(rest[name.end() :]) or not (is_like_a_name(name[1]) or name[0][-1] in "*:. "):
        return Section(number, [rest], True)
    return Section(f"{number}. {_tidy(name[1])}", [rest[name.end() :]], True)


def _tidy(heading: str) -> str:
    title = heading.replace("**", "").strip(":. ")[:LONGEST_TITLE].strip()
    return re.sub(r"(?<=[A-Z'])[A-Z]+", lambda rest: rest[0].lower(), title) if title.isupper() else title
