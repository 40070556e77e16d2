"""Monsters that destroy or trap arms and armour."""

import re
from dataclasses import dataclass, replace
from typing import Literal, Self

from engine.combat.play import Play
from engine.combat.saves import Threat, roll_save
from engine.combat.swing import Swing
from engine.combat.wounds import Harm
from engine.content.book import NO_ARMOUR
from engine.content.weapons import FISTS, qualities
from engine.effects.phrases import Phrased, take
from engine.model import Creature, Weapon

Armour = Literal["metal", "leather", "any"]
_WORST_METAL, _WORST_LEATHER = 6, 7


def _metal_weapon(harm: Harm) -> Weapon | None:
    """That of the blow, if it is in somebody's hand."""
    swing = harm.swing
    if not swing or swing.missile or not swing.weapon.kind:
        return None
    return swing.weapon if qualities(swing.weapon).isdisjoint(("wooden", "unarmed")) else None


def _lose(wielder: Creature, weapon: Weapon) -> None:
    """For this fight."""
    wielder.combat.dropped += (weapon.name,)
    wielder.combat.wielded = None


@dataclass(frozen=True)
class RuinsArmour(Phrased, kind="ruins armour"):
    """A hit destroys a person's armour of that kind, as their AC implies it. The GM is told, in case it was magical."""

    armour: Armour

    examples = ("ruins armour (metal)", "ruins armour (leather)", "ruins armour (any)")
    words = "ruins armou?r"

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        kinds: tuple[Armour, ...] = ("metal", "leather", "any")
        armour = next((kind for kind in kinds if take(own, kind)), kinds[-1])
        return None if own else cls(armour)

    def parts(self) -> tuple[str, ...]:
        return self.kind, self.armour

    def on_hit(self, play: Play, swing: Swing, victim: Creature) -> None:
        worn = play.book.armour_of(victim)
        kind = "metal" if worn <= _WORST_METAL else "leather"
        if victim.present and victim.tagged("person") and worn <= _WORST_LEATHER and self.armour in (kind, "any"):
            play.remind(victim, f"had AC {victim.ac}. If the armour was magical and should last, use `/gm set ac:`")
            victim.ac += NO_ARMOUR - worn
            play.happen(victim, "🛡️", "loses the armour")


@dataclass(frozen=True)
class RustsWeapons(Phrased, kind="rusts weapons"):
    """A metal weapon that hits it in melee is destroyed. A magic one loses a plus instead, unless it resists: 1 time in
    10 for each plus."""

    examples = ("rusts weapons",)

    def on_struck(self, play: Play, bearer: Creature, harm: Harm) -> None:
        weapon, wielder = _metal_weapon(harm), harm.source
        if not (weapon and wielder) or (weapon.plus > 0 and play.dice(10) <= weapon.plus):
            return
        others = [each for each in wielder.weapons if each.name != weapon.name]
        if weapon.plus > 0:
            wielder.combat.wielded = tarnished = _with_one_plus_less(weapon)
            wielder.weapons = (tarnished, *others)
            play.happen(wielder, "🗡️", "sees the {} lose a plus", weapon.name)
        else:
            _lose(wielder, weapon)
            if wielder.weapons:  # with none listed it could use any
                wielder.weapons = tuple(others) or (FISTS,)
            play.happen(wielder, "🗡️", "sees the {} crumble to rust", weapon.name)


def _with_one_plus_less(weapon: Weapon) -> Weapon:
    def renamed(name: str) -> str:
        return " ".join(name.replace(f"+{weapon.plus}", f"+{plus}" if plus else "", 1).split())

    plus = weapon.plus - 1
    blows = tuple(replace(blow, name=renamed(blow.name)) for blow in weapon.blows)
    return replace(weapon, name=renamed(weapon.name), blows=blows, plus=plus)


@dataclass(frozen=True)
class TrapsWeapons(Phrased, kind="traps weapons"):
    """An ordinary metal weapon that hits it in melee sticks there, unless its wielder saves against spells."""

    examples = ("traps weapons",)

    def on_struck(self, play: Play, bearer: Creature, harm: Harm) -> None:
        weapon, wielder = _metal_weapon(harm), harm.source
        if weapon and wielder and "magic" not in harm.types and bearer.present:
            play.tell(save := roll_save(play, wielder, Threat("spells", source=bearer)))
            if not save.success:
                _lose(wielder, weapon)
                play.happen(wielder, "🗡️", "leaves the {} stuck fast", weapon.name)
