"""Findings that differ only in their cells, with what each cell adds to the one before."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from freecell.game import Rules

if TYPE_CHECKING:
    from freecell.study.reports.findings import Finding

Json = dict[str, Any]


def cell_curves(findings: Iterable[tuple[Finding, Json]]) -> list[Json]:
    """Takes each finding with its `to_json()`. Chosen deals are no fair sample, so are left out."""
    families: defaultdict[str, dict[int, Json]] = defaultdict(dict)
    for finding, data in findings:
        if data["ranges"]:
            with_own_cells = Rules.from_json({**data["rules"], "cells": None})
            families[finding._label_for(with_own_cells)][finding.rules.cells] = data
    return [
        {"label": label, "points": [_point(cells, by_cells) for cells in sorted(by_cells)]}
        for label, by_cells in families.items()
        if len(by_cells) > 1
    ]


def _point(cells: int, by_cells: dict[int, Json]) -> Json:
    finding, worth = by_cells[cells], None
    if fewer := by_cells.get(cells - 1):
        (low, high), (fewer_low, fewer_high) = finding["winnable"], fewer["winnable"]
        # Another cell never loses a deal, however the undecided fall or the samples differ.
        worth = [max(low - fewer_high, 0.0), max(high - fewer_low, 0.0)]
    shared = {key: finding[key] for key in ("deals", "winnable", "interval", "published")}
    return {"cells": cells, **shared, "worth": worth}
