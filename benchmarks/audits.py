"""Has the auditor confirm the losses that docs/results.md reports. Fails if it wins one.

deals   The published impossible deals, and those that were open. Needs --data.
games   The first --losses losses among seeds 1-10,000, under each set of rules in that page.
"""

from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from benchmarks.common import finish, parser, published, require
from freecell import GAMES, Position, Rules, deal, sweep
from freecell.solver.auditing import run_auditor
from freecell.solver.budget import Budget, Meter

SEEDS = range(1, 10_001)
STRETCH = 500  # seeds swept at a time, so that no more are swept than are needed
FINDING_STATES = 1_000_000
RULE_SETS = [
    *(Rules(cells=cells) for cells in (3, 2, 1, 0)),
    *(Rules(columns=columns) for columns in (7, 6, 5, 4)),
    *(Rules(game) for game in GAMES if game not in ("freecell", "relaxed-freecell")),
]
ONCE_OPEN = [
    deal(384243, Rules(cells=2)),
    *(deal(number, numbering="pysol") for number in (435222738, 277276971)),
    *map(deal, (6825625742, 1627303564, 2453704343, 8124117602)),
]


def print_row(label: str, losses: Iterable[Position], budget: Budget) -> None:
    results = [run_auditor(position, Meter(budget)) for position in losses]
    states = sorted(result.states for result in results if result.verdict == "unsolvable") or [0]
    confirmed = sum(result.verdict == "unsolvable" for result in results)
    median = states[len(states) // 2]
    print(
        f"| {label} | {confirmed:,} of {len(results):,} | {median:,} | {states[-1]:,} |", flush=True
    )
    for result in results:
        require(result.verdict != "solved", f"the auditor wins {result.start!r}")


def listed_deals(data: Path | None) -> None:
    budget = Budget(max_states=200_000_000, memory=8 * 2**30)
    for name in ("impossible-deals.txt", "impossible-deals-hardest.txt"):
        print_row(f"`{name}`", map(deal, published(data, name)), budget)
    print_row("The deals that were open", ONCE_OPEN, budget)


def losses_under(rules: Rules) -> Iterator[Position]:
    for first in SEEDS[::STRETCH]:
        seeds = range(first, first + STRETCH)
        swept = sweep(seeds, rules, numbering="seeded", max_states=FINDING_STATES, workers=1)
        yield from (deal(seed, rules, numbering="seeded") for seed in swept.unsolvable_deals)


def main() -> None:
    options = parser(__doc__, ("deals", "games"))
    options.add_argument("--losses", type=int, default=1000)
    options.add_argument("--game", action="append", choices=GAMES, help="only this game")
    asked = options.parse_args()
    print("| Losses | Confirmed | Median states | Most states |\n|---|---:|---:|---:|")
    if "deals" in (asked.parts or ["deals"]):
        listed_deals(asked.data)
    for rules in RULE_SETS if "games" in (asked.parts or ["games"]) else ():
        if rules.game in (asked.game or GAMES):
            print_row(str(rules), islice(losses_under(rules), asked.losses), Budget())
    finish()


if __name__ == "__main__":
    main()
