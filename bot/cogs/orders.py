"""`/attack`, `/declare`, `/march`, `/stance`, `/save`, `/bind` and `/initiative`."""

from typing import Any, Literal

import discord
from discord import app_commands

from bot.cogs.base import Cog, described
from bot.cogs.complete import (
    Anyone,
    Commanded,
    ConditionName,
    ItemName,
    Manners,
    PowerName,
    SaveText,
    ScrollName,
    SpellName,
    WeaponName,
)
from bot.service.dispatcher import Dispatcher
from bot.service.jobs import Jobs
from bot.wording.post import Post
from bot.wording.replies import marching_lines
from engine import SaveKind, Stance, View, commands
from engine.events import Source

_NAMED_POWERS: dict[Source, tuple[str, Any]] = {
    "spell": ("Cast a spell; or where spells are prepared, prepare it and then cast it", SpellName),
    "scroll": ("Read a scroll", ScrollName),
    "item": ("Use a wand, staff, ring or potion", ItemName),
}
_INBORN_POWERS: dict[Source, str] = {"breath": "Use a breath weapon", "gaze": "Use a gaze, as well as any attack"}


class Orders(Cog):
    declare = app_commands.Group(name="declare", description="Give any order other than an attack")

    def __init__(self, dispatcher: Dispatcher, jobs: Jobs) -> None:
        super().__init__(dispatcher, jobs)
        for source, (description, name_type) in _NAMED_POWERS.items():
            self._add_named_power(source, description, name_type)
        for source, description in _INBORN_POWERS.items():
            self._add_inborn_power(source, description)

    def _add_named_power(self, source: Source, description: str, name_type: Any) -> None:
        @self.declare.command(name=source, description=description)  # type: ignore[arg-type]  # as `name_type` varies
        @described(
            name="Those of B/X work by name. For others give the effect, or the GM rules on it",
            hold="Between fights: True keeps it for the next, and False uses it now",
        )
        async def use(
            interaction: discord.Interaction,
            name: name_type,
            target: Anyone | None = None,
            damage: str | None = None,
            heal: str | None = None,
            save: SaveText | None = None,
            condition: ConditionName | None = None,
            rounds: int | None = None,
            who: Commanded | None = None,
            after: Anyone | None = None,
            say: str | None = None,
            hold: bool | None = None,
            override: bool = False,
        ) -> None:
            cast = commands.Cast(source, name, target, damage, heal, save, condition, rounds, who, after, hold, say=say)
            await self.dispatcher.play(interaction, cast, override=override)

    def _add_inborn_power(self, source: Source, description: str) -> None:
        @self.declare.command(name=source, description=description)
        @described()
        async def use(
            interaction: discord.Interaction,
            who: Commanded | None = None,
            target: Anyone | None = None,
            damage: str | None = None,
            save: SaveText | None = None,
            condition: ConditionName | None = None,
            rounds: int | None = None,
            say: str | None = None,
            override: bool = False,
        ) -> None:
            cast = commands.Cast(source, None, target, damage, None, save, condition, rounds, who, say=say)
            await self.dispatcher.play(interaction, cast, override=override)

    @app_commands.command(description="Attack. It rolls at once if its moment has come, and is kept if not")
    @described(
        target="Your present foe if left out. A list shares out your blows or shots",
        weapon="The one in hand if left out. Or a magic arrow",
        how="Like charge, behind, unnoticed, second rank, two-handed, thrown, brace, subdue, disarm, two weapons",
        cover="The target's partial cover, from 1 to 4",
        rolled_second="The face of your d20 for a second shot or blow",
        rolled_damage="What your own damage dice show, before bonuses",
    )
    async def attack(
        self,
        interaction: discord.Interaction,
        target: Anyone | None = None,
        weapon: WeaponName | None = None,
        who: Commanded | None = None,
        how: Manners | None = None,
        modifier: int = 0,
        after: Anyone | None = None,
        rolled: int | None = None,
        rolled_second: int | None = None,
        rolled_damage: int | None = None,
        cover: int = 0,
        thirds: str | None = None,
        say: str | None = None,
        override: bool = False,
    ) -> None:
        order = commands.OrderAttack(
            target, weapon, who, how, modifier, cover, after, thirds, rolled, rolled_second, rolled_damage, say=say
        )
        await self.dispatcher.play(interaction, order, override=override)

    @declare.command(description="GM: have a monster use one of its powers")
    @described(who="Which monster", name="Which power, if it has several", target="Whom it would choose, if left out")
    async def power(
        self,
        interaction: discord.Interaction,
        who: Commanded,
        name: PowerName | None = None,
        target: Anyone | None = None,
        say: str | None = None,
        override: bool = False,
    ) -> None:
        await self.dispatcher.play(
            interaction, commands.Cast("power", name, target, who=who, say=say), override=override
        )

    @declare.command(description="Guard against a gaze, until you say otherwise. It takes no time")
    @described(eyes="Averted is -4 to hit, and the gazer +2. A mirror is -1")
    async def eyes(
        self, interaction: discord.Interaction, eyes: Literal["averted", "mirror", "open"], who: Commanded | None = None
    ) -> None:
        await self.dispatcher.play(interaction, commands.SetEyes(eyes, who))

    @declare.command(description="Turn the undead")
    @described(target="Which undead, if not all in sight")
    async def turn(
        self,
        interaction: discord.Interaction,
        target: Anyone | None = None,
        who: Commanded | None = None,
        say: str | None = None,
        override: bool = False,
    ) -> None:
        await self.dispatcher.play(
            interaction, commands.Cast("turn", target=target, who=who, say=say), override=override
        )

    @declare.command(description="Move. A melee attack closes the gap by itself")
    @described(feet="How far: towards the enemy, or away if negative", toward="Whom to move towards")
    async def move(
        self,
        interaction: discord.Interaction,
        feet: int | None = None,
        toward: Anyone | None = None,
        thirds: str | None = None,
        who: Commanded | None = None,
        after: Anyone | None = None,
        say: str | None = None,
        override: bool = False,
    ) -> None:
        await self.dispatcher.play(
            interaction, commands.OrderMove("move", feet, toward, thirds, who, after, say=say), override=override
        )

    @declare.command(description="Make a fighting retreat, at half speed, or step back through a friend")
    @described(
        feet="How far, if not as far as is safe",
        through="The friend who takes your place, or nobody. If left out, whoever is next and willing",
    )
    async def withdraw(
        self,
        interaction: discord.Interaction,
        feet: int | None = None,
        through: Anyone | None = None,
        thirds: str | None = None,
        who: Commanded | None = None,
        say: str | None = None,
        override: bool = False,
    ) -> None:
        order = commands.OrderMove("withdraw", feet, None, thirds, who, through=through, say=say)
        await self.dispatcher.play(interaction, order, override=override)

    @declare.command(description="Break from melee at full speed, at a price, but stay in the fight")
    @described(feet="How far: past the enemy, or away if negative", toward="Whom to run towards, if not away")
    async def run(
        self,
        interaction: discord.Interaction,
        feet: int | None = None,
        toward: Anyone | None = None,
        thirds: str | None = None,
        who: Commanded | None = None,
        say: str | None = None,
        override: bool = False,
    ) -> None:
        await self.dispatcher.play(
            interaction, commands.OrderMove("run", feet, toward, thirds, who, say=say), override=override
        )

    @declare.command(description="Leave the fight. Breaking from melee has its price, and the slow may be pursued")
    @described()
    async def flee(
        self,
        interaction: discord.Interaction,
        thirds: str | None = None,
        who: Commanded | None = None,
        say: str | None = None,
        override: bool = False,
    ) -> None:
        await self.dispatcher.play(
            interaction, commands.OrderMove("flee", thirds=thirds, who=who, say=say), override=override
        )

    @declare.command(description="Change weapons")
    @described(weapon="The one to take in hand", stow="Spend the round putting the old one away, rather than drop it")
    async def switch(
        self,
        interaction: discord.Interaction,
        weapon: WeaponName,
        stow: bool = False,
        who: Commanded | None = None,
        say: str | None = None,
        override: bool = False,
    ) -> None:
        await self.dispatcher.play(interaction, commands.OrderSwitch(weapon, stow, who, say=say), override=override)

    @declare.command(description="House rule: parry in place of attacking")
    @described()
    async def parry(self, interaction: discord.Interaction, who: Commanded | None = None) -> None:
        await self.dispatcher.play(interaction, commands.OrderParry(who))

    @declare.command(description="House rule: guard a friend in place of attacking")
    @described(friend="Whom")
    async def guard(self, interaction: discord.Interaction, friend: Anyone, who: Commanded | None = None) -> None:
        await self.dispatcher.play(interaction, commands.OrderGuard(friend, who))

    @declare.command(description="House rule: spend the round stopping a friend's bleeding")
    @described(friend="Whom, if several are dying")
    async def tend(
        self, interaction: discord.Interaction, friend: Anyone | None = None, who: Commanded | None = None
    ) -> None:
        await self.dispatcher.play(interaction, commands.OrderTend(friend, who))

    @declare.command(description="House rule: say whether your shield takes the blow that has just hit")
    @described(splinter="True puts the shield in the way. False takes the damage")
    async def shield(self, interaction: discord.Interaction, splinter: bool, who: Commanded | None = None) -> None:
        await self.dispatcher.play(interaction, commands.AnswerForShield(splinter, who))

    @declare.command(description="Do nothing this round")
    @described()
    async def hold(
        self, interaction: discord.Interaction, who: Commanded | None = None, say: str | None = None
    ) -> None:
        await self.dispatcher.play(interaction, commands.OrderHold(who, say=say))

    @declare.command(description="Take back an order that has not resolved")
    @described()
    async def cancel(self, interaction: discord.Interaction, who: Commanded | None = None) -> None:
        await self.dispatcher.play(interaction, commands.Cancel(who))

    @declare.command(description="Do something else, in place of an attack. It is shown at its place in the round")
    @described(text="What you do")
    async def other(self, interaction: discord.Interaction, text: str, who: Commanded | None = None) -> None:
        await self.dispatcher.play(interaction, commands.OrderOther(text, who))

    @app_commands.command(description="Show or set the marching order")
    @described(order="Front rank first, like Brand, Wren / Hob, Sil / Zed. Or auto, for the obvious one")
    async def march(self, interaction: discord.Interaction, order: str | None = None) -> None:
        if order is None:
            await self.show_table(interaction, lambda table: Post(marching_lines(View.of(table, interaction.user.id))))
        else:
            await self.dispatcher.play(interaction, commands.March(order))

    @app_commands.command(description="Give a standing order, so as not to be waited for. It lasts until changed")
    @described(stance="What to do when there is no other order. With ask, the round waits for one")
    async def stance(
        self,
        interaction: discord.Interaction,
        stance: Stance,
        who: Commanded | None = None,
    ) -> None:
        await self.dispatcher.play(interaction, commands.SetStance(stance, who))

    @app_commands.command(description="Make a saving throw")
    @described(against="Not needed if a hit has called for the save")
    async def save(
        self,
        interaction: discord.Interaction,
        against: SaveKind | None = None,
        who: Commanded | None = None,
        modifier: int = 0,
        rolled: int | None = None,
    ) -> None:
        await self.dispatcher.play(interaction, commands.Save(who, against, modifier, rolled))

    @app_commands.command(description="Bind wounds after a fight")
    @described(who="Whose: all your own if left out, or for the GM everyone's")
    async def bind(self, interaction: discord.Interaction, who: Commanded | None = None) -> None:
        await self.dispatcher.play(interaction, commands.Bind(who))

    @app_commands.command(description="Roll the party's initiative, once declarations have closed")
    @described(rolled="The face of your own die", who="Whose, where each rolls their own")
    async def initiative(
        self, interaction: discord.Interaction, rolled: int | None = None, who: Commanded | None = None
    ) -> None:
        await self.dispatcher.play(interaction, commands.RollInitiative(rolled, who))
