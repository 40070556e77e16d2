"""A missile attack: all its shots, and reloading."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.actions import targets
from engine.actions.attack import Attack
from engine.actions.legality import lapse, may_go_ahead, take_from_order
from engine.combat.arms import draw, loaded, may_shoot, shots_left, spend_shot
from engine.combat.blows import strike
from engine.combat.play import Play
from engine.content.weapons import is_a_launcher, own_weapon, qualities
from engine.errors import quoted
from engine.events import Delay, Plan
from engine.model import TOTAL_COVER, Creature, Objection, Order
from engine.rules import Activity
from engine.text import singular

_NO_SHOT = "has no clear shot"


@dataclass(frozen=True)
class Missile(Attack, kind="missile"):
    means = "missile"

    ammunition: str = ""  # if it is not the ordinary kind
    wary: bool = False  # held back so that the archer can think again
    pauses: bool = False  # after the shots that it would have on the move, so that the archer may still move
    nocked: bool = False  # those have been shot, and this is the rest
    into_melee: bool = False  # ordered in the knowledge that the target is in a melee

    @property
    def activities(self) -> tuple[Activity, ...]:
        return ("missile",)

    def waits_for_the_gm(self) -> Delay | None:
        return "wary" if self.wary else "second shot" if self.nocked else None

    def is_pending(self, actor: Creature) -> bool:
        return actor.turn.deed in ("open", "nocked")

    def too_late(self, play: Play, actor: Creature, has_a_step: bool) -> Delay | None:
        same_bow = actor.combat.wielded is not None and actor.combat.wielded.name == self.weapon.name
        return None if actor.turn.deed == "nocked" and same_bow else super().too_late(play, actor, has_a_step)

    def resolve(self, play: Play, actor: Creature, order: Order, step: int, due: bool) -> None:
        if due and self.is_pending(actor) and may_go_ahead(play, actor, self, order):
            self.carry_out(play, actor, order, step)

    def objections(self, play: Play, actor: Creature) -> Iterable[Objection]:
        yield from super().objections(play, actor)
        if not may_shoot(play, actor):
            refusal = (
                f"{quoted(actor.name)} is in melee and can't shoot. Name a melee `weapon`, or `/declare withdraw`."
            )
            yield Objection("shot in melee", refusal, "is in melee and can't shoot", lifted_by_moving=True)
        if actor.gear and shots_left(actor, self.weapon, self.ammunition) == 0:
            recount = " `/pc edit weapons` gives a new count." if actor.character else ""
            refusal = f"{quoted(actor.name)} has nothing left to shoot with the {quoted(self.weapon.name)}.{recount}"
            yield Objection("none left", refusal, "has nothing left to shoot")
        for target in play.some(self.targets):
            if target.combat.cover >= TOTAL_COVER:
                yield Objection("total cover", f"{quoted(target.name)} is wholly behind cover.")

    def why_pointless(self, play: Play, actor: Creature) -> str:
        return "" if self.stand_in(play, actor, self.wanted(play)) else _NO_SHOT

    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        if self.weapon.kind and not is_a_launcher(self.weapon):
            return self.planned(play, "")._replace(text="throw the {subject}[ at {targets}]")
        return self.planned(play, "shoot a second arrow at" if self.nocked else "shoot")

    def choose(self, play: Play, attacker: Creature, group: list[Creature]) -> Creature:
        """The nearest that is clear of the melee."""

        def awkwardness(target: Creature) -> tuple[int, ...]:
            down = not (targets.worth_a_blow(play, target) and target.able)
            hidden = target.combat.cover >= TOTAL_COVER or play.barrier(attacker, target, "missile") is not None
            return down, hidden, bool(target.engaged), play.space.gap(attacker, target)

        return min(group, key=awkwardness)

    def stand_in(
        self, play: Play, attacker: Creature, wanted: Creature | None, by_default: bool = False
    ) -> Creature | None:
        if self.insists:
            return wanted if wanted and targets.worth_a_blow(play, wanted) else None
        return targets.missile_target(play, attacker, self.weapon, wanted, self.into_melee, by_default)

    def carry_out(self, play: Play, attacker: Creature, order: Order, step: int) -> None:
        crossbow = "crossbow" in qualities(self.weapon)
        target = self.stand_in(play, attacker, self.wanted(play), order.default)
        if crossbow and attacker.combat.unloaded and not order.forced:
            self._reload(play, attacker, order, step)
        elif target and self._can_hit(play, attacker, order, target):
            resumes = attacker.turn.deed == "nocked"
            self.begin(play, attacker, step)
            self._shoot_all(play, attacker, order, target, resumes)
            row = own_weapon(play.rules.own, self.weapon)
            if crossbow and play.rules.missiles.crossbows_reload and (not row or row.reloads):
                attacker.combat.unloaded = True
        elif target and not targets.in_range(play, attacker, self.weapon, target):
            lapse(play, attacker, "is out of range at {}", f"{play.space.gap(attacker, target)}'")
        else:
            lapse(play, attacker, _NO_SHOT)

    def _can_hit(self, play: Play, shooter: Creature, order: Order, target: Creature) -> bool:
        return order.forced or targets.can_be_shot(play, shooter, self.weapon, target)

    def _shots(self, play: Play, shooter: Creature) -> tuple[int, int]:
        """Standing still, and on the move."""
        rules, row = play.rules.missiles, own_weapon(play.rules.own, self.weapon)
        is_a_bow = "bow" in qualities(self.weapon)
        shots = (row and row.shots) or (rules.bow_shots if is_a_bow else 1)
        if is_a_bow and rules.elves_shoot_moving and shooter.tagged("elf"):
            return shots, shots
        return shots, min(rules.bow_shots_moving, shots)

    def _shoot_all(self, play: Play, shooter: Creature, order: Order, first: Creature, resumes: bool) -> None:
        if_still, if_moving = (self.blows(play, shooter, shots) for shots in self._shots(play, shooter))
        moving = shooter.turn.moved or order.move is not None or "moving" in self.how
        blows, still, on_the_move = if_moving if moving else if_still, len(if_still), len(if_moving)
        shot_already = on_the_move if resumes else 0
        pauses = self.pauses and not resumes and play.fight.waiting  # or nobody would be asked for the rest
        for number, blow in enumerate(blows[shot_already:], shot_already):
            wanted = self.wanted(play, number - shot_already) or first
            target = self.stand_in(play, shooter, wanted, order.default) if number > shot_already else first
            if not target or not self._can_hit(play, shooter, order, target):
                break
            if shooter.gear and shots_left(shooter, self.weapon, self.ammunition) == 0 and not order.forced:
                break
            if pauses and number == on_the_move < still and shooter.order:
                shooter.turn.nock()
                rest = replace(self, targets=(target.id,), rolled=(), rolled_damage=None, pauses=False, nocked=True)
                shooter.combat.order = shooter.order.with_part(rest)
                return
            swing = self.swing(shooter, target, blow, number - shot_already)
            swing.missile, swing.weapon = True, loaded(self.weapon, self.ammunition)
            if shooter.gear:
                spend_shot(shooter, self.weapon, self.ammunition)
            strike(play, swing)
            if not shooter.may_act or self.weapon.name in shooter.combat.dropped:  # it has fumbled
                break
            is_past_its_own_blows = number + 1 >= sum(each.count for each in self.weapon.blows)
            if is_past_its_own_blows and "thrown" in self.how and self._has_no_more(shooter):
                break
            if on_the_move <= number and on_the_move < still:  # that shot was for standing still
                shooter.turn.root()
        if "thrown" in self.how or "splash" in qualities(self.weapon):
            shooter.combat.wielded = None
            if self._has_no_more(shooter):
                shooter.combat.dropped += (self.weapon.name,)

    def _has_no_more(self, thrower: Creature) -> bool:
        """Once it has thrown one. With no count, "daggers" are taken to be plenty."""
        name, left = self.weapon.name, shots_left(thrower, self.weapon)
        return not self.weapon.missile and (singular(name) == name if left is None else left == 0)

    def _reload(self, play: Play, shooter: Creature, order: Order, step: int) -> None:
        draw(play, shooter, self.weapon)
        shooter.combat.unloaded = False
        shooter.turn.act(step)
        play.happen(shooter, "🏹", "reloads")
        if not order.default and not shooter.combat.next_order:
            shooter.combat.next_order = Order(self)
        take_from_order(shooter, "action")


def reload_if_idle(creature: Creature) -> None:
    """At the end of a round in which it did nothing else."""
    wielded = creature.combat.wielded
    if (
        creature.able
        and not (creature.turn.acted or creature.turn.moved)
        and wielded
        and "crossbow" in qualities(wielded)
    ):
        creature.combat.unloaded = False
