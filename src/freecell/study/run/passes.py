"""The budgets that a deal is tried with, one after another."""

from __future__ import annotations

from typing import Any, NamedTuple

from freecell.solver.budget import UNLIMITED
from freecell.study.records.rows import OpenRow
from freecell.study.records.tasks import Limits

EARLY_PASSES = (200_000, 1_000_000)


class Pass(NamedTuple):
    max_states: int
    memory: int
    alone: bool = False  # needs all the memory, so nothing else may run


class Passes:
    def __init__(self, limits: Limits, mode: str, sharers: int, most_for_one: int) -> None:
        """`most_for_one` is the memory beyond which a worker would be killed."""
        last = limits.max_states or UNLIMITED
        # The other modes spend their budget on deals already won, so a small one decides nothing.
        early = [states for states in EARLY_PASSES if 2 * states <= last and mode == "fast"]
        self.limits = limits
        self._last_try = Pass(last, min(limits.memory, most_for_one), alone=True)
        share = max(min(limits.memory // sharers, most_for_one), 1)
        self.shared = [Pass(states, share) for states in (*early, last)]
        self.first = self.shared[0]

    def to_json(self) -> dict[str, Any]:
        early = [stage.max_states for stage in self.shared[:-1]]
        return {"passes": [*early, self.limits.max_states], **self.limits._asdict()}

    def after(self, entry: OpenRow, tried: Pass | None = None) -> Pass | None:
        """The pass to try next, unless nothing in this budget could change the row.

        Memory that the system has just refused to `tried` is not asked for again in this run.
        """
        spent = entry.limit if entry.ran_out == "states" else entry.row.states
        stage = next((stage for stage in self.shared if stage.max_states > spent), None)
        if stage is None:
            return None
        if entry.ran_out == "time":
            return stage if self.limits.time is None or self.limits.time > entry.limit else None
        if entry.ran_out == "memory":
            had = tried.memory if tried else entry.limit
            return next((one for one in (stage, self._last_try) if one.memory > had), None)
        return stage
