"""What can be read and written within one transaction. It is all synchronous, so it can't wait on Discord."""

from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.exc import IntegrityError

from bot.store.schema import appeals, connections, history, log, tables
from bot.store.snapshots import RecentSnapshots, Snapshot
from engine import Refusal, Table

UNDO_DEPTH = 50
LOG_DEPTH = 5000
APPEALS_KEPT = 20
PRUNE_EVERY = 25

_CHANNEL = sa.bindparam("channel", type_=sa.BigInteger)
_HERE = log.c.channel_id == _CHANNEL
_HAS_SNAPSHOT = log.c.snapshot.is_not(None)
_NEWEST_FIRST = log.c.number.desc()
# Built once: building a statement costs more than running it.
_LOAD = (
    sa.select(tables.c.guild_id, tables.c.tracker, log.c.number, log.c.snapshot)
    .add_columns(tables.c.awaited, tables.c.remind_at, tables.c.deadline_at)
    .join(log, log.c.channel_id == tables.c.channel_id)
    .where(_HERE)
    .order_by(_NEWEST_FIRST)
    .limit(1)
)
_RECORD = log.insert()
_LOCK = sa.select(sa.func.pg_advisory_xact_lock(_CHANNEL))
# The entries whose snapshot an undo would go back to: those just before a command that can still be undone.
_EARLIER, _LATER = log.alias("earlier"), log.alias("later")
_UNDO_POINTS = (
    sa.select(_EARLIER.c.number)
    .join(_LATER, (_LATER.c.channel_id == _EARLIER.c.channel_id) & (_LATER.c.number == _EARLIER.c.number + 1))
    .where(_EARLIER.c.channel_id == _CHANNEL, _EARLIER.c.snapshot.is_not(None), _LATER.c.undoable)
    .order_by(_EARLIER.c.number.desc())
)
_PRUNE_SNAPSHOTS = (
    log.update()
    .where(
        _HERE, _HAS_SNAPSHOT, log.c.number < sa.bindparam("latest"), log.c.number.not_in(_UNDO_POINTS.limit(UNDO_DEPTH))
    )
    .values(snapshot=None)
)
_OLDEST_SNAPSHOT = sa.select(sa.func.min(log.c.number)).where(_HERE, _HAS_SNAPSHOT)
_PAST = (_HERE, log.c.number < sa.bindparam("before"), log.c.unposted.is_(None))
_AS_HISTORY = [*(log.c[column.name] for column in history.c[:-1]), sa.func.nullif(log.c.for_gm, log.c.for_players)]
_COPY_TO_HISTORY = history.insert().from_select(history.c.keys(), sa.select(*_AS_HISTORY).where(*_PAST))
_SET_WAIT = tables.update().where(tables.c.channel_id == _CHANNEL)
_POSTED = log.update().where(_HERE, log.c.interaction_id == sa.bindparam("interaction")).values(unposted=None)


class AlreadyApplied(Exception):
    """This interaction is in the log already."""


class Place(NamedTuple):
    guild: int
    channel: int


class Wait(NamedTuple):
    """Kept beside a table's snapshot, so that it can be found with none being read."""

    awaited: tuple[int, ...] = ()  # users
    remind_at: int | None = None  # Unix time
    deadline_at: int | None = None


class Stored(NamedTuple):
    place: Place
    snapshot: Snapshot
    last_number: int = 0  # 0 for a table that has never been saved
    tracker: tuple[int, ...] = ()
    wait: Wait = Wait()

    @property
    def table(self) -> Table:
        return self.snapshot.table


@dataclass
class Entry:
    """One command in a table's log."""

    interaction_id: int
    user_id: int
    fight: int
    command: str
    secret: bool = False
    undone: bool = False
    for_players: str = ""
    for_gm: str = ""
    unposted: str | None = None


_ENTRY = [log.c[name] for name in Entry.__annotations__]


