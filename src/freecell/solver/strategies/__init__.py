"""Three strategies in plain Python: the baseline, the teaching version, the independent check."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from freecell.game import Move, Position, Rules
from freecell.game.errors import quote
from freecell.solver.budget import Meter, SearchError
from freecell.solver.result import Finding
from freecell.solver.strategies.astar import astar
from freecell.solver.strategies.best_first import best_first
from freecell.solver.strategies.brute_force import brute_force
from freecell.solver.strategies.detours import straighten
from freecell.solver.strategies.search import search
from freecell.solver.tables import Step, Stepper, Table, move_of, play, position_of, table_of

_STRATEGIES = {"astar": astar, "best-first": best_first, "brute-force": brute_force}


def run_strategy(
    name: str, position: Position, meter: Meter, heuristic: Callable[[Position], float] | None
) -> Finding:
    rules, start = position.rules, table_of(position)
    strategy = _STRATEGIES[name](rules)
    if heuristic is not None:
        strategy = strategy._replace(estimate=partial(_users_estimate, heuristic, rules))
    states, path, ran_out = search(start, strategy, meter)
    if path is None:
        return Finding(states, ran_out=ran_out)
    shortcuts = name != "brute-force"
    stepper = Stepper(rules, runs=shortcuts or rules.supermove == "unlimited")
    if shortcuts:
        path = list(_with_automatic(start, path, stepper))
    return Finding(states, tuple(_moves(position, straighten(start, path, stepper), shortcuts)))


def _users_estimate(heuristic: Callable[[Position], float], rules: Rules, table: Table) -> float:
    score = heuristic(position_of(table, rules))
    if not hasattr(score, "__float__"):
        raise SearchError(f"a heuristic must return a number, not {quote(score)}")
    return score


def _with_automatic(table: Table, path: list[Step], stepper: Stepper) -> Iterator[Step]:
    """The path, with the automatic steps that the search took for granted."""
    chosen = iter(path)
    while step := stepper.safe_step(table) or next(chosen, None):
        yield step
        table = play(table, step)


def _moves(position: Position, steps: list[Step], mark_automatic: bool) -> Iterator[Move]:
    for step in steps:
        move = move_of(position, step, mark_automatic=mark_automatic)
        yield move
        position = position.play(move)
