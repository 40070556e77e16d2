"""The jobs that run in a worker process. Each gives a finished post, so that little has to come back."""

import time

from bot.randomness import quick_dice
from bot.wording.dice import dice_post, odds_lines
from bot.wording.forecast import forecast_post
from bot.wording.post import Post
from engine import FIGHTS, Table, make_forecast
from engine.dice import Request

ODDS_SECONDS = 8
FORECAST_SECONDS = 6  # of playing, after which the fights played so far are reported
FORECAST_DEADLINE = 30


def work_out_odds(requests: list[Request]) -> Post:
    from engine.dice.odds import odds  # icepool is slow to import, and only this process needs it

    return dice_post([line for request in requests for line in odds_lines(*odds(request))])


def work_out_forecast(table: Table, party_casts: bool) -> Post:
    deadline = time.monotonic() + FORECAST_SECONDS
    result = make_forecast(table, quick_dice(), FIGHTS, lambda: time.monotonic() > deadline, party_casts)
    return forecast_post(result)
