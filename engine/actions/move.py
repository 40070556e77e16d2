"""Moving, the fighting retreat, and flight."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.actions.legality import objections, take_from_order
from engine.combat.arms import is_armed, melee_weapon
from engine.combat.blows import strike
from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.errors import quoted
from engine.events import Delay, Moved, Plan, who
from engine.model import Action, Creature, Manner, Objection, Order
from engine.rules import Activity
from engine.space.melee import leave_melee
from engine.space.protocol import MoveKind


@dataclass(frozen=True)
class Move(Action, kind="move"):
    slot = "move"
    pace: MoveKind
    feet: int | None = None  # what is left of it; negative is away from the enemy
    toward: int | None = None
    after_the_blow: bool = False  # it was ordered second, by one who had a foe to strike
    steps_back: bool = True  # through a friend, if a withdrawal finds one
    through: int | None = None  # the friend, if one was named

    @property
    def activities(self) -> tuple[Activity, ...]:
        return ("move",)

    @property
    def is_flight(self) -> bool:
        return self.pace in ("run", "flee")

    @property
    def follows_the_blow(self) -> bool:
        return self.pace == "withdraw" or self.after_the_blow

    def precedence(self, order: Order) -> int:
        return 5

    def first_step(self, play: Play, actor: Creature, thirds: tuple[int, ...]) -> int:
        return max(
            play.move_steps[thirds[0] - 1] if thirds else 0,
            actor.turn.deed_step + 1 if self.is_flight else 0,
            play.step_of("spell") if actor.turn.committed else 0,
        )

    def too_late(self, play: Play, actor: Creature, has_a_step: bool) -> Delay | None:
        turn = actor.turn
        if turn.rooted or play.space.has_moved_its_all(actor):
            return "acted"
        if self.is_flight and turn.acted and (turn.broke_away or turn.leaving or not has_a_step):
            return "acted"
        return None

    def must_be_declared(self, play: Play, actor: Creature) -> bool:
        return play.rules.declares("moving in melee" if actor.engaged else "everything")

    def forfeits(self, play: Play, actor: Creature, action: Action, order: Order) -> bool:
        """Flight costs the action, unless that will be over by the time it begins. Any move costs a second arrow."""
        if actor.turn.deed == "nocked":
            return True
        if not self.is_flight:
            return False
        begins = play.move_steps[order.thirds[0] - 1] if order.thirds else -1
        afterwards = begins > play.step_of(action.activities[0]) or (actor.turn.committed and action is actor.action)
        return action.rules_out(play, self) or not afterwards

    def objections(self, play: Play, actor: Creature) -> Iterable[Objection]:
        name, goal = quoted(actor.name), play.creatures.get(self.toward or 0)
        for effect in actor.effects:
            if effect.holds_in_place:
                yield Objection("held fast", f"{name} is {effect.name}, and can't move.")
        if self.pace == "flee" and play.ranks.is_hemmed_in(actor):
            yield Objection("hemmed in", f"There are foes at both ends of the passage, so {name} has nowhere to flee.")
        onward = (goal is not None and goal.side != actor.side) or (self.feet or 0) > 0
        if self.pace == "run" and onward and play.ranks.width and actor.engaged:
            yield Objection("no way past", f"In so narrow a place {name} can't run past a foe.")

    def is_pending(self, actor: Creature) -> bool:
        return not actor.turn.rooted

    def plan(self, play: Play, actor: Creature, this_round: bool) -> Plan:
        how_far = ""
        if self.feet:
            back = " back" if self.feet < 0 and self.pace in ("move", "run") else ""
            how_far = f" {abs(self.feet)}'{back}"
        goal = tuple(map(who, play.some([self.toward or 0])))
        return Plan(self.pace + how_far + "[ towards {targets}]", targets=goal)

    def resolve(self, play: Play, actor: Creature, order: Order, step: int, due: bool) -> None:
        if not begin_move(play, actor, order, step):
            return
        if actor.turn.deed == "nocked":
            actor.turn.act(step)
        if self.is_flight:
            _break_away(play, actor, for_good=self.pace == "flee")
            if not actor.able:
                return
        elif self.pace == "withdraw" and (friend := self._relief(play, actor)):
            play.ranks.step_back(actor, friend)
            actor.turn.walk()
            if actor.action and "melee" in actor.action.activities:  # a blow not yet struck would take it back in
                take_from_order(actor, "action")
            play.happen(actor, "👣", "steps back behind {}", friend.name)
            if not self.feet:
                play.space.put_behind(actor, friend)
                take_from_order(actor, "move")
                return
        goal = play.creatures.get(self.toward or 0)
        gone = play.space.go(actor, self.pace, self.feet, goal, full_speed=bool(self.feet) and order.forced)
        if gone is None or step == play.move_steps[-1] or gone == abs(self.feet or 0) > 0:
            take_from_order(actor, "move")
        elif self.feet and actor.order:
            left = self.feet - gone if self.feet > 0 else self.feet + gone
            actor.combat.order = actor.order.with_part(replace(self, feet=left))

    def _relief(self, play: Play, actor: Creature) -> Creature | None:
        if not (self.steps_back and actor.engaged and play.ranks.in_force):
            return None
        named = play.creatures.get(self.through or 0)
        return named if named and named.able and named.side == actor.side else play.ranks.relief_for(actor)


def begin_move(play: Play, creature: Creature, order: Order, step: int) -> bool:
    """Whether it may move in this step."""
    if step not in play.move_steps or not _may_move(play, creature, order, step):
        return False
    creature.turn.begin_step(step, in_melee=bool(creature.engaged))
    return True


def _may_move(play: Play, creature: Creature, order: Order, step: int) -> bool:
    turn = creature.turn
    if step < turn.move_step:  # the GM has changed the initiative, and the round is being gone over again
        return False
    if order.thirds and play.move_steps.index(step) + 1 not in order.thirds:
        return False
    if creature.held_fast and (order.default or not order.forced):
        return False
    if order.forced:
        return True
    casting = turn.committed or (creature.order and creature.order.spell)
    if casting and (play.rules.magic.caster_moves == "never" or step < play.step_of("spell")):
        return False
    return not (turn.rooted or (order.flees and step <= turn.deed_step))


def _break_away(play: Play, runner: Creature, for_good: bool) -> None:
    turn = runner.turn
    if turn.broke_away or (turn.leaving and not runner.engaged):
        leave_melee(play, runner)
        return
    for effect in play.effects_on(runner) if for_good else ():
        effect.on_flight(play, runner)
    if not runner.present:
        return
    foes = play.some(runner.engaged)
    in_one_round = play.rules.movement.escape == "by speed" or runner.status == "fleeing" or not foes
    play.ranks.break_ranks(runner)
    turn.run(from_melee=bool(foes), leaving=for_good and in_one_round)
    if foes or not play.space.measured:
        play.tell(Moved(who(runner), "flees" if for_good else "runs", None))
    for foe in foes if play.rules.movement.flight == "free attack" else ():
        if runner.present and foe.side != runner.side:
            _free_attack(play, foe, runner)
        if foe.combat.foe == runner.id:
            foe.combat.foe = None
    for foe in foes:
        # Two who run from each other at the same moment each get their blow.
        move = foe.order.move if foe.order and foe.order.flees and not foe.order.thirds else None
        if isinstance(move, Move) and foe.turn.at_start and not (foe.turn.acted or foe.turn.committed):
            _break_away(play, foe, for_good=move.pace == "flee")
    runner.combat.foe = None
    leave_melee(play, runner)


@dataclass(frozen=True)
class _FreeAttack(Action):
    """Never part of an order. It is what effects are asked about."""

    is_attack = True


def _free_attack(play: Play, attacker: Creature, runner: Creature) -> None:
    """One blow, extra to the attacker's own turn."""
    if not attacker.able or not is_armed(attacker) or attacker.turn.committed:
        return
    if any(effect.keeps_up for effect in attacker.effects):
        return
    if not (objections(play, attacker, _FreeAttack()) or play.barrier(attacker, runner, "melee")):
        weapon = melee_weapon(attacker)
        how: tuple[Manner, ...] = ("subdue",) if attacker.combat.subduing else ()
        strike(play, Swing(attacker, runner, weapon, weapon.blows[0], how, free=True))
