"""Gathering events that are best told together. Nothing is dropped."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from itertools import groupby

from bot.wording.text import kind_and_number
from engine import events as e
from engine.events import Event, Who

# Past this many blows or moves under one heading, those of like monsters are told in bulk.
CROWD = 20
_NOBODY = Who("", False, False)


@dataclass
class Told:
    """An event, with what led straight up to it and what came straight of it."""

    event: Event
    subjects: list[Who] = field(default_factory=list)
    approach: e.Moved | None = None
    fate: e.Happened | None = None


@dataclass
class Volley:
    """Many like monsters attacking one kind of foe, with the same modifiers."""

    blows: list[e.Attacked]


def gather(events: list[Event]) -> list[Told | Volley]:
    gathered: list[Told | Volley] = []
    for _, run in groupby(events, key=lambda event: isinstance(event, e.TurnBegan | e.RoundBegan)):
        section = list(run)
        crowded = sum(isinstance(event, e.Attacked | e.Moved) for event in section) > CROWD
        gathered += _in_bulk(section) if crowded else _one_by_one(section)
    return gathered


def _one_by_one(events: list[Event]) -> list[Told]:
    told: list[Told] = []
    destroyed = {event.who for event in events if isinstance(event, e.Happened) and event.what == e.CRUMBLES}
    for event in events:
        if isinstance(event, e.Happened) and event.what in e.FATES and event.who in destroyed:
            continue
        last = told[-1] if told else None
        if last and isinstance(event, e.Happened) and _is_fate_of(last, event):
            last.fate = event
        elif last and _likeness(last.event) == _likeness(event):
            last.subjects += _subjects(event)
        elif last and isinstance(last.event, e.Moved) and isinstance(event, e.Attacked) and _leads_to(last, event):
            told[-1] = Told(event, approach=last.event)
        else:
            told.append(Told(event, _subjects(event)))
    return told


def _in_bulk(events: list[Event]) -> list[Told | Volley]:
    """Like moves and blows are told where the first of them came, and the monsters who fell come last."""
    moves: dict[Hashable, Told] = {}
    volleys: dict[Hashable, Volley] = {}
    fates: dict[Hashable, Told] = {}
    items: list[Event | Told | Volley] = []
    dead = {event.who for event in events if isinstance(event, e.Happened) and event.what == e.DIES}
    for event in events:
        if isinstance(event, e.Moved) and event.who.monster:
            general = replace(event, other=None, gap=None) if event.how != "follows" else event
            move = moves.setdefault(_likeness(general), Told(general))
            items += [] if move.subjects else [move]
            move.subjects.append(event.who)
        elif isinstance(event, e.Attacked) and _is_routine(event):
            target = event.target.name if not event.target.monster else kind_and_number(event.target.name)[0]
            kinds = (kind_and_number(event.attacker.name)[0], target, event.missile, event.modifiers)
            volley = volleys.setdefault(kinds, Volley([]))
            items += [] if volley.blows else [volley]
            volley.blows.append(event)
        elif isinstance(event, e.Happened) and event.who.monster and event.what in e.FATES:
            if event.what == e.DIES or event.who not in dead:
                fates.setdefault(_likeness(event), Told(event)).subjects.append(event.who)
        else:
            items.append(event)
    gathered: list[Told | Volley] = []
    singles = [item.blows[0] if isinstance(item, Volley) and len(item.blows) == 1 else item for item in items]
    for _, run in groupby(singles, key=lambda item: isinstance(item, Event)):
        alike = list(run)
        gathered += _one_by_one([item for item in alike if isinstance(item, Event)])
        gathered += [item for item in alike if not isinstance(item, Event)]
    return [*gathered, *fates.values()]


def _is_routine(blow: e.Attacked) -> bool:
    """A hit on a character is never lost in a crowd."""
    ordinary = blow.face is not None and not (blow.draw or blow.victim or blow.typed)
    return (
        ordinary and blow.attacker.monster and (blow.outcome == "miss" or (blow.target.monster and bool(blow.damage)))
    )


def _subjects(event: Event) -> list[Who]:
    return [event.who] if hasattr(event, "who") else []


def _likeness(event: Event) -> Hashable:
    """Events that differ only in whom they are about share a line."""
    return replace(event, who=_NOBODY) if isinstance(event, e.Happened | e.Moved | e.ConditionChanged) else id(event)


def _is_fate_of(told: Told, fate: e.Happened) -> bool:
    event = told.event
    if told.fate or fate.what not in e.FATES:
        return False
    if isinstance(event, e.Attacked):
        return (event.victim or event.target) == fate.who and event.outcome != "miss"
    return isinstance(event, e.Harmed | e.Saved) and event.who == fate.who


def _leads_to(told: Told, blow: e.Attacked) -> bool:
    move = told.event
    closes = isinstance(move, e.Moved) and move.how in ("closes", "charges") and move.other == blow.target
    return closes and told.subjects == [blow.attacker]
