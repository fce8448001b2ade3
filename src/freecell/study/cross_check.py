"""Has a sample of a report's losses proved again by the auditor."""

from collections.abc import Sequence
from functools import partial

from freecell.study.records.boards import Boards
from freecell.study.records.cross_check import CrossCheck
from freecell.study.records.tasks import AUDITOR, Setup
from freecell.study.run.audits import audit_losses
from freecell.study.run.loop import ProgressCallback
from freecell.study.sweeps import sweep

SAMPLE = 100
MAX_STATES = 1_000_000


def cross_check(
    deals: Sequence[int],
    setup: Setup,
    boards: Boards | None,
    max_states: int,
    workers: int | None,
    progress: ProgressCallback | None,
) -> CrossCheck:
    audit = partial(
        sweep,
        rules=setup.rules,
        boards=boards,
        numbering=setup.numbering,
        strategy=AUDITOR,
        max_states=max_states,
        workers=workers,
        progress=progress,
    )
    return audit_losses(deals, audit, max_states)
