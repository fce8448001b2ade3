"""`report`: finds the sweeps in some folders, and has a sample of their losses proved again."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from freecell.game import GAMES
from freecell.game.errors import quote
from freecell.solver.budget import check_callbacks
from freecell.study import cross_check as checking
from freecell.study.errors import StudyError, folder_path, require_extra, shown
from freecell.study.records.cross_check import CrossCheck
from freecell.study.records.tasks import Setup
from freecell.study.reports.report import Report
from freecell.study.run.loop import SweepProgress
from freecell.study.sweeps import check_workers

if TYPE_CHECKING:
    from freecell.study.store.merging import Folder

StepProgress = Callable[[str, SweepProgress], object]


def report(
    *folders: str | os.PathLike[str],
    cross_check: int = checking.SAMPLE,
    cross_check_states: int = checking.MAX_STATES,
    workers: int | None = None,
    progress: StepProgress | None = None,
) -> Report:
    """Reports on the sweeps in `folders` and below them, merging those with the same rules.

    For each set of rules, `cross_check` impossible deals are searched again by the auditor, up
    to `cross_check_states` each; see `Report.sound`. The folders are only read.
    """
    require_extra("study", "a report")
    from freecell.study.reports.findings import find
    from freecell.study.store.merging import find_folders

    check_sample(cross_check, cross_check_states)
    check_workers(workers)
    check_callbacks(progress, None)
    if not folders:
        raise StudyError("a report needs at least one folder")

    def check(deals: list[int], folder: Folder) -> CrossCheck:
        setup = folder.manifest.setup
        tell = partial(progress, f"Cross-checking {setup.rules}") if progress else None
        with folder.boards() as boards:
            return checking.cross_check(deals, setup, boards, cross_check_states, workers, tell)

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
    dealing = (str(rules.heights), rules.dealt_cells, rules.dealing, rules.reserve)
    game = (list(GAMES).index(rules.game), dealing, not usual, -rules.columns, rules.take_back)
    flags = (rules.build, rules.spaces)
    how = (setup.strategy != "kernel", setup.strategy, setup.mode, setup.numbering, setup.boards)
    return (*game, *flags, rules.supermove != "doubling", rules.supermove, *how, -rules.cells)
