"""One room: making it, writing it out, and finding it by its title."""

import re
from collections.abc import Iterable, Mapping
from typing import get_args

from engine.errors import Refusal, quoted
from engine.model import Room, Surprise
from engine.parsing import values
from engine.parsing.groups import as_it_is_kept, read_group
from engine.text import key, likely, listed, plain

MOST_ROOMS, MOST_NOTE, LONGEST_TITLE = 1000, 1500, 60
NOTE = "Note: "


def make_room(title: str, monsters: Iterable[str], own: Mapping[str, str], options: Mapping[str, str]) -> Room:
    """Every part is checked now, so that none fails at the table."""
    name, note = plain(title), options.get("note", "").strip()
    if not key(name) or len(name) > LONGEST_TITLE or key(name) == "all":
        raise Refusal(f"Name the room in 1 to {LONGEST_TITLE} characters, like `3. Guardroom`. It can't be `all`.")
    if len(note) > MOST_NOTE:
        raise Refusal(f"That is too long for a note: the limit is {MOST_NOTE:,} characters.")
    groups = tuple(map(as_it_is_kept, monsters))
    for typed in groups:
        read_group(typed, own)
    width = values.read_width(options["width"]) if "width" in options else None
    distance = values.read_distance(options["distance"]) if "distance" in options else None
    surprises: tuple[Surprise, ...] = get_args(Surprise)
    surprise = values.read_choice(options.get("surprise", "none"), "`surprise`", surprises)
    setting = ", ".join(values.read_setting(options.get("setting", "")))
    return Room(name, groups, width, distance, surprise, setting, note)


def write_room(room: Room) -> str:
    """As `read_rooms` takes it."""
    surprise = None if room.surprise == "none" else room.surprise
    options = {"Width": room.width, "Distance": room.distance, "Surprise": surprise, "Setting": room.setting}
    lines = [f"# {room.title}", *(f"{name}: {value}" for name, value in options.items() if value)]
    return "\n".join(
        [*lines, *(f"Monsters: {each}" for each in room.monsters), *map(NOTE.__add__, room.note.splitlines())]
    )


def find_room(typed: str, titles: list[str]) -> str:
    """By its whole title, its number, or words that only one has."""
    wanted = room_key(re.sub(r"(?i)^(room|area) (?=\S*\d)", "", typed))
    words = {title: [*map(room_key, re.sub(r"(?i)^(room|area) ", "", title).split())] for title in titles}
    is_a_number = key(wanted).isdigit()
    for fits in (
        lambda title: room_key(title) == room_key(typed),
        lambda title: words[title][0] == wanted,
        lambda title: any("".join(words[title][n:]).startswith(wanted) for n in range(is_a_number, len(words[title]))),
    ):
        if len(found := list(filter(fits, titles if wanted else ()))) == 1:
            return found[0]
        if found:
            raise Refusal(f"Which do you mean by {quoted(typed)}: {listed(map(quoted, found[:10]), 'or')}?")
    hint = likely(typed, titles) or " `/room list` shows them, and `/room save` makes one."
    raise Refusal(f"You have no room called {quoted(typed)}.{hint}")


def room_key(text: str) -> str:
    """What tells one title from another. Room 1.1 is room 1-1, but not room 11."""
    return ".".join(map(key, re.split(r"(?<=\d)[.:/-](?=\d)", text)))


def in_order(titles: Iterable[str]) -> list[str]:
    """So that room 10 comes after room 9."""
    return sorted(titles, key=lambda title: re.sub(r"\d+", lambda number: number[0].zfill(9), title.casefold()))
