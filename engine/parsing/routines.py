"""A monster's attacks and damage, which the editions write in many ways."""

import re
from dataclasses import replace
from itertools import groupby

from engine.content.riders import RIDERS
from engine.content.terms import read_terms, stated_fields, write_terms
from engine.dice import read_damage
from engine.errors import Refusal, quoted
from engine.model import Blow, Weapon
from engine.model.terms import NO_TERMS
from engine.parsing.weapons import MOST_WEAPONS, kind_of, weapon_of
from engine.text import key, singular

MOST_BLOWS = 30
_NO_DAMAGE = "no damage"
_OF_A_RIDER = {"range", "lasts", "save", "save_bonus", "chance", "versus", "most_hit_dice", "largest"}
_OUTSIDE = r"(?![^()]*\))"
_OR = re.compile(rf"(?i),? or {_OUTSIDE}")
_AND = re.compile(rf"(?i)(?:[,/;&]| and | \+ (?=\d+ ?[×x]? ?[a-z]{{3}}|breath|gaze)){_OUTSIDE}")
# Dice, a range or a flat number, with only such additions as are surely more damage.
_NO_UNIT = r"(?![\d%'/]| ?(?:d\d|per\b|to hit|turn|round|day|hour|level|str|dex|con\b|int\b|wis|cha\b))"
_NO_UNIT += r"(?! points? (?:of )?(?:str|dex|con|int|wis|cha))"
_DAMAGE = re.compile(
    rf"(?i)(?:\d*d\d+|\d+ ?- ?\d+(?!d))(?:\+\d*d\d+| \+ \d*d\d+(?= ?(?:$|[+,;)]))"
    rf"| ?[-+] ?\d+{_NO_UNIT}| ?[×x*] ?\d\d+)*{_NO_UNIT}"
    r"|\d+(?= ?(?:$|[+,;)]|hp|point))"
)
_POWER = re.compile(r"breath|gaze|^(?:spells?|magic)$")
_BY_WEAPON = re.compile(r"(?i)(?:\bor\s+)?(?:\b(?:by|as|per)\s+)?\bweapon(?:\s+type)?\b(?:\s*[-+]\s*\d+)?")
_NOISE = re.compile(r"(?i)\b(each|damage|dmg|plus|and|or)\b|[+()\[\]]")
_NEXT_DAMAGE = re.compile(rf"(?i)(?:[,;&]|/(?!round|rd\b|turn)| and (?=d?\d)){_OUTSIDE}")


def find_rider(text: str, in_prose: bool = False) -> tuple[str | None, str]:
    """The rider that the text names, and the text without it."""
    for name, rider in RIDERS.items():
        if (rider.in_prose or not in_prose) and (found := re.search(rider.words, text, re.IGNORECASE)):
            return name, text[: found.start()] + text[found.end() :]
    return None, text


def read_routines(attacks: str, damage: str, notes: list[str]) -> list[list[Blow]]:
    """The monster's alternatives, each a list of blows."""
    if key(attacks) in ("none", "nil", "0"):
        return []
    attacks, damage = _spelled_out(attacks, damage)
    attacks = attacks.replace("[", "(").replace("]", ")") if "(" not in attacks else re.sub(r"[\[\]]", "", attacks)
    routines = [[_blow(part) for part in _AND.split(choice) if key(part)] for choice in _OR.split(attacks or "1")]
    routines = [routine for routine in routines if routine]
    if sum(blow.count for routine in routines for blow in routine) > 3 * MOST_BLOWS or len(routines) > MOST_WEAPONS:
        raise Refusal(f"That is too many attacks: the limit is {MOST_BLOWS} a round, in {MOST_WEAPONS} alternatives.")
    if damage:
        routines = _with_damage(routines, damage, stated=bool(attacks))
    if any(sum(blow.count for blow in routine) > MOST_BLOWS for routine in routines):
        raise Refusal(f"That is too many attacks: the limit is {MOST_BLOWS} a round.")
    routines = [part for routine in routines for part in _bows_apart(routine)]
    return [_merged([_with_some_damage(blow, len(routine), notes) for blow in routine]) for routine in routines]


