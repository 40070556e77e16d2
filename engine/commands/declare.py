"""`/declare`: moving, changing weapons, and the rest of what is neither an attack nor a spell."""

from dataclasses import dataclass, replace
from functools import partial

from engine.actions.casting import Casting, withhold
from engine.actions.melee import Melee
from engine.actions.minor import Idle, Switch, speak
from engine.actions.move import Move
from engine.actions.spells import PreparedSpell, let_go_of_spell
from engine.commands.attack import find_weapon
from engine.commands.base import Command, Context
from engine.commands.orders import Given, OrderCommand, able_to_act, give, is_locked, read_timing, read_words
from engine.effects.concentration import Concentrating
from engine.errors import Refusal, quoted
from engine.events import Told
from engine.model import Creature
from engine.model.table import MOST_FEET
from engine.names import NOBODY
from engine.parsing.values import read_number
from engine.rounds.waiting import resolve_ready
from engine.space.line import stride
from engine.space.protocol import MoveKind
from engine.space.roles import would_step_up
from engine.text import key, listed


@dataclass(frozen=True)
class OrderMove(OrderCommand):
    kind: MoveKind
    feet: int | None = None
    toward: str | None = None
    thirds: str | None = None
    who: str | None = None
    after: str | None = None
    through: str | None = None

    def run(self, play: Context) -> None:
        feet = None if self.feet is None else read_number(self.feet, "`feet`", -MOST_FEET, MOST_FEET)
        if feet == 0:
            raise Refusal("To stand still, use `/declare hold`.")
        goals = play.names.find(self.toward) if self.toward is not None else []
        orders = []
        for mover in able_to_act(play, self.who):
            others = [goal for goal in goals if goal is not mover]
            goal = min(others, key=partial(play.space.gap, mover), default=None)
            timing = read_timing(play, mover, self.after, self.thirds)
            strikes_first = bool(mover.engaged) and isinstance(mover.action, Melee)
            move = Move(self.kind, feet, goal.id if goal else None, after_the_blow=strikes_first)
            if self.kind == "move" and _is_too_fast(play, mover, move, timing.thirds) and not play.overridden:
                move = replace(move, pace="run")
            if self.through is not None:
                move = _through(play, mover, move, self.through)
            orders.append(Given(mover, move, timing, partial(_check_move, play, mover, move, timing.thirds)))
        give(play, orders, self.words)


def _check_move(play: Context, mover: Creature, move: Move, thirds: tuple[int, ...]) -> None:
    name, spell = quoted(mover.name), mover.action
    if move.is_flight:
        return
    if isinstance(spell, Casting) and spell.is_spell and not mover.turn.acted:
        free = not spell.rules_out(play, move) and spell.is_ready(play, mover)
        both = f"{name} can't both move and work on a spell this round. `/declare cancel` gives up the spell."
        play.rule("moving and casting", free, both)
    too_fast = f"{name} can withdraw only {_safe_feet(play, mover, thirds)}' this round. To go faster, `/declare run`."
    play.rule("too fast", not _is_too_fast(play, mover, move, thirds), too_fast)


def _safe_feet(play: Context, mover: Creature, thirds: tuple[int, ...]) -> int:
    return stride(play, mover, in_melee=True) * len(thirds or play.move_steps)


def _is_too_fast(play: Context, mover: Creature, move: Move, thirds: tuple[int, ...]) -> bool:
    in_melee = mover.engaged or move.pace == "withdraw"
    return play.space.measured and bool(in_melee) and abs(move.feet or 0) > _safe_feet(play, mover, thirds)


def _through(play: Context, mover: Creature, move: Move, typed: str) -> Move:
    if key(typed) in NOBODY:
        return replace(move, steps_back=False)
    friend, *others = play.names.find(typed)
    if others or friend is mover or friend.side != mover.side or not friend.able or friend.hidden:
        raise Refusal("`through` takes one friend who can fight, or `nobody`.")
    if not play.ranks.in_force:
        raise Refusal("There are no ranks here to step back through. Leave out `through`.")
    willing = play.is_gm or friend.player == play.caller.id or would_step_up(play, friend)
    play.rule(
        "unwilling", willing, f"{quoted(friend.name)} would not go into melee unasked. `/stance fight` agrees to."
    )
    for foe in play.some(mover.engaged[:1]):
        play.rule(
            "too far", play.space.can_close(friend, foe), f"{quoted(friend.name)} is too far off to take the place."
        )
    return replace(move, through=friend.id)


@dataclass(frozen=True)
class OrderSwitch(OrderCommand):
    weapon: str
    stow: bool = False
    who: str | None = None

    def run(self, play: Context) -> None:
        orders = []
        for creature in able_to_act(play, self.who):
            weapon, state = find_weapon(play, creature, self.weapon), creature.combat
            if play.table.fight is None or (not play.fight.begun and not state.wielded):
                state.wielded = weapon
                play.reply(Told(f"{quoted(creature.name)} has the {quoted(weapon.name)} in hand."))
                continue
            is_free = play.rules.melee.switching == "free" and not creature.has("disarmed")
            takes_time = (self.stow or weapon.name in state.dropped) and not is_free
            orders.append(Given(creature, Switch(weapon, stow=takes_time)))
        give(play, orders, self.words)


@dataclass(frozen=True)
class OrderHold(OrderCommand):
    who: str | None = None

    def run(self, play: Context) -> None:
        creatures = able_to_act(play, self.who)
        casters = [c for c in creatures if c.turn.committed and not c.turn.acted and isinstance(c.action, Casting)]
        for caster in casters:
            speak(play, caster, self.words if caster is creatures[0] else "")
            withhold(play, caster)
        others = [Given(creature, Idle()) for creature in creatures if creature not in casters]
        give(play, others, "" if creatures[0] in casters else self.words)
        if casters:
            resolve_ready(play, [])


@dataclass(frozen=True)
class Say(Command):
    """At once, and at no cost."""

    seat = "anyone"
    words: str
    who: str | None = None

    def run(self, play: Context) -> None:
        speak(play, play.commanded(self.who)[0], read_words(self.words))


@dataclass(frozen=True)
class Cancel(Command):
    """Takes back next round's order if there is one, else this round's, else a spell that is prepared or kept going."""

    seat = "anyone"
    who: str | None = None

    def run(self, play: Context) -> None:
        creatures = play.commanded(self.who)
        cancelled = [creature.name for creature in creatures if _cancel(play, creature)]
        if not cancelled:
            raise Refusal(f"{quoted(creatures[0].name)} has no order to take back.")
        play.reply(Told(f"Taken back for {listed(map(quoted, cancelled[:20]))}."))
        if play.table.fight:
            resolve_ready(play, [])


def _cancel(play: Context, creature: Creature) -> bool:
    order, turn = creature.order, creature.turn
    if creature.combat.next_order:
        creature.combat.next_order = None
    elif order and turn.committed and not turn.acted:
        withhold(play, creature)
    elif order and not order.default and (not turn.acted or order.move):
        if any(is_locked(play, creature, part) for part in order.parts):
            play.refuse("declared", "That was declared before initiative, and stands.")
        play.drop_questions("target", creature)
        creature.combat.order = None
        turn.lose_order()
    elif creature.find(PreparedSpell):
        let_go_of_spell(play, creature)
    elif concentrating := creature.find(Concentrating):
        concentrating.dismiss(play, creature)
    else:
        return False
    return True
