"""Preparing, holding and casting spells; scrolls, items, breath and gazes."""

from dataclasses import replace

from engine.books.spells import known_spell
from engine.combat.effects import effect_of, take_effect
from engine.combat.engagement import gap
from engine.combat.play import Play, amend_order, lapse
from engine.combat.roster import reveal
from engine.combat.turning import turn_undead
from engine.events import Spell, who
from engine.model import Casting, Creature, Held, Order, Question
from engine.text import key


def is_ready(play: Play, caster: Creature, casting: Casting) -> bool:
    """Whether it would go off now, rather than be prepared or fetched for a later round."""
    if casting.source == "spell" and play.rules.magic.timing == "prepared":
        held = caster.held
    elif casting.source == "scroll" and play.rules.magic.scrolls == "take a round":
        held = caster.scroll
    else:
        return True
    return bool(held and held.ready and key(held.casting.name) == key(casting.name))


def needs_clear_head(play: Play, casting: Casting) -> bool:
    return casting.source in ("spell", "scroll") and not play.rules.magic.in_melee


def carry_out(play: Play, caster: Creature, order: Order, casting: Casting) -> None:
    if any(question.kind == "target" and question.about == caster.id for question in play.fight.questions):
        return
    ready = is_ready(play, caster, casting)
    if caster.hampered and needs_clear_head(play, casting) and not order.forced:
        lapse(play, caster, "cannot cast in melee")
    elif ready and lacks_target(play, caster, casting):
        play.ask(Question("target", caster.id, casting.name))
        play.tell(Spell(who(caster), "asks", casting.source, casting.name))
    elif ready:
        cast(play, caster, casting)
    elif casting.source == "scroll":
        caster.scroll, caster.round.acted = Held(casting), True
        caster.next_order = caster.next_order or Order(casting)
        play.tell(Spell(who(caster), "opens", "scroll", casting.name))
    elif caster.round.struck and not order.forced:
        lapse(play, caster, "cannot prepare")
    else:
        caster.round.acted = caster.round.rooted = True
        prepare(play, caster, casting)


def prepare(play: Play, caster: Creature, casting: Casting) -> None:
    """Outside a fight there is time enough, so the spell is ready at once."""
    if caster.held and caster.held.casting.name != casting.name:
        play.tell(Spell(who(caster), "lets go", "spell", caster.held.casting.name))
    caster.held = Held(casting, ready=play.table.fight is None)
    play.tell(Spell(who(caster), "prepares", "spell", casting.name))


def withhold(play: Play, caster: Creature) -> None:
    """The caster keeps the spell, but has spent the round on it."""
    play.drop_questions("target", caster)
    order = caster.order
    if order and order.gaze and not order.gaze.targets:
        amend_order(caster, gaze=None)
    elif order and isinstance(order.action, Casting):
        play.tell(Spell(who(caster), "withholds", order.action.source, order.action.name))
        amend_order(caster, action=None, gaze=None)
        caster.round.acted = True
    else:
        amend_order(caster, gaze=None)


def targets_of(play: Play, caster: Creature, casting: Casting) -> list[Creature]:
    spell = known_spell(casting)
    named = [creature for creature in play.some(casting.targets) if creature.status not in ("dead", "fled")]
    if casting.targets or not spell:
        forced = caster.order is not None and caster.order.forced
        return [target for target in named if forced or reaches(play, caster, casting, target)]
    if spell.aims == "allies":
        allies = [c for c in play.creatures.values() if c.side == caster.side and c.present and not c.hidden]
        return [c for c in allies if not c.engaged and reaches(play, caster, casting, c)] or [caster]
    return [caster] if spell.aims == "self" else []


def reaches(play: Play, caster: Creature, casting: Casting, target: Creature) -> bool:
    """Only a spell that works by name has a range that we know."""
    if not play.on_a_line or not (spell := known_spell(casting)):
        return True
    return gap(caster, target) <= ((spell.cleric_range if caster.is_a("cleric") else None) or spell.range)


def lacks_target(play: Play, caster: Creature, casting: Casting) -> bool:
    if casting.source == "turn" or targets_of(play, caster, casting):
        return False
    spell = known_spell(casting)
    return bool(casting.targets) or not (effect_of(play, caster, casting) is None or (spell and spell.aims == "any"))


def cast(play: Play, caster: Creature, casting: Casting) -> None:
    targets = targets_of(play, caster, casting)
    if any(target.side != caster.side for target in targets):
        reveal(play, [caster])
    if casting.source == "gaze":
        caster.round.gazed = True
    else:
        caster.round.acted = True
    if casting.source == "spell":
        caster.held, caster.round.casting = None, play.rules.magic.timing == "same round"
        caster.round.rooted = caster.round.rooted or play.rules.magic.caster_moves == "never"
        caster.spells_spent += (casting.name,) if caster.spells_left() is not None else ()
    elif casting.source == "scroll":
        caster.scroll = None
    effect = effect_of(play, caster, casting)
    ruling = effect is None and casting.source != "turn"
    play.tell(Spell(who(caster), "casts", casting.source, casting.name, tuple(map(who, targets)), ruling))
    if casting.source == "turn":
        turn_undead(play, caster, targets)
    elif effect:
        take_effect(play, caster, casting, effect, targets)
    else:
        play.ask(Question("ruling", caster.id, casting.name))


def ready_for_next_round(creature: Creature) -> None:
    if creature.held and not creature.held.ready:
        creature.held = replace(creature.held, ready=True)
    if creature.scroll and not creature.scroll.ready:
        creature.scroll = replace(creature.scroll, ready=True)
