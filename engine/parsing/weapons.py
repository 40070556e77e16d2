"""A list of weapons as a player types it: `sword +1, shield, silver dagger, whip (1d2)`."""

import re
from dataclasses import replace
from typing import NamedTuple

from engine.content.banes import BANE
from engine.content.gear import gear_name, is_magic_item, launcher_for, merged, write_gear
from engine.content.weapons import OTHER_NAMES, WEAPONS, enchantment, own_weapon_called, qualities
from engine.dice import read_damage
from engine.errors import Refusal, quoted
from engine.model import Blow, Creature, Gear, Weapon
from engine.parsing.values import read_name
from engine.rules import NOTHING_OWN, Own
from engine.text import items, key, likely, singular, with_count

MOST_WEAPONS = 12
_KINDS = {singular(key(name)): name for name in WEAPONS} | {key(name): kind for name, kind in OTHER_NAMES.items()}
_BIGGER = {"crossbow": "heavy crossbow", "sword": "two-handed sword", "hand axe": "battle axe"}
_NO_WEAPON = re.compile(
    r"(?i)\b(leather|chain|plate|mail|armou?r|helm(et)?|arrows?|bolts?|quarrels?|stones?|quiver|symbol|(back)?pack"
    r"|sack|rope|rations?|(water|wine)skin|tinder ?box|lantern|(spell ?)?book|tools|picks|mirror|bedroll|cloak|lute)\b"
)
_WHAT_IT_GIVES = re.compile(r"(?i)\(.*|[-+]\d (?:to )?A?AC\b|\bA?AC [-+]\d")  # any shield is "+1 AC"
_BETWEEN_WEAPONS = re.compile(r"(?i)(?:(?:^| )(?:and|or|&|with(?= helm)) | ?/ ?(?=[a-z])| \+ (?=[a-z]))(?![^()]*\))")
_LACKED = re.compile(r"(?i)(no|without) ")
_DAMAGE = re.compile(r"(?i)\(?\s*(?<![a-z\d])(\d*d\d[\w!<>=]*(?:\s*[-+]\s*\d*d?\d+)*|\d+-\d+)\s*\)?")
_OTHER_POWERS = re.compile(r"(?i)\b(energy drain|charm person|wishes|locate objects?|dwarven thrower)\b")
_MELEE_FEET, _MOST_TERMS = 10, 60
_THROWN_BY_MONSTERS = re.compile(r"(?i)\b(boulder|rock|spike|spit|spray|jet|arrow|dart|missile|ranged)s?\b")


def kind_of(name: str) -> str | None:
    """The longest run of words that names a weapon: "elven long bow" is a long bow."""
    words = [singular(word) for word in re.findall(r"[^\W_]+", name.lower())][:8]
    if words and words[-1] in ("spray", "jet", "spit"):
        return None
    for length in (3, 2, 1):
        for start in reversed(range(len(words) - length + 1)):
            if kind := _KINDS.get("".join(words[start : start + length])):
                bigger = "heavy" in words if kind == "crossbow" else re.search("(two|2)handed", "".join(words))
                return _BIGGER.get(kind, kind) if bigger else kind
    return None


def weapon_of(name: str, blows: tuple[Blow, ...]) -> Weapon:
    """A weapon with whatever its name says about it."""
    kind = kind_of(BANE.sub("", name)) if len(blows) == 1 else None
    missile = "missile" in WEAPONS[kind].qualities if kind else all(map(_is_hurled, blows))
    plus, types = enchantment(name)
    weapon = Weapon(name, blows, kind, missile, plus, tuple(each for each in types if kind or each != "magic"))
    if "spear" in qualities(weapon) and re.search(r"twohanded|2h|bothhands", key(name)):
        weapon = replace(weapon, both_hands=True)
    return weapon


def _is_hurled(blow: Blow) -> bool:
    """What carries no further than a spear is used in melee."""
    return blow.terms.range > _MELEE_FEET if blow.terms.range else _THROWN_BY_MONSTERS.search(blow.name) is not None


def read_weapon(typed: str) -> Weapon:
    banes = [f"+{plus} vs {kinds.strip(' ,;/').lower()}" for plus, kinds in BANE.findall(_DAMAGE.sub("", typed))]
    typed = re.sub(r"\([ ,;]*\)", "", BANE.sub("", typed)).strip(" ,;/") if banes else typed
    damage = _DAMAGE.search(typed)
    name = read_name(typed[: damage.start()] + " " + typed[damage.end() :] if damage else typed).lower()
    blow = Blow(name, read_damage(damage[1]) if damage else None)
    weapon = weapon_of(f"{name} ({', '.join(banes)[:_MOST_TERMS]})" if banes else name, (blow,))
    return weapon if weapon.kind or damage else replace(weapon, kind="weapon")


class Arms(NamedTuple):
    weapons: tuple[Weapon, ...]
    gear: tuple[Gear, ...]  # counts, ammunition and magic items
    shield: bool
    shield_plus: int
    helmet: bool


