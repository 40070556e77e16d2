"""What happened, as data: every face rolled and every modifier by name. The bot words it.

Events hold the whole truth. `engine.view` takes out what players may not see.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine.dice import Rolled
from engine.model import Creature, Manner, Monster, SaveKind, Surprise

Source = Literal["spell", "scroll", "item", "breath", "gaze", "power", "turn"]


class Who(NamedTuple):
    name: str
    monster: bool
    hidden: bool
    hired: bool = False  # a monster whose hit points the players know


def who(creature: Creature) -> Who:
    monster = isinstance(creature.sheet, Monster)
    return Who(creature.name, monster, creature.hidden or creature.staged, monster and creature.is_hired)


def named(creatures: list[Creature], or_as_typed: str = "") -> tuple[Who, ...]:
    if creatures or not or_as_typed:
        return tuple(map(who, creatures))
    return (Who(or_as_typed, monster=False, hidden=False),)


class Modifier(NamedTuple):
    name: str
    value: int
    secret: bool = False  # its name would give away an enemy's spell
    unseen: bool = False  # even that it applies would give away a disguise


class Amount(NamedTuple):
    """Damage or healing, and how it was reached."""

    total: int
    rolls: tuple[Rolled, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    notes: tuple[str, ...] = ()
    telltale: bool = False  # how it was reached would give away a disguise


Wound = Literal["unhurt", "scratched", "hurt", "badly hurt", "near death", "down"]


# By the most that may be left of a creature's hit points.
_WOUNDS: tuple[tuple[float, Wound], ...] = (
    (0, "down"),
    (0.2, "near death"),
    (0.5, "badly hurt"),
    (0.75, "hurt"),
    (1, "scratched"),
)


class Health(NamedTuple):
    wound: Wound
    hp: int | None
    max_hp: int | None


def health(creature: Creature) -> Health:
    hp, most = creature.hp, creature.max_hp
    wound: Wound = "unhurt" if hp >= most else next(word for share, word in _WOUNDS if hp / most <= share)
    return Health(wound, creature.shown_hp, most)


class Draw(NamedTuple):
    """Who a shot into a melee struck."""

    shares: tuple[tuple[Who, int], ...]
    face: int


class SideRoll(NamedTuple):
    name: str  # a side, or a creature that rolls for itself
    face: int | None
    hidden: bool = False
    typed: bool = False
    rerolls: tuple[int, ...] = ()
    bonus: int = 0


class Share(NamedTuple):
    """One character's part of an award."""

    who: Who
    xp: int
    percent: int  # that its ability scores have added
    capped: bool  # at one short of a second new level
    total: int
    next_level_at: int | None
    gold: int = 0


class Encounter(NamedTuple):
    """Wanderers, as the GM is told of them."""

    kinds: tuple[tuple[str, int], ...]  # with their numbers
    distance: int
    surprise: Surprise
    reaction: str


class Hour(NamedTuple):
    day: int
    minutes: int  # since midnight


class Event:
    __slots__ = ()


# The course of a fight.


@dataclass(frozen=True, slots=True)
class FightStarted(Event):
    preset: str
    house_ruled: bool
    distance: int | None
    width: int | None = None
    rolled: Rolled | None = None  # for the distance


@dataclass(frozen=True, slots=True)
class Marching(Event):
    side: str
    ranks: tuple[tuple[Who, ...], ...]


@dataclass(frozen=True, slots=True)
class FightEnded(Event):
    rounds: int
    standing: tuple[str, ...]  # sides
    defeated: tuple[Who, ...]
    fallen: tuple[Who, ...]
    xp: int
    survivors: tuple[tuple[Share, Health], ...]


@dataclass(frozen=True, slots=True)
class Joined(Event):
    creatures: tuple[Who, ...]
    side: str
    revealed: bool = False
    at_the_rear: bool = False


@dataclass(frozen=True, slots=True)
class Surprised(Event):
    roll: SideRoll
    surprised: bool


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    number: int


