"""What the sweeps of one game, under one set of rules and one strategy, have shown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from freecell.game import Position, Rules
from freecell.study.records.cross_check import CrossCheck
from freecell.study.records.spans import Span, outside, union
from freecell.study.records.tasks import Setup
from freecell.study.reports.estimates import Interval, distribution, exact_ace_share, wilson
from freecell.study.reports.measuring import Measures
from freecell.study.reports.published import Published, published_for
from freecell.study.store.merging import Folder, Merge


@dataclass(frozen=True, repr=False)
class Finding:
    """`gaps` and `overlaps` are spans of deals. Everything else is in `to_json()`."""

    rules: Rules
    solved: int
    unsolvable: int
    undecided: int
    gaps: list[Span]
    overlaps: list[Span]
    cross_check: CrossCheck
    _folders: Sequence[Folder]
    _measures: Measures
    _aces: tuple[int, int]
    _name_numbering: bool  # in the label, because the report has both

    @property
    def deals(self) -> int:
        return self.solved + self.unsolvable + self.undecided

    @property
    def winnable(self) -> Interval:
        """From the share proved winnable to that plus the share undecided."""
        return self.solved / self.deals, (self.solved + self.undecided) / self.deals

    @property
    def interval(self) -> Interval:
        """`winnable`, with each end widened to its Wilson 95% limit."""
        low, high = self._intervals()
        return low[0], high[1]

    @property
    def published(self) -> Published | None:
        return published_for(self.rules)

    @property
    def agrees(self) -> bool | None:
        """Whether the intervals meet. None with no published figure, or with chosen deals."""
        if self.published is None or not self._ranges():
            return None
        return self.published.agrees_with(self.interval)

    @property
    def label(self) -> str:
        return self._label_for(self.rules)

    def to_json(self) -> dict[str, Any]:
        setup, measures, check = self._setup, self._measures, self.cross_check
        manifests = [folder.manifest for folder in self._folders]
        budgets = [budget for manifest in manifests for budget in manifest.budgets]
        keeps_rows = all(manifest.setup.keep != "counts" for manifest in manifests)
        low, high = self._intervals()
        return {
            "label": self.label,
            "rules": self.rules.to_json(),
            "numbering": setup.numbering,
            "strategy": setup.strategy,
            "mode": setup.mode,
            "solver_versions": sorted(
                {v for manifest in manifests for v in manifest.solver_versions}
            ),
            "budgets": [b for index, b in enumerate(budgets) if b not in budgets[:index]],
            "ranges": [list(span) for span in self._ranges()],
            "gaps": [list(span) for span in self.gaps],
            "overlaps": [list(span) for span in self.overlaps],
            "deals": self.deals,
            "solved": self.solved,
            "unsolvable": self.unsolvable,
            "undecided": self.undecided,
            "winnable": list(self.winnable),
            "interval": list(self.interval),
            "solved_interval": list(low),
            "solved_or_undecided_interval": list(high),
            "published": self._published_json(),
            "length": distribution(measures.tally.length),
            "manual_length": distribution(measures.tally.manual_length),
            "states": distribution(measures.tally.states),
            "ace_at_once": {
                "deals": self._aces[1],
                "share": self._aces[0] / self._aces[1],
                "interval": list(wilson(*self._aces)),
                "exact": exact_ace_share(self.rules),
            },
            "cross_check": {"sampled": check.sampled, **check._asdict()},
            "first_unsolvable": measures.unsolvable.deals(),
            "first_undecided": measures.undecided.deals(),
            "easiest": measures.easiest.to_json() if keeps_rows else [],
            "hardest": measures.hardest.to_json() if keeps_rows else [],
        }

    def __repr__(self) -> str:
        return f"<Finding: {self.label}, {self.solved:,} of {self.deals:,} solved>"

    @property
    def _setup(self) -> Setup:
        return self._folders[0].manifest.setup

    def _label_for(self, rules: Rules) -> str:
        setup = self._setup
        words = [word for word in (setup.strategy, setup.mode) if word not in ("kernel", "fast")]
        if self._name_numbering and setup.numbering != "microsoft":
            words.append(setup.numbering)
        return ", ".join([str(rules), *words])

    def _intervals(self) -> tuple[Interval, Interval]:
        return wilson(self.solved, self.deals), wilson(self.solved + self.undecided, self.deals)

    def _ranges(self) -> list[Span]:
        """Empty if any listed deal lies outside them: the whole is then not a fair sample."""
        asked = [folder.manifest.deals for folder in self._folders]
        spans = union((deals[0], deals[-1]) for deals in asked if isinstance(deals, range))
        return [] if any(outside(deals, spans) for deals in asked) else spans

    def _published_json(self) -> dict[str, Any] | None:
        if (published := self.published) is None:
            return None
        return {
            "figure": str(published),
            "share": float(f"{published.percent}e-2"),
            "interval": list(published.interval),
            "source": published.source,
            "agrees": self.agrees,
        }


def find(
    folders: Sequence[Folder],
    sample: int,
    check: Callable[[list[int], Folder], CrossCheck],
    *,
    name_numbering: bool,
) -> Finding | None:
    """Merges folders of one game and measures them. None if they have no rows yet."""
    merge, measures = Merge(folders), Measures(sample)
    for rows in merge:
        measures.add(rows)
    measures.tally.add(merge.tally)
    if not (dealt := measures.any_deals.deals()):
        return None
    setup = folders[0].manifest.setup
    return Finding(
        setup.rules,
        **measures.counts,
        gaps=merge.gaps(),
        overlaps=merge.overlaps,
        cross_check=check(measures.to_check.deals(), folders[0]),
        _folders=folders,
        _measures=measures,
        _aces=(sum(map(_has_ace_to_play, folders[0].starts(dealt))), len(dealt)),
        _name_numbering=name_numbering,
    )


def _has_ace_to_play(start: Position) -> bool:
    uncovered = (*(column[-1] for column in start.columns if column), *start.cells)
    return any(card is not None and card.rank == 1 for card in uncovered)
