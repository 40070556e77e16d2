"""The top and the bottom of a round."""

from dataclasses import replace

from engine.books.weapons import qualities
from engine.combat import conditions, initiative, magic, morale
from engine.combat.play import Play, amend_order
from engine.combat.turns import wait_for_companion
from engine.combat.wounds import take_out
from engine.events import Announced, RoundBegan
from engine.model import Attack, Creature, Order, ThisRound
from engine.rules import Ruleset


def close_declarations(play: Play) -> None:
    """From here a declared caster is committed, and can be disrupted."""
    fight = play.fight
    fight.stage = "initiative"
    if not fight.begun:
        fight.begun, fight.round = True, 0 if initiative.has_surprise_round(play) else 1
    for creature in play.creatures.values():
        order = creature.order
        if not order:
            continue
        only_attacks = fight.round == 0 and play.rules.surprise.gives == "attack"
        if initiative.is_surprised(play, creature) or (only_attacks and not isinstance(order.action, Attack)):
            creature.order, creature.next_order, creature.round.ordered = None, creature.next_order or order, False
        else:
            commit_caster(play, creature)


def commit_caster(play: Play, creature: Creature) -> None:
    if creature.spell and play.rules.magic.timing == "same round":
        creature.round.casting = play.rules.declares("spells")


def begin_acting(play: Play) -> None:
    initiative.roll_initiative(play)
    play.fight.stage = "acting"
    holding = [creature for creature in play.creatures.values() if creature.order and creature.order.after]
    for _ in holding:  # once for each link that a chain of held actions could have
        ranks = [creature.round.rank for creature in holding]
        for creature in holding:
            wait_for_companion(play, creature)
        if ranks == [creature.round.rank for creature in holding]:
            break


def end_round(play: Play) -> None:
    fight = play.fight
    fight.turn, fight.stage, fight.opened, fight.waiting = None, "declaring", (), False
    play.heading = None
    for creature in play.creatures.values():
        if creature.round.leaving and creature.able and not creature.engaged:
            take_out(play, creature, "fled")
            play.happen(creature, "escapes")
        if creature.conditions:
            conditions.tick(play, creature)
        if creature.foe and (foe := play.creatures.get(creature.foe)) and foe.round.ran:
            creature.foe = foe.id if foe.id in creature.engaged else None
    for creature in play.creatures.values():
        _refresh(creature)
    if play.rules.initiative.reroll or fight.round == 0:
        forget_initiative(play)
    fight.round += 1
    fight.surprised = {}
    fight.nerves = {name: replace(nerve, offered=False) for name, nerve in fight.nerves.items()}
    play.tell(RoundBegan(fight.round))
    if fight.next_rules:
        take_rules(play, fight.next_rules)
        play.tell(Announced("rules now"))
    if play.rules.morale.when in ("offered", "top of round") and fight.round > 1:
        morale.check_when_due(play)


def forget_initiative(play: Play) -> None:
    fight = play.fight
    fight.rolls, fight.tiebreaks, fight.typed_rolls, fight.tied = {}, {}, (), ()


def take_rules(play: Play, rules: Ruleset) -> None:
    if rules.initiative != play.rules.initiative:
        forget_initiative(play)
    play.fight.rules, play.fight.next_rules = rules, None
    play.refresh()
    fit_orders_to_rules(play)


def fit_orders_to_rules(play: Play) -> None:
    """Orders may have been given under other rules. Where spells can't be held, one that is becomes a declaration."""
    for creature in play.creatures.values():
        if creature.order and max(creature.order.thirds, default=0) > len(play.move_steps):
            amend_order(creature, thirds=())
        if creature.held and play.rules.magic.timing == "same round":
            creature.order, creature.held = creature.order or Order(creature.held.casting), None
            creature.round.ordered = True


def _refresh(creature: Creature) -> None:
    if creature.unloaded and creature.able and not creature.round.acted:
        creature.unloaded = not (creature.wielded and "crossbow" in qualities(creature.wielded))
    if creature.held or creature.scroll:
        magic.ready_for_next_round(creature)
    creature.order, creature.next_order = creature.next_order, None
    creature.round = ThisRound(ordered=creature.order is not None)
