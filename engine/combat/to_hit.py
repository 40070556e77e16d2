"""The roll to hit: its modifiers, and the armour class that it meets."""

from dataclasses import replace

from engine.combat import strays
from engine.combat.arms import ranges, shield_in_use
from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.combat.terms import is_kind
from engine.content.banes import banes_of
from engine.content.book import flipped
from engine.content.weapons import own_weapon
from engine.events import Attacked, Modifier, who
from engine.model import Creature
from engine.rules.rows import at
from engine.space.melee import melee_around


def roll_to_hit(play: Play, swing: Swing, event: Attacked) -> Creature:
    """Fills in the event, and gives the creature that the blow came to."""
    attacker, victim = swing.attacker, swing.target
    bonus = flipped(play.book.thac0(attacker))
    modifiers = [Modifier("attack", bonus), *_modifiers(play, swing)]
    face = swing.face or play.dice(20)
    event.face, event.typed, swing.face = face, swing.face is not None, face
    if swing.free:
        event.notes += ("free attack",)
    if swing.missile and victim.engaged:
        victim, event.draw = strays.stray(play, attacker, victim, face)
    # Like its armour, whatever else makes it harder to hit is the victim's own.
    at_the_victim = swing if victim is swing.target else replace(swing, target=victim)
    for effect in play.effects_on(victim):
        modifiers += effect.to_be_hit(play, at_the_victim)
    modifiers.append(Modifier("modifier", swing.modifier))
    event.modifiers = tuple([modifier for modifier in modifiers if modifier.value])
    event.total = face + sum([modifier.value for modifier in event.modifiers])
    if victim is not swing.target:
        event.victim = who(victim)
        if face == 1:
            event.outcome = "hit"
            return victim
    event.ac = _armour_class(play, swing, victim, event)
    needs = flipped(event.ac)
    method = play.rules.numbers.to_hit
    if method == "matrix" or (method == "book" and play.book.matrix):
        by_the_matrix = min(max(needs - bonus, 2), 20) + bonus
        if (event.total >= by_the_matrix) != (event.total >= needs) and 1 < face < 20:
            event.notes += ("by the matrix",)
        needs = by_the_matrix
    swing.total, swing.margin = event.total, event.total - needs
    if face == 20 or (face != 1 and event.total >= needs):
        event.outcome, swing.critical = "hit", face >= play.rules.hits.critical_from
    return victim


def strength_modifier(play: Play, creature: Creature, to_damage: bool = False) -> Modifier:
    strength = creature.character.strength if creature.character else None
    for row in play.book.own_classes(creature.sheet):
        if strength and (scale := row.str_damage if to_damage else row.str_to_hit):
            return Modifier("STR", at(scale, strength - 2))
    return Modifier("STR", play.ability(strength) if play.book.strength_and_wisdom_count else 0)


def bane_modifier(play: Play, swing: Swing) -> list[Modifier]:
    """What a weapon adds beyond its usual plus against a foe that it was made for."""
    weapon, target = swing.weapon, swing.target
    banes = [bane for bane in banes_of(weapon.name) if is_kind(play, target, bane.kind)] if weapon.plus else []
    if not banes:
        return []
    best = max(banes)
    return [Modifier(f"vs {best.kind}", best.plus - weapon.plus, unseen=target.disguised)]


def _modifiers(play: Play, swing: Swing) -> list[Modifier]:
    found = _missile_modifiers(play, swing) if swing.missile else _melee_modifiers(play, swing)
    if swing.weapon.plus:
        found.append(Modifier("weapon", swing.weapon.plus))
        found += bane_modifier(play, swing)
    for effect in play.effects_on(swing.attacker):
        found += effect.to_hit(play, swing)
    return found


