"""The words of a stat line that the rules can act on: undead, large, poison, a breath weapon and the like."""

import re
from dataclasses import replace

from engine.combat.conditions import condition_name
from engine.errors import quoted
from engine.model import Blow, Monster, Rider, Size
from engine.reading.routines import as_weapon, find_rider, is_power
from engine.reading.statblock import StatBlock
from engine.reading.values import read_damage
from engine.text import key

_NEEDS = re.compile(
    r"(?i)\bneeds (silver|magic)\b|(?:(?:hit|harmed|hurt|damaged) only|only (?:be )?(?:hit|harmed|hurt|damaged)) "
    r"(?:by|with) (silver|magic)[^,;.]*|\+\d or better weapons?(?: needed| required)? to hit"
    r"|\b(silver|magic)\w*(?: or magic\w*)?(?: weapons?)? (?:needed |required )?to hit"
)
_SIZES: dict[str, Size] = {"small": "small", "large": "large", "huge": "large", "mansized": "man"}

_POWER = re.compile(r"(?i)(gaze|breath) \(([^()]+)\)")
_NOT_BY_A_BLOW = re.compile(r"(?i)immun|resist|unaffected|breath|gaze|gas|cloud|spit|blood|flesh")


def with_traits(
    block: StatBlock, routines: list[list[Blow]], special: str, loose: list[str], notes: list[str]
) -> StatBlock:
    """What means nothing to the rules is kept for the GM if labelled as special, and otherwise noted as skipped."""
    monster, kept = block.monster, []
    blows = [blow for routine in routines for blow in routine]
    for power in filter(is_power, blows):
        monster = _with_power(monster, power, blows)
        kept += ["spells"] * power.name.startswith("spell")
    routines = [strikes for routine in routines if (strikes := [blow for blow in routine if not is_power(blow)])]
    for text in (*loose, special):
        for phrase in (part.strip(" .") for part in re.split(r"[;,](?![^()]*\))", text)):
            word, (rider, rest) = key(phrase), find_rider(phrase)
            if word in _SIZES:
                block = replace(block, size=_SIZES[word])
            elif re.search(r"(?i)\bshield\)?$", phrase):
                block = replace(block, shield=True)
            elif word == "undead":
                monster = replace(monster, undead=True)
            elif needs := _NEEDS.search(phrase):
                monster = replace(monster, needs="silver" if "silver" in needs[0].lower() else "magic")
            elif stated := _POWER.fullmatch(phrase):
                does = read_damage(stated[2]) if re.match(r"d?\d", stated[2]) else condition_name(stated[2])
                monster = replace(monster, gaze=does) if stated[1].lower() == "gaze" else replace(monster, breath=does)
            elif word not in ("", "none", "nil"):
                if rider and routines and not _NOT_BY_A_BLOW.search(phrase):
                    routines = [[_envenomed(blow, routine, rider) for blow in routine] for routine in routines]
                    if key(rest) in ("", "bite", "sting", "touch"):
                        continue
                if text is special:
                    kept.append(phrase)
                else:
                    notes.append(f"skipped {quoted(phrase)}")
    monster = replace(monster, special=", ".join(kept)[:200].strip(" ,"))
    return replace(block, monster=monster, weapons=tuple(map(as_weapon, routines)))


def _with_power(monster: Monster, power: Blow, blows: list[Blow]) -> Monster:
    if "breath" in power.name:
        return replace(monster, breath=power.damage or ("petrified" if power.rider == "petrification" else "hp"))
    if "gaze" in power.name:
        stone = any(blow.rider == "petrification" for blow in blows)
        does = "charmed" if "charm" in power.special else "petrified" if stone else power.damage or "paralysed"
        return replace(monster, gaze=does)
    return monster


def _envenomed(blow: Blow, routine: list[Blow], rider: Rider) -> Blow:
    """Poison goes with the sting or else the bite, and anything else with every blow."""
    names = [other.name for other in routine]
    carrier = next((name for name in ("sting", "bite") if name in names), None) if "poison" in rider else None
    spared = any(other.rider for other in routine) or carrier not in (None, blow.name)
    return blow if spared else replace(blow, rider=rider)
