"""Asking before something that can't be undone."""

from bot.wording.post import Button, Post
from engine import Caller, Table, check_may_vacate


def ask_to_forget(user: int) -> Post:
    lines = [
        "Erase this table's party, fight, rules and log? **This can't be undone.**",
        "`/pc export` and `/rules export` make copies.",
    ]
    return Post(lines, rows=((Button("Erase it all", f"forget:{user}", "danger"),),))


def ask_to_vacate(table: Table, caller: Caller) -> Post:
    """It doesn't say whether there are monsters, which may be the GM's secret."""
    check_may_vacate(table, caller)
    lines = [
        f"Take <@{table.gm}> out of the GM's seat? The party stays as it is.",
        "**Any fight, monsters, allies and wanderers go for good, and so does who is left in each room.**",
        "To keep them, the GM names a successor with `/gm handover` instead.",
    ]
    return Post(lines, rows=((Button("Empty the seat", f"vacate:{table.gm}", "danger"),),))
