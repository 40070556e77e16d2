"""`/monster`."""

from typing import Literal

import discord
from discord import app_commands

from bot.calculations import read_monsters
from bot.cogs import forms
from bot.cogs.base import Cog, described, given, read_upload
from bot.cogs.complete import MonsterName, OwnMonster, Side
from bot.service import saved_monsters
from bot.service.dispatcher import request_of
from bot.service.saved_monsters import monsters_of
from bot.service.threads import in_thread
from bot.wording.post import Post
from bot.wording.replies import note_lines, stat_line, understood_lines
from bot.wording.text import quote_lines
from engine import Size, View, book_of, commands, find_monster, write_stat_line

Needs = Literal["silver", "magic", "nothing"]
_MONSTER = "A name from the bestiary, or a pasted stat line"
_HIT_DICE = "In place of its own, or where its entry gives a span like 6-8"
_AC = "In place of its own"


class Monsters(Cog):
    monster = app_commands.Group(name="monster", description="GM: add monsters, and keep your own")

    @monster.command(description="Add monsters, before or during a fight")
    @app_commands.rename(from_="from")
    @described(
        monster=_MONSTER,
        from_="Behind puts them at the party's rear",
        count="A number or dice, like 6 or 2d4",
        name="What the players are to call it",
        hp="One number for all, a list, or dice",
        hit_dice=_HIT_DICE,
        ac=_AC,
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
        from_: Literal["ahead", "behind"] = "ahead",
        size: Size | None = None,
        shield: bool | None = None,
        hp: str | None = None,
        weapons: str | None = None,
        distance: int | None = None,
        morale: int | None = None,
        needs: Needs | None = None,
        undead: bool | None = None,
        hit_dice: str | None = None,
        ac: str | None = None,
    ) -> None:
        options = given(size=size, shield=shield, hp=hp, weapons=weapons, morale=morale, needs=needs, undead=undead)
        options |= given(hd=hit_dice, ac=ac)
        adding = commands.AddMonsters(monster, count, name, side, hidden, distance, options, behind=from_ == "behind")
        await self.dispatcher.play(interaction, adding)

    @monster.command(description="Add monsters through a box that takes a stat block of several lines")
    @described()
    async def paste(self, interaction: discord.Interaction, hidden: bool = False) -> None:
        await interaction.response.send_modal(forms.monsters(hidden))

    @monster.command(description="Show the stat line of a monster in the fight or the bestiary")
    @described(monster="A monster at this table, a name from the bestiary, or a stat line to check")
    async def show(self, interaction: discord.Interaction, monster: MonsterName) -> None:
        async def work() -> Post:
            table = await self.gm_table(interaction, or_unclaimed=True)
            request = request_of(interaction)
            present = [c for c in View.of(table, request.caller.id).names().exactly(monster) if c.monster]
            if present:
                alike = [c for c in present if c.sheet == present[0].sheet]
                kind = alike[0].monster
                prose = table.descriptions.get(kind.name, "") if kind and not kind.entry else ""
                return Post([*understood_lines(alike, (), table.rules), *quote_lines(prose)])
            own = await self.dispatcher.database.read(lambda transaction: monsters_of(transaction, request).all())
            book = book_of(table.rules)
            block = await in_thread(lambda: find_monster(monster, own, book))
            return Post(
                [stat_line(write_stat_line(block, book)), *note_lines(block.all_notes), *quote_lines(block.prose)]
            )

        await self.dispatcher.tell(interaction, work())

    @monster.command(description="Keep a monster for your tables on this server. Only you can see it")
    @described(monster=_MONSTER, name="What to keep it as, if not the name in the line", hit_dice=_HIT_DICE, ac=_AC)
    async def save(
        self,
        interaction: discord.Interaction,
        monster: MonsterName,
        name: str | None = None,
        size: Size | None = None,
        shield: bool | None = None,
        weapons: str | None = None,
        needs: Needs | None = None,
        hit_dice: str | None = None,
        ac: str | None = None,
    ) -> None:
        options = given(size=size, shield=shield, weapons=weapons, needs=needs, hd=hit_dice, ac=ac)
        saving = saved_monsters.Saving(request_of(interaction), commands.SaveMonster(monster, name, options))
        await self.dispatcher.change(interaction, saving)

    @monster.command(name="import", description="Keep the monsters in a file as your own")
    @described(file="Stat blocks as text or Markdown, or an actor exported from Foundry's OSE system")
    async def import_(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        request = request_of(interaction)

        async def work() -> Post:
            await self.gm_table(interaction, or_unclaimed=True)
            found, unread = await self.jobs.read_file(read_monsters, await read_upload(file))
            return await self.dispatcher.database.write(
                lambda transaction: saved_monsters.import_monsters(transaction, request, found, unread)
            )

        await self.dispatcher.tell(interaction, work())

    @monster.command(description="Delete a monster that you saved")
    @described(monster="One of your own")
    async def forget(self, interaction: discord.Interaction, monster: OwnMonster) -> None:
        request = request_of(interaction)
        await self.dispatcher.tell(
            interaction,
            self.dispatcher.database.write(
                lambda transaction: saved_monsters.forget_monster(transaction, request, monster)
            ),
        )
