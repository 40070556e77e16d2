"""What an attack is, in melee or with missiles."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from engine.actions.legality import may_go_ahead
from engine.actions.spells import let_go_of_spell
from engine.actions.styles import STYLES
from engine.combat.arms import draw
from engine.combat.play import Play
from engine.combat.roster import reveal
from engine.combat.swing import Swing
from engine.content.weapons import is_slow
from engine.errors import quoted
from engine.events import Plan, named
from engine.model import Action, Blow, Creature, Manner, Objection, Order, Weapon
from engine.model.effect import Means
from engine.names import Names
from engine.space.melee import enemies


@dataclass(frozen=True)
class Attack(Action):
    is_attack = True
    means: ClassVar[Means]
    weapon: Weapon
    targets: tuple[int, ...] = ()  # one for each blow, the last for the rest; none for whoever is nearest to hand
    how: tuple[Manner, ...] = ()
    modifier: int = 0
    cover: int = 0
    rolled: tuple[int, ...] = ()  # faces of physical d20s
    rolled_damage: int | None = None
    insists: bool = False  # the GM allowed it at these targets, so it passes to no other
    only: tuple[Blow, ...] = ()  # of the weapon's blows, if a power has taken the place of the rest

    # What each kind of attack says for itself.

    def choose(self, play: Play, attacker: Creature, group: list[Creature]) -> Creature:
        """The natural one of a group to go for."""
        raise NotImplementedError

    def stand_in(self, play: Play, attacker: Creature, wanted: Creature | None) -> Creature | None:
        """The one that was wanted, or if that can't be, whom the attack passes to."""
        raise NotImplementedError

    def carry_out(self, play: Play, attacker: Creature, order: Order, step: int) -> None:
        raise NotImplementedError

    # What they have in common.

    def is_slow(self, play: Play) -> bool:
        return play.rules.sequence.slow_weapons != "not slow" and is_slow(play.rules.own, self.weapon)

    def precedence(self, order: Order) -> int:
        return 6  # after moving

    def weapon_used(self) -> Weapon:
        return self.weapon

    def rules_out(self, play: Play, other: Action) -> bool:
        return other.slot == "switch"  # it draws its own weapon

    def comes_into_view(self) -> bool:
        return True

    def objections(self, play: Play, actor: Creature) -> Iterable[Objection]:
        for target in play.some(self.targets[:1]):
            if (target.effects or actor.effects) and (effect := play.barrier(actor, target, self.means)):
                bearer = target if effect in target.effects else actor
                state = "out of reach" if effect.secret or not effect.name else effect.name
                yield Objection("kept apart", f"{quoted(bearer.name)} is {state}. Name another `target`, or hold.")
        if self.weapon.name in actor.combat.dropped:
            drawing = actor.order and actor.order.switch and actor.order.switch.weapon_used()
            if not (drawing and drawing.name == self.weapon.name):
                refusal = (
                    f"{quoted(actor.name)} dropped the {quoted(self.weapon.name)}. "
                    "Picking it up takes a round: `/declare switch`, with that `weapon` and `stow:True`."
                )
                yield Objection("weapon dropped", refusal, "has dropped that weapon")

    def resolve(self, play: Play, actor: Creature, order: Order, step: int, due: bool) -> None:
        if due and not actor.turn.acted and may_go_ahead(play, actor, self, order):
            self.carry_out(play, actor, order, step)

    def aimed(self, play: Play, actor: Creature, names: Names) -> Self:
        if self.targets:
            return self
        groups = names.each(self.aim) if self.aim else [enemies(play, actor)]
        foes = [[foe for foe in group if foe.side != actor.side] for group in groups]
        return replace(self, targets=tuple(self.choose(play, actor, group).id for group in foes if group), aim="")

    def sparing(self, play: Play, actor: Creature, friend: Creature) -> Self:
        if friend.id not in self.targets:
            return self
        kin = [foe for foe in enemies(play, actor) if foe.group == friend.group]
        others = tuple(id_ for id_ in self.targets if id_ != friend.id)
        return replace(self, targets=others or ((self.choose(play, actor, kin).id,) if kin else ()))

    def planned(self, play: Play, verb: str) -> Plan:
        targets = named(play.some(self.targets), self.aim)
        with_weapon = "" if self.weapon.name == "weapon" else " with the {subject}"
        return Plan(verb + "[ {targets}]" + with_weapon, self.weapon.name, targets, self.how, self.rolled)

    def wanted(self, play: Play, blow: int = 0) -> Creature | None:
        targets = self.targets
        return play.creatures.get(targets[blow if blow < len(targets) else -1]) if targets else None

    def blows(self, play: Play, attacker: Creature, times: int = 1) -> list[Blow]:
        blows = [blow for blow in self.only or self.weapon.blows for _ in range(max(blow.count, times))]
        for effect in play.effects_on(attacker):
            blows = effect.blows(play, attacker, blows)
        return blows[:1] if play.fight.round == 0 and play.rules.surprise.gives == "attack" else blows

    def begin(self, play: Play, attacker: Creature, step: int) -> None:
        if attacker.hidden:
            reveal(play, [attacker])
        if not play.rules.magic.held_through_attack:
            let_go_of_spell(play, attacker)
        draw(play, attacker, self.weapon, "two-handed" in self.how)
        attacker.turn.act(step)
        for bearer, effect in play.effects_from(attacker):
            effect.on_source_attacks(play, bearer, attacker)
        attacker.combat.subduing = "subdue" in self.how
        self.take_up_style(attacker)
        if attacker.combat.first_attack is None:
            attacker.combat.first_attack = play.fight.round
        attacker.combat.second_rank_with = self.weapon.name if "second rank" in self.how else ""

    def take_up_style(self, attacker: Creature) -> None:
        attacker.combat.style = tuple(manner for manner in STYLES if manner in self.how)

    def swing(self, attacker: Creature, target: Creature, blow: Blow, number: int) -> Swing:
        swing = Swing(attacker, target, self.weapon, blow, self.how, self.modifier, self.cover, first=number == 0)
        if number < len(self.rolled):
            swing.face = self.rolled[number]
        if swing.first:
            swing.damage_rolled, swing.unnoticed = self.rolled_damage, "unnoticed" in self.how
        if target.side != attacker.side:
            attacker.combat.foe = target.id
        return swing
