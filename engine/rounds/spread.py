"""Dealing attackers out over their enemies, the least beset first, in time that grows with the number dealt."""

import heapq
from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from engine.actions import targets
from engine.combat.play import Play
from engine.model import Creature, Weapon
from engine.model.effect import Means
from engine.space.melee import enemies

# Once this many are on each foe within reach, the rest make for those further off.
ROOM_AROUND_A_FOE = 3


class _Candidate(NamedTuple):
    cost: float  # its attackers and its handicap
    feet: int
    id: int
    handicap: float  # how many attackers the others must have before it is worth going for


class _Field(NamedTuple):
    foes: list[Creature]  # those worth going for
    near: list[Creature]  # those of them that can be reached this round


class Spread:
    def __init__(self, play: Play) -> None:
        self.play = play
        self.dealt: dict[int, int] = {}
        self.fields: dict[Hashable, _Field] = {}
        self.queues: dict[Hashable, list[_Candidate]] = {}

    @cached_property
    def with_effects(self) -> list[Creature]:
        return [creature for creature in self.play.creatures.values() if creature.effects]

    def reachable(self, creature: Creature) -> list[Creature]:
        return self._field(creature, self._standpoint(creature)).near

    def pick(self, creature: Creature, bow: Weapon | None) -> Creature | None:
        standpoint = self._standpoint(creature)
        means = standpoint, bow.name if bow else None
        if means not in self.queues:
            self.queues[means] = sorted(
                _Candidate(self._load(foe) + handicap, self.play.space.gap(creature, foe), foe.id, handicap)
                for foe, handicap in self._candidates(creature, self._field(creature, standpoint), bow)
            )
        queue = self.queues[means]
        while queue:
            best = queue[0]
            foe = self.play.creatures[best.id]
            if (cost := self._load(foe) + best.handicap) == best.cost:
                if bow or self.play.ranks.has_room(creature, foe):
                    self.dealt[foe.id] = self.dealt.get(foe.id, 0) + 1
                return foe
            heapq.heapreplace(queue, best._replace(cost=cost))  # others have been dealt to it since it was queued
        return None

    def _load(self, foe: Creature) -> int:
        return len(foe.combat.engaged) + self.dealt.get(foe.id, 0)

    def _standpoint(self, creature: Creature) -> Hashable:
        """Those who share it can all get at the same foes."""
        play, ranks, space = self.play, self.play.ranks, self.play.space
        if creature.effects or any(play.barrier(creature, other, "melee") for other in self.with_effects):
            return creature.id
        return creature.side, creature.combat.at_the_rear, ranks.slips_past(creature), space.standpoint(creature)

    def _field(self, creature: Creature, standpoint: Hashable) -> _Field:
        play = self.play
        if standpoint not in self.fields:
            foes = [foe for foe in enemies(play, creature) if targets.worth_a_blow(play, foe)]
            if self.with_effects:
                means: tuple[Means, ...] = ("missile", "melee")
                foes = [foe for foe in foes if not all(play.barrier(creature, foe, each) for each in means)]
            noticed = [foe for foe in foes if not foe.unnoticed]
            fair = [foe for foe in noticed if targets.is_fair_game(play, creature, foe)]
            # With nobody else left, they turn to the helpless, or search.
            foes = fair or [foe for foe in noticed if not foe.able] or ([] if noticed else foes)
            self.fields[standpoint] = _Field(foes, play.space.within_a_move(creature, foes))
        return self.fields[standpoint]

    def _candidates(self, creature: Creature, field: _Field, bow: Weapon | None) -> list[tuple[Creature, float]]:
        """Each with its handicap."""
        play = self.play
        if bow:
            return [(foe, 0) for foe in field.foes if not foe.engaged and targets.can_be_shot(play, creature, bow, foe)]
        foes = [foe for foe in field.foes if targets.can_be_sought(play, creature, foe)]
        first = {foe.id for foe in field.near} & {foe.id for foe in foes}
        if not first:
            feet = min((play.space.gap(creature, foe) for foe in foes), default=0)
            first = {foe.id for foe in foes if play.space.gap(creature, foe) == feet}
        return [(foe, self._handicap(creature, foe) if foe.id in first else ROOM_AROUND_A_FOE) for foe in foes]

    def _handicap(self, creature: Creature, foe: Creature) -> float:
        ranks = self.play.ranks
        if ranks.is_behind(foe, creature) and not ranks.slips_past(creature):
            return self.play.rules.ranks.holds - 0.5  # so that it is next once the front rank has all that it holds
        return ROOM_AROUND_A_FOE if not foe.engaged and foe.combat.second_rank_with else 0
