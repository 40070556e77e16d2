"""`make bench`, or `make bench ONLY="attack dice"`. The figures in docs/speed.md come from here."""

import asyncio
import os
import platform
import sys

from tools.bench import calls, heavy, in_process, pictures, real_process

BENCHMARKS = {
    "attack": (in_process.attack, "at most 2× a bare transaction"),
    "acknowledgement": (real_process.acknowledgement, "p99 under 100 ms, none past 3 s"),
    "heavy": (heavy.heavy, "other tables within 250 ms, and 3 messages"),
    "year": (in_process.a_year, "at most 3× the text"),
    "round": (in_process.big_round, "200 combatants at most 12× 20"),
    "history": (in_process.long_history, "at most 1.2× a new table"),
    "dice": (in_process.dice, "at least 1.5× as fast as d20"),
    "forecast": (in_process.forecasts, "1,000 fights in 3 s"),
    "picture": (pictures.pictures, "at most 50 ms and 60 KB"),
    "calls": (calls.calls, "at most 3 a command"),
    "memory": (real_process.memory, "under 150 MB, and flat"),
}

if __name__ == "__main__":
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or BENCHMARKS:
        measure, target = BENCHMARKS[name]
        print(f"{name}: {asyncio.run(measure())}  [target: {target}]", flush=True)
