"""Who is in melee with whom, and how far apart creatures stand."""

from engine.combat.play import Play
from engine.model import Creature

REACH = 5
SECOND_RANK_REACH = 10


def gap(one: Creature, other: Creature) -> int:
    return abs(one.place - other.place)


def engage(one: Creature, other: Creature) -> None:
    """A creature that can't fight back holds nobody in melee."""
    if other.id not in one.engaged and one is not other and one.able and other.able:
        one.engaged += (other.id,)
        other.engaged += (one.id,)


def disengage(one: Creature, other: Creature) -> None:
    one.engaged = tuple(id_ for id_ in one.engaged if id_ != other.id)
    other.engaged = tuple(id_ for id_ in other.engaged if id_ != one.id)


def leave_melee(play: Play, creature: Creature) -> None:
    for foe in play.some(creature.engaged):
        foe.engaged = tuple([id_ for id_ in foe.engaged if id_ != creature.id])
    creature.engaged = ()


def lose_touch(play: Play, creature: Creature) -> None:
    """End the engagements that a move has stretched past arm's length."""
    for foe in play.some(creature.engaged):
        if gap(creature, foe) > REACH:
            disengage(creature, foe)


def melee_around(play: Play, creature: Creature) -> list[Creature]:
    """Everyone linked to it by engagement, on any side, in their order round the table."""
    found, edge = {creature.id}, [creature.id]
    while edge:
        for id_ in play.creatures[edge.pop()].engaged:
            if id_ not in found:
                found.add(id_)
                edge.append(id_)
    return play.some(sorted(found))


def enemies(play: Play, creature: Creature) -> list[Creature]:
    """Those that it knows of and that are still on the field."""
    side = creature.side
    return [other for other in play.creatures.values() if other.side != side and other.present and not other.hidden]
