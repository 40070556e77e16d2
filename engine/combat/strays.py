"""Whom a shot into a melee really hits."""

from itertools import accumulate

from engine.combat.arms import missile_weapon
from engine.combat.play import Play
from engine.events import Draw, Risk, who
from engine.model import Creature
from engine.space.melee import enemies, melee_around


def stray(play: Play, shooter: Creature, target: Creature, face: int) -> tuple[Creature, Draw | None]:
    rule = play.rules.missiles.strays
    if rule == "natural 1" and face == 1:
        shares = [(c, 1) for c in _exposed_around(play, shooter, target) if c.side == shooter.side]
    elif rule == "by size" and face != 1:
        shares = _by_size(play, shooter, target)
    else:
        shares = []
    play.spend(len(shares))
    if len(shares) < 2:
        return (shares[0][0] if shares else target), None
    tops = list(accumulate(points for _, points in shares))
    drawn = play.dice(tops[-1])
    victim = next(creature for (creature, _), top in zip(shares, tops, strict=True) if drawn <= top)
    return victim, Draw(tuple((who(creature), points) for creature, points in shares), drawn)


def risk(play: Play, shooter: Creature, targets: list[Creature]) -> Risk | None:
    """What the archer should know before shooting at the first of these that is in a melee."""
    rules = play.rules.missiles
    if rules.strays == "never" and not rules.into_melee:
        return None
    target = next((target for target in targets if is_into_melee(play, shooter, target)), None)
    if not target or rules.strays != "by size":
        return Risk(target is not None, rules.into_melee, rules.strays)
    shares = _by_size(play, shooter, target)
    friends = sum(points for creature, points in shares if creature.side == shooter.side)
    return Risk(True, rules.into_melee, rules.strays, friends, sum(points for _, points in shares))


def archers_risk(play: Play, awaited: list[Creature]) -> Risk | None:
    """A warning for the turn's archers, whose `/attack` may roll at once."""
    archers = [creature for creature in awaited if missile_weapon(creature) and not creature.engaged]
    if archers and play.rules.missiles.strays == "natural 1":
        danger = risk(play, archers[0], enemies(play, archers[0]))
        return danger if danger and danger.certain else None
    return None


def _by_size(play: Play, shooter: Creature, target: Creature) -> list[tuple[Creature, int]]:
    return [(creature, _points(play, creature)) for creature in _exposed_around(play, shooter, target)]


def _exposed_around(play: Play, shooter: Creature, target: Creature) -> list[Creature]:
    return [c for c in melee_around(play, target) if c is target or is_exposed(play, shooter, c)]


def is_exposed(play: Play, attacker: Creature, bystander: Creature) -> bool:
    """To a blow that was meant for another. One who is swallowed is not, though one who is invisible is."""
    return bystander is not attacker and not (bystander.effects and play.barrier(attacker, bystander, "area"))


def is_into_melee(play: Play, shooter: Creature, target: Creature) -> bool:
    return any(foe is shooter or is_exposed(play, shooter, foe) for foe in play.some(target.engaged))


def _points(play: Play, creature: Creature) -> int:
    rules = play.rules.missiles
    if creature.size_points:
        return creature.size_points
    if creature.size == "large" and creature.tagged("ogre"):
        return rules.ogre_points
    return {"small": rules.small_points, "man": rules.man_points, "large": rules.large_points}[creature.size]
