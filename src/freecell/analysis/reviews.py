"""Finds the move that lost a game."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Any, Literal, Unpack

from freecell.analysis.grades import Annotation, grade_moves, key_moves
from freecell.analysis.shared_budget import SharedBudget
from freecell.formats import read_moves
from freecell.formats.moves.reader import check_notation
from freecell.game import Move, Position
from freecell.game.errors import check_switches
from freecell.game.layout import check_position
from freecell.game.moves import checked_moves
from freecell.game.position import with_notes
from freecell.solver.budget import Limits

Outcome = Literal["winnable", "lost", "lost_from_start", "undecided"]

QUICK_STATES = 50_000  # easy positions go first, since each one settles many harder ones


@dataclass(frozen=True, slots=True, repr=False)
class Review:
    """Where a game was lost. Moves are counted as written, from 1.

    The game is proved winnable after `last_winnable` moves, and lost after `first_lost`; 0 is
    the start, and None means that no such point is known. `position` is the one after
    `last_winnable` moves, and `winning_line` wins from it. `notes` say what was assumed in
    reading the moves.
    """

    start: Position
    outcome: Outcome
    steps: tuple[tuple[Move, ...], ...]
    notation: str | None
    last_winnable: int | None
    first_lost: int | None
    position: Position | None
    winning_line: tuple[Move, ...]
    states: int
    seconds: float
    ran_out: str | None = None
    notes: tuple[str, ...] = ()
    annotations: tuple[Annotation, ...] | None = None

    @property
    def losing_move(self) -> int | None:
        """The number of the first move after which the game could not be won."""
        return self.first_lost if self.outcome == "lost" else None

    @property
    def played_move(self) -> Move | None:
        """That move itself."""
        return self.steps[self.losing_move - 1][0] if self.losing_move else None

    @property
    def better_move(self) -> Move | None:
        """A move in its place that would have kept the game winnable."""
        return self.winning_line[0] if self.losing_move else None

    @property
    def key_moves(self) -> list[int]:
        """With `annotate`, the numbers of the few moves that mattered most."""
        return key_moves(self.annotations or ())

    def to_json(self) -> dict[str, Any]:
        grades = [note.to_json() for note in self.annotations or ()]
        annotated = {"annotations": grades, "key_moves": self.key_moves}
        return {
            **with_notes(self.start, self.notes).to_json(),
            "outcome": self.outcome,
            "losing_move": self.losing_move,
            "played_move": self.played_move.to_json() if self.played_move else None,
            "better_move": self.better_move.to_json() if self.better_move else None,
            "last_winnable": self.last_winnable,
            "first_lost": self.first_lost,
            "winning_line": [move.to_json() for move in self.winning_line],
            "notation": self.notation,
            "states": self.states,
            "seconds": round(self.seconds, 6),
            "ran_out": self.ran_out,
            **({} if self.annotations is None else annotated),
        }

    def __repr__(self) -> str:
        where = f" at move {self.losing_move}" if self.losing_move else ""
        return f"<Review: {self.outcome}{where}>"


def review(
    start: Position,
    moves: str | bytes | Iterable[Move],
    *,
    notation: str | None = None,
    annotate: bool = False,
    **limits: Unpack[Limits],
) -> Review:
    """Finds the first of `moves` after which the game could not be won.

    `moves` are Move objects, or text in any notation that `read_moves` knows. With
    `annotate`, every move is graded too.
    """
    check_position(start)
    check_switches(annotate=annotate)
    shared = SharedBudget(limits)
    if notation is not None:
        check_notation(notation)
    if isinstance(moves, str | bytes):
        written = read_moves(start, moves, notation=notation)
        steps, notation, notes = written.steps, written.notation, written.notes
    else:
        moves = checked_moves(moves)
        steps, notation, notes = tuple((move,) for move in moves), None, ()
        start.play_all(moves)  # so that an error gives the move's number
    positions = list(accumulate(steps, Position.play_all, initial=start))
    winnable, lost, line = boundary(positions, shared)
    outcome: Outcome = "undecided"
    if lost == winnable + 1:
        outcome = "winnable" if lost == len(positions) else "lost" if lost else "lost_from_start"
    ran_out = shared.ran_out if outcome == "undecided" else None
    if line:
        line = shared.solve(positions[winnable], "short").moves or line
    grades = grade_moves(positions, steps, (winnable, lost, line), shared) if annotate else None
    return Review(
        start=start,
        outcome=outcome,
        steps=steps,
        notation=notation,
        last_winnable=winnable if winnable >= 0 else None,
        first_lost=lost if lost < len(positions) else None,
        position=positions[winnable] if winnable >= 0 else None,
        winning_line=line,
        states=shared.states,
        seconds=shared.seconds,
        ran_out=ran_out,
        notes=notes,
        annotations=grades,
    )


def boundary(positions: list[Position], shared: SharedBudget) -> tuple[int, int, tuple[Move, ...]]:
    """The last position proved winnable (or -1), the first proved lost (or one past the end), and
    a win from the former. A lost game stays lost, so bisection finds them."""
    winnable, lost = -1, len(positions)
    line: tuple[Move, ...] = ()
    for most_states in (QUICK_STATES, None):
        untried = list(range(winnable + 1, lost))
        while untried and not shared.is_over():
            index = untried.pop(len(untried) // 2)
            result = shared.solve(positions[index], most_states=most_states)
            if result.verdict == "solved":
                winnable, line = index, result.moves
            elif result.verdict == "unsolvable":
                lost = index
            untried = [other for other in untried if winnable < other < lost]
    return winnable, lost, line
