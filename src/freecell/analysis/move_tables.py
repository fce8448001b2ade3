"""Every legal move of a position, with what it leads to."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple, Unpack

from freecell.analysis.ratings import cell_bounds
from freecell.analysis.shared_budget import SharedBudget
from freecell.game import Move, Position
from freecell.game.layout import check_position
from freecell.game.moves import PLACES
from freecell.solver import Limits
from freecell.solver.result import Verdict
from freecell.solver.tables import Table, table_of

# Unless the caller sets `max_states`, these keep an answer quick enough to be live.
MOVE_CELL_STATES, MOVE_POLISH = 150_000, 40_000
ORDER = ("solved", "undecided", "unsolvable")


class Option(NamedTuple):
    """`length` is that of the best win found that starts with `move`. `fewest_cells` is for the
    position after it, and is None unless it is proved."""

    move: Move
    verdict: Verdict
    length: int | None
    fewest_cells: int | None

    def to_json(self) -> dict[str, Any]:
        return {**self._asdict(), "move": self.move.to_json()}


@dataclass(frozen=True, slots=True)
class Analysis:
    """`moves` has every legal move, best first."""

    start: Position
    verdict: Verdict
    moves: tuple[Option, ...]
    states: int
    seconds: float
    ran_out: str | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            **self.start.to_json(),
            "verdict": self.verdict,
            "moves": [option.to_json() for option in self.moves],
            "states": self.states,
            "seconds": round(self.seconds, 6),
            "ran_out": self.ran_out,
        }


def analyse(position: Position, **limits: Unpack[Limits]) -> Analysis:
    """Decides every legal move, and says how long a win it leaves and how few cells that needs."""
    check_position(position)
    shared, known = SharedBudget(limits), dict[Table, Option]()
    options = []
    for move in sorted(position.legal_moves(), key=lambda m: (m.card.code, PLACES.index(m.target))):
        after = position.play(move)
        if (table := table_of(after)) not in known:
            known[table] = _option(
                move, after, shared, limits.get("max_states") or MOVE_CELL_STATES
            )
        options.append(known[table]._replace(move=move))
    options.sort(
        key=lambda o: (
            ORDER.index(o.verdict),
            o.length or 0,
            o.fewest_cells is None,
            o.fewest_cells,
        )
    )
    verdict: Verdict = (
        "solved" if position.is_won() else options[0].verdict if options else "unsolvable"
    )
    is_open = any(option.verdict == "undecided" for option in options)
    ran_out = shared.ran_out if is_open else None
    return Analysis(position, verdict, tuple(options), shared.states, shared.seconds, ran_out)


def _option(move: Move, after: Position, shared: SharedBudget, cell_states: int) -> Option:
    result = shared.solve(after, "short", polish=MOVE_POLISH)
    least, most = cell_bounds(after, result.verdict, shared, cell_states)
    length = 1 + len(result.moves) if result.verdict == "solved" else None
    return Option(move, result.verdict, length, least if least == most else None)
