"""How hard a position is."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Unpack

from freecell.analysis.asking import Answer, ask
from freecell.analysis.facts import words_of
from freecell.game import Position
from freecell.game.layout import check_position
from freecell.solver import Limits, check_win
from freecell.solver.kernel.library import lib
from freecell.solver.result import Verdict

DIFFICULTIES = range(1, 11)
LEVELS = {
    name: [difficulty for difficulty in DIFFICULTIES if lib.fc_level_of(difficulty) == code]
    for code, name in enumerate(words_of("fc_level"))
    if name
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Rating(Answer):
    """How hard a position is.

    `fewest_cells_bounds` is (at least, at most), with None for "no win found with any number",
    and `fewest_cells` is None unless they meet. `length` is that of a short solution, and `states`
    is what the first win or the proof took. `length`, `percentile`, `difficulty` and `level` are
    None unless that search found a win.
    """

    verdict: Verdict
    fewest_cells: int | None
    fewest_cells_bounds: tuple[int, int | None]
    length: int | None
    percentile: int | None
    difficulty: int | None
    level: str | None


def rate(position: Position, **limits: Unpack[Limits]) -> Rating:
    """The fewest cells that win, a solution's length, the search's effort, and a difficulty."""
    check_position(position)
    facts = ask("rating", position, limits)
    least, most, line = facts.pop("least_cells"), facts.pop("most_cells"), facts.pop("line")
    facts["states"] = facts.pop("effort")
    if has_win := bool(line) or position.is_won():
        check_win(position, line)
    return Rating(
        start=position,
        fewest_cells=least if least == most else None,
        fewest_cells_bounds=(least, most),
        length=len(line) if has_win else None,
        **facts,
    )
