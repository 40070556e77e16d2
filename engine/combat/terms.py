"""Whether the terms of an ability are met."""

import re

from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.content.book import SECONDS_PER_DAY, SECONDS_PER_TURN
from engine.content.terms import DURATION
from engine.dice import roll_amount
from engine.model import Chance, Creature, Terms
from engine.model.sheets import CASTERS
from engine.model.terms import Occasion
from engine.text import singular

CHARGE_RUN = 60
_SECONDS = {"turn": SECONDS_PER_TURN, "hour": 6 * SECONDS_PER_TURN, "day": SECONDS_PER_DAY}
_WORST_ARMOUR = 7


def roll_rounds(play: Play, duration: str) -> int:
    """From a text like "2d4 turns"."""
    found = re.fullmatch(DURATION, duration)
    assert found, duration
    rounds = _SECONDS[found[2]] // play.book.seconds_per_round if found[2] in _SECONDS else 1
    return max(roll_amount(found[1], play.dice).total, 1) * rounds


def happens(play: Play, chance: Chance | None) -> bool:
    return chance is None or play.dice(chance.sides) <= chance.wins


def is_kind(play: Play, creature: Creature, *kinds: str) -> bool:
    """By its tags, by what is on it, or failing those by the last word of its true name."""
    for kind in kinds:
        if kind.startswith("not "):
            found = not is_kind(play, creature, kind.removeprefix("not "))
        else:
            found = creature.tagged(kind) or _passes_for(play, creature, kind)
        if found:
            return True
    return False


def _passes_for(play: Play, creature: Creature, kind: str) -> bool:
    if kind == "spell user" and (creature.is_a(*CASTERS) or creature.tagged("caster")):
        return True
    if kind == "armoured":
        return play.book.armour_of(creature) <= _WORST_ARMOUR
    if any(effect.makes_it(kind) for effect in play.effects_on(creature)):
        return True
    return creature.monster is not None and singular(creature.monster.name.lower().split()[-1]) == kind


def kin_of(play: Play, creature: Creature) -> list[Creature]:
    """Itself, and those of its kind and side."""
    return [other for other in play.creatures.values() if (other.group, other.side) == (creature.group, creature.side)]


def applies(play: Play, terms: Terms, bearer: Creature) -> bool:
    """As far as that depends on its bearer."""
    if terms.setting and terms.setting not in play.fight.setting:
        return False
    if terms.during and not bearer.has(terms.during):
        return False
    if terms.group and not _has_numbers(play, bearer, terms.group):
        return False
    return terms.occasion is None or _is_occasion(play, terms.occasion, bearer)


def _has_numbers(play: Play, bearer: Creature, least: int) -> bool:
    """They had so many, and half of them are left."""
    kin = kin_of(play, bearer)
    return len(kin) >= least and 2 * sum(creature.present for creature in kin) >= len(kin)


def _is_occasion(play: Play, occasion: Occasion, bearer: Creature) -> bool:
    match occasion:
        case "first attack":
            return bearer.combat.first_attack in (None, play.fight.round)
        case "second attack":
            return bearer.combat.first_attack == play.fight.round - 1
        case "charging":
            return bearer.turn.charging and play.space.had_a_run_of(bearer, CHARGE_RUN)
        case "engaged":
            return any(
                creature.combat.first_attack is not None or creature.engaged for creature in kin_of(play, bearer)
            )
        case "at half hp":
            return 2 * bearer.hp <= bearer.max_hp
        case "at blood":
            return any(creature.combat.damage_taken for creature in play.creatures.values())
        case "with leader":
            friends = (creature for creature in play.creatures.values() if creature.side == bearer.side)
            return any(friend.tagged("leader") and friend.able and friend.status == "fighting" for friend in friends)
        case "foe surprised":
            return play.fight.round == 0


def fits(play: Play, terms: Terms, victim: Creature) -> bool:
    """As far as that depends on its victim."""
    if terms.most_hit_dice is not None and victim.hit_dice.number > terms.most_hit_dice:
        return False
    if terms.largest and not _is_no_larger(victim, terms.largest):
        return False
    return not terms.versus or is_kind(play, victim, *terms.versus)


def _is_no_larger(creature: Creature, largest: str) -> bool:
    if largest == "ogre" and creature.tagged("ogre"):
        return True
    return creature.size == "small" or (creature.size == "man" and largest != "small")


def covers(play: Play, terms: Terms, swing: Swing) -> bool:
    """For an ability of the attacker's."""
    if terms.blow and terms.blow not in swing.blow.name:
        return False
    if terms.after and not any(terms.after in name for name in swing.hits_before):
        return False
    if (terms.on_roll or terms.by_margin) and not _rolled_well(terms, swing):
        return False
    return applies(play, terms, swing.attacker) and fits(play, terms, swing.target)


def _rolled_well(terms: Terms, swing: Swing) -> bool:
    by_face = terms.on_roll is not None and (swing.face or 0) >= terms.on_roll
    return by_face or (terms.by_margin is not None and swing.margin >= terms.by_margin)
