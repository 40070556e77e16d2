"""What the cogs share."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot import files
from bot.service.dispatcher import Dispatcher, place_of, request_of
from bot.service.jobs import Jobs
from bot.service.threads import in_thread
from bot.wording.post import MOST_MESSAGES, Post
from engine import Table, require_gm

Callback = TypeVar("Callback", bound=Callable[..., Any])

# An option means the same wherever it appears, unless a command says otherwise.
_MEANINGS = {
    "who": "Whose: your own character if left out. The GM may name anyone, a group or a list",
    "target": "A name, a group like goblins, or a list like g1, g3",
    "say": "Your own words, shown with the deed",
    "after": "Hold until this companion has acted",
    "thirds": "Which thirds to move in, like 1, 3",
    "override": "GM: allow this even if the rules don't",
    "modifier": "Added to the roll",
    "rolled": "The face of your own d20",
    "damage": "Damage to each target, like 3d6",
    "heal": "Healing for each target, like 1d6+1",
    "save": "Like half, negates, or breath half",
    "condition": "Like asleep, held or blinded",
    "rounds": "How many rounds the condition lasts",
    "hp": "Hit points",
    "max_hp": "Maximum hit points",
    "ac": "Armour class, with any shield: 5, or 5 [14], or [14]",
    "weapons": "Like sword +1, shield, long bow, 12 arrows +1, oil x3, whip (1d2)",
    "dex": "DEX score",
    "move": "Like 12, or 120' (40'), or 40'",
    "thac0": "In place of the book's",
    "attack_bonus": "In place of THAC0",
    "saves": "One number, five numbers, or like F2",
    "size": "Small, man or large",
    "shield": "Whether its AC counts a shield",
    "morale": "Morale score, 2 to 12",
    "needs": "What a weapon must be to harm it",
    "undead": "Whether it can be turned, and can't be put to sleep",
    "setting": "Where it matters to a monster: daylight, water, woods, lair, storm",
    "hidden": "Players learn nothing of it until it acts or you reveal it",
    "side": "Monsters if left out. Name another for a third side, or Party for an ally",
}


def described(**meanings: str) -> Callable[[Callback], Callback]:
    def decorate(callback: Callback) -> Callback:
        options = [name for name in inspect.signature(callback).parameters if name not in ("self", "interaction")]
        return app_commands.describe(**{name: meanings.get(name) or _MEANINGS[name] for name in options})(callback)

    return decorate


def given(**options: object) -> dict[str, str]:
    """The options that were filled in, as the engine's readers take them."""
    return {
        name: str(value).lower() if isinstance(value, bool) else str(value)
        for name, value in options.items()
        if value is not None
    }


async def read_upload(file: discord.Attachment) -> str:
    files.check_size(file.size)
    content = await file.read()
    return await in_thread(lambda: files.decode(content))


class Cog(commands.Cog):
    def __init__(self, dispatcher: Dispatcher, jobs: Jobs) -> None:
        self.dispatcher, self.jobs = dispatcher, jobs

    async def table(self, interaction: discord.Interaction) -> Table:
        return await self.dispatcher.tables.load(place_of(interaction))

    async def show_table(self, interaction: discord.Interaction, draw: Callable[[Table], Post]) -> None:
        """A private reply made from the table as it stands."""
        work = self.dispatcher.tables.look(place_of(interaction), lambda table: draw(table).within(MOST_MESSAGES))
        await self.dispatcher.tell(interaction, work)

    async def gm_table(self, interaction: discord.Interaction, or_unclaimed: bool = False) -> Table:
        table = await self.table(interaction)
        if table.gm is not None or not or_unclaimed:
            require_gm(table, request_of(interaction).caller)
        return table
