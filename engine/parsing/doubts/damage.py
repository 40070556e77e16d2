"""Signs that a blow's damage is only a guess, or that its description says otherwise."""

import re

from engine.effects.bonuses import MoreDice
from engine.errors import quoted
from engine.model import Blow
from engine.parsing.attacks.damage import SNARES, names_a_blow, words_of
from engine.parsing.attacks.routines import note_on_a_guess
from engine.parsing.doubts.reading import DICE, Reading, passed_over
from engine.parsing.traits.prose import ABOUT_ITSELF, plain_sentences_of, sentences_of
from engine.parsing.weapons import kind_of
from engine.text import key

_MAY_TELL_OF_ITS_ATTACK = re.compile(rf"(?i){DICE.pattern}|\b(?:armed|wield|attack|damage|bite|claw|touch)")
_DAMAGE_IN_PROSE = re.compile(r"\d[d-]\d+(?:[-+]\d)?(?:[/)]| (?:hit )?(?:points|hp|damage))")
_BY_ITS_ATTACK = re.compile(r"\b(?:hits?|strik\w+|attack\w*|bites?|pecks?|touch\w*)\b")
_ONLY_POINTS_ELSEWHERE = re.compile(r"(?i)\W*(?:see \w+|vari\w+)\W*")
_DAMAGE_OF_ITS_WEAPON = re.compile(
    r"(?i)\b(?:weapons?|wield\w*|armed with)\b(?:(?!\b(?:take|suffer))[^;])*?"
    r"\b(?:do|does|deals?|inflicts?|for) \d*d\d+\S* (?:\w+ ){0,2}damage|^Weapons: [^.]*\(\d*d\d"
)


def _has_no_damage(reading: Reading) -> str:
    """Of a blow that the entry doesn't call special, or of any blow where the description has some."""
    blows = reading.block.blows
    idle = [blow.name for blow in blows if _is_idle(blow)]
    idle += [
        blow.name for blow in blows if blow.special == blow.name and re.search(r"\d", reading.fields.get("damage", ""))
    ]
    is_called_so = re.search(r"(?i)special|\bsee\b|vari|n\W?a\b|\bno", reading.attacks)
    points_elsewhere = _ONLY_POINTS_ELSEWHERE.fullmatch(reading.fields.get("damage", ""))
    is_described = len(idle) == len(blows) and (points_elsewhere or _DAMAGE_IN_PROSE.search(reading.block.prose))
    return _none_for(idle[0]) if idle and (is_described or not is_called_so) else ""


def _has_damage_only_in_its_description(reading: Reading) -> str:
    """Where its line says that its one blow does none."""
    blows = reading.block.blows
    if len(blows) != 1 or blows[0].damage or blows[0].rider or key(reading.fields.get("damage", "")) != "nil":
        return ""
    is_described = any(_BY_ITS_ATTACK.search(sentence) for sentence in _about_damage(reading.block.own_prose))
    return "its damage is `Nil`, but its description may give it some" if is_described else ""


def _has_only_an_unknown_word(reading: Reading) -> str:
    """So that it would never do anything in a fight."""
    blows = reading.block.blows
    is_unknown = blows and all(map(_is_unknown, blows))
    return _none_for(blows[0].name) if is_unknown and not reading.block.monster.has_powers else ""


def _is_unknown(blow: Blow) -> bool:
    """It does what its own name says, or does as something else does."""
    return (blow.special == blow.name or blow.special.startswith("as ")) and not (blow.damage or blow.rider)


def _is_idle(blow: Blow) -> bool:
    """A weapon does the book's damage, but a monster's fist is not a man's."""
    is_special = blow.special.startswith(("special", "see ")) and not (kind_of(blow.name) or blow.name in SNARES)
    return not (blow.damage or blow.rider) and (is_special or blow.name in ("fist", "fists"))


def _has_other_damage_for_its_weapon(reading: Reading) -> str:
    """Where its line says only "by weapon"."""
    is_beside_a_blow = re.search(r"\bweapon and ", reading.attacks)  # so that it has been given 1d6
    if not (is_beside_a_blow or any(kind_of(blow.name) and not blow.damage for blow in reading.block.blows)):
        return ""
    found = next(filter(_DAMAGE_OF_ITS_WEAPON.search, plain_sentences_of(reading.block.own_prose)), "")
    return found and f"its weapon does the book's damage here, but its description says {quoted(found, 200)}"


