"""Whom the round is waiting for, and what can resolve in the meantime."""

from engine.combat import magic
from engine.combat.arms import missile_weapon
from engine.combat.initiative import is_surprised
from engine.combat.play import Play
from engine.combat.steps import dex_of, has_work, resolve_step
from engine.combat.turns import band_now, steps_of
from engine.model import Attack, Casting, Creature
from engine.model.sheets import CASTERS
from engine.rules import Step

WORTH_WAITING_FOR = frozenset({"spell", "missile"})


def awaited(play: Play) -> list[Creature]:
    """The players' creatures from which an order or a save is wanted now."""
    fight = play.fight
    if play.table.fight is None:
        return []
    asked = play.some(question.about for question in fight.questions if question.kind in ("save", "target"))
    if fight.stage == "declaring":
        silent = [c for c in without_orders(play, list(play.creatures.values())) if _may_declare(play, c)]
    elif fight.waiting:
        silent = without_orders(play, band_now(play) if fight.turn else list(play.creatures.values()))
    else:
        silent = []
    return list({creature.id: creature for creature in asked + silent if creature.player is not None}.values())


def without_orders(play: Play, creatures: list[Creature]) -> list[Creature]:
    return [
        creature
        for creature in creatures
        if creature.player is not None
        and not creature.round.acted
        and creature.status == "fighting"
        and creature.able
        and not is_surprised(play, creature)
        and (not creature.round.ordered or _spell_wants_target(play, creature))
    ]


def _spell_wants_target(play: Play, creature: Creature) -> bool:
    action = creature.action
    if play.fight.stage != "acting" or not isinstance(action, Casting):
        return False
    return magic.is_ready(play, creature, action) and magic.lacks_target(play, creature, action)


def casts_spells(creature: Creature) -> bool:
    left = creature.spells_left()
    return creature.is_a(*CASTERS) if left is None else bool(left)


def _may_declare(play: Play, creature: Creature) -> bool:
    rules = play.rules
    if play.fight.round == 0 or rules.declares("everything"):
        return play.fight.round > 0
    in_melee = rules.declares("moving in melee") and bool(creature.engaged)
    return in_melee or (rules.declares("spells") and casts_spells(creature))


def resolve_ready(play: Play, just_ordered: list[Creature]) -> None:
    """In the open turn, resolve orders step by step until something ahead of them is outstanding."""
    fight, turn = play.fight, play.fight.turn
    if turn is None or any(question.kind != "target" for question in fight.questions):
        return
    band, new = band_now(play), {creature.id for creature in just_ordered}
    steps = steps_of(play, turn)
    for index in steps:
        step = play.rules.sequence.steps[index]
        # Nothing comes after the last step, so there nobody's silence holds anyone up.
        matters = fight.waiting and (step.by_dex or index < steps[-1]) and not WORTH_WAITING_FOR.isdisjoint(step.does)
        silent = without_orders(play, band) if matters else []
        ahead = [c for c in silent if not c.round.ordered and _might_act_in(play, c, step)]
        quickest = max(map(dex_of, ahead), default=0) if step.by_dex else 0
        ready = [
            creature
            for creature in band
            if creature.round.ordered
            and (fight.waiting or creature.id in new)
            and not _is_wary(creature)
            and not (dex_of(creature) < quickest and _would_cast(play, creature))
        ]
        resolve_step(play, turn, index, ready, last_call=False)
        busy = [c for c in band if c.order and not c.order.after and has_work(play, c, turn, step)]
        if fight.questions or ahead or any(not _only_moving(creature) for creature in busy):
            return


def _is_wary(creature: Creature) -> bool:
    action = creature.action
    return isinstance(action, Attack) and action.wary


def _only_moving(creature: Creature) -> bool:
    """A move that goes on into later steps holds nobody up."""
    return bool(creature.order and creature.order.move and creature.round.move_step >= 0)


def _would_cast(play: Play, creature: Creature) -> bool:
    action = creature.action
    return isinstance(action, Casting) and action.source != "scroll" and magic.is_ready(play, creature, action)


def _might_act_in(play: Play, creature: Creature, step: Step) -> bool:
    """A spell in hand or a bow to hand is reason to wait. A wand that nobody has mentioned is not."""
    rules = play.rules
    if "spell" in step.does and (not creature.engaged or rules.magic.in_melee):
        undeclared = rules.magic.timing == "same round" and not rules.declares("spells") and casts_spells(creature)
        if undeclared or (creature.held and creature.held.ready):
            return True
    can_shoot = not creature.engaged or rules.missiles.while_engaged
    return "missile" in step.does and can_shoot and missile_weapon(creature) is not None
