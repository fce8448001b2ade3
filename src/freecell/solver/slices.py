"""Runs the kernel in short slices, between which Python sees the clock, cancel and Ctrl-C."""

from __future__ import annotations

from freecell.game import Position
from freecell.solver.budget import Meter
from freecell.solver.kernel import POLISH_STATES, Search, Status
from freecell.solver.kernel.crew import Crew
from freecell.solver.result import Finding

_FIRST_SLICE_STATES = 500
_SLICE_SECONDS = 0.02
_MOST_GROWTH = 4  # from one slice to the next, since a search's pace varies


def run_kernel(
    position: Position, mode: str, meter: Meter, polish: int | None = POLISH_STATES
) -> Finding:
    """With no `polish`, short mode goes on shortening until the meter stops it."""
    try:
        search = Search(position, mode=mode, memory=meter.memory, polish=polish)
    except MemoryError:
        return Finding(0, ran_out="memory")
    with search, Crew() as crew:
        search.share(crew)
        ran_out = _run(search, crew, meter)
        bound = search.bound if mode == "optimal" else None
        return Finding(search.states, search.moves(), ran_out, bound)


def _run(search: Search, crew: Crew, meter: Meter) -> str | None:
    """Searches until there is a verdict (None), or else returns what ran out."""
    size = _FIRST_SLICE_STATES
    while True:
        began = meter.seconds
        status = search.run(min(search.states + size, meter.max_states))
        if status is not Status.RUNNING:
            return "memory" if status is Status.OUT_OF_MEMORY else None
        bound = search.bound or None
        if ran_out := meter.ran_out(search.states, length=search.length, lower_bound=bound):
            return ran_out
        crew.staff(meter.threads, search.states)
        size = next_slice(size, began, meter)


def next_slice(size: int, began: float, meter: Meter) -> int:
    """The states for the next slice, after one of `size` that began at that reading of `meter`."""
    now = meter.seconds
    growth = min(_SLICE_SECONDS, meter.time - now) / max(now - began, 1e-6)
    return max(1, int(size * min(growth, _MOST_GROWTH)))
