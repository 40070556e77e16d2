"""House rules: parrying, fighting defensively or recklessly, guarding a friend, and tending one who is dying."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.actions.attack import Attack
from engine.actions.legality import may_go_ahead
from engine.combat import ledger
from engine.combat.arms import melee_weapon
from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.combat.to_hit import strength_modifier
from engine.content.book import flipped
from engine.effects.house.dying import Down
from engine.effects.house.shields import is_about_to_fall
from engine.errors import quoted
from engine.events import Modifier, Plan, who
from engine.model import Action, Creature, HouseRule, Manner, Objection, Order
from engine.model.effect import Passing
from engine.rules import Activity, Ruleset
from engine.space import SECOND_RANK_REACH


@dataclass(frozen=True, kw_only=True)
class OnGuard(Passing):
    """Until its bearer next attacks or casts, or the next round ends, so that it meets the foe's next turn."""

    ends_badly = True

    @property
    def name(self) -> str:
        return self.kind

    def on_attack(self, play: Play, swing: Swing) -> None:
        if play.table.clock > self.since and not swing.free:
            ledger.drop(play, swing.attacker, self)

    def on_cast(self, play: Play, bearer: Creature) -> None:
        ledger.drop(play, bearer, self)


@dataclass(frozen=True)
class Parrying(OnGuard, kind="parrying"):
    def to_be_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        if play.rules.defence.parry == "armour class" and _is_met(swing, play.rules.defence.against_missiles):
            yield Modifier("parry", -play.rules.defence.parry_bonus)

    def turns_aside(self, play: Play, swing: Swing) -> bool:
        if play.rules.defence.parry != "opposed roll" or not _is_met(swing) or swing.automatic:
            return False
        bearer, face = swing.target, play.dice(20)
        ledger.drop(play, bearer, self)
        skill = flipped(play.book.thac0(bearer))
        total = face + skill + strength_modifier(play, bearer).value + melee_weapon(bearer).plus
        parried = total >= swing.total
        play.happen(bearer, "🤺", "parries it, with {}" if parried else "fails to parry, with {}", f"d20 [{face}]")
        return parried


def _is_met(swing: Swing, even_a_missile: bool = False) -> bool:
    return swing.target.able and (even_a_missile or not swing.missile) and not (swing.from_behind or swing.free)


@dataclass(frozen=True)
class Defensive(OnGuard, kind="defensive"):
    def to_be_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        if _is_met(swing, play.rules.defence.against_missiles):
            yield Modifier(self.name, -play.rules.defence.stance_bonus)


@dataclass(frozen=True)
class Reckless(OnGuard, kind="reckless"):
    def to_be_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        yield Modifier(self.name, play.rules.defence.reckless_penalty)


_STANCES: tuple[type[OnGuard], ...] = (Defensive, Reckless)


@dataclass(frozen=True)
class Guarding(OnGuard, kind="guarding"):
    friend: int


@dataclass(frozen=True)
class Defending(Action):
    """It takes the place of an attack, and is taken up early if a blow comes before its turn."""

    @property
    def activities(self) -> tuple[Activity, ...]:
        return "move", "missile", "melee"

    def resolve(self, play: Play, actor: Creature, order: Order, step: int, due: bool) -> None:
        if due and not actor.turn.acted and may_go_ahead(play, actor, self, order):
            actor.turn.act(step)
            self.carry_out(play, actor)

    def take_up_early(self, play: Play, actor: Creature) -> None:
        if actor.able and actor.order and actor.turn.initiative is not None:
            self.resolve(play, actor, actor.order, step=-1, due=True)

    def carry_out(self, play: Play, actor: Creature) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Parry(Defending, kind="parry"):
    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        return Plan("parry")

    def on_approached(self, play: Play, actor: Creature, attacker: Creature) -> None:
        self.take_up_early(play, actor)

    def carry_out(self, play: Play, actor: Creature) -> None:
        play.happen(actor, "🤺", "stands ready to parry")
        ledger.lay(play, actor, Parrying(), rounds=2)


@dataclass(frozen=True)
class ForAFriend(Defending):
    friend: int

    def objections(self, play: Play, actor: Creature) -> Iterable[Objection]:
        friend = play.creatures.get(self.friend)
        if not (friend and friend.present):
            yield Objection("gone", "They are out of the fight.", "is too late")
        elif not (_is_beside(play, actor, friend) or play.space.can_close(actor, friend)):
            yield Objection("too far", f"{quoted(friend.name)} is more than a move away.", "is too far off to help")

    def go_to_friend(self, play: Play, actor: Creature) -> Creature | None:
        friend = play.creatures.get(self.friend)
        if friend and not _is_beside(play, actor, friend) and not actor.held_fast:
            actor.turn.begin_step(play.move_steps[-1], in_melee=bool(actor.engaged))
            play.space.go(actor, "move", None, friend, full_speed=False)
        if friend and not _is_beside(play, actor, friend):
            play.happen(actor, "▫️", "can't reach {} this round", friend.name)
            return None
        return friend

    def planned(self, play: Play, verb: str) -> Plan:
        return Plan(verb + "[ {targets}]", targets=tuple(map(who, play.some([self.friend]))))


