"""Brute force: every single-card move from every table, with no shortcut that needs a proof."""

from freecell.game import Rules
from freecell.solver.strategies.best_first import disorder
from freecell.solver.strategies.search import Strategy
from freecell.solver.tables import Stepper, Table


def brute_force(rules: Rules) -> Strategy:
    # Any order visits the same tables in a lost game. This one meets a win sooner in the others.
    runs = rules.supermove == "unlimited"  # then they are moves in their own right
    return Strategy(Stepper(rules, runs=runs).steps, _as_it_lies, disorder, step_cost=0)


def _as_it_lies(table: Table) -> Table:
    return table
