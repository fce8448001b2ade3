"""Proves impossible deals again with `brute-force`, which shares no code with the kernel."""

from collections.abc import Sequence
from typing import NamedTuple

from freecell.study.running import ProgressCallback
from freecell.study.sweeps import sweep
from freecell.study.tasks import Setup

SAMPLE = 10
MAX_STATES = 100_000


class CrossCheck(NamedTuple):
    """Deals by what brute force made of them. Any that it won is `contradicted`."""

    confirmed: list[int]
    too_large: list[int]
    contradicted: list[int]
    max_states: int

    @property
    def sampled(self) -> int:
        return len(self.confirmed) + len(self.too_large) + len(self.contradicted)


def cross_check(
    deals: Sequence[int],
    setup: Setup,
    max_states: int,
    workers: int | None,
    progress: ProgressCallback | None,
) -> CrossCheck:
    if not deals:
        return CrossCheck([], [], [], max_states)
    summary = sweep(
        deals,
        setup.rules,
        numbering=setup.numbering,
        strategy="brute-force",
        max_states=max_states,
        workers=workers,
        progress=progress,
    )
    confirmed, too_large = summary.unsolvable_deals, summary.undecided_deals
    return CrossCheck(confirmed, too_large, sorted({*deals} - {*confirmed, *too_large}), max_states)
