"""Initiative that a player rolls, or that the GM sets."""

from dataclasses import dataclass

from engine.combat import initiative
from engine.combat.roster import is_hidden_side
from engine.combat.wounds import end_together
from engine.commands.base import NO_CHARACTER, Command, Context
from engine.errors import Refusal
from engine.events import SideRoll, SideRolled
from engine.model import PARTY
from engine.parsing.values import read_number
from engine.text import key


@dataclass(frozen=True)
class RollInitiative(Command):
    """A player rolls the party's die. The other dice are rolled, and the round goes on, at the GM's `/next`."""

    seat = "anyone"
    rolled: int | None = None
    who: str | None = None

    def run(self, play: Context) -> None:
        fight, rules = play.need_fight(), play.rules
        if rules.initiative.by not in ("side", "individual"):
            raise Refusal("Nobody rolls initiative under these rules.")
        if rules.initiative.party_pinned:
            raise Refusal(f"Under these rules the party always has {rules.initiative.party_pinned}.")
        rollers = {roller: named for roller, named in self._rollers(play).items() if roller not in fight.rolls}
        if fight.stage == "acting" or not rollers:
            raise Refusal("Initiative has been rolled for this round.")
        if fight.round == 0:
            raise Refusal("There is no initiative in the surprise round.")
        if fight.stage == "declaring" and rules.sequence.declare:
            raise Refusal("Declarations are still open. The GM closes them with `/next step:True`.")
        for roller, (name, hidden) in rollers.items():
            fight.rolls[roller] = play.physical(self.rolled, rules.initiative.die) or play.dice(rules.initiative.die)
            fight.typed_rolls += (roller,) if self.rolled else ()
            play.tell(SideRolled(SideRoll(name, fight.rolls[roller], hidden, typed=self.rolled is not None)))

    def _rollers(self, play: Context) -> dict[str, tuple[str, bool]]:
        """Each with its name, and whether it is hidden. With nobody named, a player rolls for all their own."""
        own = [creature for creature in play.creatures.values() if creature.player == play.caller.id]
        if play.rules.initiative.by == "individual":
            able = [creature for creature in own if creature.able and not (self.who or self.rolled)]
            return {f"#{c.id}": (c.name, c.hidden) for c in able or play.commanded(self.who)[:1]}
        if not (play.is_gm or own):
            raise Refusal(NO_CHARACTER)
        return {PARTY: (PARTY, False)}


@dataclass(frozen=True)
class SetInitiative(Command):
    """For a side, or for single creatures. In mid-round those who have acted don't act again."""

    who: str
    result: int

    def run(self, play: Context) -> None:
        fight, result = play.need_fight(), read_number(self.result, "`result`", 0, 100)
        if play.rules.initiative.by == "none" or (fight.stage == "acting" and not fight.rolls):
            raise Refusal("There is no initiative in this round.")
        side = next((c.side for c in play.creatures.values() if key(c.side) == key(self.who)), None)
        if (
            side
            and play.rules.initiative.by == "side"
            and (side == PARTY or not play.rules.initiative.monsters_by_kind)
        ):
            rolls = {side: SideRoll(side, result, is_hidden_side(play, side), typed=True)}
        else:
            rolls = {f"#{c.id}": SideRoll(c.name, result, c.hidden, typed=True) for c in play.names.find(self.who)}
        for name, roll in rolls.items():
            fight.rolls[name], fight.typed_rolls = result, (*fight.typed_rolls, name)
            play.tell(SideRolled(roll))
        if fight.stage == "acting":
            end_together(play)
            fight.turn, fight.opened, fight.waiting, fight.tiebreaks = None, (), False, {}
            initiative.roll_initiative(play)
