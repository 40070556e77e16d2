"""Answering an interaction: in time, privately if it went wrong, and only after its work is committed."""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

import discord

from bot.service import faults
from bot.service.changes import Change, Request
from bot.service.outbox import Outbox
from bot.service.people import People
from bot.service.secrecy import has_secret_options
from bot.service.sender import Composer, Responder
from bot.service.sweeper import Sweeper
from bot.service.tables import Tables
from bot.service.timers import Timers
from bot.service.tracker import Tracker
from bot.service.undoing import Undoing
from bot.store import AlreadyApplied, Database, Place, Unreadable
from bot.wording.outcome import Outcome, Saved
from bot.wording.post import Post
from engine import Caller, Refusal
from engine.commands import Command, Next
from engine.dice import Dice

logger = logging.getLogger(__name__)
DEFER_AFTER = 1.5  # seconds, of the 3 that Discord allows
_WARNED_REMEMBERED = 1000
_DONE = Post(["Done."])
_UNSEEN = Post(["🔒 Done. The players don't see what you typed."])


def place_of(interaction: discord.Interaction) -> Place:
    if not interaction.guild_id or not interaction.channel_id:
        raise Refusal("Sidewise keeps a table for each channel of a server, so that works only in one.")
    return Place(interaction.guild_id, interaction.channel_id)


def request_of(interaction: discord.Interaction, label: str | None = None, override: bool = False) -> Request:
    user, by_button = interaction.user.id, interaction.type is discord.InteractionType.component
    caller = Caller(user, interaction.permissions.manage_channels, by_button, user if override else None)
    name = interaction.command.qualified_name if interaction.command else ""
    parent = interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else None
    return Request(interaction.id, place_of(interaction), caller, label or f"/{name}", parent)


