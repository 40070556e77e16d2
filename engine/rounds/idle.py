"""Saying who has done nothing with their turn, and why."""

from engine.actions.legality import objections
from engine.actions.melee import Melee
from engine.actions.targets import engaged_foe
from engine.combat.arms import is_armed, melee_weapon, missile_weapon
from engine.combat.morale import NEVER_FIGHTS
from engine.combat.play import Play
from engine.content.weapons import FISTS
from engine.model import Creature
from engine.rounds.defaults import only_follows
from engine.space.melee import enemies
from engine.space.roles import stance_of


def tell_of_the_idle(play: Play, band: list[Creature]) -> None:
    idle = [creature for creature in band if _is_idle(play, creature)]
    if not idle:
        return
    foes = {creature.side: creature for creature in idle}
    foes_of = {side: [foe for foe in enemies(play, member) if not foe.helpless] for side, member in foes.items()}
    by_reason: dict[str, list[Creature]] = {}
    for creature in idle:
        if foes_of[creature.side]:
            by_reason.setdefault(_reason(play, creature, foes_of[creature.side][0]), []).append(creature)
    for reason, creatures in by_reason.items():
        for creature in creatures:
            play.happen(creature, "▫️", reason)


def _is_idle(play: Play, creature: Creature) -> bool:
    if not creature.combat.turn.untouched or creature.hidden or not creature.able or creature.hp <= 0:
        return False
    action = creature.action
    return not (action and action.is_slow(play))  # its moment may be still to come


def _reason(play: Play, creature: Creature, foe: Creature) -> str:
    """Nothing here tells the players of a monster's spell, orders or morale."""
    monster, stance = creature.monster, stance_of(play, creature)
    ordered = creature.order is not None and creature.order.idle is not None
    if monster and (ordered or play.is_busy(creature) or monster.morale == NEVER_FIGHTS or not is_armed(creature)):
        return "holds back"
    if ordered:
        return "holds, as ordered"
    if play.is_busy(creature):
        return next((effect.keeps_up for effect in creature.effects if effect.keeps_up), "keeps a spell ready")
    if objections(play, creature, Melee(melee_weapon(creature))):
        return "can't attack"
    if engaged_foe(play, creature):
        return "has only just come to grips"
    if stance == "stay back":
        return "stays back"
    if stance == "shoot" or (stance == "fight" and missile_weapon(creature) and melee_weapon(creature) is FISTS):
        return "has no clear shot" if missile_weapon(creature) else "has nothing to shoot with"
    if stance == "ask":
        return "has no order"
    if not play.ranks.has_room(creature, foe):
        return "waits for room at the front"
    return "waits for a melee to join" if only_follows(play, creature) else "has no foe in reach"
