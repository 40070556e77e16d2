"""What any way of standing must answer."""

from typing import Literal, Protocol

from engine.model import Creature

MoveKind = Literal["move", "withdraw", "run", "flee"]  # to flee is to leave the fight, and to run only the melee


class Space(Protocol):
    measured: bool  # whether moving takes time

    # Where creatures stand.

    def place_of(self, creature: Creature) -> int | None: ...

    def gap(self, one: Creature, other: Creature) -> int:
        """In feet."""

    def enter(self, creature: Creature) -> None:
        """Find a place for one who joins the fight."""

    def put_beside(self, creature: Creature, other: Creature) -> None:
        """Within reach, at once and at no cost."""

    def put_with(self, creature: Creature, other: Creature) -> None:
        """One who appears out of nowhere, just where the other is."""

    def put_behind(self, creature: Creature, friend: Creature) -> None:
        """On the side away from that friend's foes, at once and at no cost."""

    # Whom they can get at.

    def can_strike(self, attacker: Creature, target: Creature, reach: int) -> bool: ...

    def can_close(self, attacker: Creature, target: Creature) -> bool:
        """To strike within this round."""

    def within_a_move(self, attacker: Creature, foes: list[Creature]) -> list[Creature]:
        """Those of them that it can close with."""

    def is_between(self, screen: Creature, friend: Creature, foe: Creature) -> bool: ...

    def lies_between(self, creature: Creature, one: Creature, other: Creature) -> bool:
        """Known to, by its place, and not level with the first of them."""

    def standpoint(self, creature: Creature) -> tuple[int, ...]:
        """Those of one side who share this can all get at the same foes."""

    def is_running_past(self, creature: Creature) -> bool:
        """It has fled from melee, and this round no blow can catch it in another."""

    def outruns(self, runner: Creature, pursuer: Creature) -> bool:
        """In a chase, whether it keeps out of that pursuer's reach."""

    def had_a_run_of(self, creature: Creature, feet: int) -> bool: ...

    # Moving, within one step of the round.

    def has_moved_its_all(self, creature: Creature) -> bool: ...

    def close(self, mover: Creature, target: Creature, reach: int, charge: bool) -> None:
        """Towards the target of a blow, as far as it can or need."""

    def go(
        self, mover: Creature, pace: MoveKind, feet: int | None, goal: Creature | None, full_speed: bool
    ) -> int | None:
        """With `feet` negative for away from the enemy. Gives the feet gone, or None if that is the whole move."""
