"""`/rules`: changing a table's rules. A fight takes a change at the top of a round."""

from dataclasses import dataclass

from engine.commands.base import Command, Context
from engine.events import Announced, Told
from engine.model import Table
from engine.parsing.rules_file import doubts_about, read_house_rules
from engine.rounds.opening import take_rules
from engine.rules import HouseRules, Ruleset
from engine.rules.house import amend, find_preset
from engine.rules.keys import find_key, write_value
from engine.text import counted


@dataclass(frozen=True)
class SetRule(Command):
    seat = "claims"
    rule: str
    value: str

    def run(self, play: Context) -> None:
        rule = find_key(self.rule)
        change = {rule.name: rule.read(self.value)}
        house = play.table.house
        old = _doubts(house)
        play.table.house = house.changed(change) if play.table.fights else house.with_what_is_typed(change)
        _warn(play, [doubt for doubt in _doubts(play.table.house) if doubt not in old])
        # Only this one key changes in a running fight, whatever a newer release has done to the preset.
        rules = amend(play.fight.next_rules or play.rules, change)
        what = f"`{rule.name}` = `{write_value(rule.value_in(rules))}`"
        if rule.name == "dice.physical" and play.table.fight:  # it is about the players, and can't wait a round
            play.fight.rules, play.fight.next_rules = amend(play.rules, change), play.fight.next_rules and rules
            play.tell(Announced("rules now", what))
            return
        _adopt(play, rules, what)


@dataclass(frozen=True)
class ImportRules(Command):
    seat = "claims"
    text: str

    def run(self, play: Context) -> None:
        house = read_house_rules(self.text)
        change_preset(play.table, house.preset)
        play.table.house = house
        _warn(play, _doubts(house))
        count = len(house.changes)
        _adopt(play, house.resolve(), f"`{house.preset}` with {counted(count, 'change')}")


@dataclass(frozen=True)
class ResetRules(Command):
    seat = "claims"
    ruleset: str | None = None

    def run(self, play: Context) -> None:
        change_preset(play.table, find_preset(self.ruleset or play.table.house.preset))
        play.table.house = house = HouseRules(play.table.house.preset)
        _adopt(play, house.resolve(), f"`{house.preset}` with no changes")


def change_preset(table: Table, name: str) -> None:
    """Each preset keeps its own house rules, so trying another game loses nothing."""
    shelved = {**table.shelved, table.house.preset: table.house}
    table.house = shelved.pop(name, HouseRules(name))
    table.shelved = {preset: house for preset, house in shelved.items() if house.changes}


def _doubts(house: HouseRules) -> list[str]:
    return doubts_about(house.resolve(), house.preset)


def _warn(play: Context, doubts: list[str]) -> None:
    for doubt in doubts:
        play.reply(Told(f"⚠️ {doubt}"))


def _adopt(play: Context, rules: Ruleset, what: str) -> None:
    fight = play.table.fight
    if fight:
        fight.preset = play.table.house.preset
        if fight.stage != "declaring":
            fight.next_rules = rules
            play.tell(Announced("rules next round", what))
            return
        take_rules(play, rules)
    play.refresh()
    play.tell(Announced("rules now", what))
