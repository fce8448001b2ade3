"""The solver's speed beside Debian's fc-solve, whole process against whole process.

    python -m benchmarks.speed [PART ...] [--data DIR]

Without published results, the impossible deals are the eight that a sweep finds in the first
million, and verdicts are checked against fc-solve's wins alone. It needs the
package freecell-solver-bin, Chromium for the last part, and an idle machine. Prints Markdown, and
exits 1 if a verdict is wrong or a target is missed.
"""

import compileall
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
from benchmarks.common import FREECELL, finish, parser, published, require, timed, with_peak
from benchmarks.programs.fc_solve import exact_flags
from freecell import Rules, deal, write_board
from freecell.solver import DEFAULT_STATES
from freecell.solver.kernel import Workspace

RANGE_SOLVER = "freecell-solver-range-parallel-solve"
# The first release, the range with the most impossible deals, and the last.
RANGES = [(1, 32_000), (490_001, 522_000), (968_001, 1_000_000)]
FEW_CELLS_DEALS, FEW_CELLS_STATES = 3_000, 400_000
# A proof of several times the default budget.
HARD_DEAL, HARD_CELLS = 5884503373, 3
LARGE_PROOF = [HARD_DEAL, "--cells", HARD_CELLS, "--memory", "4G", "--time", 600]
LARGE = 10**7  # states; in a smaller proof, the size of Python itself outweighs the search
ROUNDS = 3
RACE = "| Work | fc-solve | freecell | Ratio | Target |\n|---|---:|---:|---:|---:|"

Lines = Iterator[str]


def sweep(*arguments: object) -> tuple[float, dict[str, Any]]:
    seconds, printed = timed(*FREECELL, "sweep", *arguments, "--workers", 1, "--json")
    return seconds, json.loads(printed)


def race(work: str, theirs: float, ours: float, target: float) -> str:
    require(theirs / ours >= target, f"{work}: under {target} times as fast")
    return f"| {work} | {theirs:.2f} s | {ours:.2f} s | {theirs / ours:.1f} | {target} |"


@cache
def impossible_deals(data: Path | None) -> list[int]:
    return list(published(data, "impossible-deals.txt")) or freecell.sweep("1-1M").unsolvable_deals


def deals(data: Path | None) -> Lines:
    """Consecutive deals, the best of three rounds each"""
    impossible = set(impossible_deals(data))
    yield RACE
    for first, last in RANGES:
        theirs, ours = [], []
        for _ in range(ROUNDS):
            theirs.append(timed(RANGE_SOLVER, first, last, 32_000, "-l", "lg")[0])
            seconds, summary = sweep(f"{first}-{last}")
            ours.append(seconds)
            winnable = set(range(first, last + 1)) - impossible
            require(summary["solved"] == len(winnable), f"deals {first}-{last}: a win is missing")
        yield race(f"Deals {first:,}–{last:,}", min(theirs), min(ours), 11)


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
    yield race(f"The {len(boards)} impossible deals", sum(run[0] for run in runs), ours, 10)


def cells(data: Path | None) -> Lines:
    """Deals 1–3,000 with fewer cells, 400,000 states each"""
    fewest = published(data, "fewest-cells.txt")
    yield "| Cells | fc-solve | Undecided | Wins missed | freecell | Undecided | Wrong |"
    yield "|---|---:|---:|---:|---:|---:|---:|"
    all_theirs = all_ours = 0.0
    more_open = 0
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
        more_open += len(our_open) - len(their_open)
        all_theirs, all_ours = all_theirs + theirs, all_ours + ours
        yield (
            f"| {count} | {theirs:.2f} s | {len(their_open)} | {len(their_lost - lost)} "
            f"| {ours:.2f} s | {len(our_open)} | {len(wrong)} |"
        )
    require(more_open <= 0, "more deals undecided in all than fc-solve")
    yield f"\n{RACE}\n{race('All four', all_theirs, all_ours, 8)}"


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
        require(each <= 24 or result["states"] < LARGE, f"{name}: over 24 bytes a state")
        verdict = result["verdict"] + (f" ({result['ran_out']})" if result.get("ran_out") else "")
        yield (
            f"| `{name}` | {verdict} | {result['states']:,} | {result['seconds']:.0f} s "
            f"| {peak / 2**20:,.0f} MiB | {each:.1f} |"
        )


def memory(_: Path | None) -> Lines:
    """Memory in a large proof, the whole process counted"""
    yield from proof_rows([LARGE_PROOF])


def hardest(data: Path | None) -> Lines:
    """The hardest known impossible deals, with 20 GiB and ten minutes each"""
    listed = published(data, "impossible-deals-hardest.txt") or impossible_deals(data)
    yield from proof_rows([[number, "--memory", "20G", "--time", 600] for number in listed])