def _has_a_special_weapon(reading: Reading) -> str:
    special = [
        blow for blow in reading.block.blows if kind_of(blow.name) and not blow.damage and blow.special == "special"
    ]
    has_its_own = special and "(special)" in reading.attacks and _about_damage(reading.block.own_prose)
    return (
        f"{quoted(special[0].name)} does the book's damage here, but its entry calls that special"
        if has_its_own
        else ""
    )


def _may_add_dice_too_often(reading: Reading) -> str:
    more = [own.dice for own in reading.block.monster.abilities if isinstance(own, MoreDice)]
    sentences = (each for each in sentences_of(reading.block.own_prose) if any(dice in each for dice in more))
    found = next((each for each in sentences if re.search(r"(?i)\b(?:while|once|only (?:if|when|on))\b", each)), "")
    return found and f"every hit does more dice of damage here, but its description says {quoted(found, 200)}"


def _has_guessed_damage(reading: Reading) -> str:
    """That is as it should be only where the entry has no damage at all, nor any sign of a weapon."""
    block = reading.block
    guessed = [blow.name for blow in block.blows if note_on_a_guess(blow.name) in block.notes]
    if not guessed:
        return ""
    unread = " ".join([*reading.skipped, block.monster.special])
    has_damage = (
        "damage" in reading.fields
        or DICE.search(f"{reading.attacks} {unread}")
        or _DAMAGE_IN_PROSE.search(block.own_prose)
        or re.search(r": \d*d\d", block.own_prose[:ABOUT_ITSELF])
        or any(blow.damage and blow.name not in guessed for blow in block.blows)
    )
    if guessed[0] != "attack":
        is_by_the_book = reading.edition.hit_die == 6 and guessed[0] not in " ".join(_about_damage(block.own_prose))
        return _guessed_for(guessed[0]) if has_damage and not is_by_the_book else ""
    has_more_to_say = reading.attacks or unread.strip() or _MAY_TELL_OF_ITS_ATTACK.search(block.prose)
    is_armed = any(map(kind_of, re.findall(r"[A-Za-z]{3,}", f"{block.prose[:ABOUT_ITSELF]} {reading.line}")))
    return _guessed_for("attack") if has_damage or has_more_to_say or is_armed else ""


def _about_damage(prose: str) -> list[str]:
    return list(filter(_DAMAGE_IN_PROSE.search, sentences_of(prose)))


def _none_for(name: str) -> str:
    return f"I find no damage for {quoted(name)}"


def _guessed_for(name: str) -> str:
    return f"{_none_for(name)}, and have guessed 1d6"


def _may_share_its_damage_wrongly(reading: Reading) -> str:
    """As "1 strike or 1 thunderclap" may, with one damage."""
    blows = reading.block.blows
    is_shared = len(DICE.findall(reading.attacks)) == 1 and "damage" in reading.fields and reading.block.weapons[1:]
    others = [blow.name for blow in blows if blow.damage and not names_a_blow(blow.name)]
    if is_shared and others and any(blow.damage and names_a_blow(blow.name) for blow in blows):
        return f"I have given {quoted(others[0])} the same damage as its other attack"
    return ""


def _has_other_damage_among_its_specials(reading: Reading) -> str:
    """As "Flaming whip (3d6)" is, for a whip that has been given its sword's."""
    for found in re.finditer(r"([a-z]+) \((\d*d\d+(?:[-+]\d+)?)\)", reading.block.monster.special):
        named = [blow for blow in reading.block.blows if found[1] in words_of(blow.name)]
        if named and all(blow.damage != found[2] for blow in named):
            return f"its entry has other damage for {quoted(named[0].name)} too, {quoted(found[2])}"
    return ""


def _has_skipped_some(reading: Reading) -> str:
    of_its_attacks = r"\bD ?\d|(?:\d|(?<![(\w]))d\d|AT ?\d|^\d/\d \(|^\+\d+ Str"
    lost = next((text for text in reading.unexplained if re.search(of_its_attacks, text)), "")
    return passed_over(lost)


CHECKS_FOR_NONE = (_has_guessed_damage, _has_no_damage, _has_damage_only_in_its_description, _has_only_an_unknown_word)
CHECKS = (
    _has_other_damage_for_its_weapon,
    _has_a_special_weapon,
    _may_add_dice_too_often,
    _has_other_damage_among_its_specials,
    _has_skipped_some,
    _may_share_its_damage_wrongly,
)
