"""Attacks, damage and saves: what came of it, and below it the die and every modifier by name."""

from itertools import accumulate

from bot.wording.dice import working
from bot.wording.folding import Blast, Misses
from bot.wording.text import (
    bold,
    escape,
    footnote,
    health_text,
    kind_and_number,
    named_modifiers,
    of_several,
    roll_call,
    signed,
)
from engine import batches, flipped, listed, plural
from engine import events as e
from engine.events import Amount, Health, Who

_PLAIN_WEAPONS = ("weapon", "attack")
_IN_A_LINE = 100
_FATES = {e.DIES: " · 💀 **dead**", e.IS_DYING: " · 🩸 **down**", e.STILL_ACTS: " · 🩸 **down**, but still acts"}


def reckoning(amount: Amount) -> str:
    """How the total came about, unless there is nothing to it."""
    parts = " + ".join(map(working, amount.rolls)) + named_modifiers(amount.modifiers)
    return ", ".join(part for part in ("" if parts == str(amount.total) else parts, *amount.notes) if part)


def _result(health: Health | None, fate: e.Happened | None = None) -> str:
    if fate:
        return _FATES[fate.what]
    if not health or (health.wound == "down" and not health.hp):
        return ""
    return f" · {health_text(health)}"


def _die(face: int | None, typed: bool) -> str:
    return f"d20 [{face}]" + (" ✋" if typed else "")


def attack_line(event: e.Attacked, approach: e.Moved | None, fate: e.Happened | None) -> str:
    victim = escape((event.victim or event.target).name)
    icon, health = "🏹" if event.missile else "⚔️", _result(event.health, fate)
    if event.outcome == "miss":
        icon, result = "▫️", f"misses {victim}"
    elif fate and fate.what == e.DIES:
        icon, health, result = (
            "💀",
            "",
            f"**kills {victim}**" + (f" with {event.damage.total} damage" if event.damage else ""),
        )
    elif event.outcome == "turned aside":
        result = f"would hit {victim}"
    elif event.outcome == "no effect":
        result = f"hits {victim} to **no effect**"
    else:
        result = f"hits {victim}" + (f" for **{event.damage.total}**" if event.damage else "")
        icon = icon if (event.victim or event.target).monster else "🩸"
    aim = f"shoots at {escape(event.target.name)} and " if event.victim else ""
    return f"{icon} {bold(event.attacker.name)} {aim}{result}{health}" + footnote(
        f"{approach.how} {approach.feet}'" if approach else "",
        "" if event.weapon in _PLAIN_WEAPONS else escape(event.weapon),
        ", ".join([_to_hit(event), *event.notes]),
        _draw(event.draw) if event.draw else "",
        reckoning(event.damage) if event.damage else "",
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
    return roll if event.ac is None else f"{roll} vs {flipped(event.ac)}"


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
        for batch in batches(some, _IN_A_LINE):
            rolls = ", ".join(map(brief, batch))
            lines.append(footnote(f"{label}, on d20{named_modifiers(first.modifiers)}: {rolls}").lstrip("\n"))
    return lines


def misses_line(misses: Misses) -> str:
    """By target, each as its d20 and the sum of its modifiers. A kind of monster is named once."""
    by_target: dict[str, dict[str, list[str]]] = {}
    for blow in misses.blows:
        bonus = sum(modifier.value for modifier in blow.modifiers)
        die = f"[{blow.face}]{signed(bonus) if bonus else ''}{' (free attack)' if 'free attack' in blow.notes else ''}"
        by_target.setdefault(blow.target.name, {}).setdefault(blow.attacker.name, []).append(die)
    parts, last_kind = [], ""
    for target, attackers in by_target.items():
        rolls = []
        for attacker, dice in attackers.items():
            kind, number = kind_and_number(attacker)
            rolls.append(f"{number if number and kind == last_kind else escape(attacker)}\u00a0{' '.join(dice)}")
            last_kind = kind
        parts.append(f"{', '.join(rolls)} at {escape(target)}")
    return f"▫️ Missed: {'; '.join(parts)}"


def blast_lines(blast: Blast) -> list[str]:
    """A line for each lot. Damage that was rolled once is shown once."""
    lines, shown = [], set()
    for victims in blast.alike:
        first, several = victims[0], len(victims) > 1
        save, harm, condition = first.save, first.harm, first.condition
        deeds = [
            save and ("saves" if save.success else "fails to save"),
            harm and f"takes **{harm.amount.total}**",
            condition and f"is {escape(condition.condition)}{condition.lasting and f' for {condition.lasting}'}",
        ]
        said = listed(of_several(deed) if several else deed for deed in deeds if deed)
        amount = harm.amount if harm else None
        dice = " + ".join(map(working, amount.rolls)) if amount else ""
        if amount and dice in shown:
            amount = amount._replace(rolls=(), notes=tuple(note for note in amount.notes if note not in shown))
        shown |= {dice, *(note for note in (amount.notes if amount else ()) if note != "halved")}
        icon = "💥" if harm else "🌀" if condition or first.fate else "🛡️"
        lines.append(
            f"{icon} **{roll_call(victim.who for victim in victims)}** {said}"
            + _result(harm.health if harm else None, first.fate)
            + footnote(reckoning(amount) if amount else "", _saves([v.save for v in victims if v.save]))
        )
    return lines


def _saves(saves: list[e.Saved]) -> str:
    if not saves:
        return ""
    first, faces = saves[0], ", ".join(str(save.face) for save in saves)
    needs = "" if first.needs is None else f" vs {first.needs}"
    return f"against {first.against}, d20 [{faces}]{named_modifiers(first.modifiers)}{needs}"


def harmed_line(event: e.Harmed, fate: e.Happened | None) -> str:
    taken = f"💥 {bold(event.who.name)} takes **{event.amount.total}**"
    return taken + _result(event.health, fate) + footnote(reckoning(event.amount))


def save_line(event: e.Saved, fate: e.Happened | None) -> str:
    total = event.face + sum(modifier.value for modifier in event.modifiers)
    roll = _die(event.face, event.typed)
    if event.modifiers:
        roll += f"{named_modifiers(event.modifiers)} = {total}"
    roll += "" if event.needs is None else f" vs {event.needs}"
    verb = ("saves" if event.success else "**fails** to save") + (f" against {event.against}" if event.against else "")
    if event.left_at:
        return f"🩸 {bold(event.who.name)} {verb} and **lives**, at {event.left_at} hp" + footnote(
            roll, "no second chance today" if event.is_spent else ""
        )
    return f"🛡️ {bold(event.who.name)} {verb}{_result(None, fate)}" + footnote(roll)


def healed_line(event: e.Healed) -> str:
    name = bold(event.who.name)
    if event.amount.total < 0:
        return f"💚 {name} is healed{_result(event.health)}"
    gain = f"🩹 {name} binds wounds and regains" if event.bound else f"💚 {name} regains"
    result = _result(event.health) or (" · still down" if event.health else "")
    return f"{gain} **{event.amount.total}**{result}" + footnote(reckoning(event.amount))
