"""Whom the area of a spell or a breath covers."""

from engine.combat.play import Play
from engine.model import Area, Creature

_A_PACE = 10  # so small a burst can be put clear of a caster who is in melee


def covered(play: Play, area: Area, caster: Creature, targets: list[Creature]) -> list[Creature]:
    """Those of the targets that a burst can hold, from the nearest. Range sees to a cone or a line."""
    if area.shape != "burst" or not targets:
        return targets
    nearest = min(targets, key=lambda target: play.space.gap(caster, target))
    return [target for target in targets if play.space.gap(nearest, target) <= area.feet]


def friends_in_the_way(play: Play, area: Area, caster: Creature, targets: list[Creature]) -> list[Creature]:
    """Those in melee with a target, and those who stand among or before them. In the open, a line can be aimed past."""
    foes = sorted((foe for foe in targets if foe.side != caster.side), key=lambda foe: play.space.gap(caster, foe))
    if not foes or (area.shape == "line" and not play.ranks.width):
        return []
    in_melee, named = {id_ for foe in foes for id_ in foe.engaged}, {target.id for target in targets}
    start = foes[0] if area.shape == "burst" else caster
    spares_caster = area.shape != "burst" or area.feet <= _A_PACE
    return [
        friend
        for friend in play.creatures.values()
        if friend.side == caster.side
        and friend.id not in named
        and friend.present
        and not (friend.hidden or (friend is caster and spares_caster) or play.barrier(caster, friend, "area"))
        and (friend.id in in_melee or play.space.lies_between(friend, start, foes[-1]))
    ]
