"""`report`: what stored sweeps show, as text, JSON, CSV or a page."""

from __future__ import annotations

import csv
import io
import os
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from freecell.game import GAMES, Rules
from freecell.game.errors import quote
from freecell.study import cross_check as checking
from freecell.study.cell_curves import cell_curves
from freecell.study.errors import StudyError, folder_path, require_extra, shown
from freecell.study.running import SweepProgress
from freecell.study.sweeps import check_workers

if TYPE_CHECKING:
    from freecell.study.findings import Finding
    from freecell.study.merging import Folder
    from freecell.study.tasks import Setup

VERSION = 1

StepProgress = Callable[[str, SweepProgress], object]


@dataclass(frozen=True, repr=False)
class Report:
    """One finding for each set of rules. `not_started` names the folders that have no rows yet."""

    findings: Sequence[Finding]
    not_started: Sequence[str] = ()

    @property
    def sound(self) -> bool:
        """False if the cross-check won a deal that was called impossible."""
        return not any(finding.cross_check.contradicted for finding in self.findings)

    def to_json(self) -> dict[str, Any]:
        findings = [finding.to_json() for finding in self.findings]
        return {
            "version": VERSION,
            "sound": self.sound,
            "findings": findings,
            "cell_curves": cell_curves(zip(self.findings, findings, strict=True)),
            "not_started": list(self.not_started),
        }

    def to_csv(self) -> str:
        """A row for each finding. Shares are fractions of 1."""
        rows = [_csv_row(finding.to_json()) for finding in self.findings]
        text = io.StringIO()
        writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
        return text.getvalue()

    def to_html(self) -> str:
        """A whole page with its plots, which needs no other file."""
        from freecell.study.report_html import render_html

        return render_html(self.to_json())

    def __str__(self) -> str:
        from freecell.study.report_text import render_text

        return render_text(self.to_json())

    def __repr__(self) -> str:
        return f"<Report: {'; '.join(finding.label for finding in self.findings)}>"


def report(
    *folders: str | os.PathLike[str],
    cross_check: int = checking.SAMPLE,
    cross_check_states: int = checking.MAX_STATES,
    workers: int | None = None,
    progress: StepProgress | None = None,
) -> Report:
    """Reports on the sweeps in `folders` and below them, merging those with the same rules.

    For each set of rules, `cross_check` impossible deals are searched again by brute force, up
    to `cross_check_states` each; see `Report.sound`. The folders are only read.
    """
    require_extra("study", "a report")
    from freecell.study.findings import find
    from freecell.study.merging import find_folders

    check_sample(cross_check, cross_check_states)
    check_workers(workers)
    if not folders:
        raise StudyError("a report needs at least one folder")

    def check(deals: list[int], setup: Setup) -> checking.CrossCheck:
        tell = partial(progress, f"Cross-checking {setup.rules}") if progress else None
        return checking.cross_check(deals, setup, cross_check_states, workers, tell)

    groups: defaultdict[tuple[object, ...], list[Folder]] = defaultdict(list)
    for folder in find_folders(map(folder_path, folders)):
        groups[_place_in_report(folder.manifest.setup)].append(folder)
    mixed = len({group[0].manifest.setup.numbering for group in groups.values()}) > 1
    findings, not_started = [], []
    for _, group in sorted(groups.items()):
        if finding := find(group, cross_check, check, name_numbering=mixed):
            findings.append(finding)
        else:
            not_started += [shown(folder.path) for folder in group]
    if not findings:
        raise StudyError(f"{not_started[0]} has no rows yet: run its sweep again")
    return Report(findings, not_started)


def check_sample(sample: int, max_states: int) -> None:
    for name, value, least in (("sample", sample, 0), ("limit on states", max_states, 1)):
        if type(value) is not int or value < least:
            raise StudyError(
                f"the cross-check's {name} is a whole number from {least}, not {quote(value)}"
            )


def _place_in_report(setup: Setup) -> tuple[object, ...]:
    rules = setup.rules
    usual = rules.columns == GAMES[rules.game].columns
    game = (list(GAMES).index(rules.game), not usual, -rules.columns, rules.take_back)
    how = (setup.strategy != "kernel", setup.strategy, setup.mode, setup.numbering)
    return (*game, rules.supermove != "doubling", rules.supermove, *how, -rules.cells)


def _csv_row(finding: dict[str, Any]) -> dict[str, object]:
    row = {key: finding["rules"][key] for key in Rules.__dataclass_fields__}
    for key in ("numbering", "strategy", "mode", "deals", "solved", "unsolvable", "undecided"):
        row[key] = finding[key]
    for key in ("winnable", "interval"):
        row[f"{key}_low"], row[f"{key}_high"] = finding[key]
    published = finding["published"] or {}
    row["published"] = published.get("share")
    row["published_low"], row["published_high"] = published.get("interval", (None, None))
    row["agrees"] = published.get("agrees")
    for key in ("length", "manual_length", "states"):
        for figure in ("mean", "median", "p99", "max"):
            row[f"{key}_{figure}"] = (finding[key] or {}).get(figure)
    row["ace_at_once"] = finding["ace_at_once"]["share"]
    for key in ("confirmed", "too_large", "contradicted"):
        row[f"cross_check_{key}"] = len(finding["cross_check"][key])
    for key in ("gaps", "overlaps"):
        row[key] = len(finding[key])
    return row
