"""A GM's own monsters. Anyone can become the GM of some channel, so they are kept by user as well as by server."""

from collections.abc import Mapping

import sqlalchemy as sa

from bot.store.schema import monsters
from bot.store.transaction import Transaction


class Monsters:
    def __init__(self, transaction: Transaction, guild: int, user: int) -> None:
        self._run, self._owner = transaction.run, {"guild_id": guild, "user_id": user}
        self._own = (monsters.c.guild_id == guild, monsters.c.user_id == user)

    def titles(self) -> list[str]:
        return list(self._run(sa.select(monsters.c.title).where(*self._own).order_by(monsters.c.title)).scalars())

    def all(self) -> dict[str, str]:
        """Each one's stat line and description, by its title."""
        query = sa.select(monsters.c.title, monsters.c.line).where(*self._own).order_by(monsters.c.title)
        return {row.title: row.line for row in self._run(query)}

    def add(self, new: Mapping[str, str]) -> None:
        if new:
            self._run(monsters.insert(), [{**self._owner, "title": title, "line": line} for title, line in new.items()])

    def forget(self, title: str) -> None:
        self._run(monsters.delete().where(*self._own, monsters.c.title == title))
