"""The second thread, which runs one side of a long search."""

from __future__ import annotations

from threading import Event, Thread
from typing import Any, Self

from freecell.solver.kernel.library import ffi, lib

_WORTH_HELPING = 2_000  # states; a smaller search is over before a thread would have started
_NAP_SECONDS = 0.002


class Crew:
    """Give `pointer` to the search. Nothing is started until the search has grown large."""

    def __init__(self) -> None:
        self.pointer: Any = ffi.new("fc_crew *")
        self._helper: Thread | None = None
        self._stop = Event()

    def staff(self, threads: int, states: int) -> None:
        """Starts or stops the helper. A search has no use for more than two threads."""
        is_wanted = threads > 1 and states >= _WORTH_HELPING
        if is_wanted and not self._helper:
            self._stop.clear()
            self._helper = Thread(target=self._help, daemon=True)
            self._helper.start()
        elif self._helper and not is_wanted:
            self._stop.set()
            self._helper.join()
            self._helper = None

    def _help(self) -> None:
        while not self._stop.is_set():
            if not lib.fc_help(self.pointer):
                self._stop.wait(_NAP_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.staff(1, 0)
