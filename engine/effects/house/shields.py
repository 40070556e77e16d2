"""Shields shall be splintered: a blow waits while its player says whether the shield is to take it."""

from dataclasses import dataclass, replace
from enum import IntEnum

from engine.combat import ledger
from engine.combat.blows import follow_through
from engine.combat.play import Play
from engine.combat.saves import Threat, roll_save
from engine.combat.swing import Swing
from engine.combat.to_hit import why_no_shield
from engine.combat.wounds import Harm, settle, survives_zero, wound
from engine.events import Amount, Harmed, health, who
from engine.model import Blow, Creature, HouseRule, Manner, Question, Weapon
from engine.model.effect import Passing
from engine.rules import Ruleset
from engine.rules.rows import Result


@dataclass(frozen=True)
class HeldBlow(Passing, kind="held blow"):
    """As much of a swing as is needed to land it. Its `source` struck it."""

    damage: int
    types: tuple[str, ...]
    weapon: Weapon
    blow: Blow
    how: tuple[Manner, ...] = ()
    missile: bool = False
    first: bool = False
    face: int | None = None
    margin: int = 0
    hits_before: tuple[str, ...] = ()
    result: Result | None = None

    def on_unanswered(self, play: Play, bearer: Creature, question: str) -> None:
        if question == "shield" and ledger.is_on(bearer, self):
            answer_for_shield(play, bearer, splinter=None)

    def land(self, play: Play, victim: Creature) -> None:
        attacker = play.creatures.get(self.source or 0)
        swing = Swing(attacker, victim, self.weapon, self.blow, self.how, missile=self.missile) if attacker else None
        harm = Harm(self.damage, frozenset(self.types), attacker, swing=swing)
        wound(play, victim, harm)
        play.tell(Harmed(who(victim), Amount(self.damage), health(victim)))
        if swing:
            swing.first, swing.face, swing.margin, swing.damage = self.first, self.face, self.margin, self.damage
            swing.hits_before, swing.result = self.hits_before, self.result
            follow_through(play, swing, harm)
        settle(play)


def held_blows(creature: Creature) -> list[HeldBlow]:
    return [effect for effect in creature.effects if isinstance(effect, HeldBlow)]


@dataclass(frozen=True)
class ShieldsSplinter(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return rules.defence.splinter != "never"

    def holds_back(self, play: Play, swing: Swing, harm: Harm) -> bool:
        victim, only = swing.target, self.rules.defence.splinter_only
        if only and not victim.is_a(*only):
            return False
        can_block = victim.player is not None and victim.able and not why_no_shield(play, swing, victim)
        worth_asking = self.rules.defence.splinter == "any blow" or harm.total >= _stamina(victim) or held_blows(victim)
        if not (can_block and harm.total and worth_asking):
            return False
        stated = (harm.total, tuple(sorted(harm.types)), swing.weapon, swing.blow, swing.how, swing.missile)
        rolled = (swing.first, swing.face, swing.margin, swing.hits_before, swing.result)
        victim.effects += (HeldBlow(*stated, *rolled, source=swing.attacker.id),)
        play.drop_questions("shield", victim)
        play.ask(Question("shield", victim.id, " and ".join(str(blow.damage) for blow in held_blows(victim))))
        return True


def _stamina(creature: Creature) -> int:
    return creature.hp + sum(effect.extra_hit_points() for effect in creature.effects)


def is_about_to_fall(creature: Creature) -> bool:
    """To the blows that are waiting, unless its shield takes one."""
    return sum(blow.damage for blow in held_blows(creature)) >= _stamina(creature)


class _Fate(IntEnum):
    DEAD, DOWN, STANDING = range(3)


def _fate_after(play: Play, creature: Creature, blows: list[HeldBlow]) -> _Fate:
    """Blows after the one that fells it pass it by, unless they all land at once."""
    left = _stamina(creature)
    for blow in blows:
        if left > 0 or play.fight.simultaneous:
            left -= blow.damage
    if left > 0:
        return _Fate.STANDING
    return _Fate.DOWN if survives_zero(play, replace(creature, hp=left)) else _Fate.DEAD


def answer_for_shield(play: Play, creature: Creature, splinter: bool | None) -> None:
    """It takes the worst of the blows. Where nobody has said, it does so only to keep its bearer standing, or alive."""
    blows = held_blows(creature)
    play.drop_questions("shield", creature)
    for blow in blows:
        ledger.drop(play, creature, blow)

    def fate_without(spared: HeldBlow | None) -> _Fate:
        return _fate_after(play, creature, [blow for blow in blows if blow is not spared])

    worst = max(blows, key=lambda blow: (fate_without(blow), bool(blow.blow.rider), blow.damage), default=None)
    if worst and creature.shield and (fate_without(worst) > fate_without(None) if splinter is None else splinter):
        fate = _wear_shield(play, creature)
        if _holds(play, creature):
            play.happen(creature, "🛡️", f"takes {{}} damage on the shield, which {fate}", str(worst.damage))
            blows.remove(worst)
        else:
            play.happen(creature, "🛡️", f"is struck through the shield, which {fate}")
    for blow in blows:
        # As if they had never waited, the blows after the one that fells it pass it by.
        if creature.status == "dead" or not all(effect.may_be_targeted() for effect in creature.effects):
            play.happen(creature, "▫️", "has fallen before the other blows land")
            break
        blow.land(play, creature)


def _wear_shield(play: Play, bearer: Creature) -> str:
    """Says what becomes of it."""
    if not survives_a_blow(play.rules, bearer):
        bearer.ac += bearer.shield_worth
        bearer.shield, bearer.shield_plus, bearer.blows_on_shield = False, 0, 0
        bearer.lost_its_shield = True
        return "is splintered"
    if play.rules.defence.splinter_magic == "loses a plus":
        bearer.shield_plus, bearer.ac = bearer.shield_plus - 1, bearer.ac + 1
        return f"is now +{bearer.shield_plus}" if bearer.shield_plus else "loses its magic"
    bearer.blows_on_shield += 1
    return f"can take {bearer.shield_plus - bearer.blows_on_shield or 'no'} more today without breaking"


def survives_a_blow(rules: Ruleset, bearer: Creature) -> bool:
    return rules.defence.splinter_magic != "breaks" and bearer.shield_plus > bearer.blows_on_shield


def _holds(play: Play, bearer: Creature) -> bool:
    if (against := play.rules.defence.splinter_save) == "none":
        return True
    play.tell(save := roll_save(play, bearer, Threat(against)))
    return save.success
