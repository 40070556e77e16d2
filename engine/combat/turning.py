"""Turning the undead."""

from engine.combat.engagement import enemies
from engine.combat.morale import rout
from engine.combat.play import Play
from engine.combat.wounds import settle, slay
from engine.dice import roll_amount
from engine.events import Threw
from engine.model import Creature


def turn_undead(play: Play, cleric: Creature, named: list[Creature]) -> None:
    level = cleric.hit_dice.number
    rolled = roll_amount(play.book.turning_dice, play.dice)
    play.tell(Threw("turning", rolled))
    beaten = []
    for creature in named or enemies(play, cleric):
        if creature.monster and creature.monster.undead and creature.status == "fighting":
            needs = play.book.turning(level, creature.monster.hit_dice)
            if isinstance(needs, str) or (needs is not None and rolled.total >= needs):
                beaten.append((max(creature.monster.hit_dice.number, 1), creature, needs == "destroyed"))
    if not beaten:
        play.happen(cleric, "turns nothing")
        return
    strength = roll_amount("2d6", play.dice)
    play.tell(Threw("hit dice affected", strength))
    left = strength.total
    for number, (hit_dice, creature, destroyed) in enumerate(sorted(beaten, key=lambda row: row[0])):
        if hit_dice > left and number > 0:  # at least one is always affected
            break
        left -= hit_dice
        if destroyed:
            play.happen(creature, "is destroyed")
            slay(play, creature)
        else:
            play.happen(creature, "is turned")
            rout(creature)
    settle(play)
