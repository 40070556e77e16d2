"""`/pc bring`, in two halves: one at the table that is left, and one where the characters arrive."""

from dataclasses import dataclass, replace

from engine.combat.aftermath import break_off_fight, stand_down
from engine.combat.wounds import end_together
from engine.commands.base import Command, Context
from engine.commands.monsters import remove
from engine.commands.party import namesake, seat
from engine.commands.seats import free_of_this_gm, keep_as_found, take_seat
from engine.errors import Refusal, quoted
from engine.events import Departed, Told
from engine.model import PARTY, CombatState, Creature


@dataclass(frozen=True)
class SendParty(Command):
    """A player takes their own, and a GM those who have played under them. The `Departed` event says who goes."""

    seat = "anyone"
    abandoned: bool = False  # nobody can use this table again, so nobody could end its fight
    to_own_thread: bool = False  # the caller is the GM of a thread under this channel

    def run(self, play: Context) -> None:
        table, user = play.table, play.caller.id
        leaving = [character for character in table.characters if self._may_take(play, character)]
        if not leaving:
            raise Refusal("You have no characters at that table, and none there have played with you as their GM.")
        if self.abandoned:
            break_off_fight(play)
        # A stranger's fight must not be a prison.
        if table.fight and not all(character.player == user and character.as_found for character in leaving):
            raise Refusal("A fight is going on at that table. The party can leave once it has ended.")
        if table.fight:
            end_together(play)
        travellers = tuple(_packed(play, character) for character in leaving)
        for character in leaving:
            remove(play, character)
        play.reply(Departed(travellers, table.clock, tuple(filter(None, (table.gm, *table.deputies)))))

    def _may_take(self, play: Context, character: Creature) -> bool:
        next_door = self.to_own_thread and (play.is_gm or play.table.gm is None)
        return next_door or play.table.has_say_over(play.caller.id, character)


def _packed(play: Context, character: Creature) -> Creature:
    """With nothing that refers to the table being left. `as_found` says only whether it had accepted the GM there."""
    traveller = free_of_this_gm(play.table, character)
    if play.table.fight:
        traveller.combat = CombatState()  # so that standing down disturbs nobody who stays
        stand_down(play, traveller)
    combat = CombatState(wielded=traveller.combat.wielded)
    return replace(traveller, id=0, side=PARTY, as_found=character.as_found, combat=combat)


@dataclass(frozen=True)
class ReceiveParty(Command):
    seat = "anyone"
    departed: Departed

    def run(self, play: Context) -> None:
        table, departed = play.table, self.departed
        if table.gm is None and play.caller.id in departed.gms:
            take_seat(play, play.caller.id)
        established = {c.player for c in table.characters if not c.as_found and not table.is_gm(c.player or 0)}
        for traveller in departed.characters:
            if namesake(play, traveller):
                raise Refusal(f"There is already a {quoted(traveller.name)} here. Rename or remove one of the two.")
            character = _on_another_clock(traveller, table.clock - departed.clock)
            seat(play, character)
            same_gm = table.gm in departed.gms and not traveller.as_found
            if not (
                same_gm or table.gm in (None, character.player, character.entered_by) or character.player in established
            ):
                keep_as_found(character)
                table.gm_on_trial = table.gm_on_trial or not established
        play.reply(Told("Their wounds, spells and spent death saves came with them."))


def _on_another_clock(traveller: Creature, seconds_ahead: int) -> Creature:
    effects = tuple(effect.on_another_table(seconds_ahead) for effect in traveller.effects)
    poisoned_at = None if traveller.poisoned_at is None else traveller.poisoned_at + seconds_ahead
    return replace(traveller.copy(), effects=effects, poisoned_at=poisoned_at, as_found=None)
