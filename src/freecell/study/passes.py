"""The budgets that a deal is tried with, one after another."""

from __future__ import annotations

from typing import Any, NamedTuple

from freecell.solver.budget import UNLIMITED
from freecell.study.rows import OpenRow

EARLY_PASSES = (200_000, 1_000_000)


class Limits(NamedTuple):
    """A sweep's whole budget: states and seconds for one search, bytes for all at once."""

    max_states: int | None
    time: float | None
    memory: int
    polish: int | None = None


class Pass(NamedTuple):
    max_states: int
    memory: int
    alone: bool = False  # needs all the memory, so nothing else may run


class Passes:
    def __init__(self, limits: Limits, mode: str, sharers: int) -> None:
        last = limits.max_states or UNLIMITED
        # The other modes spend their budget on deals already won, so a small one decides nothing.
        early = [states for states in EARLY_PASSES if 2 * states <= last and mode == "fast"]
        self.limits = limits
        share = max(limits.memory // sharers, 1)
        self.shared = [Pass(states, share) for states in (*early, last)]
        self.first = self.shared[0]

    def to_json(self) -> dict[str, Any]:
        early = [stage.max_states for stage in self.shared[:-1]]
        return {"passes": [*early, self.limits.max_states], **self.limits._asdict()}

    def after(self, entry: OpenRow) -> Pass | None:
        """The pass to try next, unless nothing in this budget could change the row."""
        spent = entry.limit if entry.ran_out == "states" else entry.row.states
        stage = next((stage for stage in self.shared if stage.max_states > spent), None)
        if stage is None:
            return None
        if entry.ran_out == "time":
            return stage if self.limits.time is None or self.limits.time > entry.limit else None
        if entry.ran_out == "memory" and stage.memory <= entry.limit:
            last_try = Pass(self.shared[-1].max_states, self.limits.memory, alone=True)
            return last_try if last_try.memory > entry.limit else None
        return stage
