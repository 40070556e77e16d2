"""Reading one ability, and giving a monster an ability, a tag or a class."""

import re
from dataclasses import replace

from engine.content.tags import in_order, with_tags_of_name
from engine.dice import DiceError
from engine.errors import Refusal
from engine.model import Ability, Effect, Monster
from engine.model.sheets import CharacterClass

MOST_ABILITIES = 30


def with_tag(monster: Monster, tag: str, has_it: bool = True) -> Monster:
    return replace(monster, tags=in_order({*monster.tags, tag} if has_it else set(monster.tags) - {tag}))


def with_class(monster: Monster, character_class: CharacterClass) -> Monster:
    classed = replace(monster, character_class=character_class)
    return with_tag(classed, "caster") if character_class == "magic-user" else classed


def as_a_person(monster: Monster) -> Monster:
    """Whatever its name suggests."""
    of_its_name = set(with_tags_of_name(monster.name, ()))
    return replace(monster, tags=in_order(set(monster.tags) - of_its_name | {"person"}))


def with_ability(monster: Monster, ability: Ability) -> Monster:
    """In place of any like it. They are kept in order, so that a stat line has one spelling."""
    abilities = {own.identity: own for own in monster.abilities}
    earlier = abilities.get(ability.identity)
    abilities[ability.identity] = ability.joined_with(earlier) if earlier else ability
    if len(abilities) > MOST_ABILITIES:
        raise Refusal(f"That is too many abilities: the limit is {MOST_ABILITIES}.")
    return replace(monster, abilities=tuple(sorted(abilities.values(), key=lambda own: own.kind)))


def abilities() -> list[type[Ability]]:
    return [kind for kind in Effect.kinds.values() if issubclass(kind, Ability)]


def read_ability(phrase: str) -> Ability | None:
    phrase = re.sub(r"(?i)(?<!^) (?:with|on|per) (?:a |each )?hit$", "", phrase)
    try:
        return next(filter(None, (kind.read(phrase) for kind in abilities())), None)
    except DiceError:  # so it is left to the GM
        return None
