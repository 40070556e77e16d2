"""`/room`."""

from collections.abc import Callable
from typing import TypeVar

import discord
from discord import app_commands

from bot.cogs.base import Cog, described, given, read_upload
from bot.cogs.complete import RoomName, Settings
from bot.service import saved_rooms
from bot.service.dispatcher import request_of
from bot.service.saved_monsters import monsters_of
from bot.service.threads import in_thread
from bot.store import Transaction
from bot.wording.post import MOST_MESSAGES, Post
from bot.wording.replies import note_lines
from bot.wording.rooms import listing_lines, room_lines, rooms_file, saved_post
from engine import Refusal, Room, Surprise, Table, book_of, commands, make_room, read_rooms, split_groups

Result = TypeVar("Result")
_NAME = "Its title, its number, or a word of its title"
_GROUND = {
    "width": "How many fight abreast: 1 in a door, 2 or 3 in a passage",
    "distance": "Feet between the sides, or dice, or roll",
    "surprise": "Roll for it, or say who is surprised",
}


class Rooms(Cog):
    room = app_commands.Group(name="room", description="GM: key encounters beforehand. Only you can see them")

    async def _table_and_monsters(self, interaction: discord.Interaction) -> tuple[Table, dict[str, str]]:
        """Keying a dungeon needs no seat at any table."""
        request = request_of(interaction)
        own = await self._read(lambda transaction: monsters_of(transaction, request).all())
        table = await self.table(interaction)
        return table if table.is_gm(request.caller.id) else Table(house=table.house), own

    async def _read(self, work: Callable[[Transaction], Result]) -> Result:
        return await self.dispatcher.database.read(work)

    async def _save(self, interaction: discord.Interaction, rooms: list[Room], lines: list[str]) -> Post:
        request = request_of(interaction)
        replaced = await self.dispatcher.database.write(
            lambda transaction: saved_rooms.save_rooms(transaction, request, rooms)
        )
        return saved_post(lines, len(rooms), replaced).within(MOST_MESSAGES)

    @room.command(description="Key a room, for your tables on this server")
    @described(
        name="Like 3. Guardroom. The players never see it",
        monsters="Names or stat lines, like 6 hobgoblins (hp 5); hidden ghoul; doppelganger as Old man",
        note="Shown to you when the fight starts",
        **_GROUND,
    )
    async def save(
        self,
        interaction: discord.Interaction,
        name: str,
        monsters: str,
        width: int | None = None,
        distance: str | None = None,
        surprise: Surprise | None = None,
        note: str | None = None,
        setting: Settings | None = None,
    ) -> None:
        options = given(width=width, distance=distance, surprise=surprise, note=note, setting=setting)

        async def work() -> Post:
            table, own = await self._table_and_monsters(interaction)
            room = await in_thread(lambda: make_room(name, split_groups(monsters, own), own, options))
            lines = await in_thread(lambda: room_lines(room, own, book_of(table.rules)))
            return await self._save(interaction, [room], lines)

        await self.dispatcher.tell(interaction, work())

    @room.command(name="import", description="Key rooms from a text file of headings and stat lines")
    @described(file="Plain text or Markdown, as a module prints it")
    async def import_(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        async def work() -> Post:
            text, (_, own) = await read_upload(file), await self._table_and_monsters(interaction)
            rooms, notes = await self.jobs.read_file(read_rooms, text, own)
            lines = await in_thread(lambda: listing_lines(rooms, own, Table()))
            return await self._save(interaction, rooms, [*note_lines(tuple(notes)), "", *lines])

        await self.dispatcher.tell(interaction, work())

    @room.command(description="Start the fight in a room, or have its monsters join this one")
    @described(name=_NAME, fresh="As it was keyed, whatever has happened there since", **_GROUND)
    async def start(
        self,
        interaction: discord.Interaction,
        name: RoomName,
        surprise: Surprise | None = None,
        distance: str | None = None,
        width: int | None = None,
        fresh: bool = False,
    ) -> None:
        self.dispatcher.warn_afresh(request_of(interaction).place)
        await self.dispatcher.play(interaction, commands.StartRoom(name, surprise, distance, width, fresh))

    @room.command(description="Leave the last fight's fled, captured or sleeping foes in a room, as they are")
    @described(name="The room that they go to. That fight's own if left out")
    async def leave(self, interaction: discord.Interaction, name: RoomName | None = None) -> None:
        await self.dispatcher.play(interaction, commands.LeaveInRoom(name))

    @room.command(name="list", description="Your rooms and how they stand at this table, with a file of them all")
    @described(name="One room, to see in full")
    async def list_(self, interaction: discord.Interaction, name: RoomName | None = None) -> None:
        request = request_of(interaction)

        async def work() -> Post:
            table, own = await self._table_and_monsters(interaction)
            if name:
                room = await self._read(lambda transaction: saved_rooms.rooms_of(transaction, request).find(name))
                lines = await in_thread(lambda: room_lines(room, own, book_of(table.rules)))
                return Post(lines).within(MOST_MESSAGES)
            if not (rooms := await self._read(lambda transaction: saved_rooms.rooms_of(transaction, request).all())):
                raise Refusal("You have no rooms on this server. `/room save` keys one, and `/room import` many.")
            return await in_thread(lambda: Post(listing_lines(rooms, own, table), file=rooms_file(rooms)))

        await self.dispatcher.tell(interaction, work())

    @room.command(description="Delete a room that you keyed")
    @described(name="One of your own, or all")
    async def forget(self, interaction: discord.Interaction, name: RoomName) -> None:
        request = request_of(interaction)
        await self.dispatcher.tell(
            interaction,
            self.dispatcher.database.write(lambda transaction: saved_rooms.forget_rooms(transaction, request, name)),
        )
