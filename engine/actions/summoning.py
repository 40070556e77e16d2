"""Creatures that a spell or a monster calls up."""

from dataclasses import dataclass, replace

from engine.actions.hatching import hatch
from engine.combat import ledger
from engine.combat.arrivals import MOST_CREATURES, appear_beside
from engine.combat.play import Play
from engine.combat.terms import roll_rounds
from engine.content.spells import KnownSpell
from engine.dice import read_damage, roll_amount
from engine.effects.concentration import Conjured
from engine.errors import Refusal, quoted
from engine.model import Creature, Effect, HitDice, MagicOrigin
from engine.model.effect import Passing
from engine.parsing.monsters import find_monster
from engine.parsing.statblock import StatBlock


def conjure(play: Play, caster: Creature, spell: KnownSpell, magic: MagicOrigin) -> None:
    typed = spell.summons[play.dice(len(spell.summons)) - 1 if len(spell.summons) > 1 else 0]
    block = find_monster(typed, {}, play.book)
    rounds = roll_rounds(play, spell.lasts) if spell.lasts else None
    for creature in _call_up(play, caster, block, roll_amount(spell.count, play.dice).total):
        ledger.lay(play, creature, Conjured(source=caster.id, magic=magic), rounds)


def animate(play: Play, caster: Creature, corpses: list[Creature], magic: MagicOrigin) -> None:
    """As zombies, with a hit die more than in life, and one in all for each of the caster's levels."""
    zombie, left = find_monster("Zombie", {}, play.book), magic.level
    for corpse in corpses:
        dice = 2 if corpse.sheet.character_class else corpse.hit_dice.number + 1
        if corpse.status != "dead" or corpse.tagged("undead") or corpse.find(Risen) or dice > left:
            continue
        left -= dice
        ledger.lay(play, corpse, Risen())
        block = replace(
            zombie, monster=replace(zombie.monster, hit_dice=HitDice(dice), xp=None), thac0=None, saves=None
        )
        for creature in _call_up(play, caster, block, 1):
            ledger.lay(play, creature, Conjured(source=caster.id, magic=magic))
    if left == magic.level:
        play.happen(caster, "▫️", "raises nothing")


@dataclass(frozen=True)
class Risen(Effect, kind="risen"):
    """Its body has been used."""


@dataclass(frozen=True)
class Summoning(Passing, kind="summoning"):
    """They come when its time is up."""

    monsters: str  # as `/monster add` takes them

    def on_expired(self, play: Play, bearer: Creature) -> None:
        summon(play, bearer, self.monsters)


def summon(play: Play, summoner: Creature, monsters: str) -> None:
    try:
        block = find_monster(monsters, {}, play.book)
    except Refusal:
        play.remind(summoner, f"has summoned {quoted(monsters)}, which the bestiary lacks: add them yourself")
        return
    abilities = tuple(filter(None, (ability.when_summoned() for ability in block.monster.abilities)))
    block = replace(block, monster=replace(block.monster, abilities=abilities))
    _call_up(play, summoner, block, roll_amount(read_damage(block.count or "1"), play.dice).total)


def _call_up(play: Play, maker: Creature, block: StatBlock, count: int) -> list[Creature]:
    room = MOST_CREATURES - len(play.creatures)
    return appear_beside(play, [hatch(play, block, number) for number in range(min(count, room))], maker)
