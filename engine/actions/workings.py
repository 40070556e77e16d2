"""What a spell or item that is known by name does once it has gone off."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle, islice

from engine.actions.summoning import animate, conjure
from engine.combat import ledger
from engine.combat.arrivals import join_fight
from engine.combat.blows import attempt
from engine.combat.impact import Cause, affect, is_spared
from engine.combat.play import Play
from engine.combat.saves import Threat, roll_save
from engine.combat.swing import Swing
from engine.combat.terms import is_kind, roll_rounds
from engine.combat.wounds import lives, revive, tell_unaffected
from engine.content.spells import KnownSpell
from engine.content.weapons import FISTS
from engine.dice import roll_amount
from engine.effects.concentration import Concentrating
from engine.effects.lights import Light, kindle
from engine.events import Modifier, Threw
from engine.model import Blow, Creature, Impact, MagicOrigin
from engine.space.melee import engage

_ROUNDS_TO_REVIVE = 10


def work(play: Play, caster: Creature, spell: KnownSpell, impact: Impact, targets: list[Creature], level: int) -> None:
    magic = MagicOrigin(level, spell.is_potion, spell.concentration)
    alone = spell.save_alone if len(targets) == 1 else 0
    cause = Cause(caster, True, magic, alone, spell.friends_save)
    if spell.concentration and spell.asks_gm and not targets:
        targets, impact = [caster], replace(impact, save=None)
    if spell.summons:
        conjure(play, caster, spell, magic)
    elif spell.shines and targets in ([], [caster]):
        light = Light(spell.name, source=caster.id, magic=magic)
        kindle(play, caster, light, roll_rounds(play, impact.lasts) if impact.lasts else None)
    elif spell.works == "animates":
        animate(play, caster, targets, magic)
    elif spell.works == "dispels":
        _dispel(play, targets, level)
    elif spell.missiles:
        for target in islice(cycle(targets), 1 + 2 * ((level - 1) // 5)):
            affect(play, cause, impact, [target])
    else:
        reached = [target for target in targets if not spell.touch or _touches(play, caster, target)]
        rest = [target for target in reached if not _is_a_special_case(play, cause, spell, impact, target)]
        if spell.wounds_first:
            affect(play, cause, Impact(impact.damage, impact.types), rest)
            impact, rest = replace(impact, damage=None), [target for target in rest if lives(play, target)]
        if impact.damage or impact.heal or impact.condition or impact.save:
            affect(play, cause, impact, list(_susceptible(play, caster, spell, impact, rest, level)))
    if spell.concentration:
        ledger.lay(play, caster, Concentrating(secret=caster.monster is not None))
    if spell.note:
        play.remind(caster, f"{spell.name}: {spell.note}")


def _touches(play: Play, caster: Creature, target: Creature) -> bool:
    if target.side == caster.side:
        return True
    engage(caster, target)
    if event := attempt(play, Swing(caster, target, FISTS, Blow("touch"), first=True)):
        play.tell(event)
    return event is not None and event.outcome != "miss"


def _is_a_special_case(play: Play, cause: Cause, spell: KnownSpell, impact: Impact, target: Creature) -> bool:
    """If so, it has been dealt with."""
    ailments = [effect for effect in target.effects if effect.name in spell.cures]
    if spell.slays and target.present and is_kind(play, target, spell.slays):
        affect(play, cause, replace(impact, condition="dead"), [target])
    elif target.status == "dead":
        _bring_back(play, spell, target)
    elif ailments and not spell.is_potion and is_spared(play, target, cause.source, None, "spells"):
        tell_unaffected(play, target)
    elif ailments:
        if not spell.cure_needs_save or _shakes_off(play, cause, target):
            for ailment in ailments:
                ledger.lift(play, target, ailment)
    elif (spell.cures or spell.works) and not impact.heal:
        tell_unaffected(play, target)
    elif spell.is_potion and impact.lasts and spell.aims == "one":
        return _mixes_badly(play, target)
    else:
        return spell.once_a_day and _has_had_it_today(play, spell, target)
    return True


def _shakes_off(play: Play, cause: Cause, target: Creature) -> bool:
    assert cause.magic
    save = roll_save(play, target, Threat("spells"), Modifier("caster's level", cause.magic.level))
    play.tell(save)
    return save.success


def _bring_back(play: Play, spell: KnownSpell, corpse: Creature) -> None:
    since = None if corpse.poisoned_at is None else play.table.clock - corpse.poisoned_at
    just_poisoned = since is not None and since <= _ROUNDS_TO_REVIVE * play.book.seconds_per_round
    if not (corpse.tagged("person") if spell.works == "raises" else just_poisoned):
        tell_unaffected(play, corpse)
        return
    revive(play, corpse)
    play.ranks.reform()
    play.happen(corpse, "🌅", "lives again, at 1 hp")
    if play.table.fight:
        join_fight(play, [corpse])
    if spell.works == "raises":
        ledger.afflict(play, corpse, "sick", roll_rounds(play, "14 days"))


def _mixes_badly(play: Play, drinker: Creature) -> bool:
    earlier = [
        effect for effect in drinker.effects if effect.magic and effect.magic.potion and not effect.magic.sustained
    ]
    for effect in earlier:
        ledger.lift(play, drinker, effect)
    if earlier:
        play.happen(drinker, "🧪", "has mixed two potions")
        ledger.afflict(play, drinker, "retching", roll_rounds(play, "3 turns"))
    return bool(earlier)


def _has_had_it_today(play: Play, spell: KnownSpell, target: Creature) -> bool:
    if spell.name in target.spells_spent:
        play.happen(target, "▫️", "has had all that it can give today")
        return True
    target.spells_spent += (spell.name,)
    return False


def _dispel(play: Play, targets: list[Creature], level: int) -> None:
    """A greater caster's spell stands 1 time in 20 for each level of difference."""
    for target in targets:
        for effect in target.effects:
            if not effect.magic or effect.magic.potion:
                continue
            if effect.magic.level > level and play.dice(20) <= effect.magic.level - level:
                play.happen(target, "▫️", "is still {}", effect.name, secret=effect.secret)
            else:
                ledger.lift(play, target, effect)


