"""The battle line, for fights of each size and shape."""

import time
from statistics import median

from bot.drawing import draw_battle_line, lettering
from bot.wording.battle_line import battle_line
from engine import Table, View, commands
from tools.bench.scenes import battle, five_against_seven, party, played

ODD_NAMES = ("Sir Reginald Fitzwilliam the Third", "Святослав", "李明", "محمد", "Þórdís 🐉")


def scenes():
    go = commands.Next()
    crowd = [commands.AddMonsters("orc", "150"), commands.AddMonsters("troll", "9", side="Raiders")]
    odd = [
        commands.AddCharacter({"name": name, "class": "fighter", "level": "3", "hp": "20", "ac": "4"}, number)
        for number, name in enumerate(ODD_NAMES, 20)
    ]
    passage = [commands.StartFight("bx", 30, width=2), commands.AddMonsters("hobgoblin", "6")]
    passage += [commands.AddMonsters("medium", distance=60), commands.AddMonsters("ghoul", "2", behind=True)]
    return {
        "duel": played(Table(), party()[0], commands.StartFight(), commands.AddMonsters("ogre"), go, go),
        "apart": five_against_seven(),
        "skirmish": played(five_against_seven(goblin_hp="6"), go, go, go),
        "passage": played(Table(), *party(), *passage, go, go, go),
        "names": played(Table(), *odd, commands.StartFight(), commands.AddMonsters("giant centipede", "7"), go, go, go),
        "battle": played(battle(200), go, go),
        "three sides": played(Table(), *party(), commands.StartFight(distance=30), *crowd, go, go),
    }


async def pictures():
    """From the table to the file, with no text measured beforehand."""
    milliseconds, kilobytes = [], []
    for table in scenes().values():
        runs = []
        for _ in range(9):
            lettering.fitted.cache_clear()
            start = time.perf_counter()
            file = draw_battle_line(battle_line(View(table, gm=False)))
            runs.append(time.perf_counter() - start)
        milliseconds.append(1000 * median(runs))
        kilobytes.append(len(file) / 1000)
    return f"{min(milliseconds):.0f} to {max(milliseconds):.0f} ms, and {min(kilobytes):.0f} to {max(kilobytes):.0f} KB"
