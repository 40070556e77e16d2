"""What a creature has been told to do. Creatures are named by id."""

from dataclasses import dataclass
from typing import Literal

from engine.model.sheets import Weapon
from engine.rules import Activity

Manner = Literal[
    "charge", "behind", "unnoticed", "second rank", "two-handed", "one-handed", "moving", "thrown", "brace"
]
Source = Literal["spell", "scroll", "item", "breath", "gaze", "turn"]
SaveKind = Literal["death", "poison", "wands", "paralysis", "breath", "spells"]


@dataclass(frozen=True)
class Attack:
    weapon: Weapon
    targets: tuple[int, ...] = ()  # one for each blow, the last for the rest; none for whoever is nearest to hand
    how: tuple[Manner, ...] = ()
    modifier: int = 0
    cover: int = 0
    rolled: tuple[int, ...] = ()  # faces of physical d20s
    rolled_damage: int | None = None
    aim: str = ""  # a target typed before the fight, when there was nobody to be seen
    unasked: bool = False  # added to an order that named no attack
    at_any_reach: bool = False  # by the GM's leave
    wary: bool = False  # held back so that the archer can think again
    into_melee: bool = False  # ordered in the knowledge that the target is in a melee

    @property
    def activity(self) -> Activity:
        return "missile" if self.weapon.missile or "thrown" in self.how else "melee"


@dataclass(frozen=True)
class Effect:
    damage: str | None = None
    heal: str | None = None
    save: SaveKind | None = None
    half: bool = False  # a save halves the damage; otherwise it stops everything
    condition: str | None = None
    rounds: str | None = None
    as_written: bool = False  # a common spell with only its save or duration changed


@dataclass(frozen=True)
class Casting:
    """A spell, or anything that works like one."""

    source: Source
    name: str
    targets: tuple[int, ...] = ()
    effect: Effect | None = None  # None: a common spell by its name, or else the GM's ruling
    aim: str = ""

    @property
    def activity(self) -> Activity:
        if self.source in ("spell", "breath", "gaze"):
            return self.source
        return "item"


@dataclass(frozen=True)
class Move:
    kind: Literal["move", "withdraw", "flee"]
    feet: int | None = None  # what is left of it; negative is away from the enemy
    toward: int | None = None


@dataclass(frozen=True)
class Switch:
    weapon: Weapon
    stow: bool = False


@dataclass(frozen=True)
class Order:
    """Each part is taken out as it resolves."""

    action: Attack | Casting | None = None
    move: Move | None = None
    switch: Switch | None = None
    gaze: Casting | None = None
    note: str = ""
    hold: bool = False
    thirds: tuple[int, ...] = ()  # the movement steps to use, from 1; none for all
    after: int | None = None
    forced: bool = False  # the GM overrode the rules
    default: bool = False  # nobody gave it

    @property
    def spell(self) -> Casting | None:
        """Its action, if that is a spell from memory."""
        return self.action if isinstance(self.action, Casting) and self.action.source == "spell" else None

    @property
    def flees(self) -> bool:
        return self.move is not None and self.move.kind == "flee"
