"""Changing weapons, doing something that the rules don't cover, and doing nothing."""

from dataclasses import dataclass, replace

from engine.actions.legality import take_from_order
from engine.combat.arms import draw
from engine.combat.play import Play
from engine.events import SAYS, Delay, Plan
from engine.model import Action, Creature, Order, Weapon
from engine.rules import Activity


@dataclass(frozen=True)
class Minor(Action):
    """It comes with the first step that is not all magic."""

    @property
    def activities(self) -> tuple[Activity, ...]:
        return "move", "missile", "melee"

    def is_pending(self, actor: Creature) -> bool:
        return True


@dataclass(frozen=True)
class Switch(Minor, kind="switch"):
    slot = "switch"
    weapon: Weapon
    stow: bool = False

    @property
    def spends_the_round(self) -> bool:
        return self.stow

    def precedence(self, order: Order) -> int:
        return 1

    def weapon_used(self) -> Weapon:
        return self.weapon

    def too_late(self, play: Play, actor: Creature, has_a_step: bool) -> Delay | None:
        return "acted" if self.stow and actor.turn.moved else super().too_late(play, actor, has_a_step)

    def forfeits(self, play: Play, actor: Creature, action: Action, order: Order) -> bool:
        return self.stow

    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        how = f"spend the round {self._getting(actor)}" if self.stow else "draw"
        return Plan(f"{how} the {{subject}}", self.weapon.name)

    def _getting(self, actor: Creature) -> str:
        return "picking up" if self.weapon.name in actor.combat.dropped else "changing to"

    def resolve(self, play: Play, actor: Creature, order: Order, step: int, due: bool) -> None:
        take_from_order(actor, "switch")
        actor.turn.account_for()
        if self.stow:
            play.happen(actor, "🗡️", f"spends the round {self._getting(actor)} the {{}}", self.weapon.name)
            actor.combat.wielded = None
            actor.turn.spend_standing()
            draw(play, actor, self.weapon)
        else:
            draw(play, actor, self.weapon)
            play.happen(actor, "🗡️", "draws the {}", self.weapon.name)


@dataclass(frozen=True)
class Note(Minor, kind="note"):
    slot = "note"
    text: str

    def precedence(self, order: Order) -> int:
        return 2

    def must_be_declared(self, play: Play, actor: Creature) -> bool:
        return False

    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        return Plan("“{subject}”", self.text)

    def resolve(self, play: Play, actor: Creature, order: Order, step: int, due: bool) -> None:
        play.happen(actor, "💬", "— {}", self.text)
        take_from_order(actor, "note")
        actor.turn.account_for()
        if actor.order and not actor.action:  # so that no default attack follows
            actor.combat.order = actor.order.with_part(Idle())


@dataclass(frozen=True)
class Idle(Minor, kind="idle"):
    slot = "idle"

    @property
    def spends_the_round(self) -> bool:
        return True

    def takes_part_in(self, play: Play, actor: Creature, does: tuple[Activity, ...]) -> bool:
        return False

    def is_pending(self, actor: Creature) -> bool:
        return False

    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        return Plan("hold")

    def resolve(self, play: Play, actor: Creature, order: Order, step: int, due: bool) -> None:
        """There is nothing to do, even when the GM has it done out of turn."""


def speak(play: Play, creature: Creature, words: str) -> None:
    if words:
        play.happen(creature, "💬", SAYS, words)


def speak_with_the_deed(play: Play, creature: Creature) -> None:
    if (order := creature.order) and order.words:
        speak(play, creature, order.words)
        creature.combat.order = replace(order, words="")
