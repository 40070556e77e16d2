"""What a creature does when nobody has told it. A default spends nothing, and never shoots into a melee."""

import heapq
from collections import Counter
from dataclasses import replace

from engine.books.weapons import FISTS
from engine.combat import targets
from engine.combat.arms import at_hand, melee_weapon, missile_weapon
from engine.combat.engagement import REACH, enemies, gap
from engine.combat.morale import NEVER_FIGHTS
from engine.combat.movement import stride
from engine.combat.play import Play
from engine.model import Attack, Creature, Move, Order, Weapon

# Once this many are on each foe within reach, the rest make for those further off.
ROOM_AROUND_A_FOE = 3
_RUN = Order(move=Move("flee"), forced=True, default=True)


def give_defaults(play: Play, band: list[Creature]) -> None:
    spread = None
    for creature in band:
        if creature.round.acted:
            continue
        if (creature.hidden and play.fight.round > 0) or not _undecided(creature):  # in a surprise round, an ambush
            continue
        if creature.status == "fleeing":
            creature.order = _RUN
            continue
        order = _keep_fighting(play, creature)
        if creature.order and not creature.order.default:
            # It was told only to move or change weapons, so it strikes just at a foe who is still at hand.
            if order and isinstance(order.action, Attack) and creature.engaged:
                creature.order = replace(creature.order, action=replace(order.action, unasked=True))
        elif order or creature.player is not None:
            creature.order = order
        else:
            spread = spread or _Spread(play)
            creature.order = _seek_foe(play, creature, spread)


def _undecided(creature: Creature) -> bool:
    order = creature.order
    if not creature.able:
        return False
    if creature.status == "fleeing":
        return order is None or order.default
    if creature.held or creature.round.casting or not (creature.weapons or creature.character):
        return False
    if order is None:
        return not (creature.monster and creature.monster.morale == NEVER_FIGHTS)
    if order.action is None:
        return not (order.hold or order.flees or order.switch)
    # A default gives way to whoever has since come to grips with the creature.
    return order.default and bool(creature.engaged) and order.action.targets[0] not in creature.engaged


def _keep_fighting(play: Play, creature: Creature) -> Order | None:
    last = creature.last_attack
    if foe := targets.engaged_foe(play, creature):
        return Order(Attack(melee_weapon(creature), (foe.id,)), default=True)
    foe = play.creatures.get(creature.foe or 0)
    if not foe or not targets.worth_a_blow(play, foe):
        return None
    if not foe.able and (creature.player is None or foe.has("asleep")):
        return None  # a monster turns to those who can fight back, and to kill a sleeper is a player's own choice
    weapon = at_hand(creature)[0] if at_hand(creature) else FISTS
    if weapon.missile and (foe.engaged or not targets.can_be_shot(play, creature, weapon, foe)):
        return None
    how = last.how if last and last.weapon.name == weapon.name else ()
    return Order(Attack(weapon, (foe.id,), how), default=True)


def _seek_foe(play: Play, creature: Creature, spread: "_Spread") -> Order | None:
    bow, blade = missile_weapon(creature), melee_weapon(creature)
    near = spread.reachable(creature)
    if bow and (at_hand(creature)[0] is bow or not near) and (mark := spread.pick(creature, bow)):
        return Order(Attack(bow, (mark.id,)), default=True)
    if bow and blade is FISTS and near:
        return None  # an archer with no clear shot does not run in with bare hands
    foe = spread.pick(creature, None)
    return Order(Attack(blade, (foe.id,)), default=True) if foe else None


class _Spread:
    """Deals attackers out over their enemies, the least beset first, in time that grows with the number dealt."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self.dealt: Counter[int] = Counter()
        self.fields: dict[tuple[str, int, int], tuple[list[Creature], list[Creature]]] = {}
        self.queues: dict[tuple[str, int, int, str | None], list[tuple[int, int, int, int]]] = {}

    def reachable(self, creature: Creature) -> list[Creature]:
        return self._field(creature)[1]

    def pick(self, creature: Creature, bow: Weapon | None) -> Creature | None:
        standpoint = (*self._standpoint(creature), bow.name if bow else None)
        if (queue := self.queues.get(standpoint)) is None:
            queue = self.queues[standpoint] = sorted(
                (self._load(foe) + bother, gap(creature, foe), foe.id, bother)
                for foe, bother in self._candidates(creature, bow)
            )
        while queue:
            cost, feet, id_, bother = queue[0]
            foe = self.play.creatures[id_]
            if cost == self._load(foe) + bother:
                self.dealt[id_] += 1
                return foe
            heapq.heapreplace(queue, (self._load(foe) + bother, feet, id_, bother))
        return None

    def _load(self, foe: Creature) -> int:
        return len(foe.engaged) + self.dealt[foe.id]

    def _standpoint(self, creature: Creature) -> tuple[str, int, int]:
        play = self.play
        return creature.side, creature.place, stride(play, creature) * len(play.move_steps) if play.on_a_line else 0

    def _field(self, creature: Creature) -> tuple[list[Creature], list[Creature]]:
        standpoint = self._standpoint(creature)
        if standpoint not in self.fields:
            foes = [foe for foe in enemies(self.play, creature) if targets.worth_a_blow(self.play, foe)]
            noticed = [foe for foe in foes if not foe.has("unnoticed")]
            foes = [foe for foe in noticed if foe.able] or noticed or foes  # with nobody else left, they search
            near = [foe for foe in foes if not self.play.on_a_line or gap(creature, foe) <= standpoint[2] + REACH]
            self.fields[standpoint] = foes, near
        return self.fields[standpoint]

    def _candidates(self, creature: Creature, bow: Weapon | None) -> list[tuple[Creature, int]]:
        """Each with how many attackers the others must have before it is worth going for."""
        foes, near = self._field(creature)
        if bow:
            return [(foe, 0) for foe in foes if not foe.engaged and targets.can_be_shot(self.play, creature, bow, foe)]
        feet = min([gap(creature, foe) for foe in foes], default=0)
        first = {foe.id for foe in near} or {foe.id for foe in foes if gap(creature, foe) == feet}
        return [
            (foe, 0 if foe.id in first and not _in_second_rank(foe) else ROOM_AROUND_A_FOE)
            for foe in foes
            if not targets.got_away(self.play, foe)
        ]


def _in_second_rank(creature: Creature) -> bool:
    return not creature.engaged and creature.last_attack is not None and "second rank" in creature.last_attack.how
