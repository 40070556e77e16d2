"""A table as JSON."""

from collections import OrderedDict

from pydantic import TypeAdapter, ValidationError

from engine import Table

FORMAT = 1  # A migration that changes it rewrites `log.snapshot`, and sets `tables.format`.
MOST_CACHED = 500_000  # characters of snapshot: about 80 ordinary fights, in 4 MB
_TABLE = TypeAdapter(Table)


class Unreadable(Exception):
    """A table's snapshot is damaged, or from a newer release. It is left exactly as it is."""


def read_snapshot(snapshot: str) -> Table:
    try:
        return _TABLE.validate_json(snapshot)
    except ValidationError as error:
        raise Unreadable(f"{error.error_count()} faults, the first at {error.errors()[0]['loc']}") from None


def write_snapshot(table: Table) -> str:
    """Leaving out defaults makes it a third of the size, and makes the defaults part of the format."""
    return _TABLE.dump_json(table, exclude_defaults=True).decode()


class Snapshots:
    """Saves parsing what was just written. The text is always compared, so the database alone is the truth.

    Tables are shared with callers, which is safe because the engine never changes one that it is given.
    """

    def __init__(self) -> None:
        self._latest: OrderedDict[int, tuple[str, Table]] = OrderedDict()
        self._size = 0

    def read(self, channel: int, snapshot: str) -> Table:
        known = self._latest.get(channel)
        return known[1] if known and known[0] == snapshot else read_snapshot(snapshot)

    def write(self, channel: int, table: Table) -> str:
        snapshot = write_snapshot(table)
        self.forget(channel)
        self._latest[channel] = snapshot, table
        self._size += len(snapshot)
        while self._size > MOST_CACHED:
            self.forget(next(iter(self._latest)))
        return snapshot

    def forget(self, channel: int) -> None:
        if known := self._latest.pop(channel, None):
            self._size -= len(known[0])
