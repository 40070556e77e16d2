"""A character or monster as it stands now."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Literal, NamedTuple, TypeVar

from engine.model.action import Action, Order
from engine.model.effect import Effect
from engine.model.sheets import SCORE_FIELDS, Character, Gear, HitDice, Manner, Monster, Saves, Size, Weapon
from engine.model.turn import TurnState

Status = Literal["fighting", "fleeing", "fled", "surrendered", "dead"]
Stance = Literal["fight", "shoot", "stay back", "ask"]
_PRESENT = ("fighting", "fleeing")
TOTAL_COVER = 5
PARTY, MONSTERS = "Party", "Monsters"
Kind = TypeVar("Kind", bound=Effect)


class Post(NamedTuple):
    """Where a creature stands in its side's ranks. Only the order of these numbers matters."""

    rank: int
    file: int


@dataclass(slots=True)
class CombatState:
    """All that is true of a creature only for this fight. Before one, it holds what has been made ready."""

    place: int = 0  # feet along the line; only `engine.space` reads or changes it
    placed: bool = False  # by the GM, so that the fight's distance does not move it
    post: Post | None = None  # None until blows are struck, when it takes its usual one
    at_the_rear: bool = False  # of the party
    engaged: tuple[int, ...] = ()  # in the order of engagement
    flankers: tuple[int, ...] | None = None  # as the GM has placed them
    cover: int = 0  # the penalty to shoot it
    foe: int | None = None
    second_rank_with: str = ""  # the weapon, if its last attack was from the second rank
    wielded: Weapon | None = None
    dropped: tuple[str, ...] = ()
    thrown: tuple[str, ...] = ()  # counted weapons, which are picked up after the fight
    gazing_at: tuple[int, ...] | None = None  # as last ordered; None for whoever is in melee with it
    has_cast: bool = False
    has_opened: bool = False  # it has used a power
    pursued: bool = False  # since the end of the last round
    got_away: bool = False  # by running, and not carried off or dismissed
    unloaded: bool = False
    damage_taken: int = 0
    subdual: int = 0  # damage from blows that were not meant to kill
    subduing: bool = False  # its last blow was such a one, so its defaults are too
    style: tuple[Manner, ...] = ()  # two weapons or a stance, which likewise go on until changed
    first_attack: int | None = None  # the round
    run_up: int = 0  # feet of a charge that has yet to arrive, from earlier rounds
    order: Order | None = None
    next_order: Order | None = None
    turn: TurnState = field(default_factory=TurnState)


