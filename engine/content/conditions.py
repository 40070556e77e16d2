"""What each condition does, as far as numbers and switches can say."""

from dataclasses import dataclass
from typing import Literal

from pydantic import ConfigDict, TypeAdapter

from engine.content.files import read_toml


@dataclass(frozen=True)
class ConditionRow:
    """The switches that `Effect` and `Condition` have too are explained there."""

    __pydantic_config__ = ConfigDict(extra="forbid")

    meaning: str
    other_names: tuple[str, ...] = ()
    helpful: bool = False
    plain_to_see: bool = False
    spares: tuple[str, ...] = ()
    secret_end: bool = False
    stops_action: bool = False
    makes_helpless: bool = False
    holds_in_place: bool = False
    slips_grips: bool = False
    leaves_the_ranks: bool = False
    costs_the_turn: bool = False
    # Its bearer's deeds.
    forbids: tuple[Literal["attack", "spell", "scroll", "item", "power", "sound", "turning"], ...] = ()
    to_hit: int = 0
    to_damage: int = 0
    more_dice: str = ""  # of damage, which make the weapon magical
    doubles: Literal["", "melee", "all"] = ""  # damage
    blows: int = 100  # percent
    speed: int = 100  # percent
    sees_invisible: bool = False
    # What comes to its bearer.
    to_be_hit: int = 0
    ac_at_worst: tuple[int, int] | None = None  # in melee, and against missiles
    saves: int = 0
    morale: int = 0
    fearless: bool = False
    ignores: str = ""  # a damage type
    unless: tuple[str, ...] = ()  # it has one of these too
    resists: str = ""  # a damage type: +2 to saves, and 1 less on each die
    immune: tuple[str, ...] = ()  # threats
    bars_healing: bool = False
    days_to_heal: int = 1
    each_round: str = ""  # damage
    # Its end.
    kills: str = ""  # how its bearer dies, when its time is up
    ended_by: Literal["", "fire", "holding", "moving", "the fight", "its source's attack"] = ""


CONDITIONS = TypeAdapter(dict[str, ConditionRow]).validate_python(read_toml("conditions.toml"))
