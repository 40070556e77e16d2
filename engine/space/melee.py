"""Who is in melee with whom."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.model import PARTY, Creature

if TYPE_CHECKING:
    from engine.combat.play import Play

REACH = 5
SECOND_RANK_REACH = 10


def engage(one: Creature, other: Creature) -> None:
    """A creature that can't fight back holds nobody in melee, and nor does one that is hidden."""
    if other.id not in one.engaged and one is not other and all(c.able and not c.hidden for c in (one, other)):
        one.combat.engaged += (other.id,)
        other.combat.engaged += (one.id,)


def disengage(one: Creature, other: Creature) -> None:
    one.combat.engaged = tuple(id_ for id_ in one.engaged if id_ != other.id)
    other.combat.engaged = tuple(id_ for id_ in other.engaged if id_ != one.id)


def leave_melee(play: Play, creature: Creature) -> None:
    for foe in play.some(creature.engaged):
        disengage(creature, foe)


def friends_fighting(play: Play, creature: Creature, foe: Creature) -> list[Creature]:
    """Those of its side who are in melee with that foe."""
    return [other for other in play.some(foe.engaged) if other.side == creature.side]


def is_newly_come(play: Play, attacker: Creature) -> bool:
    """To the melee that it is in. With no distances, only its first attack shows that."""
    return attacker.turn.moved or attacker.combat.first_attack == play.fight.round


def would_follow(foe: Creature, mover: Creature) -> bool:
    """One who backs out of melee with it."""
    order = foe.order
    if not foe.able or foe.held_fast or foe.turn.committed or foe.status == "fleeing":
        return False
    if order and (order.idle or order.move):
        return False
    return foe.combat.foe == mover.id or foe.engaged == (mover.id,)


def let_go(foe: Creature, mover: Creature) -> None:
    """It does not follow now, but will go after the mover unless it has another foe."""
    disengage(mover, foe)
    foe.combat.foe = foe.combat.foe or mover.id


def melee_around(play: Play, creature: Creature) -> list[Creature]:
    """Everyone linked to it by engagement, on any side, in their order round the table."""
    found, edge = {creature.id}, [creature.id]
    while edge:
        for id_ in play.creatures[edge.pop()].engaged:
            if id_ not in found:
                found.add(id_)
                edge.append(id_)
    return play.some(sorted(found))


def is_unseen(creature: Creature) -> bool:
    """The players know that it is there, but not where."""
    return bool(creature.effects) and creature.side != PARTY and any(e.hides_its_place for e in creature.effects)


def enemies(play: Play, creature: Creature) -> list[Creature]:
    """Those that it knows of and that are still on the field."""
    side = creature.side
    return [other for other in play.creatures.values() if other.side != side and other.present and not other.hidden]
