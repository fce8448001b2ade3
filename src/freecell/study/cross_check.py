"""Proves impossible deals again with `brute-force`, which shares no code with the kernel."""

from collections.abc import Sequence

from freecell.study.records.boards import Boards
from freecell.study.records.tasks import Setup
from freecell.study.reports.cross_check import CrossCheck
from freecell.study.run.loop import ProgressCallback
from freecell.study.sweeps import sweep

SAMPLE = 10
MAX_STATES = 100_000


def cross_check(
    deals: Sequence[int],
    setup: Setup,
    boards: Boards | None,
    max_states: int,
    workers: int | None,
    progress: ProgressCallback | None,
) -> CrossCheck:
    if not deals:
        return CrossCheck([], [], [], max_states)
    summary = sweep(
        sorted(deals),
        setup.rules,
        boards=boards,
        numbering=setup.numbering,
        strategy="brute-force",
        max_states=max_states,
        workers=workers,
        progress=progress,
    )
    confirmed, too_large = summary.unsolvable_deals, summary.undecided_deals
    return CrossCheck(confirmed, too_large, sorted({*deals} - {*confirmed, *too_large}), max_states)
