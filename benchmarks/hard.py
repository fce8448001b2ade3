"""The hard deals: how many stay undecided, how long they take, and what a second thread gains.

    python -m benchmarks.hard [PART ...] [--earlier PYTHON] [--data DIR] [--sample]

With --earlier, another release takes turns with this one on the same deals, and their verdicts are
compared. `open_deals` and `threads` need the published results, and `threads` two idle cores.
Prints Markdown, and exits 1 if a verdict is wrong or threads change a result.
"""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from benchmarks.common import FREECELL, finish, parser, published, require, timed
from freecell import Rules, deal, solve
from freecell.game import GAMES

TURN = 4_000  # deals that each release sweeps before the other has its turn
LONGEST, ROUNDS = 10, 5
TABLE = (
    "| Deals | Lost | Undecided | Time | Earlier: undecided | Time | Ratio |\n"
    "|---|---:|---|---:|---:|---:|---:|"
)


@dataclass
class Tally:
    seconds: float = 0
    lost: set[int] = field(default_factory=set)
    undecided: set[int] = field(default_factory=set)

    def sweep(self, program: list[str], numbers: Sequence[int], flags: Sequence[object]) -> None:
        listed = " ".join(map(str, numbers))
        seconds, printed = timed(*program, "sweep", listed, *flags, "--workers", 1, "--json")
        summary = json.loads(printed)
        self.seconds += seconds
        self.lost.update(summary["unsolvable_deals"])
        self.undecided.update(summary["undecided_deals"])


def compare(given: Namespace, name: str, numbers: Sequence[int], *flags: object) -> Tally:
    """Prints a row of TABLE, and returns this release's tally."""
    ours, theirs = Tally(), Tally()
    for start in range(0, len(numbers), TURN):
        ours.sweep(FREECELL, numbers[start : start + TURN], flags)
        if given.earlier:
            theirs.sweep([given.earlier, "-m", "freecell"], numbers[start : start + TURN], flags)
    earlier = "| |"
    if given.earlier:
        changed = (ours.lost ^ theirs.lost) - ours.undecided - theirs.undecided
        require(not changed, f"{name}: the releases disagree on {sorted(changed)}")
        ratio = theirs.seconds / ours.seconds
        earlier = f"{len(theirs.undecided)} | {theirs.seconds:.1f} s | {ratio:.1f}"
    undecided = ", ".join(map(str, sorted(ours.undecided))) or "none"
    print(f"| {name} | {len(ours.lost):,} | {undecided} | {ours.seconds:.1f} s | {earlier} |")
    return ours


def first(count: int, given: Namespace) -> range:
    return range(1, 1 + (count // 20 if given.sample else count))


def cells(given: Namespace) -> None:
    """Deals 1-32,000 with fewer cells, at the default budget"""
    print(TABLE)
    numbers, fewest = first(32_000, given), published(given.data, "fewest-cells.txt")
    for count in (3, 2, 1, 0):
        ours = compare(given, f"`--cells {count}`", numbers, "--cells", count)
        known = fewest.keys() & set(numbers) - ours.undecided
        wrong = [number for number in known if (number in ours.lost) != (fewest[number] > count)]
        require(not wrong, f"{count} cells: wrong verdicts on {wrong}")


def open_deals(given: Namespace) -> None:
    """The deals that fc-solve's survey with three cells left open, at the default budget"""
    listed = list(published(given.data, "intractable-3-cells.txt"))
    if listed:
        print(TABLE)
        compare(given, "`--cells 3`", listed[:5] if given.sample else listed, "--cells", 3)


def games(given: Namespace) -> None:
    """Seeds 1-10,000 of every game with 1,000,000 states each, and what is left at the default"""
    print(TABLE)
    for game in GAMES:
        flags = ["--game", game, "--numbering", "seeded"]
        left = compare(given, game, first(10_000, given), *flags, "--max-states", "1M").undecided
        if left:
            compare(Namespace(earlier=None), f"{game}, default budget", sorted(left), *flags)


def paired_seconds(numbers: Sequence[int], rounds: int) -> Iterator[tuple[float, float]]:
    """For each deal, the best time of its search on one thread and on two."""
    for number in numbers:
        position = deal(number, Rules(cells=3))
        results = [solve(position, threads=count) for count in (1, 2) * rounds]
        untimed = [replace(result, seconds=0) for result in results]
        require(untimed.count(untimed[0]) == len(untimed), f"threads changed {number}'s result")
        seconds = [result.seconds for result in results]
        yield min(seconds[::2]), min(seconds[1::2])


def threads(given: Namespace) -> None:
    """The ten longest searches of those open deals, on one thread and on two"""
    listed = list(published(given.data, "intractable-3-cells.txt"))
    if listed:
        listed.sort(key=lambda number: solve(deal(number, Rules(cells=3))).states)
        pairs = paired_seconds(listed[-LONGEST:], 1 if given.sample else ROUNDS)
        one, two = map(sum, zip(*pairs, strict=True))
        print(f"They take {one:.2f} s, and {two:.2f} s: {one / two:.2f} times as fast.")


PARTS = {part.__name__: part for part in (cells, open_deals, threads, games)}


def main() -> None:
    arguments = parser(__doc__, PARTS)
    arguments.add_argument("--earlier", metavar="PYTHON", help="one with another freecell")
    arguments.add_argument("--sample", action="store_true", help="a twentieth of the deals")
    given = arguments.parse_intermixed_args()
    for part in [PARTS[name] for name in given.parts or PARTS]:
        print(f"## {part.__doc__}\n")
        part(given)
        print(flush=True)
    finish()


if __name__ == "__main__":
    main()
