"""The options of `/monster add`, `/monster save` and `/gm set` that change what a stat line says."""

import re
from collections.abc import Mapping
from dataclasses import replace

from engine.dice import read_damage
from engine.effects.encounter import Carries
from engine.effects.immunities import Needs
from engine.model import Monster, Weapon
from engine.parsing import values
from engine.parsing.attacks.routines import as_weapon, read_routines
from engine.parsing.statblock import StatBlock
from engine.parsing.traits.abilities import with_ability, with_tag
from engine.parsing.weapons import read_weapons
from engine.rules import NOTHING_OWN, Own
from engine.text import plain


def with_options(block: StatBlock, options: Mapping[str, str], own: Own = NOTHING_OWN) -> StatBlock:
    block = replace(block, monster=edited_monster(block.monster, options))
    if "hp" in options:
        typed = plain(options["hp"])
        if re.search(r"d\d|-", typed, re.IGNORECASE):
            block = replace(block, hp=(), hp_dice=read_damage(typed))
        else:
            each = [values.read_number(hp, "Hit points", 1, values.MOST_HP) for hp in re.split(r"[ ,;]+", typed)]
            block = replace(block, hp=tuple(each), count=block.count or str(len(each)))
    if "weapons" in options:
        arms, notes = read_weapons(options["weapons"], own)
        monster = with_ability(block.monster, Carries(arms.gear)) if arms.gear else block.monster
        block = replace(block, monster=monster, weapons=arms.weapons, shield=block.shield or arms.shield)
        block = replace(block, shield_plus=arms.shield_plus or block.shield_plus, helmet=block.helmet or arms.helmet)
        block = replace(block, notes=(*block.notes, *notes))
    if "size" in options:
        block = replace(block, size=values.read_size(options["size"]))
    if "shield" in options:
        has_one = values.read_switch(options["shield"], "`shield`")
        block = replace(block, shield=has_one, shield_plus=block.shield_plus if has_one else 0)
    return block


def edited_monster(monster: Monster, options: Mapping[str, str]) -> Monster:
    if "morale" in options:
        monster = replace(monster, morale=values.read_number(options["morale"], "Morale", 2, 12))
    if "xp" in options:
        monster = replace(monster, xp=values.read_number(options["xp"], "XP", 0, 1_000_000))
    if "undead" in options:
        monster = with_tag(monster, "undead", values.read_switch(options["undead"], "`undead`"))
    if "needs" in options:
        needs = values.read_choice(options["needs"], "`needs`", ("silver", "magic", "nothing"))
        monster = replace(monster, abilities=tuple(own for own in monster.abilities if not isinstance(own, Needs)))
        if needs != "nothing":
            monster = with_ability(monster, Needs("silver" if needs == "silver" else "magic"))
    return monster


def read_attacks(typed: str) -> tuple[Weapon, ...]:
    """As the `Att` of a stat line."""
    return tuple(as_weapon(routine, []) for routine in read_routines(plain(typed), "", [], []))
