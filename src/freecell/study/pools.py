"""Workers on this machine: threads for the kernel, which releases the GIL, else processes."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Protocol

from freecell.study.tasks import Outcome, Task, run_task

Reply = Callable[[Outcome | BaseException], None]


class Pool(Protocol):
    @property
    def workers(self) -> int:
        """How many tasks can run at once just now."""

    def submit(self, task: Task, reply: Reply) -> None:
        """Start the task. Any thread may call `reply`, with the outcome or with an error."""

    def close(self) -> None:
        """Stop what is running. Tasks may reply with the deals they had finished."""


class Threads:
    def __init__(self, workers: int) -> None:
        self.workers = workers
        self._closed = threading.Event()
        self._tasks: SimpleQueue[tuple[Task, Reply] | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []

    def submit(self, task: Task, reply: Reply) -> None:
        self._tasks.put((task, reply))
        if len(self._threads) < self.workers:
            self._threads.append(threading.Thread(target=self._work, daemon=True))
            self._threads[-1].start()

    def close(self) -> None:
        self._closed.set()
        for _ in self._threads:
            self._tasks.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        while (item := self._tasks.get()) and not self._closed.is_set():
            task, reply = item
            try:
                reply(self._run(task))
            except BaseException as error:
                if not self._closed.is_set():
                    reply(error)

    def _run(self, task: Task) -> Outcome:
        return run_task(task, self._closed)


class Processes(Threads):
    """Each thread passes its tasks to a Python process of its own.

    Unlike `multiprocessing`, this never imports the caller's script again, so it works from
    notebooks and unguarded scripts, and the workers end even when we are killed outright.
    """

    def __init__(self, workers: int) -> None:
        super().__init__(workers)
        self._children: dict[int, subprocess.Popen[bytes]] = {}
        self._starting = threading.Lock()

    def close(self) -> None:
        with self._starting:
            self._closed.set()
        for child in self._children.values():
            child.kill()
        super().close()
        for child in self._children.values():
            with suppress(OSError), child:
                pass  # leaving the block closes its pipes and reaps it

    def _run(self, task: Task) -> Outcome:
        child = self._child()
        assert child.stdin
        assert child.stdout
        try:
            pickle.dump(task, child.stdin)
            child.stdin.flush()
            outcome: Outcome | BaseException = pickle.load(child.stdout)
        except (EOFError, OSError):
            raise RuntimeError(f"a worker ended with status {child.wait()}") from None
        if isinstance(outcome, BaseException):
            raise outcome
        return outcome

    def _child(self) -> subprocess.Popen[bytes]:
        thread = threading.get_ident()
        with self._starting:
            if self._closed.is_set():
                raise RuntimeError("the workers have been stopped")
            if thread not in self._children:
                self._children[thread] = subprocess.Popen(
                    [sys.executable, "-P", "-m", "freecell.study.worker"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
                    start_new_session=True,  # Ctrl-C is ours to handle
                )
            return self._children[thread]
