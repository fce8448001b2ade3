"""Speed as ratios to other programs, which take turns with this one so that drift cancels.

    python -m benchmarks.compare [PART ...] [--tuned PROGRAM] [--earlier PYTHON] [--data DIR]

It needs Debian's freecell-solver-bin, Chromium for the last part, and an idle machine. Without
published results, the impossible deals are those that a sweep finds in the first million. Prints
Markdown, and exits 1 if a verdict or a length is wrong.
"""

import json
import shutil
import sys
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median

from benchmarks.common import (
    FREECELL,
    compile_as_installed,
    finish,
    parser,
    published,
    require,
    timed,
)
from benchmarks.speed import RANGE_SOLVER, RANGES, impossible_deals

OPTIMAL_DEALS = 40
SAMPLE_RANGE, SAMPLE_OPTIMAL = (1, 2_000), [2, 3]


def sweep_seconds(program: list[str], first: int, last: int, data: Path | None) -> float:
    seconds, printed = timed(*program, "sweep", f"{first}-{last}", "--workers", 1, "--json")
    summary = json.loads(printed)
    impossible = sorted(n for n in impossible_deals(data) if first <= n <= last)
    is_right = summary["unsolvable_deals"] == impossible and not summary["undecided"]
    require(is_right, f"deals {first}-{last}: the verdicts of {program[0]} are wrong")
    return seconds


def fc_solve_seconds(program: str, first: int, last: int) -> float:
    seconds, printed = timed(program, first, last, last, "-l", "lg")
    require(f"Reached Board No. {last} " in printed, f"{program} did not reach deal {last}")
    return seconds


def deals(given: Namespace) -> Iterator[str]:
    """Consecutive deals, whole process against whole process, on one core"""
    rivals = {"fc-solve, tuned": given.tuned, "fc-solve, Debian's": RANGE_SOLVER}
    rivals = {name: path for name, path in {**rivals, "Earlier": given.earlier}.items() if path}
    yield f"| Deals | freecell | {' | '.join(rivals)} |\n|---|{'---:|' * (1 + len(rivals))}"
    ratios = defaultdict(list)
    for first, last in [SAMPLE_RANGE] if given.sample else RANGES:
        ours, cells = [sweep_seconds(FREECELL, first, last, given.data)], []
        for name, path in rivals.items():
            if path == given.earlier:
                theirs = sweep_seconds([path, "-m", "freecell"], first, last, given.data)
            else:
                theirs = fc_solve_seconds(path, first, last)
            ours.append(sweep_seconds(FREECELL, first, last, given.data))
            ratios[name].append(theirs / mean(ours[-2:]))  # our runs just before and after
            cells.append(f"{theirs:.2f} s: {ratios[name][-1]:.1f} times")
        yield f"| {first:,}–{last:,} | {median(ours):.2f} s | {' | '.join(cells)} |"
    yield f"| Median | | {' | '.join(f'{median(row):.1f} times' for row in ratios.values())} |"


def optimal(given: Namespace) -> Iterator[str]:
    """`--optimal --supermove single`, without the start of each process"""
    programs = {"freecell": FREECELL}
    if given.earlier:
        programs["Earlier"] = [given.earlier, "-m", "freecell"]
    shortest = published(given.data, "shortest-single-card.txt")
    numbers = SAMPLE_OPTIMAL if given.sample else range(1, OPTIMAL_DEALS + 1)
    flags = ["--optimal", "--supermove", "single", "--threads", 1, "--json"]
    seconds: defaultdict[str, float] = defaultdict(float)
    for number in numbers:
        for name, program in programs.items():
            result = json.loads(timed(*program, "solve", number, *flags)[1])
            length = len(result["moves"])
            is_right = result["optimal"] and shortest.setdefault(number, length) == length
            require(is_right, f"{name}: deal {number} is not proved to take {shortest.get(number)}")
            seconds[name] += result["seconds"]
    for name, total in seconds.items():
        yield f"- {name}: {total:.1f} s for {len(numbers)} deals"
    if given.earlier:
        yield f"- That is {seconds['Earlier'] / seconds['freecell']:.2f} times as fast"


def webassembly(given: Namespace) -> Iterator[str]:
    """WebAssembly in Chromium, over the native library"""
    script = Path(__file__).with_name("browser.py")
    _, printed = timed(sys.executable, script, "--ratios", "--rounds", 2 if given.sample else 20)
    require("ratio" in printed, f"{script.name} measured nothing: run it to see why")
    yield from (f"- {line}" for line in printed.splitlines())


PARTS = {part.__name__: part for part in (deals, optimal, webassembly)}


def main() -> None:
    arguments = parser(__doc__, PARTS)
    arguments.add_argument("--tuned", metavar="PROGRAM", help=f"a {RANGE_SOLVER} built for speed")
    arguments.add_argument("--earlier", metavar="PYTHON", help="one with another freecell")
    arguments.add_argument("--sample", action="store_true", help="a few seconds of each part")
    given = arguments.parse_intermixed_args()
    for program in (RANGE_SOLVER, given.tuned, given.earlier):
        if program and not shutil.which(program):
            arguments.error(f"there is no program {program}")
    compile_as_installed()
    for part in [PARTS[name] for name in given.parts or PARTS]:
        print(f"## {part.__doc__}\n")
        for line in part(given):
            print(line, flush=True)
        print()
    finish()


if __name__ == "__main__":
    main()
