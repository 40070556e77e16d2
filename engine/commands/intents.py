"""The GM's press of a button on what monsters mean to do, and a player's looking away from a gaze."""

from dataclasses import dataclass
from typing import Literal

from engine.actions.intents import FIGHT, NO_GAZE, alike_in_intent, choices_of, intend
from engine.actions.powers import standing_gaze
from engine.actions.spells import PreparedSpell
from engine.combat import ledger
from engine.commands.base import Command, Context
from engine.commands.fight import STALE
from engine.errors import Refusal
from engine.events import Told
from engine.model import Creature
from engine.text import key

_LOOKS = {"averted": "averting eyes", "mirror": "using a mirror"}


@dataclass(frozen=True)
class SetIntent(Command):
    """For the monster, and all that were shown on one line with it."""

    monster: int
    choice: str  # as it was offered, or the start of that with no spaces
    stop: int

    def run(self, play: Context) -> None:
        play.need_fight()
        line = next((line for line in alike_in_intent(play) if line[0].id == self.monster), None)
        if self.stop != play.table.stop or not line:
            raise Refusal(STALE)
        for monster in line:
            self._change(play, monster)
        play.reply(Told("Changed."))

    def _change(self, play: Context, monster: Creature) -> None:
        choices = choices_of(play, monster)
        fitting = [label for label in choices if key(label).startswith(key(self.choice))]
        if not fitting:
            raise Refusal(STALE)
        label, gaze = min(fitting, key=len), standing_gaze(monster)
        if label == NO_GAZE or (gaze and label == gaze.name):
            monster.combat.gazing_at = () if label == NO_GAZE else None
            return
        ledger.drop(play, monster, monster.find(PreparedSpell))
        monster.combat.order = None
        monster.turn.lose_order()
        if label != FIGHT and (casting := choices[label]):
            intend(play, monster, casting)


@dataclass(frozen=True)
class SetEyes(Command):
    """It takes no time, and lasts for the fight."""

    seat = "anyone"

    eyes: Literal["averted", "mirror", "open"]
    who: str | None = None

    def run(self, play: Context) -> None:
        play.need_fight()
        for creature in play.commanded(self.who):
            for condition in _LOOKS.values():
                ledger.lift(play, creature, creature.has(condition))
            if self.eyes in _LOOKS and creature.present:
                ledger.afflict(play, creature, _LOOKS[self.eyes], None)
