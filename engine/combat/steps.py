"""Resolving one step for one band."""

from collections.abc import Iterator
from itertools import groupby

from engine.combat import attacks, magic, movement
from engine.combat.arms import is_slow, switch
from engine.combat.play import Play, amend_order
from engine.combat.turns import is_slow_turn, steps_of, strikes_in
from engine.combat.wounds import begin_together, end_together
from engine.model import Attack, Casting, Creature, Order, TurnKey
from engine.rules import Activity, Step

# Changing weapons and free-text actions come with the first of these.
FOOTWORK: tuple[Activity, ...] = ("move", "missile", "melee")
_AVERAGE_DEX = 10


def resolve_step(play: Play, turn: TurnKey, index: int, band: list[Creature], last_call: bool) -> None:
    """Each creature goes round the table, but one that holds for a companion goes once the companion has."""
    step = play.rules.sequence.steps[index]
    ordered = [creature for creature in band if creature.order]
    holding = [creature for creature in ordered if creature.order and creature.order.after]
    prompt = [creature for creature in ordered if not (creature.order and creature.order.after)] if holding else ordered
    if step.by_dex:
        for together in _by_dex(play, [creature for creature in prompt if has_work(play, creature, turn, step)]):
            _act_together(play, together, turn, index)
    else:
        if play.rules.sequence.slow_weapons == "last in step":
            prompt = sorted(prompt, key=lambda creature: _has_slow_attack(play, creature))
        for creature in prompt:
            _act(play, creature, turn, index)
    steps = steps_of(play, turn)
    while holding:
        free = [creature for creature in holding if not still_holding(play, creature)]
        if not free and not (last_call and index == steps[-1]):
            break
        for creature in free or holding[:1]:
            holding.remove(creature)
            for earlier in range(steps.start, index + 1):
                _act(play, creature, turn, earlier)


def still_holding(play: Play, creature: Creature) -> bool:
    companion = play.creatures.get(creature.order.after or 0) if creature.order else None
    if not companion or not companion.able or companion.round.acted or companion.round.rank != creature.round.rank:
        return False
    order = companion.order
    return not companion.round.ordered or bool(order and (order.action or order.move))


def has_work(play: Play, creature: Creature, turn: TurnKey, step: Step) -> bool:
    """Whether part of its order belongs in this step and is not yet resolved."""
    order = creature.order
    if not order or not creature.able:
        return False
    action = order.action
    if action and not creature.round.acted and not creature.round.braced and action.activity in step.does:
        return not isinstance(action, Attack) or strikes_in(play, action, turn)
    if order.gaze and not creature.round.gazed and "gaze" in step.does:
        return True
    return "move" in step.does and bool(order.move or order.note or order.switch) and not creature.round.rooted


def dex_of(creature: Creature) -> int:
    return _AVERAGE_DEX if creature.dex is None else creature.dex


def _has_slow_attack(play: Play, creature: Creature) -> bool:
    action = creature.order.action if creature.order else None
    return isinstance(action, Attack) and is_slow(play, action)


def _by_dex(play: Play, creatures: list[Creature]) -> Iterator[list[Creature]]:
    """Open scrolls go first, then the highest DEX. Those who are level act together."""

    def place(creature: Creature) -> tuple[bool, int]:
        action = creature.order.action if creature.order else None
        scroll = isinstance(action, Casting) and action.source == "scroll" and magic.is_ready(play, creature, action)
        return not scroll, -dex_of(creature)

    return iter([list(level) for _, level in groupby(sorted(creatures, key=place), key=place)])


def _act_together(play: Play, creatures: list[Creature], turn: TurnKey, index: int) -> None:
    together = len(creatures) > 1 and not play.fight.simultaneous
    if together:
        begin_together(play, creatures)
    for creature in creatures:
        _act(play, creature, turn, index)
    if together:
        end_together(play)


def _act(play: Play, creature: Creature, turn: TurnKey, index: int) -> None:
    order, does = creature.order, play.rules.sequence.steps[index].does
    if not order or not creature.able:
        return
    if not is_slow_turn(turn):
        if order.gaze and "gaze" in does and not creature.round.gazed:
            magic.carry_out(play, creature, order, order.gaze)
        if (order.switch or order.note) and any(activity in does for activity in FOOTWORK):
            _footwork(play, creature, order)
        if isinstance(order.action, Casting) and order.action.activity in does and not creature.round.acted:
            magic.carry_out(play, creature, order, order.action)
        if "move" in does and creature.order:
            movement.take_step(play, creature, creature.order, index)
    attack = creature.order.action if creature.order else None
    due = isinstance(attack, Attack) and attack.activity in does and strikes_in(play, attack, turn)
    if due and isinstance(attack, Attack) and not creature.round.acted and creature.able:
        attacks.carry_out(play, creature, order, attack)


def _footwork(play: Play, creature: Creature, order: Order) -> None:
    if order.switch:
        switch(play, creature, order.switch)
    if order.note:
        play.happen(creature, "does", order.note)
        amend_order(creature, note="", hold=order.action is None)