def read_weapons(typed: str, own: Own = NOTHING_OWN) -> tuple[Arms, list[str]]:
    """With what was assumed."""
    weapons: dict[str, Weapon] = {}
    shield, shield_plus, helmet, notes, gear = False, 0, False, [], []
    parts = _parts(typed)
    if len(parts) > 3 * MOST_WEAPONS:
        raise Refusal(f"That is too many weapons: the limit is {MOST_WEAPONS}.")
    for part in parts:
        name, count = with_count(part)
        if row := own_weapon_called(own, name):
            weapon = read_weapon(name)
            kind = kind_of(row.like or "") or weapon.kind or "weapon"
            weapons[weapon.name] = replace(weapon, kind=kind, missile="missile" in WEAPONS[kind].qualities)
            gear += [] if count is None else [Gear(weapon.name, count)]
        elif is_magic_item(name):
            gear.append(Gear(gear_name(name), count))
            if kind_of(name) == "staff":
                weapons[gear[-1].name] = read_weapon(gear[-1].name)
        elif re.search(r"(?i)\b(shield|buckler)\b", part):
            plus = enchantment(_WHAT_IT_GIVES.sub("", part))[0]
            shield, shield_plus = not _LACKED.match(part), shield_plus or plus
            if not plus and re.search(r"(?i)magic|enchanted|\+[2-5]", part):
                notes.append(f"{quoted(part)} is taken as a plain shield. Write a magic one like `shield +1`")
        elif re.search(r"(?i)\bhelm(et)?\b(?! of )", part) and not (kind_of(part) or _DAMAGE.search(part)):
            helmet = not _LACKED.match(part)
        elif _is_ammunition(name, count):
            gear.append(Gear(gear_name(name), count))
        elif _NO_WEAPON.search(part) and not kind_of(part) and not _DAMAGE.search(part):
            notes.append(f"{quoted(part)} is no weapon, so it was skipped")
        elif key(part) not in ("", "none"):
            weapon = read_weapon(name)
            weapons[weapon.name] = weapon
            gear += [] if count is None else [Gear(weapon.name, count)]
            notes += _doubts(weapon, name)
    if len(weapons) > MOST_WEAPONS:
        raise Refusal(f"That is too many weapons: the limit is {MOST_WEAPONS}.")
    return Arms(tuple(weapons.values()), merged(*gear), shield, shield_plus, helmet), notes


def _is_a_launcher(name: str) -> bool:
    return kind_of(name) is not None and not re.search(r"(?i)\b(sling ?(stone|bullet)|crossbow (bolt|quarrel))", name)


def _doubts(weapon: Weapon, typed: str) -> list[str]:
    if _OTHER_POWERS.search(typed):
        return [f"{quoted(typed)} has its plus, and the GM rules on its other power"]
    if weapon.kind != "weapon" or kind_of(weapon.name):
        return []
    if hint := likely(typed, ["shield", *WEAPONS], closeness=0.8):
        raise Refusal(f"I know no weapon called {quoted(typed)}.{hint} For one of your own, add its damage: `(1d6)`.")
    return [f"{quoted(typed)} is not in the book, so it does 1d6. To change that, add `(1d4)` to it"]


def _parts(typed: str) -> list[str]:
    """A magic weapon's terms may run over several: `dagger +2, +3 vs orcs, goblins and kobolds`."""
    parts: list[str] = []
    for item in items(typed)[: 6 * MOST_WEAPONS]:
        for part in _BETWEEN_WEAPONS.split(item):
            in_its_terms = bool(parts) and BANE.search(parts[-1]) is not None and not parts[-1].endswith(")")
            is_a_foe = part.endswith("s") or part.lower() == "undead"
            is_gear = kind_of(part) or launcher_for(part) or is_magic_item(part)
            if parts and (BANE.match(part) or _OTHER_POWERS.fullmatch(part) or part.lower() == "flaming"):
                parts[-1] += f", {part}" if BANE.match(part) else f" {part}"
            elif in_its_terms and is_a_foe and not is_gear:
                parts[-1] += f", {part}"
            elif part:
                parts += _run_together(part)
    return parts


def _run_together(text: str) -> list[str]:
    """A list with no commas, like "sword shield long bow", is split if every word of it belongs to something."""
    words, found = text.split(), []
    while words:
        length = next((n for n in (3, 2, 1) if singular(key("".join(words[:n]))) in (*_KINDS, "shield", "helmet")), 0)
        if not length:
            return [text]
        found.append(" ".join(words[:length]))
        del words[:length]
    return found


def is_of_arms(item: Gear, weapons: tuple[Weapon, ...]) -> bool:
    """Whether it is listed among the weapons, as a count or as ammunition."""
    is_a_count = any(weapon.name == item.name for weapon in weapons)
    return not item.among_items and (is_a_count or _is_ammunition(item.name, item.left))


def _is_ammunition(name: str, count: int | None) -> bool:
    """And no "stone of good luck"."""
    is_worth_listing = count is not None or enchantment(name) != (0, ())
    return launcher_for(name) is not None and is_worth_listing and not _is_a_launcher(name)


def arms_of(creature: Creature) -> Arms:
    return Arms(creature.weapons, creature.gear, creature.shield, creature.shield_plus, creature.helmet)


def write_weapons(arms: Arms) -> str:
    """As `read_weapons` takes them."""
    gear = [item for item in arms.gear if is_of_arms(item, arms.weapons)]
    counts = {item.name: f" x{item.left}" for item in gear if item.left is not None}
    names = [
        weapon.name + (f" ({weapon.blows[0].damage})" if weapon.blows[0].damage else "") + counts.get(weapon.name, "")
        for weapon in arms.weapons
    ]
    ammunition = write_gear(tuple(item for item in gear if _is_ammunition(item.name, item.left)))
    return ", ".join(filter(None, [*names, ammunition, *write_protection(arms)]))


def write_protection(arms: Arms) -> list[str]:
    shield = f"shield {arms.shield_plus:+}" if arms.shield_plus else "shield"
    return [name for name, is_there in ((shield, arms.shield), ("helmet", arms.helmet)) if is_there]
