"""What monsters mean to do with their powers. They choose at the top of the round, so that the GM can overrule them."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from engine.actions.casting import Casting
from engine.actions.items import Item
from engine.actions.legality import objections
from engine.actions.minor import Idle
from engine.actions.move import Move
from engine.actions.powers import Inborn, action_for, powers_of, standing_gaze
from engine.actions.spells import PreparedSpell, Spell
from engine.combat.initiative import is_surprised
from engine.combat.play import Play
from engine.combat.terms import applies, happens, kin_of
from engine.content.gear import is_magic_item
from engine.model import Creature, Order
from engine.space.melee import enemies
from engine.space.roles import hangs_back

FIGHT, NO_GAZE = "just fight", "no gaze"


def form_intents(play: Play) -> None:
    """For all who have yet to, this round."""
    if not (play.table.fight and play.rules.orders.monsters_use_powers):
        return
    helpers: Counter[tuple[str, str]] = Counter()  # by side and kind, those yet to join in a power that takes several
    for creature in play.creatures.values():
        turn = creature.combat.turn
        if turn.has_intent or not (creature.monster or (play.party_casts and creature.player is None)):
            continue
        if not (has_powers(creature) and is_free(play, creature)) or creature.order:
            continue
        turn.form_intent()
        if helpers[creature.side, creature.group]:
            helpers[creature.side, creature.group] -= 1
            creature.combat.order = Order(idle=Idle(), default=True)
        elif casting := _choose(play, creature):
            intend(play, creature, casting)
            together = casting.terms(creature).together if isinstance(casting, Inborn) else None
            helpers[creature.side, creature.group] = together - 1 if together else 0


def has_powers(creature: Creature) -> bool:
    if not (monster := creature.monster):
        return bool(creature.spells_left())
    return bool(creature.gear) or monster.has_powers


def is_free(play: Play, creature: Creature) -> bool:
    lying_in_wait = creature.hidden and play.fight.round > 0
    if lying_in_wait or creature.status != "fighting" or creature.turn.acted or is_surprised(play, creature):
        return False
    return creature.able and not play.is_busy(creature)


def intend(play: Play, creature: Creature, casting: Casting) -> None:
    order = Order(default=True).with_part(replace(casting, unasked=True))
    if not casting.is_spell and (feet := _feet_short(play, creature, casting)):
        order = order.with_part(Move("move", feet, _nearest_foe(play, creature).id))
    creature.combat.order = order


def options(play: Play, creature: Creature) -> list[Casting]:
    """Whatever it could use this round, apart from a standing gaze."""
    standing = standing_gaze(creature)
    found: list[Casting] = [action_for(p) for p in powers_of(creature) if not (standing and p.label == standing.name)]
    spells = [Spell(name) for name in dict.fromkeys(creature.spells_left() or ())]
    if spells and (play.fight.stage == "declaring" or not spells[0].must_be_declared(play, creature)):
        found += sorted(spells, key=lambda spell: -(known.least_level if (known := spell.known()) else 0))
    found += [Item(item.name) for item in creature.gear if item.left != 0 and is_magic_item(item.name)]
    return [casting for casting in found if not objections(play, creature, casting)]


def _choose(play: Play, creature: Creature) -> Casting | None:
    """Its powers come before its spells, and the higher spell before the lower."""
    declined = set()
    for casting in options(play, creature):
        if isinstance(casting, Inborn) and (power := casting.power(creature)) and power.counted_as not in declined:
            if _is_of_use(play, creature, casting):
                if _wants_its_power(play, creature, casting):
                    return casting
                declined.add(power.counted_as)
        elif isinstance(casting, Spell) and _wants_its_spell(play, creature, casting):
            return casting
    return None


def _is_of_use(play: Play, creature: Creature, casting: Casting) -> bool:
    """With no foe in sight yet, it is taken to be."""
    if not enemies(play, creature):
        return True
    return bool(casting.own_targets(play, creature)) or bool(_feet_short(play, creature, casting))


def _wants_its_power(play: Play, creature: Creature, casting: Inborn) -> bool:
    power = casting.power(creature)
    assert power
    terms = power.terms_of_use(play)
    if terms.on_order or not applies(play, terms, creature):
        return False
    if terms.together:
        undecided = [kin for kin in kin_of(play, creature) if kin is creature or (kin.able and not kin.turn.has_intent)]
        if len(undecided) < terms.together:
            return False
    return (terms.opens and not creature.combat.has_opened) or happens(play, terms.chance)


def _wants_its_spell(play: Play, creature: Creature, spell: Spell) -> bool:
    known = spell.known()
    if not known or known.asks_gm or not known.unordered or creature.find(PreparedSpell):
        return False
    busy_fighting = bool(creature.engaged) and not hangs_back(creature)
    return not busy_fighting and bool(spell.own_targets(play, creature))


def _nearest_foe(play: Play, creature: Creature) -> Creature:
    return min(enemies(play, creature), key=lambda foe: play.space.gap(creature, foe))


def _feet_short(play: Play, creature: Creature, casting: Casting) -> int:
    """Of the range of a power that it opens with, and so will close for."""
    power = casting.power(creature) if isinstance(casting, Inborn) else None
    feet = casting.range(creature)
    if (
        not (power and feet and power.terms_of_use(play).opens and enemies(play, creature))
        or creature.combat.has_opened
    ):
        return 0
    return max(play.space.gap(creature, _nearest_foe(play, creature)) - feet, 0)


def intent_of(monster: Creature) -> Casting | None:
    """The power or spell that it has chosen, if nobody has ordered it otherwise."""
    order = monster.order
    chosen = (part for part in order.parts if isinstance(part, Casting) and part.unasked) if order else ()
    standing = standing_gaze(monster)
    return next((part for part in chosen if part != standing), None)


def choices_of(play: Play, monster: Creature) -> dict[str, Casting | None]:
    """What else it could do, by label."""
    chosen = intent_of(monster)
    choices: dict[str, Casting | None] = {FIGHT: None} if chosen else {}
    if (gaze := standing_gaze(monster)) and play.rules.orders.monsters_keep_on:
        choices[gaze.name if monster.combat.gazing_at == () else NO_GAZE] = None
    for casting in options(play, monster):
        if not casting.is_same_as(chosen) and _is_of_use(play, monster, casting):
            choices[casting.name] = casting
    return choices


def alike_in_intent(play: Play) -> list[list[Creature]]:
    """The monsters whose choice the GM may still change, those of one kind who chose alike together."""
    if not (play.table.fight and play.rules.orders.monsters_use_powers):
        return []
    lines: dict[Hashable, list[Creature]] = {}
    for monster in play.creatures.values():
        if not (monster.monster and has_powers(monster)) or (monster.order and not monster.order.default):
            continue
        chosen = intent_of(monster)
        undecided = monster.turn.has_intent and not monster.order and is_free(play, monster)
        if undecided or (chosen and monster.able and not (monster.turn.acted or monster.turn.committed)):
            likeness = (chosen and chosen.name, *choices_of(play, monster))
            lines.setdefault((monster.side, monster.group, monster.hidden, likeness), []).append(monster)
    return list(lines.values())
