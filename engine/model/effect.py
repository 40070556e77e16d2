"""The hooks through which the rules of combat ask about conditions, running spells and abilities.

Each kind of effect is a subclass in `engine.effects`, which answers the hooks that concern it. `combat/` names none.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple, Self

from engine.model.variants import Variant
from engine.rules import Ruleset

if TYPE_CHECKING:
    from engine.combat.play import Play
    from engine.combat.saves import Threat
    from engine.combat.swing import Swing
    from engine.combat.wounds import Harm
    from engine.events import Modifier
    from engine.model.action import Action, Objection
    from engine.model.creature import Creature
    from engine.model.sheets import Blow, Weapon

Means = Literal["melee", "missile", "spell", "area"]


class MagicOrigin(NamedTuple):
    """The spell or item behind an effect."""

    level: int  # of its caster
    potion: bool = False
    sustained: bool = False  # by its source's concentration


@dataclass(frozen=True, kw_only=True)
class Effect(Variant):
    source: int | None = None  # the creature that it came from
    since: int = 0  # on the table's clock
    until: int | None = None
    secret: bool = False  # from the players
    magic: MagicOrigin | None = None

    # These, and the hooks marked "laid on", are not asked of what a creature was born with.
    stops_action: ClassVar[bool] = False
    makes_helpless: ClassVar[bool] = False  # melee hits it without a roll, and it counts as defeated
    holds_in_place: ClassVar[bool] = False
    is_a_grip: ClassVar[bool] = False
    slips_grips: ClassVar[bool] = False
    leaves_the_ranks: ClassVar[bool] = False  # so it screens nobody
    gives_flight: ClassVar[bool] = False
    hides_its_place: ClassVar[bool] = False  # from the players, if it is a monster
    changes_side: ClassVar[bool] = False
    is_deadly: ClassVar[bool] = False  # when its time is up
    ends_badly: ClassVar[bool] = False  # so its end is told by `on_expired`, and not as a relief
    secret_end: ClassVar[bool] = False  # the players aren't told how long it lasts
    keeps_up: ClassVar[str] = ""  # what its bearer is said to do, if any blow of its own would end this
    costs_the_turn: ClassVar[bool] = False  # though its bearer keeps its place, and so is asked for no order
    counts_below_zero: ClassVar[bool] = False  # so its bearer's hit points are shown as they are

    @property
    def name(self) -> str:
        """What it is shown as, like "asleep". An effect with no name is not shown."""
        return ""

    @property
    def identity(self) -> Hashable:
        """A creature has only one effect of each."""
        return self.kind, self.name

    def makes_it(self, kind: str) -> bool:
        """Whether it makes its bearer a creature of that kind, as a tag would."""
        return False

    # What the bearer may do.

    def objections(self, play: Play, bearer: Creature, action: Action) -> Iterable[Objection]:
        return ()

    def keeps_busy(self, play: Play, bearer: Creature) -> bool:
        """Laid on. Then it is given no default attack, and steps into nobody's place."""
        return False

    def speed(self, play: Play, bearer: Creature, feet: int) -> int:
        return feet

    def clings_to(self, creature: Creature) -> bool:
        """Laid on. Whether its bearer goes wherever that creature does, so that it can't be fled from."""
        return False

    def may_be_targeted(self) -> bool:
        """Laid on."""
        return True

    def keeps_apart(self, play: Play, bearer: Creature, attacker: Creature, target: Creature, means: Means) -> bool:
        """Laid on. Whether the one can't get at the other. The bearer is one of the two."""
        return False

    def goes_unnoticed(self) -> bool:
        """Laid on. Then monsters go for others first, and it engages nobody by closing."""
        return False

    def slips_past(self) -> bool:
        """Any rank."""
        return False

    def sees_invisible(self) -> bool:
        return False

    def spells(self) -> tuple[str, ...]:
        """Those that it memorises each day."""
        return ()

    def on_cast(self, play: Play, bearer: Creature) -> None:
        """Laid on. As it casts a spell, or turns any magic on a foe."""

    def on_flight(self, play: Play, bearer: Creature) -> None:
        """As it turns to leave the fight, before anybody strikes at its back."""

    # What the bearer does with no order.

    def usual_weapon(self, play: Play, bearer: Creature, weapon: Weapon) -> Weapon:
        return weapon

    def charges(self) -> bool:
        return False

    def pack(self) -> tuple[int, int] | None:
        """The fewest and the most of its kind that make one attack between them."""
        return None

    # The bearer's own blows. It is `swing.attacker`.

    def blows(self, play: Play, bearer: Creature, blows: list[Blow]) -> list[Blow]:
        """Those of one attack."""
        return blows

    def strikes_all_in_melee(self) -> bool:
        return False

    def on_attack(self, play: Play, swing: Swing) -> None:
        """Before the roll. It may change the swing."""

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return ()

    def to_damage(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return ()

    def before_damage(self, play: Play, swing: Swing) -> None:
        """Once it has hit. It may change the swing."""

    def on_miss(self, play: Play, swing: Swing) -> None: ...

    def more_dice(self, play: Play, swing: Swing) -> str:
        """Of damage."""
        return ""

    def doubles_damage(self, play: Play, swing: Swing) -> str:
        """Why, if it does."""
        return ""

    def damage_types(self) -> Iterable[str]:
        """Those that it adds to its blows."""
        return ()

    def on_hit(self, play: Play, swing: Swing, victim: Creature) -> None:
        """After the damage, whether or not the victim lives."""

    # Blows and harm that come to the bearer.

    def on_attacked(self, play: Play, swing: Swing) -> None:
        """Before the roll. It may change the swing."""

    def to_be_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        return ()

    def armour_class(self, swing: Swing, ac: int) -> int:
        return ac

    def turns_aside(self, play: Play, swing: Swing) -> bool:
        """Whether a blow that has hit comes to nothing. It tells how."""
        return False

    def holds_back(self, play: Play, swing: Swing, harm: Harm) -> bool:
        """Whether the blow must wait for its player's word. If so, it is for this effect to land it."""
        return False

    def is_slain_by(self, swing: Swing) -> str:
        """How it dies, if this blow kills it outright."""
        return ""

    def spares_from_default_blows(self, attacker: Creature) -> bool:
        """Laid on. Whether to strike it is a choice that only a person should make."""
        return False

    def ignores(self, types: frozenset[str]) -> bool:
        """Whether harm of these types does nothing to it."""
        return False

    def resists(self, play: Play, threats: frozenset[str], source: Creature) -> bool:
        """Whether it need not even save. The threats are such as "poison", "asleep" or "spells"."""
        return False

    def on_damage(self, bearer: Creature, harm: Harm) -> None:
        """Before it comes off. It may change the harm."""

    def on_wounded(self, play: Play, bearer: Creature, harm: Harm) -> None:
        """After it has come off."""

    def on_struck(self, play: Play, bearer: Creature, harm: Harm) -> None:
        """After any hit or harm has been told, even one that did nothing or has killed it."""

    def on_stopped(self, play: Play, bearer: Creature) -> None:
        """When it can no longer act, just before it drops out of the melee."""

    def on_disturbed(self, play: Play, bearer: Creature) -> None:
        """Laid on. When a hit or a failed save breaks its concentration."""

    def extra_hit_points(self) -> int:
        """Laid on. Those that it would lose before its own."""
        return 0

    def keeps_concentration(self, play: Play, bearer: Creature) -> bool:
        """Where that would be broken."""
        return False

    def on_healed(self, play: Play, bearer: Creature, excess: int) -> None:
        """`excess` is what was left over of healing by magic."""

    def bars_healing(self) -> bool:
        """By magic."""
        return False

    def days_to_heal(self) -> int:
        """Laid on. The days of rest that it takes to heal what one would."""
        return 1

    def survives_zero(self, bearer: Creature) -> bool:
        """Whether it is still alive at 0 hit points. If so it gets `on_felled`, and does not die."""
        return False

    def saves_when_felled(self, bearer: Creature) -> bool:
        """Whether its `on_felled` rolls a save, which then takes the place of the save against death."""
        return False

    def on_felled(self, play: Play, bearer: Creature) -> None: ...

    # Other rolls.

    def to_save(self, play: Play, bearer: Creature, threat: Threat) -> Iterable[Modifier]:
        return ()

    def always_saves(self, threat: Threat) -> bool:
        return False

    def to_morale(self) -> int:
        return 0

    def morale_score(self, play: Play, bearer: Creature, score: int) -> int:
        return score

    def to_initiative(self, play: Play, bearer: Creature) -> int:
        return 0

    def surprises_on(self, play: Play, bearer: Creature) -> int | None:
        return None

    def surprised_on(self) -> int | None:
        return None

    # Its own life.

    def take_hold(self, play: Play, bearer: Creature) -> Self | None:
        """Gives the effect as it is to be kept. This is where one changes its bearer's side."""
        return self

    def on_lifted(self, play: Play, bearer: Creature) -> None: ...

    def on_expired(self, play: Play, bearer: Creature) -> None:
        """After it has been lifted because its time is up."""

    def on_unanswered(self, play: Play, bearer: Creature, question: str) -> None:
        """Laid on. When play goes on with that kind of question about its bearer still open."""

    def on_source_out(self, play: Play, bearer: Creature, source: Creature) -> None:
        """Laid on. When the creature that it came from has died, fled or given up."""

    def on_source_attacks(self, play: Play, bearer: Creature, source: Creature) -> None:
        """Laid on."""

    def on_source_stopped(self, play: Play, bearer: Creature, source: Creature) -> None:
        """Laid on. When that creature is still there, but can't act or has changed sides."""

    def on_concentration_lost(self, play: Play, bearer: Creature) -> bool:
        """For one that is sustained. Whether it goes on nonetheless."""
        return False

    def at_start_of_round(self, play: Play, bearer: Creature) -> None:
        """Once initiative has been rolled."""

    def after_simultaneous_turn(self, play: Play, bearer: Creature) -> None:
        """Laid on."""

    def at_end_of_round(self, play: Play, bearer: Creature) -> None: ...

    def as_time_passes(self, play: Play, bearer: Creature) -> None:
        """When the clock has moved on by a turn or more, outside a fight."""

    def counts_as_defeated(self) -> bool:
        """For experience, though its bearer is still on its feet."""
        return False

    def as_fight_ends(self, play: Play, bearer: Creature) -> None:
        """Laid on. Before the fallen are counted and experience is shared."""

    def after_fight(self, play: Play, bearer: Creature) -> Self | None:
        """Gives the effect as it is to be kept, if it is."""
        return self

    def on_another_table(self, seconds_ahead: int) -> Self:
        """With nothing that refers to the table being left, whose clock is behind by so much."""
        until = None if self.until is None else self.until + seconds_ahead
        return replace(self, source=None, since=self.since + seconds_ahead, until=until)


@dataclass(frozen=True, kw_only=True)
class Passing(Effect):
    """An effect that ends with the fight."""

    def after_fight(self, play: Play, bearer: Creature) -> Self | None:
        return None


@dataclass(frozen=True)
class HouseRule(Effect):
    """An effect that every creature has, at a table whose rules call for it. It is never stored."""

    rules: Ruleset

    known: ClassVar[list[type[HouseRule]]] = []

    def __init_subclass__(cls) -> None:
        cls.known.append(cls)

    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Condition(Effect):
    """An effect that can be laid on by name, as with `/gm condition`."""

    meaning: ClassVar[str] = ""
    other_names: ClassVar[tuple[str, ...]] = ()
    helpful: ClassVar[bool] = False  # so one player may lay it on another's character
    spares: ClassVar[tuple[str, ...]] = ()  # tags, unless it is laid on by hand
    plain_to_see: ClassVar[bool] = False  # so it is no secret even when one monster lays it on another
    skips_first_round: ClassVar[bool] = False  # its rounds begin with the next

    @property
    def name(self) -> str:
        return self.kind

    def left_by(self, play: Play, swing: Swing) -> Self:
        """Where a weapon leaves it on whomever it hits."""
        return self


@dataclass(frozen=True)
class Label(Condition, kind="label"):
    """A condition that the rules know nothing of."""

    word: str

    @property
    def name(self) -> str:
        return self.word


@dataclass(frozen=True, kw_only=True)
class Ability(Effect):
    """An effect that a monster is born with, and that a stat line can state.

    Its docstring and examples are its entry in the users' reference.
    """

    examples: ClassVar[tuple[str, ...]]
    is_used: ClassVar[bool] = False  # by choice, as a power or a spell is
    fights: ClassVar[bool] = True  # so its hooks are asked

    @classmethod
    def read(cls, phrase: str) -> Self | None:
        """From one phrase of a stat line's Special, if it means this ability."""
        raise NotImplementedError

    def write(self) -> str:
        """As `read` takes it."""
        raise NotImplementedError

    def joined_with(self, earlier: Self) -> Self:
        """Where a stat line states it twice."""
        return self

    def completed_by(self, in_the_book: Self) -> Self:
        """For a pasted monster that is named like one in the bestiary, and states this ability too."""
        return self

    def lessened(self, damage: str) -> Self:
        """For a piece of its bearer, whose blows do that damage."""
        return self

    def when_summoned(self) -> Self | None:
        return self

    def on_arrival(self, play: Play, bearer: Creature) -> None:
        """As its bearer comes to the table."""

    def note_for_gm(self, play: Play) -> str:
        """When the monster is added."""
        return ""
