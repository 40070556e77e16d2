"""Temporary hit points."""

from collections.abc import Hashable
from dataclasses import dataclass, replace

from engine.combat import ledger
from engine.combat.play import Play
from engine.combat.wounds import Harm
from engine.dice import roll_amount
from engine.model import Creature, HouseRule
from engine.model.effect import Passing
from engine.rules import Ruleset


def give_temporary_hit_points(play: Play, creature: Creature, points: int) -> None:
    """They don't add up: the greater lot is kept. A monster's are as secret as its others."""
    old, secret = creature.find(TemporaryHitPoints), creature.monster is not None
    if points > (old.points if old else 0):
        ledger.lay(play, creature, TemporaryHitPoints(points, secret=secret))
        play.happen(creature, "💛", "has {} temporary hp", str(points), secret)


@dataclass(frozen=True)
class TemporaryHitPoints(Passing, kind="temporary hit points"):
    """They are lost first, and what is left goes at the end of a fight."""

    points: int

    @property
    def name(self) -> str:
        return f"+{self.points} hp"

    @property
    def identity(self) -> Hashable:
        return self.kind

    def extra_hit_points(self) -> int:
        return self.points

    def on_wounded(self, play: Play, bearer: Creature, harm: Harm) -> None:
        if left := harm.bear(bearer, self.points):
            ledger.change(bearer, self, replace(self, points=left))
        else:
            ledger.drop(play, bearer, self)


@dataclass(frozen=True)
class GrantsTemporaryHitPoints(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return rules.wounds.overhealing or rules.wounds.temporary != "0"

    def at_start_of_round(self, play: Play, bearer: Creature) -> None:
        if bearer.character and bearer.able and play.table.clock == play.fight.began_at:
            give_temporary_hit_points(play, bearer, roll_amount(self.rules.wounds.temporary, play.dice).total)

    def on_healed(self, play: Play, bearer: Creature, excess: int) -> None:
        if self.rules.wounds.overhealing:
            give_temporary_hit_points(play, bearer, excess)
