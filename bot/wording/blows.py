"""Attacks, damage and saves: what came of it, and below it the die and every modifier by name."""

from itertools import accumulate

from bot.wording.dice import working
from bot.wording.text import bold, escape, footnote, health_text, kind_and_number, named_modifiers
from engine import events as e
from engine import plural
from engine.events import Amount, Health, Who

_PLAIN_WEAPONS = ("weapon", "attack")
_IN_A_LINE = 100
_FATES = {e.DIES: " · 💀 **dead**", e.IS_DYING: " · 🩸 **down**", e.STILL_ACTS: " · 🩸 **down**, but still acts"}


def _reckoning(amount: Amount) -> str:
    """How the total came about, unless there is nothing to it."""
    parts = " + ".join(map(working, amount.rolls)) + named_modifiers(amount.modifiers)
    return ", ".join(part for part in ("" if parts == str(amount.total) else parts, *amount.notes) if part)


def _result(health: Health | None, fate: e.Happened | None = None) -> str:
    if fate:
        return _FATES[fate.what]
    if not health or health.wound == "down":
        return ""
    return f" · {health_text(health)}"


def _die(face: int | None, typed: bool) -> str:
    return f"d20 [{face}]" + (" ✋" if typed else "")


def attack_line(event: e.Attacked, approach: e.Moved | None, fate: e.Happened | None) -> str:
    victim = escape((event.victim or event.target).name)
    if event.outcome == "miss":
        result = f"misses {victim}"
    elif event.outcome == "no effect":
        result = f"hits {victim} to **no effect**"
    else:
        result = f"hits {victim}" + (f" for **{event.damage.total}**" if event.damage else "")
    aim = f"shoots at {escape(event.target.name)} and " if event.victim else ""
    return (
        f"{'🏹' if event.missile else '⚔️'} {bold(event.attacker.name)} {aim}{result}{_result(event.health, fate)}"
        + footnote(
            f"{approach.how} {approach.feet}'" if approach else "",
            "" if event.weapon in _PLAIN_WEAPONS else escape(event.weapon),
            ", ".join([_to_hit(event), *event.notes]),
            _draw(event.draw) if event.draw else "",
            _reckoning(event.damage) if event.damage else "",
        )
    )


def _to_hit(event: e.Attacked) -> str:
    if event.face is None:
        return f"{event.why_no_roll}, so no roll"
    if event.face == 1:
        return f"{_die(1, event.typed)}, natural 1{' into melee' if event.victim else ''}"
    roll = _die(event.face, event.typed)
    if event.modifiers:
        roll += f"{named_modifiers(event.modifiers)} = {event.total}"
    if event.face == 20:
        return f"{roll}, natural 20"
    return roll if event.ac is None else f"{roll} vs {19 - event.ac}"


def _draw(draw: e.Draw) -> str:
    tops = list(accumulate(points for _, points in draw.shares))
    spans = [
        f"{top if points == 1 else f'{top - points + 1}–{top}'} {escape(who.name)}"
        for (who, points), top in zip(draw.shares, tops, strict=True)
    ]
    return f"draw d{tops[-1]} [{draw.face}]: {', '.join(spans)}"


def volley_lines(blows: list[e.Attacked]) -> list[str]:
    """Each blow is its attacker's number, its target's, and the d20."""
    first, hits = blows[0], [blow for blow in blows if blow.damage]

    def kind(names: list[Who]) -> str:
        return escape(plural(kind_and_number(names[0].name)[0]) if len(set(names)) > 1 else names[0].name)

    def brief(blow: e.Attacked) -> str:
        attacker, target = (kind_and_number(who.name)[1] or "" for who in (blow.attacker, blow.target))
        notes = "".join(f" {note}" for note in blow.notes)
        pair = f"{attacker}→{target}" if target else attacker
        damage = f"\u00a0for\u00a0{blow.damage.total}" if blow.damage else ""
        return f"{pair}\u00a0[{blow.face}]{notes}{damage}"

    sides = f"**{kind([blow.attacker for blow in blows])}** against {kind([blow.target for blow in blows])}"
    tally = f"**{len(hits)}** of {len(blows)} hit" if hits else f"{len(blows)} misses"
    lines = [f"{'🏹' if first.missile else '⚔️'} {sides}: {tally}"]
    for label, some in (("Hits", hits), ("Misses", [blow for blow in blows if not blow.damage])):
        for start in range(0, len(some), _IN_A_LINE):
            rolls = ", ".join(map(brief, some[start : start + _IN_A_LINE]))
            lines.append(footnote(f"{label}, on d20{named_modifiers(first.modifiers)}: {rolls}").lstrip("\n"))
    return lines


def harmed_line(event: e.Harmed, fate: e.Happened | None) -> str:
    taken = f"💥 {bold(event.who.name)} takes **{event.amount.total}**"
    return taken + _result(event.health, fate) + footnote(_reckoning(event.amount))


def save_line(event: e.Saved, fate: e.Happened | None) -> str:
    total = event.face + sum(modifier.value for modifier in event.modifiers)
    roll = _die(event.face, event.typed)
    if event.modifiers:
        roll += f"{named_modifiers(event.modifiers)} = {total}"
    roll += "" if event.needs is None else f" vs {event.needs}"
    verb = ("saves" if event.success else "**fails** to save") + (f" against {event.against}" if event.against else "")
    if event.left_at:
        return f"🩸 {bold(event.who.name)} {verb} and **lives**, at {event.left_at} hp" + footnote(
            roll, "no second chance today"
        )
    return f"🛡️ {bold(event.who.name)} {verb}{_result(None, fate)}" + footnote(roll)


def healed_line(event: e.Healed) -> str:
    name = bold(event.who.name)
    if event.amount.total < 0:
        return f"💚 {name} is healed{_result(event.health)}"
    gain = f"🩹 {name} binds wounds and regains" if event.bound else f"💚 {name} regains"
    return f"{gain} **{event.amount.total}**{_result(event.health)}" + footnote(_reckoning(event.amount))
