"""Moving along the line, closing, the fighting retreat and flight."""

from dataclasses import replace

from engine.combat import targets
from engine.combat.attacks import free_attack
from engine.combat.engagement import REACH, disengage, enemies, engage, gap, leave_melee, lose_touch
from engine.combat.play import Play, amend_order
from engine.combat.turns import step_of
from engine.events import Gait, Moved, who
from engine.model import PARTY, Attack, Creature, Move, Order

_GAITS: dict[str, Gait] = {"move": "moves", "withdraw": "withdraws", "flee": "flees"}


def stride(play: Play, creature: Creature, in_melee: bool = False) -> int:
    """Feet in one movement step: a third of the rate, say, rounded up."""
    rules = play.rules.movement
    feet = _rounded_up(play.book.move(creature), len(play.move_steps), rules.round_up_to)
    return _rounded_up(feet * rules.percent_in_melee, 100, rules.round_up_to) if in_melee else feet


def _rounded_up(feet: int, parts: int, unit: int) -> int:
    return -(-feet // (parts * unit)) * unit


def take_step(play: Play, creature: Creature, order: Order, step: int) -> None:
    now, attack = creature.round, order.action
    closing = play.on_a_line and isinstance(attack, Attack) and attack.activity == "melee" and not now.acted
    if not (order.move or closing) or not _may_move(play, creature, order, step):
        return
    if now.move_step != step:
        now.move_step, now.step_feet, now.step_in_melee = step, 0, bool(creature.engaged)
    if order.move:
        _follow_order(play, creature, order.move, last=step == play.move_steps[-1])
    elif isinstance(attack, Attack):
        _close(play, creature, order, attack)


def _may_move(play: Play, creature: Creature, order: Order, step: int) -> bool:
    if step < creature.round.move_step:  # the GM has changed the initiative, and the round is being gone over again
        return False
    if order.thirds and play.move_steps.index(step) + 1 not in order.thirds:
        return False
    if order.forced:
        return True
    casting = creature.round.casting or order.spell
    if casting and (play.rules.magic.caster_moves == "never" or step < step_of(play, "spell")):
        return False
    if order.flees and step <= creature.round.acted_in:
        return False
    return not creature.round.rooted


def feet_left(play: Play, creature: Creature, careful: bool) -> int:
    left = stride(play, creature, careful) - creature.round.step_feet
    if play.rules.movement.cap_at_rate:
        left = min(left, play.book.move(creature) - creature.round.feet)
    return max(left, 0)


def _walk(play: Play, creature: Creature, feet: int) -> None:
    creature.place += feet
    creature.round.feet += abs(feet)
    creature.round.step_feet += abs(feet)
    creature.round.moved = True


def _towards(creature: Creature, other: Creature, feet: int) -> int:
    if other.place == creature.place:
        return feet if creature.side == PARTY else -feet
    return feet if other.place > creature.place else -feet


def _close(play: Play, creature: Creature, order: Order, attack: Attack) -> None:
    """A melee order closes the gap by itself."""
    target = targets.quarry(play, creature, targets.named(play, attack))
    if not target or "brace" in attack.how or target.id in creature.engaged:
        return
    wanted = gap(creature, target) - targets.reach_of(attack)
    held_fast = creature.engaged and play.rules.declares("moving in melee") and not order.forced
    feet = 0 if held_fast else min(wanted, feet_left(play, creature, creature.round.step_in_melee))
    if feet > 0:
        creature.round.charging = creature.round.charging or ("charge" in attack.how and not creature.engaged)
        _walk(play, creature, _towards(creature, target, feet))
        how: Gait = "charges" if creature.round.charging else "closes"
        play.tell(Moved(who(creature), how, feet, who(target), gap(creature, target)))
        _draw_followers(play, creature)
    stealthy = "unnoticed" in attack.how or creature.has("unnoticed")
    if gap(creature, target) <= REACH and "second rank" not in attack.how and not stealthy:
        engage(creature, target)


def _follow_order(play: Play, creature: Creature, move: Move, last: bool) -> None:
    if move.kind == "flee":
        _break_away(play, creature)
        if not creature.able:
            return
    if play.on_a_line:
        left = _go(play, creature, move)
        amend_order(creature, move=None if last else left)
    else:
        _go_nowhere(play, creature, move)
        amend_order(creature, move=None)


def _go_nowhere(play: Play, creature: Creature, move: Move) -> None:
    """With no distances, a move matters only for who stays in melee and how often a bow shoots."""
    creature.round.moved = True
    if move.kind != "flee":
        toward = play.creatures.get(move.toward or 0)
        backwards = move.kind == "withdraw" or (move.feet or 0) < 0
        play.tell(Moved(who(creature), "withdraws" if backwards else "moves", None, who(toward) if toward else None))
        if backwards:
            _draw_followers(play, creature, leaving=True)


def _go(play: Play, creature: Creature, move: Move) -> Move | None:
    """Gives what is left of the move."""
    careful = move.kind == "withdraw" or (move.kind == "move" and creature.round.step_in_melee)
    careful = careful and not (move.feet and creature.order and creature.order.forced)
    feet = min(feet_left(play, creature, careful), abs(move.feet) if move.feet else 10**9)
    goal = play.creatures.get(move.toward or 0)
    others = play.some(creature.engaged) or enemies(play, creature)
    mark = goal or min(others, key=lambda other: gap(creature, other), default=creature)
    forward = goal is not None or (move.kind == "move" and (move.feet or 1) > 0)
    if forward and mark is not creature:
        feet = min(feet, max(gap(creature, mark) - REACH, 0))
    if feet:
        _walk(play, creature, _towards(creature, mark, feet if forward else -feet))
        how = _GAITS[move.kind]
        seen = mark is not creature
        play.tell(Moved(who(creature), how, feet, who(mark) if seen else None, gap(creature, mark)))
        _draw_followers(play, creature)
    if forward and mark.side != creature.side and gap(creature, mark) <= REACH and not (creature.hidden or mark.hidden):
        engage(creature, mark)
    if not move.feet:
        return move
    rest = abs(move.feet) - feet
    return replace(move, feet=rest if move.feet > 0 else -rest) if rest else None


def _break_away(play: Play, creature: Creature) -> None:
    now = creature.round
    if now.ran or (now.leaving and not creature.engaged):
        leave_melee(play, creature)
        return
    now.leaving = creature.status == "fleeing" or not creature.engaged
    now.acted = now.moved = True
    if creature.engaged or not play.on_a_line:
        play.tell(Moved(who(creature), "flees", None))
    foes = play.some(creature.engaged)
    now.ran = bool(foes)
    for foe in foes if play.rules.movement.flight == "free attack" else ():
        if creature.present and foe.side != creature.side:
            free_attack(play, foe, creature)
        if foe.foe == creature.id:
            foe.foe = None
    for foe in foes:
        # Two who run from each other at the same moment each get their blow.
        flees_too = foe.order and foe.order.flees and not foe.order.thirds
        if flees_too and foe.round.sure and not (foe.round.ran or foe.round.acted or foe.round.casting):
            _break_away(play, foe)
    creature.foe = None
    leave_melee(play, creature)


def _draw_followers(play: Play, mover: Creature, leaving: bool = False) -> None:
    """Foes who follow at once stay engaged; the rest lose touch."""
    at_once = play.rules.movement.follow == "at once" or not play.on_a_line
    stepwise = play.rules.sequence.nesting == "step by step"
    for foe in play.some(mover.engaged):
        if not leaving and gap(mover, foe) <= REACH:
            continue
        feet = gap(mover, foe) - REACH if play.on_a_line else None
        # Step by step, a foe who went first and stood still has that step's move in hand.
        waited = (
            stepwise and foe.round.move_step == mover.round.move_step and feet_left(play, foe, False) >= (feet or 0)
        )
        if (at_once or waited) and _would_follow(foe, mover):
            if at_once:
                foe.place += _towards(foe, mover, feet or 0)
            else:
                _walk(play, foe, _towards(foe, mover, feet or 0))
            play.tell(Moved(who(foe), "follows", feet, who(mover)))
            lose_touch(play, foe)
        else:
            disengage(mover, foe)
            foe.foe = foe.foe or mover.id
            if leaving and mover.foe == foe.id:
                mover.foe = None


def _would_follow(foe: Creature, mover: Creature) -> bool:
    order = foe.order
    if not foe.able or foe.round.casting or foe.status == "fleeing" or (order and (order.hold or order.move)):
        return False
    return foe.foe == mover.id or foe.engaged == (mover.id,)
