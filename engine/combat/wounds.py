"""Damage, healing and death.

Damage comes off at once, but what follows from it (death, a spoiled spell, leaving the melee) waits for `settle`.
In a simultaneous turn that is the end of the turn, so a dying man still strikes his blow.
"""

from dataclasses import replace

from engine.combat.engagement import leave_melee
from engine.combat.play import Play, amend_order
from engine.combat.saves import roll_save
from engine.events import Amount, Healed, Modifier, Spell, health, who
from engine.model import Creature, Status


def wound(play: Play, creature: Creature, damage: int) -> None:
    creature.damage_taken += min(damage, max(creature.hp, 0))
    creature.hp -= damage
    jolt(play, creature)


def jolt(play: Play, creature: Creature) -> None:
    """Any hit, damage or failed save breaks concentration."""
    creature.round.jolted = True
    play.unsettled.append(creature)


def slay(play: Play, creature: Creature) -> None:
    creature.round.slain = True
    jolt(play, creature)


def heal(play: Play, creature: Creature, amount: Amount, bound: bool = False) -> None:
    gained = max(min(amount.total, creature.max_hp - creature.hp), 0)
    creature.hp += gained
    play.tell(Healed(who(creature), amount._replace(total=gained), health(creature), bound))


def may_save_against_death(play: Play, creature: Creature) -> bool:
    allowed = play.rules.wounds.death_save
    if allowed == "nobody" or not creature.character or creature.death_save_spent or creature.round.slain:
        return False
    return allowed == "retainers too" or not creature.character.retainer


def doomed(play: Play, creature: Creature) -> bool:
    return creature.round.slain or (creature.hp <= 0 and not may_save_against_death(play, creature))


def settle(play: Play) -> None:
    """Land what the last blows have done, unless this turn is simultaneous."""
    struck, play.unsettled = play.unsettled, []
    for creature in struck if len(struck) == 1 else {creature.id: creature for creature in struck}.values():
        if not play.fight.simultaneous:
            _land(play, creature)
        elif creature.present and (creature.hp <= 0 or creature.round.slain):
            play.happen(creature, "is dying", "strikes" if creature.round.sure and not creature.round.acted else "")


def begin_together(play: Play, creatures: list[Creature]) -> None:
    play.fight.simultaneous = True
    for creature in creatures:
        creature.round.sure, creature.round.hp_at_start = creature.able, creature.hp
        creature.round.clear_at_start = not creature.engaged


def end_together(play: Play) -> None:
    play.fight.simultaneous = False
    play.unsettled.clear()
    for creature in play.creatures.values():
        creature.round.sure = False
        if creature.status != "dead" and (creature.round.jolted or creature.conditions or creature.hp <= 0):
            _land(play, creature)


def take_out(play: Play, creature: Creature, status: Status) -> None:
    creature.status = status
    creature.order = creature.next_order = creature.held = creature.scroll = None
    creature.round.sure = False
    leave_melee(play, creature)
    if status == "dead":
        creature.damage_taken += max(creature.hp, 0)
        creature.hp, creature.conditions = 0, ()
    if play.fight.questions:
        play.drop_questions("save", creature)
        play.drop_questions("target", creature)


def _land(play: Play, creature: Creature) -> None:
    jolted, creature.round.jolted = creature.round.jolted, False
    if creature.status == "dead":
        return
    if creature.hp <= 0 or creature.round.slain:
        _fall(play, creature)
    if not creature.present:
        return
    if jolted or not creature.able:
        _break_concentration(play, creature)
    if not creature.able:
        leave_melee(play, creature)


def _fall(play: Play, creature: Creature) -> None:
    if creature.character and may_save_against_death(play, creature):
        creature.death_save_spent = True
        save = roll_save(play, creature, "death", Modifier("CON", play.ability(creature.character.constitution)))
        creature.hp = min(play.rules.wounds.death_save_hp, creature.max_hp) if save.success else 0
        play.tell(replace(save, left_at=creature.hp))
        if save.success:
            return
    take_out(play, creature, "dead")
    play.happen(creature, "dies")


def _break_concentration(play: Play, creature: Creature) -> None:
    if not _disrupts(play, creature):
        return
    creature.round.struck = True
    declared = None if creature.round.acted else creature.spell
    if creature.held:
        spell, creature.held = creature.held.casting, None
    elif declared and creature.round.casting:
        spell = declared
    else:
        return
    if declared:
        amend_order(creature, action=None)
        # One who was only holding a spell has the rest of the round still to use.
        creature.round.acted = creature.round.ordered = creature.round.casting
        play.drop_questions("target", creature)
    lost = play.rules.magic.spoiled_spell == "lost"
    if lost and creature.spells_left() is not None:
        creature.spells_spent += (spell.name,)
    play.tell(Spell(who(creature), "loses" if lost else "is interrupted", "spell", spell.name))


def _disrupts(play: Play, creature: Creature) -> bool:
    rule, turn, rank = play.rules.magic.disruption, play.fight.turn, creature.round.rank
    if rule == "lost initiative":
        return turn is not None and (rank is None or turn.rank > rank)
    return rule == "any hit"
