"""Whom the round is waiting for, and what can resolve in the meantime."""

from engine.actions.spells import PreparedSpell, casts_spells, may_cast
from engine.combat.arms import may_shoot, missile_weapon
from engine.combat.initiative import is_surprised, yet_to_roll
from engine.combat.play import Play
from engine.model import Creature
from engine.model.sheets import CASTERS
from engine.model.table import FOR_A_PLAYER
from engine.rounds.declaring import hear_declarations, slowest
from engine.rounds.steps import dex_of, has_work, resolve_step
from engine.rounds.turns import band_now, steps_of
from engine.rules import Step
from engine.space.roles import stance_of

WORTH_WAITING_FOR = frozenset({"spell", "item", "missile"})


def awaited(play: Play) -> list[Creature]:
    """The players' creatures from which an order or a save is wanted now."""
    fight = play.fight
    if play.table.fight is None:
        return []
    asked = play.some(question.about for question in fight.questions if question.kind in FOR_A_PLAYER)
    if fight.stage == "declaring":
        silent = [c for c in without_orders(play, list(play.creatures.values())) if _may_declare(play, c)]
    elif fight.stage == "initiative":
        silent = yet_to_roll(play) if play.rules.initiative.by == "individual" else []
    elif fight.waiting and fight.turn:
        silent = without_orders(play, band_now(play))
    elif fight.waiting:
        silent = without_orders(play, list(play.creatures.values()))
        silent = slowest(silent) if play.rules.sequence.ask_orders == "slowest first" else silent
    else:
        silent = []
    wanted = {c.id: c for c in asked + silent if c.player is not None and c.id not in fight.absent}
    return list(wanted.values())


def without_orders(play: Play, creatures: list[Creature]) -> list[Creature]:
    return [
        creature
        for creature in creatures
        if creature.player is not None
        and not creature.turn.acted
        and creature.status == "fighting"
        and creature.may_act
        and not is_surprised(play, creature)
        and ((not creature.turn.has_order and stance_of(play, creature) == "ask") or _wants_a_target(play, creature))
    ]


def _wants_a_target(play: Play, creature: Creature) -> bool:
    """Step by step, it is asked when the spell's own step comes."""
    action, is_its_turn = creature.action, play.fight.stage == "acting" and not play.stepwise
    return is_its_turn and action is not None and action.wants_a_target(play, creature)


def _may_declare(play: Play, creature: Creature) -> bool:
    rules = play.rules
    if play.fight.round == 0 or rules.declares("everything"):
        return play.fight.round > 0
    in_melee = rules.declares("moving in melee") and bool(creature.engaged)
    return in_melee or (rules.declares("spells") and casts_spells(creature))


def resolve_ready(play: Play, just_ordered: list[Creature]) -> None:
    """In the open turn, resolve orders step by step until something ahead of them is outstanding."""
    fight, turn = play.fight, play.fight.turn
    if turn is None and fight.waiting:
        hear_declarations(play, awaited(play))
    if turn is None or any(question.kind != "target" for question in fight.questions):
        return
    band, new = band_now(play), {creature.id for creature in just_ordered}
    steps = steps_of(play, turn)
    if any(creature.order and (creature.order.action or creature.order.move) for creature in just_ordered):
        # The next to act ends an archer's turn, so the second arrow never flies into a melee that he didn't see.
        archers = [creature for creature in band if creature.turn.deed == "nocked" and creature.id not in new]
        for index in steps if archers else ():
            resolve_step(play, turn, index, archers, last_call=False)
    for index in steps:
        step = play.rules.sequence.steps[index]
        # Nothing comes after the last step, so there nobody's silence holds anyone up.
        matters = fight.waiting and (step.by_dex or index < steps[-1]) and not WORTH_WAITING_FOR.isdisjoint(step.does)
        silent = without_orders(play, band) if matters else []
        ahead = [c for c in silent if not c.turn.has_order and _might_act_in(play, c, step)]
        quickest = max(map(dex_of, ahead), default=0) if step.by_dex else 0
        ready = [c for c in band if (fight.waiting or c.id in new) and _is_ready(play, c, quickest)]
        resolve_step(play, turn, index, ready, last_call=False)
        busy = [c for c in band if c.order and not c.order.after and has_work(play, c, turn, index)]
        if fight.questions or ahead or any(not _only_moving(creature) for creature in busy):
            return


def who_may_go_first(play: Play, step: int) -> list[Creature]:
    """In the open turn, those yet to speak who might act before that step."""
    if not (play.fight.turn and play.fight.waiting):
        return []
    earlier = [play.rules.sequence.steps[index] for index in steps_of(play, play.fight.turn) if index < step]
    silent = without_orders(play, band_now(play))
    return [creature for creature in silent if any(_might_act_in(play, creature, each) for each in earlier)]


def _is_ready(play: Play, creature: Creature, quickest_silent_dex: int) -> bool:
    action = creature.action
    if not creature.turn.has_order or (action and action.waits_for_the_gm()):
        return False
    return not (action and dex_of(creature) < quickest_silent_dex and action.waits_for_quicker(play, creature))


def _only_moving(creature: Creature) -> bool:
    """A move that goes on into later steps holds nobody up."""
    return bool(creature.order and creature.order.move and creature.turn.move_step >= 0)


def _might_act_in(play: Play, creature: Creature, step: Step) -> bool:
    """A spell in hand or a bow to hand is reason to wait, and so may be a wand."""
    rules = play.rules
    if "item" in step.does and rules.orders.wait_for_items != "nobody" and not creature.turn.moved:
        has_a_wand = any(item.name.startswith(("wand", "staff", "rod")) for item in creature.gear)
        likely = creature.is_a(*CASTERS) or creature.uses_items or has_a_wand
        if likely or rules.orders.wait_for_items == "everyone":
            return True
    if "spell" in step.does and may_cast(play, creature):
        undeclared = rules.magic.timing == "same round" and not rules.declares("spells") and casts_spells(creature)
        prepared = creature.find(PreparedSpell)
        if undeclared or (prepared and prepared.ready):
            return True
    return "missile" in step.does and may_shoot(play, creature) and missile_weapon(creature) is not None
