"""A monster's attacks and damage, which the editions write in many ways."""

import re
from dataclasses import replace
from itertools import groupby

from engine.errors import Refusal, quoted
from engine.model import Blow, Rider, Weapon
from engine.reading.values import read_damage
from engine.reading.weapons import MOST_WEAPONS, kind_of, weapon_of
from engine.text import key, singular

MOST_BLOWS = 30
_OUTSIDE = r"(?![^()]*\))"
_OR = re.compile(rf"(?i),? or {_OUTSIDE}")
_AND = re.compile(rf"(?i)(?:[,/;&]| and | \+ (?=\d+ ?[×x]? ?[a-z]{{3}})){_OUTSIDE}")
_DICE = re.compile(
    r"(?i)(?<![\w+])(?:\d*d\d+(?:\s*[-+×x*]\s*\d+(?:d\d+)?(?!\w))*|\d+\s*-\s*\d+(?:\+\d+)?|\d+(?!\w))(?:\s*(?:hp|points?)\b)?"
)
_BY_WEAPON = re.compile(r"(?i)(?:\bor\s+)?(?:\b(?:by|as|per)\s+)?\bweapon(?:\s+type)?\b(?:\s*[-+]\s*\d+)?")
_NOISE = re.compile(r"(?i)\b(each|damage|dmg|plus|and|or)\b|[+()\[\]]")
_RIDERS: list[tuple[str, Rider]] = [
    (r"weak poison", "weak poison"),
    (r"\bpoison\w*|\bvenom\w*", "poison"),
    (r"\bparaly\w+", "paralysis"),
    (r"\bpetrif\w+|\bturns? to stone", "petrification"),
]


def find_rider(text: str) -> tuple[Rider | None, str]:
    """The rider that the text names, and the text without it."""
    for pattern, rider in _RIDERS:
        if found := re.search(pattern, text, re.IGNORECASE):
            return rider, text[: found.start()] + text[found.end() :]
    return None, text


def read_routines(attacks: str, damage: str, notes: list[str]) -> list[list[Blow]]:
    """The monster's alternatives, each a list of blows."""
    if key(attacks) in ("none", "nil", "0"):
        return []
    attacks = re.sub(r"(?i)^\d+\s*\((?=\s*(?:\d+ )?[a-z]{3})([^()]*)\)$", r"\1", attacks)  # "3 (claw, claw, bite)"
    attacks = attacks.replace("[", "(").replace("]", ")") if "(" not in attacks else re.sub(r"[\[\]]", "", attacks)
    routines = [[_blow(part) for part in _AND.split(choice) if key(part)] for choice in _OR.split(attacks or "1")]
    routines = [routine for routine in routines if routine]
    if sum(blow.count for routine in routines for blow in routine) > 3 * MOST_BLOWS or len(routines) > MOST_WEAPONS:
        raise Refusal(f"That is too many attacks: the limit is {MOST_BLOWS} a round, in {MOST_WEAPONS} alternatives.")
    if damage:
        routines = _with_damage(routines, damage, stated=bool(attacks))
    if any(sum(blow.count for blow in routine) > MOST_BLOWS for routine in routines):
        raise Refusal(f"That is too many attacks: the limit is {MOST_BLOWS} a round.")
    return [_merged([_with_some_damage(blow, len(routine), notes) for blow in routine]) for routine in routines]


def as_weapon(routine: list[Blow]) -> Weapon:
    return weapon_of(" and ".join(dict.fromkeys(blow.name for blow in routine))[:80], tuple(routine))


def spell_routine(weapon: Weapon, book_damage: str | None = None) -> str:
    def spell(blow: Blow) -> str:
        does = " + ".join(part for part in (blow.damage or book_damage, blow.rider, blow.special) if part)
        return f"{blow.count} × " * (blow.count > 1) + blow.name + f" ({does})" * bool(does)

    return ", ".join(map(spell, weapon.blows))


