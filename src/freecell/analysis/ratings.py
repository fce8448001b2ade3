"""How hard a position is."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Unpack

from freecell.analysis.difficulty import grade, level, percentile
from freecell.analysis.shared_budget import SharedBudget
from freecell.game import Position
from freecell.game.layout import check_position
from freecell.game.position import with_cells
from freecell.game.rules import CELL_COUNTS
from freecell.solver.budget import Limits
from freecell.solver.result import Verdict


@dataclass(frozen=True, slots=True)
class Rating:
    """How hard a position is.

    `fewest_cells_bounds` is (at least, at most), with None for "no win found with any number".
    `length` is that of a short solution, and `states` is what the first win or the proof took.
    `length`, `percentile` and `difficulty` are None unless that search found a win.
    """

    start: Position
    verdict: Verdict
    fewest_cells_bounds: tuple[int, int | None]
    length: int | None
    states: int
    percentile: int | None
    difficulty: int | None
    seconds: float
    ran_out: str | None = None

    @property
    def fewest_cells(self) -> int | None:
        """The fewest cells that win, if that is proved."""
        least, most = self.fewest_cells_bounds
        return least if least == most else None

    @property
    def level(self) -> str | None:
        """The difficulty as "easy", "medium", "hard" or "expert"."""
        return level(self.difficulty)

    def to_json(self) -> dict[str, Any]:
        return {
            **self.start.to_json(),
            "verdict": self.verdict,
            "fewest_cells": self.fewest_cells,
            "fewest_cells_bounds": list(self.fewest_cells_bounds),
            "length": self.length,
            "states": self.states,
            "percentile": self.percentile,
            "difficulty": self.difficulty,
            "level": self.level,
            "seconds": round(self.seconds, 6),
            "ran_out": self.ran_out,
        }


def rate(
    position: Position,
    **limits: Unpack[Limits],
) -> Rating:
    """The fewest cells that win, a solution's length, the search's effort, and a difficulty."""
    check_position(position)
    shared = SharedBudget(limits)
    result = shared.solve(position)
    length = share = None
    if result.verdict == "solved":
        length = len(shared.solve(position, "short").moves or result.moves)
    least, most = cell_bounds(position, result.verdict, shared)
    if result.verdict == "solved" and shared.ran_out != "cancelled":
        share = percentile(position)
    settled = result.verdict != "undecided" and (least == most or least not in CELL_COUNTS)
    return Rating(
        start=position,
        verdict=_verdict(position.rules.cells, least, most),
        fewest_cells_bounds=(least, most),
        length=length,
        states=result.states,
        percentile=share,
        difficulty=grade(share),
        seconds=shared.seconds,
        ran_out=None if settled else shared.ran_out,
    )


def _verdict(cells: int, least: int, most: int | None) -> Verdict:
    """Searches with other numbers of cells can settle what the position's own left open."""
    if cells < least:
        return "unsolvable"
    return "solved" if most is not None and most <= cells else "undecided"


def cell_bounds(
    position: Position,
    verdict: Verdict,
    shared: SharedBudget,
    most_states: int | None = None,
    *,
    up_to: int = CELL_COUNTS.stop,
) -> tuple[int, int | None]:
    """A cell more never hurts, so a win settles every larger count and a loss every smaller."""
    own = position.rules.cells
    least = position.fewest_cells_possible
    most = CELL_COUNTS.stop
    for cells in (own, *range(own - 1, -1, -1), *range(own + 1, up_to)):
        if cells != own:
            if not least <= cells < most or shared.is_over():
                continue
            verdict = shared.solve(with_cells(position, cells), most_states=most_states).verdict
        if verdict == "solved":
            most = cells
        elif verdict == "unsolvable":
            least = cells + 1
    return least, most if most in CELL_COUNTS else None
