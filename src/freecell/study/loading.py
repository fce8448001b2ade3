"""`load_table`: the rows of many sweeps, for pandas or DuckDB."""

from __future__ import annotations

import os
from typing import Any

from freecell.study.errors import StudyError, folder_path, require_extra


def load_table(*folders: str | os.PathLike[str]) -> Any:
    """Every stored row of the sweeps in `folders` and below them, as one `pyarrow.Table`.

    The rules and settings are columns. Where `keep` is "counts", won deals have no rows.
    """
    require_extra("study", "loading a study")
    import pyarrow as pa

    from freecell.study.store.manifest import PART_FILES
    from freecell.study.store.merging import find_folders
    from freecell.study.store.part_files import read_file

    tables = []
    for folder, manifest in find_folders(map(folder_path, folders)):
        rules, numbering, strategy, mode, keep, *_ = manifest.setup
        how = {"numbering": numbering, "strategy": strategy, "mode": mode, "keep": keep}
        for path in sorted(folder.glob(PART_FILES)):
            table = read_file(path)[1]
            for name, value in {**rules.to_json(), **how, "folder": folder.name}.items():
                table = table.append_column(name, pa.repeat(value, len(table)))
            tables.append(table)
    if not tables:
        raise StudyError("there are no rows to load: name a folder whose sweep has begun")
    return pa.concat_tables(tables, promote_options="default")
