"""The heart of the engine."""

from dataclasses import replace

from engine.actions.intents import form_intents
from engine.commands.base import MOST_WORK, Command, Context
from engine.commands.fight import Next
from engine.commands.seats import take_seat
from engine.dice import Dice
from engine.errors import Refusal
from engine.events import NEXT_ROUND, Announced, Event, OrderKept, Reminder
from engine.model import Caller, Table
from engine.rounds.pace import go_on, waits_for_anyone
from engine.rounds.scheduler import note_if_decided

MOST_REMINDERS = 40
_BEFORE_A_PASSAGE = "\n\n"  # in a reminder that waits for the GM


def apply(
    table: Table, command: Command, dice: Dice, caller: Caller, budget: int = MOST_WORK
) -> tuple[Table, list[Event]]:
    """The table after the command, and what happened. The table passed in is never changed."""
    table = table.copy()
    play = Context(table, dice, caller, budget)
    if command.seat == "claims" and table.gm is None:
        take_seat(play, caller.id)
    if command.seat != "anyone":
        require_gm(table, caller)
    if (caller.overridden_by is not None or caller.waives) and not table.is_gm(caller.overridden_by or 0):
        raise Refusal("Only the GM can override the rules.")
    _run_at_the_tables_pace(play, command)
    if table.fight:
        note_if_decided(play)
    if play.is_gm:
        form_intents(play)
    _deliver_reminders(play)
    # Overruling a player's refusal is public. What the GM allows their own monsters is their affair.
    told = [Announced("override")] if play.waived and caller.overridden_by != caller.id else []
    return table, [*told, *play.events]


def _run_at_the_tables_pace(play: Context, command: Command) -> None:
    """It goes on by itself only from a command that moves it on, or gives the last answer that it waited for."""
    fight = play.table.fight
    if fight and not command.by_the_clock:
        fight.missed_deadlines = 0
        fight.absent = tuple(c.id for c in play.some(fight.absent) if c.player != play.caller.id)
    if not fight or play.table.pace.kind == "manual" or command == Next(step=True):
        command.run(play)
        return
    stop, top_of_round, was_waiting = play.table.stop, fight.stage == "declaring", waits_for_anyone(play)
    command.run(play)
    moved_on = play.table.stop != stop
    if play.table.fight and not fight.rests and (moved_on or was_waiting):
        stop, told = play.table.stop, len(play.events)
        go_on(play, has_run_a_round=moved_on and top_of_round)
        if play.table.stop != stop:  # so an order that was to be kept has been carried out
            play.events[:told] = [event for event in play.events[:told] if not _is_kept_for_this_round(event)]


def _is_kept_for_this_round(event: Event) -> bool:
    return isinstance(event, OrderKept) and event.delay not in NEXT_ROUND


def _deliver_reminders(play: Context) -> None:
    """Only a command of the GM's own has a reply that the GM can read."""
    table = play.table
    if play.is_gm:
        play.events[:0] = [Reminder(name, *text.split(_BEFORE_A_PASSAGE, 1)) for name, text in table.reminders]
        table.reminders = ()
    else:
        reminders = (event for event in play.events if isinstance(event, Reminder))
        new = [(each.name, _BEFORE_A_PASSAGE.join(filter(None, (each.text, each.passage)))) for each in reminders]
        table.reminders = (*table.reminders, *new)[-MOST_REMINDERS:] if table.gm is not None else ()


def require_gm(table: Table, caller: Caller) -> None:
    if table.gm is None:
        raise Refusal("That is for the GM, and this table has none yet. Whoever uses `/fight start` becomes its GM.")
    if not table.is_gm(caller.id):
        hint = "You manage this channel, so you can take over with `/gm handover`." if caller.manages_channel else ""
        raise Refusal(f"Only the GM, <@{table.gm}>, can do that. {hint}".strip())


def rewind(now: Table, earlier: Table, given_by: int, secret: bool = False) -> Table:
    """The earlier table, for an undo, with the GM's seat as it is now.

    The count of stops goes on, so that no old button comes back to life. Not for a secret, as players can read it.
    """
    rewound = earlier.copy()
    for character in now.characters:
        if character.as_found and (given_by == character.player or character.id not in rewound.creatures):
            raise Refusal("You can't undo that, since its player has yet to give an order in a fight of yours.")
        if character.id in rewound.creatures:
            rewound.creatures[character.id].as_found = character.as_found
    stop = now.stop if secret else now.stop + 1
    return replace(rewound, gm=now.gm, deputies=now.deputies, gm_on_trial=now.gm_on_trial, stop=stop)
