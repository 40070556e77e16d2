"""Heavy calculations, each in a process of its own that is killed at its deadline, so that no table waits for them."""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from bot.service.threads import LARGE, in_thread
from engine import Refusal

Result = TypeVar("Result")
AT_ONCE, MOST_WAITING = 2, 8
_READING_SECONDS = 120
_ROOT = str(Path(__file__).parents[2])


class Jobs:
    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._waiting = 0

    async def run(self, seconds: float, too_hard: str, job: Callable[..., Result], *arguments: Any) -> Result:
        if self._waiting >= AT_ONCE + MOST_WAITING:
            raise Refusal("I am working out too many things at once. Try again in a few seconds.")
        self._waiting += 1
        try:
            async with self._slots:
                answer = await _in_a_process(pickle.dumps((job, arguments, seconds)), seconds)
        finally:
            self._waiting -= 1
        if not answer:
            raise Refusal(too_hard)
        result: Result | Exception = pickle.loads(answer)
        if isinstance(result, Exception):
            raise result
        return result

    async def read_file(self, read: Callable[..., Result], text: str, *arguments: Any) -> Result:
        """A regular expression holds the interpreter until it is done, so no thread will do for a large file."""
        if len(text) <= LARGE:
            return await in_thread(lambda: read(text, *arguments))
        too_hard = "That file takes too long to read. Split it, and import each part."
        return await self.run(_READING_SECONDS, too_hard, read, text, *arguments)


async def _in_a_process(job: bytes, seconds: float) -> bytes:
    """Nothing, if it ran out of time or memory."""
    environment = {name: value for name, value in os.environ.items() if name not in ("DISCORD_TOKEN", "DATABASE_URL")}
    environment["PYTHONPATH"] = os.pathsep.join(filter(None, [environment.get("PYTHONPATH"), _ROOT]))
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-P", "-m", "bot.worker", stdin=pipe, stdout=pipe, env=environment
    )
    try:
        return (await asyncio.wait_for(process.communicate(job), seconds))[0]
    except TimeoutError:
        return b""
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
