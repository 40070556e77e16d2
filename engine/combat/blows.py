"""One blow or shot: its modifiers, the roll, and the damage."""

import re
from dataclasses import dataclass

from engine.books.weapons import WEAPONS, qualities
from engine.combat import strays
from engine.combat.arms import ranges, shield_in_use
from engine.combat.conditions import lay, threaten
from engine.combat.engagement import gap, melee_around
from engine.combat.play import Play
from engine.combat.wounds import doomed, jolt, settle, slay, wound
from engine.dice import Rolled, maximum, roll_amount
from engine.events import Amount, Attacked, Modifier, health, who
from engine.model import Attack, Blow, Creature

LANCE_RUN = 60


@dataclass(slots=True)
class Swing:
    attacker: Creature
    target: Creature
    attack: Attack
    blow: Blow
    missile: bool = False
    free: bool = False  # at a creature that flees
    face: int | None = None  # of a physical die
    damage_rolled: int | None = None
    unnoticed: bool = False
    charge: bool = False  # with the initiative


def strike(play: Play, swing: Swing) -> bool:
    """Whether it hit."""
    attacker, victim = swing.attacker, swing.target
    event = Attacked(who(attacker), who(victim), swing.blow.name, swing.missile)
    if victim.helpless and not swing.missile:
        event.outcome = "automatic"
    else:
        victim = _roll_to_hit(play, swing, event)
    hit = event.outcome != "miss"
    if hit and not _can_harm(swing, victim):
        event.outcome = "no effect"
    if not hit or event.outcome == "no effect":
        play.tell(event)
        return hit
    if victim.has("asleep") and event.outcome == "automatic" and "blade" in qualities(swing.attack.weapon):
        event.notes += ("slain in its sleep",)
        slay(play, victim)
    elif damage := _damage(play, swing, victim, critical=event.face == 20):
        wound(play, victim, damage.total)
        event.damage, event.health = damage, health(victim)
    else:
        jolt(play, victim)
        event.notes += ("the GM says what it does",) if swing.blow.special else ()
    play.tell(event)
    settle(play)
    if victim.present and not doomed(play, victim):
        _after_effects(play, swing, victim)
    return True


def _after_effects(play: Play, swing: Swing, victim: Creature) -> None:
    if swing.blow.special:
        play.happen(victim, "suffers", swing.blow.special, secret=swing.attacker.monster is not None)
    if swing.blow.rider:
        threaten(play, swing.attacker, victim, swing.blow.rider)
    if "splash" in qualities(swing.attack.weapon):
        lay(play, victim, "burning", 1)
    if play.unsettled:
        settle(play)


def _roll_to_hit(play: Play, swing: Swing, event: Attacked) -> Creature:
    """Fills in the event, and gives the creature that the blow came to."""
    attacker, victim = swing.attacker, swing.target
    bonus = 19 - play.book.thac0(attacker)
    others = [modifier for modifier in _modifiers(play, swing) if modifier.value]
    face = swing.face or play.dice(20)
    event.face, event.typed = face, swing.face is not None
    event.modifiers = (Modifier("attack", bonus), *others) if bonus else tuple(others)
    event.total = face + bonus + sum([modifier.value for modifier in others])
    if swing.free:
        event.notes += ("free attack",)
    if swing.missile and victim.engaged:
        victim, event.draw = strays.stray(play, attacker, victim, face)
        if victim is not swing.target:
            event.victim = who(victim)
            if face == 1:
                event.outcome = "hit"
                return victim
    event.ac = _armour_class(play, swing, victim, event)
    needs = 19 - event.ac
    to_hit = play.rules.numbers.to_hit
    if to_hit == "matrix" or (to_hit == "book" and play.book.matrix):
        held = min(max(needs - bonus, 2), 20) + bonus
        if (event.total >= held) != (event.total >= needs) and 1 < face < 20:
            event.notes += ("by the matrix",)
        needs = held
    if face == 20 or (face != 1 and event.total >= needs):
        event.outcome = "hit"
    return victim


def _modifiers(play: Play, swing: Swing) -> list[Modifier]:
    attacker, target, attack = swing.attacker, swing.target, swing.attack
    found = _missile_modifiers(play, swing) if swing.missile else _melee_modifiers(play, swing)
    if attack.weapon.plus:
        found.append(Modifier("weapon", attack.weapon.plus))
    if attacker.born("elf") and _is_one_of(target, play.book.elves_foes):
        found.append(Modifier("elf", 1, unseen=target.disguised))
    if attacker.conditions and (blessing := attacker.has("blessed")):
        found.append(Modifier("blessed", 1, blessing.secret))
    if target.conditions and (protection := target.has("protected")):
        found.append(Modifier("protected", -1, protection.secret))
    if attack.modifier:
        found.append(Modifier("modifier", attack.modifier))
    return found


