"""Difficulty: the states that fast mode searches, as a percentile among winnable deals."""

from __future__ import annotations

import json
from bisect import bisect_left
from functools import cache
from pathlib import Path

from freecell.game import Rules
from freecell.solver.kernel import Status, Workspace

DIFFICULTIES = range(1, 11)
TABLE_PATH = Path(__file__).with_name("data") / "difficulty.json"
TABLE_VERSION = 1
FIRST_SAMPLE_DEAL = 3_000_000_001
SAMPLE_STATES = 200_000  # a deal that needs more is left out of the sample
SAMPLE_MEMORY = 2**28

_FEWEST_WINS = 20
_LEAST_COST = 10  # what dealing costs, in states, so that instant losses use up a sample too
_BATCH = 50


def percentile(states: int, rules: Rules) -> int | None:
    """The share of winnable deals, 0 to 99, that take fewer states. None if too few are won."""
    cuts = _cuts(rules)
    return bisect_left(cuts, states) if cuts else None


def difficulty(states: int, rules: Rules) -> int | None:
    """1 for the easiest tenth of winnable deals, up to 10 for the hardest."""
    share = percentile(states, rules)
    return None if share is None else share // 10 + 1


def measure_cuts(rules: Rules, wins: int, total_states: int) -> list[int]:
    """The 1st to 99th percentiles of a sample that ends at `wins` or at `total_states`."""
    efforts: list[int] = []
    first, spent = FIRST_SAMPLE_DEAL, 0
    with Workspace(SAMPLE_MEMORY) as workspace:
        while len(efforts) < wins and spent < total_states:
            numbers = range(first, first + _BATCH)
            batch = workspace.solve_deals(numbers, rules, max_states=SAMPLE_STATES)
            rows = zip(batch.status, batch.states, strict=True)
            efforts += (states for status, states in rows if status == Status.SOLVED)
            first, spent = first + _BATCH, spent + sum(batch.states) + _LEAST_COST * _BATCH
    if len(efforts) < _FEWEST_WINS:
        return []
    efforts.sort()
    return [efforts[len(efforts) * share // 100] for share in range(1, 100)]


@cache
def _cuts(rules: Rules) -> tuple[int, ...]:
    """From the table for the usual rules, and from a quick, repeatable sample for any others."""
    for row in json.loads(TABLE_PATH.read_text(encoding="utf-8"))["rows"]:
        if Rules.from_json(row["rules"]) == rules:
            return tuple(row["cuts"])
    return tuple(measure_cuts(rules, wins=1_000, total_states=5_000_000))
