"""Reads several folders as one sweep, a stretch of deals at a time, with each deal once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from freecell.game import Position, deal
from freecell.study.errors import StudyError, WrongVerdictError, shown
from freecell.study.records.boards import RECORD, Boards, unpacked
from freecell.study.records.rows import SOLVED, UNDECIDED, Tally
from freecell.study.records.spans import Span, inside, outside, union
from freecell.study.records.tasks import AUDITOR
from freecell.study.store.manifest import BOARDS, MANIFEST, Manifest
from freecell.study.store.migration import refuse_faulty_counts
from freecell.study.store.part_files import (
    Numbers,
    column_numbers,
    part_path,
    read_file,
    stored_parts,
)

COUNTED = -1  # in place of the states of a deal that was solved, but kept only as a count
_DEEPEST = 3


class Columns(NamedTuple):
    deal: Numbers
    verdict: Numbers
    states: Numbers
    length: Numbers
    manual_length: Numbers

    def pick(self, which: Any) -> Columns:
        return Columns(*(column[which] for column in self))

    def split_before(self, deal: int) -> tuple[Columns, Columns]:
        index = int(np.searchsorted(self.deal, deal))
        return self.pick(slice(index)), self.pick(slice(index, None))

    @classmethod
    def joined(cls, pieces: Iterable[Columns]) -> Columns:
        return cls(*map(np.concatenate, zip(*pieces, strict=True)))


class Folder(NamedTuple):
    path: Path
    manifest: Manifest

    @contextmanager
    def boards(self) -> Iterator[Boards | None]:
        path, setup = self.path / BOARDS, self.manifest.setup
        if not setup.boards:
            yield None
        elif path.is_file() and path.stat().st_size >= self.manifest.deals[-1] * RECORD.size:
            with path.open("rb") as file:
                yield Boards(file, setup.rules)
        else:
            raise StudyError(f"{shown(path)} is missing or cut short: run its sweep again")

    def starts(self, deals: Sequence[int]) -> list[Position]:
        with self.boards() as boards:
            rules, numbering = self.manifest.setup[:2]
            if boards:
                return [unpacked(boards.packed([line]), 0, rules) for line in deals]
            return [deal(number, rules, numbering=numbering) for number in deals]


class _File(NamedTuple):
    deals: Sequence[int]
    path: Path
    counts_only: bool


def find_folders(paths: Iterable[Path]) -> list[Folder]:
    """The sweeps in `paths` and in the folders below them."""
    found: dict[Path, Path] = {}
    for path in paths:
        if path.is_file() and path.name == MANIFEST:
            path = path.parent
        if not path.is_dir():
            raise StudyError(f"{shown(path)} is not a folder")
        manifests = [m for depth in range(_DEEPEST) for m in path.glob("*/" * depth + MANIFEST)]
        if not manifests:
            raise StudyError(f"{shown(path)} holds no sweep: make one with sweep or study --out")
        found |= {manifest.resolve(): manifest.parent for manifest in sorted(manifests)}
    folders = [Folder(path, Manifest.read(path)) for path in found.values()]
    if sweeps := [folder for folder in folders if folder.manifest.setup.strategy != AUDITOR]:
        return sweeps
    raise StudyError("an audit has only losses: name the folder of the sweep that it belongs to")


class Merge:
    """Iterate for the rows. `tally`, `overlaps` and `gaps()` are complete afterwards."""

    def __init__(self, folders: Sequence[Folder]) -> None:
        self.tally = Tally()
        self.overlaps: list[Span] = []
        self._folders = folders
        self._searched: list[Span] = []

    def __iter__(self) -> Iterator[Columns]:
        files = sorted(self._files(), key=lambda file: -file.deals[0])
        edges = sorted({edge for file in files for edge in (file.deals[0], file.deals[-1] + 1)})
        loaded: list[Columns] = []
        for start, stop in pairwise(edges):
            while files and files[-1].deals[0] == start:
                loaded.append(self._load(files.pop()))
            splits = [rows.split_before(stop) for rows in loaded]
            here = [before for before, _ in splits if len(before.deal)]
            loaded = [after for _, after in splits if len(after.deal)]
            if here:
                merged = here[0] if len(here) == 1 else self._once_each(Columns.joined(here))
                self._searched = union(self._searched + _as_spans(merged.deal))
                yield merged

    def gaps(self) -> list[Span]:
        """Deals with no row: between the folders' ranges, or not reached by an unfinished run."""
        asked = [folder.manifest.deals for folder in self._folders]
        wanted = [deals for deals in asked if not isinstance(deals, range)]
        if ranges := [deals for deals in asked if isinstance(deals, range)]:
            wanted.append(range(min(r.start for r in ranges), max(r.stop for r in ranges)))
        missing = (gap for deals in wanted for gap in outside(deals, self._searched))
        return union((gap[0], gap[-1]) for gap in missing)

    def _files(self) -> Iterator[_File]:
        for folder, manifest in self._folders:
            refuse_faulty_counts(folder, manifest)
            for part in stored_parts(folder, manifest.deals, manifest.part_size):
                yield _File(part.deals, part_path(folder, part), manifest.setup.keep == "counts")

    def _load(self, file: _File) -> Columns:
        footer, table = read_file(file.path, list(Columns._fields))
        rows = Columns(*(column_numbers(table, name) for name in Columns._fields))
        if not file.counts_only:
            return rows
        self.tally.add(footer.tally)
        deals = np.concatenate([_numbers(inside(file.deals, span)) for span in footer.searched])
        whole = Columns(deals, *(np.full_like(deals, x) for x in (SOLVED, COUNTED, 0, 0)))
        places = np.searchsorted(deals, rows.deal)
        for column, kept in zip(whole, rows, strict=True):
            column[places] = kept
        return whole

    def _once_each(self, rows: Columns) -> Columns:
        # Prefer a verdict to none. A counted deal is in a tally already, so prefer that too.
        rows = rows.pick(np.lexsort((rows.states, rows.verdict == UNDECIDED, rows.deal)))
        repeat = np.append(False, rows.deal[1:] == rows.deal[:-1])
        clash = repeat & (rows.verdict != UNDECIDED) & (rows.verdict != np.roll(rows.verdict, 1))
        if clash.any():
            raise WrongVerdictError(
                f"deal {rows.deal[clash][0]} is solved in one folder and unsolvable in another"
            )
        self.overlaps = union(self.overlaps + _as_spans(np.unique(rows.deal[repeat])))
        return rows.pick(~repeat)


def _as_spans(deals: Numbers) -> list[Span]:
    if not len(deals):
        return []
    breaks = np.diff(deals) > 1
    firsts, lasts = deals[np.append(True, breaks)], deals[np.append(breaks, True)]
    return list(zip(firsts.tolist(), lasts.tolist(), strict=True))


def _numbers(deals: Sequence[int]) -> Numbers:
    if isinstance(deals, range):
        return np.arange(deals.start, deals.stop, dtype=np.int64)
    return np.asarray(deals, np.int64)
