"""The weapon table of both games. Where one game lacks a weapon, it has that of the nearest thing listed."""

import re
from typing import NamedTuple

from engine.content.banes import BANE
from engine.model import Blow, Weapon
from engine.rules import Own
from engine.rules.rows import OwnWeapon, named
from engine.text import singular


class WeaponRow(NamedTuple):
    bx_damage: str
    whitebox_damage: str
    qualities: frozenset[str]  # which are its damage types too
    bx_ranges: tuple[int, int, int] | None
    whitebox_range: int
    leaves: str = ""  # a condition, for the next round
    harms_only: str = ""  # a tag


def _row(
    bx: str, whitebox: str, qualities: str = "", ranges: tuple[int, int, int] | None = None, base: int = 0
) -> WeaponRow:
    return WeaponRow(bx, whitebox, frozenset(qualities.split()), ranges, base)


WEAPONS = {
    "battle axe": _row("1d8", "1d6+1", "blade slow two-handed"),
    "club": _row("1d4", "1d6", "wooden"),
    "dagger": _row("1d4", "1d6-1", "blade", (10, 20, 30), 10),
    "flail": _row("1d6", "1d6"),
    "hand axe": _row("1d6", "1d6", "blade", (10, 20, 30), 10),
    "lance": _row("1d6", "1d6", "lance"),
    "mace": _row("1d6", "1d6"),
    "morning star": _row("1d6", "1d6"),
    "pole arm": _row("1d10", "1d6+1", "blade long slow two-handed"),
    "short sword": _row("1d6", "1d6-1", "blade"),
    "spear": _row("1d6", "1d6", "blade long spear", (20, 40, 60), 20),
    "staff": _row("1d4", "1d6", "slow two-handed wooden"),
    "sword": _row("1d8", "1d6", "blade"),
    "torch": _row("1d4", "1d6-1", "fire wooden"),
    "two-handed sword": _row("1d10", "1d6+1", "blade slow two-handed"),
    "war hammer": _row("1d6", "1d6"),
    "weapon": _row("1d6", "1d6"),
    "wolfsbane": _row("", "", "wolfsbane unarmed")._replace(harms_only="lycanthrope"),
    "fists": _row("1d2", "1d2", "unarmed"),
    "long bow": _row("1d6", "1d6", "missile bow two-handed", (70, 140, 210), 70),
    "short bow": _row("1d6", "1d6-1", "missile bow two-handed", (50, 100, 150), 50),
    "crossbow": _row("1d6", "1d6-1", "missile crossbow slow two-handed", (80, 160, 240), 60),
    "heavy crossbow": _row("1d6", "1d6+1", "missile crossbow slow two-handed", (80, 160, 240), 80),
    "sling": _row("1d4", "1d6", "missile sling", (40, 80, 160), 30),
    "javelin": _row("1d4", "1d6", "missile", (30, 60, 90), 30),
    "burning oil": _row("1d8", "1d6", "missile splash fire oil", (10, 30, 50), 10)._replace(leaves="burning"),
    "holy water": _row("1d8", "1d6", "missile splash", (10, 30, 50), 10)._replace(
        leaves="burning", harms_only="undead"
    ),
}
_USUAL_LENGTH = 3
_LENGTHS = {"lance": 10, "pole arm": 8, "spear": 7, "staff": 6, "two-handed sword": 5, "battle axe": 4}
_LENGTHS |= {"short sword": 2, "hand axe": 2, "torch": 2, "dagger": 1, "fists": 0, "wolfsbane": 0}
_QUICK = ("dagger", "short sword", "fists")
OTHER_NAMES = {
    "axe": "hand axe",
    "bow": "short bow",
    "broadsword": "sword",
    "greatsword": "two-handed sword",
    "great axe": "battle axe",
    "2h sword": "two-handed sword",
    "halberd": "pole arm",
    "hammer": "war hammer",
    "knife": "dagger",
    "long sword": "sword",
    "oil": "burning oil",
    "wolfs bane": "wolfsbane",
    "pike": "pole arm",
    "quarterstaff": "staff",
    "scimitar": "sword",
    "unarmed": "fists",
}
_PLUS = re.compile(r"(?<![\w])([-+]\d)(?!\w)|(?<=[a-z])(\+\d)(?!\w)", re.IGNORECASE)
_TYPES_BY_NAME = {
    "magic": r"\b(magic|magical|enchanted)\b|\bstaff of\b",
    "silver": r"\bsilver",
    "iron": r"\biron\b",
    "fire": r"\b(flaming|flame|fiery)\b",
    "boulder": r"\bboulder|^rocks?$",
}
_NO_QUALITIES: frozenset[str] = frozenset()


