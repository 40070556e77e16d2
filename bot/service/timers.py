"""The reminders and deadlines of play by post. They are kept in the database, and one task waits for the earliest."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.service.changes import HOUR, Change, Record, Request, id_at
from bot.service.faults import DATABASE_FAULTS
from bot.service.tables import Tables
from bot.store import AlreadyApplied, Place, Transaction, Unreadable, waits
from bot.wording.outcome import Outcome, word_outcome, word_reminder
from engine import Caller, Refusal, apply, commands
from engine.dice import Dice

logger = logging.getLogger(__name__)
THE_CLOCK = Caller(0)
LONGEST_SLEEP = 300  # seconds. A backup may have been restored meanwhile.
_RETRY = 30


class FallingDue(Change):
    """It does nothing unless the table's timer is still due, so a second process finds nothing to do."""

    def __init__(self, place: Place, now: float) -> None:
        super().__init__(Request(id_at(now), place, THE_CLOCK, "the deadline"))
        self.result: Record | None = None

    def read(self, transaction: Transaction) -> None:
        self.loaded = [transaction.load(self.request.place)]

    def work(self, dice: Dice, budget: int) -> None:
        request, (stored,) = self.request, self.loaded
        wait, before, now = stored.wait, stored.table, request.unix_time
        self.result = None
        if wait.deadline_at is None or (wait.remind_at or wait.deadline_at) > now:
            return
        if wait.remind_at:
            # If the bot has been down, they still get their time after the reminder.
            deadline = max(wait.deadline_at, now + round((before.pace.deadline - before.pace.remind) * HOUR))
            outcome = word_reminder(before, deadline)
            self.result = Record(replace(request, label="the reminder"), stored, before, outcome, undoable=False)
            self.result.wait = wait._replace(remind_at=None, deadline_at=deadline)
        else:
            after, events = apply(before, commands.PassDeadline(), dice, THE_CLOCK, budget)
            outcome = word_outcome(before, after, events, THE_CLOCK.id, request.id)
            self.result = Record(request, stored, after, outcome, undoable=True)

    def write(self, transaction: Transaction) -> Outcome:
        return self.result.write(transaction) if self.result else Outcome()


class Timers:
    def __init__(
        self, tables: Tables, is_ours: Callable[[int], bool], carry_out: Callable[[Change], Awaitable[None]]
    ) -> None:
        self.tables, self.is_ours, self.carry_out = tables, is_ours, carry_out
        self._set = asyncio.Event()

    def note_new_timer(self) -> None:
        self._set.set()

    async def keep_time(self) -> None:
        while True:
            self._set.clear()
            try:
                pause = await self.ring(time.time())
            except DATABASE_FAULTS as error:
                logger.warning("Could not look for deadlines, and will try again: %s", error)
                pause = _RETRY
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._set.wait(), pause)

    async def ring(self, now: float) -> float:
        """All that are due. Gives the seconds until it should look again."""
        for place, due in await self.tables.database.read(waits.timers):
            if not self.is_ours(place.guild):
                continue
            if due > now:
                return min(due - now, LONGEST_SLEEP)
            try:
                await self.carry_out(FallingDue(place, now))
            except (Refusal, AlreadyApplied, Unreadable) as error:
                logger.warning("The deadline of channel %s waits: %s", place.channel, error)
            except DATABASE_FAULTS:
                raise
            except Exception:  # one table's bug must not stop the clock for the rest
                logger.exception("The deadline of channel %s failed", place.channel)
        return LONGEST_SLEEP
