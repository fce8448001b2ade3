"""Hints that need no memory, and cannot loop.

A solver's first move is not enough: asked afresh, it may well undo it. So hints are tied to a
measure that no move raises, `_work_left`, and each hint is the first that applies of these:

1. a safe move home;
2. the first move of a short line that keeps a cell free if it can, if following such first moves
   from here soon lowers the measure;
3. the first move of a shortest path to a winnable position with a lower measure.

After 2, rule 2 applies again with one move fewer to go. After 3, rule 2 applies or the shortest
path is a move shorter. So the measure keeps falling, and at zero the game is won. This needs the
solver to answer alike whenever it is asked about a table, so an answer that the clock cut short
is never used.
"""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Unpack

from freecell.analysis.reasons import explain
from freecell.analysis.shared_budget import SharedBudget
from freecell.game import HOME, Move, Position, Rules
from freecell.game.layout import check_position
from freecell.game.position import with_cells
from freecell.solver.budget import Limits
from freecell.solver.result import Verdict
from freecell.solver.strategies.search import BYTES_PER_TABLE
from freecell.solver.tables import (
    TO_HOME,
    Step,
    Stepper,
    Table,
    move_of,
    play,
    position_of,
    step_of,
    table_of,
)

LONGEST_LOOK_AHEAD = 30
SPARING_STATES, HINT_POLISH = 200_000, 20_000


@dataclass(frozen=True, slots=True)
class Hint:
    """`move` is a winning next move. It is None if the game is over, lost or undecided.

    `reason` says what it gains, and `plan` is the moves up to that gain, beginning with `move`.
    """

    start: Position
    verdict: Verdict
    move: Move | None
    states: int
    seconds: float
    ran_out: str | None = None
    reason: str | None = None
    plan: tuple[Move, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {
            **self.start.to_json(),
            "verdict": self.verdict,
            "move": self.move.to_json() if self.move else None,
            "reason": self.reason,
            "plan": [move.to_json() for move in self.plan],
            "states": self.states,
            "seconds": round(self.seconds, 6),
            "ran_out": self.ran_out,
        }


def hint(
    position: Position,
    **limits: Unpack[Limits],
) -> Hint:
    """A winning next move. Following hints, each from a fresh call, wins and never loops."""
    check_position(position)
    shared = SharedBudget(limits)
    guide, table = _Guide(position.rules, shared), table_of(position)
    verdict = shared.solve(position_of(table, position.rules)).verdict
    move, reason = None, None
    if verdict == "solved" and not position.is_won():
        step = guide.next_step(table)
        move = move_of(position, step) if step else None
        verdict = "solved" if move else "undecided"
        if step and move and (line := guide.line(position, step)):
            reason = explain(position, line)
    ran_out = shared.ran_out if verdict == "undecided" else None
    return Hint(position, verdict, move, shared.states, shared.seconds, ran_out, *reason or ())


class _Guide:
    """Chooses steps between settled tables, which are those with no safe move left."""

    def __init__(self, rules: Rules, shared: SharedBudget) -> None:
        self._rules = rules
        self._shared = shared
        self._stepper = Stepper(rules)
        self._lines: dict[Table, list[Step]] = {}

    def next_step(self, table: Table) -> Step | None:
        if step := self._stepper.safe_step(table):
            return step
        step = self._solvers_step(table) or self._shortest_path_step(table)
        return None if self._shared.is_over() else step

    def line(self, position: Position, first: Step) -> tuple[Move, ...]:
        """A win that begins with `first`, unless the budget ran out. A move home needs no more."""
        steps = self._lines.get(table := table_of(position), [])
        if steps[:1] != [first]:
            steps = [
                first,
                *([] if first[1] == TO_HOME else self._sparing_line(play(table, first))),
            ]
        moves = []
        for step in steps:
            moves.append(move_of(position, step))
            position = position.play(moves[-1])
        return tuple(moves) if moves[-1].target == HOME else ()

    def _sparing_line(self, table: Table) -> list[Step]:
        """People keep a cell in hand, so a line that does is one that they could have found."""
        position = position_of(table, self._rules)
        tries: list[tuple[Position, int | None]] = [(position, None)]
        if position.fewest_cells_possible < self._rules.cells > 1:
            tries.insert(0, (with_cells(position, self._rules.cells - 1), SPARING_STATES))
        steps: list[Step] = []
        for position, most_states in tries:
            for move in self._shared.solve(position, "short", most_states, HINT_POLISH).moves:
                steps.append(step_of(position, move))
                position = position.play(move)
            if steps:
                break
        self._lines[table] = steps
        return steps

    def _work_left(self, table: Table) -> int:
        """Cards lying on a card they do not fit, plus, unless they can come back, cards not home.

        A settled table with no such misfit is won, since its lowest card is exposed and safe.
        """
        misfits = sum(
            beneath not in self._stepper.parents[card]
            for column in table.columns
            for beneath, card in pairwise(column)
        )
        return misfits + (0 if self._rules.take_back else table.cards_left)

    def _after(self, table: Table, step: Step) -> Table:
        return self._stepper.settle(play(table, step))

    def _solvers_step(self, table: Table) -> Step | None:
        work = self._work_left(table)
        taken: dict[Table, Step] = {}
        while table not in taken and len(taken) < LONGEST_LOOK_AHEAD:
            if not (line := self._sparing_line(table)):
                return None
            taken[table] = line[0]
            table = self._after(table, taken[table])
            if self._work_left(table) < work:
                return next(iter(taken.values()))
        return None

    def _shortest_path_step(self, start: Table) -> Step | None:
        work = self._work_left(start)
        meter = self._shared.meter()
        seen = {start}
        queue: deque[tuple[Table, Step | None]] = deque([(start, None)])
        while queue:
            if ran_out := meter.ran_out(len(seen), memory=len(seen) * BYTES_PER_TABLE):
                self._shared.ran_out = ran_out
                return None
            table, first = queue.popleft()
            for step in sorted(self._stepper.steps(table)):
                child = self._after(table, step)
                if child in seen:
                    continue
                seen.add(child)
                if self._work_left(child) == work:
                    queue.append((child, first or step))
                elif self._shared.solve(position_of(child, self._rules)).verdict == "solved":
                    return first or step
        return None
