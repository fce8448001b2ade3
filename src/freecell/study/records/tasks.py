"""What a worker is asked, and what it answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from freecell.game import Position, Rules, deal
from freecell.game.errors import is_one_of
from freecell.solver import check_settings
from freecell.study.records.boards import unpacked
from freecell.study.records.rows import OpenRow, Rows, Tally

AUDITOR = "auditor"  # the strategy of a sweep that checks another's losses


def check_strategy(mode: str, strategy: str) -> None:
    if not (is_one_of(strategy, [AUDITOR]) and is_one_of(mode, ["fast"])):
        check_settings(mode, strategy)


class Limits(NamedTuple):
    """A sweep's whole budget: states and seconds for one search, bytes for all at once."""

    max_states: int | None
    time: float | None
    memory: int
    polish: int | None = None


class Setup(NamedTuple):
    """All that decides a sweep's rows, apart from its budget."""

    rules: Rules
    numbering: str
    strategy: str
    mode: str
    keep: str  # "verdicts" when nothing is stored, else "counts", "rows" or "solutions"
    solver_version: str
    boards: str | None = None  # a digest of them, where they take the place of numbered deals


class Task(NamedTuple):
    setup: Setup
    deals: Sequence[int]
    limits: Limits
    boards: bytes | None = None
    threads: Callable[[], int] | None = None  # set by a pool that can tell when cores are idle

    def start(self, index: int) -> Position:
        if self.boards:
            return unpacked(self.boards, index, self.setup.rules)
        return deal(self.deals[index], self.setup.rules, numbering=self.setup.numbering)


class Outcome(NamedTuple):
    """The first `searched` deals of a task, which is all of them unless it was cancelled."""

    searched: int
    rows: Rows
    open: list[OpenRow]
    tally: Tally
    replayed: int
    seconds: float
