"""The process that runs one job for `bot.service.jobs`: a pickled call in, and its pickled result out."""

import gc
import os
import pickle
import sys

MOST_BYTES = 1 << 30


def main() -> None:
    gc.set_threshold(100_000)  # it lives for seconds, and the usual sweeps take a twentieth of them
    if sys.platform != "win32":
        os.nice(15)  # before the imports that unpickling brings, which are most of a small job
    job, arguments, seconds = pickle.load(sys.stdin.buffer)
    if sys.platform == "linux":
        import resource

        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
        # The deadline is the bot's to keep, but the bot may have been killed.
        resource.setrlimit(resource.RLIMIT_CPU, (int(seconds) + 2, int(seconds) + 2))
    try:
        result = job(*arguments)
    except (MemoryError, RecursionError):
        return
    except Exception as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)
    sys.stdout.buffer.flush()
    os._exit(0)  # somebody is waiting, and there is nothing to tidy


if __name__ == "__main__":
    main()
