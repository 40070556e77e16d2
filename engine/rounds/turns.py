"""The shape of a round: its turns in order, and whether a creature's step is still to come.

A turn belongs to a band, which is everyone of one initiative. Side by side, a turn holds every step; step by step, it
holds one. Slow weapons may get turns of their own.
"""

from bisect import bisect

from engine.combat.play import Play
from engine.model import Action, Creature, TurnKey


def turn_key(play: Play, initiative: int, step: int, slow: bool = False) -> TurnKey:
    late = slow and play.rules.sequence.slow_weapons == "last in round"
    return TurnKey(late, step if play.stepwise else 0, late or (slow and play.stepwise), -initiative)


def steps_of(play: Play, turn: TurnKey) -> range:
    return range(turn.step, turn.step + 1) if play.stepwise else range(len(play.rules.sequence.steps))


def bands(play: Play) -> dict[int, list[Creature]]:
    found: dict[int, list[Creature]] = {}
    for creature in play.creatures.values():
        if (initiative := creature.combat.turn.initiative) is not None and creature.present:
            found.setdefault(initiative, []).append(creature)
    return found


def band_now(play: Play) -> list[Creature]:
    return bands(play).get(play.fight.turn.initiative, []) if play.fight.turn else []


def turns_to_come(play: Play, initiatives: list[int]) -> list[TurnKey]:
    sequence = play.rules.sequence
    places: set[tuple[bool, int, bool]] = set()
    for index, step in enumerate(sequence.steps if play.stepwise else sequence.steps[:1]):
        strikes = not play.stepwise or "missile" in step.does or "melee" in step.does
        for slow in (False, True) if strikes and sequence.slow_weapons != "not slow" else (False,):
            places.add(turn_key(play, 0, index, slow)[:3])
    keys = sorted([TurnKey(*place, -initiative) for place in places for initiative in initiatives])
    return keys[bisect(keys, play.fight.turn) :] if play.fight.turn else keys


def is_due(play: Play, part: Action, turn: TurnKey, step: int) -> bool:
    """Whether this is its own step. A slow weapon waits for the slow turn, where there is one."""
    if set(part.activities).isdisjoint(play.rules.sequence.steps[step].does):
        return False
    return turn_key(play, turn.initiative, step, True) == turn if part.is_slow(play) else not turn.slow


def step_to_come(play: Play, creature: Creature, part: Action, thirds: tuple[int, ...]) -> int | None:
    """The step of this round in which the part would resolve, if one is left."""
    initiative, now, first = creature.turn.initiative, play.fight.turn, part.first_step(play, creature, thirds)
    for index, step in enumerate(play.rules.sequence.steps):
        if index >= first and not set(part.activities).isdisjoint(step.does):
            if play.fight.stage != "acting":
                return index
            if initiative is not None and (now is None or turn_key(play, initiative, index, part.is_slow(play)) >= now):
                return index
    return None


def wait_for_companion(play: Play, creature: Creature) -> None:
    """One who waits for a companion drops into the companion's band, if that is later."""
    companion = play.creatures.get(creature.order.after or 0) if creature.order else None
    own, theirs = creature.turn.initiative, companion.turn.initiative if companion else None
    if own is not None and theirs is not None and theirs < own:
        creature.turn.wait_for(theirs)
