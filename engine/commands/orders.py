"""Taking an order: fitting it to this round or the next, resolving it if its time has come, and saying when if not."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.actions.legality import objections
from engine.actions.minor import speak_with_the_deed
from engine.combat import ledger, morale
from engine.commands.base import Command, Context
from engine.commands.seats import accept_gm
from engine.errors import Refusal, quoted
from engine.events import Delay, OrderKept, Plan, Risk, Who, who
from engine.model import Action, Creature, Order
from engine.parsing.values import read_number
from engine.rounds.opening import commit_caster
from engine.rounds.steps import waits_for_companion
from engine.rounds.turns import step_to_come, wait_for_companion
from engine.rounds.waiting import resolve_ready, who_may_go_first
from engine.text import items, key, plain

LONGEST_SPEECH = 300  # characters


@dataclass(frozen=True)
class OrderCommand(Command):
    seat = "anyone"
    say: str | None = field(default=None, kw_only=True)

    @property
    def words(self) -> str:
        return "" if self.say is None else read_words(self.say)


def read_words(typed: str) -> str:
    words = plain(typed).strip('" ')
    if not 0 < len(words) <= LONGEST_SPEECH:
        raise Refusal(f"Put it in 1 to {LONGEST_SPEECH} characters.")
    return words


class Timing(NamedTuple):
    after: int | None = None
    thirds: tuple[int, ...] = ()


@dataclass
class Given:
    """The new part of one creature's order."""

    creature: Creature
    part: Action
    timing: Timing = field(default_factory=Timing)
    # Checks and warnings beside the action's own objections. Like those, they apply only if it is for this round.
    check_now: Callable[[], None] = lambda: None
    risk: Risk | None = None


def able_to_act(play: Context, typed: str | None) -> list[Creature]:
    """An order to a group is for those of it who can act."""
    named = play.commanded(typed)
    if able := [creature for creature in named if creature.able]:
        return able
    first = named[0]
    if not first.present:
        raise Refusal(
            f"{quoted(first.name)} is out of the fight ({first.status}). The GM can change that: `/gm set status`."
        )
    stopping = [effect for effect in first.effects if effect.stops_action]
    play.refuse("unable", f"{quoted(first.name)} is {stopping[0].name} and can't act.")
    for effect in stopping:
        ledger.lift(play, first, effect)
    return [first]


def read_timing(play: Context, creature: Creature, after: str | None, thirds: str | None = None) -> Timing:
    timing = Timing()
    if after is not None:
        companion, *others = play.names.find(after)
        if others or companion is creature:
            raise Refusal("`after` takes one companion to wait for.")
        if companion.side != creature.side:
            play.refuse("waiting for a foe", "An action can be held only for a companion on the same side.")
        timing = timing._replace(after=companion.id)
    if thirds is not None:
        steps = [play.rules.sequence.steps[index] for index in play.move_steps]
        known = {key(step.name.split()[0]): n for n, step in enumerate(steps, 1)}
        known |= {"first": 1, "second": 2, "third": 3, "last": len(steps)}
        words = [word for item in items(thirds) for word in item.split() if word not in ("and", "&")]
        numbers = {read_number(known.get(key(word), word), "Each of `thirds`", 1, len(steps)) for word in words}
        timing = timing._replace(thirds=tuple(sorted(numbers)))
    return timing


def give(play: Context, orders: list[Given], words: str = "") -> None:
    """The first of them speaks the words."""
    if play.table.fight:
        accept_gm(play.table, play.caller.id)
    late: dict[int, Delay] = {}
    for given in orders:
        creature = given.creature
        if delay := _why_next_round(play, given):
            if delay == "acted" and play.caller.by_button:
                raise Refusal(f"{quoted(creature.name)} has already acted this round.")
            late[creature.id] = delay
            creature.combat.next_order = _with_words(_merged(play, creature.combat.next_order, given), words)
        else:
            _order_for_this_round(play, given)
            creature.combat.order = creature.order and _with_words(creature.order, words)
        if given.part.slot == "idle":  # there will be no deed
            speak_with_the_deed(play, creature)
        words = ""
    prompt = [given.creature for given in orders if given.creature.id not in late]
    if play.table.fight and prompt:
        resolve_ready(play, prompt)
        for given in orders if play.overridden else ():
            _out_of_turn(play, given)
    _say_when(play, orders, late)


def _with_words(order: Order, words: str) -> Order:
    return replace(order, words=words) if words else order


def is_locked(play: Context, creature: Creature, part: Action) -> bool:
    """Whether this had to be declared before initiative, and that time has passed."""
    if creature.turn.declared and creature.player is not None and creature.turn.has_order:
        return True
    return play.fight.stage != "declaring" and play.fight.round > 0 and part.must_be_declared(play, creature)


def _step_for(play: Context, given: Given) -> int | None:
    return step_to_come(play, given.creature, given.part, given.timing.thirds)


def _why_next_round(play: Context, given: Given) -> Delay | None:
    creature, part = given.creature, given.part
    if play.fight.stage == "declaring" or play.overridden:
        return None
    if part.is_same_as(creature.action) and not creature.turn.acted:
        return None
    has_a_step = _step_for(play, given) is not None
    delay = part.too_late(play, creature, has_a_step)
    if delay != "acted" and (is_locked(play, creature, part) or _goes_back_on_its_word(play, creature, part)):
        return "locked"
    return delay or (None if has_a_step else "passed")


