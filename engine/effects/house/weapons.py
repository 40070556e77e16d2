"""Two weapons, a weapon's speed, and the bonuses of a table's own classes and weapons."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.combat.arms import at_hand, second_weapon
from engine.combat.play import Play
from engine.combat.saves import Threat
from engine.combat.swing import Swing
from engine.content.book import SAVE_COLUMN
from engine.content.weapons import own_weapon, speed_of
from engine.events import Modifier
from engine.model import Blow, Creature, HouseRule
from engine.rules import Ruleset
from engine.rules.rows import at

_OFF_HAND = Blow("off hand")


@dataclass(frozen=True)
class TwoWeapons(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return rules.melee.two_weapons != "never"

    def blows(self, play: Play, bearer: Creature, blows: list[Blow]) -> list[Blow]:
        has_two = "two weapons" in bearer.combat.style and self.rules.melee.two_weapons == "two blows"
        return [*blows, _OFF_HAND] if has_two else blows

    def on_attack(self, play: Play, swing: Swing) -> None:
        if "two weapons" not in swing.attacker.combat.style:
            return
        swing.best_of_two = self.rules.melee.two_weapons == "best damage"
        if swing.blow is _OFF_HAND and (weapon := second_weapon(self.rules.own, swing.attacker, swing.weapon)):
            swing.weapon, swing.blow, swing.off_hand = weapon, weapon.blows[0], True

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        if swing.off_hand:
            yield Modifier("off hand", self.rules.melee.off_hand)
        elif "two weapons" in swing.attacker.combat.style:
            yield Modifier("two weapons", self.rules.melee.main_hand)


@dataclass(frozen=True)
class WeaponSpeed(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return rules.initiative.weapon_speed

    def to_initiative(self, play: Play, bearer: Creature) -> int:
        """Of the weapon that it has been ordered to use, or with no order the one in its hand."""
        weapon = bearer.action.weapon_used() if bearer.action else next(iter(at_hand(bearer)), None)
        return speed_of(self.rules.own, weapon) if weapon else 0


@dataclass(frozen=True)
class OwnBonuses(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return bool(rules.own.classes or rules.own.weapons)

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        attacker = swing.attacker
        for row in play.book.own_classes(attacker.sheet):
            yield Modifier(row.name, row.missiles if swing.missile else row.melee, unseen=attacker.monster is not None)
        if weapon := own_weapon(self.rules.own, swing.weapon):
            yield Modifier(weapon.name, weapon.to_hit)

    def to_damage(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        for row in () if swing.missile else play.book.own_classes(swing.attacker.sheet):
            yield Modifier(row.name, row.damage, unseen=swing.attacker.monster is not None)

    def to_save(self, play: Play, bearer: Creature, threat: Threat) -> Iterable[Modifier]:
        for row in play.book.own_classes(bearer.sheet):
            bonus = at(row.save_bonus, SAVE_COLUMN[threat.against] + 1) if threat.against else min(row.save_bonus)
            yield Modifier(row.name, bonus, unseen=bearer.monster is not None)

    def to_initiative(self, play: Play, bearer: Creature) -> int:
        return sum(row.initiative for row in play.book.own_classes(bearer.sheet))
