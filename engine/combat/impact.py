"""What a spell, item, power or aura does to each creature that it reaches."""

from dataclasses import dataclass

from engine.combat import ledger
from engine.combat.play import Play
from engine.combat.saves import Threat, roll_save
from engine.combat.terms import roll_rounds
from engine.combat.wounds import Harm, disturb, doomed, heal, hurt, ignores, tell_unaffected
from engine.content.tags import ENERGIES
from engine.dice import Rolled, maximum, roll_amount
from engine.events import Amount, Modifier
from engine.model import Creature, Impact, Label, MagicOrigin


@dataclass(frozen=True)
class Cause:
    source: Creature
    magical: bool = False
    magic: MagicOrigin | None = None  # if it is a spell's or an item's
    sole_target: int = 0  # the modifier to the save
    friends_save: bool = True


def is_spared(play: Play, victim: Creature, source: Creature, condition: str | None, *threats: str) -> bool:
    """Whether it need not even save."""
    if condition and victim.tagged(*ledger.condition(condition).spares):
        return True
    if "poison" in threats and victim.tagged("undead"):
        return True
    named = frozenset(filter(None, (condition, *threats)))
    return any(effect.resists(play, named, source) for effect in play.effects_on(victim))


def affect(play: Play, cause: Cause, impact: Impact, targets: list[Creature]) -> None:
    """Damage, healing and duration are each rolled once for all the targets. The caller settles."""
    if not targets:
        return
    damage = roll_amount(impact.damage, play.dice) if impact.damage else None
    healing = _roll_healing(play, impact.heal) if impact.heal else None
    rounds = _duration(play, impact) if impact.condition else None
    types = frozenset({*impact.types, "magic"} if cause.magical else impact.types)
    threats = (*impact.types, "spells") if cause.magic and not cause.magic.potion else impact.types
    for target in targets:
        if not healing and doomed(play, target):  # by an earlier spell or breath of the same simultaneous turn
            continue
        shrugs_off = damage is not None and not impact.condition and ignores(play, target, types)
        if shrugs_off or is_spared(play, target, cause.source, None if damage else impact.condition, *threats):
            tell_unaffected(play, target, Harm(0, types, cause.source) if damage else None)
            continue
        saved = _saves(play, cause, impact, target, types)
        if damage and (impact.half or not saved):
            _hurt(play, target, Harm(max(damage.total, 0), types, cause.source), damage, saved)
        if healing:
            _heal(play, target, healing)
        condition = impact.on_save if saved else impact.condition
        if condition and not (damage and is_spared(play, target, cause.source, condition)):
            _afflict(play, cause, target, condition, rounds, types)


def _roll_healing(play: Play, dice: str) -> Rolled:
    rule = play.rules.wounds.magic_heals
    in_full = rule == "maximum" or (rule == "maximum between fights" and play.table.fight is None)
    return maximum(dice) if in_full else roll_amount(dice, play.dice)


def _duration(play: Play, impact: Impact) -> int | None:
    if impact.rounds:
        return max(roll_amount(impact.rounds, play.dice).total, 1)
    return roll_rounds(play, impact.lasts) if impact.lasts else None


def _saves(play: Play, cause: Cause, impact: Impact, target: Creature, types: frozenset[str]) -> bool:
    if not impact.save or (target.side == cause.source.side and not cause.friends_save):
        return False
    threat, secret = Threat(impact.save, types, cause.source), cause.source.monster is not None
    if any(effect.always_saves(threat) for effect in play.effects_on(target)):
        play.happen(target, "🛡️", "shrugs off the worst")
        return True
    modifiers = Modifier("sole target", cause.sole_target, secret), Modifier("potency", impact.save_bonus, secret)
    save = roll_save(play, target, threat, *modifiers)
    play.tell(save)
    if not save.success:
        disturb(play, target)
    return save.success


def _hurt(play: Play, target: Creature, harm: Harm, rolled: Rolled, saved: bool) -> None:
    harm.notes += [kind for kind in ENERGIES if kind in harm.types]
    if saved:
        harm.total //= 2
        harm.notes.append("halved")
    hurt(play, target, harm, rolled)


def _heal(play: Play, target: Creature, rolled: Rolled) -> None:
    if target.tagged("undead") or any(effect.bars_healing() for effect in target.effects):
        play.happen(target, "▫️", "is not healed")
    else:
        heal(play, target, Amount(rolled.total, (rolled,)), by_magic=True)


def _afflict(
    play: Play, cause: Cause, target: Creature, condition: str, rounds: int | None, types: frozenset[str]
) -> None:
    source = cause.source
    among_monsters = source.monster is not None and target.side == source.side
    laid = ledger.condition(condition)
    names_the_spell = isinstance(laid, Label) and cause.magic is not None and source.monster is not None
    secret = (among_monsters and not laid.plain_to_see) or (names_the_spell and condition.startswith("under "))
    if condition == "dead" and "poison" in types:
        target.poisoned_at = play.table.clock
    ledger.afflict(play, target, condition, rounds, source, secret, cause.magic)
