"""The one search loop behind all three strategies."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from freecell.solver.budget import Meter
from freecell.solver.tables import Step, Table, play

# Python cannot cheaply weigh its objects, so memory is counted at this generous flat rate.
BYTES_PER_TABLE = 640


class Strategy(NamedTuple):
    """Tables are searched in order of `step_cost` × steps taken + `estimate`."""

    steps: Callable[[Table], Iterable[Step]]
    settle: Callable[[Table], Table]  # plays the automatic moves, which cost no step
    estimate: Callable[[Table], float]
    step_cost: int


class Outcome(NamedTuple):
    """With no path and nothing run out, every reachable table was searched: a proof of loss."""

    states: int
    path: list[Step] | None = None  # without the automatic moves
    ran_out: str | None = None


class _Route(NamedTuple):
    """The cheapest known way to a table: its last step, and the route before that."""

    cost: int
    step: Step | None = None
    before: _Route | None = None

    def path(self) -> list[Step]:
        steps, route = [], self
        while route.step and route.before:
            steps.append(route.step)
            route = route.before
        return steps[::-1]


def search(start: Table, strategy: Strategy, meter: Meter) -> Outcome:
    start = strategy.settle(start)
    routes = {start: _Route(0)}
    searched: set[Table] = set()
    arrivals = count()  # breaks ties: first come, first searched
    queue = [(0.0, next(arrivals), start)]
    try:
        while queue:
            table = heappop(queue)[-1]
            if table in searched:
                continue
            route = routes[table]
            if not table.cards_left:
                return Outcome(len(searched), route.path())
            if ran_out := meter.ran_out(len(searched), memory=len(routes) * BYTES_PER_TABLE):
                return Outcome(len(searched), ran_out=ran_out)
            searched.add(table)
            cost = route.cost + strategy.step_cost
            for step in strategy.steps(table):
                child = strategy.settle(play(table, step))
                known = routes.get(child)
                if known is None or cost < known.cost:
                    routes[child] = _Route(cost, step, route)
                    heappush(queue, (cost + strategy.estimate(child), next(arrivals), child))
    except MemoryError:
        queue.clear()
        routes.clear()
        return Outcome(len(searched), ran_out="memory")
    return Outcome(len(searched))