@dataclass(slots=True)
class Creature:
    id: int
    name: str
    group: str  # what the players call its kind
    side: str
    sheet: Character | Monster
    hp: int
    max_hp: int
    ac: int  # descending, with the shield
    weapons: tuple[Weapon, ...] = ()
    shield: bool = False
    shield_plus: int = 0
    lost_its_shield: bool = False  # so its AC is without one, until it is given another
    helmet: bool = False
    gear: tuple[Gear, ...] = ()
    player: int | None = None
    entered_by: int | None = None  # if that was not its player
    dex: int | None = None
    move: int | None = None  # feet a round
    thac0: int | None = None
    saves: Saves | None = None
    bx_numbers: bool = False  # its THAC0, saves and XP hold only with the B/X book
    size: Size = "man"
    size_points: int | None = None
    initiative_modifier: int = 0
    hidden: bool = False
    staged: bool = False  # added for a fight that has not started, and so still the GM's secret
    room: str = ""  # the title of the keyed room that it was last met in
    status: Status = "fighting"
    march: Post | None = None  # in the marching order, if that has been set
    stance: Stance | None = None  # if one has been chosen
    uses_items: bool = False  # it has been seen to, so friends' blows wait for it as for a caster
    effects: tuple[Effect, ...] = ()  # those laid on it. `Play.effects_on` adds those that it was born with.
    # Kept until its player has played under this table's GM, so that a stranger in that seat can do it no lasting harm.
    as_found: Creature | None = None

    poisoned_at: int | None = None  # on the table's clock, if that is what it died of
    # Today.
    spells_spent: tuple[str, ...] = ()  # and the uses of powers
    death_save_spent: bool = False
    wounds_to_bind: int | None = None  # the last fight's damage; None once bound
    binding_spent: bool = False  # where it is allowed once a day
    blows_on_shield: int = 0  # where a magic one takes so many a day

    combat: CombatState = field(default_factory=CombatState)

    def copy(self) -> Creature:
        twin = Creature(*_CREATURES_FIELDS(self))
        twin.combat = CombatState(*_COMBAT_FIELDS(self.combat))
        twin.combat.turn = TurnState(*_TURN_FIELDS(self.combat.turn))
        return twin

    # Its sheet.

    @property
    def character(self) -> Character | None:
        return self.sheet if isinstance(self.sheet, Character) else None

    @property
    def monster(self) -> Monster | None:
        return self.sheet if isinstance(self.sheet, Monster) else None

    @property
    def hit_dice(self) -> HitDice:
        """A character has one for each level."""
        return self.sheet.hit_dice if isinstance(self.sheet, Monster) else HitDice(self.sheet.level)

    @property
    def disguised(self) -> bool:
        return isinstance(self.sheet, Monster) and self.sheet.name != self.group

    @property
    def shield_worth(self) -> int:
        """How much of its AC is its shield's."""
        return 1 + self.shield_plus if self.shield else 0

    def score(self, ability: str) -> int | None:
        """By its short name, like "str"."""
        return self.dex if ability == "dex" else getattr(self.sheet, SCORE_FIELDS[ability], None)

    def is_a(self, *classes: str) -> bool:
        return self.sheet.character_class in classes

    def tagged(self, *tags: str) -> bool:
        """With any of these. Its size is a tag too."""
        return self.size in tags or not set(tags).isdisjoint(self.sheet.tags)

    def spells_left(self) -> list[str] | None:
        if isinstance(self.sheet, Character):
            memorised = self.sheet.spells
        else:
            memorised = tuple(spell for ability in self.sheet.abilities for spell in ability.spells()) or None
        if memorised is None:
            return None
        left = list(memorised)
        for name in self.spells_spent:
            if name in left:
                left.remove(name)
        return left

    # How it stands.

    @property
    def turn(self) -> TurnState:
        return self.combat.turn

    @property
    def order(self) -> Order | None:
        return self.combat.order

    @property
    def action(self) -> Action | None:
        order = self.combat.order
        return order.action if order else None

    @property
    def engaged(self) -> tuple[int, ...]:
        return self.combat.engaged

    @property
    def present(self) -> bool:
        """Still on the field, though perhaps helpless or dying."""
        return self.status in _PRESENT

    @property
    def able(self) -> bool:
        if self.combat.turn.at_start:
            return True
        return self.status in _PRESENT and not (self.effects and any(effect.stops_action for effect in self.effects))

    @property
    def may_act(self) -> bool:
        """One that has lost its turn is still `able` to hold its place."""
        return self.able and not (self.effects and any(effect.costs_the_turn for effect in self.effects))

    @property
    def shown_hp(self) -> int:
        """Below 0 only where the rules keep count there."""
        return self.hp if self.hp >= 0 or any(effect.counts_below_zero for effect in self.effects) else 0

    @property
    def hp_as_it_acts(self) -> int:
        """One that is felled in a simultaneous turn acts with the hit points that it began the turn with."""
        return self.turn.at_start.hp if self.turn.at_start else self.hp

    @property
    def helpless(self) -> bool:
        if not self.effects or self.combat.turn.at_start:
            return False
        return any(effect.makes_helpless for effect in self.effects)

    @property
    def held_fast(self) -> bool:
        return bool(self.effects) and any(effect.holds_in_place for effect in self.effects)

    @property
    def is_hired(self) -> bool:
        """A monster that is with the party of its own will, so that the players know how it fares."""
        return self.side == PARTY and not any(effect.changes_side for effect in self.effects)

    @property
    def unnoticed(self) -> bool:
        return bool(self.effects) and any(effect.goes_unnoticed() for effect in self.effects)

    @property
    def in_melee(self) -> bool:
        """Engaged, unless a foe has only just closed with it in this simultaneous turn."""
        at_start = self.combat.turn.at_start
        return bool(self.combat.engaged) and (at_start is None or at_start.engaged)

    def has(self, name: str) -> Effect | None:
        return next((effect for effect in self.effects if effect.name == name), None)

    def find(self, kind: type[Kind]) -> Kind | None:
        for effect in self.effects:
            if isinstance(effect, kind):
                return effect
        return None


# `copy.copy` takes ten times as long on a class with slots, and every command copies every creature.
_CREATURES_FIELDS, _COMBAT_FIELDS, _TURN_FIELDS = (
    attrgetter(*(each.name for each in fields(kind))) for kind in (Creature, CombatState, TurnState)
)
