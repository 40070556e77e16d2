"""Fonts, and making any text fit them."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from anyascii import anyascii
from PIL import ImageFont

Font = ImageFont.FreeTypeFont
# What the font lacks, or has only for scripts that need shaping. It keeps Latin, Greek, Cyrillic and punctuation.
_UNDRAWABLE = re.compile(r"[^\x20-\u0513\u1e00-\u1ffe\u2010-\u2027]+")


@cache
def font(size: int, bold: bool = False) -> Font:
    file = Path(__file__).with_name("fonts") / f"DejaVuSansCondensed{'-Bold' if bold else ''}.ttf"
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def drawable(text: str) -> str:
    """Other scripts are spelled in Latin letters, and an emoji by its name."""
    spelled = _UNDRAWABLE.sub(lambda found: anyascii(found[0]).replace(":", " "), unicodedata.normalize("NFC", text))
    return " ".join(spelled.split()) or "?"


@lru_cache(maxsize=2048)
def fitted(text: str, face: Font, width: int) -> str:
    text = drawable(text)[:120]
    if face.getlength(text) <= width:
        return text
    kept = min(int(len(text) * width / face.getlength(text)) + 2, len(text))
    while kept > 1 and face.getlength(f"{text[:kept].rstrip()}…") > width:
        kept -= 1
    return f"{text[:kept].rstrip()}…"


def wrapped(parts: tuple[str, ...], face: Font, width: int, most_lines: int) -> list[str]:
    """As many of the parts to a line as fit."""
    lines: list[str] = []
    for part in map(drawable, parts):
        if lines and (len(lines) == most_lines or face.getlength(f"{lines[-1]} · {part}") <= width):
            lines[-1] += f" · {part}"
        else:
            lines.append(part)
    return [fitted(line, face, width) for line in lines]
