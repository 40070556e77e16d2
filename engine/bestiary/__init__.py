"""The open B/X monsters. The data is under the Open Game License, and kept apart in `ogl/`."""

import csv
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files

from engine.errors import Refusal, quoted
from engine.reading.labels import has_labels
from engine.reading.statblock import StatBlock
from engine.reading.statline import EXAMPLE, MOST_CHARACTERS, read_stat_line
from engine.text import key, likely, listed, plain, singular, singulars


@cache
def book_lines() -> dict[str, str]:
    """Stat lines by title."""
    lines = files(__package__).joinpath("ogl", "monsters.tsv").read_text("utf-8").splitlines()
    return {row["title"]: row["line"] for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)}


@cache
def from_book(title: str) -> StatBlock:
    return replace(read_stat_line(book_lines()[title]), bx_numbers=True, notes=())


def find_monster(typed: str, own: Mapping[str, str]) -> StatBlock:
    """A pasted stat line, or a monster by name from the server's `own` stat lines or else the book's."""
    if has_labels(typed[:MOST_CHARACTERS]):
        return _with_likeness(read_stat_line(typed))
    name, count = re.sub(r"(?i)^(\d+)[- ]headed (\w+)", r"\2 \1", plain(typed[:200])), None
    number = r"(\d+(?:d\d+(?:\+\d+)?)?)"
    counted = re.search(rf"(?i)^{number} ?[×x]? (?=\D)| [×x] ?{number}$| \({number}\)$", name)
    titles = [*own, *book_lines()]
    if counted and not any(key(title).startswith(key(name)) for title in titles):  # "hydra (7)" is one hydra
        name, count = name.replace(counted[0], "", 1), counted[1] or counted[2] or counted[3]
    title = find_title(name, titles)
    block = replace(read_stat_line(own[title]), notes=()) if title in own else from_book(title)
    return replace(block, count=count or block.count)


def find_title(typed: str, titles: list[str]) -> str:
    """Exactly, or as the start of just one. The first of two alike wins, so a server's own comes before the book's."""
    typed = re.sub(r"(?i)\bgray\b", "grey", typed) if key(typed) not in map(key, titles) else typed
    inverted = " ".join(reversed(typed.split(",")))  # "Rat, Giant"
    wanted = [key(name) for name in (typed, inverted, *singulars(typed))]
    by_key = {key(title): title for title in reversed(titles)}
    for name in wanted:
        if name in by_key:
            return by_key[name]
    # "dragon" starts only Dragon Turtle, but whoever types it has another dragon in mind.
    words = [{key(form) for form in (word, *singulars(word))} for word in typed.split()]
    found = [title for title in by_key.values() if words and any(words[-1] & {key(word)} for word in title.split())]
    if closer := [title for title in found if all(forms & set(map(key, title.split())) for forms in words)]:
        if len(closer) == 1:
            return closer[0]
        found = closer
    elif started := [title for known, title in by_key.items() if wanted[0] and known.startswith(tuple(wanted))]:
        if len(started) == 1:
            return started[0]
        found = started
    found.sort(key=lambda title: (key(title.split()[-1]) not in words[-1], title))
    if len(found) > 1:
        choices = listed((quoted(title) for title in found[:10]), "or")
        raise Refusal(f"Which do you mean by {quoted(typed)}: {choices}?")
    hint = likely(typed, found, 0) or likely(typed, titles) or f" Paste its stat line instead, like {EXAMPLE}."
    raise Refusal(f"There is no {quoted(typed)} in the bestiary.{hint}")


def _with_likeness(block: StatBlock) -> StatBlock:
    """Stat lines rarely say that an ogre is large or a ghoul undead, so take that from the book's."""
    name = block.monster.name
    known = {key(title): title for title in book_lines()}
    title = next(
        (
            known[k]
            for word in (name, *singulars(name), *map(singular, name.split()[::-1]))
            if (k := key(word)) in known
        ),
        None,
    )
    if not title or "giant" in set(name.lower().split()) - set(title.lower().split()):
        return block
    like = from_book(title)
    # A goblin archer is a goblin's size, but a ghoul hunter is no ghoul.
    is_one = any(key(form).endswith(key(title)) for form in (name, *singulars(name)))
    size, undead = None if block.size else like.size, is_one and like.monster.undead and not block.monster.undead
    needs = like.monster.needs if is_one and not block.monster.needs else None
    if not (size or undead or needs):
        return block
    taken = listed(trait for trait in (size, undead and "undead", needs and f"harmed only by {needs}") if trait)
    monster = replace(block.monster, undead=block.monster.undead or undead, needs=block.monster.needs or needs)
    return replace(
        block, monster=monster, size=block.size or size, notes=(*block.notes, f"{taken}, like the book's {title}")
    )
