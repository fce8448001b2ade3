"""How a sweep scales: two workers against one, and peak memory as the range grows tenfold.

    python -m benchmarks.scaling [workers] [memory]

Every figure is of a whole `freecell sweep` process. Run it on two idle cores. Prints Markdown,
and exits 1 if the verdicts depend on the number of workers.

workers   With two cells a few searches take much of the time, so that row shows the limit of
          the speed-up.
memory    The peak includes the largest search, and a longer range holds a larger one: give a
          small --max-states to see the rest of the sweep alone.
"""

import json
import sys
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.common import FREECELL, finish, parser, require, with_peak

RACES = [(1_000_000, []), (1_000_000, ["--out", "DIR"]), (3_000, ["--cells", "2"])]


class Measure(NamedTuple):
    seconds: float
    peak_bytes: int
    summary: dict[str, object]


def measure(last: int, flags: list[str]) -> Measure:
    with TemporaryDirectory() as folder:
        flags = [folder if flag == "DIR" else flag for flag in flags]
        seconds, printed, peak = with_peak(*FREECELL, "sweep", f"1-{last}", "--json", *flags)
    if not printed:
        sys.exit(f"freecell sweep 1-{last} {' '.join(flags)} failed: run it to see why")
    return Measure(seconds, peak, json.loads(printed) | {"seconds": None})


def workers(scale: float, rounds: int, budget: list[str]) -> None:
    print("| Sweep | One worker | Two workers | Speed-up |\n|---|---:|---:|---:|")
    for deals, flags in RACES:
        last = max(1, round(deals * scale))
        name = " ".join([f"1-{last}", *flags])
        runs = [measure(last, [*flags, *budget, f"--workers={n}"]) for n in (1, 2) * rounds]
        one, two = (min(run.seconds for run in runs[start::2]) for start in (0, 1))
        print(f"| `{name}` | {one:.1f} s | {two:.1f} s | {one / two:.2f} |", flush=True)
        agree = all(run.summary == runs[0].summary for run in runs)
        require(agree, f"{name}: the verdicts depend on the number of workers")


def memory(scale: float, budget: list[str]) -> None:
    small = max(1, round(1_000_000 * scale))
    print(f"| Sweep | {small:,} deals | {10 * small:,} deals | Ratio |\n|---|---:|---:|---:|")
    for name, flags in {"Nothing stored": [], "With `--out`": ["--out", "DIR"]}.items():
        less, more = (measure(n, flags + budget).peak_bytes / 2**20 for n in (small, 10 * small))
        print(f"| {name} | {less:.0f} MiB | {more:.0f} MiB | {more / less:.2f} |", flush=True)


def main() -> None:
    arguments = parser(__doc__, ["workers", "memory"])
    arguments.add_argument("--scale", type=float, default=1, help="shrink every range by this")
    arguments.add_argument("--rounds", type=int, default=1, help="take the best of this many times")
    arguments.add_argument("--max-states", help="for every sweep, in place of the default")
    given = arguments.parse_intermixed_args()
    if given.rounds < 1:
        arguments.error("--rounds must be at least 1")
    budget = [f"--max-states={given.max_states}"] if given.max_states else []
    parts = {
        "workers": lambda: workers(given.scale, given.rounds, budget),
        "memory": lambda: memory(given.scale, budget),
    }
    for name in given.parts or parts:
        parts[name]()
        print()
    finish()


if __name__ == "__main__":
    main()
