"""Users' text made harmless, and lists of names made short."""

import re
from collections.abc import Iterable

from engine import PARTY, visible
from engine.events import Health, Marching, Modifier, Who

# discord.py's escape_markdown leaves `<#id>`, `<t:…>`, bare links, lists, and a link split over two names.
_MARKUP = re.compile(r"[\\*_~|`\[\]<]|:(?=//)|^[>#-]|(?<=\d)\.(?= )")
# Discord links an invitation or a gift with no `https://`, as in discord.gg/x, and Markdown readers link www.x.com.
_DOT_IN_AN_ADDRESS = re.compile(r"(?<=\w)\.(?=[^\W\d]{2})")
FOOTNOTE = "↳ "
WOUND_ICONS = {"unhurt": "🟢", "scratched": "🟢", "hurt": "🟡", "badly hurt": "🟠", "near death": "🔴", "down": "🔴"}
NO_ID = "0" * 19  # as long as a real one
_PLURAL_VERBS = {"is": "are", "has": "have", "was": "were"}
_NUMBERED = re.compile(r"(.+) ([1-9][0-9]*)")


def escape(text: str) -> str:
    if text.isascii() and text.replace(" ", "").isalnum():
        return text
    unmarked = _MARKUP.sub(r"\\\g<0>", visible(text))
    return _DOT_IN_AN_ADDRESS.sub(".\u200b", unmarked).replace("@", "@\u200b")


def code(text: str) -> str:
    """For use inside backticks, where nothing is markup and backslashes don't escape."""
    return visible(text).replace("`", "'")


def bold(text: str) -> str:
    return f"**{escape(text)}**"


def slash(command: str) -> str:
    """Its name, to be clicked. The id is filled in as it is sent."""
    return f"</{command}:{NO_ID}>"


def of_several(phrase: str) -> str:
    """From "is down, but still acts", "are down, but still act"."""

    def without_s(found: re.Match[str]) -> str:
        return _PLURAL_VERBS.get(found[0], re.sub(r"(?<=ch|sh|ss)es$|s$", "", found[0]))

    return re.sub(r"(?:^|(?<=still )|(?<=, and ))\w+", without_s, phrase)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def named_modifiers(modifiers: Iterable[Modifier]) -> str:
    return "".join(f" {signed(modifier.value)} {escape(modifier.name)}" for modifier in modifiers)


def footnote(*parts: str) -> str:
    """On a line of its own, below what it explains."""
    return f"\n{FOOTNOTE}*{text}*" if (text := " · ".join(filter(None, parts))) else ""


def kind_and_number(name: str) -> tuple[str, int | None]:
    found = _NUMBERED.fullmatch(name)
    return (found[1], int(found[2])) if found else (name, None)


def health_text(health: Health) -> str:
    """In numbers for whoever may know them, and otherwise in words."""
    return health.wound if health.hp is None else f"{health.hp}/{health.max_hp} hp"


def roll_call(names: Iterable[str | Who]) -> str:
    """Like monsters go together: "Brand, Goblin 1–4, 6, Ogre"."""
    kinds: dict[str, list[int]] = {}
    for name in names:
        kind, number = kind_and_number(name.name if isinstance(name, Who) else name)
        if number:
            kinds.setdefault(f"{kind} ", []).append(number)
        else:
            kinds.setdefault(kind, [])
    return ", ".join(escape(kind) + spans(numbers) for kind, numbers in kinds.items())


def spans(numbers: list[int]) -> str:
    runs: list[list[int]] = []
    for number in sorted(set(numbers)):
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def bar(share: float, width: int) -> str:
    eighths = round(8 * width * share)
    return "█" * (eighths // 8) + ["", *"▏▎▍▌▋▊▉"][eighths % 8]


def marching_line(event: Marching) -> str:
    whose = "Marching order" if event.side == PARTY else f"Ranks of {escape(event.side)}"
    return f"🚶 **{whose}**, front first: {' / '.join(map(roll_call, event.ranks))}"


def deadline_line(unix_time: int) -> str:
    """Discord shows it as "in 20 hours", and keeps that current."""
    return f"⏰ The round goes on by itself <t:{unix_time}:R>."


def quote_lines(prose: str) -> list[str]:
    return [f"> {escape(line)}" for line in prose.splitlines() if line]
