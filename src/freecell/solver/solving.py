"""`solve`: runs a strategy within a budget, and checks what it returns."""

from __future__ import annotations

from collections.abc import Callable
from typing import Unpack

from freecell.game import IllegalMoveError, Move, Position
from freecell.game.errors import is_one_of, listed, quote
from freecell.game.following import as_in_app, check_automatic
from freecell.game.layout import check_position
from freecell.solver.budget import (
    DEFAULT_STATES,
    OPTIMAL_STATES,
    Budget,
    Limits,
    Meter,
    SearchError,
)
from freecell.solver.result import Finding, Result, Verdict

MODES = ("fast", "short", "optimal")
_STRATEGY_STATES = {
    "kernel": DEFAULT_STATES,
    "astar": 300_000,
    "best-first": 200_000,
    "brute-force": DEFAULT_STATES,
}
STRATEGIES = tuple(_STRATEGY_STATES)

Heuristic = Callable[[Position], float]


def default_states(strategy: str = "kernel", mode: str = "fast") -> int:
    """The limit on states for a search that was given neither a limit nor a time."""
    return OPTIMAL_STATES if mode == "optimal" else _STRATEGY_STATES[strategy]


def default_automatic(strategy: str) -> str:
    """Brute force is the baseline that knows of no automatic moves."""
    return "none" if strategy == "brute-force" else "safe"


def solve(
    position: Position,
    *,
    mode: str = "fast",
    strategy: str = "kernel",
    heuristic: Heuristic | None = None,
    automatic: str | None = None,
    **limits: Unpack[Limits],
) -> Result:
    """Finds a win from `position`, proves that there is none, or runs out of budget.

    `mode` is "fast" for the first win found, "short" to go on shortening it, or "optimal" to
    prove it shortest. "astar" and "best-first" take a `heuristic`, a function that scores a
    position, lower being nearer a win.

    `automatic` says which moves home the player's app makes by itself: "safe", "microsoft" or
    "none". It is "safe" unless the strategy is "brute-force".
    """
    check_position(position)
    check_settings(mode, strategy, heuristic)
    if automatic is None:
        automatic = default_automatic(strategy)
    check_automatic(automatic, position.rules)
    budget = Budget.of(limits)
    states = default_states(strategy, mode)
    meter = Meter(budget, states, limits.get("progress"), limits.get("cancel"))
    if strategy == "kernel":
        from freecell.solver.kernel import POLISH_STATES
        from freecell.solver.slices import run_kernel

        spend_budget = budget.max_states is not None or budget.time is not None
        finding = run_kernel(position, mode, meter, None if spend_budget else POLISH_STATES)
        automatic = _beyond_the_kernel(automatic)
    else:
        from freecell.solver.strategies import run_strategy

        finding = run_strategy(strategy, position, meter, heuristic)
    return checked_result(position, finding, meter.seconds, automatic)


def solve_and_polish(
    position: Position,
    automatic: str = "safe",
    **limits: Unpack[Limits],
) -> Result:
    """Short mode for someone who did not ask for it: a large budget goes only on finding a win."""
    from freecell.solver.slices import run_kernel

    check_automatic(automatic, position.rules)
    meter = Meter(Budget.of(limits), DEFAULT_STATES, limits.get("progress"), limits.get("cancel"))
    finding = run_kernel(position, "short", meter)
    return checked_result(position, finding, meter.seconds, _beyond_the_kernel(automatic))


def _beyond_the_kernel(automatic: str) -> str | None:
    """The kernel's lines are already as they go in an app that makes the safe moves."""
    return None if automatic == "safe" else automatic


def check_settings(mode: str, strategy: str, heuristic: Heuristic | None = None) -> None:
    """Raises unless the mode, strategy and heuristic exist and go together."""
    if not is_one_of(mode, MODES):
        raise SearchError(f"mode must be {listed(MODES, 'or')}, not {quote(mode)}")
    if not is_one_of(strategy, STRATEGIES):
        raise SearchError(f"strategy must be {listed(STRATEGIES, 'or')}, not {quote(strategy)}")
    if mode != "fast" and strategy != "kernel":
        raise SearchError(f"only the kernel looks for {mode} solutions, not {strategy}")
    if heuristic is not None and strategy not in ("astar", "best-first"):
        raise SearchError(f"only astar and best-first take a heuristic, not {strategy}")
    if heuristic is not None and not callable(heuristic):
        raise SearchError(f"a heuristic is a function of a position, not {quote(heuristic)}")


def check_win(start: Position, line: tuple[Move, ...]) -> None:
    """Replays a solver's line. A failure is a fault of ours, so it is no FreeCellError."""
    try:
        won = start.play_all(line).is_won()
    except IllegalMoveError as error:
        raise RuntimeError(f"the solver gave an illegal line for {start!r}: {error}") from error
    if not won:
        raise RuntimeError(f"the solver gave a line that does not win {start!r}")


def checked_result(
    start: Position, finding: Finding, seconds: float, automatic: str | None = None
) -> Result:
    """With no `automatic`, the line stays as the search gave it."""
    states, line, ran_out, bound = finding
    verdict: Verdict = "undecided" if ran_out else "unsolvable"
    if line is not None:
        check_win(start, line)
        line = as_in_app(start, line, automatic) if automatic else line
        verdict = "solved"
    optimal = line is not None and bound == len(line)
    if optimal or verdict == "unsolvable":
        ran_out, bound = None, bound if optimal else None
    return Result(start, verdict, line or (), states, seconds, optimal, bound, ran_out)
