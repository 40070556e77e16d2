"""Conditions that stop a creature from doing what it would."""

from dataclasses import dataclass, replace
from typing import Self

from engine.combat import ledger
from engine.combat.flight import get_away
from engine.combat.morale import rally, rout
from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.combat.wounds import Harm, doomed, hurt_by_dice, slay
from engine.content.weapons import qualities
from engine.effects.conditions import Listed
from engine.model import Creature

_STRONGEST_MAN = 18
_GIANTS_HIT_DICE = 8


@dataclass(frozen=True)
class Asleep(Listed, kind="asleep"):
    @property
    def is_natural(self) -> bool:
        return self.source is None and self.magic is None

    def is_slain_by(self, swing: Swing) -> str:
        return "slain in its sleep" if "blade" in qualities(swing.weapon) and not self.is_natural else ""

    def spares_from_default_blows(self, attacker: Creature) -> bool:
        return True

    def on_struck(self, play: Play, bearer: Creature, harm: Harm) -> None:
        if self.is_natural and not doomed(play, bearer):
            ledger.lift(play, bearer, self)


@dataclass(frozen=True)
class Petrified(Listed, kind="petrified"):
    def may_be_targeted(self) -> bool:
        return False


@dataclass(frozen=True)
class KnockedDown(Listed, kind="knocked down"):
    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        if self.until is None and play.table.clock > self.since:
            ledger.lift(play, bearer, self)


@dataclass(frozen=True)
class Webbed(Listed, kind="webbed"):
    alight: bool = False

    def take_hold(self, play: Play, bearer: Creature) -> Self:
        strength = bearer.character.strength if bearer.character else None
        huge = bearer.size == "large" and bearer.hit_dice.number >= _GIANTS_HIT_DICE
        if huge or bearer.tagged("giant") or bearer.has("giant-strong"):
            return self._within(play, 2)
        return self._within(play, 4) if bearer.size == "large" or (strength or 0) > _STRONGEST_MAN else self

    def on_struck(self, play: Play, bearer: Creature, harm: Harm) -> None:
        if "fire" in harm.types and not self.alight and bearer.present:
            ledger.change(bearer, self, replace(self._within(play, 2), alight=True))
            hurt_by_dice(play, bearer, "1d6", "burning web", ["fire"])

    def _within(self, play: Play, rounds: int) -> Self:
        end = play.table.clock + rounds * play.book.seconds_per_round
        return replace(self, until=end if self.until is None else min(self.until, end))


@dataclass(frozen=True)
class Afraid(Listed, kind="afraid"):
    def take_hold(self, play: Play, bearer: Creature) -> Self | None:
        if play.table.fight and bearer.status == "fighting":
            rout(play, bearer)
        return self

    def on_lifted(self, play: Play, bearer: Creature) -> None:
        if bearer.status == "fleeing":
            rally(bearer)
            bearer.combat.order = None
            play.ranks.reform()

    def after_fight(self, play: Play, bearer: Creature) -> None:
        return None


@dataclass(frozen=True)
class Dead(Listed, kind="dead"):
    """So that whatever lays on a condition can kill too. It is never kept."""

    def take_hold(self, play: Play, bearer: Creature) -> None:
        slay(play, bearer)


@dataclass(frozen=True)
class Teleported(Listed, kind="teleported"):
    """Nor is this."""

    def take_hold(self, play: Play, bearer: Creature) -> None:
        play.happen(bearer, "✨", "vanishes")
        if play.table.fight and bearer.present:
            get_away(play, bearer)
