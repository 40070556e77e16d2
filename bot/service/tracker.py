"""Keeps each fight's tracker current, putting it back if it is deleted or can't be edited."""

import contextlib
import logging
from itertools import zip_longest

import discord

from bot.service import faults
from bot.service.sender import components, message
from bot.store import Database, Place
from bot.wording.post import Post
from bot.wording.tracker import tracker_post
from engine import View

logger = logging.getLogger(__name__)
_REMEMBERED = 2000
_REPOST_ON = (faults.UNKNOWN_MESSAGE, faults.TOO_OLD_TO_EDIT, faults.ARCHIVED)


class Tracker:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self.client, self.database = client, database
        self._stale: dict[Place, bool] = {}  # tables being refreshed, and whether they have changed again since
        self._shown: dict[int, int] = {}  # a hash of what each message says, for the most recent

    async def refresh(self, place: Place, may_pin: bool = True, check: bool = False) -> None:
        """Commands that arrive during an edit share the next one. With `check`, edits even what seems current."""
        running = place in self._stale
        self._stale[place] = True
        if running:
            return
        try:
            while self._stale[place]:
                self._stale[place] = False
                await self._refresh(place, may_pin, check)
        finally:
            del self._stale[place]

    async def take_down(self, place: Place, message_ids: tuple[int, ...]) -> None:
        for message_id in message_ids:
            self._shown.pop(message_id, None)
            with contextlib.suppress(*faults.DISCORD_FAULTS):
                await self._channel(place).get_partial_message(message_id).delete()

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(place.channel, guild_id=place.guild)

    async def _refresh(self, place: Place, may_pin: bool, check: bool) -> None:
        stored = await self.database.read(lambda ledger: ledger.load(place))
        table = stored.table
        pages = tracker_post(View(table, gm=False), table.beat).pages() if table.fight else []
        ids = list(stored.tracker)
        for number, (page, old) in enumerate(zip_longest(pages, stored.tracker)):
            if page is None or (old and await self._edit(place, old, page, check)):
                continue
            sent = await self._channel(place).send(**message(page))
            ids[number : number + 1] = [sent.id]
            await self.database.write(lambda ledger: ledger.set_tracker(place, ids))
            self._remember(sent.id, page)
            await self.take_down(place, (old,) if old else ())
            if may_pin and number == 0:
                with contextlib.suppress(*faults.DISCORD_FAULTS):
                    await sent.pin()
        if len(ids) > len(pages):
            await self.take_down(place, tuple(ids[len(pages) :]))
            await self.database.write(lambda ledger: ledger.set_tracker(place, ids[: len(pages)]))

    async def _edit(self, place: Place, message_id: int, page: Post, check: bool) -> bool:
        """False if the message must be posted anew."""
        # An edit that changes nothing would still show players that the GM has done something.
        if not check and self._shown.get(message_id) == _digest(page):
            return True
        try:
            await (
                self._channel(place).get_partial_message(message_id).edit(**{**message(page), "view": components(page)})
            )
        except discord.RateLimited:  # the long wait that Discord sets on editing old messages
            return False
        except discord.HTTPException as error:
            if error.code not in _REPOST_ON:
                raise
            return False
        self._remember(message_id, page)
        return True

    def _remember(self, message_id: int, page: Post) -> None:
        self._shown.pop(message_id, None)
        self._shown[message_id] = _digest(page)
        if len(self._shown) > _REMEMBERED:
            del self._shown[next(iter(self._shown))]


def _digest(page: Post) -> int:
    return hash((page.title, page.text, page.rows))