@dataclass(frozen=True, slots=True)
class InitiativeRolled(Event):
    round: int
    rolls: tuple[SideRoll, ...]
    order: tuple[tuple[Who, ...], ...]  # empty where the rolls alone tell it
    by_score: bool = False


@dataclass(frozen=True, slots=True)
class SideRolled(Event):
    """One side's initiative, rolled apart from the rest."""

    roll: SideRoll


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    step: str = ""  # where the round goes step by step
    sides: tuple[str, ...] = ()  # where it goes side by side
    band: Literal["", "first", "last"] = ""
    dex: int = 0
    slow: bool = False


@dataclass(frozen=True, slots=True)
class Decided(Event):
    standing: tuple[str, ...]


# Blows and their results.


@dataclass(slots=True)
class Attacked(Event):
    attacker: Who
    target: Who
    weapon: str
    missile: bool
    outcome: Literal["hit", "miss", "automatic", "no effect", "turned aside"] = "miss"
    why_no_roll: str = "helpless"
    face: int | None = None
    typed: bool = False
    modifiers: tuple[Modifier, ...] = ()
    total: int = 0
    ac: int | None = None
    notes: tuple[str, ...] = ()
    draw: Draw | None = None
    victim: Who | None = None  # if not the target
    damage: Amount | None = None
    health: Health | None = None


@dataclass(frozen=True, slots=True)
class Harmed(Event):
    who: Who
    amount: Amount
    health: Health


@dataclass(frozen=True, slots=True)
class Healed(Event):
    who: Who
    amount: Amount
    health: Health
    bound: bool = False


@dataclass(frozen=True, slots=True)
class Saved(Event):
    who: Who
    against: SaveKind | None
    face: int
    modifiers: tuple[Modifier, ...]
    needs: int | None
    success: bool
    typed: bool = False
    left_at: int | None = None  # hit points, for a death save
    is_spent: bool = False  # for today


@dataclass(frozen=True, slots=True)
class ConditionChanged(Event):
    who: Who
    condition: str
    laid: bool
    rounds: int | None = None
    secret: bool = False
    lasting: str = ""  # those rounds, in the handiest unit
    secret_end: bool = False


Gait = Literal["moves", "closes", "charges", "withdraws", "follows", "runs", "flees"]


@dataclass(frozen=True, slots=True)
class Moved(Event):
    who: Who
    how: Gait
    feet: int | None
    other: Who | None = None
    gap: int | None = None
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Happened(Event):
    """Anything that needs no more than a line: "Brand draws the sword"."""

    who: Who
    what: str  # as said of one creature, with {} for the detail: "draws the {}"
    detail: str = ""
    icon: str = "▫️"
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Reminder(Event):
    """For the GM alone, of something that the bot doesn't play. It waits for the GM if a player's command led to it."""

    name: str  # of the creature
    text: str
    passage: str = ""  # of its description, as it was pasted


# These are told together with the blow or the spell that they came of.
DIES, IS_DYING, STILL_ACTS, CRUMBLES = "dies", "is down", "is down, but still acts this turn", "crumbles"
FATES = (DIES, IS_DYING, STILL_ACTS)
UNAFFECTED, SAYS, FUMBLES = "is unaffected", "— “{}”", "fumbles"


# Magic.


@dataclass(frozen=True, slots=True)
class Spell(Event):
    who: Who
    what: Literal[
        "declares", "prepares", "opens", "casts", "loses", "is interrupted", "lets go", "withholds", "asks", "warns"
    ]
    source: Source
    name: str | None
    targets: tuple[Who, ...] = ()
    ruling: bool = False  # the GM says what it does


@dataclass(frozen=True, slots=True)
class Threw(Event):
    """A roll that belongs to a spell or to turning."""

    purpose: Literal["hit dice affected", "number affected", "turning"]
    rolled: Rolled
    secret: bool = False


@dataclass(frozen=True, slots=True)
class MoraleChecked(Event):
    group: Who
    cause: Literal["first death", "half down", "routine", "called"]
    result: Literal["offered", "holds", "presses on", "breaks"]
    rolled: Rolled | None = None
    modifier: int = 0
    score: int | None = None


