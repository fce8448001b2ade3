"""One question that takes many searches to answer."""

from __future__ import annotations

from dataclasses import replace
from math import inf

from freecell.game import Position
from freecell.solver import Budget, Limits, Progress, Result
from freecell.solver.budget import Meter
from freecell.solver.kernel import POLISH_STATES
from freecell.solver.slices import run_kernel
from freecell.solver.solving import checked_result


class SharedBudget:
    """Each search gets the budget's states and memory; all of them share its time."""

    def __init__(self, limits: Limits) -> None:
        budget, progress, cancel = Budget.of(limits), limits.get("progress"), limits.get("cancel")
        self.states = 0
        self.ran_out: str | None = None  # what last left a search undecided
        self._budget = budget
        self._cancel = cancel
        self._whole = Meter(Budget(time=budget.time or inf), progress=progress, cancel=cancel)

    @property
    def seconds(self) -> float:
        return self._whole.seconds

    def meter(self, most_states: int | None = None) -> Meter:
        """A meter for one more search, whose states the caller adds to `states`."""
        limit = self._budget.state_limit()
        budget = replace(
            self._budget,
            max_states=min(limit, most_states or limit),
            time=max(self._whole.time - self.seconds, 1e-9),
        )
        return Meter(budget, progress=self._report, cancel=self._cancel)

    def solve(
        self,
        position: Position,
        mode: str = "fast",
        most_states: int | None = None,
        polish: int = POLISH_STATES,
    ) -> Result:
        """Short mode spends only its `polish`, however large the budget."""
        meter = self.meter(most_states)
        finding = run_kernel(position, mode, meter, polish)
        result = checked_result(position, finding, meter.seconds)
        self.states += result.states
        if result.verdict == "undecided":
            self.ran_out = result.ran_out
        return result

    def is_over(self) -> bool:
        """Whether the time is up or the caller has cancelled."""
        reason = self._whole.ran_out(self.states)
        self.ran_out = reason or self.ran_out
        return reason is not None

    def _report(self, progress: Progress) -> None:
        self._whole.ran_out(self.states + progress.states)