def _spelled_out(attacks: str, damage: str) -> tuple[str, str]:
    if re.fullmatch(r"[1357]/2", attacks):
        raise Refusal(f"{quoted(attacks)} is so many attacks in two rounds. Put the number for one round in its place.")
    # "3 (claw, claw, bite)" and "8 (tentacles)"
    if found := re.fullmatch(r"(?i)(\d+)(?: or \d+)* ?\((?=\s*(?:\d+ )?[a-z]{3})([^()]*)\)", attacks):
        attacks = (
            f"{found[1]} {found[2]}" if re.fullmatch(r"(?i)[a-z ]+", found[2]) and " and " not in found[2] else found[2]
        )
    # "claw/claw/bite d4/d4/d8"
    if not damage and (found := re.fullmatch(r"(?i)([^()]*[a-z]) \(?(\d*d\d[\dd+-]*(?:/\d*d[\d+-]+)+)\)?", attacks)):
        attacks, damage = found[1], found[2]
    # In Basic Fantasy's "2 claws/1 bite or breath/1 tail" the breath replaces just the bite.
    in_the_midst = re.compile(r"(?i) or (?:1 )?breath(?=/)")
    if in_the_midst.search(attacks):
        attacks, damage = in_the_midst.sub("", attacks) + " or breath", in_the_midst.sub("", damage)
    # And in its "1 bite + gaze" with "1d6+poison + petrification", each plus marks off the same thing.
    extra, (before, _, last) = re.search(r"(?i) \+ (?:1 )?(gaze|hug)$", attacks), damage.rpartition(" + ")
    if extra and before and (find_rider(before)[0] if extra[1] == "gaze" else _DAMAGE.match(last)):
        attacks, damage = f"{attacks[: extra.start()]}/{extra[1]}", f"{before}/{last}"
    return attacks, damage


def _repeated(damage: str) -> list[str]:
    """Two blows of 1d4 may be written "1d4 x2"."""
    times = re.search(r"(?i) ?\(?[×x] ?([2-9])\)?(?!\d)", damage)
    return [damage.replace(times[0], "", 1).strip()] * int(times[1]) if times else [damage.strip()]


def _bows_apart(routine: list[Blow]) -> list[list[Blow]]:
    """A sword and a bow in one list are alternatives."""
    bows = [blow for blow in routine if weapon_of(blow.name, (blow,)).missile and kind_of(blow.name)]
    return [part for part in ([blow for blow in routine if blow not in bows], *([bow] for bow in bows)) if part]


def is_power(blow: Blow) -> bool:
    """Listed among the attacks, but no blow."""
    return _POWER.search(blow.name) is not None


def is_hug(blow: Blow, routine: list[Blow]) -> bool:
    """One that comes of a pair of blows, and needs no roll of its own."""
    return blow.name == "hug" and blow.damage is not None and any(other.count == 2 for other in routine)


def as_weapon(routine: list[Blow]) -> Weapon:
    return weapon_of(" and ".join(dict.fromkeys(blow.name for blow in routine))[:80], tuple(routine))


