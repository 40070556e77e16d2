"""The shape of a round: its turns in order, and whether a creature's step is still to come.

A turn belongs to a band, which is everyone of one initiative rank. Side by side, a turn holds every step; step by
step, it holds one. Slow weapons may get turns of their own.
"""

from engine.combat.arms import is_slow
from engine.combat.play import Play
from engine.model import Attack, Creature, TurnKey
from engine.rules import Activity


def turn_key(play: Play, rank: int, step: int, slow: bool = False) -> TurnKey:
    sequence = play.rules.sequence
    stepwise = sequence.nesting == "step by step"
    late = slow and sequence.slow_weapons == "last in round"
    return TurnKey(late, step if stepwise else 0, late or (slow and stepwise), -rank)


def steps_of(play: Play, turn: TurnKey) -> range:
    sequence = play.rules.sequence
    return range(turn.step, turn.step + 1) if sequence.nesting == "step by step" else range(len(sequence.steps))


def bands(play: Play) -> dict[int, list[Creature]]:
    found: dict[int, list[Creature]] = {}
    for creature in play.creatures.values():
        if creature.round.rank is not None and creature.present:
            found.setdefault(creature.round.rank, []).append(creature)
    return found


def band_now(play: Play) -> list[Creature]:
    if play.fight.turn is None:
        return []
    rank = play.fight.turn.rank
    return [creature for creature in play.creatures.values() if creature.round.rank == rank and creature.present]


def turns_to_come(play: Play, ranks: list[int]) -> list[TurnKey]:
    sequence, keys = play.rules.sequence, set()
    stepwise = sequence.nesting == "step by step"
    for index, step in enumerate(sequence.steps if stepwise else sequence.steps[:1]):
        strikes = not stepwise or "missile" in step.does or "melee" in step.does
        for slow in (False, True) if strikes and sequence.slow_weapons != "not slow" else (False,):
            late, first_step, apart, _ = turn_key(play, 0, index, slow)
            keys.update([TurnKey(late, first_step, apart, -rank) for rank in ranks])
    now = play.fight.turn
    return sorted(keys if now is None else [key for key in keys if key > now])


def strikes_in(play: Play, attack: Attack, turn: TurnKey) -> bool:
    """A slow weapon waits for the slow turn, where there is one."""
    return turn_key(play, turn.rank, turn.step, is_slow(play, attack)) == turn


def step_to_come(
    play: Play, creature: Creature, activities: tuple[Activity, ...], slow: bool = False, first: int = 0
) -> int | None:
    """The next step of this round in which the creature could do one of these."""
    rank, now = creature.round.rank, play.fight.turn
    for index, step in enumerate(play.rules.sequence.steps):
        if index >= first and not set(activities).isdisjoint(step.does):
            if play.fight.stage != "acting":
                return index
            if rank is not None and (now is None or turn_key(play, rank, index, slow) >= now):
                return index
    return None


def step_of(play: Play, activity: Activity) -> int:
    """For anything but movement, which may have several."""
    return next(index for index, step in enumerate(play.rules.sequence.steps) if activity in step.does)


def wait_for_companion(play: Play, creature: Creature) -> None:
    """A held action drops its holder into the companion's band, if that is later."""
    companion = play.creatures.get(creature.order.after or 0) if creature.order else None
    own, theirs = creature.round.rank, companion.round.rank if companion else None
    if own is not None and theirs is not None and theirs < own:
        creature.round.rank, creature.round.sure = theirs, False
