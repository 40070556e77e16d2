"""One blow or shot, from the roll to what comes of it."""

from dataclasses import replace

from engine.combat import ledger
from engine.combat.damage import roll_damage
from engine.combat.play import Play
from engine.combat.riders import threaten
from engine.combat.swing import Swing
from engine.combat.to_hit import roll_to_hit
from engine.combat.wounds import Harm, answer, disturb, ignores, lives, settle, slay, wound
from engine.content.weapons import WEAPONS, damage_types
from engine.errors import quoted
from engine.events import Attacked, health, who


def strike(play: Play, swing: Swing) -> bool:
    """Whether it hit."""
    if not (event := attempt(play, swing)):
        return False
    victim = swing.target
    if event.outcome == "miss":
        play.tell(event)
        for effect in play.effects_on(swing.attacker):
            effect.on_miss(play, swing)
        return False
    if _is_turned_aside(play, swing, event):
        return False
    types = damage_types(swing.weapon, swing.missile)
    for effect in play.effects_on(swing.attacker):
        types = types.union(effect.damage_types())
    harm = Harm(0, types, swing.attacker, swing=swing)
    if not _can_harm(play, swing, types):
        event.outcome = "no effect"
        play.tell(event)
        answer(play, victim, harm)
        settle(play)
        return True
    landed = _deal_damage(play, swing, harm, event)
    play.tell(event)
    if landed:
        follow_through(play, swing, harm)
    return True


def follow_through(play: Play, swing: Swing, harm: Harm) -> None:
    """All that comes of a hit, once its damage has been told."""
    victim = swing.target
    settle(play)
    if lives(play, victim):
        _after_the_damage(play, swing)
    if swing.blow.terms.first_hit and not _is_used_up(swing):
        swing.attacker.spells_spent += (_dose_of(swing),)
    for effect in play.effects_on(swing.attacker):
        effect.on_hit(play, swing, victim)
    answer(play, victim, harm)
    settle(play)


def _dose_of(swing: Swing) -> str:
    return f"{swing.blow.name}'s {swing.blow.rider}"


def _is_used_up(swing: Swing) -> bool:
    return swing.blow.terms.first_hit and _dose_of(swing) in swing.attacker.spells_spent


def _is_turned_aside(play: Play, swing: Swing, event: Attacked) -> bool:
    """If so the hit is told, and then how."""
    told, heading = len(play.events), play.heading
    play.heading = None
    turned = any(effect.turns_aside(play, swing) for effect in play.effects_on(swing.target))
    how, play.events[told:], play.heading = play.events[told:], [], heading
    if turned:
        play.tell(replace(event, outcome="turned aside"))
    for each in how:
        play.tell(each)
    return turned


def attempt(play: Play, swing: Swing) -> Attacked | None:
    """Up to the roll, which the caller tells. A stray shot changes the swing's target."""
    attacker, target = swing.attacker, swing.target
    swing.attackers_effects = attacker.effects
    for effect in play.effects_on(attacker):
        effect.on_attack(play, swing)
    for effect in play.effects_on(target):
        effect.on_attacked(play, swing)
    target = swing.target  # for whom a friend may have stepped in
    play.remind_of_special(attacker)
    play.remind_of_special(target)
    if swing.foiled or not attacker.able:
        return None
    event = Attacked(who(attacker), who(target), swing.blow.name, swing.missile)
    if swing.automatic or (target.helpless and not swing.missile):
        event.outcome, event.why_no_roll = "automatic", swing.automatic or "helpless"
    else:
        swing.target = roll_to_hit(play, swing, event)
    return event


def _can_harm(play: Play, swing: Swing, types: frozenset[str]) -> bool:
    if swing.weapon.kind and (tag := WEAPONS[swing.weapon.kind].harms_only):
        return swing.target.tagged(tag)
    return not ignores(play, swing.target, types)


def _deal_damage(play: Play, swing: Swing, harm: Harm, event: Attacked) -> bool:
    """False if the blow is held back."""
    for effect in play.effects_on(swing.attacker):
        effect.before_damage(play, swing)
    victim, to_the_death = swing.target, event.outcome == "automatic" and "subdue" not in swing.how
    deaths = [effect.is_slain_by(swing) for effect in victim.effects] if to_the_death else []
    if any(deaths):
        event.notes += tuple(filter(None, deaths))
        slay(play, victim)
    elif amount := roll_damage(play, swing, harm):
        event.damage, swing.damage = amount, harm.total
        if any(effect.holds_back(play, swing, harm) for effect in play.effects_on(victim)):
            return False
        wound(play, victim, harm)
        event.health = health(victim)
    else:
        disturb(play, victim)
        if swing.blow.special:
            event.notes += ("the GM says what it does",)
    return True


def _after_the_damage(play: Play, swing: Swing) -> None:
    attacker, victim, blow = swing.attacker, swing.target, swing.blow
    if blow.special:
        play.remind(victim, f"suffers {quoted(blow.special)}, which you rule on")
    if blow.rider and not _is_used_up(swing):
        threaten(play, attacker, victim, blow.rider, blow.terms)
    if swing.weapon.kind and (name := WEAPONS[swing.weapon.kind].leaves):
        left = ledger.condition(name).left_by(play, swing)
        if not ledger.is_outlasted(play, victim, left, rounds=1 + left.skips_first_round):
            ledger.impose(play, victim, left, 1, left.skips_first_round)
