"""Threads that help one search at a time with its proof."""

from __future__ import annotations

from threading import Event, Thread
from typing import Any, Self

from freecell.solver.kernel.library import ffi, lib

_WORTH_HELPING = 100_000  # states; a smaller search is over before a thread would have started


class Crew:
    """Give `pointer` to the search. Nothing is started until the search has grown large."""

    def __init__(self) -> None:
        self.pointer: Any = ffi.new("fc_crew *")
        self._helpers: list[tuple[Thread, Event]] = []

    def staff(self, threads: int, states: int) -> None:
        """Starts or stops helpers, to make `threads` with the search's own."""
        wanted = min(threads, lib.FC_MAX_THREADS) - 1 if states >= _WORTH_HELPING else 0
        while len(self._helpers) < wanted:
            stop = Event()
            thread = Thread(target=self._help, args=(len(self._helpers) + 1, stop), daemon=True)
            thread.start()
            self._helpers.append((thread, stop))
        while len(self._helpers) > wanted:
            thread, stop = self._helpers.pop()
            stop.set()
            thread.join()

    def _help(self, number: int, stop: Event) -> None:
        while not stop.is_set():
            if not lib.fc_help(self.pointer, number):
                stop.wait(0.002)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.staff(1, 0)
