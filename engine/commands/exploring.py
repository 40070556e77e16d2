"""Between fights: `/turn`, `/light`, `/gm wanderers` and `/gm newday`."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from engine.combat import ledger
from engine.commands.base import Command, Context
from engine.commands.orders import able_to_act
from engine.content.gear import find_gear, use_up
from engine.dungeon import clock, wanderers
from engine.effects.lights import Doused, Light, kindle, lights_of_the_party, tell_if_dark
from engine.errors import Refusal, quoted
from engine.events import LightChanged, Told, who
from engine.model import Creature, Wanderers
from engine.parsing.groups import groups_in, split_groups, split_parts, standing_alone
from engine.parsing.labels import has_labels
from engine.parsing.values import read_number
from engine.text import counted, key, listed

MOST_TURNS, MOST_DAYS = 144, 60
_FUEL = {"torch": ("torch",), "lantern": ("oil", "oil flask", "flask of oil", "lamp oil", "lantern oil", "burning oil")}


def _between_fights(play: Context, what: str) -> None:
    if play.table.fight:
        raise Refusal(f"{what} in the middle of a fight. Use `/fight end` first.")


@dataclass(frozen=True)
class PassTurns(Command):
    seat = "claims"
    turns: int | None = 1  # None: until all can act, which is no reason to begin keeping time
    rest: bool = False
    stop: int | None = None

    def run(self, play: Context) -> None:
        table = play.table
        if self.stop not in (None, table.stop):
            raise Refusal("That button is from an earlier turn. Use the newest one, or `/turn`.")
        _between_fights(play, "A turn can't pass")
        if self.turns is None:
            turns = min(max(clock.turns_until_all_can_act(table), 1), MOST_TURNS)
        else:
            turns = read_number(self.turns, "`turns`", 1, MOST_TURNS)
            if not (table.delve.wanderers or clock.keeps_time(table)):
                play.reply(Told("No wandering monsters are rolled until you use `/gm wanderers`."))
            clock.explore(table)
        if table.delve.meeting:
            play.reply(Told("The wanderers that were rolled before have passed by."))
        table.stop += 1
        clock.pass_turns(play, turns, self.rest)


@dataclass(frozen=True)
class NewDay(Command):
    rest: bool = False
    days: int | None = None  # of rest
    stop: int | None = None

    def run(self, play: Context) -> None:
        table = play.table
        if self.stop not in (None, table.stop):
            raise Refusal("That button is from an earlier day. Use `/gm newday`.")
        _between_fights(play, "A new day can't begin")
        days = int(self.rest) if self.days is None else read_number(self.days, "`days`", 1, MOST_DAYS)
        barred = [c for c in table.characters if c.death_save_spent and 0 < c.hp < c.max_hp]
        table.stop += 1
        clock.pass_the_night(play, days)
        for character in barred if days or play.rules.wounds.night_heals != "0" else ():
            play.happen(character, "🩸", "had saved against death, and so healed nothing that day")


@dataclass(frozen=True)
class SetLight(Command):
    """It takes no time."""

    seat = "anyone"
    kind: Literal["torch", "lantern", "out"]
    who: str | None = None

    def run(self, play: Context) -> None:
        if self.kind == "out":
            everyone = play.is_gm and self.who is None
            _put_out(
                play, [bearer for bearer, _ in lights_of_the_party(play)] if everyone else play.commanded(self.who)
            )
            return
        clock.explore(play.table)
        for bearer in able_to_act(play, self.who):
            self._light(play, bearer)

    def _light(self, play: Context, bearer: Creature) -> None:
        if doused := next((e for e in bearer.effects if isinstance(e, Doused) and e.light == self.kind), None):
            ledger.drop(play, bearer, doused)
            kindle(play, bearer, Light(self.kind), doused.rounds_left(play))
            return
        fuel = next(filter(None, (find_gear(bearer, name) for name in _FUEL[self.kind])), None)
        if fuel and fuel.left == 0:
            play.refuse("none left", f"{quoted(bearer.name)} has no {quoted(fuel.name)} left. `/pc edit` gives more.")
        use_up(bearer, fuel)
        kindle(play, bearer, Light(self.kind), getattr(play.rules.dungeon, self.kind) * play.book.rounds_per_turn)


def _put_out(play: Context, bearers: list[Creature]) -> None:
    lights = {id(light): (c, light) for c in bearers for light in c.effects if isinstance(light, Light)}.values()
    if not lights:
        raise Refusal("There is no light there to put out.")
    for bearer, light in lights:
        ledger.drop(play, bearer, light)
        if light.light in _FUEL and (rounds := ledger.rounds_left(play, light)):
            ledger.lay(play, bearer, Doused(light.light, rounds, play.book.seconds_per_round))
        play.tell(LightChanged(who(bearer), light.light, "put out"))
    tell_if_dark(play, bearers[0])


@dataclass(frozen=True)
class SetWanderers(Command):
    """What is left out stays as it was."""

    seat = "claims"
    level: int | None = None
    entries: str | None = None
    chance: int | None = None
    every: int | None = None
    now: bool = False
    own: dict[str, str] = field(default_factory=dict)

    def run(self, play: Context) -> None:
        table, was = play.table, play.table.delve.wanderers
        if self.now:
            _between_fights(play, "Wanderers aren't rolled")
        if not self.now or self != SetWanderers(now=True, own=self.own):
            checked_at = table.delve.checked_at if was and was.chance != 0 else table.clock
            table.delve = replace(table.delve, wanderers=self._changed(was or Wanderers()), checked_at=checked_at)
            play.reply(Told(_describe(play)))
        if self.now:
            wanderers.meet(play)

    def _changed(self, old: Wanderers) -> Wanderers:
        if self.level is not None and self.entries is not None:
            raise Refusal("Give a `level` for the book's table or a `list` of your own, not both.")
        if self.level is not None:
            old = replace(old, level=read_number(self.level, "`level`", 1, 99), entries=())
        if self.entries is not None:
            old = replace(old, entries=_read_entries(self.entries, self.own))
        if self.chance is not None:
            old = replace(old, chance=read_number(self.chance, "`chance`, which is in 6,", 0, 6))
        elif old.chance == 0 and (self.level, self.entries, self.every) != (None, None, None):
            old = replace(old, chance=None)
        return old if self.every is None else replace(old, every=read_number(self.every, "`every`", 1, MOST_TURNS))


def _read_entries(typed: str, own: dict[str, str]) -> tuple[str, ...]:
    """They hold the stat lines of saved monsters, since a deputy can't read those."""
    unnumbered = re.sub(r"(?:^|(?<=[ ;,]))(?<![A-Z]{2} )\d\d?[.:)] (?=\w)(?![A-Z]{2}\b)", "; ", typed)
    parts = split_parts(unnumbered, own)
    if len(parts) == 1 and not has_labels(parts[0]):  # a list with commas alone
        parts = [part for part in re.split(r",(?= ?\d|(?<=s,))(?![^()]*\))", parts[0]) if key(part)]
        parts = split_groups(parts[0], own) if len(parts) == 1 and " and " not in parts[0] else parts
    return tuple(
        "\n".join(standing_alone(group, own) for group in split_groups(part.strip(", "), own)) for part in parts
    )


def _describe(play: Context) -> str:
    setting = play.table.delve.wanderers
    assert setting
    chance, every = wanderers.chance_and_turns(play, setting)
    if not chance:
        return "No wandering monsters are rolled."
    names = [quoted(" and ".join(g.partition(":")[0] for g in groups_in(entry)), 60) for entry in setting.entries]
    source = f"one of {listed(names, 'or')}" if names else f"from B/X's table for dungeon level {setting.level}"
    return f"👣 Wanderers come {chance} in 6, every {counted(every, 'turn')}: {source}. Only you see the rolls."
