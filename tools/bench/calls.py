"""How many calls to Discord a command costs, over whole fights on simcord."""

import tempfile
from pathlib import Path

from engine import View
from engine.rules import PRESETS
from tests.discord.server import open_server


async def play(server, ruleset, pace, by_buttons):
    """Three against six, from the sheets to the end of the fight."""
    players = {"Brand": server.ann, "Wren": server.bob, "Hob": server.person("Cat")}
    for name, player in players.items():
        await player("pc add", name=name, class_="fighter", level=3, hp=25, ac="3", weapons="sword, shield")
    await server.gm("gm pace", pace=pace)
    await server.gm("fight start", ruleset=ruleset)
    await server.gm("monster add", monster="hobgoblin", count="6")
    while not (fight := View(await server.table(), gm=False).fight()).decided:
        if not (fight.awaited and fight.begun):
            await (server.gm.click(server.tracker, "Next") if by_buttons else server.gm("next"))
            continue
        player = players[fight.awaited[0].name]
        said = await (player.click(server.tracker, "Attack") if by_buttons else player("attack", target="hobgoblins"))
        if "Pick a target" in said.private:
            said = await player.click(said, said.buttons[0])
        if said.refused:
            await server.gm("next")
    await server.gm("fight end")


async def calls_for_a_command(ruleset, pace, by_buttons):
    with tempfile.TemporaryDirectory() as folder:
        async with open_server(Path(folder)) as server:
            before = len(server.env.http_requests)
            await play(server, ruleset, pace, by_buttons)
            return (len(server.env.http_requests) - before) / server.actions.total()


async def calls():
    figures = []
    for pace in ("manual", "by post"):
        for by_buttons in (False, True):
            each = [await calls_for_a_command(ruleset, pace, by_buttons) for ruleset in PRESETS]
            figures.append(f"{pace}, {'by buttons' if by_buttons else 'typed'} {min(each):.2f} to {max(each):.2f}")
    return "; ".join(figures)
