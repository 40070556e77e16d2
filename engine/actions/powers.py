"""Using a breath weapon, a gaze or another power that a monster is born with."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar

from engine.actions.aiming import obvious_targets
from engine.actions.casting import Casting
from engine.actions.legality import take_from_order
from engine.actions.melee import Melee
from engine.actions.summoning import Summoning, summon
from engine.actions.targets import worth_a_blow
from engine.combat import ledger
from engine.combat.arms import is_armed, melee_weapon
from engine.combat.initiative import is_surprised
from engine.combat.play import Play
from engine.combat.terms import applies, fits, kin_of, roll_rounds
from engine.effects.powers import BreathWeapon, GazeAttack, Power, Recharging, Summons, face, has_faced
from engine.errors import quoted
from engine.events import Delay, Spell, who
from engine.model import Area, Creature, Impact, Objection, Order, Terms
from engine.model.terms import NO_TERMS
from engine.rules import Activity
from engine.space.melee import enemies


def powers_of(creature: Creature) -> list[Power]:
    return [own for own in creature.monster.abilities if isinstance(own, Power)] if creature.monster else []


@dataclass(frozen=True)
class Inborn(Casting):
    power_kind: ClassVar[type[Power]]

    def known(self) -> None:
        return None

    def power(self, caster: Creature) -> Power | None:
        """`/declare breath` means the first of its kind."""
        own = [power for power in powers_of(caster) if isinstance(power, self.power_kind)]
        return next((power for power in own if self.name in (power.label, self.source)), None)

    def terms(self, caster: Creature) -> Terms:
        power = self.power(caster)
        return power.terms if power else NO_TERMS

    def deed(self, actor: Creature) -> str:
        power = self.power(actor)
        return "sound" if power and "sound" in power.types else "power"

    def own_impact(self, play: Play, caster: Creature) -> Impact | None:
        power = self.power(caster)
        return power.impact(caster) if power else None

    def why_not_its_own(self, caster: Creature) -> tuple[str, str] | None:
        return None if caster.monster else ("no such power", f"{quoted(caster.name)} has no {self.source} attack.")

    # Whom it reaches.

    def area(self, caster: Creature) -> Area | None:
        return self.terms(caster).area

    def catches_friends(self) -> bool:
        return True

    def range(self, caster: Creature) -> int | None:
        terms = self.terms(caster)
        return terms.range or (terms.area.feet if terms.area else None)

    def most_targets(self, caster: Creature) -> int | None:
        return 1 if self.terms(caster).reach == "one target" else None

    def could_affect(self, play: Play, caster: Creature, target: Creature) -> bool:
        power = self.power(caster)
        if not power or has_faced(target, power, caster) or not fits(play, power.terms, target):
            return False
        near_enough = power.terms.reach != "all in melee" or target.id in caster.engaged
        return near_enough and super().could_affect(play, caster, target)

    def untargeted(self, play: Play, caster: Creature) -> list[Creature]:
        power = self.power(caster)
        reach = power.terms_of_use(play).reach if power else None
        if reach == "itself":
            return [caster]
        return obvious_targets(play, caster, self) if reach in ("all in melee", "all in sight") else []

    def own_targets(self, play: Play, caster: Creature) -> list[Creature]:
        power = self.power(caster)
        return [caster] if power and power.terms_of_use(play).reach == "itself" else super().own_targets(play, caster)

    # Its use.

    def objections(self, play: Play, actor: Creature) -> Iterable[Objection]:
        if not (power := self.power(actor)):
            return
        name, terms = quoted(actor.name), power.terms_of_use(play)
        if terms.per_day and actor.spells_spent.count(power.counted_as) >= terms.per_day:
            yield Objection("no uses left", f"{name} has used its {power.counted_as} as often as it can today.")
        if any(isinstance(effect, Recharging) and effect.power == power.counted_as for effect in actor.effects):
            yield Objection("too soon", f"{name} can use its {power.counted_as} only every {terms.every}.")
        if terms.together and sum(kin.able for kin in kin_of(play, actor)) < terms.together:
            yield Objection(
                "too few", f"That takes {terms.together} of them together.", "has too few to help", secret=True
            )
        if not applies(play, replace(terms, occasion=None), actor):
            yield Objection("not here", f"{name} can't use that as things stand: {quoted(power.write(), 120)}.")

    def spend(self, play: Play, caster: Creature, step: int) -> None:
        self.count_use(play, caster)
        replaces = self.terms(caster).replaces
        if replaces in ("", "attacks"):
            caster.turn.act(step)
        else:
            self._attack_with_the_rest(caster, replaces)

    def count_use(self, play: Play, caster: Creature) -> None:
        if power := self.power(caster):
            terms = power.terms_of_use(play)
            caster.combat.has_opened = True
            if terms.per_day:
                caster.spells_spent += (power.counted_as,)
            if terms.every:
                ledger.lay(play, caster, Recharging(power.counted_as), roll_rounds(play, terms.every))

    def give_up(self, play: Play, caster: Creature) -> None:
        self._attack_with_the_rest(caster, "nothing")

    def _attack_with_the_rest(self, caster: Creature, used: str) -> None:
        take_from_order(caster, "action")
        weapon = melee_weapon(caster)
        if caster.order and is_armed(caster) and (blows := tuple(b for b in weapon.blows if used not in b.name)):
            caster.combat.order = caster.order.with_part(Melee(weapon, unasked=True, only=blows))

    def go_off(self, play: Play, caster: Creature, targets: list[Creature]) -> None:
        power = self.power(caster)
        if isinstance(power, Summons):
            play.tell(Spell(who(caster), "casts", self.source, self.name))
            if power.terms.lasts:
                ledger.lay(play, caster, Summoning(power.does), roll_rounds(play, power.terms.lasts))
            else:
                summon(play, caster, power.does)
            return
        if power:
            face(play, targets, power, caster)
        super().go_off(play, caster, targets)


@dataclass(frozen=True)
class Breath(Inborn, kind="breath"):
    source = "breath"
    usual_save = "breath"
    magical = False
    power_kind = BreathWeapon
    plan_text = "breathe[ on {targets}]"

    @property
    def activities(self) -> tuple[Activity, ...]:
        return ("breath",)


@dataclass(frozen=True)
class UsePower(Inborn, kind="power"):
    source = "power"
    power_kind = Power
    plan_text = "use *{subject}*[ on {targets}]"

    @property
    def activities(self) -> tuple[Activity, ...]:
        return ("breath",)


@dataclass(frozen=True)
class Gaze(Inborn, kind="gaze"):
    """As well as the round's action, unless its terms say otherwise."""

    slot = "gaze"
    source = "gaze"
    usual_save = "paralysis"
    power_kind = GazeAttack
    plan_text = "gaze[ on {targets}]"

    @property
    def activities(self) -> tuple[Activity, ...]:
        return ("gaze",)

    def precedence(self, order: Order) -> int:
        return 0

    def too_late(self, play: Play, actor: Creature, has_a_step: bool) -> Delay | None:
        return "acted" if actor.turn.gazed else None

    def is_pending(self, actor: Creature) -> bool:
        return not actor.turn.gazed

    def own_targets(self, play: Play, caster: Creature) -> list[Creature]:
        """Those whom it was last told to gaze at, or else those who can't help meeting its eye."""
        ordered, terms = caster.combat.gazing_at, self.terms(caster)
        named = [foe for foe in play.some(ordered or ()) if self._meets_its_eye(play, caster, foe)]
        if named or ordered == ():
            return named
        if terms.reach in ("one target", "all in sight") or terms.range:
            return super().own_targets(play, caster)
        near = [foe for foe in enemies(play, caster) if foe.id in caster.engaged or is_surprised(play, foe)]
        return [foe for foe in near if self._meets_its_eye(play, caster, foe)]

    def _meets_its_eye(self, play: Play, monster: Creature, foe: Creature) -> bool:
        return foe.side != monster.side and worth_a_blow(play, foe) and self.could_affect(play, monster, foe)

    def could_affect(self, play: Play, caster: Creature, target: Creature) -> bool:
        return not target.helpless and super().could_affect(play, caster, target)

    def give_up(self, play: Play, caster: Creature) -> None:
        """Somebody may yet come within its sight."""

    def spend(self, play: Play, caster: Creature, step: int) -> None:
        self.count_use(play, caster)
        caster.turn.gaze()
        if self.terms(caster).replaces == "attacks":
            caster.turn.act(step)
        elif not self.unasked:
            caster.combat.gazing_at = self.targets


def action_for(power: Power) -> Inborn:
    kind = Breath if isinstance(power, BreathWeapon) else Gaze if isinstance(power, GazeAttack) else UsePower
    return kind(power.label)


def standing_gaze(monster: Creature) -> Gaze | None:
    """One that it needn't choose to use."""
    for power in powers_of(monster):
        if isinstance(power, GazeAttack) and not (power.terms.replaces or power.terms.on_order):
            return Gaze(power.label, unasked=True)
    return None
