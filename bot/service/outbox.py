"""Posts a story as a plain message, and posts late whatever was saved but kept from the channel by a crash or fault."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.service.changes import POST
from bot.service.faults import DATABASE_FAULTS, DISCORD_FAULTS, UNKNOWN_CHANNEL
from bot.service.people import People
from bot.service.prompts import Prompts
from bot.service.sender import Composer, page_mark
from bot.store import Database, Place, Transaction
from bot.wording.post import Post

logger = logging.getLogger(__name__)
FIRST_PAUSE, LONGEST_PAUSE = 2, 300
BUSY_PAUSE = 0.5
TRIES = 300  # about a day. After that, the table's next command or a restart tries again.


class Outbox:
    def __init__(
        self,
        composer: Composer,
        database: Database,
        people: People,
        delivered: Callable[[Place], Awaitable[object]],
    ) -> None:
        self.client, self.composer = composer.client, composer
        self.database, self.people, self.delivered = database, people, delivered
        self.prompts = Prompts(self.client, database)
        # Interactions that are still being answered, and so will post for themselves.
        self.in_hand: Counter[int] = Counter()
        self.behind: set[Place] = set()
        self._posted: set[tuple[Place, int]] = set()  # until that is written down
        self._marking: asyncio.Task[None] | None = None
        self._runs: dict[Place, asyncio.Task[None]] = {}
        self._asked_again: set[Place] = set()  # while their run was under way
        self._retries: dict[Place, asyncio.TimerHandle] = {}

    def catch_up(self, place: Place, failures: int = 0) -> None:
        self.behind.add(place)
        if retry := self._retries.pop(place, None):
            retry.cancel()
        if place in self._runs:
            self._asked_again.add(place)
        else:
            self._runs[place] = asyncio.create_task(self._run(place, failures))

    async def waiting(self, place: Place) -> set[int]:
        """The interactions whose stories could not be posted."""
        if place not in self.behind:
            return set()
        answered = self._seen_to(place)
        unposted = await self.database.read(lambda transaction: transaction.unposted(place))
        return set(unposted) - answered - self._seen_to(place)

    def note_posted(self, place: Place, interaction_id: int) -> None:
        """Written at once when things are quiet, and in batches when commands are waiting for the database."""
        self._posted.add((place, interaction_id))
        if not self._marking or self._marking.done():
            self._marking = asyncio.create_task(self._mark())

    async def _mark(self) -> None:
        while self._posted:
            batch = list(self._posted)
            try:
                await self.database.write(partial(self._write_down, batch))
            except DATABASE_FAULTS as error:  # no harm done: a post is looked for before it is sent again
                logger.warning("Could not note that results were posted: %s", error)
            self._posted.difference_update(batch)
            if self._posted or self.database.busy:
                await asyncio.sleep(BUSY_PAUSE)

    def _write_down(self, posted: list[tuple[Place, int]], transaction: Transaction) -> None:
        self.prompts.save(transaction)
        transaction.mark_posted(posted)

    async def close(self) -> None:
        if self._marking:
            await self._marking
        for retry in self._retries.values():
            retry.cancel()
        for run in self._runs.values():
            run.cancel()
        await asyncio.gather(*self._runs.values(), return_exceptions=True)

    async def _run(self, place: Place, failures: int) -> None:
        try:
            self._asked_again.add(place)
            while place in self._asked_again:
                self._asked_again.remove(place)
                if await self._deliver(place):
                    await self.delivered(place)
            self.behind.discard(place)
        except (*DISCORD_FAULTS, *DATABASE_FAULTS) as error:
            logger.warning("Could not post to channel %s, and will try again: %s", place.channel, error)
            # A missing permission waits on a person, and Discord bans hosts that collect too many refusals.
            refused = isinstance(error, discord.Forbidden) and place not in self._asked_again
            pause = LONGEST_PAUSE if refused else min(FIRST_PAUSE * 2**failures, LONGEST_PAUSE)
            if failures < TRIES:
                self._retries[place] = asyncio.get_running_loop().call_later(pause, self.catch_up, place, failures + 1)
        finally:
            self._asked_again.discard(place)
            del self._runs[place]

    async def _deliver(self, place: Place) -> bool:
        """Whether anything was waiting."""
        # Taken before the read: one that finishes during it would look unposted and yet be out of hand.
        busy = self._seen_to(place)
        waiting = await self.database.read(lambda transaction: transaction.unposted(place))
        for interaction_id in waiting:
            if interaction_id in busy | self._seen_to(place):
                continue
            try:
                await self._post_late(place, interaction_id)
            except discord.NotFound as error:
                if error.code != UNKNOWN_CHANNEL:
                    raise
            await self.database.write(partial(self._write_down, [(place, interaction_id)]))
        return bool(waiting)

    def _seen_to(self, place: Place) -> set[int]:
        return {*self.in_hand, *(interaction_id for where, interaction_id in self._posted if where == place)}

    async def post(self, place: Place, interaction_id: int, post: Post) -> None:
        """After any that are waiting, so that the channel reads in order."""
        if place in self.behind:
            self.catch_up(place)
            await asyncio.wait([self._runs[place]])
        for number, page in enumerate(post.pages()):
            await self._send(place, interaction_id, number, page)

    async def _post_late(self, place: Place, interaction_id: int) -> None:
        """A page may have been posted just before the crash, so look for it first."""
        text = await self.database.read(lambda transaction: transaction.unposted_text(place, interaction_id))
        if text is None:
            return
        marks = set()
        try:
            async for found in self._channel(place).history(limit=100, after=discord.Object(interaction_id)):
                if found.author == self.client.user and found.embeds:
                    marks.add(found.embeds[0].url)
        except discord.Forbidden:
            logger.warning("No Read Message History in channel %s, so a post may be repeated", place.channel)
        post = await self.people.name_in(place.guild, POST.validate_json(text))
        for number, page in enumerate(post.pages()):
            if page_mark(place, interaction_id, number) not in marks:
                await self._send(place, interaction_id, number, page, footer="Posted late")

    async def _send(self, place: Place, interaction_id: int, number: int, page: Post, footer: str = "") -> None:
        arguments = await self.composer.message(
            page, self.composer.may_attach(place), page_mark(place, interaction_id, number)
        )
        if footer:
            arguments["embed"].set_footer(text=footer)
        # For a few minutes Discord itself drops a message with a nonce that it has had.
        sent = await self._channel(place).send(**arguments, nonce=f"{interaction_id}-{number}")
        if page.prompts:
            await self.prompts.pass_to(place, sent.id)

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(place.channel, guild_id=place.guild)
