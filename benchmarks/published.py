"""Checks sweeps and studies against published results, and prints Markdown.

    python -m benchmarks.published [PART ...] [--data DIR] [--results DIR]

Without published lists, only the published totals are compared. Rows and each
part's Markdown are kept in --results, so a part resumes, and a larger --max-states retries only
the undecided. Exits 1 if a part fails its check:

impossible   No verdict contradicts the published list of impossible deals.
cells        No verdict or total contradicts Pringle's.
classic      The auditor wins no deal called impossible.
strategies   None: it only measures.
games        Every win replays under the Python rules, and the auditor wins no loss.
take-back    Every rescue replays under the Python rules.

A share that differs from a published one is marked but does not fail, since chance alone does
that about one time in twenty.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any

import click

from benchmarks import common
from benchmarks.common import published, require
from freecell import GAMES, Rules, report, run_study, sweep
from freecell.cli import quantities
from freecell.cli.progress import StatusLine
from freecell.cli.sweeping import progress_text
from freecell.solver import DEFAULT_STATES
from freecell.study import Report, SweepSummary
from freecell.study.reports.estimates import percent
from freecell.study.reports.published import PUBLISHED

FIRST_RELEASE = 32_000
LOST_IN_FIRST_RELEASE = {3: 199, 2: 6_619, 1: 25_711, 0: 31_931}  # by cells, from Pringle
TAKE_BACK_DEALS = 3_000  # with fewer than four cells
CLAIMS = {"kernel": "–", "best-first": "99.68%", "astar": "over 99.99%"}


@dataclass
class Bench:
    data: Path | None
    results: Path
    scale: float
    search: dict[str, Any]

    def sized(self, deals: int) -> int:
        return max(1, round(deals * self.scale))

    def sweep(self, name: str, deals: Iterable[int], rules: Rules, **options: Any) -> SweepSummary:
        """The summary's time is that of all the runs that made this folder."""
        with StatusLine() as status:
            summary = sweep(
                deals,
                rules,
                out=self.results / name,
                progress=lambda progress: status.show(f"{name}: {progress_text(progress)}"),
                **{**self.search, **options},
            )
        ledger = self.results / name / "_seconds.json"
        earlier = json.loads(ledger.read_text()) if ledger.exists() else 0
        summary.seconds = earlier + (summary.seconds if summary.searched else 0)
        ledger.write_text(json.dumps(summary.seconds))
        return summary

    def with_cells(self, cells: int) -> SweepSummary:
        deals = range(1, self.sized(FIRST_RELEASE) + 1)
        return self.sweep(f"cells/{cells}", deals, Rules(cells=cells))


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Iterable[object]) -> str:
        return "| " + " | ".join(f"{c:,}" if isinstance(c, int) else str(c) for c in cells) + " |"

    rule = "|---|" + "---:|" * (len(headings) - 1)
    return "\n".join([line(headings), rule, *map(line, rows)])


def named(deals: Sequence[int], most: int = 12) -> str:
    return ", ".join(map(str, deals[:most])) + (", …" if len(deals) > most else "") or "none"


def seconds(summary: SweepSummary) -> str:
    return f"{summary.seconds:,.1f} s"


def impossible(bench: Bench) -> str:
    """Microsoft deals against the published list of impossible ones"""
    last = bench.sized(10_000_000)
    known = {deal for deal in published(bench.data, "impossible-deals.txt") if deal <= last}
    summary = bench.sweep("impossible", range(1, last + 1), Rules())
    decided = known - set(summary.undecided_deals)
    differing = sorted(decided ^ set(summary.unsolvable_deals)) if bench.data else []
    fits = summary.unsolvable <= 130 <= summary.unsolvable + summary.undecided
    require(bench.scale != 1 or fits, "our counts rule out the published 130 impossible deals")
    require(not differing, f"the impossible deals differ in {named(differing)}")
    counts = [summary.solved, summary.unsolvable, summary.undecided, len(known)]
    return table(
        ["Deals", "Solved", "Impossible", "Undecided", "Published", "In one list only", "Time"],
        [[f"1–{last:,}", *counts, named(differing), seconds(summary)]],
    )


def cells(bench: Bench) -> str:
    """Microsoft deals with fewer cells, against Pringle's verdicts and counts"""
    last = bench.sized(FIRST_RELEASE)
    fewest = {
        deal: need
        for deal, need in published(bench.data, "fewest-cells.txt").items()
        if deal <= last
    }
    rows = []
    for count, lost_in_all in LOST_IN_FIRST_RELEASE.items():
        summary = bench.with_cells(count)
        lost, undecided = set(summary.unsolvable_deals), set(summary.undecided_deals)
        decided = fewest.keys() - undecided
        wrong = sorted(deal for deal in decided if (deal in lost) != (fewest[deal] > count))
        total = "–"
        if last == FIRST_RELEASE:
            total = f"{lost_in_all:,}"
            fits = len(lost) <= lost_in_all <= len(lost) + len(undecided)
            require(fits, f"{count} cells: our counts rule out the published {total}")
        require(not wrong, f"{count} cells: verdicts differ on {named(wrong)}")
        ours = [count, summary.solved, len(lost), len(undecided)]
        rows.append([*ours, total, len(decided), len(wrong), seconds(summary)])
    headings = ["Cells", "Solved", "Impossible", "Undecided", "Published impossible"]
    headings += ["Verdicts compared", "Contradicted", "Time"]
    return f"Deals 1–{last:,}, up to {_budget(bench)} states each.\n\n{table(headings, rows)}"


