"""The solver's effort, memory and hard cases, some of them beside Debian's fc-solve.

    python -m benchmarks.speed [PART ...] [--data DIR]

Without published results, the impossible deals are the eight that a sweep finds in the first
million, and verdicts are checked against fc-solve's wins alone. It needs the package
freecell-solver-bin and an idle machine. Prints Markdown, and exits 1 if a verdict is wrong.
"""

import json
import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import mean, median
from time import perf_counter
from types import SimpleNamespace
from typing import Any

import freecell
from benchmarks.common import (
    FREECELL,
    compile_as_installed,
    finish,
    parser,
    published,
    require,
    timed,
    with_peak,
)
from benchmarks.programs.fc_solve import exact_flags
from freecell import Rules, deal, write_board
from freecell.solver import DEFAULT_STATES
from freecell.solver.kernel import Workspace

RANGE_SOLVER = "freecell-solver-range-parallel-solve"
# The first release, the range with the most impossible deals, and the last.
RANGES = [(1, 32_000), (490_001, 522_000), (968_001, 1_000_000)]
FEW_CELLS_DEALS, FEW_CELLS_STATES = 3_000, 400_000
# One of the largest proofs known.
HARD_DEAL, HARD_CELLS = 2100000594, 1
LARGE_PROOF = [HARD_DEAL, "--cells", HARD_CELLS, "--memory", "4G", "--time", 600]
RACE = "| Work | fc-solve | freecell | Ratio |\n|---|---:|---:|---:|"

Lines = Iterator[str]


def sweep(*arguments: object) -> tuple[float, dict[str, Any]]:
    seconds, printed = timed(*FREECELL, "sweep", *arguments, "--workers", 1, "--json")
    return seconds, json.loads(printed)


def race(work: str, theirs: float, ours: float) -> str:
    return f"| {work} | {theirs:.2f} s | {ours:.2f} s | {theirs / ours:.1f} |"


@cache
def impossible_deals(data: Path | None) -> list[int]:
    return list(published(data, "impossible-deals.txt")) or freecell.sweep("1-1M").unsolvable_deals


def proofs(data: Path | None) -> Lines:
    """Proving the impossible deals"""
    listed = impossible_deals(data)
    boards = [write_board(deal(number), "fc-solve") for number in listed]
    runs = [timed("fc-solve", *exact_flags(Rules()), given=board) for board in boards]
    require(all("could not solve" in printed for _, printed in runs), "fc-solve gave no proof")
    ours, printed = timed(*FREECELL, "solve", *listed, "--json")
    verdicts = [json.loads(line)["verdict"] for line in printed.splitlines()]
    require(verdicts == ["unsolvable"] * len(listed), "an impossible deal was not proved")
    yield RACE
    yield race(f"The {len(boards)} impossible deals", sum(run[0] for run in runs), ours)


def cells(data: Path | None) -> Lines:
    """Deals 1–3,000 with fewer cells, 400,000 states each"""
    fewest = published(data, "fewest-cells.txt")
    yield "| Cells | fc-solve | Undecided | Wins missed | freecell | Undecided | Wrong |"
    yield "|---|---:|---:|---:|---:|---:|---:|"
    all_theirs = all_ours = 0.0
    for count in (3, 2, 1, 0):
        flags = ["-l", "lg", "--freecells-num", count, "-mi", FEW_CELLS_STATES]
        theirs, printed = timed(RANGE_SOLVER, 1, FEW_CELLS_DEALS, FEW_CELLS_DEALS, *flags)
        their_open, their_lost = (
            set(map(int, re.findall(rf"{word} Board No\. (\d+)", printed)))
            for word in ("Intractable", "Unsolved")
        )
        ours, summary = sweep(
            f"1-{FEW_CELLS_DEALS}", "--cells", count, "--max-states", FEW_CELLS_STATES
        )
        our_open = set(summary["undecided_deals"])
        our_lost = set(summary["unsolvable_deals"])
        lost = {n for n, need in fewest.items() if need > count and n <= FEW_CELLS_DEALS}
        lost = lost or (our_lost | our_open) & (their_open | their_lost)
        wrong = (our_lost ^ lost) - our_open
        require(not wrong, f"{count} cells: wrong verdicts on {sorted(wrong)}")
        all_theirs, all_ours = all_theirs + theirs, all_ours + ours
        yield (
            f"| {count} | {theirs:.2f} s | {len(their_open)} | {len(their_lost - lost)} "
            f"| {ours:.2f} s | {len(our_open)} | {len(wrong)} |"
        )
    yield f"\n{RACE}\n{race('All four', all_theirs, all_ours)}"


