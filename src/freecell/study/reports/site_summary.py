"""The small summary of real sweeps from which the site's statistics page is built."""

from collections import Counter
from math import log10
from typing import Any

from freecell.game import Rules
from freecell.study.errors import StudyError
from freecell.study.reports.findings import Finding
from freecell.study.reports.report import Report

VERSION = 1
BINS_A_DECADE = 8

Json = dict[str, Any]


def site_summary(report: Report) -> Json:
    by_cells = {
        finding.rules.cells: (finding, data)
        for finding in report.findings
        if _fits_page(finding, data := finding.to_json())
    }
    finding, main = by_cells.get(Rules().cells, (None, {}))
    if finding is None or not main["hardest"]:
        raise StudyError(
            "the statistics page needs the rows of a finished sweep of one range of Microsoft "
            "deals, by the kernel in fast mode under the standard rules"
        )
    efforts = main["states"].pop("histogram")
    return {
        "version": VERSION,
        **_verdicts(main),
        "solver_versions": main["solver_versions"],
        **{key: main[key] for key in ("length", "manual_length", "easiest", "hardest")},
        "states": {**main["states"], "bins_a_decade": BINS_A_DECADE, "bins": _binned(efforts)},
        "difficulty": _by_tenths_of_effort(finding),
        "ace_at_once": main["ace_at_once"],
        "impossible": main["first_unsolvable"],
        "cells": [
            {"cells": cells, **_verdicts(data)} for cells, (_, data) in sorted(by_cells.items())
        ],
    }


def _fits_page(finding: Finding, data: Json) -> bool:
    usual = (data["numbering"], data["strategy"], data["mode"]) == ("microsoft", "kernel", "fast")
    sizes = [last - first + 1 for first, last in data["ranges"]]
    return usual and sizes == [finding.deals] and finding.rules == Rules(cells=finding.rules.cells)


def _verdicts(data: Json) -> Json:
    keys = ("deals", "solved", "unsolvable", "undecided", "winnable", "interval")
    limits = [budget["max_states"] for budget in data["budgets"]]
    return {
        "range": data["ranges"][0],
        **{key: data[key] for key in keys},
        "max_states": max(limits) if all(limits) else None,
        "published": data["published"] and data["published"]["share"],
    }


def _binned(histogram: list[list[int]]) -> list[tuple[int, int]]:
    """Bin n counts the efforts from 10 ** (n / BINS_A_DECADE)."""
    bins: Counter[int] = Counter()
    for states, count in histogram:
        bins[int(BINS_A_DECADE * log10(max(states, 1)))] += count
    return sorted(bins.items())


def _by_tenths_of_effort(finding: Finding) -> list[Json]:
    deals, moves = finding._measures.tally.states, finding._measures.moves_by_states
    levels: dict[int, list[int]] = {}
    easier, total = 0, deals.total()
    for states in sorted(deals):
        levels.setdefault(10 * easier // total + 1, []).append(states)
        easier += deals[states]
    return [
        {
            "level": level,
            "states": [band[0], band[-1]],
            "deals": (count := sum(deals[states] for states in band)),
            "mean_length": round(sum(moves[states] for states in band) / count, 2),
        }
        for level, band in levels.items()
    ]
