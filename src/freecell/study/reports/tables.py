"""A report's tables and notes in words, shared by the terminal and the page."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from freecell.game import Rules, rule_words
from freecell.game.errors import listed
from freecell.study.errors import VERSIONS_DIFFER
from freecell.study.records.spans import in_words
from freecell.study.reports.estimates import percent
from freecell.study.reports.repeating import BOARD_FILE
from freecell.study.store.manifest import DEAL_LIST

Json = dict[str, Any]

_AGREEMENT = {True: "yes", False: "NO", None: "–"}
_NUMBERINGS = {
    "microsoft": "Microsoft deals",
    "seeded": "seeds",
    "pysol": "PySolFC deals",
    "boards": "boards on lines",
}


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]
    notes: list[str]


def tables(report: Json) -> dict[str, Table]:
    findings = _briefly_labelled(report["findings"])
    made = {
        "verdicts": _verdicts(findings),
        "winnability": _winnability(findings),
        "cells": _cells(report["cell_curves"]),
        "length": _length(findings),
        "effort": _effort(findings),
        "aces": _aces(findings),
        "cross_check": _cross_check(findings),
        "rules": _rules(findings),
    }
    return {name: table for name, table in made.items() if table.rows}


def warnings(report: Json) -> Iterator[str]:
    for finding in report["findings"]:
        label = finding["label"]
        if wrong := finding["cross_check"]["contradicted"]:
            deals = in_words([(deal, deal) for deal in wrong])
            yield f"WRONG VERDICT. {label}: the auditor wins {deals}, stored as impossible."
        if finding["gaps"]:
            yield f"Gap. {label}: there are no rows for {in_words(finding['gaps'])}."
        if finding["overlaps"]:
            deals = in_words(finding["overlaps"])
            yield f"Overlap. {label}: more than one folder has {deals}; each deal counts once."
        if len(versions := finding["solver_versions"]) > 1:
            yield f"Note. {label}: {len(versions)} solver versions made the rows. {VERSIONS_DIFFER}"
    for folder in report["not_started"]:
        yield f"Gap. {folder} has no rows yet."


def repeating(report: Json) -> str:
    """What goes before the report's commands."""
    findings = report["findings"]
    solvers = dict.fromkeys(version for f in findings for version in f["solver_versions"])
    words = f"Made by freecell {report['freecell_version']}, from rows by solver {listed(solvers)}."
    if any(f["numbering"] == "boards" for f in findings):
        words += f" {BOARD_FILE} stands for the file of boards that was swept."
    if any(f["numbering"] != "boards" and not f["ranges"] for f in findings):
        words += f" {DEAL_LIST} is in the folder of each sweep of listed deals."
    return f"{words} These commands repeat it:"


def _briefly_labelled(findings: list[Json]) -> list[Json]:
    """A title that no other game has is label enough, since the table of rules spells it out."""
    games = [Rules.from_json(f["rules"]) for f in findings]
    titles = Counter(game.title for game in games)
    return [
        f | {"label": f["label"].replace(str(game), game.title)}
        if game.title and titles[game.title] == 1
        else f
        for f, game in zip(findings, games, strict=True)
    ]


def _rules(findings: list[Json]) -> Table:
    """Each game in full, for a reader who does not know its name."""
    rows = []
    for f in findings:
        rules = Rules.from_json(f["rules"])
        uses = {"dealing": rules.dealing != "round", "heights": rules.heights != "even"}
        uses |= {"dealt_cells": bool(rules.dealt_cells), "reserve": rules.reserve > 0}
        dealing = [rule_words.in_words(rule, getattr(rules, rule)) for rule in uses if uses[rule]]
        play = [rules.build, rules.spaces, rules.supermove, "yes" if rules.take_back else "no"]
        piles = [str(rules.columns), str(rules.cells)]
        rows.append([f["label"], *piles, *play, ", ".join(dealing) or "round"])
    headings = ["", "Columns", "Cells", "Build", "Spaces", "Runs", "Take back", "Deal"]
    return Table("Rules", headings, rows, [])


