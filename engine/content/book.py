"""What the rules of combat need to look up in a game's tables."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from copy import copy
from dataclasses import replace
from typing import Literal, Self

from engine.content.classes import CLASSES, ClassRow
from engine.content.weapons import WEAPONS, WeaponRow, own_weapon
from engine.model import Character, Creature, HitDice, Monster, SaveKind, Weapon
from engine.model.sheets import Saves
from engine.rules import NOTHING_OWN, Ruleset
from engine.rules.rows import OwnClass, at, named

NO_ARMOUR = 9
SECONDS_PER_TURN, SECONDS_PER_DAY = 600, 86_400
SAVE_COLUMN = {"death": 0, "poison": 0, "wands": 1, "paralysis": 2, "breath": 3, "spells": 4}
# The highest score that has each modifier, from the lowest up.
_ABILITY_SCALES = {"up to three": (3, 5, 8, 12, 15, 17), "one from 13": (8, 12), "one from 15": (6, 14)}

# Turning undead: the total needed; or turned or destroyed with no roll; or None for no chance.
Turning = int | Literal["turned", "destroyed"] | None


def flipped(number: int) -> int:
    """A descending AC as ascending, or a THAC0 as an attack bonus, and back."""
    return 19 - number


def class_sheet(creature: Creature) -> Character:
    """Of a character, or of an NPC that has a class."""
    sheet = creature.sheet
    if isinstance(sheet, Character):
        return sheet
    assert sheet.character_class
    return Character(sheet.character_class, sheet.hit_dice.number)


class Book(ABC):
    name: str
    title: str
    hit_die: int
    rounds_per_turn: int
    matrix: bool
    range_bands: bool
    backstab: Literal["double", "roll twice"]
    morale: Literal["score", "table"]
    reactions: tuple[str, str, str, str, str]  # for 2 or less, 3-5, 6-8, 9-11, and 12 or more
    turning_dice: str
    strength_and_wisdom_count: bool
    keeps_bx_numbers: bool
    dex_improves_ac: bool
    ability_scale: str
    own = NOTHING_OWN

    @abstractmethod
    def weapon_damage(self, row: WeaponRow) -> str: ...

    @abstractmethod
    def weapon_ranges(self, row: WeaponRow) -> tuple[int, int, int] | None: ...

    @abstractmethod
    def character_thac0(self, character: Character) -> int: ...

    @abstractmethod
    def character_saves(self, character: Character) -> Saves: ...

    @abstractmethod
    def class_save_bonus(self, character: Character, against: SaveKind) -> int: ...

    @abstractmethod
    def character_move(self, creature: Creature, armour_slows: bool) -> int: ...

    @abstractmethod
    def monster_thac0(self, hit_dice: HitDice) -> int: ...

    @abstractmethod
    def monster_saves(self, hit_dice: HitDice) -> Saves: ...

    @abstractmethod
    def monster_xp(self, hit_dice: HitDice) -> int: ...

    @abstractmethod
    def turning(self, level: int, hit_dice: HitDice) -> Turning: ...

    def amended_by(self, rules: Ruleset) -> Self:
        """With a table's own classes, weapons and modifiers."""
        scale, has_bonuses = rules.numbers.ability_scale, rules.numbers.ability_bonuses
        if has_bonuses and not (rules.own.classes or rules.own.weapons or scale != "book"):
            return self
        amended = copy(self)
        amended.own, amended.ability_scale = rules.own, self.ability_scale if scale == "book" else scale
        amended.dex_improves_ac = self.dex_improves_ac and has_bonuses
        return amended

    def modifier(self, score: int | None) -> int:
        tops = _ABILITY_SCALES[self.ability_scale]
        return 0 if score is None else bisect_left(tops, score) - len(tops) // 2

    def armour_of(self, creature: Creature) -> int:
        """What is left of its AC without shield and DEX."""
        quickness = self.modifier(creature.dex) if creature.character and self.dex_improves_ac else 0
        return creature.ac + creature.shield_worth + quickness

    def own_classes(self, sheet: Character | Monster) -> list[OwnClass]:
        """The table's rows that apply to it, the nearest first: for its own class, its book class and its people."""
        if not self.own.classes:
            return []
        names: tuple[str | None, ...]
        if isinstance(sheet, Monster):
            names = (sheet.character_class or ("normal human" if sheet.hit_dice.under_one else "monster"),)
        elif sheet.level:
            names = (sheet.own_class, sheet.character_class, sheet.own_ancestry or sheet.ancestry)
        else:
            names = ("normal human", sheet.own_ancestry or sheet.ancestry)
        return [row for name in dict.fromkeys(names) if (row := named(self.own.classes, name))]

    def damage_of(self, weapon: Weapon) -> str:
        """Of one that has a kind."""
        own = own_weapon(self.own, weapon)
        return (own and own.damage) or self.weapon_damage(WEAPONS[weapon.kind or "weapon"])

    def ranges_of(self, weapon: Weapon) -> tuple[int, int, int] | None:
        own = own_weapon(self.own, weapon)
        return (own and own.ranges) or self.weapon_ranges(WEAPONS[weapon.kind or "weapon"])

    @property
    def seconds_per_round(self) -> int:
        return SECONDS_PER_TURN // self.rounds_per_turn

    def _takes_its_numbers(self, creature: Creature) -> bool:
        return self.keeps_bx_numbers or not creature.bx_numbers

    def thac0(self, creature: Creature) -> int:
        if creature.thac0 is not None and not creature.bx_numbers:
            return creature.thac0
        for row in self.own_classes(creature.sheet):
            if row.attack:
                return flipped(at(row.attack, creature.hit_dice.number))
        if creature.thac0 is not None and self.keeps_bx_numbers:
            return creature.thac0
        if creature.sheet.character_class:
            return self.character_thac0(class_sheet(creature))
        return self.monster_thac0(creature.hit_dice)

    def saves(self, creature: Creature) -> Saves:
        if creature.saves and not creature.bx_numbers:
            return creature.saves
        for row in self.own_classes(creature.sheet):
            if row.saves:
                return at(row.saves, creature.hit_dice.number)
        if creature.saves and self.keeps_bx_numbers:
            return creature.saves
        if creature.sheet.character_class:
            return self.character_saves(class_sheet(creature))
        return self.monster_saves(creature.hit_dice)

    def hit_die_of(self, monster: Monster) -> int:
        row = self.class_row(monster) or named(self.own.classes, "monster")
        return (row and row.hit_die) or self.hit_die

    def class_row(self, sheet: Character | Monster) -> ClassRow | None:
        """None for a normal human, and for a monster with no class."""
        row = CLASSES[self.name].get(sheet.character_class or "")
        for own in reversed(self.own_classes(sheet)):
            stated = own.model_dump(include={"xp", "hit_die", "hit_dice", "spells"}, exclude_defaults=True)
            row = row and replace(row, **stated)
        return row

    def xp_total(self, character: Character) -> int:
        if character.xp is not None:
            return character.xp
        row = self.class_row(character)
        return row.least_xp(character.level) if row else 0

    def xp_for_next_level(self, character: Character) -> int | None:
        """None at its highest level; and at level 0, from which it can only take up a class."""
        row = self.class_row(character)
        return row.xp_for(character.level + 1) if row and character.level else None

    def save(self, creature: Creature, against: SaveKind) -> int:
        saves = self.saves(creature)
        return saves[0] if len(saves) == 1 else saves[SAVE_COLUMN[against]]

    def move(self, creature: Creature, armour_slows: bool = True) -> int:
        """Feet a round."""
        if creature.move is not None:
            return creature.move
        return self.character_move(creature, armour_slows) if creature.character else 40

    def xp(self, creature: Creature) -> int:
        if not (monster := creature.monster) or monster.gave_xp:
            return 0
        return (
            monster.xp
            if monster.xp is not None and self._takes_its_numbers(creature)
            else self.monster_xp(monster.hit_dice)
        )
