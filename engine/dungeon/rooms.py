"""How the GM's rooms stand at this table: which have been met, and who was left in them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from zlib import crc32

from engine.actions.hatching import hatch_group
from engine.combat.arrivals import MOST_CREATURES
from engine.combat.play import Play
from engine.dungeon.clock import catch_up
from engine.model import Creature, Room, Table, Visit
from engine.parsing.groups import read_group
from engine.parsing.rooms.keyed import room_key
from engine.text import counted, key, listed


def _checksum(room: Room) -> int:
    """So that a room that has been keyed anew is met anew."""
    return crc32("\n".join(room.monsters).encode())


def visit_to(table: Table, title: str) -> Visit:
    stored = table.delve.visits
    visits = _with_titles({each: stored[each] for each in (key(title), room_key(title)) if each in stored})
    return visits.get(_stored_under(visits, title), Visit())


def _with_titles(stored_visits: Mapping[str, Visit]) -> dict[str, Visit]:
    """One that was stored with no title is given its monsters' room's, if it has any of its own."""
    visits = {}
    for stored, visit in stored_visits.items():
        title = visit.title or next((each.room for each in visit.monsters if key(each.room) == stored), "")
        visits[room_key(title) or stored] = visit if title == visit.title else replace(visit, title=title)
    return visits


def _stored_under(visits: Mapping[str, Visit], title: str) -> str:
    untitled = visits.get(key(title))
    return key(title) if untitled and not untitled.title else room_key(title)


def was_met(table: Table, room: Room) -> bool:
    return visit_to(table, room.title).met == _checksum(room)


def strangers_in(visit: Visit, room: Room) -> tuple[Creature, ...]:
    """Those who were left there, but met somewhere else."""
    return tuple(monster for monster in visit.monsters if room_key(monster.room) != room_key(room.title))


def enter(play: Play, room: Room, own: Mapping[str, str], fresh: bool) -> list[Creature]:
    """Gives all who are there now, and takes them out of it."""
    visit = Visit() if fresh else visit_to(play.table, room.title)
    keyed = () if visit.met == _checksum(room) else room.monsters
    if keyed:  # in place of what is left of those who were keyed there before
        visit = replace(visit, monsters=strangers_in(visit, room))
    monsters = [monster for typed in keyed for monster in hatch_group(play, read_group(typed, own, play.book))]
    monsters += _as_they_are_now(play, visit)
    for monster in monsters:
        monster.room = room.title
    _note(play.table, room.title, Visit(_checksum(room)))
    return monsters


def by_room(table: Table, monsters: Iterable[Creature]) -> dict[str, list[Creature]]:
    """One that the GM added to a room's fight is of that room. Those of none are under no title."""
    rooms: dict[str, list[Creature]] = {}
    for monster in monsters:
        rooms.setdefault(monster.room or table.delve.room, []).append(monster)
    return rooms


def has_space_for(table: Table, monsters: list[Creature]) -> bool:
    return sum(len(visit.monsters) for visit in table.delve.visits.values()) + len(monsters) <= MOST_CREATURES


def leave(play: Play, title: str, monsters: list[Creature]) -> None:
    visit = visit_to(play.table, title)
    everyone = (*_as_they_are_now(play, visit), *monsters)
    _note(play.table, title, replace(visit, monsters=everyone, left_at=play.table.clock))


def _as_they_are_now(play: Play, visit: Visit) -> list[Creature]:
    monsters = [left.copy() for left in visit.monsters]
    for monster in monsters:
        catch_up(play, monster, visit.left_at)
    return [monster for monster in monsters if monster.present]


def head_count(monsters: tuple[Creature, ...] | list[Creature]) -> str:
    """Like "2 Hobgoblins and 1 Ogre"."""
    return listed(counted(number, kind) for kind, number in Counter(monster.group for monster in monsters).items())


def _note(table: Table, title: str, visit: Visit) -> None:
    visits = _with_titles(table.delve.visits)
    visits.pop(_stored_under(visits, title), None)
    table.delve = replace(table.delve, visits=visits | {room_key(title): replace(visit, title=title)})
