"""Finds the move that lost a game, and grades the others."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal, Unpack

from freecell.analysis.asking import NOT_IN_JSON, Answer, ask
from freecell.analysis.facts import as_json
from freecell.analysis.losses import Loss, check_rescues, loss_of
from freecell.formats import read_moves
from freecell.formats.moves.reader import check_notation
from freecell.game import Move, Position
from freecell.game.errors import check_switches
from freecell.game.layout import check_position
from freecell.game.moves import checked_moves
from freecell.game.position import with_notes
from freecell.solver import Limits, check_win

Outcome = Literal["winnable", "lost", "lost_from_start", "undecided"]


@dataclass(frozen=True, slots=True)
class Annotation:
    """One move as written. `length` and `cells` are those of the best wins found after it.

    `grade` is "best", "good", "inaccuracy", "mistake", "losing", "lost" (the game was already),
    or "unknown". `added` is how much longer it made the game, and `added_cells` how many more
    cells it was proved to need. The grades that call for one have a `better` move, and the
    `better_line` that wins with it.
    """

    number: int
    move: Move
    grade: str
    length: int | None
    cells: int | None
    added: int | None
    added_cells: int
    better: Move | None
    better_line: tuple[Move, ...]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Review(Answer):
    """Where a game was lost. Moves are counted as written, from 1.

    The game is proved winnable after `last_winnable` moves, and lost after `first_lost`; 0 is
    the start, and None means that no such point is known. `position` is the one after
    `last_winnable` moves, and `winning_line` wins from it. `loss` and its `reason` are for the
    position after `first_lost` moves.

    `losing_move` is the number of the move that lost, and `played_move` that move itself. If
    `by_automatic`, it was the cards that went home with it that did. `better_line` wins with
    `better_move` in its place. `notes` say what was assumed in reading the moves.
    """

    outcome: Outcome
    losing_move: int | None
    played_move: Move | None
    better_move: Move | None
    last_winnable: int | None
    first_lost: int | None
    winning_line: tuple[Move, ...]
    notation: str | None
    better_line: tuple[Move, ...]
    by_automatic: bool
    reason: str | None
    loss: Loss | None
    steps: tuple[tuple[Move, ...], ...] = field(metadata=NOT_IN_JSON)
    position: Position | None = field(metadata=NOT_IN_JSON)
    notes: tuple[str, ...] = field(metadata=NOT_IN_JSON)
    annotations: tuple[Annotation, ...] | None = field(metadata=NOT_IN_JSON)
    key_moves: list[int] = field(metadata=NOT_IN_JSON)

    def to_json(self) -> dict[str, Any]:
        data = with_notes(self.start, self.notes).to_json()
        data |= {key: value for key, value in Answer.to_json(self).items() if key not in data}
        if self.annotations is not None:
            data |= {"annotations": as_json(self.annotations), "key_moves": self.key_moves}
        return data

    def __repr__(self) -> str:
        where = f" at move {self.losing_move}" if self.losing_move else ""
        return f"<Review: {self.outcome}{where}>"


def review(
    start: Position,
    moves: str | bytes | Iterable[Move],
    *,
    notation: str | None = None,
    annotate: bool = False,
    automatic: str = "none",
    **limits: Unpack[Limits],
) -> Review:
    """Finds the first of `moves` after which the game could not be won.

    `moves` are Move objects, or text in any notation that `read_moves` knows. With `annotate`,
    every move is graded too. A better move is one that the player's `automatic` moves, as for
    `hint`, would not spoil.
    """
    check_position(start)
    check_switches(annotate=annotate)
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
    facts = ask("review", start, limits, automatic=automatic, turns=steps, annotate=annotate)

    winnable, lost, better = facts["last_winnable"], facts["first_lost"], facts["better_line"]
    if winnable is not None:
        check_win(positions[winnable], facts["winning_line"])
    if better:
        check_win(positions[winnable], better)
    loss, grades = loss_of(facts.pop("loss")), facts.pop("annotations")
    if lost is not None:
        check_rescues(positions[lost], loss)
    key_moves = [number for number, grade in enumerate(grades, 1) if grade.pop("is_key")]
    annotations = tuple(
        Annotation(number, step[0], better=next(iter(grade["better_line"]), None), **grade)
        for number, (step, grade) in enumerate(zip(steps, grades, strict=False), 1)
    )
    has_culprit = facts["outcome"] == "lost"
    return Review(
        start=start,
        losing_move=lost if has_culprit else None,
        played_move=steps[winnable][0] if has_culprit else None,
        better_move=better[0] if better else None,
        notation=notation,
        reason=loss.reason if loss else None,
        steps=steps,
        position=None if winnable is None else positions[winnable],
        notes=notes,
        key_moves=key_moves,
        loss=loss,
        annotations=annotations if annotate else None,
        **facts,
    )
