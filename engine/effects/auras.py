"""Harm that comes of being near a monster, of trading blows with it, or of meeting its eye."""

import re
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.combat.impact import Cause, affect, is_spared
from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.combat.terms import applies, covers, fits, happens
from engine.combat.wounds import Harm, ignores, settle
from engine.effects.conditions import Listed
from engine.effects.phrases import OF_THE_BEARER, OF_THE_BLOW
from engine.effects.powers import OF_AN_IMPACT, Affects, GazeAttack, face, has_faced
from engine.events import Modifier
from engine.model import Chance, Creature
from engine.space.melee import melee_around

_SEES_ITSELF = Chance(2, 6)


@dataclass(frozen=True)
class Aura(Affects, kind="aura"):
    """It falls at the end of each round on foes in melee with it, or within its range; or with `once each`, as soon as
    they are. Damage falls on its friends too. With no distances, a range covers its whole melee."""

    title: str = ""

    examples = ("aura (1d8 fire; range 20')", "aura of stench (nauseated; save poison; vs person; once each)")
    words = "aura(?: of ([a-z]{3,20}))?"
    takes = OF_AN_IMPACT | OF_THE_BEARER

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        made = super().from_parts(found, own)
        return made and replace(made, title=(found[1] or "").lower())

    def parts(self) -> tuple[str, ...]:
        return f"aura of {self.title}" if self.title else self.kind, super().parts()[1]

    def at_start_of_round(self, play: Play, bearer: Creature) -> None:
        if self.terms.once_each:
            self._spread(play, bearer)

    def on_attacked(self, play: Play, swing: Swing) -> None:
        if self.terms.once_each:
            self._spread(play, swing.target)

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        self._spread(play, bearer)

    def _spread(self, play: Play, bearer: Creature) -> None:
        if bearer.hidden or not applies(play, self.terms, bearer):
            return
        victims = [creature for creature in self._within_reach(play, bearer) if self._harms(play, bearer, creature)]
        face(play, victims, self, bearer)
        if victims:
            play.happen(bearer, "♨️", "spreads its {}", self.title or self.kind)
            affect(play, Cause(bearer), self.impact(bearer), victims)
            settle(play)

    def _within_reach(self, play: Play, bearer: Creature) -> list[Creature]:
        if self.terms.reach == "all in sight":
            return list(play.creatures.values())
        if self.terms.range and play.space.measured:
            return [other for other in play.creatures.values() if play.space.gap(bearer, other) <= self.terms.range]
        return melee_around(play, bearer) if self.terms.range else play.some(bearer.engaged)

    def _harms(self, play: Play, bearer: Creature, other: Creature) -> bool:
        if other is bearer or other.hidden or not other.present or has_faced(other, self, bearer):
            return False
        if not fits(play, self.terms, other) or play.barrier(bearer, other, "area"):
            return False
        if self.does_damage:
            return not ignores(play, other, frozenset(self.types))
        return other.side != bearer.side and not is_spared(play, other, bearer, self.does, *self.types)


@dataclass(frozen=True)
class WhenStruck(Affects, kind="when struck"):
    """It falls on whoever wounds it in melee."""

    examples = ("when struck (2d6 fire; save death; by blade)",)
    takes = OF_AN_IMPACT | {"by", "chance"}

    def on_struck(self, play: Play, bearer: Creature, harm: Harm) -> None:
        if not (harm.total and harm.swing and harm.source) or harm.swing.missile:
            return
        if (not self.terms.by or not harm.types.isdisjoint(self.terms.by)) and happens(play, self.terms.chance):
            play.happen(bearer, "♨️", "is dangerous to wound")
            affect(play, Cause(bearer), self.impact(bearer), [harm.source])


@dataclass(frozen=True)
class OnAHit(Affects, kind="on a hit"):
    """It falls on whomever it hits."""

    examples = ("on a hit (slowed; 3 rounds; save spells; with bite)",)
    takes = OF_AN_IMPACT | OF_THE_BLOW | {"chance"}

    @property
    def identity(self) -> Hashable:
        return self.kind, self.does

    def on_hit(self, play: Play, swing: Swing, victim: Creature) -> None:
        if victim.present and covers(play, self.terms, swing) and happens(play, self.terms.chance):
            affect(play, Cause(swing.attacker), self.impact(swing.attacker), [victim])


def _gaze_of(play: Play, creature: Creature) -> GazeAttack | None:
    return next((own for own in play.effects_on(creature) if isinstance(own, GazeAttack)), None)


@dataclass(frozen=True)
class LookingAway(Listed):
    own_blows: ClassVar[int]
    its_blows: ClassVar[int] = 0

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return self.modifier(self.own_blows if _gaze_of(play, swing.target) else 0)

    def to_be_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return self.modifier(self.its_blows if _gaze_of(play, swing.attacker) else 0)


@dataclass(frozen=True)
class AvertingEyes(LookingAway, kind="averting eyes"):
    own_blows, its_blows = -4, 2


@dataclass(frozen=True)
class UsingAMirror(LookingAway, kind="using a mirror"):
    own_blows = -1

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        for foe in play.some(bearer.engaged):
            if (gaze := _gaze_of(play, foe)) and gaze.does == "petrified" and happens(play, _SEES_ITSELF):
                play.happen(foe, "🪞", "sees its own reflection")
                affect(play, Cause(foe), gaze.impact(foe), [foe])
                settle(play)
