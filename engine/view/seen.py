"""What a reader is shown."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, NamedTuple

from engine import events as e
from engine.events import Health, Plan
from engine.model import Gear, Pace, Status, Weapon
from engine.model.table import QuestionKind


class SeenCondition(NamedTuple):
    name: str
    rounds: int | None  # left, counting this one
    lasting: str = ""  # the same, in the handiest unit


@dataclass(frozen=True)
class Seen:
    """A creature as the reader sees it."""

    name: str
    typed: str  # its name as an option takes it
    group: str
    side: str
    monster: bool
    health: Health
    status: Status
    present: bool
    ac: int | None
    player: int | None
    place: int | None
    cover: int
    conditions: tuple[SeenCondition, ...]
    engaged: tuple[str, ...]
    holding: str  # a prepared spell
    plans: tuple[Plan, ...]
    next_plans: tuple[Plan, ...]
    death_save_spent: bool
    hidden: bool
    true_name: str  # if it is disguised
    stance: str  # of one who is not awaited because of it
    subdual: int
    able: bool
    at_the_rear: bool  # of the party


class Kit(NamedTuple):
    """What a creature has to choose from, for whoever commands it."""

    seen: Seen
    name: str
    typed: str  # its name as an option takes it
    side: str
    weapons: tuple[Weapon, ...]
    usable: tuple[Weapon, ...]  # now: its melee weapon and its missile weapon, the likelier first
    usual_spells: tuple[str, ...]  # of those that work by name, the ones its class has
    spells: list[str] | None  # left today, if they are counted
    gear: tuple[Gear, ...]
    powers: tuple[str, ...]
    ready: str  # a spell held or declared
    is_aimed: bool  # that spell needs no more said of its target
    too_late_to_cast: bool  # this round
    turns_undead: bool
    screened: frozenset[str]  # the names of foes whom it can't get at in melee
    out_of_reach: frozenset[str]  # and of those whom it can't shoot either, such as the invisible
    checks: tuple[str, ...]  # that it could make
    manners: tuple[str, ...]  # of attacking, that house rules allow it
    may_parry: bool
    may_guard: bool
    free: bool  # has yet to act this round
    is_awaited: bool


class Intent(NamedTuple):
    """What monsters of one kind mean to do this round. It is for the GM alone."""

    names: tuple[str, ...]
    first: int  # the id of the first of them
    plans: tuple[Plan, ...]  # none if they will just fight
    choices: tuple[str, ...]  # what they could do instead
    by_chance: bool  # so that it is news even when they will just fight


class Column(NamedTuple):
    side: str
    at_the_rear: bool  # of the party
    ranks: tuple[tuple[str, ...], ...]


class Awaited(NamedTuple):
    name: str
    player: int | None


class Asked(NamedTuple):
    kind: QuestionKind | Literal["offer"]
    name: str  # of the creature, or of a group as it would be typed
    subject: str
    player: int | None
    shield_lasts: bool = False  # being magic, though it takes the blow


class SeenLight(NamedTuple):
    bearer: str
    light: str
    turns: int | None  # left


@dataclass(frozen=True)
class DelveView:
    """How things stand between fights."""

    keeps_time: bool
    hour: e.Hour
    rest_in: int | None  # turns: 0 if it is due, and less if it has been missed
    lights: tuple[SeenLight, ...]
    disabled: tuple[str, ...]  # characters who can't act until some turns have passed
    can_take_a_level: tuple[str, ...]
    # For the GM alone.
    meeting: e.Encounter | None
    beaten: str  # the last fight's survivors, if they could be left in its room


@dataclass(frozen=True)
class FightView:
    preset: str
    width: int | None
    round: int
    stage: Literal["declaring", "initiative", "acting"]
    declares: tuple[str, ...]
    prepares_spells: bool
    step: str
    acting: tuple[str, ...]  # sides
    rolls: tuple[tuple[str, int], ...]
    waiting: bool
    decided: bool
    awaited: tuple[Awaited, ...]
    asked: tuple[Asked, ...]
    risk: e.Risk | None  # if an awaited archer has a melee in front of them
    pace: Pace
    begun: bool
    rests: bool
    holding: tuple[tuple[str, str], ...]  # those awaited who could now cast a prepared spell, and its name
    wants_a_die: bool  # of initiative, from a player
