"""What an entry says of a monster's weapons outside its attacks: which it carries, and what its strength adds."""

import re
from dataclasses import replace
from typing import TypeGuard

from engine.content.weapons import enchantment
from engine.effects.bonuses import Bonus
from engine.model import Ability, Blow, Monster
from engine.parsing.traits.abilities import with_ability
from engine.parsing.traits.prose import plain_sentences_of
from engine.parsing.weapons import MOST_WEAPONS, kind_of
from engine.text import items

_A_WEAPON = re.compile(r"(?i)(?:an? |and )?((?:\+\d )?[a-z' -]{3,25}?(?: \+\d)?)")
_FOR_STRENGTH = re.compile(
    r"(?i)^(?!.*\b(?:leader|chief|larger|against|male|female)).*\b(?:add\w*|gains?|ha(?:s|ve)|receives?) (?:an? )?"
    r"\+(\d) (?:bonus )?(?:to|on) (?:all |their |its )?damage\b.*\bstrength"
)


def with_the_weapons_it_carries(routines: list[list[Blow]], gear: list[str]) -> list[list[Blow]]:
    """In place of "by weapon"."""
    found = filter(None, (_A_WEAPON.fullmatch(item) for text in gear for item in items(text)))
    names = dict.fromkeys(each[1].lower() for each in found if _is_just_a_weapon(each[1]))
    armed: list[list[Blow]] = []
    for routine in routines:
        is_by_weapon = routine == [Blow("weapon", count=routine[0].count)]
        armed += [[replace(routine[0], name=name)] for name in names] if is_by_weapon and names else [routine]
    return armed[:MOST_WEAPONS]


def _is_just_a_weapon(name: str) -> bool:
    """As a "sword belt" is not."""
    return kind_of(name) not in (None, "weapon", kind_of(re.sub(r"\S+(?: \+\d)?$", "", name)))


def with_its_strength(monster: Monster, blows: list[Blow], prose: str) -> Monster:
    """Dice that are stated have it in them already."""
    if any(blow.damage for blow in blows) or not any(kind_of(blow.name) for blow in blows):
        return monster
    found = next(filter(None, map(_FOR_STRENGTH.match, plain_sentences_of(prose))), None)
    has_one = any(map(_is_a_plus_to_damage, monster.abilities))
    return with_ability(monster, Bonus(int(found[1]), "damage")) if found and not has_one else monster


def without_a_plus_counted_twice(monster: Monster, blows: list[Blow]) -> Monster:
    """A line may explain "Dmg 3-8 (mace)" with "+2 damage"."""
    beyond_magic = [_plus_of(blow) - enchantment(blow.name)[0] if kind_of(blow.name) else 0 for blow in blows]
    most = max(beyond_magic, default=0)
    counted = [own for own in monster.abilities if _is_a_plus_to_damage(own) and 0 < own.amount <= most]
    return replace(monster, abilities=tuple(own for own in monster.abilities if own not in counted))


def _plus_of(blow: Blow) -> int:
    return int(found[1]) if (found := re.search(r"d\d+\+(\d+)$", blow.damage or "")) else 0


def _is_a_plus_to_damage(ability: Ability) -> TypeGuard[Bonus]:
    return isinstance(ability, Bonus) and ability == Bonus(ability.amount, "damage")
