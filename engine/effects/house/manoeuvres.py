"""Disarming, tripping, grappling and bashing with a shield."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import get_args

from engine.combat import ledger
from engine.combat.arms import held_weapon
from engine.combat.play import Play
from engine.combat.saves import Threat, roll_save
from engine.combat.swing import Swing
from engine.combat.wounds import lives
from engine.effects.conditions import Listed
from engine.errors import quoted
from engine.events import Modifier
from engine.model import Action, Blow, Creature, HouseRule, Manner, Objection, Order, SaveKind, Weapon
from engine.model.effect import Passing
from engine.rules import Manoeuvre, Ruleset

MANOEUVRES: tuple[Manoeuvre, ...] = get_args(Manoeuvre)


def manoeuvre_in(how: tuple[Manner, ...]) -> Manoeuvre | None:
    return next((each for each in MANOEUVRES if each in how), None)


def why_not(manoeuvre: Manoeuvre, attacker: Creature, target: Creature) -> str:
    if manoeuvre == "bash":
        return "" if attacker.shield else f"{quoted(attacker.name)} has no shield."
    if manoeuvre == "disarm":
        return "" if held_weapon(target) else f"{quoted(target.name)} holds no weapon."
    too_big = target.size == "large" and attacker.size != "large"
    return f"{quoted(target.name)} is too big to {manoeuvre}." if too_big else ""


def disarm(play: Play, creature: Creature, off_hand: Weapon | None = None) -> None:
    if not (weapon := off_hand or held_weapon(creature)):
        return
    state = creature.combat
    state.dropped, state.style = (*state.dropped, weapon.name), ()
    if state.wielded and state.wielded.name == weapon.name:
        state.wielded = None
    play.happen(creature, "🗡️", "loses the {}", weapon.name)
    ledger.lay(play, creature, Disarmed())
    if _uses(state.order, weapon) and not creature.turn.acted:
        state.order = None
        creature.turn.lose_order()
    if _uses(state.next_order, weapon):
        state.next_order = None


def _uses(order: Order | None, weapon: Weapon) -> bool:
    used = order.action.weapon_used() if order and order.action else None
    return used is not None and used.name == weapon.name


def _resists(play: Play, creature: Creature, source: Creature | None, against: SaveKind) -> bool:
    save = roll_save(play, creature, Threat(against, source=source))
    play.tell(save)
    return save.success


@dataclass(frozen=True)
class Manoeuvring(HouseRule):
    @staticmethod
    def is_in_force(rules: Ruleset) -> bool:
        return bool(rules.manoeuvres.allowed)

    def on_attack(self, play: Play, swing: Swing) -> None:
        """It takes the place of the first blow."""
        rules, manoeuvre = self.rules.manoeuvres, manoeuvre_in(swing.how) if swing.first else None
        if manoeuvre == "bash":
            swing.blow = Blow("shield", rules.bash_damage)
            swing.weapon = Weapon("shield", (swing.blow,))
        elif manoeuvre and not rules.with_damage:
            swing.blow, swing.weapon = Blow(manoeuvre), replace(swing.weapon, kind=None)

    def to_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        if swing.first and (manoeuvre := manoeuvre_in(swing.how)):
            yield Modifier(manoeuvre, self.rules.manoeuvres.attempt)

    def on_hit(self, play: Play, swing: Swing, victim: Creature) -> None:
        rules, attacker, manoeuvre = self.rules.manoeuvres, swing.attacker, manoeuvre_in(swing.how)
        if not (manoeuvre and swing.first and lives(play, victim)) or (manoeuvre == "bash" and not rules.bash_stuns):
            return
        if why_not(manoeuvre, attacker, victim):  # the blow has passed to another
            play.happen(attacker, "▫️", f"can't {manoeuvre} {{}}", victim.name)
        elif rules.resisted_by != "none" and _resists(play, victim, attacker, rules.resisted_by):
            return
        elif manoeuvre == "disarm":
            disarm(play, victim)
        elif manoeuvre == "grapple":
            play.happen(attacker, "🤼", "gets a hold on {}", victim.name)
            ledger.lay(play, attacker, Grappling(victim.id))
            ledger.lay(play, victim, InAHold(source=attacker.id))
        else:
            ledger.afflict(play, victim, "knocked down" if manoeuvre == "trip" else "stunned", 1, attacker)


@dataclass(frozen=True)
class Disarmed(Listed, kind="disarmed"):
    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        if not bearer.combat.dropped:
            ledger.drop(play, bearer, self)


@dataclass(frozen=True)
class InAHold(Passing, kind="in a hold"):
    holds_in_place = is_a_grip = True

    @property
    def name(self) -> str:
        return self.kind

    def objections(self, play: Play, bearer: Creature, action: Action) -> Iterable[Objection]:
        if action.deed(bearer) in ("attack", "spell", "scroll"):
            why = "is in a hold, and can only struggle"
            yield Objection(self.kind, f"{quoted(bearer.name)} {why}.", why, may_yet_pass=True)

    def to_be_hit(self, play: Play, swing: Swing) -> Iterable[Modifier]:
        yield Modifier(self.name, 0 if swing.missile else play.rules.manoeuvres.grappled)

    def on_source_out(self, play: Play, bearer: Creature, source: Creature) -> None:
        ledger.lift(play, bearer, self)

    on_source_stopped = on_source_out

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        holder, against = play.creatures.get(self.source or 0), play.rules.manoeuvres.resisted_by
        grip = holder.find(Grappling) if holder and holder.able else None
        may_struggle = bearer.able and play.table.clock > self.since
        if not grip or (may_struggle and _resists(play, bearer, holder, "paralysis" if against == "none" else against)):
            ledger.lift(play, bearer, self)

    def on_lifted(self, play: Play, bearer: Creature) -> None:
        for holder in play.some([self.source or 0]):
            if (grip := holder.find(Grappling)) and grip.victim == bearer.id:
                ledger.drop(play, holder, grip)


@dataclass(frozen=True)
class Grappling(Passing, kind="grappling"):
    """Until its bearer attacks, casts or moves."""

    victim: int

    keeps_up = "keeps up the hold"

    @property
    def name(self) -> str:
        return self.kind

    def keeps_busy(self, play: Play, bearer: Creature) -> bool:
        return True

    def on_attack(self, play: Play, swing: Swing) -> None:
        ledger.drop(play, swing.attacker, self)

    def on_cast(self, play: Play, bearer: Creature) -> None:
        ledger.drop(play, bearer, self)

    def at_end_of_round(self, play: Play, bearer: Creature) -> None:
        if self.victim not in bearer.engaged or (bearer.turn.moved and play.table.clock > self.since):
            ledger.drop(play, bearer, self)

    def on_lifted(self, play: Play, bearer: Creature) -> None:
        for victim in play.some([self.victim]):
            if (hold := victim.find(InAHold)) and hold.source == bearer.id:
                ledger.lift(play, victim, hold)
