"""A forecast, shared out among as many worker processes as may run at once."""

import asyncio
import os

from bot.calculations import play_fights
from bot.service.jobs import AT_ONCE, Jobs
from engine import FIGHTS, Forecast, Table

_DEADLINE = 30


async def forecast(jobs: Jobs, table: Table, party_casts: bool) -> Forecast:
    workers, too_hard = min(AT_ONCE, os.cpu_count() or 1), "This fight is too large to forecast."
    shares = (jobs.run(_DEADLINE, too_hard, play_fights, table, FIGHTS // workers, party_casts) for _ in range(workers))
    first, *rest = await asyncio.gather(*shares)
    return sum(rest, first)
