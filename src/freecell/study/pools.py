"""What a sweep needs of its workers, and threads, which suit the kernel: it frees the GIL."""

from __future__ import annotations

import threading
from collections.abc import Callable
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
