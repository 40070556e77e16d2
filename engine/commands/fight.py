"""Starting a fight, and advancing it."""

from dataclasses import dataclass, replace

from engine.combat import initiative
from engine.combat.roster import is_hidden_side, sides, standing_sides
from engine.commands.base import Command, Context
from engine.commands.house_rules import change_preset
from engine.commands.monsters import fit_to_the_book
from engine.dice import Rolled, roll_amount
from engine.errors import Refusal
from engine.events import (
    Announced,
    FightStarted,
    Joined,
    RoundBegan,
    SideRoll,
    Surprised,
    Told,
    who,
)
from engine.model import MONSTERS, PARTY, Creature, Fight, Surprise, TurnState
from engine.model.table import MOST_FEET
from engine.parsing import values
from engine.rounds import opening, scheduler
from engine.rules.house import find_preset
from engine.rules.keys import KEYS

STALE = "That button is from an earlier point in the fight. Use the newest one, or `/next`."


@dataclass(frozen=True)
class StartFight(Command):
    seat = "claims"
    ruleset: str | None = None
    distance: int | str | None = None  # feet, dice, or "roll"
    surprise: Surprise = "none"
    numbers: str | None = None
    width: int | None = None
    setting: str | None = None

    def run(self, play: Context) -> None:
        table = play.table
        if table.fight:
            raise Refusal("A fight is already going on here. End it first with `/fight end`.")
        if self.ruleset is not None:
            _choose_preset(play, find_preset(self.ruleset))
        if not table.fights:  # now that the game is known, what only repeats its rules is no house rule
            table.house = table.house.changed({})
        if self.numbers is not None:
            table.house = table.house.changed({"numbers.book": KEYS["numbers.book"].read(self.numbers)})
        play.refresh()
        rolled = None if self.distance is None else _roll_distance(play, str(self.distance))
        distance = values.read_number(rolled.total, "`distance`", 0, MOST_FEET) if rolled else None
        table.fight = fight = Fight(table.house.resolve(), table.house.preset, distance, began_at=table.clock)
        table.delve = replace(table.delve, meeting=None, room="", beaten=())
        table.fights, table.stop = table.fights + 1, table.stop + 1
        play.refresh()
        fight.width = None if self.width is None else read_width(play, self.width)
        fight.setting = values.read_setting(self.setting or "")
        play.refresh()
        shown = rolled if rolled and rolled.faces else None
        play.tell(FightStarted(fight.preset, bool(table.house.changes), distance, fight.width, shown))
        if fight.setting:
            play.tell(Announced("setting", ", ".join(fight.setting)))
        self._muster(play)
        opening.fit_orders_to_rules(play)
        fight.roll_surprise = self.surprise == "roll"
        for side in dict.fromkeys([PARTY, *sides(play), *([MONSTERS] if set(sides(play)) <= {PARTY} else [])]):
            if fight.roll_surprise:
                initiative.roll_surprise(play, side)
            elif self.surprise != "none" and (side == PARTY) == (self.surprise == "party"):
                fight.surprised[side] = True
                play.tell(Surprised(SideRoll(side, None, is_hidden_side(play, side)), True))
        fight.ambushed = self.surprise == "monsters"
        fight.round = 0 if initiative.has_surprise_round(play, as_seen=True) else 1
        play.tell(RoundBegan(fight.round))

    def _muster(self, play: Context) -> None:
        by_side: dict[str, list[Creature]] = {}
        refitted = False
        for creature in play.creatures.values():
            creature.staged, creature.wounds_to_bind, creature.combat.damage_taken = False, None, 0
            creature.combat.turn = TurnState(has_order=creature.order is not None)
            play.space.enter(creature)
            refitted = fit_to_the_book(play, creature) or refitted
            if creature.present:
                by_side.setdefault(creature.side, []).append(creature)
        for side in sides(play):
            for at_the_rear in (False, True):
                if members := [creature for creature in by_side[side] if creature.combat.at_the_rear == at_the_rear]:
                    play.tell(Joined(tuple(map(who, members)), side, at_the_rear=at_the_rear))
        if refitted:
            play.reply(Told(f"The monsters now have {play.book.title} numbers, and any hit points were rolled again."))


def _roll_distance(play: Context, typed: str) -> Rolled:
    feet = values.read_distance(typed)
    return roll_amount(play.rules.dungeon.distance if feet == "roll" else feet, play.dice)


def read_width(play: Context, typed: int) -> int | None:
    if typed and not play.rules.ranks.screen:
        raise Refusal(
            "These rules have no ranks, and so no `width`. `/rules set rule:ranks.screen value:true` adds them."
        )
    return values.read_width(typed)


def _choose_preset(play: Context, name: str) -> None:
    table, old = play.table, play.table.house
    change_preset(table, name)
    if not old.changes or old.preset == name:
        return
    if table.fights:
        play.reply(
            Told(
                f"Your house rules for `{old.preset}` are put by until you play it again. They don't apply to `{name}`."
            )
        )
    else:  # they were set before the table had said which game it plays
        table.house = table.house.changed(old.changes)


@dataclass(frozen=True)
class Next(Command):
    step: bool = False
    stop: int | None = None  # that of the button pressed

    def run(self, play: Context) -> None:
        fight = play.need_fight()
        if self.stop not in (None, play.table.stop):
            raise Refusal(STALE)
        if not fight.begun:
            if fight.round == 0 and set(sides(play)) <= {PARTY}:
                play.reply(Told("The surprise round is waiting for its monsters: `/monster add`."))
                return
            opening.aim_early_orders(play)
        play.table.stop += 1
        scheduler.advance(play, self.step)
        if len(standing_sides(play)) < 2 and any(c.hidden and c.able for c in play.creatures.values()):
            play.reply(
                Told("Hidden monsters lie in wait until you order them with `/attack who:`, or `/gm reveal` them.")
            )
