"""A sweep is cut into parts of neighbouring deals. Each is one file, or is dropped when done."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import compress

from freecell.study.records.rows import UNDECIDED, UNSOLVABLE, OpenRow, Rows, Tally
from freecell.study.records.spans import Span, inside, outside, union
from freecell.study.records.tasks import Outcome

_IS_UNSOLVABLE = bytes(code == UNSOLVABLE for code in range(256))


class Part:
    """Every deal in `searched` is in `rows`, is in `open`, or is solved and only counted."""

    def __init__(self, key: int, deals: Sequence[int]) -> None:
        self.key = key
        self.deals = deals
        self.searched: list[Span] = []
        self.rows = Rows.of()
        self.open: dict[int, OpenRow] = {}
        self.tally = Tally()
        self.changed = False

    def record(self, deals: Sequence[int], outcome: Outcome) -> None:
        if deals[0] in self.open:  # retries, between which may lie deals not yet searched
            for deal in deals:
                del self.open[deal]
        else:
            self.searched = union([*self.searched, (deals[0], deals[-1])])
        self.changed = True
        self.rows.extend(outcome.rows)
        self.tally.add(outcome.tally)
        self.open.update((entry.row.deal, entry) for entry in outcome.open)

    def unsearched(self) -> list[Sequence[int]]:
        return outside(self.deals, self.searched)

    def count_searched(self) -> int:
        return sum(len(inside(self.deals, span)) for span in self.searched)

    def unsolvable(self) -> list[int]:
        flags = self.rows.verdict.tobytes().translate(_IS_UNSOLVABLE)
        return sorted(compress(self.rows.deal, flags)) if 1 in flags else []

    def undecided(self) -> list[int]:
        return sorted(deal for deal, entry in self.open.items() if entry.row.verdict == UNDECIDED)


def cut(deals: Sequence[int], size: int) -> Iterator[Part]:
    """Empty parts for `deals`. A range is cut at round numbers, so that it can grow later."""
    start = 0
    while start < len(deals):
        key, stop = deals[start], start + size
        if isinstance(deals, range):
            key = max(key - 1, 0) // size * size + 1
            stop = key + size - deals.start
        yield Part(key, deals[start:stop])
        start = stop
