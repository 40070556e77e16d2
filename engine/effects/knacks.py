"""What a people is good at. `content/peoples.toml` says who has which."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.combat.wounds import Harm
from engine.events import Modifier
from engine.model import Creature, Effect


@dataclass(frozen=True)
class MissileBonus(Effect, kind="missile bonus"):
    shown_as: str
    bonus: int

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        if swing.missile:
            yield Modifier(self.shown_as, self.bonus)


@dataclass(frozen=True)
class FoeBonus(Effect, kind="foe bonus"):
    shown_as: str
    bonus: int
    tags: tuple[str, ...]

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        if swing.target.tagged(*self.tags):
            yield Modifier(self.shown_as, self.bonus, unseen=swing.target.disguised)


@dataclass(frozen=True)
class ArmourBonus(Effect, kind="armour bonus"):
    bonus: int
    tags: tuple[str, ...]  # of the attacker

    def armour_class(self, swing: Swing, ac: int) -> int:
        return ac - self.bonus if swing.attacker.tagged(*self.tags) else ac


@dataclass(frozen=True)
class HalfDamageFrom(Effect, kind="half damage from"):
    tags: tuple[str, ...]  # of whoever strikes the blow

    def on_damage(self, bearer: Creature, harm: Harm) -> None:
        if "weapon" in harm.types and harm.source and harm.source.tagged(*self.tags):
            harm.total //= 2
            harm.notes.append("halved")
            harm.telltale = harm.source.disguised


@dataclass(frozen=True)
class Immunity(Effect, kind="immunity"):
    threat: str
    tag: str  # of the creature that it comes from

    def resists(self, play: Play, threats: frozenset[str], source: Creature) -> bool:
        return self.threat in threats and source.tagged(self.tag)
