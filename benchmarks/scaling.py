"""How a sweep scales: two workers against one, and peak memory as the range grows tenfold.

    python benchmarks/scaling.py [workers] [memory]

Every figure is of a whole `freecell sweep` process. Run it on two idle cores. Prints Markdown,
and exits 1 if a target is missed.
"""

import argparse
import json
import os
import subprocess
import sys
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

LEAST_SPEED_UP = 1.8
MOST_GROWTH = 1.5


class Measure(NamedTuple):
    seconds: float
    peak_bytes: int
    summary: dict[str, object]


def measure(last: int, flags: list[str]) -> Measure:
    with TemporaryDirectory() as folder:
        flags = [folder if flag == "DIR" else flag for flag in flags]
        command = [sys.executable, "-m", "freecell", "sweep", f"1-{last}", "--json", *flags]
        started = perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            assert process.stdout
            printed = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - started
    if status:
        sys.exit(f"{' '.join(command)} failed")
    summary = json.loads(printed) | {"seconds": None}
    return Measure(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024), summary)


def workers(scale: float, rounds: int, budget: list[str]) -> bool:
    print("| Sweep | One worker | Two workers | Speed-up |\n|---|---:|---:|---:|")
    met = True
    # With two cells one deal takes much of the time, so that row shows a limit and has no target.
    for deals, flags in [(1_000_000, []), (1_000_000, ["--out", "DIR"]), (3_000, ["--cells", "2"])]:
        last = max(1, round(deals * scale))
        runs = [measure(last, [*flags, *budget, f"--workers={n}"]) for n in (1, 2) * rounds]
        if any(run.summary != runs[0].summary for run in runs):
            sys.exit("the verdicts depend on the number of workers")
        one, two = (min(run.seconds for run in runs[start::2]) for start in (0, 1))
        name = " ".join([f"1-{last}", *flags])
        print(f"| `{name}` | {one:.1f} s | {two:.1f} s | {one / two:.2f} |", flush=True)
        met &= one / two >= LEAST_SPEED_UP or "--cells" in flags
    return met


def memory(scale: float, budget: list[str]) -> bool:
    small = max(1, round(1_000_000 * scale))
    print(f"| Sweep | {small:,} deals | {10 * small:,} deals | Ratio |\n|---|---:|---:|---:|")
    met = True
    for flags in ([], ["--out", "DIR"]):
        less, more = (measure(n, flags + budget).peak_bytes / 2**20 for n in (small, 10 * small))
        name = f"`{' '.join(flags)}`" if flags else "nothing stored"
        print(f"| {name} | {less:.0f} MiB | {more:.0f} MiB | {more / less:.2f} |", flush=True)
        met &= more / less <= MOST_GROWTH
    return met


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", help="workers or memory; both by default")
    parser.add_argument("--scale", type=float, default=1, help="shrink every range by this factor")
    parser.add_argument("--rounds", type=int, default=1, help="take the best of this many times")
    parser.add_argument("--max-states", help="for every sweep, in place of the default")
    given = parser.parse_args()
    budget = [f"--max-states={given.max_states}"] if given.max_states else []
    parts = {
        "workers": lambda: workers(given.scale, given.rounds, budget),
        "memory": lambda: memory(given.scale, budget),
    }
    if unknown := set(given.parts) - set(parts):
        parser.error(f"there is no part {unknown.pop()!r}")
    missed = []
    for name in given.parts or parts:
        if not parts[name]():
            missed.append(name)
        print()
    for name in missed:
        print(f"FAILED: the target for {name}", file=sys.stderr)
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
