"""Drawing the battle line. Shape, length and words carry everything that colour does."""

import io
import threading
from functools import cache

from PIL import Image, ImageDraw

from bot.drawing.lettering import drawable, fitted, font, wrapped
from bot.wording.battle_line import BattleLine, Cell, Row, Shape, Token

WIDTH = 600
_MARGIN, _WALL = 8, 6
_BADGE, _PADDING, _LINE = 48, 6, 24  # a token's shape, the space round its card, and a line of notes
_CLASH, _GAP = 26, 34  # the heights of a melee's bar, and of a distance
_NAME, _NOTE, _MOST_NOTES = 24, 21, 3
_GROUND, _INK, _DIM, _RULE, _TRACK, _GOLD = "#2b2d31", "#ffffff", "#c4c9d1", "#80848e", "#4e5058", "#ffc94d"
_MELEE, _MELEE_GROUND = "#ff5c61", "#3d3136"
_FILLS: dict[Shape, str] = {"party": "#3d5fd1", "foe": "#a3323b", "third side": "#7a4bb3"}
_BY_HEALTH = ((0.25, "#ff5c61"), (0.5, "#f2913d"), (0.75, "#e8cf4a"), (1, "#57d68d"))

_drawing = threading.Lock()  # a FreeType face serves one thread at a time


