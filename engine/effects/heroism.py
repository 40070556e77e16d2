"""Fighting for a while as if of a higher level."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from engine.combat import ledger
from engine.combat.arrivals import roll_hit_points
from engine.combat.play import Play
from engine.combat.saves import Threat
from engine.combat.swing import Swing
from engine.combat.wounds import Harm, tell_unaffected
from engine.content.book import class_sheet
from engine.effects.conditions import Listed
from engine.events import Modifier
from engine.model import Creature, HitDice

_LEVELS_GAINED = ((0, 4), (3, 3), (7, 2), (10, 1))  # by the highest level of each row


@dataclass(frozen=True)
class Heroic(Listed, kind="heroic"):
    levels: int = 0
    hit_points: int = 0  # which are lost first

    def take_hold(self, play: Play, bearer: Creature) -> Self | None:
        levels = next((gained for top, gained in _LEVELS_GAINED if bearer.hit_dice.number <= top), 0)
        if not (levels and bearer.is_a("fighter", "dwarf", "halfling", "normal human")):
            tell_unaffected(play, bearer)
            return None
        return replace(self, levels=levels, hit_points=roll_hit_points(play, HitDice(levels)))

    def _as_hero(self, bearer: Creature) -> Creature:
        own = class_sheet(bearer)
        hero = replace(
            own, character_class=own.character_class if own.level else "fighter", level=own.level + self.levels
        )
        return replace(bearer, sheet=hero, thac0=None, saves=None)

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return self.modifier(max(play.book.thac0(swing.attacker) - play.book.thac0(self._as_hero(swing.attacker)), 0))

    def to_save(self, play: Play, bearer: Creature, threat: Threat) -> Iterable[Modifier]:
        against = threat.against or "spells"
        return self.modifier(max(play.book.save(bearer, against) - play.book.save(self._as_hero(bearer), against), 0))

    def extra_hit_points(self) -> int:
        return self.hit_points

    def on_wounded(self, play: Play, bearer: Creature, harm: Harm) -> None:
        ledger.change(bearer, self, replace(self, hit_points=harm.bear(bearer, self.hit_points)))
