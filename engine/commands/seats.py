"""Who runs the table."""

from dataclasses import dataclass, replace

from engine.combat.aftermath import break_off_fight
from engine.commands.base import Command, Context
from engine.commands.monsters import remove
from engine.errors import Refusal
from engine.events import Announced
from engine.model import Caller, CombatState, Creature, Delve, Table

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
        if table.gm is None:
            take_seat(play, heir)
            return
        table.gm, table.deputies = heir, tuple(user for user in table.deputies if user != heir)
        for character in table.characters:
            if caller.manages_channel or character.player == heir:
                character.as_found = None
        table.gm_on_trial = table.gm_on_trial and not caller.manages_channel
        play.tell(Announced("new gm", user=heir))


@dataclass(frozen=True)
class VacateSeat(Command):
    """Leaves the table with no GM. The fight and the monsters go too, or whoever sat down next would see them."""

    seat = "anyone"

    def run(self, play: Context) -> None:
        table = play.table
        check_may_vacate(table, play.caller)
        break_off_fight(play)
        for creature in [creature for creature in play.creatures.values() if creature.monster]:
            del play.creatures[creature.id]
        for character in table.characters:
            play.creatures[character.id] = free_of_this_gm(table, character)
        play.tell(Announced("no gm", user=table.gm))
        table.gm, table.deputies, table.gm_on_trial, table.reminders = None, (), False, ()
        table.delve, table.descriptions = Delve(), {}


@dataclass(frozen=True)
class EraseUser(Command):
    """Takes out the caller's characters and seat. A deputy, if there is one, becomes the GM."""

    seat = "anyone"

    def run(self, play: Context) -> None:
        table, user = play.table, play.caller.id
        if user == table.gm:
            (Handover(table.deputies[0]) if table.deputies else VacateSeat()).run(play)
        table.deputies = tuple(deputy for deputy in table.deputies if deputy != user)
        for character in table.characters:
            if character.entered_by == user:
                character.entered_by = None
                if character.as_found:
                    keep_as_found(character)
            if character.player == user:
                remove(play, character)


def check_may_vacate(table: Table, caller: Caller) -> None:
    if table.gm is None:
        raise Refusal("This table has no GM. Whoever uses `/fight start` becomes its GM.")
    unwanted = table.gm_on_trial and any(c.player == caller.id and c.as_found for c in table.characters)
    if not (caller.id == table.gm or caller.manages_channel or unwanted):
        raise Refusal(
            "Only the GM, or somebody with the Manage Channels permission, can give back the seat; "
            "or a player here, until somebody has played under this GM."
        )


def take_seat(play: Context, user: int) -> None:
    """Anybody can take an empty seat, so at first it gives no say over the characters who are here already."""
    table = play.table
    table.gm = user
    for character in [] if play.caller.manages_channel else table.characters:
        if {user, play.caller.id}.isdisjoint((character.player, character.entered_by)):
            keep_as_found(character)
            table.gm_on_trial = True
    play.tell(Announced("seat taken", user=user))


def keep_as_found(character: Creature) -> None:
    character.as_found = replace(character, as_found=None, combat=CombatState())


def free_of_this_gm(table: Table, character: Creature) -> Creature:
    """If nobody has played under the GM, whatever they have done to it is undone."""
    if character.as_found and table.gm_on_trial:
        return character.as_found.copy()
    return replace(character.copy(), as_found=None)


def accept_gm(table: Table, player: int) -> None:
    for character in table.characters:
        if character.player == player and character.as_found:
            character.as_found, table.gm_on_trial = None, False
