"""A refused command, kept in case the GM allows it, or answers what it left unsettled."""

import json
from functools import cache
from typing import Any

from pydantic import BaseModel, TypeAdapter

from bot.service.changes import Request
from bot.store import Place, Stored, Transaction
from bot.store.upgrades import APPEAL_STEPS, FORMAT, upgraded
from bot.wording.outcome import Outcome
from bot.wording.post import BUTTONS_IN_A_ROW, LONGEST_BOX, Button, Post, length
from engine import Refusal, RulesRefusal, Table, Unsettled, batches, commands
from engine.commands import Command, SaveMonster

LAPSED = "That has been allowed already, or play has moved on. If it is still wanted, give the order again."
ANSWERED = "That has been answered already, or is too old. If the monster is still wanted, paste it again."


class Appeal(BaseModel):
    format: int
    kind: str
    command: dict[str, Any]
    label: str
    user: int
    stop: int
    after_entry: int
    codes: tuple[str, ...]  # of each rule that has refused it
    reason: str  # the latest, in words
    draft: str = ""  # stat lines that the GM may correct

    @classmethod
    def of(cls, request: Request, stored: Stored, command: Command | SaveMonster, refusal: Refusal) -> "Appeal":
        kind = type(command).__name__
        return cls(
            format=FORMAT,
            kind=kind,
            command=_adapter(kind).dump_python(command, mode="json"),
            label=request.label,
            user=request.caller.id,
            stop=stored.table.stop,
            after_entry=stored.last_number,
            codes=(*(request.caller.waives or ()), refusal.code) if isinstance(refusal, RulesRefusal) else (),
            reason=str(refusal),
            draft=refusal.draft if isinstance(refusal, Unsettled) else "",
        )

    def keep(self, transaction: Transaction, stored: Stored, appeal_id: int) -> None:
        """A channel with no table is given an empty one, since that is how erasing finds what is kept for it."""
        if not stored.last_number:
            transaction.begin_with(stored.place, stored.snapshot)
        transaction.keep_appeal(stored.place, appeal_id, self.model_dump_json())

    @property
    def is_an_order(self) -> bool:
        """An order is for its moment, but a question about a monster can wait."""
        return bool(self.codes)

    def refused_command(self) -> Command | SaveMonster:
        return _adapter(self.kind).validate_python(self.command)

    def check_it_was_put_to(self, user: int) -> None:
        if self.user != user or self.is_an_order:
            raise Refusal("That was somebody else's question.")

    def check_in_time(self, table: Table) -> None:
        if self.is_an_order and self.stop != table.stop:
            raise Refusal(LAPSED)


@cache
def _adapter(kind: str) -> TypeAdapter[Command | SaveMonster]:
    return TypeAdapter(getattr(commands, kind))


def find_appeal(transaction: Transaction, place: Place, appeal_id: int, if_gone: str = LAPSED) -> Appeal:
    try:
        appeal = Appeal.model_validate(upgraded(json.loads(transaction.appeal(place, appeal_id) or ""), APPEAL_STEPS))
    except ValueError:
        raise Refusal(if_gone) from None
    if appeal.is_an_order and transaction.has_played_since(place, appeal.user, appeal.after_entry):
        raise Refusal(LAPSED)
    return appeal


def word_offer(request: Request, table: Table, appeal: Appeal) -> Outcome:
    if request.caller.overridden_by or table.is_gm(request.caller.id):
        button = Button("Override", f"allow:{request.id}", "danger")
    else:
        button = Button("Ask the GM to allow it", f"ask:{request.id}")
    return Outcome(private=Post([f"🚫 {appeal.reason}"], rows=((button,),)))


def word_choices(request: Request, unsettled: Unsettled) -> Outcome:
    buttons = [Button(choice, f"settle:{request.id}:{choice}") for choice in unsettled.choices]
    if 0 < length(unsettled.draft) <= LONGEST_BOX:
        buttons.append(Button("Correct it", f"correct:{request.id}"))
    rows = tuple(map(tuple, batches(buttons, BUTTONS_IN_A_ROW)))
    return Outcome(private=Post(f"❓ {unsettled.question}".split("\n"), rows=rows, picks=True).within(1))


def draft_for(transaction: Transaction, request: Request, appeal_id: int) -> str:
    appeal = find_appeal(transaction, request.place, appeal_id, ANSWERED)
    appeal.check_it_was_put_to(request.caller.id)
    return appeal.draft


def word_question(request: Request, table: Table, appeal: Appeal, appeal_id: int) -> Outcome:
    appeal.check_in_time(table)
    if appeal.user != request.caller.id:
        raise Refusal("That was somebody else's order.")
    lines = [f"⚖️ <@{appeal.user}> asks the GM to allow their `{appeal.label}`.", appeal.reason]
    pings = (table.gm,) if table.gm else ()
    return Outcome(Post(lines, pings=pings, rows=((Button("Allow", f"allow:{appeal_id}", "success"),),)))
