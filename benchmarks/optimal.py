"""Proved shortest solutions, against the published lengths.

    python -m benchmarks.optimal [single] [doubling] [--data DIR]

Without published results, the baseline is the length that short mode finds, which no proved length
may exceed. Times are of the processor, on one core.
Each deal gets a minute. Prints Markdown, and exits 1 if a result is wrong:

single     The published length must lie between the bound and the length found.
doubling   The bound may not exceed the best known length.
"""

import resource
import sys
from statistics import median
from time import process_time
from typing import NamedTuple

from benchmarks.common import failures, finish, parser, published
from freecell import Rules, deal, solve

FILES = {"single": "shortest-single-card.txt", "doubling": "best-known-lengths.txt"}
MEMORY = 2**30
SECONDS_A_DEAL = 60
TIMED_DEALS = 40


class Row(NamedTuple):
    number: int
    published: int
    length: int
    bound: int
    proved: bool
    states: int
    seconds: float


class Deadline:
    """Cancels a search by the processor's clock, so that other programs do not count."""

    def __init__(self, seconds: float) -> None:
        self._end = process_time() + seconds

    def is_set(self) -> bool:
        return process_time() >= self._end


def measure(number: int, supermove: str, published: int | None) -> Row:
    position, started = deal(number, Rules(supermove=supermove)), process_time()
    result = solve(
        position, mode="optimal", max_states=2**62, memory=MEMORY, cancel=Deadline(SECONDS_A_DEAL)
    )
    length, bound, seconds = len(result.moves), result.lower_bound or 0, process_time() - started
    print(f"{supermove} {number}: {bound} to {length}, {seconds:.1f} s", file=sys.stderr)
    published = published or len(solve(position, mode="short").moves)
    return Row(number, published, length, bound, result.optimal, result.states, seconds)


def faults(are_proved: bool, rows: list[Row]) -> list[str]:
    """The single-card lengths are proved. The others are only the best known."""
    return [
        f"deal {row.number}: {row.bound} to {row.length} moves, against {row.published}"
        for row in rows
        if row.bound > row.published or row.length < (row.published if are_proved else 1)
    ]


def report(supermove: str, rows: list[Row]) -> None:
    slowest, timed = max(rows, key=lambda row: row.seconds), rows[:TIMED_DEALS]
    shorter = [
        f"{r.number} ({r.length} for {r.published})" for r in rows if 0 < r.length < r.published
    ]
    unproved = [f"{r.number} ({r.bound} to {r.length})" for r in rows if not r.proved]
    figures = {
        f"Proved within {SECONDS_A_DEAL} s each": sum(row.proved for row in rows),
        "Not proved": ", ".join(unproved) or "none",
        "As long as published": sum(row.length == row.published for row in rows),
        "Shorter than published": ", ".join(shorter) or "none",
        f"Deals 1–{len(timed)} in all": f"{sum(row.seconds for row in timed):.1f} s",
        "Median deal": f"{median(row.seconds for row in rows):.2f} s",
        "Slowest deal": f"{slowest.seconds:.1f} s (deal {slowest.number})",
        "Most states": f"{max(row.states for row in rows):,}",
    }
    print(f"| `--supermove {supermove}`, deals 1–{len(rows)} | |\n|---|---|")
    print(*(f"| {name} | {figure} |" for name, figure in figures.items()), "", sep="\n", flush=True)


def peak_bytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024


def main() -> None:
    arguments = parser(__doc__, FILES)
    arguments.add_argument("--deals", type=int, default=50, choices=range(1, 51), metavar="1..50")
    given = arguments.parse_intermixed_args()
    for supermove in given.parts or FILES:
        lengths = published(given.data, FILES[supermove])
        rows = [measure(n, supermove, lengths.get(n)) for n in range(1, given.deals + 1)]
        report(supermove, rows)
        failures.extend(faults(bool(lengths) and supermove == "single", rows))
    print(f"Peak memory of the process: {peak_bytes() / 2**20:.0f} MiB.")
    finish()


if __name__ == "__main__":
    main()
