"""`/gm`."""

import discord
from discord import app_commands

from bot.cogs.base import Cog, described, given
from bot.cogs.complete import Anyone, ConditionName, HiddenName, Settings, Side
from bot.cogs.monsters import Needs
from bot.service.dispatcher import request_of
from bot.service.erasing import Forgetting
from bot.wording.post import Post
from bot.wording.questions import ask_to_forget, ask_to_vacate
from engine import Answer, PaceKind, Refusal, Status, commands

_WHOM = "A name, a group like goblins, a list, or a side"
_AMOUNT = "A number or dice, rolled once for all"


class Rulings(Cog):
    gm = app_commands.Group(name="gm", description="GM: rulings, and running the table")

    @gm.command(description="Deal damage")
    @described(who=_WHOM, amount=_AMOUNT)
    async def damage(self, interaction: discord.Interaction, who: Anyone, amount: str) -> None:
        await self.dispatcher.play(interaction, commands.Damage(who, amount))

    @gm.command(description="Heal")
    @described(
        who=_WHOM,
        amount=_AMOUNT,
        magic="False for rest or care, which is no use after a death save",
        temporary="Hit points that are lost first, and go when a fight ends",
    )
    async def heal(
        self, interaction: discord.Interaction, who: Anyone, amount: str, magic: bool = True, temporary: bool = False
    ) -> None:
        await self.dispatcher.play(interaction, commands.Heal(who, amount, magic, temporary))

    @gm.command(description="Set anything about a creature")
    @described(
        who=_WHOM,
        attacks="A monster's, like 2 claws (1d3), bite (1d6)",
        xp="A monster's worth",
        size="Small, man or large, or its points in the draw by size",
        place="Feet along the line. The party began at 0",
        cover="1 to 4 off shots at it, 5 for total, 0 for none",
        flank="Who is on its shieldless flank; or nobody, or auto",
        initiative="Its own modifier to initiative",
        side="Move it to this side",
        status="Fighting brings back the fled or the dead",
        name="What the players call a monster",
        death_save="Whether it still has today's",
    )
    async def set(
        self,
        interaction: discord.Interaction,
        who: Anyone,
        hp: int | None = None,
        max_hp: int | None = None,
        ac: str | None = None,
        thac0: int | None = None,
        attack_bonus: int | None = None,
        saves: str | None = None,
        move: str | None = None,
        dex: int | None = None,
        attacks: str | None = None,
        shield: bool | None = None,
        morale: int | None = None,
        xp: int | None = None,
        size: str | None = None,
        needs: Needs | None = None,
        undead: bool | None = None,
        place: int | None = None,
        cover: int | None = None,
        flank: Anyone | None = None,
        initiative: int | None = None,
        side: Side | None = None,
        status: Status | None = None,
        hidden: bool | None = None,
        name: str | None = None,
        death_save: bool | None = None,
    ) -> None:
        options = {option: value for option, value in locals().items() if option not in ("self", "interaction", "who")}
        await self.dispatcher.play(interaction, commands.Set(who, given(**options)))

    @gm.command(description="Lay on or lift a condition")
    @described(who=_WHOM, condition="Any word. Those offered have effects", remove="Lift it")
    async def condition(
        self,
        interaction: discord.Interaction,
        who: Anyone,
        condition: ConditionName,
        rounds: int | None = None,
        remove: bool = False,
    ) -> None:
        await self.dispatcher.play(interaction, commands.SetCondition(who, condition, rounds, remove))

    @gm.command(description="Say who is in melee with whom")
    @described(who=_WHOM, foe="With whom. Two lists are paired off", apart="Part them instead, with no free attack")
    async def engage(
        self, interaction: discord.Interaction, who: Anyone, foe: Anyone | None = None, apart: bool = False
    ) -> None:
        await self.dispatcher.play(interaction, commands.Engage(who, foe, apart))

    @gm.command(description="Change how many fight abreast, or which end of the party monsters are at")
    @described(
        width="How many fight abreast, or 0 for open ground",
        behind="Monsters that are now at the party's rear",
        ahead="Monsters that are now before it",
    )
    async def ground(
        self,
        interaction: discord.Interaction,
        width: int | None = None,
        behind: Anyone | None = None,
        ahead: Anyone | None = None,
        setting: Settings | None = None,
    ) -> None:
        await self.dispatcher.play(interaction, commands.SetGround(width, behind, ahead, setting))

    @gm.command(description="Say whether those who have run are pursued")
    @described(pursue="If not, they get away", who="Which of the runners, if not all")
    async def pursue(self, interaction: discord.Interaction, pursue: bool, who: Anyone | None = None) -> None:
        await self.dispatcher.play(interaction, commands.Pursue(pursue, who))

    @gm.command(description="Bring hidden monsters into view")
    @described(who="All of them if left out")
    async def reveal(self, interaction: discord.Interaction, who: HiddenName = "all") -> None:
        await self.dispatcher.play(interaction, commands.Reveal(who))

    @gm.command(description="Take monsters off the table, for no XP")
    @described(who="A name, a group, a list, or dead")
    async def remove(self, interaction: discord.Interaction, who: Anyone) -> None:
        await self.dispatcher.play(interaction, commands.Remove(who))

    @gm.command(description="Check morale, or decide it")
    @described(
        who="Those in question if left out, or else all monsters",
        result="Decide it, with no roll",
        modifier="In their favour if positive",
        score="In place of their own, or of a retainer's loyalty",
    )
    async def morale(
        self,
        interaction: discord.Interaction,
        who: Anyone | None = None,
        result: Answer | None = None,
        modifier: int = 0,
        score: int | None = None,
    ) -> None:
        await self.dispatcher.play(interaction, commands.CheckMorale(who, result, modifier, score))

    @gm.command(description="Roll a reaction, in secret")
    @described(modifier="For CHA and circumstance")
    async def reaction(self, interaction: discord.Interaction, modifier: int = 0) -> None:
        await self.dispatcher.play(interaction, commands.RollReaction(modifier))

    @gm.command(description="Set an initiative result for this round")
    @described(who="A side, or single creatures", result="What the die shows")
    async def initiative(self, interaction: discord.Interaction, who: Side, result: int) -> None:
        await self.dispatcher.play(interaction, commands.SetInitiative(who, result))

    @gm.command(description="Pass the night, restoring death saves and spells")
    @described(rest="It was a full day's rest, which heals", days="So many full days of rest")
    async def newday(self, interaction: discord.Interaction, rest: bool = False, days: int | None = None) -> None:
        await self.dispatcher.play(interaction, commands.NewDay(rest, days))

    @gm.command(description="Have wandering monsters rolled in secret as turns pass")
    @app_commands.rename(entries="list")
    @described(
        level="The dungeon level, for the book's table. At first it is 1",
        entries="Your own table, like 2d4 goblins; 1d6 orcs; ogre and 2 wolves",
        chance="In 6. 0 turns it off",
        every="Turns between checks",
        now="Roll an encounter at once",
    )
    async def wanderers(
        self,
        interaction: discord.Interaction,
        level: int | None = None,
        entries: str | None = None,
        chance: int | None = None,
        every: int | None = None,
        now: bool = False,
    ) -> None:
        await self.dispatcher.play(interaction, commands.SetWanderers(level, entries, chance, every, now))

    @gm.command(description="Share out treasure and XP")
    @described(gold="In all. It gives XP too", xp="In all, besides that", who="Those who share it, if not everyone")
    async def award(
        self, interaction: discord.Interaction, gold: int = 0, xp: int = 0, who: Anyone | None = None
    ) -> None:
        await self.dispatcher.play(interaction, commands.Award(gold, xp, who))

    @gm.command(description="Have the round go on by itself, live or by post")
    @described(
        pace="Flowing goes on once all have answered. By post also starts rounds, reminds, and has deadlines",
        remind="By post: hours until those awaited are reminded. Half the deadline if left out",
        deadline="By post: hours until the round goes on without them. At first it is 24",
    )
    async def pace(
        self,
        interaction: discord.Interaction,
        pace: PaceKind,
        remind: float | None = None,
        deadline: float | None = None,
    ) -> None:
        await self.dispatcher.play(interaction, commands.SetPace(pace, remind, deadline))

    @gm.command(description="Give somebody the GM's powers and secrets at this table")
    @described(user="Who", remove="Take them away again")
    async def deputy(self, interaction: discord.Interaction, user: discord.User, remove: bool = False) -> None:
        await self.dispatcher.play(interaction, commands.Deputy(_person(user), remove))

    @gm.command(description="Hand over the GM's seat. With Manage Channels, take it")
    @described(to="The new GM: you, if left out")
    async def handover(self, interaction: discord.Interaction, to: discord.User | None = None) -> None:
        await self.dispatcher.play(interaction, commands.Handover(_person(to) if to else None))

    @gm.command(description="Give back the GM's seat. A player can too, until somebody has played under this GM")
    async def vacate(self, interaction: discord.Interaction) -> None:
        await self.show_table(interaction, lambda table: ask_to_vacate(table, request_of(interaction).caller))

    @gm.command(description="Erase everything stored for this channel. It asks first")
    async def forget(self, interaction: discord.Interaction) -> None:
        async def work() -> Post:
            await self.dispatcher.tables.change(Forgetting(request_of(interaction), confirmed=False))
            return ask_to_forget(interaction.user.id)

        await self.dispatcher.tell(interaction, work())


def _person(user: discord.User) -> int:
    if user.bot:
        raise Refusal("That is a bot. Name a person.")
    return user.id
