"""For a player who comes back to the table."""

import re

from bot.wording.text import FOOTNOTE, deadline_line, escape

MOST_LINES, MOST_TABLES = 8, 10
_NO_NEWS = ("▫️", "👣", "🚩", "🚶", "Order: ", "__", FOOTNOTE)


def catching_up_lines(
    own: list[str], fallen: list[str], missed: list[str], deadline: int | None, other_channels: list[int]
) -> tuple[list[str], list[str]]:
    """Those that go before the table's own lines, and those after. `missed` is the log since their last command."""
    before, after = _news_of(own, fallen, missed), [deadline_line(deadline)] if deadline else []
    if other_channels:
        after += ["", "📬 You are also awaited in " + ", ".join(f"<#{each}>" for each in other_channels[:MOST_TABLES])]
    return before, after


def _mentioning(names: list[str], lines: list[str]) -> list[str]:
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(re.escape(escape(name)) for name in names)})(?!\w| \d+\b(?!/))")
    return [line for line in lines if mention.search(line)]


def _news_of(own: list[str], fallen: list[str], missed: list[str]) -> list[str]:
    """What has touched their own characters, and how any companion has died."""
    if not own:
        return []
    told = [line for text in missed for line in text.split("\n")]
    deaths = [line for line in told if "💀" in line]
    wanted = {*_mentioning(own, told), *(line for name in fallen for line in _mentioning([name], deaths)[-1:])}
    lines = [line for line in dict.fromkeys(told) if line in wanted]
    news = [line for line in lines if not line.startswith(_NO_NEWS)]
    if not lines:
        return []
    earlier = [f"{len(news) - MOST_LINES} earlier lines are in `/fight log`."] if len(news) > MOST_LINES else []
    return ["__**Since you last acted**__", *earlier, *(news[-MOST_LINES:] or ["Nothing has touched you."]), ""]
