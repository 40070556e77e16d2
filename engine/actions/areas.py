"""Whom the area of a spell or a breath covers."""

from engine.combat.play import Play
from engine.model import Area, Creature
from engine.space.melee import melee_around

_A_PACE = 10  # so small a burst can be put clear of a caster who is in melee


def covered(play: Play, area: Area, caster: Creature, targets: list[Creature]) -> list[Creature]:
    """Those of the targets that a burst can hold, from the nearest. Range sees to any other shape."""
    if area.shape != "burst" or not targets:
        return targets
    nearest = min(targets, key=lambda target: play.space.gap(caster, target))
    return [target for target in targets if play.space.gap(nearest, target) <= area.feet]


def friends_in_the_way(play: Play, area: Area, caster: Creature, targets: list[Creature]) -> list[Creature]:
    """Those in melee with a target, and those who stand among or before them. In the open, a line can be aimed past."""
    foes = sorted(
        (foe for foe in targets if foe.side != caster.side and not foe.hidden),
        key=lambda foe: play.space.gap(caster, foe),
    )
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


def foes_beside(play: Play, area: Area, caster: Creature, targets: list[Creature]) -> list[Creature]:
    """Those who were not named, but stand with one who was."""
    foes, named = [foe for foe in targets if foe.side != caster.side], {target.id for target in targets}
    if not foes or area.shape == "line" or area.feet <= _A_PACE:
        return []
    others = [c for c in play.creatures.values() if c.side != caster.side and c.present and c.id not in named]
    if play.space.measured:
        feet = area.feet // 2 if area.shape == "burst" else _A_PACE
        spots = {play.space.place_of(foe): foe for foe in foes}.values()
        return [other for other in others if any(play.space.gap(other, foe) <= feet for foe in spots)]
    in_melee = {c.id for foe in foes if foe.engaged for c in melee_around(play, foe)}
    clear = {(foe.side, foe.group, foe.combat.at_the_rear) for foe in foes if not foe.engaged}
    return [
        other
        for other in others
        if other.id in in_melee
        or ((other.side, other.group, other.combat.at_the_rear) in clear and not (other.engaged or other.hidden))
    ]
