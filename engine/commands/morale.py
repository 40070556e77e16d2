"""Morale and reactions, at the GM's word."""

from dataclasses import dataclass

from engine.combat import morale
from engine.commands.base import Command, Context
from engine.commands.checks import MakeCheck
from engine.commands.fight import STALE
from engine.errors import Refusal
from engine.model import Creature
from engine.parsing.values import read_number


@dataclass(frozen=True)
class CheckMorale(Command):
    """Rolls morale, or with a result decides it. With nobody named, it is for the groups in question."""

    who: str | None = None
    result: morale.Answer | None = None
    modifier: int = 0
    score: int | None = None
    stop: int | None = None

    def run(self, play: Context) -> None:
        if self.who and not (play.table.fight or self.result or self.score):
            MakeCheck("loyalty", self.who, self.modifier).run(play)
            return
        play.need_fight()
        if self.stop is not None and (self.stop != play.table.stop or not self._in_question(play)):
            raise Refusal(STALE)
        named = play.names.find(self.who) if self.who else self._in_question(play)
        named = named or [c for c in play.creatures.values() if c.monster and c.present and not c.hidden]
        groups = [
            members for members in morale.groups(named).values() if any(c.present and not c.helpless for c in members)
        ]
        if not groups:
            raise Refusal("There is nobody there who could check morale.")
        modifier = read_number(self.modifier, "`modifier`", -6, 6)
        for members in groups:
            if self.result:
                morale.decide(play, members, self.result)
            else:
                score = None if self.score is None else read_number(self.score, "`score`", 2, 12)
                morale.check(play, morale.group_of(play, members[0]), "called", modifier, score)

    def _in_question(self, play: Context) -> list[Creature]:
        if self.result:
            broken = play.some(question.about for question in play.fight.questions if question.kind == "morale")
            keys = {morale.group_key(creature) for creature in broken}
        else:
            keys = {name for name, state in play.fight.morale.items() if state.offered}
        return [creature for creature in play.creatures.values() if morale.group_key(creature) in keys]


@dataclass(frozen=True)
class RollReaction(Command):
    modifier: int = 0

    def run(self, play: Context) -> None:
        play.tell(morale.roll_reaction(play, read_number(self.modifier, "`modifier`", -6, 6)))
