"""Best-first search: always go on from the tidiest table seen so far."""

from functools import lru_cache
from itertools import pairwise

from freecell.game import Rules
from freecell.solver.strategies.search import Strategy
from freecell.solver.tables import Stepper, Table


def best_first(rules: Rules) -> Strategy:
    stepper = Stepper(rules)
    return Strategy(stepper.steps, stepper.settle, disorder, step_cost=0)


def disorder(table: Table) -> int:
    """Cards not home, plus cards resting on a lower card."""
    return table.cards_left + sum(map(_resting_on_lower, table.columns))


@lru_cache(maxsize=4096)
def _resting_on_lower(column: bytes) -> int:
    return sum(beneath // 4 < card // 4 for beneath, card in pairwise(column))