def _verdicts(findings: list[Json]) -> Table:
    counts = ("deals", "solved", "unsolvable", "undecided")
    rows = [[f["label"], _sample(f), *(f"{f[name]:,}" for name in counts)] for f in findings]
    notes = [
        f"{name} in {f['label']}: {', '.join(map(str, f[f'first_{key}']))}."
        for f in findings
        for name, key in (("Impossible", "unsolvable"), ("Undecided", "undecided"))
        if 0 < f[key] <= 10
    ]
    headings = ["", "Sample", "Deals", "Solved", "Impossible", "Undecided"]
    return Table("Verdicts", headings, rows, notes)


def _sample(finding: Json) -> str:
    name = _NUMBERINGS[finding["numbering"]]
    spans = finding["ranges"]
    return f"{name} {in_words(spans, most=2)}" if spans else f"listed {name}"


def _winnability(findings: list[Json]) -> Table:
    rows = []
    for f in findings:
        published = f["published"] or {"figure": "–", "agrees": None}
        shares = [percent(*f[name], deals=f["deals"]) for name in ("winnable", "interval")]
        rows.append([f["label"], *shares, published["figure"], _AGREEMENT[published["agrees"]]])
    notes = [
        "Winnable runs from the share proved solvable to that plus the share undecided. "
        "The interval widens each end to its Wilson 95% limit."
    ]
    if sources := dict.fromkeys(f["published"]["source"] for f in findings if f["published"]):
        notes.append(
            f"Published figures: {'; '.join(sources)}. They agree when the intervals meet, "
            "which by chance alone fails about one time in twenty."
        )
    if not all(f["ranges"] for f in findings):
        notes.append("Listed deals may not be a fair sample, so they are not judged.")
    headings = ["", "Winnable", "95% interval", "Published", "Agrees"]
    return Table("Winnability", headings, rows, notes)


def _cells(curves: list[Json]) -> Table:
    rows = [
        [
            curve["label"],
            str(point["cells"]),
            percent(*point["winnable"], deals=point["deals"]),
            " to ".join(dict.fromkeys(f"{100 * end:+.2f}" for end in point["worth"] or ())) or "–",
        ]
        for curve in curves
        for point in curve["points"]
    ]
    note = "A cell's worth is the percentage points that it adds to the game with one fewer."
    return Table("What each cell is worth", ["", "Cells", "Winnable", "Worth"], rows, [note])


def _length(findings: list[Json]) -> Table:
    rows = [
        [f["label"], *_figures(f["length"]), f"{f['manual_length']['mean']:.1f}"]
        for f in findings
        if f["length"]
    ]
    headings = ["", "Mean", "Median", "99%", "Most", "Mean not automatic"]
    note = "Length counts every move, automatic ones too, in the solution that was found."
    return Table("Length of solutions", headings, rows, [note])


def _effort(findings: list[Json]) -> Table:
    rows = [[f["label"], *_figures(f["states"])] for f in findings if f["states"]]
    note = "Effort is the states searched in a solved deal, kept to three significant figures."
    return Table("Search effort", ["", "Mean", "Median", "99%", "Most"], rows, [note])


def _figures(spread: Json) -> list[str]:
    mean = f"{spread['mean']:,.{1 if spread['mean'] < 1000 else 0}f}"
    return [mean, *(f"{spread[name]:,}" for name in ("median", "p99", "max"))]


def _aces(findings: list[Json]) -> Table:
    rows = []
    for f in findings:
        ace = f["ace_at_once"]
        shares = [percent(ace["share"], deals=1), percent(*ace["interval"], deals=1)]
        exact = "–" if ace["exact"] is None else percent(ace["exact"], deals=1)
        rows.append([f["label"], f"{ace['deals']:,}", *shares, exact])
    headings = ["", "Deals seen", "Share", "95% interval", "Exact"]
    note = "The exact share is that of a perfect shuffle."
    return Table("An ace playable at once", headings, rows, [note])


def _cross_check(findings: list[Json]) -> Table:
    outcomes = ("confirmed", "too_large", "contradicted")
    rows = [
        [f["label"], str(check["sampled"]), *(str(len(check[name])) for name in outcomes)]
        for f in findings
        if (check := f["cross_check"])["sampled"]
    ]
    note = (
        "A random sample of the impossible deals, searched again by the auditor, a second prover. "
        f"Too large means more than {findings[0]['cross_check']['max_states']:,} states."
    )
    headings = ["", "Sampled", "Confirmed", "Too large", "Contradicted"]
    return Table("Cross-check", headings, rows, [note])
