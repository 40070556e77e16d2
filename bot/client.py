"""The Discord client."""

import asyncio
import logging
import secrets
import time

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs import COGS
from bot.service.desk import Desk
from bot.service.faults import DISCORD_FAULTS, PERMISSIONS
from bot.service.jobs import Jobs
from bot.service.sender import Responder
from bot.settings import Settings
from bot.store import Database, Ledger
from bot.store.backup import bring_up_to_date
from engine.dice import Dice

logger = logging.getLogger(__name__)

# Discord resets the token after 1,000 connections in a day. Past the free ones, a day has room for only 480 more.
FREE_CONNECTIONS, SLOW_SECONDS, DAY = 300, 180, 86_400
DRAIN_SECONDS = 8  # Docker waits 10 before it kills


def system_dice(sides: int) -> int:
    return secrets.randbelow(sides) + 1


class Sidewise(commands.AutoShardedBot):
    def __init__(self, settings: Settings, dice: Dice = system_dice) -> None:
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            max_ratelimit_timeout=30,
            shard_count=settings.shard_count,
            shard_ids=settings.shards,
        )
        self.settings = settings
        self.database = Database(settings.url)
        self.desk = Desk(self, self.database, dice)
        self.connected: set[int] = set()  # shards
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        await bring_up_to_date(self.database, self.settings.backups)
        jobs = Jobs()
        for cog in COGS:
            await self.add_cog(cog(self.desk, jobs))
        if 0 in self.settings.shards:
            await self._sync_commands()
        assert self.application_id
        logger.info(
            "Invite the bot to a server: %s", discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)
        )
        for place in await self.database.read(Ledger.places_with_unposted):
            if (place.guild >> 22) % self.settings.shard_count in self.settings.shards:
                self.desk.courier.catch_up(place)

    async def _sync_commands(self) -> None:
        try:
            logger.info("Synced %d commands", len(await self.tree.sync()))
        except DISCORD_FAULTS as error:
            logger.error("Could not sync the commands, so Discord keeps those it had: %s", error)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Counted in the database, so that neither a crash loop nor several processes can reach the daily limit."""

        def take_turn(ledger: Ledger) -> int:
            now = int(time.time())
            earlier = ledger.connections_since(now - DAY)
            wait = earlier[-1] + SLOW_SECONDS - now if len(earlier) >= FREE_CONNECTIONS else 0
            if wait <= 0:
                ledger.note_connection(now)
            return wait

        while (wait := await self.database.write(take_turn)) > 0:
            logger.warning("Connected to Discord very often today. Waiting %d seconds, to protect the token", wait)
            await asyncio.sleep(wait)
        await super().before_identify_hook(shard_id, initial=initial)

    async def on_shard_connect(self, shard_id: int) -> None:
        self.connected.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.connected.add(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.connected.discard(shard_id)

    async def _on_command_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        await self.desk.complain(Responder(interaction), getattr(error, "original", error))

    async def close(self) -> None:
        await self.desk.drain(DRAIN_SECONDS)
        await super().close()
        await self.database.close()
