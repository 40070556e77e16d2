"""Sharing out XP and gold, and going up a level."""

from dataclasses import replace

from engine.combat.play import Play
from engine.combat.wounds import note_healing
from engine.content.book import flipped
from engine.content.classes import ClassRow
from engine.dice import Rolled, roll_amount
from engine.events import Amount, LevelTaken, Modifier, Share, health, who
from engine.model import Character, Creature, HitDice

_FULL = 100  # percent


def _sheet(creature: Creature) -> Character:
    assert creature.character
    return creature.character


def can_take_a_level(play: Play, creature: Creature) -> bool:
    sheet = creature.character
    if not sheet or creature.status == "dead":
        return False
    needed = play.book.xp_for_next_level(sheet)
    return needed is not None and play.book.xp_total(sheet) >= needed


def fit_xp_to_level(play: Play, character: Creature, old_level: int) -> None:
    """After its level may have been set by hand. Going up never costs XP."""
    sheet = _sheet(character)
    row = play.book.class_row(sheet)
    has_too_few = sheet.level > old_level and row and play.book.xp_total(sheet) < row.least_xp(sheet.level)
    has_too_many = sheet.level < old_level and can_take_a_level(play, character)
    if has_too_few or has_too_many:
        character.sheet = replace(sheet, xp=None)


def share_out(play: Play, characters: list[Creature], xp: int, gold: int = 0) -> tuple[Share, ...]:
    """XP is shared evenly, however the gold is."""
    each = (xp + gold * play.rules.experience.per_gold) // max(len(characters), 1)
    purses = _share_gold(play, characters, gold)
    return tuple(_give(play, character, each, purse) for character, purse in zip(characters, purses, strict=True))


def announce_levels(play: Play, shares: tuple[Share, ...], characters: list[Creature]) -> None:
    for share, character in zip(shares, characters, strict=True):
        if share.xp and can_take_a_level(play, character):
            play.happen(character, "🌟", "has the XP for level {}", str(_sheet(character).level + 1))


def _share_gold(play: Play, characters: list[Creature], gold: int) -> list[int]:
    """The odd coins go to those with full shares."""
    parts = [play.rules.experience.retainer_gold if _sheet(c).retainer else _FULL for c in characters]
    parts = parts if any(parts) else [_FULL] * len(parts)
    purses = [gold * part // sum(parts) for part in parts]
    for index in sorted(range(len(parts)), key=lambda index: -parts[index])[: gold - sum(purses)]:
        purses[index] += 1
    return purses


def _give(play: Play, character: Creature, xp: int, gold: int) -> Share:
    sheet, rules, book = _sheet(character), play.rules.experience, play.book
    row = book.class_row(sheet) if sheet.level else None
    percent = row.xp_percent(character.score) if row and rules.prime_requisites else 0
    earned = xp * (rules.retainer_xp if sheet.retainer else _FULL) // _FULL * (_FULL + percent) // _FULL
    had = book.xp_total(sheet)
    too_far = row.xp_for(sheet.level + 2) if row and rules.one_level_at_a_time else None
    gained = earned if too_far is None else max(min(earned, too_far - 1 - had), 0)
    character.sheet = replace(sheet, xp=had + gained if gained else sheet.xp, gold=sheet.gold + gold)
    return Share(who(character), gained, percent, gained < earned, had + gained, book.xp_for_next_level(sheet), gold)


def roll_hit_dice(play: Play, character: Creature, rolled: Rolled | None, dice: int, plus: int) -> Amount:
    """CON counts for each die, and the whole comes to at least 1."""
    modifiers = Modifier("class", plus), Modifier("CON", dice * play.ability(character.score("con")))
    total = (rolled.total if rolled else 0) + sum(modifier.value for modifier in modifiers)
    counted = tuple(modifier for modifier in modifiers if modifier.value)
    return Amount(max(total, 1), (rolled,) if rolled else (), counted, ("minimum",) if total < 1 else ())


def take_a_level(play: Play, character: Creature) -> None:
    was, sheet = character.copy(), _sheet(character)
    row = play.book.class_row(sheet)
    assert row
    old, new = row.hit_dice_at(sheet.level), row.hit_dice_at(sheet.level + 1)
    more = HitDice(new.number - old.number, new.plus - old.plus)
    rolled = roll_amount(f"{more.number}d{row.hit_die}", play.dice) if more.number else None
    gained = roll_hit_dice(play, character, rolled, more.number, more.plus)
    character.sheet = replace(sheet, level=sheet.level + 1)
    character.hp, character.max_hp = character.hp + gained.total, character.max_hp + gained.total
    play.tell(LevelTaken(who(character), sheet.level + 1, gained, health(character), _gains(play, row, was, character)))
    note_healing(play, character)


def _gains(play: Play, row: ClassRow, was: Creature, now: Creature) -> tuple[str, ...]:
    book, level, gains = play.book, _sheet(now).level, []
    if (thac0 := book.thac0(now)) != book.thac0(was):
        gains.append(f"THAC0 {thac0} [{flipped(thac0):+}]")
    if book.saves(now) != book.saves(was):
        gains.append("better saves")
    if (spells := row.spells_at(level)) != row.spells_at(level - 1):
        gains.append(f"spells a day: {'/'.join(map(str, spells))}")
    return tuple(gains)
