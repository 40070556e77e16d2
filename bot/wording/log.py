"""A fight's log as a Markdown file."""

import re
from collections.abc import Iterable


def log_file(entries: Iterable[tuple[str, bool]], for_gm: bool, missing: str) -> str:
    """Takes each command's lines, and whether it was undone. `missing` says why the beginning is left out, if it is."""
    paragraphs = ["# Fight log (the GM's, with secrets)" if for_gm else "# Fight log"]
    if missing:
        paragraphs.append(missing)
    for text, undone in entries:
        for line in filter(None, re.sub(r"(?<!\\)<(/[a-z ]+):0+>", r"`\1`", text).split("\n")):
            # To Discord `__` is underlining, which marks our headings. To Markdown it is bold.
            heading = re.fullmatch(r"__(\*\*)?(.+?)(?:\*\*)?__", line)
            if undone:
                paragraphs.append(f"~~{heading[2] if heading else line}~~ (undone)")
            else:
                paragraphs.append(f"{'##' if heading[1] else '###'} {heading[2]}" if heading else line)
    return "\n\n".join(paragraphs) + "\n"
