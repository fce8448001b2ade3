"""Short solutions against the best known lengths.

    python -m benchmarks.short [default] [0.1] [2] [--deals N] [--data DIR]

The parts are budgets of time. Without published results, the baseline is the solver's own line at
1,000,000 states. Run it on an idle machine. Prints Markdown, and exits 1 if a deal is not won.
"""

from statistics import mean

from benchmarks.common import finish, parser, published, require
from freecell import deal, solve

# The deals, and the seconds for each.
RUNS = {"default": (1000, None), "0.1": (1000, 0.1), "2": (200, 2)}


def main() -> None:
    arguments = parser(__doc__, RUNS)
    arguments.add_argument("--deals", type=int, default=1000, help="at most this many in a part")
    given = arguments.parse_intermixed_args()
    if not 1 <= given.deals <= 1000:
        arguments.error("--deals must be from 1 to 1000")
    known = published(given.data, "best-known-lengths.txt") or {
        n: len(solve(deal(n), mode="short", max_states=10**6).moves)
        for n in range(1, given.deals + 1)
    }
    print("| Deals | Budget | Time a deal | Moves over | Longer | Equal | Shorter |")
    print("|---|---|---:|---:|---:|---:|---:|")
    records: dict[int, int] = {}
    for part in given.parts or RUNS:
        most_deals, seconds = RUNS[part]
        last = min(most_deals, given.deals)
        results = {n: solve(deal(n), mode="short", time=seconds) for n in range(1, last + 1)}
        over = {n: len(result.moves) - known[n] for n, result in results.items()}
        budget = f"`--time {seconds}`" if seconds else "default"
        require(all(result.moves for result in results.values()), f"{budget}: a deal was not won")
        records |= {n: min(by, records.get(n, 0)) for n, by in over.items() if by < 0}
        signs = [(by > 0) - (by < 0) for by in over.values()]
        print(
            f"| 1–{last:,} | {budget} "
            f"| {1000 * mean(result.seconds for result in results.values()):,.0f} ms "
            f"| {mean(over.values()):+.3f} "
            f"| {signs.count(1)} | {signs.count(0)} | {signs.count(-1)} |",
            flush=True,
        )
    beaten = [f"{n} ({known[n] + by} for {known[n]})" for n, by in sorted(records.items())]
    print(f"\nShorter than the best known: {', '.join(beaten) or 'none'}.")
    finish()


if __name__ == "__main__":
    main()
