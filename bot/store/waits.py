"""Finding tables by whom they wait for and until when, and the post that asks."""

import sqlalchemy as sa

from bot.store.schema import tables
from bot.store.transaction import Place, Transaction

_DUE = sa.func.coalesce(tables.c.remind_at, tables.c.deadline_at)
_HERE = tables.c.channel_id == sa.bindparam("channel", type_=sa.BigInteger)
_PROMPT, _SET_PROMPT = sa.select(tables.c.prompt).where(_HERE), tables.update().where(_HERE)


def timers(transaction: Transaction) -> list[tuple[Place, int]]:
    """Each table that has a deadline, and when its reminder or else that falls due."""
    query = sa.select(tables.c.guild_id, tables.c.channel_id, _DUE).where(tables.c.deadline_at.is_not(None))
    return [(Place(guild, channel), due) for guild, channel, due in transaction.run(query.order_by(_DUE))]


def awaiting(transaction: Transaction, guild: int, user: int) -> list[Place]:
    query = sa.select(tables.c.channel_id, tables.c.awaited).where(
        tables.c.guild_id == guild, tables.c.awaited.contains(str(user))
    )
    return [Place(guild, channel) for channel, users in transaction.run(query) if str(user) in users.split()]


def prompt(transaction: Transaction, place: Place) -> int | None:
    """The post that has the buttons."""
    return transaction.run(_PROMPT, {"channel": place.channel}).scalar()


def set_prompts(transaction: Transaction, prompts: dict[Place, int]) -> None:
    if prompts:
        transaction.run(
            _SET_PROMPT, [{"channel": place.channel, "prompt": id_} for place, id_ in sorted(prompts.items())]
        )
