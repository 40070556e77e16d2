"""The jobs that run in a worker process. Each gives something small, so that little has to come back."""

import time

from bot.randomness import quick_dice
from bot.wording.dice import dice_post, odds_lines
from bot.wording.post import Post
from engine import Forecast, Table, make_forecast
from engine.dice import Request

ODDS_SECONDS = 8
FORECAST_SECONDS = 6  # of playing, after which the fights played so far are reported


def work_out_odds(requests: list[Request]) -> Post:
    from engine.dice.odds import odds  # icepool is slow to import, and only this process needs it

    return dice_post([line for request in requests for line in odds_lines(*odds(request))])


def play_fights(table: Table, fights: int, party_casts: bool) -> Forecast:
    deadline = time.monotonic() + FORECAST_SECONDS
    return make_forecast(table, quick_dice(), fights, lambda: time.monotonic() > deadline, party_casts)
