"""Circles and walls that keep creatures apart."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.combat import ledger
from engine.combat.play import Play
from engine.combat.saves import Threat
from engine.combat.swing import Swing
from engine.combat.terms import is_kind
from engine.combat.wounds import hurt_by_dice, settle
from engine.effects.conditions import Listed
from engine.events import Modifier
from engine.model import Creature
from engine.model.effect import Means

_STRONG_ENOUGH = 4  # hit dice


@dataclass(frozen=True)
class Ward(Listed):
    broken: bool = False

    against: ClassVar[str]

    def keeps_apart(self, play: Play, bearer: Creature, attacker: Creature, target: Creature, means: Means) -> bool:
        return means == "melee" and bearer is target and not self.broken and is_kind(play, attacker, self.against)

    def on_attack(self, play: Play, swing: Swing) -> None:
        if self.broken or swing.missile or not is_kind(play, swing.target, self.against):
            return
        # One casting may ward many, and it breaks for them all.
        for friend in play.creatures.values():
            ward = friend.find(type(self))
            if ward and (ward is self or (self.source and (ward.source, ward.since) == (self.source, self.since))):
                ledger.change(friend, ward, replace(ward, broken=True))
        play.happen(swing.attacker, "⭕", "breaks the ward")


@dataclass(frozen=True)
class Protected(Ward, kind="protected"):
    against = "enchanted"

    def to_be_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return self.modifier(0 if _are_aligned(swing.target, swing.attacker) else -1)

    def to_save(self, play: Play, bearer: Creature, threat: Threat) -> Iterable[Modifier]:
        return self.modifier(0 if threat.source and _are_aligned(bearer, threat.source) else 1)


def _are_aligned(one: Creature, other: Creature) -> bool:
    return one.sheet.alignment is not None and one.sheet.alignment == other.sheet.alignment


@dataclass(frozen=True)
class WardedAgainstUndead(Ward, kind="warded against undead"):
    against = "undead"


@dataclass(frozen=True)
class WardedAgainstLycanthropes(Ward, kind="warded against lycanthropes"):
    against = "lycanthrope"


@dataclass(frozen=True)
class WardedAgainstElementals(Ward, kind="warded against elementals"):
    against = "elemental"


@dataclass(frozen=True)
class Walled(Listed):
    """On those who are beyond the wall."""

    damage_type: ClassVar[str] = ""  # with none, there is no way through
    hurts_most: ClassVar[tuple[str, ...]] = ()

    def take_hold(self, play: Play, bearer: Creature) -> Self | None:
        if bearer.engaged:
            play.happen(bearer, "▫️", "is in melee, and so on this side of the wall")
            return None
        return self

    def keeps_apart(self, play: Play, bearer: Creature, attacker: Creature, target: Creature, means: Means) -> bool:
        if attacker.find(type(self)) and target.find(type(self)):
            return False
        can_pass = bool(self.damage_type) and attacker.hit_dice.number >= _STRONG_ENOUGH
        return not (means == "melee" and bearer is attacker and can_pass)

    def on_attack(self, play: Play, swing: Swing) -> None:
        bearer = swing.attacker
        if self.damage_type and not swing.missile and not swing.target.find(type(self)):
            ledger.lift(play, bearer, self)
            dice = "1d6*2" if is_kind(play, bearer, *self.hurts_most) else "1d6"
            hurt_by_dice(play, bearer, dice, "the wall", [self.damage_type, "magic"])
            settle(play)

    def after_fight(self, play: Play, bearer: Creature) -> None:
        return None


@dataclass(frozen=True)
class BehindFire(Walled, kind="behind fire"):
    damage_type, hurts_most = "fire", ("undead", "cold-based")


@dataclass(frozen=True)
class BehindIce(Walled, kind="behind ice"):
    damage_type, hurts_most = "cold", ("fire-based",)


@dataclass(frozen=True)
class BehindStone(Walled, kind="behind stone"):
    pass
