"""What a creature takes with it out of a fight."""

from engine.combat import ledger
from engine.combat.play import Play
from engine.combat.wounds import end_together
from engine.model import PARTY, CombatState, Creature


def rest_until_effects_end(play: Play, survivors: list[Creature]) -> None:
    """There is no way to pass turns between fights, so after one the party waits for all that will soon wear off."""
    for creature in survivors:
        for effect in creature.effects:
            if effect.until is not None and not effect.lingers:
                ledger.lift(play, creature, effect)


def break_off_fight(play: Play) -> None:
    """The characters and their allies stay, and all other creatures go."""
    table = play.table
    if not table.fight:
        return
    end_together(play)
    for creature in list(play.creatures.values()):
        stand_down(play, creature)
    for creature in list(play.creatures.values()):
        if not (creature.character or (creature.side == PARTY and creature.present)):
            del play.creatures[creature.id]
    table.fight, table.stop = None, table.stop + 1
    play.refresh()


def stand_down(play: Play, creature: Creature) -> None:
    """Wounds, a prepared spell and the day's spent death save outlive the fight."""
    for effect in creature.effects:
        if not ledger.is_on(creature, effect):
            continue
        kept = effect.after_fight(play, creature) if effect.until is None or effect.lingers else None
        if kept:
            ledger.change(creature, effect, kept)
        else:
            ledger.drop(play, creature, effect)
    if creature.status == "fleeing" or (creature.character and creature.status != "dead"):
        creature.status = "fighting"
    creature.wounds_to_bind = creature.combat.damage_taken
    creature.combat = CombatState()
