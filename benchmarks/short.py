"""Short solutions against the best known lengths.

    python -m benchmarks.short [--data DIR]

Without published results, the baseline is the solver's own line at 1,000,000 states. Run it on an
idle machine. Prints Markdown, and exits 1 if a deal is not won, or if the mean moves over the best
known exceed the target in a row. The default budget has no target for length.
"""

from statistics import mean

from benchmarks.common import finish, parser, published, require
from freecell import deal, solve

# Deals, seconds for each (None for the default budget), and the most moves over, on average.
RUNS = [(1000, None, None), (1000, 0.1, 0.5), (200, 2, 0.1)]


def main() -> None:
    known = published(parser(__doc__).parse_args().data, "best-known-lengths.txt") or {
        n: len(solve(deal(n), mode="short", max_states=10**6).moves) for n in range(1, 1001)
    }
    print("| Deals | Budget | Time a deal | Moves over | Target | Longer | Equal | Shorter |")
    print("|---|---|---:|---:|---:|---:|---:|---:|")
    records: dict[int, int] = {}
    for last, seconds, target in RUNS:
        results = {n: solve(deal(n), mode="short", time=seconds) for n in range(1, last + 1)}
        over = {n: len(result.moves) - known[n] for n, result in results.items()}
        budget = f"`--time {seconds}`" if seconds else "default"
        require(all(result.moves for result in results.values()), f"{budget}: a deal was not won")
        require(target is None or mean(over.values()) <= target, f"{budget}: lines are too long")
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
    finish()


if __name__ == "__main__":
    main()
