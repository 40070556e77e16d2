"""The spells that work by name."""

import re
import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Literal

from pydantic import TypeAdapter

from engine.model import Casting, Creature, Effect, SaveKind, Source
from engine.text import key, singular


@dataclass(frozen=True)
class KnownSpell:
    aims: Literal["one", "several", "self", "allies", "any"]
    of: tuple[Literal["cleric", "magic-user"], ...]
    range: int = 0
    cleric_range: int | None = None
    other_names: tuple[str, ...] = ()
    least_level: int = 1  # of a caster who could write it on a scroll
    item_level: int | None = None
    damage: str | None = None
    missiles: bool = False  # one, and two more for every five levels
    heal: str | None = None
    cures: str | None = None  # instead of healing
    save: SaveKind | None = None
    save_alone: int = 0
    half: bool = False
    condition: str | None = None
    turns: str | None = None
    cleric_turns: str | None = None
    hit_dice: str | None = None  # how many it can affect, weakest first
    most_targets: int | None = None
    living_and_small: bool = False  # no undead, and nothing above 4+1 hit dice

    def level_for(self, caster: Creature, source: Source) -> int:
        if source == "item":
            return self.item_level or self.least_level
        return max(caster.hit_dice.number, self.least_level if source == "scroll" or caster.monster else 1)

    def effect(self, caster: Creature, source: Source, rounds_per_turn: int) -> Effect:
        level = self.level_for(caster, source)
        turns = (self.cleric_turns if caster.is_a("cleric") else None) or self.turns
        return Effect(
            damage=self.damage and self.damage.format(level=level),
            heal=self.heal,
            save="wands" if self.save and source == "item" else self.save,
            half=self.half,
            condition=self.condition,
            rounds=turns and f"({turns.format(level=level)})*{rounds_per_turn}",
        )


SPELLS = TypeAdapter(dict[str, KnownSpell]).validate_python(
    tomllib.loads(files(__package__).joinpath("spells.toml").read_text("utf-8"))
)
_BY_KEY = {singular(key(other)): name for name, spell in SPELLS.items() for other in (name, *spell.other_names)}


def spells_of(caster: Creature) -> tuple[str, ...]:
    """Elves have the magic-user's. A monster may have any."""
    school = "cleric" if caster.is_a("cleric") else "magic-user" if caster.is_a("magic-user", "elf") else None
    return tuple(name for name, spell in SPELLS.items() if caster.monster or school in spell.of)


def spell_name(typed: str) -> str | None:
    """The known spell that this names, if any."""
    return _BY_KEY.get(singular(key(typed)))


def known_spell(casting: Casting) -> KnownSpell | None:
    """A "wand of fireballs" casts fireball."""
    if casting.source not in ("spell", "scroll", "item"):
        return None
    name = spell_name(re.sub(r"(?i)^(wand|staff|rod|ring|scroll) of ", "", casting.name))
    return SPELLS[name] if name else None
