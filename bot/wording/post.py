"""A message to be sent, and cutting it to Discord's limits. What does not fit goes into a file."""

from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Literal

from bot.wording.battle_line import BattleLine
from bot.wording.terminal import for_terminal

# A description may hold 4,096. Lengths are in UTF-16 units, the stricter way of counting an emoji.
PAGE = 4000
LONGEST_BOX = 4000  # in a form
BUTTONS_IN_A_ROW, LONGEST_LABEL = 5, 80
MOST_MESSAGES = 3  # for one command
MOST_FILE_BYTES = 8_000_000  # Discord takes 10 MiB from anyone
_ENDING = 1000  # of a post that is cut short, since its last lines say what the round waits for
MOST_PINGS = 80  # of up to 23 characters each, in 2,000 of content

RED, GOLD, BLUE, GREEN, GREY = 0xB5413C, 0xD4A437, 0x4F7CAC, 0x4E9A5B, 0x7A7F87


@dataclass(frozen=True)
class Button:
    label: str
    action: str  # what it does and to what, as "next:12"
    style: Literal["primary", "secondary", "success", "danger"] = "secondary"


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    description: str = ""


@dataclass(frozen=True)
class Picker:
    placeholder: str
    action: str
    options: tuple[Option, ...]
    several: bool = False


@dataclass(frozen=True)
class Post:
    lines: list[str] = field(default_factory=list)
    title: str = ""  # never users' text
    colour: int = GREY
    pings: tuple[int, ...] = ()
    rows: tuple[tuple[Button, ...] | Picker, ...] = ()
    file: tuple[str, bytes] | None = None  # its name and content
    picture: BattleLine | None = None
    prompts: bool = False  # its buttons are taken off when a newer post has them
    picks: bool = False  # it is private, and whatever comes of its buttons takes its place

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip("\n")

    @property
    def content(self) -> str:
        """Mentions in an embed ping nobody, so they go here."""
        return " ".join(f"<@{user}>" for user in self.pings[:MOST_PINGS])

    def pages(self) -> list["Post"]:
        """One for each message. The title is on the first, and all the rest on the last."""
        whole = self.within(MOST_MESSAGES)
        pages = enumerate(_paged(whole.lines))
        posts = [Post(lines, self.title if number == 0 else "", self.colour) for number, lines in pages]
        return [*posts[:-1], replace(whole, lines=posts[-1].lines, title=posts[-1].title)]

    def within(self, messages: int) -> "Post":
        """Itself if it fits in so many, and otherwise cut short, with the whole of it as a file."""
        cut = self.cut_short(messages, "📎 **Too long to show here. The file has all of it.**")
        if cut is self or self.file:
            return cut
        content = for_terminal(self.text).encode()
        if len(content) > MOST_FILE_BYTES:
            content = content[:MOST_FILE_BYTES].rpartition(b"\n")[0] + b"\n\nThe rest is too large for Discord."
        return replace(cut, file=("in-full.txt", content))

    def cut_short(self, messages: int, note: str) -> "Post":
        """Its beginning and its end, with the note in place of whatever does not fit."""
        pages = _paged(self.lines)
        if len(pages) <= messages:
            return self
        ending = _first_lines([*pages[-2], *pages[-1]][::-1], _ENDING)[::-1]
        last = _first_lines(pages[messages - 1], PAGE - _ENDING - length(note) - 3)
        beginning = [line for page in pages[: messages - 1] for line in page]
        return replace(self, lines=[*beginning, *last, "", note, "", *ending])


def _paged(lines: list[str]) -> list[list[str]]:
    pages: list[list[str]] = [[]]
    used = 0
    for line in [piece for whole in lines for piece in _pieces(whole)]:
        if used + length(line) > PAGE:
            pages.append([])
            used = 0
        pages[-1].append(line)
        used += length(line) + 1
    return pages


def _first_lines(lines: list[str], room: int) -> list[str]:
    return lines[: sum(used <= room for used in accumulate(length(line) + 1 for line in lines))]


def length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "replace")) // 2


def _pieces(line: str) -> list[str]:
    """A line too long for a page is cut at spaces, so that no escape is parted from what it escapes."""
    pieces = []
    while length(line) > PAGE:
        cut = line.rfind(" ", 1, PAGE // 2)
        cut = PAGE // 2 if cut < 0 else cut
        pieces.append(line[:cut])
        line = line[cut:].lstrip()
    return [*pieces, line]
