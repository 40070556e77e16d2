"""The jobs that run in a worker process."""

import time

from bot.randomness import quick_dice
from bot.wording.dice import dice_post, odds_lines
from bot.wording.post import Post
from engine import Forecast, StatBlock, Table, kinds_in_file, make_forecast, write_saved
from engine.dice import Request

ODDS_SECONDS = 8
FORECAST_SECONDS = 6  # of playing, after which the fights played so far are reported


def work_out_odds(requests: list[Request]) -> Post:
    from engine.dice.odds import odds  # icepool is slow to import, and only this process needs it

    return dice_post([line for request in requests for line in odds_lines(odds(request))])


def play_fights(table: Table, fights: int, party_casts: bool) -> Forecast:
    deadline = time.monotonic() + FORECAST_SECONDS
    return make_forecast(table, quick_dice(), fights, lambda: time.monotonic() > deadline, party_casts)


def read_monsters(text: str) -> tuple[list[tuple[StatBlock, str]], list[str]]:
    """Each with the text that is saved for it; and why any were left out."""
    blocks, unread = kinds_in_file(text)
    return [(block, write_saved(block)) for block in blocks], unread