def is_proof_against(play: Play, spell: KnownSpell, impact: Impact, creature: Creature, alone: bool) -> bool:
    """By what it is, and with no roll."""
    spared = () if impact.damage or not impact.condition else ledger.condition(impact.condition).spares
    if is_kind(play, creature, *spared, *(() if impact.damage else spell.spares)):
        return True
    if spell.only and not is_kind(play, creature, *spell.only):
        return True
    if spell.only == ("person",) and creature.sheet.character_class:  # of whatever level
        return False
    most = spell.most_hit_dice if alone else spell.most_in_a_group or spell.most_hit_dice
    return most is not None and (creature.hit_dice.number, creature.hit_dice.plus) > most


def _susceptible(
    play: Play, caster: Creature, spell: KnownSpell, impact: Impact, targets: list[Creature], level: int
) -> Iterator[Creature]:
    alone, secret = len(targets) == 1, caster.monster is not None
    budget = None
    if spell.hit_dice and targets:
        rolled = roll_amount(spell.hit_dice.format(level=level), play.dice)
        play.tell(Threw("hit dice affected", rolled, secret=secret))
        budget, targets = rolled.total, sorted(targets, key=lambda creature: creature.hit_dice.number)
    elif spell.number and len(targets) > 1:
        rolled = roll_amount(spell.number, play.dice)
        play.tell(Threw("number affected", rolled, secret=secret))
        budget = rolled.total
    for target in targets:
        if budget is not None and _is_under_it_already(caster, impact, target):
            continue
        cost = max(target.hit_dice.number, 1) if spell.hit_dice else 1
        if alone and spell.most_in_a_group and is_proof_against(play, spell, impact, target, alone=False):
            cost = 0  # so mighty a creature has the whole spell to itself
        if is_proof_against(play, spell, impact, target, alone) or (budget is not None and cost > budget):
            tell_unaffected(play, target)
            if spell.only and not is_kind(play, target, "undead", *spell.only):
                play.remind(target, f"is no {spell.only[0]}, as far as I know. If I am wrong, use `/gm condition`")
            continue
        if budget is not None:
            budget -= cost
        yield target


def _is_under_it_already(caster: Creature, impact: Impact, target: Creature) -> bool:
    """So that none of a second spell is spent on it. A natural sleep is no spell, and a foe's charm is to be undone."""
    old = target.has(impact.condition) if impact.condition else None
    return old is not None and old.magic is not None and not (old.changes_side and target.side != caster.side)
