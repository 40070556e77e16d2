"""Benchmarks of the engine and the store. Each compares two things by turns, in one run."""

import contextlib
import json
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path
from statistics import median

import sqlalchemy as sa

from bot.randomness import quick_dice
from bot.service.changes import Request
from bot.service.forecasts import forecast
from bot.service.jobs import Jobs
from bot.service.tables import Tables
from bot.store import Database, Entry, Place, Snapshot, database_url
from bot.store.backup import bring_up_to_date
from bot.store.snapshots import write_snapshot
from engine import Caller, Refusal, View, apply, commands
from engine.forecast import make_forecast
from engine.rules import PRESETS
from tools.bench import scenes

IDS = count(1 << 40)
# The override lets one character attack again and again, each time with a real roll.
ATTACK, ATTACKER = commands.OrderAttack("g1", who="Brand"), Caller(1, overridden_by=1)


@asynccontextmanager
async def open_tables():
    with tempfile.TemporaryDirectory(dir=".") as folder:  # the project's own disk, since /tmp may be memory
        database = Database(database_url(f"sqlite:///{folder}/bench.db"))
        await bring_up_to_date(database, Path(folder))
        yield Tables(database, quick_dice(1))
        await database.close()


async def put(tables, place, table):
    await tables.database.write(
        lambda transaction: transaction.record(
            transaction.load(place), Snapshot.of(table), Entry(next(IDS), 1, 1, "/put")
        )
    )


def attack_at(tables, place):
    return lambda: tables.play(Request(next(IDS), place, ATTACKER, "/attack"), ATTACK)


async def by_turns(*works, rounds=20, times=50):
    """For each, the median over the rounds of its mean time in milliseconds."""
    means = [[] for _ in works]
    for _ in range(rounds):
        for work, found in zip(works, means, strict=True):
            start = time.perf_counter()
            for _ in range(times):
                await work()
            found.append((time.perf_counter() - start) * 1000 / times)
    return [median(found) for found in means]


async def attack():
    async with open_tables() as tables:
        await put(tables, Place(1, 1), table := scenes.partys_turn())
        plain = sa.Table("plain", sa.MetaData(), sa.Column("snapshot", sa.Text))
        read, write = plain.select(), plain.update()
        async with tables.database.writer.begin() as connection:
            await connection.run_sync(plain.create)
            await connection.execute(plain.insert(), {"snapshot": ""})

        async def bare():
            async with tables.database.writer.begin() as connection:
                await connection.scalar(read)
                await connection.execute(write, {"snapshot": f"{next(IDS):016} " * 600})

        ours, theirs = await by_turns(attack_at(tables, Place(1, 1)), bare)
    size = len(write_snapshot(table)) / 1000
    return f"{ours / theirs:.2f}× ({ours:.2f} ms on a {size:.0f} KB table, against {theirs:.2f} ms)"


async def big_round():
    async with open_tables() as tables:
        spent, engine_alone = {20: [], 200: []}, {20: [], 200: []}
        battles = {size: scenes.battle(size) for size in spent}
        for _ in range(40):
            for size, table in battles.items():
                await put(tables, place := Place(1, size), table)
                start = time.perf_counter()
                await tables.play(Request(next(IDS), place, scenes.GM, "/next"), commands.Next())
                middle = time.perf_counter()
                apply(table, commands.Next(), tables.dice, scenes.GM)
                spent[size].append((middle - start) * 1000)
                engine_alone[size].append(time.perf_counter() - middle)
    small, large = median(spent[20]), median(spent[200])
    alone = median(engine_alone[200]) / median(engine_alone[20])
    return f"{large / small:.1f}× ({large:.1f} ms against {small:.1f} ms); the engine alone {alone:.1f}×"


async def long_history():
    async with open_tables() as tables:
        await put(tables, Place(1, 1), scenes.partys_turn())
        for _ in range(10_000):
            await attack_at(tables, Place(1, 1))()
        fresh, channels = [], count(2)
        for _ in range(20):
            await put(tables, place := Place(1, next(channels)), scenes.partys_turn())
            fresh += [attack_at(tables, place)] * 50
        old, new = await by_turns(attack_at(tables, Place(1, 1)), lambda: fresh.pop()())
    return f"{old / new:.2f}× ({old:.2f} ms against {new:.2f} ms)"


async def dice():
    def microseconds(python, which):
        script = Path(__file__).with_name("rolling.py")
        return json.loads(subprocess.run([python, script, which], check=True, capture_output=True).stdout)

    runs = [(microseconds(sys.executable, "sidewise"), microseconds(".venv-d20/bin/python", "d20")) for _ in range(5)]
    ours, theirs = map(median, zip(*runs, strict=True))
    return f"{theirs / ours:.2f}× as fast ({ours:.0f} µs against {theirs:.0f} µs)"


async def forecasts():
    figures = []
    for ruleset in PRESETS:
        table, waits, on_one_core = scenes.five_against_seven(ruleset), [], []
        for seed in range(3):
            start = time.perf_counter()
            await forecast(Jobs(), table, party_casts=False)
            waits.append(time.perf_counter() - start)
            start = time.process_time()
            make_forecast(table, quick_dice(seed))
            on_one_core.append(time.process_time() - start)
        figures.append(f"{ruleset} {median(waits):.2f} s ({median(on_one_core):.1f} s on one core)")
    return ", ".join(figures)


async def a_year(weeks=52, fights_a_week=4):
    """One table, with the real posts and prunings. The text is both versions of every line that is still stored."""
    async with open_tables() as tables:
        place, database = Place(1, 1), tables.database

        async def play(command):
            request = Request(next(IDS), place, scenes.GM, "/command")
            with contextlib.suppress(Refusal):
                await tables.play(request, command)
                await database.write(lambda transaction: transaction.mark_posted([(place, request.id)]))

        for command in scenes.party():
            await play(command)
        for _ in range(weeks * fights_a_week):
            await play(commands.Set("party", {"hp": "10"}))
            for command in (commands.StartFight(), commands.AddMonsters("goblin", "6"), commands.AddMonsters("orc")):
                await play(command)
            while not (fight := View(await tables.load(place), gm=True).fight()).decided:
                for awaited in fight.awaited:
                    await play(commands.OrderAttack("monsters", who=awaited.name))
                await play(commands.Next())
            await play(commands.EndFight())
        lengths = "sum(length(CAST(for_players AS BLOB)) + length(CAST(coalesce(for_gm, for_players) AS BLOB)))"
        async with database.reader.begin() as connection:
            text = sum(
                [await connection.scalar(sa.text(f"SELECT {lengths} FROM {name}")) for name in ("log", "history")]
            )
        await database.close()
        size = database.file.stat().st_size
    return f"{size / text:.1f}× ({size / 1e6:.1f} MB for {text / 1e6:.1f} MB of text)"
