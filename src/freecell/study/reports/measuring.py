"""Counts, histograms and samples, gathered from a sweep's rows in one reading."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

import numpy as np

from freecell.study.records.rows import (
    SOLVED,
    UNDECIDED,
    UNSOLVABLE,
    VERDICTS,
    Tally,
    add_by_states,
)
from freecell.study.store.merging import COUNTED, Columns
from freecell.study.store.part_files import Numbers

ACE_SAMPLE = 10_000
MOST_NAMED = 200
MOST_EXTREME = 10


class Least:
    """The `size` rows with the least keys, ties going to the lower deal."""

    def __init__(self, size: int, key: Callable[[Columns], Numbers]) -> None:
        self.rows = Columns(*(np.zeros(0, np.int64) for _ in Columns._fields))
        self._size = size
        self._key = key

    def offer(self, rows: Columns) -> None:
        if 0 < self._size < len(rows.deal):
            keys = self._key(rows)
            rows = rows.pick(keys <= np.partition(keys, self._size - 1)[self._size - 1])
        rows = Columns.joined([self.rows, rows])
        self.rows = rows.pick(np.lexsort((rows.deal, self._key(rows)))[: self._size])

    def deals(self) -> list[int]:
        return [int(deal) for deal in self.rows.deal]

    def to_json(self) -> list[dict[str, int]]:
        names = ("deal", "states", "length", "manual_length")
        columns = [getattr(self.rows, name).tolist() for name in names]
        return [dict(zip(names, row, strict=True)) for row in zip(*columns, strict=True)]


class Measures:
    def __init__(self, check_sample: int) -> None:
        self.counts = dict.fromkeys(VERDICTS, 0)
        self.tally = Tally()
        self.moves_by_states: Counter[int] = Counter()
        self.any_deals = Least(ACE_SAMPLE, _scrambled)
        self.to_check = Least(check_sample, _scrambled)
        self.unsolvable = Least(MOST_NAMED, lambda rows: rows.deal)
        self.undecided = Least(MOST_NAMED, lambda rows: rows.deal)
        self.easiest = Least(MOST_EXTREME, lambda rows: (rows.states << 16) + rows.manual_length)
        self.hardest = Least(MOST_EXTREME, lambda rows: -rows.states)

    def add(self, rows: Columns) -> None:
        for verdict, count in zip(VERDICTS, np.bincount(rows.verdict, minlength=3), strict=True):
            self.counts[verdict] += int(count)
        self.any_deals.offer(rows)
        self.undecided.offer(rows.pick(rows.verdict == UNDECIDED))
        lost = rows.pick(rows.verdict == UNSOLVABLE)
        self.unsolvable.offer(lost)
        self.to_check.offer(lost)
        won = rows.pick((rows.verdict == SOLVED) & (rows.states != COUNTED))
        self.easiest.offer(won)
        self.hardest.offer(won)
        self.tally.length.update(_histogram(won.length))
        self.tally.manual_length.update(_histogram(won.manual_length))
        add_by_states(self.tally.states, _histogram(won.states))
        add_by_states(self.moves_by_states, _histogram(won.states, won.length))


def _scrambled(rows: Columns) -> Numbers:
    """A hash of each deal. The least make a fair sample, the same however the rows are split."""
    mixed = rows.deal.astype(np.uint64) + np.uint64(1)
    for multiplier in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        mixed = (mixed ^ mixed >> np.uint64(31)) * np.uint64(multiplier)
    return mixed.view(np.int64)


def _histogram(values: Numbers, weights: Numbers | None = None) -> dict[int, int]:
    distinct, which = np.unique(values, return_inverse=True)
    totals = np.bincount(which, weights).astype(np.int64)
    return dict(zip(distinct.tolist(), totals.tolist(), strict=True))
