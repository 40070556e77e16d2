"""Swallowing a victim whole, or carrying one off."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from engine.combat import ledger
from engine.combat.arms import at_hand
from engine.combat.impact import Cause, affect
from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.combat.terms import covers, roll_rounds
from engine.combat.wounds import hurt_by_dice, lives, settle, slay, take_out
from engine.content.weapons import qualities
from engine.effects.phrases import OF_THE_BLOW, Phrased, take, take_damage
from engine.errors import quoted
from engine.events import Modifier
from engine.model import Action, Creature, Effect, Impact, Objection, Weapon
from engine.model.effect import Means
from engine.space.melee import engage, leave_melee

_ON_A_GOOD_ROLL = OF_THE_BLOW | {"on_roll", "by_margin"}


@dataclass(frozen=True)
class Swallows(Phrased, kind="swallows"):
    """Its victim takes the damage at the end of each later round, and is out of everyone's reach. It can attack only
    the monster, with a blade and at −4, and is freed when that dies. With a duration, it drowns in that time."""

    damage: str
    condition: str = ""  # unless the victim saves
    inner_ac: int | None = None
    dagger_only: bool = False

    examples = ("swallows (1d8; dagger only; on 19)", "swallows (2d6; paralysed; inner AC 7; save death; on 18)")
    words = "swallows?(?: whole)?"
    takes = _ON_A_GOOD_ROLL | {"lasts", "save"}

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        (damage, _), inner, dagger = take_damage(own), take(own, r"inner ac (-?\d)"), take(own, "dagger only")
        condition = take(own, "|".join(ledger.conditions()))
        if own or not damage:
            return None
        return cls(damage, condition[0].lower() if condition else "", int(inner[1]) if inner else None, bool(dagger))

    def parts(self) -> tuple[str, ...]:
        inner = "" if self.inner_ac is None else f"inner AC {self.inner_ac}"
        return self.kind, self.damage, self.condition, inner, "dagger only" if self.dagger_only else ""

    def on_hit(self, play: Play, swing: Swing, victim: Creature) -> None:
        if not _can_be_taken(play, self, swing):
            return
        rounds = roll_rounds(play, self.terms.lasts) if self.terms.lasts else None
        _take(play, swing, Swallowed(self, source=swing.attacker.id), rounds)
        if self.condition:
            save = None if self.terms.save == "none" else self.terms.save
            affect(
                play, Cause(swing.attacker), Impact(condition=self.condition, save=save, lasts="2d4 turns"), [victim]
            )


@dataclass(frozen=True)
class CarriesOff(Phrased, kind="carries off"):
    """Its victim is out of everyone's reach, and can fight only the monster. If that flees, both are gone."""

    examples = ("carries off (up to small size; on 18)",)
    takes = _ON_A_GOOD_ROLL

    def on_hit(self, play: Play, swing: Swing, victim: Creature) -> None:
        if _can_be_taken(play, self, swing):
            _take(play, swing, Seized(source=swing.attacker.id), None)
            play.remind(swing.attacker, "has its prey, and `/declare flee` takes it away")


def _can_be_taken(play: Play, ability: Phrased, swing: Swing) -> bool:
    victim = swing.target
    free = lives(play, victim) and not (victim.find(Seized) or swing.attacker.find(Seized))
    return free and not swing.missile and covers(play, ability.terms, swing)


def _take(play: Play, swing: Swing, effect: "Seized", rounds: int | None) -> None:
    attacker, victim = swing.attacker, swing.target
    play.happen(victim, "😱", f"is {effect.name} by {{}}", attacker.name)
    play.ranks.fall_out(victim)
    leave_melee(play, victim)
    ledger.lay(play, victim, effect, rounds)
    engage(victim, attacker)


@dataclass(frozen=True)
class Seized(Effect, kind="seized"):
    holds_in_place = leaves_the_ranks = True

    @property
    def name(self) -> str:
        return self.kind

    def keeps_apart(self, play: Play, bearer: Creature, attacker: Creature, target: Creature, means: Means) -> bool:
        return attacker is not target and (bearer is target or target.id != self.source)

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        if holder := play.creatures.get(self.source or 0):
            play.space.put_beside(bearer, holder)
            engage(bearer, holder)
        else:
            ledger.lift(play, bearer, self)

    def on_source_out(self, play: Play, bearer: Creature, source: Creature) -> None:
        if source.status == "fled" and bearer.present:
            play.happen(bearer, "💨", "is carried away")
            ledger.drop(play, bearer, self)
            take_out(play, bearer, "fled")
            play.remind(bearer, f"is gone with {quoted(source.name)}, and you say what becomes of them")
        else:
            ledger.lift(play, bearer, self)

    def after_fight(self, play: Play, bearer: Creature) -> None:
        play.remind(bearer, f"was still {self.name}, and you say what becomes of them")


@dataclass(frozen=True)
class Swallowed(Seized, kind="swallowed"):
    belly: Swallows

    ends_badly = True

    def _will_do(self, weapon: Weapon) -> bool:
        if weapon.kind in (None, "weapon"):  # claws, or whatever one with no weapons listed may have
            return True
        return weapon.kind == "dagger" if self.belly.dagger_only else "blade" in qualities(weapon)

    def usual_weapon(self, play: Play, bearer: Creature, weapon: Weapon) -> Weapon:
        return next(filter(self._will_do, at_hand(bearer)), weapon)

    def objections(self, play: Play, bearer: Creature, action: Action) -> Iterable[Objection]:
        weapon, needed = action.weapon_used(), "dagger" if self.belly.dagger_only else "blade"
        if action.is_attack and weapon and not self._will_do(weapon):
            refusal = f"{quoted(bearer.name)} is swallowed, and can use only a {needed}."
            yield Objection("swallowed", refusal, f"has no {needed} to cut with")

    def on_attack(self, play: Play, swing: Swing) -> None:
        swing.against_ac = self.belly.inner_ac

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        yield Modifier(self.name, -4)

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        super().at_end_of_round(play, bearer)
        if play.table.clock > self.since and ledger.is_on(bearer, self):
            hurt_by_dice(play, bearer, self.belly.damage, self.name)
            settle(play)

    def on_expired(self, play: Play, bearer: Creature) -> None:
        play.happen(bearer, "☠️", "drowns")
        slay(play, bearer)
        settle(play)
