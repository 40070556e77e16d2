"""Finding what is stored about a channel, a server or a user, and deleting it."""

from collections.abc import Iterable

import sqlalchemy as sa

from bot.store.schema import appeals, gone, history, log, monsters, rooms, stale_trackers, tables
from bot.store.transaction import Place, Transaction, ids_in

WHOLE_SERVER = 0  # in place of a channel

_PLACES = sa.select(tables.c.guild_id, tables.c.channel_id)
_IS_GONE = (
    sa.exists()
    .where(gone.c.guild_id == tables.c.guild_id)
    .where((gone.c.channel_id == tables.c.channel_id) | (gone.c.channel_id == WHOLE_SERVER))
)


def _places(transaction: Transaction, query: sa.Executable) -> list[Place]:
    return [Place(*row) for row in transaction.run(query)]


def servers(transaction: Transaction) -> list[int]:
    """Every one for which something is stored."""
    query = sa.union(*(sa.select(table.c.guild_id) for table in (tables, monsters, rooms, gone)))
    return list(transaction.run(query).scalars())


def tables_on(transaction: Transaction, guild: int) -> list[Place]:
    return _places(transaction, _PLACES.where(tables.c.guild_id == guild))


def tables_within_reach(transaction: Transaction, guild: int, user: int, most: int) -> list[Place]:
    """Those on this server, or gone from any, that have the user's id in them now; the last played at first."""
    later = log.alias("later")
    newest = sa.select(sa.func.max(later.c.number)).where(later.c.channel_id == tables.c.channel_id).scalar_subquery()
    query = (
        _PLACES.join_from(tables, log, (log.c.channel_id == tables.c.channel_id) & (log.c.number == newest))
        .where((tables.c.guild_id == guild) | _IS_GONE, log.c.snapshot.contains(str(user)))
        .order_by(log.c.interaction_id.desc())
    )
    return _places(transaction, query.limit(most))


def tables_that_know(transaction: Transaction, user: int) -> list[Place]:
    """Those with the user's id anywhere in their past or present."""
    texts = {
        log: (log.c.snapshot, log.c.for_players, log.c.for_gm, log.c.unposted),
        history: (history.c.for_players, history.c.for_gm),
    }
    channels = [
        sa.select(table.c.channel_id).where(
            sa.or_(table.c.user_id == user, *(column.contains(str(user)) for column in columns))
        )
        for table, columns in texts.items()
    ]
    return _places(transaction, _PLACES.where(tables.c.channel_id.in_(sa.union(*channels))))


def erase_table(transaction: Transaction, place: Place) -> tuple[int, ...]:
    """Readable or not. Gives its tracker's messages."""
    transaction.lock(place.channel)
    transaction.recent_snapshots.forget(place.channel)
    ours = (tables.c.channel_id == place.channel, tables.c.guild_id == place.guild)
    tracker = transaction.run(sa.select(tables.c.tracker).where(*ours)).scalar()
    if tracker is None:
        return ()
    for table in (tables, log, history, appeals, gone, stale_trackers):
        transaction.run(table.delete().where(table.c.channel_id == place.channel))
    return ids_in(tracker)


def erase_server(transaction: Transaction, guild: int) -> dict[Place, tuple[int, ...]]:
    """Gives each table's tracker messages."""
    trackers = {place: erase_table(transaction, place) for place in sorted(tables_on(transaction, guild))}
    for table in (monsters, rooms, gone):
        transaction.run(table.delete().where(table.c.guild_id == guild))
    return trackers


def erase_belongings(transaction: Transaction, user: int) -> int:
    """The user's refused orders, rooms and saved monsters. Gives how many monsters there were."""
    transaction.run(rooms.delete().where(rooms.c.user_id == user))
    transaction.run(appeals.delete().where(appeals.c.appeal.contains(str(user))))
    return transaction.run(monsters.delete().where(monsters.c.user_id == user)).rowcount


# Channels and servers that are gone.


def gone_since(transaction: Transaction, guild: int) -> dict[int, int]:
    """By channel, in Unix time."""
    query = sa.select(gone.c.channel_id, gone.c.since).where(gone.c.guild_id == guild)
    return {row.channel_id: row.since for row in transaction.run(query)}


def is_gone(transaction: Transaction, place: Place) -> bool:
    return not gone_since(transaction, place.guild).keys().isdisjoint((place.channel, WHOLE_SERVER))


def mark_gone(transaction: Transaction, place: Place, now: int) -> None:
    """An earlier mark stands, and a channel that had no table gets none."""
    transaction.lock(place.channel)
    stored = place.channel == WHOLE_SERVER or transaction.peek(place).last_number
    if stored and place.channel not in gone_since(transaction, place.guild):
        transaction.run(gone.insert().values(guild_id=place.guild, channel_id=place.channel, since=now))


def mark_back(transaction: Transaction, place: Place) -> None:
    transaction.run(gone.delete().where(gone.c.guild_id == place.guild, gone.c.channel_id == place.channel))


# Trackers that show what has since been restored or erased from the command line.


def mark_stale(transaction: Transaction, place: Place, messages: Iterable[int]) -> None:
    row = {"guild_id": place.guild, "channel_id": place.channel, "messages": " ".join(map(str, messages))}
    transaction.run(stale_trackers.insert().values(row))


def stale(transaction: Transaction) -> list[tuple[Place, tuple[int, ...]]]:
    rows = transaction.run(stale_trackers.select())
    return [(Place(row.guild_id, row.channel_id), ids_in(row.messages)) for row in rows]


def mark_redrawn(transaction: Transaction, place: Place) -> None:
    transaction.run(stale_trackers.delete().where(stale_trackers.c.channel_id == place.channel))
