"""Discord's Markdown as it would look, for a terminal."""

import re

_MARKUP = re.compile(r"\\(.)|`([^`\n]*)`|<(/[a-z ]+):\d+>|\*\*|__|~~|\*|\u200b")
_BOLD, _PLAIN = "\033[1m", "\033[0m"


def for_terminal(text: str, styled: bool = False) -> str:
    bold = False

    def replace(found: re.Match[str]) -> str:
        nonlocal bold
        if styled and found[0] == "**":
            bold = not bold
            return _BOLD if bold else _PLAIN
        return found[1] or found[2] or found[3] or ""

    return _MARKUP.sub(replace, text)
