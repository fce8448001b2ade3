"""A game's report, for the terminal."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

from freecell.analysis.grades import Annotation
from freecell.analysis.reviews import Review
from freecell.game import Position, describe_move
from freecell.game.errors import counted

_CHART_ROWS, _CHART_WIDTH = 8, 72


def report_lines(review: Review) -> Iterator[str]:
    notes = review.annotations or ()
    positions = list(accumulate(review.steps, Position.play_all, initial=review.start))
    yield "\nMove  Grade       To go  Cells"
    for note, position in zip(notes, positions, strict=False):
        length, cells = ("-" if figure is None else figure for figure in (note.length, note.cells))
        words = describe_move(position, note.move)
        yield f"{note.number:>4}  {note.grade:10}  {length:>5}  {cells:>5}  {words}"
    yield from _chart(notes)
    grades = Counter(note.grade for note in notes).most_common()
    yield "\nGrades: " + (", ".join(f"{count} {grade}" for grade, count in grades) or "none")
    for note in (notes[number - 1] for number in review.key_moves):
        cost = "lost the game" if note.added is None else f"added {counted(note.added, 'move')}"
        cost += f", and needs {counted(note.added_cells, 'more cell')}" * bool(note.added_cells)
        better = (
            describe_move(positions[note.number - 1], note.better) if note.better else "not known"
        )
        yield f"Move {note.number} {cost}. Better: {better}"
    yield ""


def _chart(notes: tuple[Annotation, ...]) -> Iterator[str]:
    shown = notes[:: -(-len(notes) // _CHART_WIDTH) or 1]
    if most := max((note.length or 0 for note in shown), default=0):
        yield f"\nMoves to go, from move 1 to move {len(notes)} (x: lost, ?: not known)"
        for row in range(_CHART_ROWS, 0, -1):
            floor = most * (row - 1) / _CHART_ROWS
            marks = (
                "?"
                if note.grade == "unknown"
                else "x"
                if note.length is None
                else "#" * (note.length > floor)
                for note in shown
            )
            bars = "".join(mark or " " for mark in marks)
            yield f"{round(most * row / _CHART_ROWS):>4} |{bars}".rstrip()
