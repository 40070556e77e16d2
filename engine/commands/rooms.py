"""Fights with monsters who were waiting off the table: a keyed room's, or wanderers."""

from dataclasses import dataclass, field, replace
from itertools import groupby

from engine.combat.arrivals import MOST_CREATURES
from engine.commands.base import Command, Context
from engine.commands.fight import STALE, StartFight
from engine.commands.monsters import bring_on, check_capacity, forget_descriptions
from engine.dungeon import rooms
from engine.errors import Refusal, quoted
from engine.events import Noted, Told
from engine.model import Creature, Room, Surprise

_FULL = f"These survivors are too many to keep: the rooms of one table hold {MOST_CREATURES}."


@dataclass(frozen=True)
class StartRoom(Command):
    """During a fight, its monsters join in."""

    seat = "claims"
    name: str
    surprise: Surprise | None = None  # each of these three in place of the room's own
    distance: str | None = None
    width: int | None = None
    fresh: bool = False
    room: Room | None = None  # as the GM has it saved
    own: dict[str, str] = field(default_factory=dict)

    def run(self, play: Context) -> None:
        room = self.room
        assert room
        forget_descriptions(play.table)
        if not (monsters := rooms.enter(play, room, self.own, self.fresh)):
            raise Refusal(f"Nobody is left in {quoted(room.title)}. `fresh:True` stocks it again.")
        play.reply(Noted(room.title, room.note))
        _bring_on_all(play, monsters)
        if not play.table.fight:
            width = (room.width if play.rules.ranks.screen else None) if self.width is None else self.width
            distance, surprise = self.distance or room.distance, self.surprise or room.surprise
            StartFight(None, distance, surprise, None, width, room.setting).run(play)
            play.table.delve = replace(play.table.delve, room=room.title)


@dataclass(frozen=True)
class MeetWanderers(Command):
    fight: bool
    stop: int

    def run(self, play: Context) -> None:
        table, meeting = play.table, play.table.delve.meeting
        if not meeting or self.stop != table.stop:
            raise Refusal("Those wanderers are gone. `/gm wanderers now:True` rolls others.")
        table.delve = replace(table.delve, meeting=None)
        if not self.fight:
            play.reply(Told("They pass by."))
            return
        _bring_on_all(play, [monster.copy() for monster in meeting.monsters])
        width = play.rules.dungeon.passage if play.rules.ranks.screen else None
        StartFight(distance=meeting.distance, surprise=meeting.surprise, width=width).run(play)


def _bring_on_all(play: Context, monsters: list[Creature]) -> None:
    check_capacity(play, len(monsters))
    for _, kind in groupby(monsters, key=lambda c: (c.group, c.side, c.hidden, c.ac, c.hit_dice, c.weapons)):
        bring_on(play, list(kind))


@dataclass(frozen=True)
class LeaveInRoom(Command):
    """The last fight's living foes who are nowhere yet. With no room named, they stay where they were met."""

    name: str | None = None
    stop: int | None = None
    room: Room | None = None

    def run(self, play: Context) -> None:
        table, delve = play.table, play.table.delve
        if self.stop not in (None, table.stop):
            raise Refusal(STALE)
        if not delve.beaten:
            raise Refusal("No foe of the last fight is still to be placed. The unbeaten stay in their room anyway.")
        to_leave = {self.room.title: list(delve.beaten)} if self.room else rooms.by_room(table, delve.beaten)
        roomless = to_leave.pop("", [])
        if not to_leave:
            raise Refusal("That fight was in no room. Give the `name` of one.")
        table.delve = replace(delve, beaten=tuple(roomless))
        for title, monsters in to_leave.items():
            if not rooms.has_space_for(table, monsters):
                raise Refusal(_FULL)
            _leave(play, title, monsters)


def leave_behind(play: Context, unbeaten: list[Creature]) -> None:
    """Each in the room that it was met in. With none, it waits with the beaten until the next fight."""
    table = play.table
    for title, monsters in rooms.by_room(table, unbeaten).items():
        if title and rooms.has_space_for(table, monsters):
            _leave(play, title, monsters)
            continue
        table.delve = replace(table.delve, beaten=(*table.delve.beaten, *monsters))
        if title:
            play.reply(Told(_FULL))


def _leave(play: Context, title: str, monsters: list[Creature]) -> None:
    rooms.leave(play, title, monsters)
    play.reply(Told(f"🚪 Left in {quoted(title, 60)} as they are: {quoted(rooms.head_count(monsters), 200)}."))