def _goes_back_on_its_word(play: Context, creature: Creature, part: Action) -> bool:
    """A declared spell or retreat stands."""
    if creature.turn.committed:
        return part.spends_the_round or (part.slot == "move" and play.rules.magic.caster_moves == "never")
    move = creature.order.move if creature.order else None
    if move is None or not is_locked(play, creature, move):
        return False
    return part.slot == "idle" or (part.spends_the_round and move.is_flight)


def _merged(play: Context, old: Order | None, given: Given) -> Order:
    """The new part replaces whatever it can't go with."""
    creature, part, (after, thirds) = given.creature, given.part, given.timing
    if old is None or old.default or part.slot == "idle":
        return Order(thirds=thirds, after=after).with_part(part)
    if part.slot != "action":
        order = replace(old, idle=None, thirds=thirds or old.thirds, after=after or old.after, forced=False)
        if order.action and part.forfeits(play, creature, order.action, order):
            order = order.without("action")
        return order.with_part(part)
    order = replace(old, action=part, idle=None, thirds=thirds or old.thirds, after=after, forced=False)
    for other in order.parts:
        if part.rules_out(play, other) or other.forfeits(play, creature, part, order):
            order = order.without(other.slot)
    return replace(order, thirds=thirds) if old.move and not order.move else order


def _order_for_this_round(play: Context, given: Given) -> None:
    creature, part, waived = given.creature, given.part, play.waived
    given.check_now()
    about_to_move = creature.order is not None and creature.order.move is not None
    for objection in objections(play, creature, part):
        if objection.refusal and not (objection.lifted_by_moving and about_to_move):
            play.refuse(objection.code, objection.refusal)
    # What was waived here would otherwise be objected to again when the order resolves.
    forced = play.overridden or play.waived > waived
    creature.combat.order = replace(_merged(play, creature.order, given), forced=forced)
    creature.turn.take_order(new_action=part.slot == "action")
    if part.slot in ("action", "gaze"):
        play.drop_questions("target", creature)
    if part.slot == "action" and play.overridden:
        creature.turn.act_again()
    if creature.status == "fleeing" and part.slot in ("action", "idle"):
        play.refuse("routed", f"{quoted(creature.name)} is running away. `/gm morale result:hold` rallies it.")
        morale.rally(creature)
    if play.fight.stage != "declaring":
        commit_caster(play, creature)
        wait_for_companion(play, creature)


def _out_of_turn(play: Context, given: Given) -> None:
    """With the GM's leave, what has missed its step happens at once."""
    creature, order = given.creature, given.creature.order
    if not (order and creature.able) or _step_for(play, given) is not None:
        return
    speak_with_the_deed(play, creature)
    for part in sorted(order.parts, key=lambda part: part.precedence(order)):
        if part is given.part or part.slot == "move":
            part.resolve(play, creature, order, play.move_steps[-1], due=True)


def _is_outstanding(creature: Creature, given: Action) -> bool:
    part = creature.order and creature.order.part(given.slot)
    if not part:
        return False
    if part.slot == "move":
        return not creature.turn.moved
    return part.slot == "idle" or part.is_pending(creature)


def _why_not_yet(play: Context, creature: Creature, part: Action) -> Delay:
    fight = play.fight
    if play.table.fight is None:
        return "fight"
    if part.slot == "idle" or play.is_asked("target", creature):
        return "none"
    if fight.stage != "acting":
        return "initiative"
    if reason := part.waits_for_the_gm():
        return reason
    if fight.turn is None or fight.turn.initiative != creature.turn.initiative or part.is_slow(play):
        return "turn"
    if fight.questions:
        return "ruling"
    if waits_for_companion(play, creature):
        return "companion"
    return "ahead" if play.rules.sequence.nesting == "side by side" else "turn"


class _Reply(NamedTuple):
    plans: tuple[Plan, ...]
    delay: Delay
    step: str
    risk: Risk | None
    waits_for: tuple[Who, ...]


def _say_when(play: Context, orders: list[Given], late: dict[int, Delay]) -> None:
    """Creatures for whom the reply is the same share one."""
    replies: dict[_Reply, list[Creature]] = {}
    for given in orders:
        creature, part = given.creature, given.part
        if creature.id in late or _is_outstanding(creature, part):
            if creature.id not in late and creature.order:
                part = creature.order.part(part.slot) or part  # what is left of it
            plans = play.view.plans(creature, creature.combat.next_order if creature.id in late else creature.order)
            index = _step_for(play, given)
            step = "" if index is None else play.rules.sequence.steps[index].name
            delay = late.get(creature.id) or _why_not_yet(play, creature, part)
            risk = None if delay == "second shot" else given.risk  # it has just been run
            first = who_may_go_first(play, index or 0) if delay == "ahead" else []
            replies.setdefault(_Reply(plans, delay, step, risk, tuple(map(who, first))), []).append(creature)
    for reply, creatures in replies.items():
        play.reply(OrderKept(tuple(map(who, creatures)), *reply))
