"""A grade for every move of a game."""

from __future__ import annotations

from typing import Any, NamedTuple

from freecell.analysis.ratings import cell_bounds
from freecell.analysis.shared_budget import SharedBudget
from freecell.game import Move, Position

REPORT_STATES, REPORT_POLISH, KEY_MOVES = 15_000, 8_000, 3
# A move that makes the best win known this much longer is an inaccuracy, or a mistake.
INACCURATE, MISTAKEN = 2, 4
GRAVEST_FIRST = ("losing", "mistake", "inaccuracy")


class Annotation(NamedTuple):
    """One move as written. `length` and `cells` are those of the best wins found after it.

    `grade` is "best", "good", "inaccuracy", "mistake", "losing", "lost" (the game was already),
    or "unknown". `added` is how much longer it made the game, and `added_cells` how many more
    cells it was proved to need. `better` is given for the grades that call for one.
    """

    number: int
    move: Move
    grade: str
    length: int | None
    cells: int | None
    added: int | None
    added_cells: int
    better: Move | None

    def to_json(self) -> dict[str, Any]:
        moves = {"move": self.move.to_json(), "better": self.better and self.better.to_json()}
        return self._asdict() | moves


class _Outlook(NamedTuple):
    line: tuple[Move, ...]
    least_cells: int
    cells: int | None


def grade_moves(
    positions: list[Position],
    steps: tuple[tuple[Move, ...], ...],
    edge: tuple[int, int, tuple[Move, ...]],
    shared: SharedBudget,
) -> tuple[Annotation, ...]:
    """`edge` is what `reviews.boundary` gives."""
    winnable, lost, line = edge
    outlooks: dict[int, _Outlook] = {}
    for index in range(winnable, -1, -1):
        position = positions[index]
        line = (*steps[index], *line) if index < winnable else line
        found = shared.solve(position, "short", REPORT_STATES + REPORT_POLISH, REPORT_POLISH).moves
        line = found if found and len(found) < len(line) else line
        cells = cell_bounds(position, "solved", shared, REPORT_STATES)
        outlooks[index] = _Outlook(line, *cells)
    notes = []
    for index, step in enumerate(steps):
        before, after = outlooks.get(index), outlooks.get(index + 1)
        added, added_cells = None, 0
        if before and after:
            added = len(step) + len(after.line) - len(before.line)
            added_cells = max(0, after.least_cells - (before.cells or 0))
            grade = _grade(added, added_cells, after.least_cells == positions[0].rules.cells)
        else:
            grade = (
                "lost" if index >= lost else "losing" if before and index + 1 == lost else "unknown"
            )
        better = before.line[0] if before and before.line and grade in GRAVEST_FIRST else None
        if better == step[0] and grade != "losing":
            grade, better = "good", None  # only the moves that went home with it can differ
        length, needed = (len(after.line), after.cells) if after else (None, None)
        notes.append(
            Annotation(index + 1, step[0], grade, length, needed, added, added_cells, better)
        )
    return tuple(notes)


def _grade(added: int, added_cells: int, needs_every_cell: bool) -> str:
    if added >= MISTAKEN or (added and added_cells and needs_every_cell):
        return "mistake"
    if added >= INACCURATE or (added and added_cells):
        return "inaccuracy"
    return "good" if added else "best"


def key_moves(annotations: tuple[Annotation, ...]) -> list[int]:
    """The numbers of the few moves that mattered most, in the order played."""
    faults = [note for note in annotations if note.grade in GRAVEST_FIRST]
    faults.sort(key=lambda note: (GRAVEST_FIRST.index(note.grade), -(note.added or 0)))
    return sorted(note.number for note in faults[:KEY_MOVES])
