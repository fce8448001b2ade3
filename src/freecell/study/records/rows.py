"""What a sweep learns about deals: single rows, columns of them, and counts."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

# The kernel's status codes, so that its bytes need no translating.
UNDECIDED, SOLVED, UNSOLVABLE = range(3)
VERDICTS = ("undecided", "solved", "unsolvable")


class Row(NamedTuple):
    deal: int
    verdict: int
    states: int
    length: int = 0
    manual_length: int = 0
    lower_bound: int = 0
    solution: str | None = None


class OpenRow(NamedTuple):
    """A row that a larger budget could change: `limit` states, seconds or bytes ran out."""

    row: Row
    ran_out: str
    limit: float


class Rows(NamedTuple):
    """Many rows as columns, so that handling them costs no Python for each."""

    deal: array[int]
    verdict: array[int]
    states: array[int]
    length: array[int]
    manual_length: array[int]
    lower_bound: array[int]
    solution: list[str | None]

    @classmethod
    def of(cls, rows: Iterable[Row] = ()) -> Rows:
        columns = cls(array("Q"), array("B"), array("Q"), array("I"), array("I"), array("I"), [])
        for row in rows:
            for column, value in zip(columns._columns(), row, strict=True):
                column.append(value)
        return columns

    def extend(self, more: Rows) -> None:
        for column, values in zip(self._columns(), more, strict=True):
            column.extend(values)

    def pop(self, index: int) -> Row:
        return Row(*[column.pop(index) for column in self._columns()])

    def _columns(self) -> Iterable[Any]:
        return self


class Tally:
    """Solved deals counted by length, by moves that are not automatic, and by states."""

    def __init__(self, counts: Mapping[str, Iterable[Iterable[int]]] | None = None) -> None:
        self.length: Counter[int] = Counter()
        self.manual_length: Counter[int] = Counter()
        self.states: Counter[int] = Counter()
        for name, histogram in self._histograms().items():
            for value, count in counts[name] if counts else ():
                histogram[value] = count

    def add_rows(self, solved: Rows) -> None:
        self.length.update(solved.length)
        self.manual_length.update(solved.manual_length)
        add_by_states(self.states, Counter(solved.states))

    def add(self, other: Tally) -> None:
        for name, histogram in other._histograms().items():
            self._histograms()[name].update(histogram)

    def to_json(self) -> dict[str, list[tuple[int, int]]]:
        return {name: sorted(counts.items()) for name, counts in self._histograms().items()}

    def _histograms(self) -> dict[str, Counter[int]]:
        return {"length": self.length, "manual_length": self.manual_length, "states": self.states}


def add_by_states(histogram: Counter[int], amounts: Mapping[int, int]) -> None:
    """Three significant figures keep the histogram small however many deals it counts."""
    for states, amount in amounts.items():
        histogram[round(states, 3 - len(str(states)))] += amount
