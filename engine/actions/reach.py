"""House rules that let one who is closed with strike first. That is their attack for the round."""

from dataclasses import dataclass, replace

from engine.actions.attack import Attack
from engine.actions.legality import objections
from engine.actions.melee import Melee
from engine.actions.missile import Missile
from engine.combat.arms import held_weapon
from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.content.weapons import length_of, qualities
from engine.model import Creature, HouseRule, Order
from engine.rules import Ruleset
from engine.space.melee import engage, is_newly_come, leave_melee


@dataclass(frozen=True)
class LongerFirst(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return rules.melee.longer_first

    def on_attacked(self, play: Play, swing: Swing) -> None:
        attacker, target = swing.attacker, swing.target
        if not (_has_just_closed(play, swing) and _is_ready(play, target, Melee)):
            return
        weapon = target.action.weapon_used() if target.action else held_weapon(target)
        if not weapon or length_of(self.rules.own, weapon) <= length_of(self.rules.own, swing.weapon):
            return
        blow = Melee(weapon, (attacker.id,))
        if not objections(play, target, blow):
            play.happen(target, "🔱", "has the longer reach")
            blow.carry_out(play, target, Order(blow), step=-1)


@dataclass(frozen=True)
class ReadiedFirst(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return rules.missiles.readied_first

    def on_attacked(self, play: Play, swing: Swing) -> None:
        attacker, archer = swing.attacker, swing.target
        foes = play.some(archer.engaged)
        was_in_melee = any(foe is not attacker and not foe.turn.moved for foe in foes)
        if was_in_melee or not (_has_just_closed(play, swing) and _is_ready(play, archer, Missile)):
            return
        weapon = archer.action.weapon_used() if archer.action else held_weapon(archer)
        if not (weapon and weapon.missile) or archer.combat.unloaded or "splash" in qualities(weapon):
            return
        ordered = archer.action if isinstance(archer.action, Missile) else Missile(weapon)
        shot = replace(ordered, targets=(attacker.id,), insists=True, pauses=False)
        leave_melee(play, archer)  # the shot is made before they meet
        if not objections(play, archer, shot):
            play.happen(archer, "🏹", "has a shot ready")
            shot.carry_out(play, archer, Order(shot), step=-1)
        for foe in foes:
            engage(foe, archer)


def _has_just_closed(play: Play, swing: Swing) -> bool:
    """With a target that sees it coming."""
    attacker = swing.attacker
    is_new = is_newly_come(play, attacker)
    return swing.first and is_new and attacker.id in swing.target.engaged and not (swing.from_behind or swing.missile)


def _is_ready(play: Play, creature: Creature, attack: type[Attack]) -> bool:
    """It is not surprised, and means to do nothing but make that kind of attack."""
    order, turn = creature.order, creature.turn
    means_to_fight = order is None or (isinstance(order.action, attack) and not order.flees)
    return (
        means_to_fight and creature.able and turn.initiative is not None and not (turn.acted or play.is_busy(creature))
    )
