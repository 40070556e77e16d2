"""Small fights to start from, and ways to read them subphase by subphase."""

from functools import partial

from engine import events as e
from tests.rules.bx import scenes

ARCHER = "Orc: AC 6, HD 1, hp 20, Att short bow (1d6), MV 120' (40'), ML 12"

duel = partial(scenes.duel, ruleset="phased")


def by_subphase(game):
    """The last command's events, each with the subphase that it fell in."""
    subphase = ""
    for event in game.events:
        if isinstance(event, e.TurnBegan):
            subphase = event.step[:2]
        else:
            yield subphase, event


def timeline(game):
    return [f"{subphase} {deed}" for subphase, event in by_subphase(game) if (deed := scenes.deed(event))]


def strides(game, name="Brand"):
    return {
        subphase: event.feet
        for subphase, event in by_subphase(game)
        if isinstance(event, e.Moved) and event.who.name == name and event.feet
    }
