"""The state of a table at a glance: the tracker message, and `/status`."""

from collections.abc import Hashable

from bot.wording.post import GOLD, Post
from bot.wording.prompt import prompt_lines, prompt_rows
from bot.wording.replies import order_text
from bot.wording.story import round_name
from bot.wording.text import bold, escape, roll_call
from engine.model import PARTY
from engine.model.creature import TOTAL_COVER
from engine.reading.values import spell_ac
from engine.view import FightView, Seen, View

# With more than this on a side, like monsters share a line whomever they are fighting.
CROWD = 15
_WOUNDS = {"unhurt": "🟢", "scratched": "🟢", "hurt": "🟡", "badly hurt": "🟠", "near death": "🔴", "down": "🔴"}
_GONE = {"dead": "💀 Dead", "fled": "💨 Fled", "surrendered": "🏳️ Surrendered"}


def tracker_post(view: View, beat: int) -> Post:
    fight, creatures = view.fight(), view.creatures()
    if not fight:
        lines = _sides(creatures, set()) or ["Nobody is here yet. Players join with `/pc add`."]
        return Post([*lines, "", "The GM begins with `/fight start`."], "No fight at this table", GOLD)
    lines = [_standing(fight), *_sides(creatures, {seen.name for seen in fight.awaited}), "", *prompt_lines(fight)]
    return Post(lines, f"{round_name(fight.round)} · {fight.preset}", GOLD, rows=prompt_rows(fight, beat, 0))


def _standing(fight: FightView) -> str:
    rolls = " · ".join(f"{escape(side)} **{face}**" for side, face in fight.rolls)
    now = escape(fight.step) or " and ".join(map(escape, fight.acting))
    stage = "Top of the round" if fight.stage != "acting" else f"Now: **{now}**" if now else "Orders"
    return f"{stage} · 🎲 {rolls}" if rolls else stage


def _sides(creatures: list[Seen], awaited: set[str]) -> list[str]:
    sides: dict[str, list[Seen]] = {}
    for seen in sorted(creatures, key=lambda seen: seen.side != PARTY):
        sides.setdefault(seen.side, []).append(seen)
    lines = []
    for side, members in sides.items():
        here = [seen for seen in members if seen.status not in _GONE]
        alike: dict[Hashable, list[Seen]] = {}
        for seen in here:
            foes = frozenset(seen.engaged) if len(here) <= CROWD else bool(seen.engaged)
            kind = seen.group if seen.monster else seen.name
            alike.setdefault((kind, _health(seen), foes, _details(seen, "")), []).append(seen)
        lines += ["", f"__{bold(side)}__"]
        lines += [_line(group, awaited) for group in alike.values()]
        for status, label in _GONE.items():
            if gone := roll_call(seen.name for seen in members if seen.status == status):
                lines.append(f"{label}: {gone}")
    return lines


def _line(group: list[Seen], awaited: set[str]) -> str:
    first = group[0]
    names = f"**{roll_call(seen.name for seen in group)}**" + (" ⏳" if first.name in awaited else "")
    details = _details(first, roll_call(name for seen in group for name in seen.engaged))
    return f"{_WOUNDS[first.health.wound]} " + " · ".join([f"{names} {_health(first)}", *details])


def _health(seen: Seen) -> str:
    return seen.health.wound if seen.health.hp is None else f"{seen.health.hp}/{seen.health.max_hp} hp"


def _details(seen: Seen, foes: str) -> tuple[str, ...]:
    details = [
        seen.true_name and f"really {escape(seen.true_name)}",
        seen.hidden and "**hidden**",
        seen.monster and seen.ac is not None and f"AC {spell_ac(seen.ac)}",
        seen.place is not None and f"at {seen.place}'",
        foes and f"⚔️ {foes}",
        seen.status == "fleeing" and "fleeing",
        bool(seen.cover) and ("total cover" if seen.cover >= TOTAL_COVER else f"cover −{seen.cover}"),
        *(escape(c.name) + (f" ({c.rounds})" if c.rounds else "") for c in seen.conditions),
        seen.holding and f"✨ *{escape(seen.holding)}*",
        seen.death_save_spent and "no death save",
        bool(seen.plans) and f"📝 {order_text(seen.plans)}",
        bool(seen.next_plans) and f"📝 next round: {order_text(seen.next_plans)}",
    ]
    return tuple(detail for detail in details if isinstance(detail, str) and detail)
