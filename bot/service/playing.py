"""Carrying out one of the engine's commands on a stored table."""

from abc import abstractmethod
from dataclasses import replace

from bot.service.appeals import ANSWERED, LAPSED, Appeal, find_appeal, word_choices, word_offer
from bot.service.changes import Change, Record, Request, milliseconds_of
from bot.service.saved_monsters import Saving, monsters_of
from bot.service.saved_rooms import rooms_of
from bot.service.threads import LONG_TEXT
from bot.store import AlreadyApplied, Entry, Transaction
from bot.wording.outcome import Outcome, word_outcome
from engine import Caller, Refusal, RulesRefusal, Table, Unsettled, apply, commands, require_gm
from engine.commands import Command
from engine.dice import Dice

# Two people who press Next this close together both meant the same stop.
TOGETHER_MS = 2000
# With a change of seat, a deputy could take back a moderator's takeover. Reading changes nothing worth an undo.
_NEVER_UNDONE = (commands.Deputy, commands.Handover, commands.VacateSeat, commands.ReadReminders)


class Playing(Change):
    def __init__(self, request: Request, command: Command) -> None:
        super().__init__(request)
        self.command = command
        self.last_next: Entry | None = None
        self.result: Record | tuple[Appeal, Outcome]

    def read(self, transaction: Transaction) -> None:
        request, command = self.request, self.command
        self.stored = self.load_own_table(transaction)
        self.loaded = [self.stored]
        if isinstance(command, commands.StartRoom | commands.LeaveInRoom) and command.name is not None:
            self.command = command = replace(command, room=rooms_of(transaction, request).find(command.name))
        if isinstance(command, commands.AddMonsters | commands.AddLeader | commands.StartRoom | commands.SetWanderers):
            self.command = replace(command, own=monsters_of(transaction, request).all())
        if isinstance(command, commands.Next) and command.stop is None:
            self.last_next = transaction.recent(self.stored, "/next")

    def is_large(self) -> bool:
        return super().is_large() or len(repr(self.command)) > LONG_TEXT

    def work(self, dice: Dice, budget: int) -> None:
        request, command, before = self.request, self.command, self.stored.table
        self._refuse_second_next(before)
        try:
            after, events = apply(before, command, dice, request.caller, budget)
        except RulesRefusal as refusal:
            if before.gm is None:
                raise
            appeal = Appeal.of(request, self.stored, command, refusal)
            self.result = appeal, word_offer(request, before, appeal)
            return
        except Unsettled as unsettled:
            if not isinstance(command, commands.AddMonsters):
                raise
            appeal = Appeal.of(request, self.stored, replace(command, own={}), unsettled)
            self.result = appeal, word_choices(request, unsettled)
            return
        outcome = word_outcome(before, after, events, request.caller.id, request.id)
        self.result = Record(request, self.stored, after, outcome, undoable=not isinstance(command, _NEVER_UNDONE))

    def write(self, transaction: Transaction) -> Outcome:
        request, result = self.request, self.result
        if isinstance(result, Record):
            if isinstance(self.command, commands.VacateSeat):  # the next GM must find no way to this one's secrets
                transaction.close_undo(request.place)
                transaction.drop_secrets(request.place)
            return result.write(transaction)
        if transaction.was_applied(request.place, request.id):
            raise AlreadyApplied
        appeal, offer = result
        appeal.keep(transaction, self.stored, request.id)
        return offer

    def _refuse_second_next(self, table: Table) -> None:
        last, request = self.last_next, self.request
        if not last or last.user_id == request.caller.id or not table.is_gm(request.caller.id):
            return
        if request.milliseconds - milliseconds_of(last.interaction_id) < TOGETHER_MS:
            raise Refusal(f"<@{last.user_id}> has just used `/next`. Look at where that stopped before you go on.")


class Retrying(Change):
    """A refused command once more, now that a button has been pressed about it."""

    if_gone = LAPSED

    def __init__(self, request: Request, appeal_id: int) -> None:
        super().__init__(request)
        self.appeal_id = appeal_id

    @abstractmethod
    def again(self, request: Request, appeal: Appeal) -> Playing | Saving:
        """The request has the refused command's label."""

    def read(self, transaction: Transaction) -> None:
        request = self.request
        transaction.lock(request.place.channel)
        self.appeal = appeal = find_appeal(transaction, request.place, self.appeal_id, self.if_gone)
        self.retry = self.again(replace(request, label=appeal.label), appeal)
        self.retry.read(transaction)
        self.loaded = self.retry.loaded

    def is_large(self) -> bool:
        return self.retry.is_large()

    def work(self, dice: Dice, budget: int) -> None:
        self.appeal.check_in_time(self.retry.stored.table)
        self.retry.work(dice, budget)

    def write(self, transaction: Transaction) -> Outcome:
        transaction.drop_appeal(self.request.place, self.appeal_id)
        return self.retry.write(transaction)


class Allowing(Retrying):
    """Waives just the refusal that the GM was shown. If another rule then refuses, that is put to the GM too."""

    def again(self, request: Request, appeal: Appeal) -> Playing:
        command = appeal.refused_command()
        if not isinstance(command, Command):
            raise Refusal(LAPSED)
        caller = Caller(appeal.user, overridden_by=request.caller.id, waives=appeal.codes)
        return Playing(replace(request, caller=caller), command)

    def work(self, dice: Dice, budget: int) -> None:
        require_gm(self.retry.stored.table, self.request.caller)
        super().work(dice, budget)


class Settling(Retrying):
    """Adds or saves a pasted monster, with the GM's answer to what its entry left open."""

    if_gone = ANSWERED

    def __init__(self, request: Request, appeal_id: int, answer: str) -> None:
        super().__init__(request, appeal_id)
        self.answer = answer

    def again(self, request: Request, appeal: Appeal) -> Playing | Saving:
        appeal.check_it_was_put_to(request.caller.id)
        asked = appeal.refused_command()
        assert isinstance(asked, commands.AddMonsters | commands.SaveMonster)
        answered = replace(asked, answers=(*asked.answers, self.answer))
        return Playing(request, answered) if isinstance(answered, Command) else Saving(request, answered)