def _blow(text: str) -> Blow:
    found = re.match(r"(?i)\s*(?:(\d{1,3})(?![\d-]|d\d)\s*(?:[×x*](?![a-z]{2}\b)\s*)?)?(.*)", text)
    assert found  # it matches any line
    count, rest = int(found[1] or 1), found[2]
    cut = re.search(r"(?i)\(|\+(?! ?\d\b)|(?<![\w+])(?:\d*d\d|\d+-\d)|\bfor \d", rest)
    name, does = (rest[: cut.start()], rest[cut.start() :]) if cut else (rest, "")
    name = re.sub(r"(?i)^by |[:@.]", "", name).strip().lower()
    if times := re.search(r" ?[×x] ?(\d\d?)$", name):
        name, count = name[: times.start()], int(times[1])
    if not count:
        raise Refusal(f"{quoted(text)} is no attacks at all. For a monster with none, write `Att none`.")
    return _doing(Blow((singular(name) if count > 1 else name)[:30].strip() or "attack", count=count), does)


def _doing(blow: Blow, does: str) -> Blow:
    does = _BY_WEAPON.sub("", re.sub(r"(?i)^for ", "", does))
    dice = _DICE.match(does.lstrip("( "))
    if dice or (dice := re.search(r"(?i)(?<![\w+])\d*d\d+(?:[-+]\d+)?", does)):
        blow = replace(blow, damage=read_damage(re.sub(r"(?i)\s*(hp|points?)$", "", dice[0])))
        does = does.replace(dice[0], "", 1)
    rider, does = find_rider(does)
    special = " ".join(_NOISE.sub(" ", does).split()).strip(" ,;.").lower()
    return replace(blow, rider=rider or blow.rider, special=special[:40].strip() if key(special) else blow.special)


def _with_damage(routines: list[list[Blow]], damage: str, stated: bool) -> list[list[Blow]]:
    choices = [choice for choice in _OR.split(damage) if key(_BY_WEAPON.sub("", choice))]
    if not choices:
        return [[replace(b, name="weapon") if b.name == "attack" else b for b in routine] for routine in routines]
    lists = [[part.strip() for part in _AND.split(choice) if key(part)] for choice in choices]
    if len(lists) == 1 and len(routines) > 1:
        # "1 bite or 1 tail" may have its damage written as "1d6/1d8", or only for those that deal any.
        flat = _deal([blow for routine in routines for blow in routine], lists[0], None)
        if flat and len(flat) == sum(map(len, routines)):
            return [[flat.pop(0) for _ in routine] for routine in routines]
    if len(routines) == 1:
        routines = routines * len(lists)
    if not stated:
        routines = [[Blow("attack", count=len(parts))] for parts in lists]
    if len(lists) > len(routines):
        raise Refusal(f"The damage {quoted(damage)} has more alternatives than the attacks. Write `Att bite (1d6)`.")
    dealt = [_deal(routine, parts, damage) or routine for routine, parts in zip(routines, lists, strict=False)]
    return dealt + routines[len(lists) :]


def _deal(routine: list[Blow], parts: list[str], or_refuse: str | None) -> list[Blow] | None:
    """One damage for each blow, for each kind of blow, or for all."""
    singles = [replace(blow, count=1) for blow in routine for _ in range(blow.count)]
    for blows, damages in (
        (routine, parts),
        (singles, parts),
        (routine, parts * len(routine) if len(parts) == 1 else []),
    ):
        if len(blows) == len(damages):
            return [_named(_doing(blow, does)) for blow, does in zip(blows, damages, strict=True)]
    if or_refuse:
        raise Refusal(
            f"There are {len(singles)} attacks but {len(parts)} damages in {quoted(or_refuse)}. Which goes with which? "
            "Write them like `Att 2 claws (1d3), bite (1d6)`."
        )
    return None


def _named(blow: Blow) -> Blow:
    """In "1d4 claw" the word after the dice is the blow's name."""
    if blow.special and singular(blow.special) == singular(blow.name):
        return replace(blow, special="")
    return blow


def _with_some_damage(blow: Blow, blows_in_routine: int, notes: list[str]) -> Blow:
    by_the_book = blows_in_routine == 1 and kind_of(blow.name)
    if blow.damage or blow.rider or blow.special or by_the_book or re.search("gaze|breath", blow.name):
        return blow
    notes.append(f"no damage is given for {quoted(blow.name)}, so it does 1d6")
    return replace(blow, damage="1d6")


def _merged(routine: list[Blow]) -> list[Blow]:
    runs = groupby(routine, key=lambda blow: replace(blow, count=1))
    return [replace(blow, count=sum(each.count for each in run)) for blow, run in runs]
