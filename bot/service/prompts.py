"""Keeps the buttons on the newest post alone."""

import logging
from collections import OrderedDict
from functools import partial

import discord

from bot.service.faults import DATABASE_FAULTS, DISCORD_FAULTS
from bot.store import Database, Place, Transaction, waits

logger = logging.getLogger(__name__)
_REMEMBERED = 2000


class Prompts:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self.client, self.database = client, database
        self._holders: OrderedDict[Place, int] = OrderedDict()  # for the tables most lately played at
        self._unsaved: dict[Place, int] = {}

    async def pass_to(self, place: Place, newest: int) -> None:
        """If that fails no harm is done, since every click is checked afresh."""
        try:
            stored = None if place in self._holders else await self.database.read(partial(waits.prompt, place=place))
            holder = self._holders.pop(place, stored) or newest
            older, newer = sorted((holder, newest))  # two posts may have crossed
            self._holders[place] = self._unsaved[place] = newer
            if len(self._holders) > _REMEMBERED:
                self._holders.popitem(last=False)
            if older != newer:
                channel = self.client.get_partial_messageable(place.channel, guild_id=place.guild)
                await channel.get_partial_message(older).edit(view=None)
        except (*DISCORD_FAULTS, *DATABASE_FAULTS) as error:
            logger.info("An old post keeps its buttons: %s", error)

    def save(self, transaction: Transaction) -> None:
        """Along with another write, since one of its own for every post would cost too much."""
        unsaved, self._unsaved = self._unsaved, {}
        waits.set_prompts(transaction, unsaved)
