"""A*: steps taken so far, plus an estimate of the steps to come."""

from __future__ import annotations

from functools import lru_cache, partial
from itertools import pairwise

from freecell.game import Rules
from freecell.solver.strategies.search import Strategy
from freecell.solver.tables import TO_CELL, TO_HOME, Step, Stepper, Table

# The estimate is deliberately too high: a true lower bound would search far too many tables.
IN_A_COLUMN = 5
IN_A_CELL = 8
BURYING_A_NEXT_CARD = 2
IN_A_RUN = -2


def astar(rules: Rules) -> Strategy:
    stepper = Stepper(rules)

    def ordered_steps(table: Table) -> list[Step]:
        return sorted(stepper.steps(table), key=partial(step_score, table), reverse=True)

    @lru_cache(maxsize=4096)
    def cards_in_runs(column: bytes) -> int:
        return sum(lower in stepper.parents[upper] for lower, upper in pairwise(column))

    def estimate(table: Table) -> float:
        return (
            IN_A_COLUMN * (table.cards_left - len(table.cells))
            + IN_A_CELL * len(table.cells)
            + BURYING_A_NEXT_CARD * cards_burying_next(table)
            + IN_A_RUN * sum(map(cards_in_runs, table.columns))
        )

    return Strategy(ordered_steps, stepper.settle, estimate, step_cost=1)


def cards_burying_next(table: Table) -> int:
    """How many cards lie on the next card for each foundation, summed over the suits."""
    wanted = [4 * rank + suit for suit, rank in enumerate(table.home)]
    return sum(
        len(column) - 1 - column.index(card)
        for card in wanted
        for column in table.columns
        if card in column
    )


def step_score(table: Table, step: Step) -> int:
    """Steps that score higher are tried first."""
    card, onto = step
    source = next((column for column in table.columns if card in column), b"")
    scores = (
        (1000, onto == TO_HOME),
        (100, card in table.cells and onto != TO_HOME),  # from a cell to a column
        (80, card in source[:1]),  # empties its column
        (50, card in source[:-1]),  # heads a run
        (-50, onto == TO_CELL),
    )
    return sum(score for score, applies in scores if applies)