def tail(data: Path | None) -> Lines:
    """The hard tail, at the default budget"""
    fewest = published(data, "fewest-cells.txt")
    left, total = 0, 0.0
    for count in (3, 2, 1, 0):
        seconds, summary = sweep("1-32000", "--cells", count)
        lost, undecided = set(summary["unsolvable_deals"]), summary["undecided_deals"]
        wrong = [n for n in fewest.keys() - undecided if (n in lost) != (fewest[n] > count)]
        require(not wrong, f"{count} cells: wrong verdicts on {wrong}")
        larger = ["--cells", count, "--max-states", "150M", "--memory", "8G"]
        again = sweep(" ".join(map(str, undecided)), *larger)[1] if undecided else {}
        require(not again.get("undecided"), f"{count} cells: undecided at 150M states")
        left, total = left + len(undecided), total + seconds
        yield (
            f"- {count} cells: {len(lost):,} lost in {seconds:.0f} s; undecided {undecided}, "
            f"and with 150M states {again.get('undecided_deals', [])}"
        )
    require(left <= 5, f"{left} deals are undecided")
    yield f"- In all, {left} undecided in {total:.0f} s"
    if listed := published(data, "intractable-3-cells.txt"):
        seconds, summary = sweep(" ".join(map(str, listed)), "--cells", 3)
        require(summary["undecided"] <= 10, "over 10 of fc-solve's open deals are undecided")
        counts = ", ".join(f"{summary[key]} {key}" for key in ("solved", "unsolvable", "undecided"))
        yield f"- fc-solve's open deals with 3 cells: {counts}, in {seconds:.0f} s"


def threads(_: Path | None) -> Lines:
    """One large proof on one thread and on two, the best of three rounds each"""
    solve = [*FREECELL, "solve", *LARGE_PROOF, "--json", "--threads"]
    runs = [timed(*solve, count) for count in (1, 2) * ROUNDS]
    one, two = min(runs[::2])[0], min(runs[1::2])[0]
    states, *others = {json.loads(printed)["states"] for _, printed in runs}
    require(not others, "threads changed the number of states")
    require(one / two >= 1.7, "two threads are under 1.7 times as fast")
    yield f"{states:,} states take {one:.1f} s, and {two:.1f} s: {one / two:.2f} times as fast."


def pauses(_: Path | None) -> Lines:
    """The longest that Ctrl-C could wait, in a search whose tables grow large"""
    looks: list[float] = []
    cancel = SimpleNamespace(is_set=lambda: looks.append(perf_counter()))
    position = deal(HARD_DEAL, Rules(cells=HARD_CELLS))
    states = freecell.solve(position, time=60, memory=2**32, cancel=cancel).states
    longest = max(later - earlier for earlier, later in pairwise([*looks, perf_counter()]))
    require(longest <= 0.1, "Ctrl-C can wait over 0.1 s")
    yield f"{longest:.3f} s, over {states:,} states, with giving the memory back."


def start(_: Path | None) -> Lines:
    """From a cold start"""
    seconds = median(timed(*FREECELL, "solve", 617)[0] for _ in range(11))
    require(seconds <= 0.25, "`freecell solve 617` takes over 0.25 s")
    yield f"`freecell solve 617` takes {seconds:.2f} s, the median of 11 new processes."


def browser(_: Path | None) -> Lines:
    """WebAssembly in Chromium"""
    _seconds, printed = timed(sys.executable, Path(__file__).with_name("browser.py"))
    ratios = list(map(float, re.findall(r"ratio ([\d.]+)", printed)))
    require(ratios, "benchmarks/browser.py measured nothing: run it to see why")
    require(max(ratios, default=0) <= 1.3, "WebAssembly takes over 1.3 times the native time")
    yield from (f"- {line}" for line in printed.splitlines())


USUAL = (deals, states, proofs, tail, threads, pauses, memory, start, browser)
PARTS: dict[str, Callable[[Path | None], Lines]] = {
    part.__name__: part for part in (*USUAL, cells, hardest)
}


def main() -> None:
    given = parser(__doc__, PARTS).parse_intermixed_args()
    if not shutil.which(RANGE_SOLVER):
        sys.exit("fc-solve is missing: install Debian's freecell-solver-bin")
    compileall.compile_dir(Path(freecell.__file__).parent, quiet=1)  # as installing does
    for part in [PARTS[name] for name in given.parts] or USUAL:
        print(f"## {part.__doc__}\n")
        for line in part(given.data):
            print(line, flush=True)
        print()
    finish()


if __name__ == "__main__":
    main()
