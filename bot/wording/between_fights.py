"""The foot of a post or of the tracker when there is no fight: how things stand, and the buttons to go on."""

from bot.wording.delve import hour_text, meeting_line
from bot.wording.post import LONGEST_LABEL, Button
from bot.wording.prompt import Rows
from bot.wording.text import escape, roll_call, slash
from engine import DelveView, counted


def lights_text(delve: DelveView) -> list[str]:
    return [
        f"🔥\u00a0{escape(each.bearer)}'s {escape(each.light)}"
        + (f", {counted(each.turns, 'turn')}" if each.turns else "")
        for each in delve.lights
    ]


def rest_text(delve: DelveView) -> list[str]:
    if delve.rest_in is None:
        return []
    if delve.rest_in > 0:
        return [f"💤\u00a0rest after {counted(delve.rest_in, 'turn')}"]
    return [f"💤\u00a0**rest is {'overdue' if delve.rest_in else 'due'}**"]


def standing_lines(delve: DelveView) -> list[str]:
    """After time has passed."""
    lines = [" · ".join([f"🕰️ {hour_text(delve.hour)}", *lights_text(delve)[:3], *rest_text(delve)])]
    return [*(lines if delve.keeps_time else []), *waiting_lines(delve)]


def waiting_lines(delve: DelveView) -> list[str]:
    if not delve.disabled:
        return []
    ways = f"the GM's **Wait it out** or {slash('turn')} does that, and any fight takes a turn"
    return [f"⏳ **{roll_call(delve.disabled)}** can act again once time has passed: {ways}."]


def delve_rows(delve: DelveView, stop: int, undoes: int, offers: tuple[Button, ...] = ()) -> Rows:
    """The players' and then the GM's. `offers` are more of the players', for this moment."""
    players = [*offers, *([Button("Level up", "level:", "success")] if delve.can_take_a_level else [])]
    gm = [Button("Wait it out", f"pass:{stop}:wait")] if delve.disabled else []
    always: list[Button] = []
    if delve.keeps_time:
        always = [
            Button("Check", "check:"),
            Button("Light", "light:"),
            Button("Cast", "cast:"),
            Button("Item", "item:"),
        ]
        due = delve.rest_in is not None and delve.rest_in <= 0
        rest = Button("Rest", f"pass:{stop}:rest", "success" if due else "secondary")
        gm[:0] = [Button("Turn", f"pass:{stop}:turn", "secondary" if due else "success"), rest]
        players = [button for button in players if button not in always]
    gm.append(Button("Undo", f"undo:{undoes}"))
    rows = (players, always, gm) if always or len(players) + len(gm) > 4 else (players + gm,)
    return tuple(tuple(row) for row in rows if row)


def meeting_lines(delve: DelveView) -> list[str]:
    return [meeting_line(delve.meeting)] if delve.meeting else []


def gm_rows(delve: DelveView, stop: int) -> Rows:
    """For the GM alone."""
    meeting = (Button("Fight them", f"meet:{stop}:fight", "danger"), Button("Let them pass", f"meet:{stop}:pass"))
    leave = (Button(f"Leave {delve.beaten} there"[:LONGEST_LABEL], f"leave:{stop}"),)
    return (*([meeting] if delve.meeting else []), *([leave] if delve.beaten else []))
