"""What every part of an order can be asked. Each kind is a subclass in `engine.actions`; `rounds/` names none."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from engine.model.variants import Variant
from engine.rules import Activity

if TYPE_CHECKING:
    from engine.combat.play import Play
    from engine.events import Delay, Plan
    from engine.model.creature import Creature
    from engine.model.sheets import Weapon
    from engine.names import Names

# An order has at most one part in each. `action` is the round's one attack or spell.
Slot = Literal["gaze", "switch", "note", "action", "move", "idle"]


class Objection(NamedTuple):
    """A rule that stands in an action's way."""

    code: str  # by which the GM's override names it
    refusal: str = ""  # said when the order is given. With none, the order is taken.
    lapse: str = ""  # told when its moment comes. With none, it is not checked again.
    lifted_by_moving: bool = False  # so it is no reason to refuse somebody who is about to move
    may_yet_pass: bool = False  # so the order stands until its very moment
    secret: bool = False  # if it is a monster's


@dataclass(frozen=True)
class Action(Variant):
    slot: ClassVar[Slot] = "action"
    is_attack: ClassVar[bool] = False
    is_spell: ClassVar[bool] = False  # from memory, and so declared and disrupted as the rules say
    aim: str = field(default="", kw_only=True)  # a target typed before the fight, when there was nobody to be seen

    # When it happens.

    @property
    def activities(self) -> tuple[Activity, ...]:
        """It belongs in the first step that does one of these."""
        raise NotImplementedError

    def takes_part_in(self, play: Play, actor: Creature, does: tuple[Activity, ...]) -> bool:
        """Whether it has anything to do in such a step."""
        return not set(does).isdisjoint(self.activities)

    def is_slow(self, play: Play) -> bool:
        return False

    def precedence(self, order: Order) -> int:
        """Among the parts of one order in one step, the lowest goes first."""
        return 0

    def first_step(self, play: Play, actor: Creature, thirds: tuple[int, ...]) -> int:
        """The earliest step in which it could happen."""
        return 0

    def goes_before_dex(self, play: Play, actor: Creature) -> bool:
        """In a step that goes by DEX."""
        return False

    def waits_for_quicker(self, play: Play, actor: Creature) -> bool:
        """Whether in such a step it must wait for those of higher DEX who have yet to say what they do."""
        return False

    def waits_for_the_gm(self) -> Delay | None:
        """Why, if it resolves at `/next` and not as soon as it could."""
        return None

    def too_late(self, play: Play, actor: Creature, has_a_step: bool) -> Delay | None:
        """Why, if it is given in mid-round, it must be kept for the next."""
        return "acted" if self.spends_the_round and actor.turn.acted else None

    def must_be_declared(self, play: Play, actor: Creature) -> bool:
        """Before initiative."""
        return play.rules.declares("everything")

    # How it goes with the rest of an order.

    @property
    def spends_the_round(self) -> bool:
        return self.slot == "action"

    @property
    def is_flight(self) -> bool:
        return False

    @property
    def follows_the_blow(self) -> bool:
        """As a move, where both are in one step."""
        return False

    def weapon_used(self) -> Weapon | None:
        return None

    def is_same_as(self, other: Action | None) -> bool:
        """Whether it only gives the other a new target."""
        return False

    def rules_out(self, play: Play, other: Action) -> bool:
        """Whether, as the round's action, it can't go with that other part."""
        return False

    def forfeits(self, play: Play, actor: Creature, action: Action, order: Order) -> bool:
        """Whether, as another part, it costs that action."""
        return False

    # Whether it may happen, and what it does.

    def deed(self, actor: Creature) -> str:
        """What sort of thing it is, for the conditions that forbid some: "attack", "spell", "item" and so on."""
        return "attack" if self.is_attack else ""

    def objections(self, play: Play, actor: Creature) -> Iterable[Objection]:
        return ()

    def why_pointless(self, play: Play, actor: Creature) -> str:
        """As its turn opens: what to tell, if there is nobody left to use it on."""
        return ""

    def wants_a_target(self, play: Play, actor: Creature) -> bool:
        return False

    def comes_into_view(self) -> bool:
        """Whether hidden creatures show themselves, all together, as they set about it."""
        return False

    def intent(self, play: Play, actor: Creature) -> Action | None:
        """Itself as it would be aimed now, if it is a power that nobody ordered."""
        return None

    def is_pending(self, actor: Creature) -> bool:
        return actor.turn.free_to_act

    def resolve(self, play: Play, actor: Creature, order: Order, step: int, due: bool) -> None:
        """Do what belongs in this step. `order` is as it stood when the step came to the actor.

        It is not `due` in a step that it only takes part in, as an attack does in a step of movement.
        """
        raise NotImplementedError

    def on_disturbed(self, play: Play, actor: Creature) -> None:
        """When a hit or a failed save breaks the actor's concentration."""

    def on_approached(self, play: Play, actor: Creature, attacker: Creature) -> None:
        """Just before a blow falls on the actor."""

    def sparing(self, play: Play, actor: Creature, friend: Creature) -> Action:
        """No longer aimed to harm one who has come over to the actor's side."""
        return self

    def aimed(self, play: Play, actor: Creature, names: Names) -> Action:
        """With the targets that were named before there was anybody to see. May raise a refusal."""
        return self

    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        """How it reads in the list of orders."""
        raise NotImplementedError


@dataclass(frozen=True)
class Order:
    """What a creature has been told to do in one round. Creatures are named by id."""

    action: Action | None = None
    move: Action | None = None
    switch: Action | None = None
    gaze: Action | None = None
    note: Action | None = None
    idle: Action | None = None
    thirds: tuple[int, ...] = ()  # the movement steps to use, from 1; none for all
    after: int | None = None
    forced: bool = False  # the GM overrode the rules
    default: bool = False  # nobody gave it
    words: str = ""  # to be spoken with the deed

    @property
    def parts(self) -> tuple[Action, ...]:
        if self.action and not (self.idle or self.switch or self.move or self.gaze or self.note):
            return (self.action,)  # as most orders are, and this is asked at every step
        return tuple(filter(None, (self.idle, self.switch, self.move, self.gaze, self.action, self.note)))

    @property
    def spell(self) -> Action | None:
        return self.action if self.action and self.action.is_spell else None

    @property
    def flees(self) -> bool:
        return self.move is not None and self.move.is_flight

    def part(self, slot: Slot) -> Action | None:
        found: Action | None = getattr(self, slot)
        return found

    def with_part(self, part: Action) -> Order:
        return replace(self, **{part.slot: part})  # type: ignore[arg-type]

    def without(self, *slots: Slot) -> Order:
        return replace(self, **dict.fromkeys(slots))  # type: ignore[arg-type]
