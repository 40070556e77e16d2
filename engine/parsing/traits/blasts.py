"""Attacks that fill an area or allow a save, as only their description says: a breath's shape, or a jet of steam."""

import re
from dataclasses import replace
from typing import cast

from engine.content.tags import split_types
from engine.effects.powers import BreathWeapon
from engine.model import Ability, Area, Blow
from engine.model.terms import Shape
from engine.parsing.attacks.damage import names_a_blow
from engine.parsing.statblock import StatBlock
from engine.parsing.traits.abilities import read_ability
from engine.parsing.traits.prose import MOST_PROSE, sentences_of
from engine.text import NUMBER_WORDS, in_figures

_FEET = r"\b([1-9]\d{0,2}) ?-?(?:'|ft\.?|feet|foot)"
_LENGTH = re.compile(rf"{_FEET}[ -](?:long|in length|cone)|(?:length|range) of {_FEET}")
_RADIUS = re.compile(rf"{_FEET}[ -]radius")
_SHAPE = re.compile(r"(?i)\b(cone|cloud|line|path)\b(?! of sight| giant)")
_HALVED = re.compile(r"(?i)\bsav[^.]*(?:vs\.[^.]*)?\bhal[fv]|\bhalf\b[^.]*\bsav")
_ROLLED_FOR = re.compile(r"(?i)attack roll|to.hit|successful (?:hit|attack)|\bhit by|\bmiss\b")
_AS_IT_DIES = re.compile(r"(?i)\bwhen (?:it is )?(?:killed|slain|destroyed)")
_SAVE = re.compile(
    r"(?i)\bsav(?:e|ing throw)(?: (?:vs\.?|versus|against) (?:dragon )?(breath|blast|death|poison|wand|paraly))?"
)
_SAVES = {"blast": "breath", "wand": "wands", "paraly": "paralysis"}
_NUMBER = rf"(\d?d\d|\d+|{'|'.join(NUMBER_WORDS)})"
_EVERY = re.compile(rf"(?i)(?:every|per) {_NUMBER} rounds")
_A_DAY = re.compile(rf"(?i)(?:(once|twice|thrice)|{_NUMBER} times) (?:a|per|each) day")
_TIMES = {"once": "1", "twice": "2", "thrice": "3"}
_ENERGIES = {"fire": r"\bfire\b|\bflames?\b", "cold": r"\bcold\b|\bfrost\b", "lightning": "lightning|electric"}
_ENERGIES |= {energy: rf"\b{energy}\b" for energy in ("acid", "steam", "gas")}
_SENTENCES_ABOUT_IT = 3
_LONGEST_ABOUT_ONE = 230  # characters. A longer sentence lists several attacks.


def is_set_off_by_its_death(blow: Blow, prose: str) -> bool:
    return _AS_IT_DIES.search(_passage_about(blow, prose)[:40]) is not None


def as_a_blast(blow: Blow, prose: str, is_beside_others: bool, is_its_only_attack: bool) -> Ability | None:
    """The power that a blow really is, if its description has no roll to hit for it."""
    said = _passage_about(blow, prose)
    area = _area_in(said)
    if not (area or _HALVED.search(said)) or _ROLLED_FOR.search(said):
        return None
    saves, uses = _SAVE.findall(said), _uses_in(said)
    kind = next(filter(None, saves), "spells").lower()
    terms = [
        " ".join([blow.damage or "", *split_types(f"{blow.name} {blow.special}")[1]]),
        f"save {_SAVES.get(kind, kind)}" if saves else "no save",
        "half" if _HALVED.search(said) else "",
        f"{area.shape} {area.feet}'" if area else "one target",
        *(uses or ([] if is_its_only_attack else ["on order"])),
        "in place of nothing" if is_beside_others else "",
    ]
    return read_ability(f"power {blow.name} ({'; '.join(filter(None, terms))})")


def _passage_about(blow: Blow, prose: str) -> str:
    """From the first sentence that has its name, and is followed by its dice or by a save for half."""
    is_a_limb_or_weapon = names_a_blow(re.sub("spray|spit", "", blow.name)) or "constrict" in blow.name
    if is_a_limb_or_weapon or not blow.damage or blow.rider or blow.count > 1:
        return ""
    word = re.escape(blow.name.split()[-1][:6])
    for paragraph in prose.splitlines():
        sentences = sentences_of(paragraph, MOST_PROSE)
        for place, sentence in enumerate(sentences):
            said = ". ".join(sentences[place : place + _SENTENCES_ABOUT_IT])
            dice = re.findall(r"\b\d*d\d+(?:[-+]\d+)?(?![\d+-]| rounds| turns)", said)
            has_its_dice = set(dice) == {blow.damage} or (not dice and _HALVED.search(said))
            if re.search(rf"(?i)\b{word}", sentence) and has_its_dice:
                return said if len(sentence) <= _LONGEST_ABOUT_ONE else ""
    return ""


def _area_in(said: str) -> Area | None:
    """None, unless it gives just one."""
    shapes = {shape.lower().replace("path", "line") for shape in _SHAPE.findall(said)}
    lengths, radii = _lengths_in(said), set(map(int, _RADIUS.findall(said)))
    if len(shapes) == len(lengths) == 1:
        return Area(cast(Shape, shapes.pop()), lengths.pop())
    return Area("burst", 2 * radii.pop()) if len(radii) == 1 and not lengths else None


def _lengths_in(said: str) -> set[int]:
    return {int(found[1] or found[2]) for found in _LENGTH.finditer(said)}


def _uses_in(said: str) -> list[str]:
    every, a_day = _EVERY.search(said), _A_DAY.search(said)
    uses = [f"every {in_figures(every[1])} rounds"] if every else []
    return uses + ([f"{_TIMES[a_day[1].lower()] if a_day[1] else in_figures(a_day[2])}/day"] if a_day else [])


def with_its_breath_as_described(block: StatBlock) -> StatBlock:
    breaths = [each for each in block.monster.abilities if isinstance(each, BreathWeapon)]
    if len(breaths) != 1:
        return block
    sentences = sentences_of(block.own_prose, MOST_PROSE)
    said = ". ".join(each for each in sentences if re.search(r"(?i)breath|\bcone\b", each))
    breath = _with_its_type(_with_its_area(breaths[0], said), said)
    abilities = tuple(breath if own is breaths[0] else own for own in block.monster.abilities)
    return replace(block, monster=replace(block.monster, abilities=abilities))


def _with_its_area(breath: BreathWeapon, said: str) -> BreathWeapon:
    """Its shape, or at least its length."""
    was, area, lengths = breath.terms.area, _area_in(said), _lengths_in(said)
    if was and (was.shape == "burst" or re.search(rf"\b{was.feet}\b", said)):
        return breath
    if not area and was and len(lengths) == 1:
        area = was._replace(feet=lengths.pop())
    if not area and not was and _SHAPE.search(said):  # whose length goes by its size, so the GM says whom it reaches
        return replace(breath, terms=replace(breath.terms, reach=None, range=None))
    if not area or area.shape == "burst":
        return breath
    return replace(breath, terms=replace(breath.terms, area=area, reach=None, range=None))


def _with_its_type(breath: BreathWeapon, said: str) -> BreathWeapon:
    types = tuple(energy for energy, words in _ENERGIES.items() if re.search(words, said, re.IGNORECASE))
    is_plain = len(types) == 1 and breath.does_damage and not breath.types and "immun" not in said
    return replace(breath, types=types) if is_plain else breath
