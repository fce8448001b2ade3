"""`run_study`: a sweep for each set of rules, and the report on them all."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from hashlib import sha256
from itertools import product
from tempfile import TemporaryDirectory
from typing import Any

from freecell.game import GAMES, Rules, check_number
from freecell.game.errors import counted, quote
from freecell.solver import Cancel
from freecell.solver.budget import check_callbacks
from freecell.study import cross_check as checking
from freecell.study.errors import StudyError, folder_path, require_extra, shown
from freecell.study.reporting import StepProgress, check_sample, report
from freecell.study.reports.report import Report
from freecell.study.store.manifest import MANIFEST
from freecell.study.sweeps import sweep

CLASSIC_CELLS = (4, 3, 2, 1, 0)
USUAL_SAMPLE = 10_000  # with the game's own number of cells
OTHER_SAMPLE = 3_000


def run_study(
    out: str | os.PathLike[str] | None = None,
    *,
    games: str | Rules | Iterable[str | Rules] | None = None,
    cells: int | Iterable[int] | None = None,
    columns: int | Iterable[int] | None = None,
    supermove: str | None = None,
    take_back: bool | None = None,
    build: str | None = None,
    spaces: str | None = None,
    deals: int | Iterable[int] | None = None,
    first: int = 1,
    numbering: str = "seeded",
    cross_check: int = checking.SAMPLE,
    cross_check_states: int = checking.MAX_STATES,
    progress: StepProgress | None = None,
    cancel: Cancel | None = None,
    **search: Any,
) -> Report:
    """Sweeps every combination of `games`, `cells` and `columns`, and reports on them.

    With none of the three it is the classic study, of FreeCell with 4, 3, 2, 1 and 0 cells.
    `deals` is one sample size, or one for each combination; samples begin at deal `first`. The
    sweeps are kept in folders inside `out`, if it is given, and resume from there. Any other
    argument, such as `strategy` or `workers`, is passed to `sweep`.
    """
    require_extra("study", "a study")
    check_callbacks(progress, cancel)
    check_sample(cross_check, cross_check_states)
    if games is None and cells is None and columns is None:
        cells = CLASSIC_CELLS
    chosen = _several(games) or ["freecell"]
    choices = product(chosen, _several(columns) or [None])
    settings = [
        Rules(game, cell_count, column_count, supermove, take_back, build, spaces)
        for (game, column_count), cell_count in product(choices, _several(cells) or [None])
    ]
    first = check_number(first, numbering)
    own_cells = [Rules(game).cells for game in chosen for _ in range(len(settings) // len(chosen))]
    ranges = [range(first, first + size) for size in _sizes(settings, own_cells, _several(deals))]
    check_number(max(numbers[-1] for numbers in ranges), numbering)
    with ExitStack() as stack:
        root = folder_path(stack.enter_context(TemporaryDirectory()) if out is None else out)
        if (root / MANIFEST).exists():
            raise StudyError(f"{shown(root)} holds a single sweep: choose another folder")
        folders = []
        for step, (rules, numbers) in enumerate(zip(settings, ranges, strict=True), 1):
            folders.append(root / _folder_name(rules, numbering, first, search))
            tell = partial(progress, f"{rules} ({step}/{len(settings)})") if progress else None
            where = {"numbering": numbering, "out": folders[-1]}
            sweep(numbers, rules, progress=tell, cancel=cancel, **{**search, **where})
            if cancel is not None and cancel.is_set():
                cross_check = 0
                break
        return report(
            *folders,
            cross_check=cross_check,
            cross_check_states=cross_check_states,
            workers=search.get("workers"),
            progress=progress,
        )


def _several(values: object) -> list[Any]:
    if isinstance(values, Iterable) and not isinstance(values, str):
        return [one.item() if getattr(one, "ndim", 1) == 0 else one for one in values]
    return [] if values is None else [values]


def _sizes(settings: Sequence[Rules], own_cells: list[int], sizes: list[int]) -> list[int]:
    if len(set(settings)) < len(settings):
        raise StudyError("a game, or a number of cells or columns, is given twice")
    for size in sizes:
        if type(size) is not int or size < 1:
            raise StudyError(f"a sample size is a whole number above 0, not {quote(size)}")
    if not sizes:
        pairs = zip(settings, own_cells, strict=True)
        return [USUAL_SAMPLE if rules.cells == own else OTHER_SAMPLE for rules, own in pairs]
    if len(sizes) not in (1, len(settings)):
        raise StudyError(
            f"there are {len(sizes)} sample sizes for {counted(len(settings), 'sweep')}: "
            "give one size, or one for each"
        )
    return sizes * (len(settings) // len(sizes))


def _folder_name(rules: Rules, numbering: str, first: int, search: dict[str, Any]) -> str:
    """Different for any two sweeps that could not share a folder, so studies can share `out`."""
    words = [rules.game, f"{rules.cells}cells", f"{rules.columns}columns", rules.supermove]
    own = GAMES[rules.game]
    if rules.build != own.build:
        words.append(f"build-{rules.build}")
    if rules.spaces != own.spaces:
        words.append(f"spaces-{rules.spaces}")
    if rules.take_back != own.take_back:
        words.append("take-back" if rules.take_back else "no-take-back")
    if (untitled := replace(rules, title=None)).is_custom:
        words.append(sha256(str(untitled).encode()).hexdigest()[:8])
    words += [search.get("strategy", ""), search.get("mode", "")]
    words += [numbering, f"from{first}"]
    usual = ("", "doubling", "kernel", "fast", "from1")
    return "-".join(word for word in words if word not in usual)
