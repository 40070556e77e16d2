"""`/undo`."""

from collections.abc import Container
from dataclasses import replace

from bot.service.changes import Change, Record, Request
from bot.service.threads import LARGE
from bot.store import Entry, Transaction
from bot.store.transaction import UNDO_DEPTH
from bot.wording.outcome import Outcome, announce
from bot.wording.post import GREY, Button, Post
from bot.wording.story import SEAT
from bot.wording.text import FOOTNOTE
from engine import Refusal, Table, require_gm, rewind
from engine.dice import Dice

_QUOTED_LINES = 6


class Undoing(Change):
    """A button names the command it would take back. If that is not the latest, the GM is asked first."""

    def __init__(self, request: Request, expected: int | None = None, unposted: Container[int] = ()) -> None:
        """`unposted` has the interactions whose stories could not be posted."""
        super().__init__(request)
        self.expected, self.unposted = expected, unposted
        self.result: Record | Outcome = Outcome()

    def read(self, transaction: Transaction) -> None:
        self.loaded = [transaction.load(self.request.place)]
        self.latest = transaction.latest(self.request.place)

    def is_large(self) -> bool:
        return super().is_large() or (self.latest is not None and len(self.latest[1].text) > LARGE)

    def work(self, dice: Dice, budget: int) -> None:
        request, (stored,) = self.request, self.loaded
        require_gm(stored.table, request.caller)
        if not self.latest:
            raise Refusal(
                f"There is nothing left to undo. It goes back {UNDO_DEPTH} commands, and never past a `/pc bring` or "
                "an empty seat. `/gm set` can put anything right by hand."
            )
        entry, earlier = self.latest
        if self.expected not in (None, entry.interaction_id):
            lines = [f"The latest command is {_whose(entry, 0)}.", *_quote(entry.for_gm)]
            button = Button("Undo it", f"undo:{entry.interaction_id}", "danger")
            self.result = Outcome(private=Post(lines, rows=((button,),)))
            return
        if entry.interaction_id in self.unposted:  # the players never saw it, and now never will
            entry.secret, entry.for_players = True, ""
        after = rewind(stored.table, earlier.table, entry.user_id, entry.secret)
        self.result = Record(request, stored, after, _word_undo(request, entry, stored.table, after), undoable=False)

    def write(self, transaction: Transaction) -> Outcome:
        if isinstance(self.result, Outcome):
            return self.result
        assert self.latest
        transaction.mark_undone(self.request.place, self.latest[0])
        return self.result.write(transaction)


def _whose(entry: Entry, reader: int) -> str:
    if not entry.user_id:  # the clock's
        return entry.command
    return f"`{entry.command}`" + ("" if entry.user_id == reader else f" by <@{entry.user_id}>")


def _word_undo(request: Request, entry: Entry, before: Table, after: Table) -> Outcome:
    head = f"↩️ The GM takes back {_whose(entry, request.caller.id)}."
    if entry.secret:
        return Outcome(private=Post([f"{head} The players are not told.", *_quote(entry.for_gm)]), for_gm=head)
    post = announce([head, *_quote(entry.for_players)], before, after, request.caller.id, 0)
    assert post  # it has a story
    # Whoever gave it must learn that their order is gone.
    pings = dict.fromkeys([*post.pings, *([entry.user_id] if entry.user_id not in (0, request.caller.id) else [])])
    return Outcome(replace(post, pings=tuple(pings), colour=GREY), for_players=head, for_gm=head)


def _quote(text: str) -> list[str]:
    lines = [line for line in text.split("\n") if line and not line.startswith((FOOTNOTE, SEAT))]
    more = [f"> and {len(lines) - _QUOTED_LINES} more lines"] if len(lines) > _QUOTED_LINES else []
    return [f"> ~~{line}~~" for line in lines[:_QUOTED_LINES]] + more
