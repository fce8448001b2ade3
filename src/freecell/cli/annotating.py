"""A game's report, for the terminal."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from math import ceil

from freecell.analysis.reviews import Annotation, Review
from freecell.game import Position, describe_move
from freecell.game.errors import counted

_CHART_ROWS, _CHART_WIDTH = 8, 72
_AXIS_MARKS = {"losing": "x", "lost": "x", "unknown": "?"}
_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes"}


def report_lines(review: Review) -> Iterator[str]:
    notes = review.annotations or ()
    positions = list(accumulate(review.steps, Position.play_all, initial=review.start))
    has_cells = review.start.rules.cells > review.start.rules.reserve
    yield f"\nMove  Grade       To go{'  Cells' if has_cells else ''}"
    for note, position in zip(notes, positions, strict=False):
        length, cells = ("-" if figure is None else figure for figure in (note.length, note.cells))
        words = describe_move(position, note.move)
        figures = f"{length:>5}  {cells:>5}" if has_cells else f"{length:>5}"
        yield f"{note.number:>4}  {note.grade:10}  {figures}  {words}"
    yield from _chart(notes)
    grades = Counter(note.grade for note in notes).most_common()
    yield "\nGrades: " + (", ".join(_tally(*pair) for pair in grades) or "none")
    for note in (notes[number - 1] for number in review.key_moves):
        if note.added is None or note.better is None:
            continue  # the losing move is told of in full after the report
        cost = f"added {counted(note.added, 'move')}"
        if note.added_cells:
            cost += f", and needs {counted(note.added_cells, 'more cell')}"
        better = describe_move(positions[note.number - 1], note.better)
        yield f"Move {note.number} {cost}. Better: {better}"
    yield ""


def _tally(grade: str, count: int) -> str:
    return f"{count} {grade if count == 1 else _PLURALS.get(grade, grade)}"


def _chart(notes: tuple[Annotation, ...]) -> Iterator[str]:
    """A bar for each move, or for every few in a long game."""
    shown = notes[:: max(1, ceil(len(notes) / _CHART_WIDTH))]
    most = max((note.length or 0 for note in shown), default=0)
    if not most:
        return
    yield f"\nMoves to go, from move 1 to move {len(notes)} (x: lost, ?: not known)"
    for row in range(_CHART_ROWS, 0, -1):
        floor = most * (row - 1) / _CHART_ROWS
        bars = "".join("#" if (note.length or 0) > floor else " " for note in shown)
        yield f"{round(most * row / _CHART_ROWS):>4} |{bars}".rstrip()
    yield "   0 +" + "".join(_AXIS_MARKS.get(note.grade, "-") for note in shown)
