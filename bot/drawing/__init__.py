"""Pictures, as PNG files. They are drawn 600 pixels wide, to be read at half that."""

from bot.drawing.battle_line import draw_battle_line

__all__ = ["draw_battle_line"]
