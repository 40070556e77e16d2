"""Naming monsters, and bringing hidden ones into view.

A hidden monster has a letter, not a number, so that the numbers players see have no gaps.
"""

from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase

from engine.combat.play import Play
from engine.events import Joined, who
from engine.model import MONSTERS, PARTY, Creature, Order
from engine.space.melee import leave_melee
from engine.text import key


def name_monsters(play: Play, newcomers: list[Creature]) -> None:
    """The newcomers are all of one group, and all hidden or all seen."""
    group, hidden = newcomers[0].group, newcomers[0].hidden
    new = {creature.id for creature in newcomers}
    others = [c for c in play.creatures.values() if c.id not in new and (c.hidden == hidden or c.character)]
    kin = [creature for creature in others if creature.monster and creature.group == group]
    taken = {key(creature.name) for creature in others}
    if not hidden and not kin and len(newcomers) == 1 and key(group) not in taken:
        newcomers[0].name = group
        return
    marks = _letters() if hidden else map(str, count(1))
    free = (name for mark in marks if key(name := f"{group} {mark}") not in taken)
    for creature in [*(creature for creature in kin if creature.name == group), *newcomers]:
        creature.name = next(free)


def give_way_to(play: Play, character: Creature) -> None:
    """An unseen monster gives up its name, since to refuse the character that name would tell of the monster."""
    for creature in list(play.creatures.values()):
        if creature.monster and key(creature.name) == key(character.name):
            name_monsters(play, [creature])


def _letters() -> Iterator[str]:
    return ("".join(letters) for length in count(1) for letters in product(ascii_uppercase, repeat=length))


def reveal(play: Play, creatures: list[Creature]) -> None:
    groups: dict[tuple[str, str], list[Creature]] = {}
    for creature in creatures:
        if creature.hidden:
            groups.setdefault((creature.side, creature.group), []).append(creature)
    for (side, _), members in groups.items():
        for creature in members:
            creature.hidden = False
        name_monsters(play, members)
        play.ranks.reform()
        if play.table.fight:
            play.tell(Joined(tuple(map(who, members)), side, revealed=True))


def sides(play: Play) -> list[str]:
    """Every side with somebody on the field."""
    return sorted(dict.fromkeys(c.side for c in play.creatures.values() if c.present), key=lambda side: side != PARTY)


def is_hidden_side(play: Play, side: str) -> bool:
    """The two usual sides are always shown: to leave one out would tell the players something too."""
    return side not in (PARTY, MONSTERS) and all(c.hidden for c in play.creatures.values() if c.side == side)


def standing_sides(play: Play) -> tuple[str, ...]:
    """The sides that, as far as anyone can see, could still fight."""
    return tuple(dict.fromkeys([c.side for c in play.creatures.values() if c.present and not (c.hidden or c.helpless)]))


def change_side(play: Play, creature: Creature, side: str) -> None:
    """It forgets its foe and its orders, and its new friends hold their blows."""
    state = creature.combat
    creature.side, state.foe, state.order, state.next_order = side, None, None, None
    state.post = None
    leave_melee(play, creature)
    play.ranks.reform()
    for friend in [other for other in play.creatures.values() if other.side == side]:
        state = friend.combat
        if state.foe == creature.id:
            state.foe = None
        state.order = _sparing(play, friend, state.order, creature)
        state.next_order = _sparing(play, friend, state.next_order, creature)
    for bearer, effect in play.effects_from(creature):
        effect.on_source_stopped(play, bearer, creature)


def _sparing(play: Play, actor: Creature, order: Order | None, friend: Creature) -> Order | None:
    return order.with_part(order.action.sparing(play, actor, friend)) if order and order.action else order