def _melee_modifiers(play: Play, swing: Swing) -> list[Modifier]:
    attacker, rules = swing.attacker, play.rules
    found = [Modifier("STR", strength)] if (strength := _strength(play, attacker)) else []
    # These three are all the advantage of striking at a back, so only one counts.
    if _backstab(swing):
        found.append(Modifier("unnoticed", rules.melee.unnoticed_thief))
    elif swing.free or _exposed(play, swing.target):
        found.append(Modifier("fleeing", rules.movement.flight_bonus))
    elif swing.unnoticed or "behind" in swing.attack.how:
        found.append(Modifier("behind", rules.melee.behind))
    if swing.charge:
        found.append(Modifier("charge", rules.melee.charge))
    if swing.target.id in attacker.round.return_blow:
        attacker.round.return_blow = tuple(id_ for id_ in attacker.round.return_blow if id_ != swing.target.id)
        found.append(Modifier("return blow", rules.melee.return_blow))
    return found


def _missile_modifiers(play: Play, swing: Swing) -> list[Modifier]:
    attacker, target, rules = swing.attacker, swing.target, play.rules.missiles
    found = [Modifier("DEX", play.ability(attacker.dex))] if attacker.character else []
    if attacker.born("halfling"):
        found.append(Modifier("halfling", play.book.halfling_missiles))
    banded = rules.range_bands == "on" or (rules.range_bands == "book" and play.book.range_bands)
    if play.on_a_line and banded and (bands := ranges(play, swing.attack.weapon)):
        own_melee = attacker.engaged and any(creature is target for creature in melee_around(play, attacker))
        bonus_allowed = not own_melee and (rules.range_bonus_into_melee or not target.engaged)
        if gap(attacker, target) > bands[1]:
            found.append(Modifier("long range", rules.long_range))
        elif gap(attacker, target) <= bands[0] and bonus_allowed:
            found.append(Modifier("short range", rules.short_range))
    if target.engaged:
        found.append(Modifier("into melee", rules.into_melee))
    if attacker.engaged:
        found.append(Modifier("engaged", rules.engaged))
    if _exposed(play, target):
        found.append(Modifier("fleeing", play.rules.movement.flight_bonus))
    elif swing.unnoticed or "behind" in swing.attack.how:
        found.append(Modifier("behind", play.rules.melee.behind))
    found.append(Modifier("cover", -max(swing.attack.cover, target.cover)))
    return found


def _armour_class(play: Play, swing: Swing, victim: Creature, event: Attacked) -> int:
    ac = victim.ac
    if victim.shield:
        aimed = victim is swing.target
        from_behind = aimed and (swing.free or swing.unnoticed or "behind" in swing.attack.how)
        if from_behind or _exposed(play, victim) or not shield_in_use(victim):
            ac += 1
            event.notes += ("no shield",)
        elif not swing.missile and _on_the_flank(play, swing.attacker, victim):
            ac += 1
            event.notes += ("shieldless flank",)
    if victim.conditions and victim.has("shielded"):
        ac = min(ac, 2 if swing.missile else 4)
    if swing.attacker.size == "large" and victim.born("halfling"):
        ac -= play.book.halfling_ac_against_large
    return ac


def _on_the_flank(play: Play, attacker: Creature, victim: Creature) -> bool:
    if victim.flankers is not None:
        return attacker.id in victim.flankers
    first = play.rules.melee.flank_from
    return first > 0 and attacker.id in victim.engaged[first - 1 :]


def _exposed(play: Play, creature: Creature) -> bool:
    """In retreat, from the moment that is declared, where the rules give no free attack."""
    if play.rules.movement.flight != "exposed":
        return False
    move = creature.order.move if creature.order else None
    return creature.round.ran or bool(move and move.kind == "flee" and creature.engaged)


def _backstab(swing: Swing) -> bool:
    return swing.unnoticed and not swing.missile and swing.attacker.is_a("thief")


def _strength(play: Play, creature: Creature) -> int:
    character = creature.character
    return play.ability(character.strength) if character and play.book.strength_and_wisdom_count else 0


