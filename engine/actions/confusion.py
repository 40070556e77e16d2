"""Being confused, which gives a creature its orders."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from engine.actions.melee import Melee
from engine.actions.targets import worth_a_blow
from engine.combat import ledger
from engine.combat.arms import is_armed, melee_weapon
from engine.combat.play import Play
from engine.combat.saves import Threat, roll_save
from engine.dice import roll_amount
from engine.effects.conditions import Listed
from engine.errors import quoted
from engine.model import Action, Creature, Objection, Order

_TOO_WEAK_TO_SAVE = (2, 0)  # hit dice


@dataclass(frozen=True)
class Confused(Listed, kind="confused"):
    in_its_grip: bool = False  # this round

    def take_hold(self, play: Play, bearer: Creature) -> Self:
        has_yet_to_act = play.fight.stage == "acting" and not (bearer.turn.acted or bearer.turn.at_start)
        return replace(self, in_its_grip=has_yet_to_act and self._compel(play, bearer))

    def at_start_of_round(self, play: Play, bearer: Creature) -> None:
        ledger.change(bearer, self, replace(self, in_its_grip=self._compel(play, bearer)))

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        ledger.change(bearer, self, replace(self, in_its_grip=False))

    def objections(self, play: Play, bearer: Creature, action: Action) -> Iterable[Objection]:
        if self.in_its_grip and action is not bearer.action:
            yield Objection("confused", f"{quoted(bearer.name)} is confused, and takes no order this round.")

    def _compel(self, play: Play, bearer: Creature) -> bool:
        if not bearer.able or bearer.status != "fighting":
            return False
        if (bearer.hit_dice.number, bearer.hit_dice.plus) > _TOO_WEAK_TO_SAVE:
            play.tell(save := roll_save(play, bearer, Threat("spells")))
            if save.success:
                return False
        total = roll_amount("2d6", play.dice).total
        victim = None if 6 <= total <= 8 else self._victim(play, bearer, own_side=total > 8)
        bearer.turn.take_order()
        if victim and is_armed(bearer):
            friend = victim.side == bearer.side
            bearer.combat.order = Order(Melee(melee_weapon(bearer), (victim.id,), at_any_reach=friend))
            play.happen(bearer, "💫", "turns on {}", f"{victim.name} (2d6 = {total})")
        else:
            bearer.combat.order = None
            bearer.turn.spend_standing()
            play.happen(bearer, "💫", "stands bewildered {}", f"(2d6 = {total})")
        return True

    def _victim(self, play: Play, bearer: Creature, own_side: bool) -> Creature | None:
        caster = play.creatures.get(self.source or 0)
        others = [other for other in play.creatures.values() if other is not bearer and worth_a_blow(play, other)]
        if own_side:
            fitting = [other for other in others if other.side == bearer.side]
        else:
            fitting = [
                other for other in others if (other.side == caster.side if caster else other.side != bearer.side)
            ]
        return min(fitting, key=lambda c: (c.id not in bearer.engaged, play.space.gap(bearer, c)), default=None)