def _is_beside(play: Play, creature: Creature, friend: Creature) -> bool:
    return not play.space.measured or play.space.gap(creature, friend) <= SECOND_RANK_REACH


@dataclass(frozen=True)
class Guard(ForAFriend, kind="guard"):
    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        return self.planned(play, "guard")

    def carry_out(self, play: Play, actor: Creature) -> None:
        if friend := self.go_to_friend(play, actor):
            play.happen(actor, "🛡️", "guards {}", friend.name)
            ledger.lay(play, actor, Guarding(friend.id), rounds=2)


@dataclass(frozen=True)
class Tend(ForAFriend, kind="tend"):
    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        return self.planned(play, "tend")

    def carry_out(self, play: Play, actor: Creature) -> None:
        if friend := self.go_to_friend(play, actor):
            play.happen(actor, "🩹", "tends {}", friend.name)
            if down := friend.find(Down):
                down.stop_bleeding(play, friend)


@dataclass(frozen=True)
class Stances(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return bool(rules.defence.stance_bonus or rules.defence.reckless_bonus)

    def on_attack(self, play: Play, swing: Swing) -> None:
        if swing.first and (stance := _stance_of(play, swing.attacker, swing.attacker.combat.style)):
            _take_up(play, swing.attacker, stance)

    def on_attacked(self, play: Play, swing: Swing) -> None:
        """One that has been ordered is taken up early, if a blow comes before its turn."""
        bearer, order = swing.target, swing.target.action
        if isinstance(order, Attack) and bearer.able and not bearer.turn.acted and bearer.turn.initiative is not None:
            stance = _stance_of(play, bearer, order.how)
            if stance and not bearer.find(stance):
                _take_up(play, bearer, stance)

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        if stance := _stance_of(play, swing.attacker, swing.attacker.combat.style):
            rules = self.rules.defence
            yield Modifier(stance.kind, rules.stance_penalty if stance is Defensive else rules.reckless_bonus)


def _stance_of(play: Play, creature: Creature, chosen: tuple[Manner, ...]) -> type[OnGuard] | None:
    """One that has been taken up stands for the round, whatever is chosen after it."""
    taken_up = (each for each in _STANCES if (own := creature.find(each)) and own.since == play.table.clock)
    return next(taken_up, None) or next((each for each in _STANCES if each.kind in chosen), None)


def _take_up(play: Play, creature: Creature, stance: type[OnGuard]) -> None:
    for each in _STANCES:
        ledger.drop(play, creature, creature.find(each))
    ledger.lay(play, creature, stance(), rounds=2)


@dataclass(frozen=True)
class ParriesMissiles(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return rules.defence.parry == "armour class" and rules.defence.against_missiles

    def on_attacked(self, play: Play, swing: Swing) -> None:
        if swing.missile and isinstance(order := swing.target.action, Parry):
            order.take_up_early(play, swing.target)


@dataclass(frozen=True)
class Guards(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return rules.defence.guard != "never"

    def on_attacked(self, play: Play, swing: Swing) -> None:
        if swing.missile or swing.gone_astray:
            return
        for creature in play.creatures.values():
            if isinstance(order := creature.action, Guard) and order.friend == swing.target.id:
                order.take_up_early(play, creature)
        if self.rules.defence.guard == "takes the blows" and (guard := _guard_of(play, swing)):
            play.happen(guard, "🛡️", "steps in front of {}", swing.target.name)
            swing.target = guard

    def to_be_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        if self.rules.defence.guard == "armour class" and not swing.missile and _guard_of(play, swing):
            yield Modifier("guarded", -self.rules.defence.parry_bonus)


def _guard_of(play: Play, swing: Swing) -> Creature | None:
    for creature in play.creatures.values():
        guarding = creature.find(Guarding) if creature.effects and creature is not swing.attacker else None
        if guarding and guarding.friend == swing.target.id and _can_guard(play, creature, swing.target):
            return creature
    return None


def _can_guard(play: Play, guard: Creature, friend: Creature) -> bool:
    return guard.able and _is_beside(play, guard, friend) and not is_about_to_fall(guard)
