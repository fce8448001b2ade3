"""Brings a folder of version 1 up to date.

Such a folder may mark deals as searched that were not. Everything else in it reads as it is.
"""

import logging
from collections.abc import Iterator
from pathlib import Path

from freecell.study.errors import StudyError, shown
from freecell.study.records.parts import Part
from freecell.study.records.rows import Tally
from freecell.study.records.spans import union
from freecell.study.store.manifest import Manifest
from freecell.study.store.part_files import (
    part_path,
    read_file,
    read_part,
    stored_parts,
    write_part,
)


def migrate(folder: Path, manifest: Manifest) -> None:
    """Marks the skipped deals as not searched. It can be cut short and run again."""
    total = 0
    for part, skipped in _faulty_parts(folder, manifest):
        path = part_path(folder, part)
        read_part(path, part)
        # Counts do not say which deals they hold, so only the rows are trusted.
        part.searched = union((deal, deal) for deal in (*part.rows.deal, *part.open))
        part.tally = Tally()
        write_part(path, part, manifest.setup)
        total += skipped
    if total:
        note = f"Mended the folder, in which an earlier release had skipped {total:,} deals."
        if manifest.setup.keep == "counts":
            note += " Its counts could not show which, so the deals around them are searched again."
        logging.getLogger(__name__).warning(note)


def refuse_faulty_counts(folder: Path, manifest: Manifest) -> None:
    """A report changes no folder, and would take the skipped deals for wins."""
    if manifest.setup.keep == "counts" and any(_faulty_parts(folder, manifest)):
        raise StudyError(
            f"{shown(folder)} counts deals that were never searched, as an earlier release could: "
            "run its sweep again, which mends it"
        )


def _faulty_parts(folder: Path, manifest: Manifest) -> Iterator[tuple[Part, int]]:
    """Each part that has skipped deals, and how many."""
    if manifest.version > 1:
        return
    for part in stored_parts(folder, manifest.deals, manifest.part_size):
        footer, table = read_file(part_path(folder, part), ["deal"])
        part.searched = footer.searched
        if skipped := part.count_searched() - len(table) - footer.tally.length.total():
            yield part, skipped
