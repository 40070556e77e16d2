"""One channel's game: its GM, rules, creatures and fight."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from engine.model.creature import Creature
from engine.model.delve import Delve
from engine.model.terms import NO_TERMS, Setting, Terms
from engine.rules import HouseRules, Ruleset

MOST_FEET = 5000


class TurnKey(NamedTuple):
    """The turns of a round sort into their order."""

    late: bool  # slow, and held to the end of the round
    step: int  # 0 where a turn holds every step
    slow: bool
    minus_initiative: int  # so that the highest sorts first

    @property
    def initiative(self) -> int:
        return -self.minus_initiative


PaceKind = Literal["manual", "flowing", "by post"]


@dataclass(frozen=True)
class Pace:
    kind: PaceKind = "manual"
    remind: float = 12  # hours from when a wait begins, by post
    deadline: float = 24


@dataclass(frozen=True)
class Caller:
    id: int
    manages_channel: bool = False
    by_button: bool = False  # a doubled click must not become next round's order
    overridden_by: int | None = None  # the GM who waives rules for this command
    waives: tuple[str, ...] | None = (
        None  # just the refusals with these codes; None for every rule, timing and reach included
    )


QuestionKind = Literal["ruling", "target", "save", "shield", "morale", "pursuit"]
FOR_A_PLAYER = ("target", "save", "shield")


@dataclass(frozen=True)
class Question:
    """Something that a person must decide before the round goes on. `/next` takes the default answer."""

    kind: QuestionKind
    about: int  # the caster, the victim, the runner, or one of the broken group
    subject: str = ""  # the spell, the rider, or what the group will do unless the GM says otherwise
    terms: Terms = NO_TERMS  # of the blow that calls for a save
    source: int | None = None  # who struck it


@dataclass(frozen=True)
class Morale:
    """How a group's morale stands."""

    offered: bool = False  # the GM has been offered a check this round
    first_death: bool = False
    half_down: bool = False
    passes: int = 0
    routine: bool = False  # that check has been made


@dataclass
class Fight:
    rules: Ruleset
    preset: str
    distance: int | None = None
    width: int | None = None  # how many fight abreast; None in the open
    setting: tuple[Setting, ...] = ()
    next_rules: Ruleset | None = None  # from the top of the next round
    round: int = 1  # 0 is the surprise round
    begun: bool = False
    stage: Literal["declaring", "initiative", "acting"] = "declaring"
    surprised: dict[str, bool] = field(default_factory=dict)  # by side, until the surprise round is over
    surprise_faces: dict[str, int] = field(default_factory=dict)  # kept, since newcomers may change the chance
    roll_surprise: bool = False  # for sides that join before the first /next
    ambushed: bool = False  # every side but the party is surprised
    rolls: dict[str, int] = field(default_factory=dict)  # initiative, by side or by "#id"
    tiebreaks: dict[str, int] = field(default_factory=dict)
    typed_rolls: tuple[str, ...] = ()  # those that were physical dice
    tied: tuple[str, ...] = ()
    turn: TurnKey | None = None
    simultaneous: bool = False
    opened: tuple[int, ...] = ()  # initiatives whose first turn has come
    waiting: bool = False  # for players' orders
    questions: tuple[Question, ...] = ()
    morale: dict[str, Morale] = field(default_factory=dict)  # by side and group
    decided: bool = False
    reminded: tuple[str, ...] = ()  # what the GM has been told once in this fight, and needs no telling again
    began_at: int | None = None  # on the table's clock
    missed_deadlines: int = 0  # since anybody last gave a command
    absent: tuple[int, ...] = ()  # those who have missed a deadline in this round, and have not spoken since

    @property
    def rests(self) -> bool:
        return self.missed_deadlines > 1

    def copy(self) -> Fight:
        twin = copy(self)
        twin.surprised, twin.morale = dict(self.surprised), dict(self.morale)
        twin.rolls, twin.tiebreaks = dict(self.rolls), dict(self.tiebreaks)
        twin.surprise_faces = dict(self.surprise_faces)
        return twin


@dataclass
class Table:
    gm: int | None = None
    deputies: tuple[int, ...] = ()
    gm_on_trial: bool = False  # none of the players whom the GM found here has played under them
    house: HouseRules = field(default_factory=HouseRules)
    shelved: dict[str, HouseRules] = field(default_factory=dict)  # house rules for the other presets
    creatures: dict[int, Creature] = field(default_factory=dict)  # in the order they sit round the table
    fight: Fight | None = None
    fights: int = 0
    next_id: int = 1
    clock: int = 0  # seconds of game time
    stop: int = 0  # counts the stops of play, and never goes back, so that an old button can be told from a new one
    reminders: tuple[tuple[str, str], ...] = ()  # names and texts, from players' commands, until the GM's next
    pace: Pace = field(default_factory=Pace)
    delve: Delve = field(default_factory=Delve)
    descriptions: dict[str, str] = field(default_factory=dict)  # pasted with monsters, by their true names

    def copy(self) -> Table:
        twin = copy(self)
        twin.creatures = {id_: creature.copy() for id_, creature in self.creatures.items()}
        twin.fight = self.fight.copy() if self.fight else None
        return twin

    @property
    def rules(self) -> Ruleset:
        return self.fight.rules if self.fight else self.house.resolve()

    def is_gm(self, user: int) -> bool:
        return user == self.gm or user in self.deputies

    def has_say_over(self, user: int, character: Creature) -> bool:
        """To rewrite, move or delete it: its player has, and so has a GM whom that player has played under."""
        return user == character.player or (self.is_gm(user) and not character.as_found)

    def main_characters_of(self, user: int) -> list[Creature]:
        """The living before the dead, and their own before retainers."""
        own = [creature for creature in self.creatures.values() if creature.player == user]
        own = [creature for creature in own if creature.status != "dead"] or own
        return [creature for creature in own if creature.character and not creature.character.retainer] or own

    @property
    def characters(self) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.character]
