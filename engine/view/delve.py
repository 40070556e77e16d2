"""The time between fights, as one reader sees it."""

from engine.combat.play import Play
from engine.dungeon import clock
from engine.dungeon.experience import can_take_a_level
from engine.dungeon.rooms import by_room, head_count, strangers_in, visit_to, was_met
from engine.dungeon.wanderers import encounter_of
from engine.effects.lights import lights_of_the_party
from engine.model import Room, Table
from engine.view.seen import DelveView, SeenLight


def see_delve(play: Play, gm: bool) -> DelveView:
    table, delve = play.table, play.table.delve
    meeting = delve.meeting if gm else None
    of_a_room = [foe for title, foes in by_room(table, delve.beaten).items() if title for foe in foes]
    return DelveView(
        clock.keeps_time(table),
        clock.hour(table),
        clock.turns_until_rest(play),
        tuple(SeenLight(c.name, light.light, light.turns_left(play)) for c, light in lights_of_the_party(play)),
        tuple(c.name for c in table.characters if any(effect.stops_action and effect.until for effect in c.effects)),
        tuple(character.name for character in table.characters if can_take_a_level(play, character)),
        encounter_of(meeting) if meeting else None,
        head_count(of_a_room) if gm and of_a_room else "",
    )


def state_of_room(table: Table, room: Room) -> str:
    """For the GM. Nothing, if it is still as it was keyed."""
    visit = visit_to(table, room.title)
    if not was_met(table, room):
        strangers = strangers_in(visit, room)
        return f"joined by {head_count(strangers)}" if strangers else ""
    left = head_count(visit.monsters)
    is_fighting = table.fight and room.title in by_room(table, table.creatures.values())
    return f"{left} left" if left else "the fight is here" if is_fighting else "cleared"
