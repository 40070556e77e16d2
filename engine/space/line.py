"""A fight on a line, in feet. The party began at 0."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from engine.events import Gait, Moved, who
from engine.model import PARTY, Creature
from engine.space.melee import REACH, disengage, enemies, engage, is_unseen, let_go, would_follow
from engine.space.protocol import MoveKind

if TYPE_CHECKING:
    from engine.combat.play import Play

_GAITS: dict[MoveKind, Gait] = {"move": "moves", "withdraw": "withdraws", "run": "runs", "flee": "flees"}


def stride(play: Play, creature: Creature, in_melee: bool = False) -> int:
    """Feet in one movement step: a third of the rate, say, rounded up."""
    rules = play.rules.movement
    unit = rules.round_up_to
    feet = ceil(play.speed(creature) / len(play.move_steps) / unit) * unit
    return ceil(feet * rules.percent_in_melee / 100 / unit) * unit if in_melee else feet


def set_out(creature: Creature, feet: int) -> None:
    """Where the GM wants it, whatever the distance of this fight or the next."""
    creature.combat.place, creature.combat.placed = feet, True


class Line:
    measured = True

    def __init__(self, play: Play, distance: int) -> None:
        self.play, self.distance = play, distance

    def place_of(self, creature: Creature) -> int | None:
        return creature.combat.place

    def gap(self, one: Creature, other: Creature) -> int:
        return abs(one.combat.place - other.combat.place)

    def enter(self, creature: Creature) -> None:
        """A character comes up with the hindmost of the party."""
        if creature.combat.placed:
            return
        if creature.side != PARTY:
            creature.combat.place = self._rear() - self.distance if creature.combat.at_the_rear else self.distance
        elif creature.character:
            party = [c for c in self.play.creatures.values() if c.side == PARTY and c.able and c is not creature]
            creature.combat.place = min((friend.combat.place for friend in party), default=0, key=abs)

    def _rear(self) -> int:
        return min((c.combat.place for c in self.play.creatures.values() if c.side == PARTY and c.present), default=0)

    def put(self, creature: Creature, place: int) -> None:
        creature.combat.place = place
        for foe in self.play.some(creature.engaged):
            if self.gap(creature, foe) > REACH:
                disengage(creature, foe)

    def put_beside(self, creature: Creature, other: Creature) -> None:
        if self.gap(creature, other) > REACH:
            self.put(creature, other.combat.place + _towards(other, creature, REACH))

    def put_with(self, creature: Creature, other: Creature) -> None:
        creature.combat.place = other.combat.place

    def put_behind(self, creature: Creature, friend: Creature) -> None:
        for foe in self.play.some(friend.engaged[:1]):
            self.put(creature, friend.combat.place - _towards(friend, foe, REACH))

    def can_strike(self, attacker: Creature, target: Creature, reach: int) -> bool:
        return target.id in attacker.engaged or self.gap(attacker, target) <= reach

    def can_close(self, attacker: Creature, target: Creature) -> bool:
        return bool(self.within_a_move(attacker, [target]))

    def within_a_move(self, attacker: Creature, foes: list[Creature]) -> list[Creature]:
        feet = self._whole_move(attacker) + REACH
        return [foe for foe in foes if self.gap(attacker, foe) <= feet]

    def is_between(self, screen: Creature, friend: Creature, foe: Creature) -> bool:
        one, other = friend.combat.place, foe.combat.place
        return min(one, other) <= screen.combat.place <= max(one, other)

    def lies_between(self, creature: Creature, one: Creature, other: Creature) -> bool:
        return self.gap(creature, one) > 0 and self.is_between(creature, one, other)

    def standpoint(self, creature: Creature) -> tuple[int, ...]:
        return creature.combat.place, self._whole_move(creature)

    def is_running_past(self, creature: Creature) -> bool:
        return False  # here the feet decide it

    def outruns(self, runner: Creature, pursuer: Creature) -> bool:
        return False  # here the feet decide it

    def had_a_run_of(self, creature: Creature, feet: int) -> bool:
        return creature.combat.run_up + creature.turn.feet >= feet

    def has_moved_its_all(self, creature: Creature) -> bool:
        return creature.turn.move_step == self.play.move_steps[-1] and not self._feet_left(creature, careful=False)

    def close(self, mover: Creature, target: Creature, reach: int, charge: bool) -> None:
        target = self._first_in_the_way(mover, target)
        feet = min(self.gap(mover, target) - reach, self._feet_left(mover, mover.turn.began_step_in_melee))
        if feet <= 0:
            return
        if charge and not mover.engaged:
            mover.turn.charge()
        _walk(mover, _towards(mover, target, feet))
        if self.play.is_watched:
            how: Gait = "charges" if mover.turn.charging else "closes"
            self.play.tell(Moved(who(mover), how, feet, who(target), self.gap(mover, target), is_unseen(mover)))
        self._draw_followers(mover)

    def go(
        self, mover: Creature, pace: MoveKind, feet: int | None, goal: Creature | None, full_speed: bool
    ) -> int | None:
        careful = not full_speed and (pace == "withdraw" or (pace == "move" and mover.turn.began_step_in_melee))
        gone = self._feet_left(mover, careful)
        if feet:
            gone = min(gone, abs(feet))
        forward = goal is not None or (pace == "move" and (feet or 1) > 0) or (pace == "run" and (feet or 0) > 0)
        mark = self._mark(mover, goal, passing=pace == "run" and forward)
        if forward and mark is not mover:
            gone = min(gone, max(self.gap(mover, mark) - REACH, 0))
        if gone:
            _walk(mover, _towards(mover, mark, gone if forward else -gone))
            other = None if mark is mover else who(mark)
            self.play.tell(Moved(who(mover), _GAITS[pace], gone, other, self.gap(mover, mark), is_unseen(mover)))
            self._draw_followers(mover)
        met = forward and mark.side != mover.side and self.gap(mover, mark) <= REACH
        if met and not self.play.ranks.bar(mover, mark):
            self.play.ranks.step_forward(mover, mark)
            engage(mover, mark)
        return gone

    def _mark(self, mover: Creature, goal: Creature | None, passing: bool) -> Creature:
        """Whom a move is measured against, and where it must stop. The mover itself if there is nobody."""
        play = self.play
        goal = goal if goal and self._knows_where(mover, goal) else None
        if goal and (play.ranks.bar(mover, goal) != "screened" or (passing and self._breaks_through(mover))):
            return self._first_in_the_way(mover, goal)
        if passing and self._breaks_through(mover):
            left_behind = 0 if mover.turn.feet else REACH  # at first, those whom it has just broken from
            ahead = _towards(mover, mover, 1)
            foes = [f for f in enemies(play, mover) if (f.combat.place - mover.combat.place) * ahead > left_behind]
        else:
            foes = [foe for foe in enemies(play, mover) if play.ranks.bar(mover, foe) != "screened"]
        foes = [foe for foe in play.some(mover.engaged) or foes if self._knows_where(mover, foe)]
        return min(foes, key=lambda foe: self.gap(mover, foe), default=mover)

    def _knows_where(self, mover: Creature, other: Creature) -> bool:
        return not (is_unseen(other) and self.play.barrier(mover, other, "missile"))

    def _first_in_the_way(self, mover: Creature, goal: Creature) -> Creature:
        """In a passage nobody walks past a foe who is on its feet."""
        ranks = self.play.ranks
        if not ranks.width or ranks.slips_past(mover) or (mover.order and mover.order.forced):
            return goal
        low, high = sorted((mover.combat.place, goal.combat.place))
        blockers = [foe for foe in enemies(self.play, mover) if low < foe.combat.place < high and foe.able]
        blockers = [foe for foe in blockers if self._knows_where(mover, foe)]
        return min(blockers, key=lambda foe: self.gap(mover, foe), default=goal)

    def _breaks_through(self, mover: Creature) -> bool:
        """It has paid for that in breaking from melee. In a passage there is no way past."""
        return mover.turn.broke_away and not self.play.ranks.width

    def _whole_move(self, creature: Creature) -> int:
        return stride(self.play, creature) * len(self.play.move_steps)

    def _feet_left(self, creature: Creature, careful: bool) -> int:
        left = stride(self.play, creature, careful) - creature.turn.step_feet
        if self.play.rules.movement.cap_at_rate:
            left = min(left, self.play.speed(creature) - creature.turn.feet)
        return max(left, 0)

    def _has_feet_in_hand(self, foe: Creature, mover: Creature, feet: int) -> bool:
        """Step by step, a foe who went first and stood to fight still has that step's move."""
        went_first = (foe.turn.initiative or 0, -foe.id) > (mover.turn.initiative or 0, -mover.id)
        stood_to_fight = foe.action is not None and "melee" in foe.action.activities and not foe.turn.rooted
        if not (self.play.stepwise and went_first and stood_to_fight):
            return False
        foe.turn.begin_step(mover.turn.move_step, in_melee=True)
        return self._feet_left(foe, careful=False) >= feet

    def _draw_followers(self, mover: Creature) -> None:
        """Foes who follow at once stay engaged; the rest lose touch."""
        at_once = self.play.rules.movement.follow == "at once"
        for foe in self.play.some(mover.engaged):
            feet = self.gap(mover, foe) - REACH
            if feet <= 0:
                continue
            if not (would_follow(foe, mover) and (at_once or self._has_feet_in_hand(foe, mover, feet))):
                let_go(foe, mover)
                continue
            if not at_once:
                foe.turn.walk(feet)
            self.play.tell(Moved(who(foe), "follows", feet, who(mover)))
            self.put(foe, foe.combat.place + _towards(foe, mover, feet))


def _walk(creature: Creature, feet: int) -> None:
    creature.combat.place += feet
    creature.turn.walk(abs(feet))


def _towards(creature: Creature, other: Creature, feet: int) -> int:
    """With the sign that leads there. From the same place, the party and those behind it face up the line."""
    if other.combat.place == creature.combat.place:
        return feet if creature.side == PARTY or creature.combat.at_the_rear else -feet
    return feet if other.combat.place > creature.combat.place else -feet