class Dispatcher:
    def __init__(self, client: discord.Client, database: Database, dice: Dice, is_ours: Callable[[int], bool]) -> None:
        self.database, self.dice = database, dice
        self.tables = Tables(database, dice)
        self.composer = Composer(client)
        self.tracker = Tracker(self.composer, database)
        self.people = People(client)
        self.outbox = Outbox(self.composer, database, self.people, self._refresh_quietly)
        self.sweeper = Sweeper(client, database, is_ours)
        self.timers = Timers(self.tables, is_ours, self._carry_out_unasked)
        self.closing = False
        self._busy: set[asyncio.Task[Any]] = set()
        self._advancing: dict[Place, int] = {}  # the interaction that is doing it
        self._warned: dict[Place, str] = {}

    def responder(self, interaction: discord.Interaction) -> Responder:
        return Responder(interaction, self.composer)

    async def play(
        self, interaction: discord.Interaction, command: Command, label: str | None = None, override: bool = False
    ) -> None:
        request = request_of(interaction, label, override)
        work = self._advance(request, command) if isinstance(command, Next) else self.tables.play(request, command)
        await self.answer(interaction, work)

    async def change(self, interaction: discord.Interaction, change: Change) -> None:
        await self.answer(interaction, self.tables.change(change))

    async def undo(self, interaction: discord.Interaction, expected: int | None = None) -> Outcome:
        request = request_of(interaction, "/undo")
        return await self.tables.change(Undoing(request, expected, await self.outbox.waiting(request.place)))

    async def _advance(self, request: Request, command: Next) -> Outcome:
        """A `/next` that comes before the last one has been posted was meant for the same stop."""
        self._advancing = {place: id_ for place, id_ in self._advancing.items() if id_ in self.outbox.in_hand}
        if self._advancing.setdefault(request.place, request.id) != request.id:
            raise Refusal("Another `/next` is being carried out. Look at where it stops before you go on.")
        return await self.tables.play(request, command)

    async def tell(self, interaction: discord.Interaction, work: Awaitable[Post]) -> None:
        """For a private reply that changes nothing."""

        async def privately() -> Outcome:
            return Outcome(private=await work)

        await self.answer(interaction, privately())

    async def answer(self, interaction: discord.Interaction, work: Coroutine[Any, Any, Outcome]) -> None:
        responder = self.responder(interaction)
        if self.closing:
            work.close()
            await self.complain(
                responder, Refusal("Sidewise is restarting, so nothing was changed. Try again in a moment.")
            )
            return
        self._hold_shutdown()
        self.outbox.in_hand[interaction.id] += 1
        try:
            outcome = await self._in_time(responder, self._with_names(interaction, work))
            posted = await self._deliver(responder, outcome)
        except AlreadyApplied:
            await self.complain(responder, Refusal("That has been done already."))
            return
        except Exception as error:
            await self.complain(responder, error)
            return
        finally:
            self.outbox.in_hand -= Counter([interaction.id])
        if outcome.elsewhere:
            self.outbox.catch_up(Place(*outcome.elsewhere))
        if outcome.saved:
            await self._follow_up(responder, place_of(interaction), outcome.saved, posted)

    async def _carry_out_unasked(self, change: Change) -> None:
        """With no interaction to answer, its story is a plain message."""
        id_, place = change.request.id, change.request.place
        if self.closing:
            return
        self.outbox.in_hand[id_] += 1
        try:
            outcome = await self.tables.change(change)
            if outcome.saved:
                self.timers.note_new_timer()
            if outcome.public:
                await self.outbox.post(place, id_, await self.people.name_in(place.guild, outcome.public))
                self.outbox.note_posted(place, id_)
                await self._refresh_quietly(place)
        except faults.DISCORD_FAULTS:
            self.outbox.catch_up(place)
        finally:
            self.outbox.in_hand -= Counter([id_])

    async def complain(self, responder: Responder, error: BaseException) -> None:
        responder.has_panel = False  # so that there is still something to pick from
        post = await self.people.name_in(responder.interaction.guild_id or 0, Post([faults.explain(error)]))
        await self._reply_privately(responder, post)

    async def drain(self, seconds: float) -> None:
        """Finish what is in hand, and take nothing new."""
        self.closing = True
        if self._busy:
            await asyncio.wait(self._busy, timeout=seconds)
        await self.outbox.close()

    def _hold_shutdown(self) -> None:
        if task := asyncio.current_task():
            self._busy.add(task)
            task.add_done_callback(self._busy.discard)

    async def _in_time(self, responder: Responder, work: Coroutine[Any, Any, Outcome]) -> Outcome:
        """Most commands finish at once, and their result is the acknowledgement."""
        task = asyncio.create_task(work)
        if not (await asyncio.wait([task], timeout=DEFER_AFTER))[0]:
            with contextlib.suppress(*faults.DISCORD_FAULTS):
                await responder.defer()
        return await task

    async def _with_names(self, interaction: discord.Interaction, work: Awaitable[Outcome]) -> Outcome:
        guild = interaction.guild_id or 0
        for person in (interaction.user, *(value for _, value in interaction.namespace)):
            if isinstance(person, discord.Member):
                self.people.remember(guild, person.id, person.display_name)
        outcome = await work
        outcome.public = outcome.public and await self.people.name_in(guild, outcome.public)
        outcome.private = outcome.private and await self.people.name_in(guild, outcome.private)
        return outcome

    async def _deliver(self, responder: Responder, outcome: Outcome) -> bool:
        """Whether the story, if there is one, has reached the channel."""
        interaction, story, private, saved = responder.interaction, outcome.public, outcome.private, outcome.saved
        if not story:
            await self._reply_privately(responder, private or _DONE)
            return True
        if saved and has_secret_options(interaction, saved.table):
            await self._reply_privately(responder, private or _UNSEEN)
            posted = await self._post_plainly(responder, story)
        elif responder.thinking or responder.has_panel:
            # Unless this takes the deferral's place, the story would, and would be private too. A panel is closed.
            posted = await self._reply_privately(responder, private or _DONE)
            posted = posted and await self._reply_publicly(responder, story, marked=saved is not None)
        else:
            posted = await self._reply_publicly(responder, story, marked=saved is not None)
            if private:
                await self._reply_privately(responder, private)
        if responder.prompt and interaction.app_permissions.view_channel:
            await self.outbox.prompts.pass_to(place_of(interaction), responder.prompt)
        if posted and saved:
            self.outbox.note_posted(place_of(interaction), saved.interaction_id)
        return posted

    async def _post_plainly(self, responder: Responder, story: Post) -> bool:
        """If that fails the GM is told. A public reply is no way out, since it would show the options."""
        interaction = responder.interaction
        if not (problem := faults.why_it_cannot_post(interaction, with_file=story.file is not None)):
            try:
                await self.outbox.post(place_of(interaction), interaction.id, story)
                return True
            except faults.DISCORD_FAULTS as error:
                problem = faults.explain_posting(interaction, error)
        warning = (
            f"⚠️ That is done and saved, but **the players haven't been told**: {problem}. I will post it when I can."
        )
        await self._reply_privately(responder, Post([warning, "", *story.lines], file=story.file).within(1))
        return False

    async def _reply_publicly(self, responder: Responder, post: Post, marked: bool) -> bool:
        try:
            await responder.send_publicly(post, place_of(responder.interaction) if marked else None)
        except faults.DISCORD_FAULTS as error:
            logger.warning("A result could not be posted as a reply: %s", error)
            return False
        return True

    async def _reply_privately(self, responder: Responder, post: Post) -> bool:
        try:
            await responder.send_privately(post)
        except faults.DISCORD_FAULTS as error:
            logger.warning("A private reply could not be sent: %s", error)
            return False
        return True

    async def _follow_up(self, responder: Responder, place: Place, saved: Saved, posted: bool) -> None:
        if not posted or place in self.outbox.behind:
            self.outbox.catch_up(place)
        if saved.has_new_timer:
            self.timers.note_new_timer()
        if posted:
            await self.refresh_tracker(responder, place, saved)

    def warn_afresh(self, place: Place) -> None:
        self._warned.pop(place, None)

    async def refresh_tracker(self, responder: Responder, place: Place, saved: Saved | None = None) -> None:
        """With nothing just saved, it is to check that the tracker is still there."""
        try:
            warning = await self._refresh_or_warn(responder.interaction, place, saved)
        except (*faults.DATABASE_FAULTS, Unreadable, Refusal) as error:
            logger.warning("The tracker could not be refreshed: %s", error)
            return
        # Said once, not after every command.
        if self._warned.pop(place, "") != warning and warning:
            await self._reply_privately(responder, Post([warning]))
        if warning:
            self._warned[place] = warning
            if len(self._warned) > _WARNED_REMEMBERED:
                del self._warned[next(iter(self._warned))]

    async def _refresh_or_warn(self, interaction: discord.Interaction, place: Place, saved: Saved | None) -> str:
        if problem := faults.why_it_cannot_post(interaction):
            if not (await self.tables.load(place)).fight:
                return ""
        else:
            try:
                posted = await self.tracker.refresh(place, saved, interaction.app_permissions.pin_messages)
            except faults.DISCORD_FAULTS as error:
                problem = faults.explain_posting(interaction, error)
            else:
                unpinned = posted and faults.lacks_pin_permission(interaction)
                return "📌 I can't pin the tracker without the Pin Messages permission here." if unpinned else ""
        return f"⚠️ The game is saved, but I can't keep its tracker: {problem}. `/status` still works."

    async def _refresh_quietly(self, place: Place) -> None:
        with contextlib.suppress(*faults.DISCORD_FAULTS, Unreadable):
            await self.tracker.refresh(place)
