"""The limits on a search, and the meter that holds a search to them."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple, Protocol, TypedDict

from freecell.game import FreeCellError
from freecell.game.errors import quote

DEFAULT_STATES = 20_000_000
OPTIMAL_STATES = 100_000_000  # proving a win shortest takes far more than finding one
DEFAULT_MEMORY = 2**30
UNLIMITED = 2**62
_PROGRESS_SECONDS = 0.1


class SearchError(FreeCellError):
    """A search was asked for with settings that make no sense."""


class Cancel(Protocol):
    """Anything with `is_set()`, such as a `threading.Event`."""

    def is_set(self) -> bool: ...


class Progress(NamedTuple):
    """How a search stands. `length` is that of the best win so far, if there is one."""

    states: int
    seconds: float
    length: int | None = None
    lower_bound: int | None = None


ProgressCallback = Callable[[Progress], object]


class Limits(TypedDict, total=False):
    """The keywords that every search takes. `time` is in seconds, and `memory` in bytes.

    A hard deal can use two `threads`, which changes no result. `progress` is called about ten
    times a second, and the search stops once `cancel.is_set()`.
    """

    max_states: int | None
    time: float | None
    memory: int | None
    threads: int | None
    progress: ProgressCallback | None
    cancel: Cancel | None


@dataclass(frozen=True, slots=True)
class Budget:
    """Limits as the caller gave them: states, seconds and bytes. None asks for the default."""

    max_states: int | None = None
    time: float | None = None
    memory: int | None = None
    threads: int | None = None

    def __post_init__(self) -> None:
        for name, value in {"max_states": self.max_states, "memory": self.memory}.items():
            if value is not None and (type(value) is not int or not 1 <= value <= UNLIMITED):
                raise SearchError(
                    f"{name} must be a whole number from 1 to 2**62, not {quote(value)}"
                )
        threads = self.threads
        if threads is not None and (type(threads) is not int or threads < 1):
            raise SearchError(f"threads must be a whole number from 1, not {quote(threads)}")
        time = self.time
        if time is not None and (time is True or not (isinstance(time, int | float) and time > 0)):
            raise SearchError(f"time must be a number of seconds above 0, not {quote(time)}")

    @classmethod
    def of(cls, limits: Limits) -> Budget:
        if unknown := limits.keys() - Limits.__optional_keys__:
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        check_callbacks(limits.get("progress"), limits.get("cancel"))
        return cls(
            limits.get("max_states"),
            limits.get("time"),
            limits.get("memory"),
            limits.get("threads"),
        )

    def state_limit(self, default: int = DEFAULT_STATES) -> int:
        """A time limit given alone lifts the default limit on states."""
        return self.max_states or (default if self.time is None else UNLIMITED)


def check_callbacks(progress: object, cancel: object) -> None:
    if progress is not None and not callable(progress):
        raise SearchError(f"progress must be a function, not {quote(progress)}")
    if cancel is not None and not callable(getattr(cancel, "is_set", None)):
        raise SearchError(
            f"cancel must have is_set(), as a threading.Event does, not {quote(cancel)}"
        )


class Meter:
    """Tells one search when to stop, and reports its progress."""

    def __init__(
        self,
        budget: Budget,
        default_states: int = DEFAULT_STATES,
        progress: ProgressCallback | None = None,
        cancel: Cancel | None = None,
    ) -> None:
        self.max_states = budget.state_limit(default_states)
        self.memory = budget.memory or DEFAULT_MEMORY
        self.time = min(budget.time or UNLIMITED, UNLIMITED)
        self.threads = min(budget.threads, os.cpu_count() or 1) if budget.threads else 1
        self._progress = progress
        self._cancel = cancel
        self._started = perf_counter()
        self._next_report = 0.0

    @property
    def seconds(self) -> float:
        return perf_counter() - self._started

    def ran_out(
        self,
        states: int,
        *,
        memory: int = 0,
        length: int | None = None,
        lower_bound: int | None = None,
    ) -> str | None:
        """Why the search must stop now, or None if it may go on."""
        seconds = self.seconds
        if self._progress is not None and states and seconds >= self._next_report:
            self._next_report = seconds + _PROGRESS_SECONDS
            self._progress(Progress(states, seconds, length, lower_bound))
        if self._cancel is not None and self._cancel.is_set():
            return "cancelled"
        if states >= self.max_states:
            return "states"
        if memory > self.memory:
            return "memory"
        return "time" if seconds >= self.time else None