def write_routine(weapon: Weapon, book_damage: str | None = None) -> str:
    def write(blow: Blow) -> str:
        does = " + ".join(part for part in (blow.damage or book_damage, blow.rider) if part)
        joiner = "; " if blow.special[:1].isdigit() else " + "  # a number after a plus would read as damage
        does = joiner.join(part for part in (does, blow.special) if part)
        does = "; ".join(filter(None, [does or ("" if weapon.kind else _NO_DAMAGE), *write_terms(blow.terms)]))
        name = f"{blow.count} × {blow.name}" if blow.count > 1 else blow.name
        return f"{name} ({does})" if does else name

    return ", ".join(map(write, weapon.blows))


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
    does = re.sub(rf"(?i) per (?:{re.escape(blow.name)}|head|attack)\b", "", does)
    blow, does = _with_terms(blow, _BY_WEAPON.sub("", re.sub(r"(?i)^for ", "", does)))
    if key(does) == key(_NO_DAMAGE):
        return replace(blow, special=_NO_DAMAGE)
    # The damage starts the text or one of its clauses. Any other number belongs to an effect.
    starts = (found.end() for found in re.finditer(r"^[( ]*|[,;(] *|^[( ]*[a-z]+ (?=\d*d\d)", does))
    if dice := next(filter(None, (_DAMAGE.match(does, start) for start in starts)), None):
        blow = replace(blow, damage=read_damage(dice[0]))
        does = does[: dice.start()] + re.sub(r"(?i)^ ?(hp|points?)\b", "", does[dice.end() :])
    rider, does = find_rider(does)
    special = " ".join(_NOISE.sub(" ", does).split()).strip(" ,;.").lower().removeprefix("save die")
    return replace(blow, rider=rider or blow.rider, special=special[:40].strip() if key(special) else blow.special)


def _with_terms(blow: Blow, does: str) -> tuple[Blow, str]:
    """They follow a semicolon, and all but a range belong to a rider."""
    first, _, rest = re.sub(r"(?i), (?=range \d)", "; ", does).strip("() ").partition(";")
    terms, others = read_terms(rest)
    allowed = _OF_A_RIDER if find_rider(first)[0] else {"range"}
    if terms == NO_TERMS or not stated_fields(terms) <= allowed:
        return blow, does
    return replace(blow, terms=terms), "; ".join([first, *others])


def _with_damage(routines: list[list[Blow]], damage: str, stated: bool) -> list[list[Blow]]:
    choices = [
        choice
        for choice in _OR.split(damage)
        if key(_BY_WEAPON.sub("", choice)) not in ("", "seebelow", "special", "breath", "spell")
    ]
    if not choices:
        return [[replace(b, name="weapon") if b.name == "attack" else b for b in routine] for routine in routines]
    lists = [
        [each for part in _NEXT_DAMAGE.split(choice) if key(part) for each in _repeated(part)] for choice in choices
    ]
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
    powers, strikes = [blow for blow in routine if is_power(blow)], [blow for blow in routine if not is_power(blow)]
    with_the_powers = len(parts) in (len(routine), sum(blow.count for blow in routine))
    if powers and strikes and (len(parts) == sum(blow.count for blow in strikes) or not with_the_powers):
        dealt = _deal(strikes, parts, or_refuse)
        return dealt and dealt + powers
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
            f"The damage {quoted(or_refuse)} has {len(parts)} parts, and the attacks {len(singles)}. "
            "Which goes with which? Write them like `Att 2 claws (1d3), bite (1d6)`."
        )
    return None


def _named(blow: Blow) -> Blow:
    """In "1d4 claw" the word after the dice is the blow's name."""
    if blow.special and singular(blow.special) == singular(blow.name):
        return replace(blow, special="")
    if blow.name == "attack" and (kind_of(blow.special) or re.fullmatch(r"bite|claws?|sting|tail|horn", blow.special)):
        return replace(blow, name=blow.special[:30], special="")
    return blow


def _with_some_damage(blow: Blow, blows_in_routine: int, notes: list[str]) -> Blow:
    if blow.special == _NO_DAMAGE:
        return replace(blow, special="")
    by_the_book = blows_in_routine == 1 and kind_of(blow.name)
    if blow.damage or blow.rider or blow.special or by_the_book or is_power(blow):
        return blow
    notes.append(f"no damage is given for {quoted(blow.name)}, so it does 1d6")
    return replace(blow, damage="1d6")


def _merged(routine: list[Blow]) -> list[Blow]:
    runs = groupby(routine, key=lambda blow: replace(blow, count=1))
    return [replace(blow, count=sum(each.count for each in run)) for blow, run in runs]
