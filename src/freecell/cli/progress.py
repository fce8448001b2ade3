"""What a long command needs: a progress line, and a Ctrl-C that lets it finish tidily."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from freecell.solver import Progress

_QUIET_SECONDS = 0.5
_TERMINAL_SECONDS = 0.1
_LOG_SECONDS = 5.0


class StatusLine:
    """One line on standard error, rewritten in place; in a log, a new line now and then.

    Quick work shows nothing. Use it as a context manager, which wipes the line at the end.
    """

    def __init__(self) -> None:
        self._terminal = sys.stderr.isatty()
        self._due = monotonic() + (_QUIET_SECONDS if self._terminal else _LOG_SECONDS)
        self._shown = 0

    def show(self, text: str) -> None:
        if monotonic() < self._due:
            return
        self._due = monotonic() + (_TERMINAL_SECONDS if self._terminal else _LOG_SECONDS)
        if self._terminal:
            from shutil import get_terminal_size  # loads compressors, which slows start-up

            text = text[: get_terminal_size().columns - 1]
            print(f"\r{text.ljust(self._shown)}", end="", file=sys.stderr, flush=True)
            self._shown = len(text)
        else:
            print(text, file=sys.stderr, flush=True)

    def show_search(self, progress: Progress) -> None:
        """A `progress` callback for `solve` and the analyses."""
        parts = [f"Searching: {progress.states:,} states in {progress.seconds:.1f} s"]
        if progress.length is not None:
            parts.append(f"best {progress.length} moves")
        if progress.lower_bound:
            parts.append(f"at least {progress.lower_bound}")
        self.show(", ".join(parts))

    def __enter__(self) -> StatusLine:
        return self

    def __exit__(self, *_: object) -> None:
        if self._shown:
            # Two more columns for the "^C" that the terminal may have echoed.
            print(f"\r{' ' * (self._shown + 2)}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def interruption() -> Iterator[threading.Event]:
    """An event that Ctrl-C sets. A second one stops at once."""
    event = threading.Event()

    def handle(*_: object) -> None:
        if event.is_set():
            raise KeyboardInterrupt
        event.set()

    if threading.current_thread() is not threading.main_thread():
        yield event  # only the main thread may handle signals
        return
    before = signal.signal(signal.SIGINT, handle)
    try:
        yield event
    finally:
        signal.signal(signal.SIGINT, before)
