"""What a monster's breath, gaze and other powers do. `engine.actions.powers` is the using of them."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.combat import ledger
from engine.combat.play import Play
from engine.content.tags import split_types
from engine.content.terms import stated_fields
from engine.dice import read_damage
from engine.effects.phrases import OF_THE_BEARER, OF_THE_VICTIM, Phrased
from engine.errors import quoted
from engine.model import Chance, Creature, Impact, SaveKind, Terms
from engine.model.effect import Passing
from engine.model.terms import NO_TERMS

OWN_HIT_POINTS = "hp"
OF_AN_IMPACT = OF_THE_VICTIM | {"lasts", "save", "save_bonus", "half", "reach", "range", "once_each"}
_OF_ITS_USE = frozenset({"opens", "chance", "per_day", "every", "together", "on_order"})


@dataclass(frozen=True)
class Affects(Phrased):
    """An ability that does damage or lays on a condition."""

    does: str  # its damage, `OWN_HIT_POINTS`, or a condition
    types: tuple[str, ...] = ()  # of that damage

    usual_save: ClassVar[SaveKind | None] = None

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        if len(own) != 1:
            return None
        amount, types = (own[0], ()) if own[0].lower() in ledger.conditions() else split_types(own[0])
        if re.fullmatch(r"(?i)d?\d[\dd+×x*-]*", amount):
            return cls(read_damage(amount), types)
        if amount.lower() == OWN_HIT_POINTS:
            return cls(OWN_HIT_POINTS, types)
        return cls(ledger.condition_name(amount), types) if re.fullmatch(r"(?i)[a-z][a-z -]{0,29}", amount) else None

    def parts(self) -> tuple[str, ...]:
        return self.kind, " ".join((self.does, *self.types))

    @property
    def identity(self) -> Hashable:
        return self.kind, self.types

    @property
    def does_damage(self) -> bool:
        return self.does == OWN_HIT_POINTS or self.does[0].isdigit()

    def impact(self, monster: Creature) -> Impact:
        terms = self.terms
        save = None if terms.save == "none" else terms.save or self._usual_save()
        if not self.does_damage:
            return Impact(
                None, self.types, None, save, condition=self.does, lasts=terms.lasts, save_bonus=terms.save_bonus
            )
        damage = str(monster.hp_as_it_acts) if self.does == OWN_HIT_POINTS else self.does
        return Impact(damage, self.types, save=save, half=terms.half, save_bonus=terms.save_bonus)

    def _usual_save(self) -> SaveKind | None:
        if self.does_damage or not self.usual_save:
            return self.usual_save
        if ledger.condition(self.does).helpful:
            return None
        by_condition: dict[str, SaveKind] = {"petrified": "paralysis", "charmed": "spells"}
        return by_condition.get(self.does, self.usual_save)

    def note_for_gm(self, play: Play) -> str:
        if not (self.does_damage or self.does in ledger.conditions()):
            return f"{quoted(self.does)} is only a label, so you say what it does"
        return super().note_for_gm(play)


@dataclass(frozen=True)
class Power(Affects):
    """One that takes its turn."""

    is_used = True
    takes = OF_AN_IMPACT | OF_THE_BEARER | _OF_ITS_USE | {"area", "replaces"}

    @property
    def label(self) -> str:
        """By which it is ordered."""
        return self.kind

    @property
    def counted_as(self) -> str:
        return self.label

    def terms_of_use(self, play: Play) -> Terms:
        return self.terms

    def completed_by(self, in_the_book: Self) -> Self:
        """A dragon's stat line says only "breath"."""
        if self.terms != NO_TERMS or (self.types and self.types != in_the_book.types):
            return self
        if self.does_damage == in_the_book.does_damage:
            return replace(in_the_book, does=self.does)
        return in_the_book if self.does == OWN_HIT_POINTS and not self.types else self


