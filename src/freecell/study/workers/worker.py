"""A worker process: pickled tasks come in on standard input and outcomes go out."""

import os
import pickle
import sys
import threading
from queue import SimpleQueue

from freecell.study.records.tasks import Outcome, Task
from freecell.study.workers.searching import run_task


def listen(tasks: SimpleQueue[Task]) -> None:
    try:
        while True:
            tasks.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # the sweep is gone, so stop even in the middle of a search


def main() -> None:
    tasks: SimpleQueue[Task] = SimpleQueue()
    threading.Thread(target=listen, args=(tasks,), daemon=True).start()
    outcome: Outcome | Exception
    while True:
        try:
            outcome = run_task(tasks.get(), threading.Event())
        except Exception as error:
            outcome = error
        try:
            pickle.dump(outcome, sys.stdout.buffer)
            sys.stdout.buffer.flush()
        except BrokenPipeError:
            os._exit(0)


if __name__ == "__main__":
    main()
