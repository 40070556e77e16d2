"""Attacks, damage and saves: always the die, and every modifier by name."""

from itertools import accumulate

from bot.wording.dice import working
from bot.wording.text import bold, escape, named_modifiers
from engine import events as e
from engine.events import Amount, Health, Who

_PLAIN_WEAPONS = ("weapon", "attack")


def amount(value: Amount) -> str:
    """The total, and in brackets how it came about."""
    parts = " + ".join(map(working, value.rolls)) + named_modifiers(value.modifiers)
    trivial = parts == str(value.total)
    how = ", ".join(part for part in ("" if trivial else parts, *value.notes) if part)
    return f"**{value.total}**" + (f" ({how})" if how else "")


def state(who: Who, health: Health) -> str:
    if health.wound == "down":
        return ""
    if health.hp is not None:
        return f" {escape(who.name)} has {health.hp}/{health.max_hp} hp."
    return f" {escape(who.name)} is {health.wound}."


def _die(face: int | None, typed: bool) -> str:
    return f"d20 [{face}]" + (" ✋" if typed else "")


def attack_line(event: e.Attacked) -> str:
    weapon = "" if event.weapon in _PLAIN_WEAPONS else f" ({escape(event.weapon)})"
    head = f"{'🏹' if event.missile else '⚔️'} {bold(event.attacker.name)} → {escape(event.target.name)}{weapon}: "
    stray = event.face == 1 and event.victim is not None
    if event.face is None:
        parts = ["helpless"]
    elif event.face == 1:
        parts = [_die(1, event.typed), "into melee" if stray else "natural 1"]
    else:
        total = f" = {event.total}" if event.modifiers else ""
        against = "" if event.ac is None or event.face == 20 else f" vs {19 - event.ac}"
        parts = [_die(event.face, event.typed) + named_modifiers(event.modifiers) + total + against]
        parts += ["natural 20"] if event.face == 20 else []
    parts += event.notes
    if event.draw:
        parts.append(_draw(event.draw))
    victim = event.victim or event.target
    if event.outcome == "miss":
        parts.append(f"misses {escape(victim.name)}" if event.victim else "miss")
    elif event.outcome == "no effect":
        parts.append(f"**no effect** on {escape(victim.name)}")
    else:
        hit = f"**hits {escape(victim.name)}**" if event.victim else "**hit**"
        parts.append(hit + (f" for {amount(event.damage)}" if event.damage else ""))
    return head + ", ".join(parts) + "." + (state(victim, event.health) if event.health else "")


def _draw(draw: e.Draw) -> str:
    tops = list(accumulate(points for _, points in draw.shares))
    spans = [
        f"{escape(who.name)} {top if points == 1 else f'{top - points + 1}–{top}'}"
        for (who, points), top in zip(draw.shares, tops, strict=True)
    ]
    return f"draw d{tops[-1]} [{draw.face}] ({' · '.join(spans)})"


def misses_line(events: list[e.Attacked]) -> str:
    """Many misses with the same modifiers, in one line."""
    first = events[0]
    rolls = " · ".join(f"{escape(m.attacker.name)} → {escape(m.target.name)} [{m.face}]" for m in events)
    how = "".join(f", {note}" for note in first.notes)
    return f"💨 **{len(events)} misses** (d20{named_modifiers(first.modifiers)}{how}): {rolls}"


def save_line(event: e.Saved) -> str:
    total = event.face + sum(modifier.value for modifier in event.modifiers)
    roll = _die(event.face, event.typed) + named_modifiers(event.modifiers) + (f" = {total}" if event.modifiers else "")
    roll += "" if event.needs is None else f" vs {event.needs}"
    against = f" against {event.against}" if event.against else ""
    if event.left_at is None:
        return f"🛡️ {bold(event.who.name)} saves{against}: {roll}, **{'saved' if event.success else 'failed'}**."
    result = f"**lives**, at {event.left_at} hp, with no second chance today" if event.success else "**failed**"
    return f"{'🩸' if event.success else '🎲'} {bold(event.who.name)} saves against death: {roll}, {result}."


def healed_line(event: e.Healed) -> str:
    name = bold(event.who.name)
    if event.amount.total < 0:
        return f"💚 {name} is healed, and is now {event.health.wound}."
    verb = "binds wounds and regains" if event.bound else "regains"
    return f"{'🩹' if event.bound else '💚'} {name} {verb} {amount(event.amount)}.{state(event.who, event.health)}"
