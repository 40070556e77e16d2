"""What every change to a stored table has: who asked for it, its three stages, and its entry in the log."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from bot.service.threads import LARGE
from bot.store import Entry, Place, Snapshot, Stored, Transaction, Wait
from bot.wording.outcome import Outcome, Saved
from bot.wording.post import Post
from bot.wording.text import deadline_line
from engine import Caller, Table, View
from engine.dice import Dice

POST = TypeAdapter(Post)
HOUR = 3600
_EPOCH_MS = 1_420_070_400_000  # Discord's, in Unix time


@dataclass(frozen=True)
class Request:
    id: int  # the interaction's
    place: Place
    caller: Caller
    label: str  # as "/attack"
    parent: int | None = None  # the channel, if this is one of its threads

    @property
    def milliseconds(self) -> int:
        return milliseconds_of(self.id)

    @property
    def unix_time(self) -> int:
        return (self.milliseconds + _EPOCH_MS) // 1000


def id_at(unix_time: float) -> int:
    """For a change that no interaction asked for."""
    return int(unix_time * 1000 - _EPOCH_MS) << 22


def milliseconds_of(discord_id: int) -> int:
    """When it was made, counted from Discord's epoch."""
    return discord_id >> 22


class Change(ABC):
    """The stages are apart so that a large change can be worked out with no transaction open. Each may be run again."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.loaded: list[Stored] = []

    @abstractmethod
    def read(self, transaction: Transaction) -> None:
        """Sets `loaded`, and parses no table."""

    @abstractmethod
    def work(self, dice: Dice, budget: int) -> None:
        """Touches no database."""

    @abstractmethod
    def write(self, transaction: Transaction) -> Outcome: ...

    def is_large(self) -> bool:
        return any(len(stored.snapshot.text) > LARGE for stored in self.loaded)

    def load_own_table(self, transaction: Transaction) -> Stored:
        """A new table's stop starts from the time, so that no button of an erased game fits it."""
        stored = transaction.load(self.request.place)
        if stored.last_number:
            return stored
        return stored._replace(snapshot=Snapshot.of(Table(stop=self.request.milliseconds)))


class Record:
    """An entry for a table's log, ready to be written."""

    def __init__(self, request: Request, stored: Stored, after: Table, outcome: Outcome, undoable: bool) -> None:
        self.wait = _wait_after(stored, after, request.unix_time)
        new_deadline = self.wait.deadline_at if self.wait.deadline_at != stored.wait.deadline_at else None
        if new_deadline and outcome.public:
            outcome.public = replace(outcome.public, lines=[*outcome.public.lines, deadline_line(new_deadline)])
        outcome.fit()
        self.stored, self.snapshot, self.outcome, self.undoable = stored, Snapshot.of(after), outcome, undoable
        outcome.saved = Saved(request.id, stored.last_number + 1, after, len(self.snapshot.text), bool(new_deadline))
        self.entry = Entry(
            request.id,
            request.caller.id,
            after.fights,  # a fight's log runs on through the binding of wounds, until the next fight begins
            request.label,
            secret=not outcome.tells_of_play and after.is_gm(request.caller.id),
            for_players=outcome.for_players,
            for_gm=outcome.for_gm,
            unposted=POST.dump_json(outcome.public).decode() if outcome.public else None,
        )

    def write(self, transaction: Transaction) -> Outcome:
        transaction.record(self.stored, self.snapshot, self.entry, self.undoable)
        if self.wait != self.stored.wait:
            transaction.set_wait(self.stored.place, self.wait)
        return self.outcome


def _wait_after(stored: Stored, after: Table, now: int) -> Wait:
    """The time runs from each stop, and no answer puts it back."""
    view, before = View(after, gm=False), stored.table
    awaited = view.awaited_players()
    if not view.has_deadline():
        return Wait(awaited)
    if stored.wait.deadline_at and (before.stop, before.pace) == (after.stop, after.pace):
        return stored.wait._replace(awaited=awaited)
    return Wait(awaited, now + round(after.pace.remind * HOUR), now + round(after.pace.deadline * HOUR))