def ids_in(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


class Transaction:
    def __init__(self, connection: sa.Connection, writing: bool, recent: RecentSnapshots | None = None) -> None:
        self.recent_snapshots = recent or RecentSnapshots()
        self.run = connection.execute
        # SQLite's writer holds the whole database. PostgreSQL's takes each table that it loads.
        self._locks = writing and connection.dialect.name == "postgresql"

    def lock(self, *channels: int) -> None:
        for channel in sorted(channels) if self._locks else ():
            self.run(_LOCK, {"channel": channel})

    def load(self, place: Place) -> Stored:
        self.lock(place.channel)
        return self.peek(place)

    def peek(self, place: Place) -> Stored:
        """For a table that will not be changed."""
        row = self.run(_LOAD, {"channel": place.channel}).first()
        if row is None:
            return Stored(place, Snapshot.of(Table()))
        if row.guild_id != place.guild:
            raise Refusal("That table is on another server.")
        snapshot = self.recent_snapshots.find(place.channel, row.snapshot or "")
        wait = Wait(ids_in(row.awaited or ""), row.remind_at, row.deadline_at)
        return Stored(place, snapshot, row.number, ids_in(row.tracker), wait)

    def record(self, stored: Stored, snapshot: Snapshot, entry: Entry, undoable: bool = True) -> None:
        guild, channel = stored.place
        if not stored.last_number:
            self.run(tables.insert().values(channel_id=channel, guild_id=guild, tracker=""))
            # The empty table, so that the first command can be undone like any other.
            self._append(channel, 0, stored.snapshot, Entry(0, 0, 0, ""), undoable=False)
        number = stored.last_number + 1
        self._append(channel, number, snapshot, entry, undoable)
        if number % PRUNE_EVERY == 0:
            self._prune(channel, number)

    def begin_with(self, place: Place, snapshot: Snapshot) -> None:
        """Stores a table where there is none, with nothing to undo."""
        self.record(Stored(place, snapshot), snapshot, Entry(1, 0, snapshot.table.fights, ""), undoable=False)

    def _append(self, channel: int, number: int, snapshot: Snapshot, entry: Entry, undoable: bool) -> None:
        row = {"channel_id": channel, "number": number, "undoable": undoable, **vars(entry)}
        try:
            self.run(_RECORD, {**row, "snapshot": snapshot.text})
        except IntegrityError:
            raise AlreadyApplied from None
        self.recent_snapshots.keep(channel, snapshot)

    def _prune(self, channel: int, latest: int) -> None:
        self.run(_PRUNE_SNAPSHOTS, {"channel": channel, "latest": latest})
        # The latest entries stay even if they can't be undone, so that a repeated interaction is known.
        before = min(self.run(_OLDEST_SNAPSHOT, {"channel": channel}).scalar_one(), latest - UNDO_DEPTH)
        if before > 0:
            self.run(_COPY_TO_HISTORY, {"channel": channel, "before": before})
            self.run(log.delete().where(*_PAST), {"channel": channel, "before": before})
        for entries in (log, history) if latest >= LOG_DEPTH else ():
            self.run(entries.delete().where(entries.c.channel_id == channel, entries.c.number <= latest - LOG_DEPTH))

    def set_wait(self, place: Place, wait: Wait) -> None:
        self.run(_SET_WAIT, {"channel": place.channel, **wait._asdict(), "awaited": " ".join(map(str, wait.awaited))})

    def close_undo(self, place: Place) -> None:
        """Nothing recorded so far can be undone."""
        self.run(log.update().where(_HERE, log.c.undoable).values(undoable=False), {"channel": place.channel})

    def drop_secrets(self, place: Place) -> None:
        """The GM's log so far becomes the players'."""
        self.run(log.update().where(_HERE).values(for_gm=log.c.for_players), {"channel": place.channel})
        self.run(history.update().where(history.c.channel_id == place.channel).values(for_gm=None))

    def was_applied(self, place: Place, interaction_id: int) -> bool:
        found = sa.select(log.c.number).where(_HERE, log.c.interaction_id == interaction_id)
        return self.run(found, {"channel": place.channel}).first() is not None

    def latest(self, place: Place) -> tuple[Entry, Snapshot] | None:
        """The last command that can be undone, and the table as it was before."""
        query = _UNDO_POINTS.with_only_columns(
            _EARLIER.c.snapshot, *(_LATER.c[column.name] for column in _ENTRY)
        ).limit(1)
        row = self.run(query, {"channel": place.channel}).first()
        return (Entry(*row[1:]), Snapshot(row.snapshot)) if row else None

    def recent(self, stored: Stored, command: str) -> Entry | None:
        """The last such command among the latest few, unless it was undone."""
        lately = (log.c.number > stored.last_number - UNDO_DEPTH, log.c.command == command, ~log.c.undone)
        query = sa.select(*_ENTRY).where(_HERE, *lately).order_by(_NEWEST_FIRST).limit(1)
        row = self.run(query, {"channel": stored.place.channel}).first()
        return Entry(*row) if row else None

    def has_played_since(self, place: Place, user: int, number: int) -> bool:
        later = sa.select(log.c.number).where(_HERE, log.c.number > number, log.c.user_id == user).limit(1)
        return self.run(later, {"channel": place.channel}).first() is not None

    def mark_undone(self, place: Place, entry: Entry) -> None:
        """A post that is still waiting would now be false."""
        change = log.update().where(_HERE, log.c.interaction_id == entry.interaction_id)
        undone = change.values(undone=True, undoable=False, unposted=None, for_players=entry.for_players)
        self.run(undone, {"channel": place.channel})

    # Posting.

    def set_tracker(self, place: Place, messages: tuple[int, ...]) -> None:
        self.run(
            tables.update().where(tables.c.channel_id == place.channel).values(tracker=" ".join(map(str, messages)))
        )

    def mark_posted(self, posts: list[tuple[Place, int]]) -> None:
        self.run(
            _POSTED, [{"channel": place.channel, "interaction": interaction_id} for place, interaction_id in posts]
        )

    def places_with_unposted(self) -> list[Place]:
        channels = sa.select(log.c.channel_id).where(log.c.unposted.is_not(None))
        query = sa.select(tables.c.guild_id, tables.c.channel_id).where(tables.c.channel_id.in_(channels))
        return [Place(*row) for row in self.run(query)]

    def unposted(self, place: Place) -> list[int]:
        """The interactions whose posts are waiting, oldest first."""
        query = sa.select(log.c.interaction_id).where(_HERE, log.c.unposted.is_not(None)).order_by(log.c.number)
        return list(self.run(query, {"channel": place.channel}).scalars())

    def unposted_text(self, place: Place, interaction_id: int) -> str | None:
        query = sa.select(log.c.unposted).where(_HERE, log.c.interaction_id == interaction_id)
        return self.run(query, {"channel": place.channel}).scalar()

    # Refused commands that the GM may yet allow.

    def keep_appeal(self, place: Place, interaction_id: int, appeal: str) -> None:
        self.lock(place.channel)
        here = appeals.c.channel_id == place.channel
        newest = sa.select(appeals.c.interaction_id).where(here).order_by(appeals.c.interaction_id.desc())
        stale = appeals.c.interaction_id.not_in(newest.limit(APPEALS_KEPT - 1)) | (
            appeals.c.interaction_id == interaction_id
        )
        self.run(appeals.delete().where(here, stale))
        self.run(appeals.insert().values(channel_id=place.channel, interaction_id=interaction_id, appeal=appeal))

    def drop_appeal(self, place: Place, interaction_id: int) -> None:
        self.run(
            appeals.delete().where(appeals.c.channel_id == place.channel, appeals.c.interaction_id == interaction_id)
        )

    def appeal(self, place: Place, interaction_id: int) -> str | None:
        found = (appeals.c.channel_id == place.channel, appeals.c.interaction_id == interaction_id)
        return self.run(sa.select(appeals.c.appeal).where(*found)).scalar()

    # Connections to Discord's gateway, which allows only so many a day.

    def connections_since(self, second: int) -> list[int]:
        self.lock(0)
        self.run(connections.delete().where(connections.c.at < second))
        return list(self.run(sa.select(connections.c.at).order_by(connections.c.at)).scalars())

    def note_connection(self, second: int) -> None:
        self.run(connections.insert().values(at=second))
