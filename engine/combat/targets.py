"""Where a blow goes when its target is dead, gone or unnamed."""

from engine.combat.arms import ranges
from engine.combat.engagement import REACH, SECOND_RANK_REACH, enemies, gap
from engine.combat.play import Play
from engine.combat.wounds import doomed
from engine.model import Attack, Creature, Weapon
from engine.model.creature import TOTAL_COVER


def worth_a_blow(play: Play, creature: Creature) -> bool:
    if creature.hidden or not creature.present or (creature.conditions and creature.has("petrified")):
        return False
    return not doomed(play, creature)


def got_away(play: Play, creature: Creature) -> bool:
    """With no distances to chase over, the free attacks were the last blows at it this round."""
    return creature.round.ran and not play.on_a_line and play.rules.movement.flight == "free attack"


def reach_of(attack: Attack) -> int:
    return SECOND_RANK_REACH if "second rank" in attack.how else REACH


def in_reach(play: Play, attacker: Creature, attack: Attack, target: Creature) -> bool:
    if "second rank" in attack.how and not any(c.side == attacker.side for c in play.some(target.engaged)):
        return False
    return not play.on_a_line or target.id in attacker.engaged or gap(attacker, target) <= reach_of(attack)


def in_range(play: Play, attacker: Creature, weapon: Weapon, target: Creature) -> bool:
    bands = ranges(play, weapon) if play.on_a_line else None
    return not bands or gap(attacker, target) <= bands[2]


def named(play: Play, attack: Attack, blow: int = 0) -> Creature | None:
    return play.creatures.get(attack.targets[min(blow, len(attack.targets) - 1)]) if attack.targets else None


def choose(play: Play, attacker: Creature, attack: Attack, group: list[Creature]) -> Creature:
    """The natural one of a group: for a blow its present foe or the nearest, for a shot one clear of the melee."""

    def awkwardness(target: Creature) -> tuple[int, ...]:
        down = not (worth_a_blow(play, target) and target.able)
        if attack.activity == "missile":
            return down, target.cover >= TOTAL_COVER, bool(target.engaged), gap(attacker, target)
        at_hand_already = (target.id not in attacker.engaged, target.id != attacker.foe)
        return (
            down,
            *at_hand_already,
            not in_reach(play, attacker, attack, target),
            gap(attacker, target),
            len(target.engaged),
        )

    return min(group, key=awkwardness)


def quarry(play: Play, attacker: Creature, wanted: Creature | None) -> Creature | None:
    """Whom a melee attacker goes for: its target, or another foe it is engaged with, or the nearest of that group."""
    if wanted and worth_a_blow(play, wanted) and not got_away(play, wanted):
        return wanted
    return engaged_foe(play, attacker) or _nearest(attacker, _stand_ins(play, attacker, wanted), wanted)


def melee_target(play: Play, attacker: Creature, attack: Attack, wanted: Creature | None) -> Creature | None:
    """Whom the blow falls on, now that all moving is done."""
    target = quarry(play, attacker, wanted)
    if target and in_reach(play, attacker, attack, target):
        return target
    if foe := engaged_foe(play, attacker):
        return foe
    if play.on_a_line or "second rank" in attack.how:
        near = [c for c in enemies(play, attacker) if c.able and in_reach(play, attacker, attack, c)]
        if foe := _nearest(attacker, [c for c in near if worth_a_blow(play, c)], wanted):
            return foe
    # In a simultaneous turn, with nobody else to strike, the blow falls on the dying.
    dying = wanted and wanted.present and doomed(play, wanted) and in_reach(play, attacker, attack, wanted)
    return wanted if dying else None


def missile_target(
    play: Play, shooter: Creature, attack: Attack, wanted: Creature | None, default: bool
) -> Creature | None:
    """A shot passes to the same group, and into a melee only if that is where it was aimed."""
    if wanted and worth_a_blow(play, wanted) and not (default and wanted.engaged):
        return wanted
    others = [c for c in _stand_ins(play, shooter, wanted) if can_be_shot(play, shooter, attack.weapon, c)]
    clear = [creature for creature in others if not creature.engaged]
    harmless = play.rules.missiles.strays == "never" and not default
    return _nearest(shooter, clear or (others if attack.into_melee or harmless else []), wanted)


def can_be_shot(play: Play, shooter: Creature, weapon: Weapon, target: Creature) -> bool:
    return target.cover < TOTAL_COVER and in_range(play, shooter, weapon, target)


def engaged_foe(play: Play, creature: Creature) -> Creature | None:
    ids = (creature.foe, *creature.engaged) if creature.foe in creature.engaged else creature.engaged
    for id_ in ids:
        if id_ is not None and (foe := play.creatures[id_]).side != creature.side and worth_a_blow(play, foe):
            return foe
    return None


def _stand_ins(play: Play, attacker: Creature, wanted: Creature | None) -> list[Creature]:
    """A player's blow stays within the group that they chose. The GM's creatures take anyone."""
    if attacker.player is not None and not wanted:
        return []
    able = [c for c in enemies(play, attacker) if c.able and worth_a_blow(play, c) and not got_away(play, c)]
    kin = [creature for creature in able if wanted and creature.group == wanted.group]
    return kin if kin or attacker.player is not None else [c for c in able if not c.has("unnoticed")]


def _nearest(attacker: Creature, candidates: list[Creature], wanted: Creature | None) -> Creature | None:
    """Of equals, the next in line after the one that was wanted."""
    first = wanted.id if wanted else 0
    return min(candidates, key=lambda c: (gap(attacker, c), len(c.engaged), c.id < first), default=None)