def classic(bench: Bench) -> str:
    """The classic study"""
    started = perf_counter()
    # Always from nothing, since its time is part of the result.
    made = run_study(deals=[bench.sized(10_000), *[bench.sized(3_000)] * 4], **bench.search)
    elapsed = perf_counter() - started
    (bench.results / "classic.html").write_text(made.to_html(), encoding="utf-8")
    return f"{_beside_published(bench, made)}\n\nThe whole study took {elapsed:,.0f} s."


def strategies(bench: Bench) -> str:
    """The plain-Python strategies beside the kernel, each at its own default limit"""
    deals, rows = range(1, bench.sized(1_000) + 1), []
    for strategy, claim in CLAIMS.items():
        name = f"strategies/{strategy}"
        options = {"numbering": "seeded", "strategy": strategy, "max_states": None}
        summary = bench.sweep(name, deals, Rules(), **options)
        found = report(bench.results / name, cross_check=0).to_json()["findings"][0]
        shares = [[summary.solved / len(deals)], found["solved_interval"]]
        means = [f"{found[key]['mean']:.1f}" for key in ("length", "manual_length")]
        solved = [percent(*share, deals=len(deals)) for share in shares]
        rows.append([f"`{strategy}`", *solved, claim, *means, seconds(summary)])
    headings = ["Strategy", "Solved", "95% interval", "Published", "Mean length"]
    return f"Seeds 1–{len(deals):,}.\n\n" + table([*headings, "Not automatic", "Time"], rows)


def games(bench: Bench) -> str:
    """Every game, and every set of rules with a published figure"""
    deals, elapsed = range(1, bench.sized(10_000) + 1), 0.0
    for rules in dict.fromkeys([*PUBLISHED, *map(Rules, GAMES)]):
        name = f"games/{rules.game}-{rules.cells}-{rules.columns}-{rules.build}-{rules.dealing}"
        elapsed += bench.sweep(name, deals, rules, numbering="seeded", solutions=True).seconds
    made = report(bench.results / "games", workers=bench.search["workers"])
    (bench.results / "games.html").write_text(made.to_html(), encoding="utf-8")
    method = f"Seeds 1–{len(deals):,}, {elapsed:,.0f} s in all."
    return f"{method}\n\n{_beside_published(bench, made)}"


def take_back(bench: Bench) -> str:
    """Impossible deals that taking cards back from the foundations rescues"""
    last = bench.sized(10_000_000)
    lost = {4: bench.sweep("impossible", range(1, last + 1), Rules()).unsolvable_deals}
    fewer = bench.sized(TAKE_BACK_DEALS)
    for count in LOST_IN_FIRST_RELEASE:
        lost[count] = [deal for deal in bench.with_cells(count).unsolvable_deals if deal <= fewer]
    rows = []
    for count, deals in lost.items():
        if not deals:
            continue
        # Keeping the solutions has every rescue replayed through the Python rules. The size is
        # in the name because a larger budget can lengthen the list.
        rules, name = Rules(cells=count, take_back=True), f"take-back/{count}-{len(deals)}"
        summary = bench.sweep(name, deals, rules, solutions=True)
        rescued = sorted({*deals} - {*summary.unsolvable_deals, *summary.undecided_deals})
        among = f"1–{last if count == 4 else fewer:,}"
        counts = [len(deals), summary.solved, summary.unsolvable, summary.undecided]
        rows.append([count, among, *counts, named(rescued), seconds(summary)])
    headings = ["Cells", "Deals", "Impossible without", "Rescued", "Still impossible", "Undecided"]
    return table([*headings, "Rescued deals", "Time"], rows)


def _budget(bench: Bench) -> str:
    return f"{bench.search['max_states'] or DEFAULT_STATES:,}"


def _beside_published(bench: Bench, made: Report) -> str:
    require(made.sound, "the auditor won a deal that was called impossible")
    rows = [
        [
            *(f.label, f.solved, f.unsolvable, f.undecided),
            *(percent(*ends, deals=f.deals) for ends in (f.winnable, f.interval)),
            *((f.published, "yes" if f.agrees else "**no**") if f.published else ("–", "–")),
        ]
        for f in made.findings
    ]
    headings = ["Game", "Solved", "Impossible", "Undecided", "Winnable", "95% interval"]
    return table([*headings, "Published", "Agrees"], rows)


PARTS: dict[str, Callable[[Bench], str]] = {
    part.__name__.replace("_", "-"): part
    for part in (impossible, cells, classic, strategies, games, take_back)
}


def main() -> None:
    parser = common.parser(__doc__, PARTS)
    parser.add_argument("--results", type=Path, default=Path("build/results"))
    parser.add_argument("--scale", type=float, default=1, help="shrink every sample by this factor")
    parser.add_argument("--workers", type=int)
    parser.add_argument("--max-states", type=quantities.count)
    parser.add_argument("--memory", type=quantities.size)
    try:
        given = parser.parse_intermixed_args()
    except click.BadParameter as error:
        parser.error(error.message)
    search = {name: getattr(given, name) for name in ("workers", "max_states", "memory")}
    bench = Bench(given.data, given.results, given.scale, search)
    bench.results.mkdir(parents=True, exist_ok=True)
    for name in given.parts or PARTS:
        text = f"## {PARTS[name].__doc__}\n\n{PARTS[name](bench)}\n"
        (bench.results / f"{name}.md").write_text(text, encoding="utf-8")
        print(text, flush=True)
    common.finish()


if __name__ == "__main__":
    main()
