"""How a sweep scales: two workers against one, and peak memory as the range grows tenfold.

    python benchmarks/scaling.py [workers] [memory]

Every figure is of a whole `freecell sweep` process. Run it on two idle cores. Prints Markdown,
and exits 1 if a row misses the target beside it.

workers   Every sweep must give the same verdicts with one worker and with two, and a million
          deals must go faster. With two cells one search takes much of the time, so that row
          shows the limit of the speed-up, and only its verdicts are checked.
memory    The peak must stay nearly level. It includes the largest search, and a longer range
          holds a larger one: give a small --max-states to see the rest of the sweep alone.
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
# Deals, flags, and whether the speed-up has a target.
RACES = [
    (1_000_000, [], True),
    (1_000_000, ["--out", "DIR"], True),
    (3_000, ["--cells", "2"], False),
]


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


def workers(scale: float, rounds: int, budget: list[str]) -> list[str]:
    print("| Sweep | One worker | Two workers | Speed-up | Target |\n|---|---:|---:|---:|---|")
    failures = []
    for deals, flags, has_target in RACES:
        last = max(1, round(deals * scale))
        name = " ".join([f"1-{last}", *flags])
        runs = [measure(last, [*flags, *budget, f"--workers={n}"]) for n in (1, 2) * rounds]
        one, two = (min(run.seconds for run in runs[start::2]) for start in (0, 1))
        target = "same verdicts" + (f", at least {LEAST_SPEED_UP}" if has_target else " only")
        print(f"| `{name}` | {one:.1f} s | {two:.1f} s | {one / two:.2f} | {target} |", flush=True)
        if any(run.summary != runs[0].summary for run in runs):
            failures.append(f"{name}: the verdicts depend on the number of workers")
        if has_target and one / two < LEAST_SPEED_UP:
            failures.append(f"{name}: two workers are under {LEAST_SPEED_UP} times as fast")
    return failures


def memory(scale: float, budget: list[str]) -> list[str]:
    small = max(1, round(1_000_000 * scale))
    print(f"| Sweep | {small:,} deals | {10 * small:,} deals | Ratio | Target |")
    print("|---|---:|---:|---:|---|")
    failures = []
    for name, flags in {"Nothing stored": [], "With `--out`": ["--out", "DIR"]}.items():
        less, more = (measure(n, flags + budget).peak_bytes / 2**20 for n in (small, 10 * small))
        figures = f"{less:.0f} MiB | {more:.0f} MiB | {more / less:.2f}"
        print(f"| {name} | {figures} | at most {MOST_GROWTH} |", flush=True)
        if more / less > MOST_GROWTH:
            failures.append(f"{name}: peak memory grew over {MOST_GROWTH} times")
    return failures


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
    if given.rounds < 1:
        parser.error("--rounds must be at least 1")
    failures = []
    for name in given.parts or parts:
        failures += parts[name]()
        print()
    for failure in failures:
        print(f"FAILED: {failure}", file=sys.stderr)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