def _is_one_of(creature: Creature, kinds: tuple[str, ...]) -> bool:
    return bool(
        kinds and creature.monster and not set(re.findall(r"\w+", creature.monster.name.lower())).isdisjoint(kinds)
    )


def _can_harm(swing: Swing, victim: Creature) -> bool:
    weapon, monster = swing.attack.weapon, victim.monster
    if "holy" in qualities(weapon):
        return bool(monster and monster.undead)
    if not monster or not monster.needs or weapon.plus or weapon.material in ("magic", monster.needs):
        return True
    return bool(swing.attacker.monster and swing.attacker.monster.needs)


def _damage_dice(play: Play, swing: Swing) -> str | None:
    weapon = swing.attack.weapon
    if swing.blow.damage or not weapon.kind:
        return swing.blow.damage
    varies = play.rules.numbers.variable_damage or not qualities(weapon).isdisjoint(("unarmed", "splash"))
    return play.book.weapon_damage(WEAPONS[weapon.kind]) if varies else "1d6"


def _damage(play: Play, swing: Swing, victim: Creature, critical: bool) -> Amount | None:
    if not (dice := _damage_dice(play, swing)):
        return None
    rules = play.rules
    backstab = rules.melee.backstab if _backstab(swing) else "normal"
    backstab = play.book.backstab if backstab == "book" else backstab
    times = 2 if backstab == "roll twice" else 1
    notes = ["backstab"] if backstab == "roll twice" else []
    if critical and rules.hits.natural_20 == "maximum damage":
        rolls = (maximum(dice),) * times
        notes.append("maximum")
    elif swing.damage_rolled is not None:
        rolls = (Rolled(swing.damage_rolled, swing.damage_rolled, []),)
        notes.append("typed")
    else:
        rolls = tuple([roll_amount(dice, play.dice) for _ in range(times)])
    modifiers = _damage_modifiers(play, swing)
    total = sum([roll.total for roll in rolls]) + sum([modifier.value for modifier in modifiers])
    for reason in _doublings(play, swing, backstab == "double", critical):
        total *= 2
        notes.append(f"×2 {reason}")
    if victim.born("dwarf", "halfling") and _is_giant(play, swing.attacker):
        total //= 2
        notes.append("halved")
    if total < rules.hits.minimum_damage:
        total = rules.hits.minimum_damage
        notes.append("minimum")
    return Amount(total, rolls, modifiers, tuple(notes), telltale="halved" in notes and swing.attacker.disguised)


def _is_giant(play: Play, creature: Creature) -> bool:
    """A hill giant is one; a giant rat, or a "Rat, Giant", is not."""
    name = creature.monster.name.lower() if creature.monster else ""
    words = ["giant"] if name.endswith("giant") and "," not in name else set(name.split()) - {"giant"}
    return any(kind in words for kind in play.book.halved_against_small_folk)


def _damage_modifiers(play: Play, swing: Swing) -> tuple[Modifier, ...]:
    attacker, weapon = swing.attacker, swing.attack.weapon
    # A stat line's damage is final, and so is a character's "sword +1 (1d8+1)".
    stated = swing.blow.damage
    included = stated is not None and (attacker.monster is not None or "+" in stated)
    found = [Modifier("weapon", weapon.plus)] if weapon.plus and not included else []
    if not swing.missile:
        if strength := _strength(play, attacker):
            found.append(Modifier("STR", strength))
        both_hands = weapon.both_hands or "two-handed" in swing.attack.how
        if both_hands and "spear" in qualities(weapon) and play.rules.melee.two_handed_spear:
            found.append(Modifier("two-handed", play.rules.melee.two_handed_spear))
    if attacker.conditions and (blessing := attacker.has("blessed")):
        found.append(Modifier("blessed", 1, blessing.secret))
    return tuple(found)


def _doublings(play: Play, swing: Swing, backstab: bool, critical: bool) -> list[str]:
    reasons = ["backstab"] if backstab else []
    if critical and play.rules.hits.natural_20 == "double damage":
        reasons.append("natural 20")
    if play.rules.melee.brace_and_lance and not swing.missile:
        attacker = swing.attacker
        if "brace" in swing.attack.how and swing.target.round.charging:
            reasons.append("braced")
        had_a_run = not play.on_a_line or attacker.round.feet >= LANCE_RUN
        if attacker.round.charging and had_a_run and "lance" in qualities(swing.attack.weapon):
            reasons.append("lance")
    return reasons