@dataclass(frozen=True)
class BreathWeapon(Power, kind="breath"):
    """Its damage, `hp` for its own hit points, or a condition. A save halves damage. With no terms for its use, it is
    used as a dragon's is: `opens; 1 in 2; 3/day`."""

    examples = ("breath (hp fire; cone 90')", "breath (3d6 fire; one target; 1 in 3)", "breath (petrified; line 60')")
    usual_save = "breath"

    @property
    def label(self) -> str:
        return " ".join((*self.types[:1], self.kind))

    @property
    def counted_as(self) -> str:
        return self.kind

    def terms_of_use(self, play: Play) -> Terms:
        if play.rules.orders.monsters_use_powers and _OF_ITS_USE.isdisjoint(stated_fields(self.terms)):
            return replace(self.terms, opens=True, chance=Chance(1, 2), per_day=3)
        return self.terms

    def impact(self, monster: Creature) -> Impact:
        return replace(super().impact(monster), types=(*self.types, "breath"), half=self.does_damage)


@dataclass(frozen=True)
class GazeAttack(Power, kind="gaze"):
    """Each round it falls on those in melee with it, and on the surprised, as well as any attack."""

    examples = ("gaze (petrified)", "gaze (charmed; save -2; one target; in place of attacks)")
    usual_save = "paralysis"

    def impact(self, monster: Creature) -> Impact:
        return replace(super().impact(monster), types=(*self.types, "gaze"))

    def note_for_gm(self, play: Play) -> str:
        return "players can look away with `/declare eyes`. `/declare gaze` aims its gaze, or stops it with `nobody`"


@dataclass(frozen=True)
class NamedPower(Power, kind="power"):
    """Any other that takes its turn, under a name of your own. The usual save is against spells."""

    title: str = ""

    examples = ("power song (charmed sound; all in sight; once each)", "power bolt (hp lightning; half; line 60')")
    words = r"power ([a-z][a-z ]{0,29}?)"
    usual_save = "spells"

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        made = super().from_parts(found, own)
        return made and replace(made, title=found[1].lower())

    def parts(self) -> tuple[str, ...]:
        return f"power {self.title}", super().parts()[1]

    @property
    def identity(self) -> Hashable:
        return self.kind, self.title

    @property
    def label(self) -> str:
        return self.title


@dataclass(frozen=True)
class Summons(Power, kind="summons"):
    """So many of a bestiary monster come, after that time."""

    examples = ("summons (1d2 Wolf; 1d4 rounds; at half hp; 1/day)",)
    takes = OF_THE_BEARER | _OF_ITS_USE | {"lasts"}

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        return cls(own[0]) if len(own) == 1 and len(own[0]) <= 40 else None

    @property
    def identity(self) -> Hashable:
        return self.kind, self.does

    @property
    def label(self) -> str:
        return f"summons of {self.does.lstrip('0123456789d+ ').lower()}"

    @property
    def counted_as(self) -> str:
        return self.kind

    def terms_of_use(self, play: Play) -> Terms:
        return replace(self.terms, reach="itself", per_day=self.terms.per_day or 1)

    def impact(self, monster: Creature) -> Impact:
        return Impact()

    def note_for_gm(self, play: Play) -> str:
        return Phrased.note_for_gm(self, play)


@dataclass(frozen=True)
class Recharging(Passing, kind="recharging"):
    power: str

    @property
    def identity(self) -> Hashable:
        return self.kind, self.power


@dataclass(frozen=True)
class Steeled(Passing, kind="steeled"):
    """It has made its one save of the fight against that."""

    against: str

    @property
    def identity(self) -> Hashable:
        return self.kind, self.against


def _mark_of(power: Affects, monster: Creature) -> str:
    """By its true name, which stays the same when it is unmasked."""
    return f"{monster.monster.name if monster.monster else monster.group}: {power.does}"


def has_faced(victim: Creature, power: Affects, monster: Creature) -> bool:
    marks = (effect.against for effect in victim.effects if isinstance(effect, Steeled))
    return power.terms.once_each and _mark_of(power, monster) in marks


def face(play: Play, victims: list[Creature], power: Affects, monster: Creature) -> None:
    for victim in victims if power.terms.once_each else ():
        ledger.lay(play, victim, Steeled(_mark_of(power, monster)))
