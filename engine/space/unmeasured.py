"""A fight with no distances. A move matters only for who stays in melee, and for how often a bow shoots."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.events import Moved, who
from engine.model import Creature
from engine.space.melee import engage, let_go, would_follow
from engine.space.protocol import MoveKind

if TYPE_CHECKING:
    from engine.combat.play import Play


class Unmeasured:
    measured = False

    def __init__(self, play: Play) -> None:
        self.play = play

    def place_of(self, creature: Creature) -> int | None:
        return None

    def gap(self, one: Creature, other: Creature) -> int:
        return 0

    def enter(self, creature: Creature) -> None:
        """Everywhere is the same place."""

    def put_beside(self, creature: Creature, other: Creature) -> None:
        """It is there already."""

    def put_with(self, creature: Creature, other: Creature) -> None:
        """It is there already."""

    def put_behind(self, creature: Creature, friend: Creature) -> None:
        """The ranks say all that there is to say."""

    def can_strike(self, attacker: Creature, target: Creature, reach: int) -> bool:
        return not self.outruns(target, attacker)

    def can_close(self, attacker: Creature, target: Creature) -> bool:
        return True

    def within_a_move(self, attacker: Creature, foes: list[Creature]) -> list[Creature]:
        return foes

    def is_between(self, screen: Creature, friend: Creature, foe: Creature) -> bool:
        return True

    def lies_between(self, creature: Creature, one: Creature, other: Creature) -> bool:
        return False

    def standpoint(self, creature: Creature) -> tuple[int, ...]:
        return (self.play.speed(creature),)

    def is_running_past(self, creature: Creature) -> bool:
        return creature.turn.broke_away

    def outruns(self, runner: Creature, pursuer: Creature) -> bool:
        turn = runner.turn
        # One who breaks from a melee is within reach for the rest of that round.
        running = (turn.leaving or not turn.acted) if runner.combat.pursued else (turn.leaving and not turn.broke_away)
        return running and not runner.engaged and runner.able and self.play.speed(runner) >= self.play.speed(pursuer)

    def had_a_run_of(self, creature: Creature, feet: int) -> bool:
        return True

    def has_moved_its_all(self, creature: Creature) -> bool:
        return False

    def close(self, mover: Creature, target: Creature, reach: int, charge: bool) -> None:
        """There is no gap to close."""

    def go(
        self, mover: Creature, pace: MoveKind, feet: int | None, goal: Creature | None, full_speed: bool
    ) -> int | None:
        mover.turn.walk()
        if pace == "run" and goal and goal.side != mover.side and not self.play.ranks.bar(mover, goal):
            engage(mover, goal)
        if pace in ("run", "flee"):
            return None
        backwards = pace == "withdraw" or (feet or 0) < 0
        self.play.tell(Moved(who(mover), "withdraws" if backwards else "moves", None, who(goal) if goal else None))
        for foe in self.play.some(mover.engaged) if backwards else ():
            if would_follow(foe, mover):
                self.play.tell(Moved(who(foe), "follows", None, who(mover)))
            else:
                let_go(foe, mover)
                if mover.combat.foe == foe.id:
                    mover.combat.foe = None
        return None