def standard(kind: str) -> Weapon:
    return Weapon(kind, (Blow(kind),), kind, missile="missile" in WEAPONS[kind].qualities)


def qualities(weapon: Weapon) -> frozenset[str]:
    return WEAPONS[weapon.kind].qualities if weapon.kind else _NO_QUALITIES


def is_ordinary(weapon: Weapon) -> bool:
    """Fists and flasks do their own damage, whatever a table's rule for weapons."""
    return qualities(weapon).isdisjoint(("unarmed", "splash"))


def is_a_launcher(weapon: Weapon) -> bool:
    """Any other weapon with a range is thrown."""
    return not qualities(weapon).isdisjoint(("bow", "crossbow", "sling"))


def own_weapon(own: Own, weapon: Weapon) -> OwnWeapon | None:
    """A table's row for it: by its name, as "rapier" is in "silver rapier +1", or else by its kind."""
    if not (own.weapons and weapon.kind):
        return None
    return own_weapon_called(own, weapon.name) or named(own.weapons, weapon.kind)


def own_weapon_called(own: Own, name: str) -> OwnWeapon | None:
    """Not one of the book's, since "sword" is in "short sword" too."""
    words = [singular(word) for word in re.findall(r"[^\W\d_]+", name)][:8]
    runs = ("".join(words[start : start + length]) for length in (3, 2, 1) for start in range(len(words)))
    return named(tuple(row for row in own.weapons if row.name not in WEAPONS), *runs)


def length_of(own: Own, weapon: Weapon) -> int:
    """In feet. Claws and teeth have none."""
    row = own_weapon(own, weapon)
    if row and row.length is not None:
        return row.length
    return _LENGTHS.get(weapon.kind, _USUAL_LENGTH) if weapon.kind and not weapon.missile else 0


def speed_of(own: Own, weapon: Weapon) -> int:
    row = own_weapon(own, weapon)
    if row and row.speed is not None:
        return row.speed
    return (weapon.kind in _QUICK) - is_slow(own, weapon)


def is_slow(own: Own, weapon: Weapon) -> bool:
    row = own_weapon(own, weapon)
    return row.slow if row and row.slow is not None else "slow" in qualities(weapon)


def takes_both_hands(own: Own, weapon: Weapon) -> bool:
    """By its nature, or as it is held."""
    row = own_weapon(own, weapon)
    return weapon.both_hands or (row.hands == 2 if row and row.hands else "two-handed" in qualities(weapon))


def enchantment(name: str) -> tuple[int, tuple[str, ...]]:
    """The plus and the damage types that the name of a weapon or an arrow states."""
    plus = _PLUS.search(BANE.sub("", name))
    types = [kind for kind, words in _TYPES_BY_NAME.items() if re.search(words, name, re.IGNORECASE)]
    return int(plus[1] or plus[2]) if plus else 0, tuple(types)


def types_of_plus(plus: int) -> list[str]:
    """A sword +3 also harms what needs +2."""
    return ["magic", *(f"+{each}" for each in range(2, min(plus, 5) + 1))]


def damage_types(weapon: Weapon, shot: bool) -> frozenset[str]:
    types = {"weapon", *qualities(weapon), *weapon.types}
    if weapon.plus:
        types.update(types_of_plus(weapon.plus))
    if shot:
        types.add("missile")
    return frozenset(types)


FISTS = standard("fists")
ANY_WEAPON = standard("weapon")