def states(_: Path | None) -> Lines:
    """States a deal"""
    yield "| Deals | Mean | Median | 99th percentile | Worst |\n|---|---:|---:|---:|---:|"
    with Workspace(2**30) as workspace:
        for first, last in RANGES:
            batch = workspace.solve_deals(
                range(first, last + 1), Rules(), max_states=DEFAULT_STATES
            )
            counts = sorted(batch.states)
            figures = [mean(counts), median(counts), counts[len(counts) * 99 // 100], counts[-1]]
            yield f"| {first:,}–{last:,} | " + " | ".join(f"{n:,.0f}" for n in figures) + " |"


def proof_rows(searches: Sequence[Sequence[object]]) -> Lines:
    yield "| Search | Verdict | States | Time | Peak memory | Bytes a state |"
    yield "|---|---|---:|---:|---:|---:|"
    for arguments in searches:
        _, printed, peak = with_peak(*FREECELL, "solve", *arguments, "--json")
        result = json.loads(printed)
        name, each = (
            " ".join(map(str, arguments[: arguments.index("--memory")])),
            peak / result["states"],
        )
        verdict = result["verdict"] + (f" ({result['ran_out']})" if result.get("ran_out") else "")
        yield (
            f"| `{name}` | {verdict} | {result['states']:,} | {result['seconds']:.1f} s "
            f"| {peak / 2**20:,.0f} MiB | {each:.1f} |"
        )


def memory(_: Path | None) -> Lines:
    """Memory in a large proof, the whole process counted"""
    yield from proof_rows([LARGE_PROOF])


def hardest(data: Path | None) -> Lines:
    """The hardest known impossible deals, with 20 GiB and ten minutes each"""
    listed = published(data, "impossible-deals-hardest.txt") or impossible_deals(data)
    yield from proof_rows([[number, "--memory", "20G", "--time", 600] for number in listed])


def pauses(_: Path | None) -> Lines:
    """The longest that Ctrl-C could wait, in a search whose tables grow large"""
    looks: list[float] = []
    cancel = SimpleNamespace(is_set=lambda: looks.append(perf_counter()))
    position = deal(HARD_DEAL, Rules(cells=HARD_CELLS))
    states = freecell.solve(position, time=60, memory=2**32, cancel=cancel).states
    longest = max(later - earlier for earlier, later in pairwise([*looks, perf_counter()]))
    yield f"{longest:.3f} s, over {states:,} states, with giving the memory back."


def start(_: Path | None) -> Lines:
    """From a cold start"""
    seconds = median(timed(*FREECELL, "solve", 617)[0] for _ in range(11))
    yield f"`freecell solve 617` takes {seconds:.2f} s, the median of 11 new processes."


USUAL = (states, proofs, memory, pauses, start)  # a child inherits the peak that pauses leaves
PARTS: dict[str, Callable[[Path | None], Lines]] = {
    part.__name__: part for part in (*USUAL, cells, hardest)
}


def main() -> None:
    given = parser(__doc__, PARTS).parse_intermixed_args()
    if not shutil.which(RANGE_SOLVER):
        sys.exit("fc-solve is missing: install Debian's freecell-solver-bin")
    compile_as_installed()
    for part in [PARTS[name] for name in given.parts] or USUAL:
        print(f"## {part.__doc__}\n")
        for line in part(given.data):
            print(line, flush=True)
        print()
    finish()


if __name__ == "__main__":
    main()
