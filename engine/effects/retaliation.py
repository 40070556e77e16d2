"""What comes of striking a monster: it divides, runs, or cries out."""

import re
from dataclasses import dataclass, replace
from typing import Self

from engine.combat import ledger
from engine.combat.arrivals import appear_beside, roll_hit_points
from engine.combat.morale import rout
from engine.combat.play import Play
from engine.combat.saves import Threat, roll_save
from engine.combat.swing import Swing
from engine.combat.terms import applies, happens, kin_of, roll_rounds
from engine.combat.wounds import Harm, take_out
from engine.content.weapons import damage_types
from engine.dice import read_dice, roll_amount
from engine.effects.phrases import OF_THE_BEARER, Phrased, take, take_damage
from engine.model import CombatState, Creature, HitDice
from engine.model.effect import Passing
from engine.text import counted


@dataclass(frozen=True)
class Splits(Phrased, kind="splits"):
    """An attack that doesn't harm it makes a lesser one, with those hit dice and that damage. With `into`, so many take
    its place. They don't split again."""

    hit_dice: int
    damage: str
    into: str = ""

    examples = ("splits (2 dice; 1d8)", "splits (into 1d4+1; 2 dice; 1d6; by weapon or lightning)")
    takes = frozenset({"by"})

    @classmethod
    def from_parts(cls, found: re.Match[str], own: list[str]) -> Self | None:
        into, dice = take(own, r"into (\d(?:d\d(?:\+\d)?)?)"), take(own, r"([1-9]\d?) (?:hd|(?:hit )?dice)")
        damage, _ = take_damage(own)
        return cls(int(dice[1]), damage, read_dice(into[1]) if into else "") if dice and damage and not own else None

    def parts(self) -> tuple[str, ...]:
        return self.kind, self.into and f"into {self.into}", f"{self.hit_dice} dice", self.damage

    def on_struck(self, play: Play, bearer: Creature, harm: Harm) -> None:
        if harm.total or not bearer.present or (self.terms.by and harm.types.isdisjoint(self.terms.by)):
            return
        play.happen(bearer, "🦠", "divides")
        count = roll_amount(self.into, play.dice).total if self.into else 1
        made = appear_beside(play, [self._lesser(play, bearer) for _ in range(count)], bearer)
        if made and self.into:
            take_out(play, bearer, "dead")
            del play.creatures[bearer.id]  # it lives on in its parts, and so is no loss to its side

    def _lesser(self, play: Play, whole: Creature) -> Creature:
        assert whole.monster
        dice = HitDice(self.hit_dice, stars=whole.hit_dice.stars)
        abilities = tuple(ability.lessened(self.damage) for ability in whole.monster.abilities if ability is not self)
        sheet = replace(whole.monster, name=f"Small {whole.monster.name}", hit_dice=dice, xp=None, abilities=abilities)
        weapons = tuple(replace(w, blows=tuple(replace(b, damage=self.damage) for b in w.blows)) for w in whole.weapons)
        hp = roll_hit_points(play, dice)
        return replace(
            whole,
            group=f"Small {whole.group}",
            sheet=sheet,
            hp=hp,
            max_hp=hp,
            weapons=weapons,
            thac0=None,
            saves=None,
            size="man",
            status="fighting",
            effects=tuple(effect for effect in whole.effects if effect.changes_side),
            combat=CombatState(),
        )


@dataclass(frozen=True)
class Flees(Phrased, kind="flees"):
    """An attack of that type routs all its kind, hit or miss. With a save, it must hit, and routs only the one."""

    examples = ("flees (from fire)", "flees (save poison; from wolfsbane)")
    takes = frozenset({"by", "save"})

    @classmethod
    def read(cls, phrase: str) -> Self | None:
        made = super().read(phrase)
        return made if made and made.terms.by else None

    def on_attacked(self, play: Play, swing: Swing) -> None:
        if not (self.terms.save or damage_types(swing.weapon, swing.missile).isdisjoint(self.terms.by)):
            self._rout(play, kin_of(play, swing.target))

    def on_struck(self, play: Play, bearer: Creature, harm: Harm) -> None:
        if harm.types.isdisjoint(self.terms.by):
            return
        if self.terms.save in (None, "none"):
            self._rout(play, kin_of(play, bearer))
        elif bearer.status == "fighting":
            play.tell(save := roll_save(play, bearer, Threat(self.terms.save)))
            self._rout(play, [] if save.success else [bearer])

    def _rout(self, play: Play, creatures: list[Creature]) -> None:
        for creature in creatures if play.table.fight else ():
            if creature.status == "fighting" and not creature.hidden:
                rout(play, creature)
                play.happen(creature, "🏳️", "will run from the {}", self.terms.by[0])


@dataclass(frozen=True)
class Shrieks(Phrased, kind="shrieks"):
    """In each round that they shriek there is that chance of a wandering monster, and the GM is told when it comes."""

    examples = ("shrieks (1d3 rounds; 1 in 2)",)
    takes = OF_THE_BEARER | {"lasts", "chance"}

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        first = next((creature for creature in kin_of(play, bearer) if creature.able), None)
        if bearer is not first or bearer.hidden or bearer.has("silenced") or not applies(play, self.terms, bearer):
            return
        if self.terms.lasts:
            old = bearer.find(Shrieking)
            left = old.rounds if old else roll_rounds(play, self.terms.lasts)
            if not left:
                return
            ledger.lay(play, bearer, Shrieking(left - 1))
        play.happen(bearer, "📢", "shrieks")
        if happens(play, self.terms.chance):
            rounds = counted(roll_amount("2d6", play.dice).total, "round")
            play.remind(bearer, f"has drawn a wandering monster of your choice, which arrives in {rounds}")


@dataclass(frozen=True)
class Shrieking(Passing, kind="shrieking"):
    rounds: int  # more
