"""Who runs the table."""

from dataclasses import dataclass

from engine.commands.base import Command, Context
from engine.errors import Refusal
from engine.events import Announced

MOST_DEPUTIES = 10


@dataclass(frozen=True)
class Deputy(Command):
    user: int
    remove: bool = False

    def run(self, play: Context) -> None:
        table = play.table
        if play.caller.id != table.gm and not (self.remove and self.user == play.caller.id):
            raise Refusal("Only the GM can name or dismiss deputies.")
        if self.user == table.gm or self.remove != (self.user in table.deputies):
            raise Refusal("They are no deputy here." if self.remove else "They already have the GM's powers here.")
        if not self.remove and len(table.deputies) >= MOST_DEPUTIES:
            raise Refusal(f"That is too many deputies: the limit is {MOST_DEPUTIES}.")
        table.deputies = tuple(user for user in (*table.deputies, self.user) if not self.remove or user != self.user)
        play.tell(Announced("no deputy" if self.remove else "deputy", user=self.user))


@dataclass(frozen=True)
class Handover(Command):
    """By the GM, or by anyone who manages the channel. With nobody named, the caller takes the seat."""

    seat = "anyone"
    user: int | None = None

    def run(self, play: Context) -> None:
        table, caller, heir = play.table, play.caller, self.user or play.caller.id
        if table.gm not in (None, caller.id) and not caller.manages_channel:
            raise Refusal("Only the GM, or somebody with the Manage Channels permission, can hand over the GM's seat.")
        if heir == table.gm:
            raise Refusal("That is the GM already. Name the new one with `to`.")
        table.gm, table.deputies = heir, tuple(user for user in table.deputies if user != heir)
        play.tell(Announced("new gm", user=heir))
