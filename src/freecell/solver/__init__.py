"""Solves positions, with the compiled kernel or with a strategy in plain Python."""

from freecell.solver.budget import (
    DEFAULT_MEMORY,
    DEFAULT_STATES,
    Budget,
    Cancel,
    Limits,
    Progress,
    SearchError,
)
from freecell.solver.result import Result
from freecell.solver.solving import (
    MODES,
    STRATEGIES,
    check_settings,
    check_win,
    default_states,
    solve,
)

__all__ = [
    "DEFAULT_MEMORY",
    "DEFAULT_STATES",
    "MODES",
    "STRATEGIES",
    "Budget",
    "Cancel",
    "Limits",
    "Progress",
    "Result",
    "SearchError",
    "check_settings",
    "check_win",
    "default_states",
    "solve",
]
