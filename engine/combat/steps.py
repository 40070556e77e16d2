"""Resolving one step for one band."""

from itertools import groupby

from engine.combat import attacks, magic, movement, targets
from engine.combat.arms import is_slow, switch
from engine.combat.play import Play, amend_order, lapse
from engine.combat.roster import reveal
from engine.combat.turns import steps_of, strikes_in
from engine.combat.wounds import begin_together, end_together
from engine.model import Attack, Casting, Creature, Order, TurnKey
from engine.rules import Activity, Step

# Changing weapons and free-text actions come with the first of these.
FOOTWORK: tuple[Activity, ...] = ("move", "missile", "melee")
_AVERAGE_DEX = 10


def resolve_step(play: Play, turn: TurnKey, index: int, band: list[Creature], last_call: bool) -> None:
    """Each creature goes round the table, but one that holds for a companion goes once the companion has."""
    step = play.rules.sequence.steps[index]
    ordered = [creature for creature in band if creature.order and _may_concern(play, creature, creature.order, step)]
    if not ordered:
        return
    if lurking := [creature for creature in ordered if creature.hidden and _springs(play, creature, step)]:
        reveal(play, lurking)
    holding = [creature for creature in ordered if creature.order and creature.order.after]
    prompt = [creature for creature in ordered if not (creature.order and creature.order.after)] if holding else ordered
    if step.by_dex:
        for together in _by_dex(
            play, prompt if "move" in step.does else [c for c in prompt if has_work(play, c, turn, step)]
        ):
            _act_together(play, together, turn, index)
    else:
        if play.rules.sequence.slow_weapons == "last in step" and play.rules.sequence.nesting == "side by side":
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


def _may_concern(play: Play, creature: Creature, order: Order, step: Step) -> bool:
    """Most orders are a lone attack, which most steps can pass over at a glance."""
    attack = order.action
    if not isinstance(attack, Attack) or order.move or order.switch or order.note or order.gaze or order.after:
        return True
    if creature.round.acted:
        return False
    if attack.activity in step.does:
        return True
    if "move" not in step.does or not play.on_a_line:
        return False
    # It has no gap to close if it is engaged with its target, and that one is going nowhere either.
    if _goes_for_another(creature, order):
        return True
    foe = play.creatures[attack.targets[0]]
    return bool(foe.order and (foe.order.move or _goes_for_another(foe, foe.order)))


def _goes_for_another(creature: Creature, order: Order) -> bool:
    attack = order.action
    return isinstance(attack, Attack) and not (attack.targets and attack.targets[0] in creature.engaged)


def _springs(play: Play, creature: Creature, step: Step) -> bool:
    """Hidden attackers come into view together, as they set about it."""
    attack = creature.action if creature.able else None
    if not isinstance(attack, Attack):
        return False
    return attack.activity in step.does or (attack.activity == "melee" and play.on_a_line and "move" in step.does)


def drop_impossible(play: Play, band: list[Creature]) -> None:
    """As a turn opens, orders that events have overtaken lapse, so that their players are asked again."""
    for creature in band:
        order = creature.order
        if not order or order.forced or order.move or not creature.able:
            continue
        action = order.action
        if isinstance(action, Casting):
            if creature.engaged and magic.needs_clear_head(play, action):
                lapse(play, creature, "cannot cast in melee")
            elif action.source == "spell" and creature.round.struck and not magic.is_ready(play, creature, action):
                lapse(play, creature, "cannot prepare")
        elif action and action.activity == "missile":
            if creature.engaged and not play.rules.missiles.while_engaged:
                lapse(play, creature, "cannot shoot in melee")
            elif not targets.missile_target(play, creature, action, targets.named(play, action), default=False):
                lapse(play, creature, "has no shot")
        elif action and "brace" not in action.how and not targets.quarry(play, creature, targets.named(play, action)):
            lapse(play, creature, "has no foe")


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
        return strikes_in(play, action, turn) if isinstance(action, Attack) else not turn.slow
    if turn.slow:
        return False
    if order.gaze and not creature.round.gazed and "gaze" in step.does:
        return True
    return "move" in step.does and bool(order.move or order.note or order.switch) and not creature.round.rooted


def dex_of(creature: Creature) -> int:
    return _AVERAGE_DEX if creature.dex is None or creature.monster else creature.dex


def _has_slow_attack(play: Play, creature: Creature) -> bool:
    action = creature.action
    return isinstance(action, Attack) and is_slow(play, action)


def _by_dex(play: Play, creatures: list[Creature]) -> list[list[Creature]]:
    """Open scrolls go first, then the highest DEX. Those who are level act together."""

    def place(creature: Creature) -> tuple[bool, int]:
        action = creature.action
        scroll = isinstance(action, Casting) and action.source == "scroll" and magic.is_ready(play, creature, action)
        return not scroll, -dex_of(creature)

    return [list(level) for _, level in groupby(sorted(creatures, key=place), key=place)]


def _act_together(play: Play, creatures: list[Creature], turn: TurnKey, index: int) -> None:
    together = len(creatures) > 1 and not play.fight.simultaneous
    if together:
        begin_together(play, creatures)
    for creature in creatures:
        _act(play, creature, turn, index)
    if together:
        end_together(play)


def _act(play: Play, creature: Creature, turn: TurnKey, index: int) -> None:
    order, does, now = creature.order, play.rules.sequence.steps[index].does, creature.round
    if not order or not creature.able:
        return
    if not turn.slow:
        if order.gaze and "gaze" in does and not now.gazed:
            magic.carry_out(play, creature, order, order.gaze)
        if (order.switch or order.note) and any(activity in does for activity in FOOTWORK):
            _footwork(play, creature, order)
        if isinstance(order.action, Casting) and order.action.activity in does and not now.acted:
            magic.carry_out(play, creature, order, order.action)
            now.acted_in = index if now.acted else -1
        if "move" in does and order.move and order.move.kind == "withdraw" and _melee_attack(order):
            _strike(play, creature, turn, index)  # a blow, and then the step back
        if "move" in does and creature.order and creature.able:
            movement.take_step(play, creature, creature.order, index)
    _strike(play, creature, turn, index)


def _melee_attack(order: Order) -> bool:
    return isinstance(order.action, Attack) and order.action.activity == "melee"


def _strike(play: Play, creature: Creature, turn: TurnKey, index: int) -> None:
    order, does, now = creature.order, play.rules.sequence.steps[index].does, creature.round
    attack = order.action if order else None
    if not order or not isinstance(attack, Attack) or now.acted or attack.activity not in does:
        return
    if creature.able and strikes_in(play, attack, turn):
        attacks.carry_out(play, creature, order, attack)
        now.acted_in = index if now.acted else -1


def _footwork(play: Play, creature: Creature, order: Order) -> None:
    if order.switch:
        switch(play, creature, order.switch)
    if order.note:
        play.happen(creature, "does", order.note)
        amend_order(creature, note="", hold=order.action is None)