@dataclass(frozen=True, slots=True)
class Reacted(Event):
    rolled: Rolled
    modifier: int
    reaction: str


# From one fight to the next.


@dataclass(frozen=True, slots=True)
class TimePassed(Event):
    turns: int
    resting: bool


@dataclass(frozen=True, slots=True)
class DayBegan(Event):
    days_of_rest: int


@dataclass(frozen=True, slots=True)
class LightChanged(Event):
    who: Who
    light: str  # "torch", "lantern", or a spell
    what: Literal["lit", "low", "burnt out", "put out", "taken up"]
    turns: int | None = None  # left


@dataclass(frozen=True, slots=True)
class WanderersChecked(Event):
    faces: tuple[int, ...]
    chance: int


@dataclass(frozen=True, slots=True)
class WanderersMet(Event):
    entry: int  # of the table
    meeting: Encounter
    distance: Rolled
    surprise: tuple[Surprised, ...]  # the party's, and theirs unless a light has warned them
    reaction: Reacted


@dataclass(frozen=True, slots=True)
class Awarded(Event):
    xp: int
    gold: int
    shares: tuple[Share, ...]


@dataclass(frozen=True, slots=True)
class LevelTaken(Event):
    who: Who
    level: int
    hit_points: Amount
    health: Health
    gains: tuple[str, ...]  # whatever else is better now


# The GM's word.


@dataclass(frozen=True, slots=True)
class Changed(Event):
    creatures: tuple[Who, ...]
    changes: tuple[tuple[str, str], ...]
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Announced(Event):
    what: Literal[
        "rest is due",
        "darkness",
        "deputy",
        "no deputy",
        "new gm",
        "seat taken",
        "no gm",
        "rules now",
        "rules next round",
        "declarations closed",
        "override",
        "width",
        "open ground",
        "setting",
        "manual",
        "flowing",
        "by post",
        "deadline",
        "rests",
    ]
    detail: str = ""
    user: int | None = None


# Replies, which only the person who gave the command sees.


class Reply(Event):
    __slots__ = ()


NEXT_ROUND = ("acted", "locked", "passed", "struck")  # the delays that put an order off until then


class Plan(NamedTuple):
    """One part of an order, as it reads."""

    text: str  # as "*{subject}*[ on {targets}]". What is in brackets is left out if there are no targets.
    subject: str = ""
    targets: tuple[Who, ...] = ()
    how: tuple[Manner, ...] = ()
    rolled: tuple[int, ...] = ()


class Risk(NamedTuple):
    """What a shot into a melee would mean."""

    certain: bool  # the target is in a melee now
    penalty: int
    strays: str
    friends_points: int = 0
    all_points: int = 0


Delay = Literal[
    "fight", "initiative", "turn", "ahead", "ruling", "companion", "wary", "friends", "second shot", "none",
    # Those are within this round, and these until the next.
    "acted", "locked", "passed", "struck",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class OrderKept(Reply):
    creatures: tuple[Who, ...]
    plans: tuple[Plan, ...]
    delay: Delay
    step: str = ""
    risk: Risk | None = None
    waits_for: tuple[Who, ...] = ()  # those who may yet act before it


@dataclass(frozen=True, slots=True)
class Understood(Reply):
    """Creatures as they were read, for their owner to check."""

    creatures: tuple[Creature, ...]
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Told(Reply):
    text: str


@dataclass(frozen=True, slots=True)
class Noted(Reply):
    """What the GM has written about a room."""

    title: str
    note: str


@dataclass(frozen=True, slots=True)
class Offered(Reply):
    """Those who usually come with the monsters just added."""

    follower: int  # one of those monsters
    leaders: tuple[str, ...]  # as `/monster add` takes them


@dataclass(frozen=True, slots=True)
class Departed(Reply):
    """Characters on their way to another table."""

    characters: tuple[Creature, ...]
    clock: int  # of the table that they left
    gms: tuple[int, ...]  # its GM and deputies
