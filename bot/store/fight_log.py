"""Reading a fight's lines back, from the log and from the history behind it."""

from typing import NamedTuple

import sqlalchemy as sa

from bot.store.schema import history, log
from bot.store.transaction import Place, Transaction

_LONGEST_ENTRY = 20_000


class FightLog(NamedTuple):
    entries: list[tuple[str, bool]]  # each command's lines, and whether it was undone
    too_old: bool  # its first commands are no longer stored
    too_long: bool  # its first commands did not fit


def read_fight_log(transaction: Transaction, place: Place, fight: int, for_gm: bool, most_characters: int) -> FightLog:
    def entries_in(table: sa.Table) -> sa.SelectBase:
        text = sa.func.coalesce(table.c.for_gm, table.c.for_players) if for_gm else table.c.for_players
        columns = (table.c.number, table.c.fight, table.c.undone, text.label("text"))
        return sa.select(*columns).where(table.c.channel_id == place.channel)

    entries = sa.union_all(entries_in(history), entries_in(log)).subquery()
    in_the_fight = entries.c.fight == fight
    sizes = sa.select(entries.c.number, sa.func.length(entries.c.text)).where(in_the_fight)
    first, room, too_long = 0, most_characters, False
    for number, size in transaction.run(sizes.order_by(entries.c.number.desc())).all():
        room -= size
        if room < 0:
            first, too_long = number + 1, True
            break
    wanted = sa.select(entries.c.text, entries.c.undone).where(in_the_fight, entries.c.number >= first)
    # Whatever came before the fight is pruned before any of the fight is.
    earlier = transaction.run(sa.select(entries.c.number).where(entries.c.fight < fight).limit(1)).first()
    return FightLog([tuple(row) for row in transaction.run(wanted.order_by(entries.c.number))], not earlier, too_long)


def told_since_last_command(transaction: Transaction, place: Place, user: int) -> list[str]:
    """What the players were told, by as much of the log as can still be undone."""
    here = log.c.channel_id == place.channel
    last = sa.select(sa.func.max(log.c.number)).where(here, log.c.user_id == user).scalar_subquery()
    later = (here, log.c.number > sa.func.coalesce(last, 0), ~log.c.undone)
    query = sa.select(sa.func.substr(log.c.for_players, 1, _LONGEST_ENTRY)).where(*later).order_by(log.c.number)
    return list(transaction.run(query).scalars())
