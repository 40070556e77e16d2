"""What a creature takes with it out of a fight."""

from engine.combat import ledger
from engine.combat.play import Play
from engine.combat.wounds import end_together
from engine.model import PARTY, CombatState, Creature


def break_off_fight(play: Play) -> list[Creature]:
    """The characters and their allies stay. Gives all the other creatures, who go."""
    table = play.table
    if not table.fight:
        return []
    end_together(play)
    for creature in play.creatures.values():
        if creature.side == PARTY and creature.status == "fled" and creature.combat.got_away and creature.hp > 0:
            creature.status = "fighting"
    for creature in list(play.creatures.values()):
        stand_down(play, creature)
    gone = [c for c in play.creatures.values() if not (c.character or (c.side == PARTY and c.present))]
    for creature in gone:
        del play.creatures[creature.id]
    for creature in play.creatures.values():
        creature.room = ""
    table.fight, table.stop = None, table.stop + 1
    play.refresh()
    return gone


def stand_down(play: Play, creature: Creature) -> None:
    """Wounds, running spells, a prepared one and the day's spent death save outlive the fight."""
    for effect in creature.effects:
        if not ledger.is_on(creature, effect):
            continue
        if kept := effect.after_fight(play, creature):
            ledger.change(creature, effect, kept)
        else:
            ledger.drop(play, creature, effect)
    if creature.status == "fleeing" or (creature.character and creature.status != "dead"):
        creature.status = "fighting"
    creature.wounds_to_bind = creature.combat.damage_taken
    creature.combat = CombatState()