def _melee_modifiers(play: Play, swing: Swing) -> list[Modifier]:
    attacker, rules = swing.attacker, play.rules.melee
    found = _at_a_back(play, swing)
    if attacker.character:
        found.insert(0, _ability_in_melee(play, swing))
    if swing.charge:
        found.append(Modifier("charge", rules.charge))
    if attacker.turn.take_return_blow(swing.target.id):
        found.append(Modifier("return blow", rules.return_blow))
    return found


def _ability_in_melee(play: Play, swing: Swing) -> Modifier:
    strength, row = strength_modifier(play, swing.attacker), own_weapon(play.rules.own, swing.weapon)
    dexterity = Modifier("DEX", play.ability(swing.attacker.dex))
    return dexterity if row and row.finesse and dexterity.value > strength.value else strength


def _missile_modifiers(play: Play, swing: Swing) -> list[Modifier]:
    attacker, target, rules = swing.attacker, swing.target, play.rules.missiles
    found = [Modifier("DEX", play.ability(attacker.dex))] if attacker.character else []
    found += _range_modifiers(play, swing)
    if strays.is_into_melee(play, attacker, target) and not swing.gone_astray:
        found.append(Modifier("into melee", rules.into_melee))
    if attacker.engaged:
        found.append(Modifier("engaged", rules.engaged))
    return [*found, *_at_a_back(play, swing), Modifier("cover", -max(swing.cover, target.combat.cover))]


def _at_a_back(play: Play, swing: Swing) -> list[Modifier]:
    """These are all one advantage, so only one counts."""
    if swing.backstab:
        return [Modifier("unnoticed", play.rules.melee.unnoticed_thief)]
    if swing.free or _exposed(play, swing.target):
        return [Modifier("fleeing", play.rules.movement.flight_bonus)]
    return [Modifier("behind", play.rules.melee.behind)] if swing.from_behind else []


def _range_modifiers(play: Play, swing: Swing) -> list[Modifier]:
    attacker, target, rules = swing.attacker, swing.target, play.rules.missiles
    banded = rules.range_bands == "on" or (rules.range_bands == "book" and play.book.range_bands)
    if not (play.space.measured and banded and (bands := ranges(play, swing.weapon))):
        return []
    feet = play.space.gap(attacker, target)
    if feet > bands[1]:
        return [Modifier("long range", rules.long_range)]
    own_melee = attacker.engaged and any(creature is target for creature in melee_around(play, attacker))
    bonus_allowed = not own_melee and (rules.range_bonus_into_melee or not target.engaged)
    return [Modifier("short range", rules.short_range)] if feet <= bands[0] and bonus_allowed else []


def _armour_class(play: Play, swing: Swing, victim: Creature, event: Attacked) -> int:
    if swing.against_ac is not None:
        return swing.against_ac
    ac = victim.ac
    if victim.shield and (why := why_no_shield(play, swing, victim)):
        ac += victim.shield_worth
        event.notes += (why,)
    # Backwards, so that a knack that it was born with improves whatever armour a spell has given it.
    for effect in reversed(play.effects_on(victim)):
        ac = effect.armour_class(swing, ac)
    return ac


def why_no_shield(play: Play, swing: Swing, victim: Creature) -> str:
    """Nothing, if it has one that counts against this blow."""
    from_behind = victim is swing.target and (swing.free or swing.from_behind)
    if from_behind or _exposed(play, victim) or not shield_in_use(play.rules.own, victim):
        return "no shield"
    return "shieldless flank" if not swing.missile and _on_the_flank(play, swing.attacker, victim) else ""


def _on_the_flank(play: Play, attacker: Creature, victim: Creature) -> bool:
    if victim.combat.flankers is not None:
        return attacker.id in victim.combat.flankers
    first = play.rules.melee.flank_from
    return first > 0 and attacker.id in victim.engaged[first - 1 :]


def _exposed(play: Play, creature: Creature) -> bool:
    """In retreat, from the moment that is declared, where the rules give no free attack."""
    if play.rules.movement.flight != "exposed":
        return False
    order = creature.order
    return creature.turn.broke_away or bool(order and order.flees and creature.engaged)
