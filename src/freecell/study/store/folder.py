"""A sweep's folder, while the sweep runs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from freecell.study.errors import StudyError, shown
from freecell.study.records.boards import Boards
from freecell.study.records.parts import Part, cut
from freecell.study.records.tasks import Setup
from freecell.study.store.files import LOCK, UNFINISHED, locked, write_whole
from freecell.study.store.manifest import (
    BOARDS,
    DEAL_LIST,
    MANIFEST,
    PART_FILES,
    Manifest,
    refuse_inside_sweep,
)
from freecell.study.store.migration import migrate
from freecell.study.store.part_files import part_path, read_file, read_part, write_part


class Store:
    def __init__(self, folder: Path, manifest: Manifest, setup: Setup) -> None:
        self.folder = folder
        self.manifest = manifest
        self._setup = setup

    def count_settled(self) -> int:
        paths = self.folder.glob(PART_FILES)
        return sum(read_file(path, columns=[])[0].settled for path in paths)

    def parts(self) -> Iterator[Part]:
        for part in cut(self.manifest.deals, self.manifest.part_size):
            if (path := part_path(self.folder, part)).exists():
                read_part(path, part)
            yield part

    def save(self, part: Part) -> None:
        if part.changed:
            self._note_version()
            write_part(part_path(self.folder, part), part, self._setup)
            part.changed = False

    def keep_boards(self, boards: Boards) -> None:
        """A report needs them, to prove a sample of the losses again."""
        boards.file.seek(0)
        write_whole(self.folder / BOARDS, boards.file)

    def note_budget(self, budget: dict[str, Any]) -> None:
        """Write the manifest, which makes a new folder a sweep's."""
        if budget not in self.manifest.budgets:
            self.manifest.budgets.append(budget)
        self.manifest.write(self.folder)

    def _note_version(self) -> None:
        """Just before a solver's first rows, so that one which adds none is not listed."""
        if self.manifest.setup != self._setup:
            versions = dict.fromkeys([*self.manifest.solver_versions, self._setup.solver_version])
            noted = self.manifest._replace(setup=self._setup, solver_versions=list(versions))
            noted.write(self.folder)
            self.manifest = noted


@contextmanager
def open_store(folder: Path, setup: Setup, deals: Sequence[int], part_size: int) -> Iterator[Store]:
    """Hold a folder that is new, or that has an earlier run of the same sweep."""
    _refuse_other_files(folder)
    with locked(folder):
        manifest = Manifest(setup, deals, part_size, [], [setup.solver_version])
        if (folder / MANIFEST).exists():
            stored = Manifest.read(folder)
            if difference := stored.difference(setup, deals):
                raise StudyError(f"{shown(folder)} {difference}: choose another folder")
            migrate(folder, stored)
            manifest = stored._replace(deals=deals)
        for draft in folder.glob(UNFINISHED):
            draft.unlink()
        yield Store(folder, manifest, setup)


def _refuse_other_files(folder: Path) -> None:
    # A batch job's log may be here first, but other tables would be read as part of ours.
    try:
        if (folder / MANIFEST).exists():
            return
        refuse_inside_sweep(folder)
        others = [*folder.glob("*.parquet"), *folder.glob(f"*/{MANIFEST}")]
        if (folder / DEAL_LIST).exists() and not (folder / LOCK).exists():
            others.append(folder / DEAL_LIST)
    except OSError as error:
        raise StudyError(f"{shown(folder)} cannot be read ({error.strerror})") from None
    if others:
        raise StudyError(
            f"{shown(folder)} holds {shown(others[0].relative_to(folder))} but no {MANIFEST} "
            "of its own: choose another folder"
        )
