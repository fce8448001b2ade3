"""The coach's quality and speed: `python -m benchmarks.coach [PART ...] [--data DIR]`.

Times are of the processor, on one core. `people` needs hard-for-people.txt in DIR.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import mean
from time import process_time

from benchmarks.common import finish, parser, require
from freecell import analyse, deal, hint, puzzles, rate, review, solve
from freecell.analysis.difficulty import percentile


def hints(_: Path | None) -> None:
    lengths, shorts, filled, started = [], [], 0, process_time()
    for number in range(1, 101):
        positions = [deal(number)]
        while move := hint(positions[-1]).move:
            positions.append(positions[-1].play(move))
        require(positions[-1].is_won(), f"hints did not win deal {number}")
        filled += any(not position.free_cells for position in positions)
        lengths.append(len(positions) - 1)
        shorts.append(len(solve(deal(number), mode="short").moves))
    over, each = mean(lengths) / mean(shorts) - 1, (process_time() - started) / sum(lengths)
    print(f"Hinted games of deals 1–100: {filled} fill every cell, and the mean length is")
    print(f"{mean(lengths):.1f}, which is {over:.1%} over --short. A hint takes {each:.3f} s.")
    require(filled <= 20 and over <= 0.12, "hints are too hard or too long")


def speed(_: Path | None) -> None:
    starts = [deal(number) for number in range(1, 21)]
    games = {start: solve(start).moves for start in starts}

    def clock(
        name: str, target: float, work: Callable[[int], object], cases: Iterable[int]
    ) -> None:
        seconds = []
        for case in cases:
            started = process_time()
            work(case)
            seconds.append(process_time() - started)
        print(f"| {name} | {mean(seconds):.2f} s | {max(seconds):.2f} s | {target} s |", flush=True)
        require(mean(seconds) <= target, f"{name} takes over {target} s")

    print("| Work | Mean | Slowest | Target |\n|---|---:|---:|---:|")
    clock("`analyse`", 1, lambda n: analyse(starts[n]), range(20))
    clock("A report", 3, lambda n: review(starts[n], games[starts[n]], annotate=True), range(20))
    clock("A puzzle", 0.2, lambda n: puzzles(seed=n), range(50))
    clock("`rate`", 0.3, lambda n: rate(starts[n]), range(20))


def people(data: Path | None) -> None:
    named = defaultdict(list)
    for line in (data / "hard-for-people.txt").read_text("utf-8").splitlines() if data else ():
        number, kind = line.split()
        named[kind].append(percentile(deal(int(number))) or 0)
    for kind, shares in named.items():
        print(f"The {len(shares)} {kind} deals have a mean percentile of {mean(shares):.1f}.")
        require(mean(shares) >= {"hard": 80, "extra-hard": 95}.get(kind, 0), f"{kind}: too low")


def main() -> None:
    parts = {part.__name__: part for part in (speed, people, hints)}
    given = parser(__doc__, parts).parse_intermixed_args()
    for name in given.parts or parts:
        parts[name](given.data)
    finish()


if __name__ == "__main__":
    main()
