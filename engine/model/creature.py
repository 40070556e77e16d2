"""A character or monster as it stands now."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from engine.model.orders import Attack, Casting, Order
from engine.model.sheets import Character, HitDice, Monster, Saves, Size, Weapon

Status = Literal["fighting", "fleeing", "fled", "surrendered", "dead"]
# A creature with one of these does nothing, and melee hits it without a roll.
HELPLESS = frozenset({"asleep", "paralysed", "held", "unconscious", "petrified"})
CANNOT_ACT = HELPLESS | {"webbed", "stunned"}
TOTAL_COVER = 5


@dataclass(frozen=True)
class Condition:
    name: str
    rounds: int | None = None
    fresh: bool = False  # the round in which it was laid on does not count
    secret: bool = False  # an enemy's spell on its own side


@dataclass(frozen=True)
class Held:
    """A prepared spell or an opened scroll. It is ready from the next round."""

    casting: Casting
    ready: bool = False


@dataclass
class ThisRound:
    """What is forgotten at the end of each round."""

    rank: int | None = None  # higher acts first; None has no turn
    ordered: bool = False
    acted: bool = False  # has made its attack or cast its spell, or given that up
    acted_in: int = -1  # that step
    gazed: bool = False
    moved: bool = False
    feet: int = 0
    move_step: int = -1  # the last step in which it tried to move
    step_feet: int = 0
    step_in_melee: bool = False
    rooted: bool = False  # may not move any more
    casting: bool = False  # committed to a spell, whatever came of it
    struck: bool = False
    jolted: bool = False  # struck, with the effect on its spell yet to land
    slain: bool = False  # by poison or the like, which allows no death save
    sure: bool = False  # acts in this simultaneous turn whatever befalls it
    hp_at_start: int = 0  # of that turn
    clear_at_start: bool = False  # of melee
    ran: bool = False  # from melee
    leaving: bool = False  # the fight, at the end of the round
    charging: bool = False
    braced: bool = False
    return_blow: tuple[int, ...] = ()  # chargers who missed it


@dataclass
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
    player: int | None = None
    dex: int | None = None
    move: int | None = None  # feet a round
    thac0: int | None = None
    saves: Saves | None = None
    bx_numbers: bool = False  # its THAC0, saves and XP hold only with the B/X book
    size: Size = "man"
    size_points: int | None = None
    initiative: int = 0
    hidden: bool = False
    staged: bool = False  # added for a fight that has not started, and so still the GM's secret
    status: Status = "fighting"
    conditions: tuple[Condition, ...] = ()

    # Today.
    spells_spent: tuple[str, ...] = ()
    held: Held | None = None
    death_save_spent: bool = False
    wounds_to_bind: int | None = None  # the last fight's damage; None once bound

    # This fight.
    place: int = 0
    placed: bool = False  # by the GM, so that the fight's distance does not move it
    engaged: tuple[int, ...] = ()  # in the order of engagement
    flankers: tuple[int, ...] | None = None  # as the GM has placed them
    cover: int = 0  # the penalty to shoot it
    foe: int | None = None
    last_attack: Attack | None = None
    wielded: Weapon | None = None
    dropped: tuple[str, ...] = ()
    scroll: Held | None = None
    unloaded: bool = False
    damage_taken: int = 0
    order: Order | None = None
    next_order: Order | None = None
    round: ThisRound = field(default_factory=ThisRound)

    def copy(self) -> Creature:
        # Every command copies every creature, and this is several times as quick as `copy.copy`.
        twin, now = Creature.__new__(Creature), ThisRound.__new__(ThisRound)
        twin.__dict__, now.__dict__ = self.__dict__.copy(), self.round.__dict__.copy()
        twin.round = now
        return twin

    @property
    def character(self) -> Character | None:
        return self.sheet if isinstance(self.sheet, Character) else None

    @property
    def monster(self) -> Monster | None:
        return self.sheet if isinstance(self.sheet, Monster) else None

    @property
    def action(self) -> Attack | Casting | None:
        return self.order.action if self.order else None

    @property
    def spell(self) -> Casting | None:
        return self.order.spell if self.order else None

    @property
    def hit_dice(self) -> HitDice:
        """A character has one for each level."""
        return self.sheet.hit_dice if isinstance(self.sheet, Monster) else HitDice(self.sheet.level)

    @property
    def disguised(self) -> bool:
        return isinstance(self.sheet, Monster) and self.sheet.name != self.group

    @property
    def present(self) -> bool:
        """Still on the field, though perhaps helpless or dying."""
        return self.status in ("fighting", "fleeing")

    @property
    def able(self) -> bool:
        if self.round.sure:
            return True
        if self.status not in ("fighting", "fleeing"):
            return False
        return not self.conditions or CANNOT_ACT.isdisjoint([condition.name for condition in self.conditions])

    @property
    def hampered(self) -> bool:
        """In melee, unless a foe has only just closed with it in this simultaneous turn."""
        return bool(self.engaged) and not (self.round.sure and self.round.clear_at_start)

    @property
    def helpless(self) -> bool:
        if not self.conditions or self.round.sure:
            return False
        return not HELPLESS.isdisjoint([condition.name for condition in self.conditions])

    def has(self, name: str) -> Condition | None:
        for condition in self.conditions:
            if condition.name == name:
                return condition
        return None

    def lift(self, name: str) -> None:
        self.conditions = tuple(condition for condition in self.conditions if condition.name != name)

    def is_a(self, *classes: str) -> bool:
        return isinstance(self.sheet, Character) and self.sheet.character_class in classes

    def born(self, *ancestries: str) -> bool:
        return isinstance(self.sheet, Character) and self.sheet.ancestry in ancestries

    def spells_left(self) -> list[str] | None:
        if not self.character or self.character.spells is None:
            return None
        left = list(self.character.spells)
        for name in self.spells_spent:
            if name in left:
                left.remove(name)
        return left
