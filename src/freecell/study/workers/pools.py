"""What a sweep needs of its workers, and threads, which suit the kernel: it frees the GIL."""

from __future__ import annotations

import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import Protocol

from freecell.study.records.tasks import Outcome, Task
from freecell.study.workers.searching import run_task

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
    """The tasks that are running share the `cores`, so the last hard deals get the idle ones.

    Importing `concurrent.futures` would take as long as solving a thousand deals.
    """

    def __init__(self, workers: int, cores: int = 1) -> None:
        self.workers = workers
        self._cores = cores
        self._running: set[int] = set()
        self._closed = threading.Event()
        self._waiting: SimpleQueue[tuple[Task, Reply] | None] = SimpleQueue()
        self._threads: list[threading.Thread] = []

    def submit(self, task: Task, reply: Reply) -> None:
        self._waiting.put((task, reply))
        if len(self._threads) < self.workers:
            thread = threading.Thread(target=self._serve, daemon=True)
            thread.start()
            self._threads.append(thread)

    def close(self) -> None:
        self._closed.set()
        for _ in self._threads:
            self._waiting.put(None)
        while self._threads:
            self._threads.pop().join()

    def _serve(self) -> None:
        while (work := self._waiting.get()) and not self._closed.is_set():
            self._answer(*work)

    def _answer(self, task: Task, reply: Reply) -> None:
        try:
            reply(self._run(task))
        except BaseException as error:
            if not self._closed.is_set():
                reply(error)

    def _run(self, task: Task) -> Outcome:
        self._running.add(threading.get_ident())
        try:
            shared = task._replace(threads=lambda: max(1, self._cores // len(self._running)))
            return run_task(shared, self._closed)
        finally:
            self._running.remove(threading.get_ident())
