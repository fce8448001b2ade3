"""Short solutions against the best known lengths.

    python benchmarks/short.py DATA

DATA holds best-known-lengths.txt (macroxue/freecell): a deal and a length a line. Run it on an
idle machine. Prints Markdown, and exits 1 if a deal is not won, or if the mean moves over the best
known exceed the target in a row. The default budget has no target for length.
"""

import argparse
import sys
from pathlib import Path
from statistics import mean

from freecell import deal, solve

# Deals, seconds for each (None for the default budget), and the most moves over, on average.
RUNS = [(1000, None, None), (1000, 0.1, 0.5), (200, 2, 0.1)]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    try:
        text = (parser.parse_args().data / "best-known-lengths.txt").read_text(encoding="utf-8")
    except OSError as error:
        parser.error(str(error))
    words = list(map(int, text.split()))
    known = dict(zip(words[::2], words[1::2], strict=True))

    print("| Deals | Budget | Time a deal | Moves over | Target | Longer | Equal | Shorter |")
    print("|---|---|---:|---:|---:|---:|---:|---:|")
    records: dict[int, int] = {}
    failures = []
    for last, seconds, target in RUNS:
        results = {n: solve(deal(n), mode="short", time=seconds) for n in range(1, last + 1)}
        over = {n: len(result.moves) - known[n] for n, result in results.items()}
        budget = f"`--time {seconds}`" if seconds else "default"
        if any(result.verdict != "solved" for result in results.values()):
            failures.append(f"{budget}: a deal was not won")
        if target is not None and mean(over.values()) > target:
            failures.append(f"{budget}: over {target} moves longer than the best known")
        records |= {n: min(by, records.get(n, 0)) for n, by in over.items() if by < 0}
        signs = [(by > 0) - (by < 0) for by in over.values()]
        print(
            f"| 1–{last:,} | {budget} "
            f"| {1000 * mean(result.seconds for result in results.values()):,.0f} ms "
            f"| {mean(over.values()):+.3f} | {f'at most {target}' if target else 'none'} "
            f"| {signs.count(1)} | {signs.count(0)} | {signs.count(-1)} |",
            flush=True,
        )
    beaten = [f"{n} ({known[n] + by} for {known[n]})" for n, by in sorted(records.items())]
    print(f"\nShorter than the best known: {', '.join(beaten) or 'none'}.")
    for failure in failures:
        print(f"FAILED: {failure}", file=sys.stderr)
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
