"""What is written down about a creature. A number left as None comes from the table's book."""

from dataclasses import dataclass
from typing import Literal

Size = Literal["small", "man", "large"]
# What a hit does besides damage, unless the victim saves. Weak poison does not kill.
Rider = Literal["poison", "weak poison", "paralysis", "petrification"]
CharacterClass = Literal["fighter", "cleric", "magic-user", "thief", "dwarf", "elf", "halfling", "normal human"]
CASTERS = ("magic-user", "cleric", "elf")
Ancestry = Literal["human", "dwarf", "elf", "halfling"]
# One number, or five: death, wands, paralysis, breath and spells.
Saves = tuple[int, ...]


@dataclass(frozen=True)
class Blow:
    name: str
    damage: str | None = None  # None: the book's, for a known weapon; otherwise the blow does no damage
    count: int = 1
    rider: Rider | None = None
    special: str = ""  # left to the GM


@dataclass(frozen=True)
class Weapon:
    """One way to attack: a weapon in hand, or a monster's whole routine of claws and bite."""

    name: str
    blows: tuple[Blow, ...]
    kind: str | None = None  # its row in the weapon table
    missile: bool = False
    plus: int = 0
    material: Literal["silver", "magic"] | None = None
    both_hands: bool = False  # a spear that is always held so


@dataclass(frozen=True)
class HitDice:
    number: int  # 0 for less than one die
    plus: int = 0
    stars: int = 0

    @property
    def under_one(self) -> bool:
        return self.number == 0 or (self.number == 1 and self.plus < 0)

    def __str__(self) -> str:
        return f"{self.number or '1/2'}{f'{self.plus:+}' if self.plus else ''}{'*' * self.stars}"


@dataclass(frozen=True)
class Monster:
    name: str  # its true name, whatever the players call it
    hit_dice: HitDice
    morale: int | None = None
    xp: int | None = None
    undead: bool = False
    needs: Literal["silver", "magic"] | None = None  # to be harmed by a weapon; magic serves for silver too
    gaze: str | None = None  # the condition that it causes
    breath: str | None = None  # its damage, "hp" for the monster's own hit points, or a condition
    special: str = ""
    rolled_die: int | None = None  # the hit die, if hit points were rolled here


@dataclass(frozen=True)
class Character:
    character_class: CharacterClass
    level: int
    ancestry: Ancestry = "human"
    retainer: bool = False
    strength: int | None = None
    constitution: int | None = None
    wisdom: int | None = None
    spells: tuple[str, ...] | None = None  # memorised each day, if the player keeps count here
