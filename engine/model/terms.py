"""The fine print of an ability, a blow or a spell. `engine.content.terms` has the words for it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

SaveKind = Literal["death", "poison", "wands", "paralysis", "breath", "spells"]
Setting = Literal["daylight", "water", "woods", "lair", "storm"]
Shape = Literal["burst", "cloud", "cone", "line"]
Reach = Literal["one target", "all in melee", "all in sight", "itself"]
Occasion = Literal[
    "first attack", "second attack", "charging", "engaged", "at half hp", "at blood", "with leader", "foe surprised"
]


class Chance(NamedTuple):
    wins: int
    sides: int


class Area(NamedTuple):
    shape: Shape  # all but a burst start at whoever makes them
    feet: int  # across, or long


@dataclass(frozen=True)
class Terms:
    # What it does to a victim.
    lasts: str = ""  # like "2d4 turns"
    save: SaveKind | Literal["none"] | None = None  # None: the usual one
    save_bonus: int = 0
    half: bool = False  # a save only halves it
    # Whom it reaches.
    reach: Reach | None = None
    area: Area | None = None
    range: int | None = None
    versus: tuple[str, ...] = ()  # kinds of creature, or for a save, of threat
    most_hit_dice: int | None = None
    largest: Literal["small", "man", "ogre"] | None = None
    # When it applies.
    blow: str = ""  # with this one
    after: str = ""  # once that blow has hit
    by: tuple[str, ...] = ()  # damage types
    on_roll: int | None = None  # or a higher face of the d20
    by_margin: int | None = None  # over what was needed to hit
    occasion: Occasion | None = None
    setting: Setting | None = None
    during: str = ""  # a condition of its bearer's
    group: int | None = None  # at least so many of its kind
    # How it is used.
    opens: bool = False  # the first time, whatever the chance
    chance: Chance | None = None
    per_day: int | None = None
    every: str = ""  # like "5 rounds"
    together: int | None = None  # it takes so many of its kind
    once_each: bool = False  # a victim saves only once in a fight
    first_hit: bool = False  # of the day, as with venom on a blade
    on_order: bool = False
    replaces: str = ""  # a blow, or all its "attacks"


NO_TERMS = Terms()
