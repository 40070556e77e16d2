"""`/monster`."""

from dataclasses import replace
from typing import Literal

import discord
from discord import app_commands

from bot.cogs.base import Cog, described, given
from bot.cogs.complete import MonsterName, OwnMonster, Side
from bot.service.desk import place_of
from bot.service.sender import PREFIX
from bot.store import Ledger
from bot.wording.post import Post
from bot.wording.replies import note_lines, stat_line, understood_lines
from bot.wording.text import bold
from engine import Refusal, View, commands
from engine.bestiary import find_monster, find_title
from engine.books import BOOKS
from engine.reading.monster_options import with_options
from engine.reading.statblock import spell_stat_line
from engine.reading.statline import MOST_CHARACTERS, read_stat_line
from engine.reading.values import read_name
from engine.text import key

MOST_SAVED = 1000
Size = Literal["small", "man", "large"]
Needs = Literal["silver", "magic", "nothing"]
_MONSTER = "A name from the bestiary, or a pasted stat line"


class Monsters(Cog):
    monster = app_commands.Group(name="monster", description="GM: add monsters, and keep your own")

    @monster.command(description="Add monsters, before or during a fight")
    @described(
        monster=_MONSTER,
        count="A number or dice, like 6 or 2d4",
        name="What the players are to call it",
        hp="One number for all, a list, or dice",
        distance="Feet from where the party began, if not the fight's distance",
    )
    async def add(
        self,
        interaction: discord.Interaction,
        monster: MonsterName,
        count: str | None = None,
        name: str | None = None,
        side: Side | None = None,
        hidden: bool = False,
        size: Size | None = None,
        shield: bool | None = None,
        hp: str | None = None,
        weapons: str | None = None,
        distance: int | None = None,
        morale: int | None = None,
        needs: Needs | None = None,
        undead: bool | None = None,
    ) -> None:
        options = given(size=size, shield=shield, hp=hp, weapons=weapons, morale=morale, needs=needs, undead=undead)
        await self.desk.play(interaction, commands.AddMonsters(monster, count, name, side, hidden, distance, options))

    @monster.command(description="Add monsters through a box that takes a stat block of several lines")
    @described()
    async def paste(self, interaction: discord.Interaction, hidden: bool = False) -> None:
        box = discord.ui.Modal(title="Add monsters", custom_id=f"{PREFIX}paste:{'hidden' * hidden}")
        block = discord.TextStyle.paragraph
        box.add_item(
            discord.ui.Label(
                text="Stat block",
                component=discord.ui.TextInput(custom_id="monster", style=block, max_length=MOST_CHARACTERS),
            )
        )
        for name, label in (
            ("count", "How many, like 6 or 2d4"),
            ("name", "What the players are to call it"),
            ("side", "Side"),
        ):
            box.add_item(
                discord.ui.Label(
                    text=label, component=discord.ui.TextInput(custom_id=name, required=False, max_length=40)
                )
            )
        box.stop()  # as with buttons, the answer is routed by its id
        await interaction.response.send_modal(box)

    @monster.command(description="Show the stat line of a monster in the fight or the bestiary")
    @described(monster="A monster at this table, a name from the bestiary, or a stat line to check")
    async def show(self, interaction: discord.Interaction, monster: MonsterName) -> None:
        async def work() -> Post:
            table = await self.gm_table(interaction, or_unclaimed=True)
            guild, user = place_of(interaction).guild, interaction.user.id
            present = [c for c in View.of(table, user).names().exactly(monster) if c.monster]
            if present:
                return Post(understood_lines([c for c in present if c.sheet == present[0].sheet], (), table.rules))
            block = find_monster(monster, await self.desk.database.read(lambda ledger: ledger.bestiary(guild, user)))
            return Post([stat_line(spell_stat_line(block, BOOKS[table.rules.numbers.book])), *note_lines(block.notes)])

        await self.desk.tell(interaction, work())

    @monster.command(description="Keep a monster for your tables on this server. Only you can see it")
    @described(monster=_MONSTER, name="What to keep it as, if not the name in the line")
    async def save(
        self,
        interaction: discord.Interaction,
        monster: MonsterName,
        name: str | None = None,
        size: Size | None = None,
        shield: bool | None = None,
        weapons: str | None = None,
        needs: Needs | None = None,
    ) -> None:
        guild, user = place_of(interaction).guild, interaction.user.id

        def keep(ledger: Ledger) -> Post:
            own = ledger.bestiary(guild, user)
            block = with_options(
                find_monster(monster, own), given(size=size, shield=shield, weapons=weapons, needs=needs)
            )
            title = read_name(name or block.monster.name)
            block = replace(block, monster=replace(block.monster, name=title), count=None)
            if block.bx_numbers:  # so that the copy, too, takes the numbers of whichever game it meets
                block = replace(block, thac0=None, saves=None, monster=replace(block.monster, xp=None))
            line = spell_stat_line(replace(block, hp=block.hp if len(block.hp) == 1 else ()))
            if read_stat_line(line).monster.name.casefold() != title.casefold():
                raise Refusal("That name would be misread in a stat line. Give a plainer `name`.")
            old = next((known for known in own if key(known) == key(title)), None)
            if old:
                ledger.forget_monster(guild, user, old)
            elif len(own) >= MOST_SAVED:
                raise Refusal(f"That is too many monsters: the limit is {MOST_SAVED:,}. `/monster forget` makes room.")
            ledger.keep_monster(guild, user, title, line)
            replaced = ["It replaces:", stat_line(own[old])] if old else []
            return Post([f"Saved {bold(title)}.", stat_line(line), *note_lines(block.notes), *replaced])

        async def work() -> Post:
            await self.gm_table(interaction, or_unclaimed=True)
            return await self.desk.database.write(keep)

        await self.desk.tell(interaction, work())

    @monster.command(description="Delete a monster that you saved")
    @described(monster="One of your own")
    async def forget(self, interaction: discord.Interaction, monster: OwnMonster) -> None:
        guild, user = place_of(interaction).guild, interaction.user.id

        def work(ledger: Ledger) -> Post:
            own = ledger.bestiary(guild, user)
            title = find_title(monster, list(own))
            ledger.forget_monster(guild, user, title)
            return Post([f"Forgot {bold(title)}. To have it back, save this line:", stat_line(own[title])])

        await self.desk.tell(interaction, self.desk.database.write(work))