def draw_battle_line(line: BattleLine) -> bytes:
    with _drawing:
        image = _Canvas(line).draw()
    file = io.BytesIO()
    image.quantize(128, Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()


@cache
def _badge(shape: Shape, hollow: bool) -> Image.Image:
    """As a mask. It is drawn large and reduced, since Pillow doesn't smooth the edges of shapes."""
    size = 4 * _BADGE
    mask = Image.new("L", (size, size))
    pen, fill = ImageDraw.Draw(mask), 0 if hollow else 255
    if shape == "party":
        pen.ellipse((0, 0, size - 1, size - 1), fill, 255, 14)
    elif shape == "foe":
        pen.rounded_rectangle((0, 0, size - 1, size - 1), 24, fill, 255, 14)
    else:
        pen.regular_polygon((size // 2, size // 2, size // 2), 6, 30, fill, 255, 14)
    return mask.reduce(4)


def _on_the_badge(mark: str) -> str:
    """A count, a monster's own number, or initials."""
    mark = drawable(mark)
    if mark[0] == "×":
        return mark[:4]
    if mark.isdigit():
        return f"#{mark}"[-4:]
    first, *others = mark.split()
    return first[0] + others[-1][0] if others else first[:2]


class _Canvas:
    def __init__(self, line: BattleLine) -> None:
        self.line = line
        self.left = _MARGIN + (_WALL + 2 if line.walls else 0)
        self.heights = [self._height(row) for row in line.rows]
        footer = _LINE + 2 * _PADDING if line.footer else 0
        self.image = Image.new("RGB", (WIDTH, sum(self.heights) + footer + 2 * _MARGIN), _GROUND)
        self.pen = ImageDraw.Draw(self.image)

    # Measuring.

    def _cell_width(self, row: Row) -> int:
        return (WIDTH - 2 * self.left) // max(len(row.cells), 2)

    def _notes(self, token: Token, width: int) -> list[str]:
        return wrapped(token.notes, font(_NOTE), _text_width(width), _MOST_NOTES)

    def _card_height(self, token: Token, width: int) -> int:
        return 2 * _PADDING + 40 + _LINE * len(self._notes(token, width))

    def _stack_height(self, row: Row, stacks: list[tuple[Token, ...]]) -> int:
        return max(sum(self._card_height(token, self._cell_width(row)) for token in stack) for stack in stacks)

    def _height(self, row: Row) -> int:
        above = self._stack_height(row, [cell.above for cell in row.cells])
        below = self._stack_height(row, [cell.below for cell in row.cells])
        return (_GAP if row.feet_above else 0) + above + (_CLASH + below if below else 0) + _PADDING

    # Drawing.

    def draw(self) -> Image.Image:
        top = _MARGIN
        for row, height in zip(self.line.rows, self.heights, strict=True):
            self._row(row, top)
            top += height
        for left in (2, WIDTH - 2 - _WALL) if self.line.walls else ():
            self.pen.rectangle((left, 0, left + _WALL - 1, top), _RULE)
        if self.line.footer:
            footer = fitted(self.line.footer, font(_NOTE), WIDTH - 2 * _MARGIN)
            self.pen.text((WIDTH // 2, top + _PADDING), footer, _DIM, font(_NOTE), "ma")
        return self.image

    def _row(self, row: Row, top: int) -> None:
        if row.feet_above:
            self._distance(row.feet_above, top + _GAP // 2 - 2)
            top += _GAP
        width = self._cell_width(row)
        front = top + self._stack_height(row, [cell.above for cell in row.cells])
        for number, cell in enumerate(row.cells):
            left = (WIDTH - width * len(row.cells)) // 2 + number * width
            if cell.below:
                self._melee(row, cell, left, front)
            else:
                self._stack(cell.above, left, top, width)

    def _distance(self, feet: int, middle: int) -> None:
        for left in range(self.left + 8, WIDTH - self.left - 16, 22):
            if abs(left + 6 - WIDTH // 2) > 50:
                self.pen.line((left, middle, left + 12, middle), _RULE, 2)
        self.pen.text((WIDTH // 2, middle), f"{feet}'", _INK, font(_NAME, bold=True), "mm")

    def _melee(self, row: Row, cell: Cell, left: int, front: int) -> None:
        width = self._cell_width(row)
        top, bottom = (
            front - self._stack_height(row, [cell.above]),
            front + _CLASH + self._stack_height(row, [cell.below]),
        )
        self.pen.rounded_rectangle((left + 2, top, left + width - 3, bottom), 12, _MELEE_GROUND)
        middle, level = left + width // 2, front + _CLASH // 2
        for start, end in ((left + 14, middle - 20), (middle + 20, left + width - 14)):
            self.pen.line((start, level, end, level), _MELEE, 4)
        self.pen.text((middle, level), "⚔", _MELEE, font(34), "mm")
        self._stack(cell.above, left, top, width)
        self._stack(cell.below, left, front + _CLASH, width)

    def _stack(self, tokens: tuple[Token, ...], left: int, top: int, width: int) -> None:
        for token in tokens:
            self._card(token, left, top, width)
            top += self._card_height(token, width)

    def _card(self, token: Token, left: int, top: int, width: int) -> None:
        if token.awaited:
            outline = (left + 2, top, left + width - 3, top + self._card_height(token, width) - 1)
            self.pen.rounded_rectangle(outline, 12, outline=_GOLD, width=3)
        left, top, room = left + _PADDING + 2, top + _PADDING, _text_width(width)
        colour = _RULE if token.faint else _FILLS[token.shape]
        self.image.paste(colour, (left, top + 6), _badge(token.shape, token.faint))
        mark = _on_the_badge(token.mark)
        face = font(24 if len(mark) < 3 else 19 if len(mark) == 3 else 15, bold=True)
        self.pen.text((left + _BADGE // 2, top + 6 + _BADGE // 2), mark, _INK, face, "mm")
        left += _BADGE + _PADDING
        face = font(_NAME, bold=True)
        name = token.name if face.getlength(drawable(token.name)) <= room else token.short_name or token.name
        face = face if face.getlength(drawable(name)) <= room else font(_NOTE, bold=True)
        self.pen.text((left, top), fitted(name, face, room), _INK, face)
        self._bar(token.health, left, top + 30, min(room, 150))
        for number, note in enumerate(self._notes(token, width)):
            self.pen.text((left, top + 40 + number * _LINE), note, _DIM, font(_NOTE))

    def _bar(self, shares: tuple[float, ...], left: int, top: int, width: int) -> None:
        each = (width + 4) // len(shares)
        for number, share in enumerate(shares):
            start = left + number * each
            self.pen.rectangle((start, top, start + each - 5, top + 7), _TRACK)
            if share > 0:
                colour = next(colour for most, colour in _BY_HEALTH if share <= most)
                self.pen.rectangle((start, top, start + max(round((each - 5) * share), 2), top + 7), colour)


def _text_width(card_width: int) -> int:
    return card_width - _BADGE - 3 * _PADDING - 4
