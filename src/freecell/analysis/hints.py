"""Hints, and the explanation of a position. `kernel/coach/hints.h` chooses them."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Unpack

from freecell.analysis.asking import Answer, ask
from freecell.analysis.facts import Facts
from freecell.analysis.losses import Loss, check_rescues, loss_of
from freecell.analysis.words import WORDS, after_that, say, say_goal
from freecell.game import Card, Move, Position, describe_move, notebook
from freecell.game.layout import check_position
from freecell.solver import Limits, check_win
from freecell.solver.result import Verdict


@dataclass(frozen=True, slots=True)
class Goal:
    """What a plan of so many `moves` achieves. `column` is given where that is emptied."""

    kind: str
    card: Card
    column: int | None
    moves: int


@dataclass(frozen=True, slots=True)
class MoveWarning:
    """A tempting move that is proved to lose. The lines of its `loss` begin with the move."""

    kind: str
    move: Move
    onto: Card | None
    reason: str
    loss: Loss


@dataclass(frozen=True, slots=True, kw_only=True)
class Hint(Answer):
    """`move` is a winning next move. It is None if the game is over, lost or undecided.

    `reason` says what it is for, and `plan` is the hints up to that `goal`, beginning with `move`.
    `nudge` gives the goal without the move.
    """

    verdict: Verdict
    move: Move | None
    reason: str | None
    plan: tuple[Move, ...]
    goal: Goal | None
    nudge: str | None
    warnings: tuple[MoveWarning, ...]

    def _repr_html_(self) -> str:
        advice = [f"{describe_move(self.start, self.move)}. {self.reason}."] if self.move else []
        return notebook.answer_html(
            self.start,
            self.verdict,
            notebook.paragraphs(*advice),
            notebook.folded_moves("The plan", self.start, self.plan),
            notebook.paragraphs(*(f"Take care: {warning.reason}" for warning in self.warnings)),
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Explanation(Answer):
    """A lost position has a `loss`, whose `trapped` and `furthest` are repeated here.

    A winnable one has a hint's `goal` and `plan`, and its `furthest` line is a win.
    """

    verdict: Verdict
    reason: str | None
    trapped: tuple[Card, ...]
    furthest: tuple[Move, ...]
    loss: Loss | None
    goal: Goal | None
    plan: tuple[Move, ...]


def hint(position: Position, *, automatic: str = "none", **limits: Unpack[Limits]) -> Hint:
    """A winning next move. Following hints, each from a fresh call, wins and never loops.

    `automatic` is which cards the player's game sends home by itself: "none", "safe", "microsoft"
    or "all".
    """
    check_position(position)
    facts = ask("hint", position, limits, automatic=automatic)
    goal, line = facts.pop("goal"), facts.pop("line")
    if facts["verdict"] == "solved":
        check_win(position, line)
    warnings = tuple(_warning(one) for one in facts.pop("warnings"))
    return Hint(
        start=position,
        move=line[0] if line else None,
        reason=goal and say_goal("goal", goal, position),
        goal=goal and Goal(**goal),
        nudge=goal and say_goal("nudge", goal, position),
        warnings=warnings,
        **facts,
    )


def _warning(facts: Facts) -> MoveWarning:
    loss = loss_of(facts["loss"])
    assert loss is not None
    sentence = say("warning", facts | {"card": facts["move"].card})
    reason = f"{sentence} {after_that(loss.reason)}"
    return MoveWarning(facts["kind"], facts["move"], facts["onto"], reason, loss)


def explain(
    position: Position, *, automatic: str = "none", **limits: Unpack[Limits]
) -> Explanation:
    """Says why a position is lost, or how it can be won."""
    check_position(position)
    facts = ask("explanation", position, limits, automatic=automatic)
    goal, line, loss = facts.pop("goal"), facts.pop("line"), loss_of(facts.pop("loss"))
    check_rescues(position, loss)
    reason = loss.reason if loss else None
    if facts["verdict"] == "solved":
        check_win(position, line)
        reason = (
            f"{WORDS['winnable']['open']} {say_goal('nudge', goal, position)}"
            if goal
            else WORDS["winnable"]["won"]
        )
    return Explanation(
        start=position,
        reason=reason,
        trapped=loss.trapped if loss else (),
        furthest=loss.furthest if loss else line,
        loss=loss,
        goal=goal and Goal(**goal),
        **facts,
    )
