"""What a sweep returns."""

from __future__ import annotations

import json
import weakref
from array import array
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, islice
from typing import IO, Any, TextIO

from freecell.study.records.cross_check import CrossCheck
from freecell.study.records.parts import Part

SPILL_BYTES = 1 << 20


class DealList:
    """Deal numbers, kept on disk once there are many: with no cells, most deals are listed."""

    def __init__(self) -> None:
        self.count = 0
        self._file: IO[bytes] = BytesIO()
        self._runs: list[tuple[int, int, int]] = []  # first deal, offset, size

    def add(self, ascending: list[int]) -> None:
        if not ascending:
            return
        data = array("Q", ascending).tobytes()
        offset = self._file.seek(0, 2)
        if isinstance(self._file, BytesIO) and offset + len(data) > SPILL_BYTES:
            self._spill(self._file.getvalue())
        self._file.write(data)
        self._runs.append((ascending[0], offset, len(data)))
        self.count += len(ascending)

    def runs(self) -> Iterator[array[int]]:
        for _, offset, size in sorted(self._runs):
            self._file.seek(offset)
            yield array("Q", self._file.read(size))

    def first(self, count: int | None = None) -> list[int]:
        return list(islice(chain.from_iterable(self.runs()), count))

    def _spill(self, data: bytes) -> None:
        from tempfile import TemporaryFile

        self._file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._file.write(data)


class SweepSummary:
    """The verdicts of a sweep, earlier runs into the same folder included.

    `deals` is less than the number asked for only if the sweep was cancelled. `searched` counts
    the deals that this run finished, and `replayed` the solutions that it checked. `other_versions`
    names any solver versions but this one that wrote rows in the folder. `ran_out` counts the
    undecided deals by the budget that ended their search: "states", "time" or "memory".
    `audit` is what the auditor made of the losses, if it was asked.
    """

    def __init__(self) -> None:
        self.deals = 0
        self.searched = 0
        self.replayed = 0
        self.seconds = 0.0
        self.ran_out: Counter[str] = Counter()
        self.other_versions: list[str] = []
        self.audit: CrossCheck | None = None
        self._unsolvable = DealList()
        self._undecided = DealList()

    @property
    def solved(self) -> int:
        return self.deals - self.unsolvable - self.undecided

    @property
    def unsolvable(self) -> int:
        return self._unsolvable.count

    @property
    def undecided(self) -> int:
        return self._undecided.count

    @property
    def unsolvable_deals(self) -> list[int]:
        return self._unsolvable.first()

    @property
    def undecided_deals(self) -> list[int]:
        return self._undecided.first()

    def to_json(self) -> dict[str, Any]:
        lists = {name: deals.first() for name, deals in self._lists().items()}
        return {**self._counts(), **lists, **self._last_keys()}

    def write_json(self, stream: TextIO) -> None:
        """Write `to_json()` as one line, without holding its lists in memory."""
        stream.write(json.dumps(self._counts()).removesuffix("}"))
        for name, deals in self._lists().items():
            stream.write(f', "{name}": [')
            for index, run in enumerate(deals.runs()):
                stream.write((", " if index else "") + ", ".join(map(str, run)))
            stream.write("]")
        stream.write(f", {json.dumps(self._last_keys()).removeprefix('{')}\n")

    def __str__(self) -> str:
        noun = "deal" if self.deals == 1 else "deals"
        width = len(f"{self.deals:,}")
        return "\n".join(
            [
                f"{self.deals:,} {noun} in {self.seconds:,.2f} s",
                f"  solved      {self.solved:{width},}",
                f"  unsolvable  {self.unsolvable:{width},}{_some_of(self._unsolvable)}",
                f"  undecided   {self.undecided:{width},}{_some_of(self._undecided)}",
                *([_audit_line(self.audit)] if self.audit else []),
            ]
        )

    def __repr__(self) -> str:
        counts = ", ".join(f"{name}={count}" for name, count in self._counts().items())
        return f"SweepSummary({counts})"

    def _add(self, part: Part) -> None:
        self.deals += part.count_searched()
        self._unsolvable.add(part.unsolvable())
        undecided = part.undecided()
        self._undecided.add(undecided)
        self.ran_out.update(part.open[deal].ran_out for deal in undecided)

    def _counts(self) -> dict[str, int]:
        names = ("deals", "solved", "unsolvable", "undecided")
        return {name: getattr(self, name) for name in names}

    def _last_keys(self) -> dict[str, Any]:
        keys: dict[str, Any] = {"seconds": round(self.seconds, 3)}
        if self.audit:
            confirmed, too_large = self.audit.confirmed, self.audit.too_large
            keys["audit"] = {"confirmed": len(confirmed), "too_large_deals": too_large}
        return keys

    def _lists(self) -> dict[str, DealList]:
        return {"unsolvable_deals": self._unsolvable, "undecided_deals": self._undecided}


def _audit_line(audit: CrossCheck) -> str:
    line = f"The auditor confirmed {len(audit.confirmed):,} of the {audit.sampled:,} unsolvable."
    if not audit.too_large:
        return line
    too_large = DealList()
    too_large.add(sorted(audit.too_large))
    return f"{line} The rest were too large for its budget.{_some_of(too_large)}"


def _some_of(deals: DealList, most: int = 10) -> str:
    names = ", ".join(map(str, deals.first(most)))
    rest = f" and {deals.count - most:,} more" if deals.count > most else ""
    return f"  ({names}{rest})" if names else ""
