"""Monsters that latch on and feed, and the stirge's dive."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from engine.combat import ledger
from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.combat.wounds import Harm, hurt, lives, settle
from engine.dice import read_damage, roll_amount
from engine.effects.phrases import Phrased, take_damage
from engine.errors import quoted
from engine.events import Modifier, Plan, who
from engine.model import Ability, Action, Creature, Objection, Order
from engine.model.effect import Passing
from engine.rules import Activity
from engine.space.melee import engage

_SUCKS_BLOOD = re.compile(
    r"(?i)(?:(\d*d\d+)(?:/| per )round )?(?:(?:sucks?|drains?) blood|blood[ -]?(?:sucking|drain(?:ing)?))"
    r"(?: \((\d*d\d+(?:[-+]\d+)?|\d(?:-\d+)?)[^()]*\))?"
)


@dataclass(frozen=True)
class SucksBlood(Ability, kind="sucks blood"):
    """A melee hit attaches it. On each later turn it does that damage, or the blow's, with no roll, and nothing else.
    Its victim can't outrun it. It lets go when either dies, or it is disabled or routed."""

    damage: str = ""

    examples = ("sucks blood", "sucks blood (1d4)")

    @classmethod
    def read(cls, phrase: str) -> Self | None:
        found = _SUCKS_BLOOD.fullmatch(phrase)
        return cls(read_damage(dice) if (dice := found[1] or found[2]) else "") if found else None

    def write(self) -> str:
        return f"{self.kind} ({self.damage})" if self.damage else self.kind

    def on_hit(self, play: Play, swing: Swing, victim: Creature) -> None:
        damage = self.damage or swing.blow.damage
        if damage and not swing.missile:
            _latch_on(play, swing.attacker, victim, damage)


@dataclass(frozen=True)
class FeedsOnTheHelpless(Phrased, kind="feeds on the helpless"):
    """As `sucks blood`, but it attaches only once its foe is helpless."""

    damage: str

    examples = ("feeds on the helpless (1d4)",)

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        damage, _ = take_damage(own)
        return cls(damage) if damage and not own else None

    def parts(self) -> tuple[str, ...]:
        return self.kind, self.damage

    def at_start_of_round(self, play: Play, bearer: Creature) -> None:
        foe = play.creatures.get(bearer.combat.foe or 0)
        if foe and foe.helpless and bearer.able and not bearer.order:
            _latch_on(play, bearer, foe, self.damage)
            bearer.combat.order = Order(Feed(), default=True) if bearer.find(Attached) else None


def _latch_on(play: Play, feeder: Creature, victim: Creature, damage: str) -> None:
    if lives(play, victim) and not feeder.find(Attached):
        ledger.lay(play, feeder, Attached(victim.id, damage))
        play.happen(feeder, "🩸", "latches on to {}", victim.name)


@dataclass(frozen=True)
class Attached(Passing, kind="attached"):
    victim: int
    damage: str

    @property
    def name(self) -> str:
        return self.kind

    def objections(self, play: Play, bearer: Creature, action: Action) -> Iterable[Objection]:
        if action.slot in ("action", "move") and not isinstance(action, Feed) and self.living_victim(play):
            refusal = f"{quoted(bearer.name)} is attached, and feeds by itself. `/gm condition remove` pulls it off."
            yield Objection("attached", refusal, "stays attached")

    def keeps_busy(self, play: Play, bearer: Creature) -> bool:
        return True

    def clings_to(self, creature: Creature) -> bool:
        return creature.id == self.victim

    def on_attack(self, play: Play, swing: Swing) -> None:
        if swing.target.id != self.victim:  # by the GM's leave
            ledger.lift(play, swing.attacker, self)

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        if self.cling(play, bearer):
            bearer.combat.next_order = Order(Feed(), default=True)

    def on_lifted(self, play: Play, bearer: Creature) -> None:
        if isinstance(bearer.action, Feed):
            bearer.combat.order = None

    def living_victim(self, play: Play) -> Creature | None:
        victim = play.creatures.get(self.victim)
        has_blood = victim and lives(play, victim) and not victim.has("petrified")
        return victim if victim and has_blood and not victim.hidden else None

    def cling(self, play: Play, bearer: Creature) -> Creature | None:
        """It is carried wherever its victim has gone, or else lets go."""
        victim = self.living_victim(play)
        if not victim or not bearer.able or bearer.hidden or bearer.status != "fighting" or bearer.side == victim.side:
            ledger.lift(play, bearer, self)
            return None
        play.space.put_beside(bearer, victim)
        engage(bearer, victim)
        return victim


@dataclass(frozen=True)
class Feed(Action, kind="feed"):
    """What an attached creature does in place of its attack."""

    @property
    def activities(self) -> tuple[Activity, ...]:
        return ("melee",)

    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        victims = play.some(effect.victim for effect in actor.effects if isinstance(effect, Attached))
        return Plan("feed[ on {targets}]", targets=tuple(map(who, victims)))

    def resolve(self, play: Play, actor: Creature, order: Order, step: int, due: bool) -> None:
        attached = actor.find(Attached)
        if not (due and attached and actor.turn.free_to_act):
            return
        actor.turn.spend_standing(step)
        if victim := attached.cling(play, actor):
            rolled = roll_amount(attached.damage, play.dice)
            hurt(play, victim, Harm(max(rolled.total, 1), source=actor, notes=["blood sucked"]), rolled)
            settle(play)
            attached.cling(play, actor)


@dataclass(frozen=True)
class Dives(Ability, kind="dives"):
    """To its first attack of a fight."""

    bonus: int

    examples = ("dives (+2)",)

    @classmethod
    def read(cls, phrase: str) -> Self | None:
        found = re.fullmatch(r"(?i)dives \(\+(\d)\)", phrase)
        return cls(int(found[1])) if found else None

    def write(self) -> str:
        return f"dives (+{self.bonus})"

    def on_attack(self, play: Play, swing: Swing) -> None:
        ledger.lay(play, swing.attacker, Dive(0 if swing.attacker.find(Dive) else self.bonus))


@dataclass(frozen=True)
class Dive(Passing, kind="dive"):
    """Stays on, with no bonus, to show that the first attack has been made."""

    bonus: int

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        yield Modifier("dive", self.bonus)
