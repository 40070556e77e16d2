"""`/gm pace`, and what happens when a deadline passes."""

from dataclasses import dataclass
from typing import get_args

from engine.actions.casting import Casting
from engine.actions.legality import take_from_order
from engine.actions.missile import Missile
from engine.commands.base import Command, Context
from engine.errors import Refusal
from engine.events import Announced
from engine.model import Creature, Pace
from engine.model.table import PaceKind
from engine.parsing.values import read_choice
from engine.rounds import scheduler
from engine.rounds.pace import awaited_at_this_pace

LEAST_HOURS, MOST_HOURS = 0.05, 720


@dataclass(frozen=True)
class SetPace(Command):
    seat = "claims"
    pace: str
    remind: float | None = None  # hours
    deadline: float | None = None

    def run(self, play: Context) -> None:
        kinds: tuple[PaceKind, ...] = get_args(PaceKind)
        kind, old = read_choice(self.pace, "`pace`", kinds), play.table.pace
        if kind != "by post" and (self.remind, self.deadline) != (None, None):
            raise Refusal("`remind` and `deadline` are only for `by post`.")
        deadline = old.deadline if self.deadline is None else self.deadline
        usual = old.remind if self.deadline is None else deadline / 2
        remind = usual if self.remind is None else self.remind
        if not 2 * LEAST_HOURS <= deadline <= MOST_HOURS:
            raise Refusal(f"`deadline` is in hours, from {2 * LEAST_HOURS} to {MOST_HOURS}.")
        if not LEAST_HOURS <= remind < deadline:
            raise Refusal(
                f"`remind` is in hours, from {LEAST_HOURS} to less than the `deadline`, which is {deadline:g}."
            )
        play.table.pace = Pace(kind, remind, deadline)
        play.tell(Announced(kind, f"a reminder after {remind:g} h, and the deadline after {deadline:g} h"))


@dataclass(frozen=True)
class PassDeadline(Command):
    """The clock gives it. Those who are silent are not waited for again in that round."""

    seat = "anyone"
    by_the_clock = True

    def run(self, play: Context) -> None:
        fight = play.need_fight()
        fight.missed_deadlines += 1
        if fight.rests:
            play.tell(Announced("rests"))
            return
        silent = awaited_at_this_pace(play)
        if not silent:
            play.tell(Announced("deadline"))
        for creature in silent:
            play.happen(creature, "⏰", "has missed the deadline")
            creature.turn.take_order()
            _drop_what_was_never_confirmed(play, creature)
        fight.absent += tuple(creature.id for creature in silent)
        play.table.stop += 1
        scheduler.advance(play)


def _drop_what_was_never_confirmed(play: Context, creature: Creature) -> None:
    """A spell or a shot that it was warned might hit a friend."""
    action = creature.action
    if isinstance(action, Casting) and action.wary:
        action.withhold(play, creature)
    elif isinstance(action, Missile) and action.wary:
        take_from_order(creature, "action")
