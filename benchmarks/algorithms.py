"""The three ways to find a win, for the statistics page: `python -m benchmarks.algorithms`."""

import json
from statistics import mean
from time import process_time

from freecell import deal, solve
from freecell.site.statistics import ALGORITHMS_PATH

DEALS = 40
# Each strategy's title, and the states of each of its passes.
STRATEGIES: dict[str, tuple[str, list[int | None]]] = {
    "kernel": ("Our solver", [None]),
    "astar": ("A*, in plain Python", [None]),
    "best-first": ("Best-first, in plain Python", [200_000, 1_000_000]),
}


def main() -> None:
    rows = []
    for strategy, (title, passes) in STRATEGIES.items():
        lengths, started = [], process_time()
        for number in range(1, DEALS + 1):
            tries = (
                solve(deal(number), strategy=strategy, max_states=n, memory=2**33) for n in passes
            )
            lengths += next(([len(result.moves)] for result in tries if result.moves), [])
        seconds = round((process_time() - started) / DEALS, 5)
        figures = {"solved": len(lengths) / DEALS, "seconds": seconds, "length": mean(lengths)}
        rows.append({"title": title, **figures})
        print(rows[-1], flush=True)
    ALGORITHMS_PATH.write_text(json.dumps({"version": 1, "deals": DEALS, "rows": rows}) + "\n")


if __name__ == "__main__":
    main()
