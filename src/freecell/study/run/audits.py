"""Sends losses to the auditor. An audit is itself a sweep, so it is stored and resumed as one."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from freecell.formats.numbers import MOST_LISTED
from freecell.study.records.cross_check import CrossCheck
from freecell.study.run.summary import SweepSummary
from freecell.study.store.manifest import MANIFEST, Manifest

AUDITS = "_audit"  # inside a sweep's folder, where the underscore hides it from pandas


def audit_losses(
    losses: Sequence[int],
    audit: Callable[..., SweepSummary],
    max_states: int,
    out: Path | None = None,
) -> CrossCheck:
    """`audit(deals, out=folder)` sweeps with the auditor."""
    check = CrossCheck([], [], [], max_states)
    for deals, folder in _batches(losses, out):
        summary = audit(deals, out=folder)
        if summary.deals < len(deals):  # cancelled, so a deal that is not listed was not won
            return _with_rest_too_large(check, summary, losses)
        check.confirmed.extend(summary.unsolvable_deals)
        check.too_large.extend(summary.undecided_deals)
        check.contradicted.extend(
            _without(deals, summary.unsolvable_deals + summary.undecided_deals)
        )
    return check


def _with_rest_too_large(
    check: CrossCheck, last: SweepSummary, losses: Sequence[int]
) -> CrossCheck:
    confirmed = check.confirmed + last.unsolvable_deals
    rest = _without(losses, confirmed + check.contradicted)
    return check._replace(confirmed=confirmed, too_large=rest)


def _batches(
    losses: Sequence[int], out: Path | None
) -> Iterator[tuple[Sequence[int], Path | None]]:
    """A stored list of deals cannot grow, so the losses that a later run adds get a new folder."""
    remaining = sorted(losses)
    for number in count(1):
        if not remaining:
            return
        folder = out / AUDITS / str(number) if out else None
        deals: Sequence[int] = remaining[:MOST_LISTED]
        if folder and (folder / MANIFEST).exists():
            deals = Manifest.read(folder).deals
        yield deals, folder
        remaining = _without(remaining, deals)


def _without(deals: Iterable[int], others: Iterable[int]) -> list[int]:
    return sorted(set(deals).difference(others))
