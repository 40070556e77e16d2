"""Turning the undead."""

from dataclasses import dataclass

from engine.actions.casting import Casting
from engine.combat.impact import is_spared
from engine.combat.morale import rout
from engine.combat.play import Play
from engine.combat.wounds import settle, slay
from engine.dice import roll_amount
from engine.errors import quoted
from engine.events import CRUMBLES, Spell, Threw, who
from engine.model import Creature
from engine.space.melee import enemies


@dataclass(frozen=True)
class Turning(Casting, kind="turn"):
    source = "turn"
    plan_text = "turn undead"

    def known(self) -> None:
        return None

    def deed(self, actor: Creature) -> str:
        return "turning"

    def why_not_its_own(self, caster: Creature) -> tuple[str, str] | None:
        if caster.is_a("cleric") or caster.monster:
            return None
        return "no cleric", f"Only a cleric can turn the undead, and {quoted(caster.name)} is none."

    def lacks_target(self, play: Play, caster: Creature) -> bool:
        return False

    def go_off(self, play: Play, caster: Creature, targets: list[Creature]) -> None:
        play.tell(Spell(who(caster), "casts", self.source, self.name, tuple(map(who, targets))))
        rolled = roll_amount(play.book.turning_dice, play.dice)
        play.tell(Threw("turning", rolled))
        undead = [c for c in targets or enemies(play, caster) if c.tagged("undead") and c.status == "fighting"]
        undead = undead if targets else [creature for creature in undead if self.reaches(play, caster, creature)]
        undead = [creature for creature in undead if not is_spared(play, creature, caster, None, "turning")]
        needs = {creature.id: play.book.turning(caster.hit_dice.number, creature.hit_dice) for creature in undead}
        beaten = [c for c in undead if isinstance(need := needs[c.id], str) or (need and rolled.total >= need)]
        if not beaten:
            play.happen(caster, "☀️", "turns nothing")
            return
        strength = roll_amount("2d6", play.dice)
        play.tell(Threw("hit dice affected", strength))
        left = strength.total
        for number, creature in enumerate(sorted(beaten, key=_hit_dice)):
            if _hit_dice(creature) > left and number > 0:  # at least one is always affected
                break
            left -= _hit_dice(creature)
            if needs[creature.id] == "destroyed":
                play.happen(creature, "☀️", CRUMBLES)
                slay(play, creature)
            else:
                play.happen(creature, "☀️", "is turned")
                rout(play, creature)
        settle(play)


def _hit_dice(creature: Creature) -> int:
    return max(creature.hit_dice.number, 1)
