"""What a creature has to fight with, and changing it."""

from dataclasses import replace

from engine.books.weapons import ANY_WEAPON, FISTS, WEAPONS, qualities
from engine.combat.play import Play, amend_order
from engine.model import Attack, Creature, Switch, Weapon


def at_hand(creature: Creature) -> list[Weapon]:
    """Its weapons, less those it has dropped, with the one it holds first."""
    carried = creature.weapons or ((ANY_WEAPON,) if creature.character else ())
    held = creature.wielded
    if held is None:
        return [weapon for weapon in carried if weapon.name not in creature.dropped]
    return [held, *[weapon for weapon in carried if weapon.name != held.name and weapon.name not in creature.dropped]]


def melee_weapon(creature: Creature) -> Weapon:
    for weapon in at_hand(creature):
        if not weapon.missile:
            return weapon
    return FISTS


def missile_weapon(creature: Creature) -> Weapon | None:
    """Not oil or holy water, which are spent by use."""
    for weapon in at_hand(creature):
        if weapon.missile and "splash" not in qualities(weapon):
            return weapon
    return None


def ranges(play: Play, weapon: Weapon) -> tuple[int, int, int] | None:
    return play.book.weapon_ranges(WEAPONS[weapon.kind]) if weapon.kind else None


def is_slow(play: Play, attack: Attack) -> bool:
    return play.rules.sequence.slow_weapons != "not slow" and "slow" in qualities(attack.weapon)


def shield_in_use(creature: Creature) -> bool:
    action = creature.action
    held = creature.wielded or (action.weapon if isinstance(action, Attack) else None)
    return creature.shield and not (held and (held.both_hands or "two-handed" in qualities(held)))


def draw(play: Play, creature: Creature, weapon: Weapon, both_hands: bool = False) -> None:
    """Take it in hand at once. Where the rules say so, that means dropping what was there."""
    held = creature.wielded
    if held is not weapon and weapon is not FISTS and "unarmed" not in qualities(weapon):
        if held and held.name != weapon.name and held.kind and weapon.kind and play.rules.melee.switching != "free":
            creature.dropped += (held.name,)
            play.happen(creature, "drops", held.name)
        creature.dropped = tuple(name for name in creature.dropped if name != weapon.name)
        creature.wielded = weapon
    if both_hands and not weapon.both_hands and weapon is not FISTS:
        creature.wielded = replace(weapon, both_hands=True)


def switch(play: Play, creature: Creature, order: Switch) -> None:
    amend_order(creature, switch=None)
    if order.stow and play.rules.melee.switching != "free":
        play.happen(creature, "stows", order.weapon.name)
        creature.wielded = None
        creature.round.acted = creature.round.rooted = True
        draw(play, creature, order.weapon)
    else:
        draw(play, creature, order.weapon)
        play.happen(creature, "draws", order.weapon.name)
