"""The damage of a blow."""

from operator import attrgetter

from engine.combat.play import Play
from engine.combat.swing import Swing
from engine.combat.terms import CHARGE_RUN
from engine.combat.to_hit import bane_modifier, strength_modifier
from engine.combat.wounds import Harm, lessen
from engine.content import book_of
from engine.content.weapons import is_ordinary, own_weapon, qualities, takes_both_hands
from engine.dice import Rolled, maximum, roll_amount
from engine.events import Amount, Modifier
from engine.model import Creature, HouseRule, Weapon
from engine.rules import Ruleset
from engine.rules.rows import at


def roll_damage(play: Play, swing: Swing, harm: Harm) -> Amount | None:
    """Fills in the harm, and gives how it was reached. None for a blow that does no damage."""
    if not (dice := _damage_dice(play, swing)):
        return None
    rules = play.rules
    times, backstab = _backstab(play, swing)
    if times > 1:
        harm.notes.append("backstab")
    critical = rules.hits.natural_20 if swing.critical else "hits"
    if critical == "maximum damage":
        rolls = (maximum(dice),) * times
        harm.notes.append("maximum")
    elif swing.damage_rolled is not None:
        rolls = (Rolled(swing.damage_rolled, swing.damage_rolled, []),)
        harm.notes.append("typed")
    elif swing.best_of_two:
        pairs = [(roll_amount(dice, play.dice), roll_amount(dice, play.dice)) for _ in range(times)]
        rolls = tuple(max(pair, key=attrgetter("total")) for pair in pairs)
        harm.notes.append("the better of two")
    else:
        rolls = tuple(roll_amount(dice, play.dice) for _ in range(times))
    if critical in ("dice twice", "maximum and a roll"):
        rolls += (roll_amount(dice, play.dice) if critical == "dice twice" else maximum(dice),)
        harm.notes.append("critical")
    for effect in play.effects_on(swing.attacker):
        if more := effect.more_dice(play, swing):
            is_of_the_weapon = not isinstance(effect, HouseRule)  # and not of a table of criticals
            rolls += (
                maximum(more) if critical == "maximum damage" and is_of_the_weapon else roll_amount(more, play.dice),
            )
    modifiers = tuple(modifier for modifier in _modifiers(play, swing) if modifier.value)
    harm.dice = sum(len(faces) for roll in rolls for faces in roll.faces) or 1
    harm.total = sum(roll.total for roll in rolls) + sum(modifier.value for modifier in modifiers)
    if backstab > 1:
        harm.total *= backstab
        harm.notes.append(f"×{backstab} backstab")
    for reason in _doublings(play, swing, critical == "double damage"):
        harm.total *= 2
        harm.notes.append(f"×2 {reason}")
    lessen(play, swing.target, harm)
    if harm.total < rules.hits.minimum_damage:
        harm.total = rules.hits.minimum_damage
        harm.notes.append("minimum")
    harm.telltale = harm.telltale or any(modifier.unseen for modifier in modifiers)
    if "subdue" in swing.how:
        harm.notes.append("to subdue")
    return Amount(harm.total, rolls, modifiers, tuple(harm.notes), harm.telltale)


def _backstab(play: Play, swing: Swing) -> tuple[int, int]:
    """How many times the dice are rolled, and what the total is multiplied by."""
    if not swing.backstab:
        return 1, 1
    for row in play.book.own_classes(swing.attacker.sheet):
        if row.backstab:
            return 1, at(row.backstab, swing.attacker.hit_dice.number)
    rule = play.book.backstab if play.rules.melee.backstab == "book" else play.rules.melee.backstab
    return {"normal": (1, 1), "roll twice": (2, 1), "double": (1, 2)}[rule]


def _damage_dice(play: Play, swing: Swing) -> str | None:
    if swing.blow.damage or not swing.weapon.kind:
        return swing.blow.damage
    return swing.dice or weapon_dice(play.rules, swing.attacker, swing.weapon, swing.gripped, swing.missile)


def weapon_dice(rules: Ruleset, wielder: Creature, weapon: Weapon, gripped: bool, shot: bool) -> str:
    """For one that states none of its own. The dice of a table's own class come before those of any weapon."""
    book = book_of(rules)
    if not is_ordinary(weapon):
        return book.damage_of(weapon)
    in_both_hands = gripped or (not shot and takes_both_hands(rules.own, weapon))
    for row in book.own_classes(wielder.sheet):
        if dice := (in_both_hands and row.two_handed_damage) or row.damage_dice:
            return dice
    if not rules.numbers.variable_damage:
        return "1d6"
    own = own_weapon(rules.own, weapon) if gripped else None
    return (own and own.two_handed_damage) or book.damage_of(weapon)


def _modifiers(play: Play, swing: Swing) -> list[Modifier]:
    attacker, weapon, stated = swing.attacker, swing.weapon, swing.blow.damage
    # A stat line's damage is final, and so is a character's "sword +1 (1d8+1)".
    includes_plus = stated is not None and (attacker.monster is not None or "+" in stated)
    found = [*([] if includes_plus else [Modifier("weapon", weapon.plus)]), *bane_modifier(play, swing)]
    if not swing.missile:
        found.append(strength_modifier(play, attacker, to_damage=True))
        if swing.gripped and "spear" in qualities(weapon):
            found.append(Modifier("two-handed", play.rules.melee.two_handed_spear))
    for effect in play.effects_on(attacker):
        found += effect.to_damage(play, swing)
    return found


def _doublings(play: Play, swing: Swing, critical: bool) -> list[str]:
    reasons = [f"natural {swing.face}"] if critical else []
    if play.rules.melee.brace_and_lance and not swing.missile:
        attacker = swing.attacker
        if "brace" in swing.how and swing.target.turn.charging:
            reasons.append("braced")
        if (
            attacker.turn.charging
            and "lance" in qualities(swing.weapon)
            and play.space.had_a_run_of(attacker, CHARGE_RUN)
        ):
            reasons.append("lance")
    for effect in play.effects_on(swing.attacker):
        if reason := effect.doubles_damage(play, swing):
            reasons.append(reason)
    return reasons
