"""Every legal move of a position, with what it leads to."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Unpack

from freecell.analysis.asking import Answer, ask
from freecell.analysis.losses import Loss, check_rescues, loss_of
from freecell.game import Move, Position, describe_move, notebook
from freecell.game.layout import check_position
from freecell.solver import Limits, check_win
from freecell.solver.result import Verdict
from freecell.solver.tables import Table, table_of

OUTCOMES = {"solved": "wins", "unsolvable": "loses", "undecided": "not known"}


@dataclass(frozen=True, slots=True)
class Option:
    """A winning move has the best `line` found that starts with it, and that line's `length`.

    `fewest_cells` is for the position after it, and is None unless it is proved. A losing move
    has a `loss`. `lure` is what makes the move tempting: "home", "build" or "last_cell".
    """

    move: Move
    verdict: Verdict
    length: int | None
    fewest_cells: int | None
    hinted: bool
    lure: str | None
    line: tuple[Move, ...]
    loss: Loss | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Analysis(Answer):
    """`moves` has every legal move that changes anything, best first."""

    verdict: Verdict
    moves: tuple[Option, ...]

    def _repr_html_(self) -> str:
        rows = [
            [
                describe_move(self.start, option.move),
                OUTCOMES[option.verdict],
                option.length,
                option.fewest_cells,
                "The hint" if option.hinted else option.loss and option.loss.reason,
            ]
            for option in distinct(self)
        ]
        headings = ["Move", "Verdict", "Length", "Fewest cells", "Note"]
        return notebook.answer_html(self.start, self.verdict, notebook.table(headings, rows))


def analyse(position: Position, *, automatic: str = "none", **limits: Unpack[Limits]) -> Analysis:
    """Decides every legal move, and says how long a win it leaves or why it loses.

    Each move is followed by the player's `automatic` moves, as for `hint`.
    """
    check_position(position)
    facts = ask("analysis", position, limits, automatic=automatic)
    options = tuple(Option(**one | {"loss": loss_of(one["loss"])}) for one in facts.pop("moves"))
    analysis = Analysis(start=position, moves=options, **facts)
    for option in distinct(analysis):
        check_rescues(position, option.loss)
        if option.verdict == "solved":
            check_win(position, option.line)
    return analysis


def distinct(analysis: Analysis) -> list[Option]:
    """One option for all that differ only in which cell or empty column they take."""
    firsts: dict[Table, Option] = {}
    for option in analysis.moves:
        firsts.setdefault(table_of(analysis.start.play(option.move)), option)
    return list(firsts.values())
