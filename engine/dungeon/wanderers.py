"""Wandering monsters, rolled in secret."""

import re
from collections import Counter
from dataclasses import replace

from engine.actions.hatching import hatch_group
from engine.combat.initiative import chance_of_surprise
from engine.combat.morale import roll_reaction
from engine.combat.play import Play
from engine.content.book import SECONDS_PER_TURN
from engine.content.classes import CLASSES
from engine.content.files import read_toml
from engine.dice import roll_amount
from engine.effects.lights import lights_of_the_party
from engine.events import Encounter, SideRoll, Surprised, WanderersChecked, WanderersMet
from engine.model import MONSTERS, PARTY, Creature, Meeting, Surprise, Wanderers
from engine.parsing.groups import groups_in, read_group

_BOOK = read_toml("ogl/wanderers.toml")
TABLES: dict[int, list[str]] = {int(level): entries for level, entries in _BOOK["tables"].items()}


def entries_of(wanderers: Wanderers) -> list[str]:
    return list(wanderers.entries) or TABLES[max(level for level in TABLES if level <= wanderers.level)]


def chance_and_turns(play: Play, wanderers: Wanderers) -> tuple[int, int]:
    rules = play.rules.dungeon
    chance = rules.wanderer_chance if wanderers.chance is None else wanderers.chance
    return chance, wanderers.every or rules.wanderer_turns


def check_when_due(play: Play) -> list[int]:
    """Gives the face, if one was rolled."""
    table, wanderers = play.table, play.table.delve.wanderers
    chance, every = chance_and_turns(play, wanderers) if wanderers else (0, 0)
    if not chance or table.clock - table.delve.checked_at < every * SECONDS_PER_TURN:
        return []
    table.delve = replace(table.delve, checked_at=table.clock)
    if (face := play.dice(6)) <= chance:
        meet(play)
    return [face]


def tell_of_checks(play: Play, faces: list[int]) -> None:
    """Before the meeting that the last of them has led to."""
    if faces and (wanderers := play.table.delve.wanderers):
        met = next((n for n, event in enumerate(play.events) if isinstance(event, WanderersMet)), len(play.events))
        play.events.insert(met, WanderersChecked(tuple(faces), chance_and_turns(play, wanderers)[0]))


def meet(play: Play) -> None:
    """The dice are the entry, the number, hit points, distance, surprise and reaction."""
    table = play.table
    entries = entries_of(table.delve.wanderers or Wanderers())
    number = play.dice(len(entries)) if len(entries) > 1 else 1
    own_list = bool(table.delve.wanderers and table.delve.wanderers.entries)
    typed = groups_in(entries[number - 1]) if own_list else _from_the_book(play, entries[number - 1])
    monsters = [monster for each in typed for monster in hatch_group(play, read_group(each, {}, play.book))]
    distance = roll_amount(play.rules.dungeon.distance, play.dice)
    # A light gives the party away.
    sides = (PARTY,) if lights_of_the_party(play) else (PARTY, MONSTERS)
    rolls = tuple(_roll_surprise(play, side, monsters) for side in sides)
    surprised = [each.roll.name for each in rolls if each.surprised]
    surprise: Surprise = "none" if len(surprised) != 1 else "party" if surprised == [PARTY] else "monsters"
    reaction = roll_reaction(play)
    meeting = Meeting(tuple(monsters), max(distance.total, 0), surprise, reaction.reaction)
    table.delve = replace(table.delve, meeting=meeting)
    play.tell(WanderersMet(number, encounter_of(meeting), distance, rolls, reaction))


def encounter_of(meeting: Meeting) -> Encounter:
    kinds = tuple(Counter(monster.name for monster in meeting.monsters).items())
    return Encounter(kinds, meeting.distance, meeting.surprise, meeting.reaction)


def _roll_surprise(play: Play, side: str, monsters: list[Creature]) -> Surprised:
    party = [creature for creature in play.creatures.values() if creature.side == PARTY]
    face = play.dice(play.rules.surprise.die)
    return Surprised(SideRoll(side, face), face <= chance_of_surprise(play, side, [*party, *monsters]))


def _from_the_book(play: Play, entry: str) -> list[str]:
    if found := re.fullmatch(r"(\S+) (basic|expert) adventurers", entry):
        return [_adventurer(play, found[2]) for _ in range(roll_amount(found[1], play.dice).total)]
    return [re.sub(r"\{(.+)\}", lambda dice: str(roll_amount(dice[1], play.dice).total), entry)]


def _adventurer(play: Play, rank: str) -> str:
    row = _BOOK["adventurers"][play.dice(len(_BOOK["adventurers"])) - 1]
    level = roll_amount(row["levels"][rank], play.dice).total
    slots = "/".join(map(str, CLASSES[play.book.name][row["class"]].spells_at(level)))
    casts = f", casts ({slots} at random)" if slots else ""
    return f"Rival {row['class'].title()}: HD {level}, ML 9, {row['arms']}, class {row['class']}{casts}"
