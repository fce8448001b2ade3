"""What a search found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from freecell.game import Move, Position

Verdict = Literal["solved", "unsolvable", "undecided"]


class Finding(NamedTuple):
    """A strategy's answer, before it is checked. No line and no `ran_out` is a proof of loss."""

    states: int
    line: tuple[Move, ...] | None = None
    ran_out: str | None = None
    lower_bound: int | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Result:
    """The outcome of `solve`. "unsolvable" is a proof; "undecided" says nothing either way.

    `moves` holds every move, automatic ones too, and is empty unless solved. `ran_out` is
    "states", "time", "memory" or "cancelled" if that is what ended the search, which can
    happen with a win in hand. `lower_bound` is set in optimal mode: no win is shorter.
    """

    start: Position
    verdict: Verdict
    moves: tuple[Move, ...]
    states: int
    seconds: float
    optimal: bool = False
    lower_bound: int | None = None
    ran_out: str | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            **self.start.to_json(),
            "verdict": self.verdict,
            "moves": [move.to_json() for move in self.moves],
            "optimal": self.optimal,
            "states": self.states,
            "seconds": round(self.seconds, 6),
            "lower_bound": self.lower_bound,
            "ran_out": self.ran_out,
        }

    def _repr_html_(self) -> str:
        from freecell.game import notebook

        kind = "A shortest win" if self.optimal else "A win"
        line = notebook.folded_moves(f"{kind}, in {len(self.moves)} moves", self.start, self.moves)
        stopped = [f"The search was stopped early: {self.ran_out}."] if self.ran_out else []
        return notebook.answer_html(self.start, self.verdict, notebook.paragraphs(*stopped), line)

    def __repr__(self) -> str:
        detail = {
            "solved": f" in {len(self.moves)} moves",
            "unsolvable": "",
            "undecided": f" ({self.ran_out})",
        }[self.verdict]
        notes = "".join(f". {note.removesuffix('.')}" for note in self.start.notes)
        return f"<Result: {self.verdict}{detail}, {self.states:,} states{notes}>"
