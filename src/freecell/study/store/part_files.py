"""One part as one Parquet file: its rows, with what was searched and counted in the footer."""

from __future__ import annotations

import json
from array import array
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
from numpy.typing import NDArray

from freecell.study.errors import StudyError, shown
from freecell.study.records.parts import Part, cut
from freecell.study.records.rows import SOLVED, VERDICTS, OpenRow, Rows, Tally
from freecell.study.records.spans import Span, inside
from freecell.study.records.tasks import Setup
from freecell.study.store.files import write_whole
from freecell.study.store.manifest import PART_FILES

Numbers = NDArray[np.int64]

FOOTER = b"freecell"


class Footer(NamedTuple):
    searched: list[Span]
    settled: int  # how many deals no budget would change
    tally: Tally


def part_path(folder: Path, part: Part) -> Path:
    return folder / f"deals-{part.key:016}.parquet"


def stored_parts(folder: Path, deals: Sequence[int], size: int) -> Iterator[Part]:
    """An empty part for each file. An unfinished range may have far too many to try them all."""
    paths = set(folder.glob(PART_FILES))
    parts: Iterable[Part] = cut(deals, size)
    if isinstance(deals, range):
        names = (path.stem.removeprefix("deals-") for path in paths)
        numbers = {int(name) for name in names if name.isdecimal()}
        keys = (key for key in numbers if (key - 1) % size == 0)
        spans = ((0 if key == 1 else key, key + size - 1) for key in keys)  # seed 0 is in part 1
        parts = (part for span in spans for part in cut(inside(deals, span), size))
    return (part for part in parts if part_path(folder, part) in paths)


def write_part(path: Path, part: Part, setup: Setup) -> None:
    rows = Rows.of(entry.row for entry in part.open.values())
    rows.extend(part.rows)
    unsolved = np.asarray(rows.verdict) != SOLVED
    settled = pa.nulls(len(part.rows.deal))

    def numbers(values: array[int], kind: pa.DataType, mask: Any = None) -> pa.Array:
        return pa.array(np.asarray(values).astype(kind.to_pandas_dtype()), kind, mask=mask)

    def for_open(values: list[Any], kind: pa.DataType) -> pa.Array:
        return pa.concat_arrays([pa.array(values, kind), settled.cast(kind)])

    columns = {
        "deal": numbers(rows.deal, pa.int64()),
        "verdict": pa.array(VERDICTS).take(numbers(rows.verdict, pa.int8())),
        "states": numbers(rows.states, pa.int64()),
        "length": numbers(rows.length, pa.int32(), unsolved),
        "manual_length": numbers(rows.manual_length, pa.int32(), unsolved),
        "ran_out": for_open([entry.ran_out for entry in part.open.values()], pa.string()),
        "budget": for_open([entry.limit for entry in part.open.values()], pa.float64()),
    }
    if setup.mode == "optimal":
        columns["lower_bound"] = numbers(rows.lower_bound, pa.int32())
    if setup.keep == "solutions":
        columns["solution"] = pa.array(rows.solution, pa.string())
    footer = {
        "searched": part.searched,
        "settled": part.count_searched() - len(part.open),
        "tally": part.tally.to_json(),
    }
    table = pa.table(columns).take(np.argsort(rows.deal, kind="stable"))
    sink = pa.BufferOutputStream()
    with pq.ParquetWriter(
        sink,
        table.schema,
        compression="zstd",
        use_dictionary=[name for name in columns if name not in ("deal", "solution")],
        column_encoding={"deal": "DELTA_BINARY_PACKED"},
        write_page_checksum=True,
    ) as writer:
        writer.write_table(table)
        writer.add_key_value_metadata({FOOTER: json.dumps(footer)})
    write_whole(path, sink.getvalue().to_pybytes())


def read_file(path: Path, columns: list[str] | None = None) -> tuple[Footer, pa.Table]:
    """Both from one opening, since a running sweep may replace the file at any moment."""
    try:
        with path.open("rb") as file:
            parquet = pq.ParquetFile(file, page_checksum_verification=True)
            data = json.loads(parquet.metadata.metadata[FOOTER])
            spans = [(int(first), int(last)) for first, last in data["searched"]]
            footer = Footer(spans, int(data["settled"]), Tally(data["tally"]))
            return footer, parquet.read(columns, use_threads=False)
    except PermissionError as error:
        raise StudyError(f"{shown(path)} cannot be read ({error.strerror})") from None
    except (pa.ArrowException, OSError, KeyError, TypeError, ValueError, RecursionError):
        raise StudyError(
            f"{shown(path)} is damaged: delete it, and the sweep will search its deals again"
        ) from None


def column_numbers(table: pa.Table, name: str) -> Numbers:
    """A column as integers: verdicts as their codes, and 0 for whatever is missing."""
    if name not in table.column_names:
        return np.zeros(len(table), np.int64)
    column = table[name].combine_chunks()
    if name == "verdict":
        encoded = column.dictionary_encode()
        codes = np.array([VERDICTS.index(word) for word in encoded.dictionary.to_pylist()], int)
        return np.asarray(codes[encoded.indices.to_numpy()], np.int64)
    return np.asarray(column.fill_null(0).to_numpy(), np.int64)


def read_part(path: Path, part: Part) -> None:
    """Fill an empty part from its file."""
    (part.searched, _, part.tally), table = read_file(path)
    for name, column in zip(Rows._fields, part.rows, strict=True):
        if isinstance(column, array):
            column.frombytes(column_numbers(table, name).astype(column.typecode).tobytes())
    has_solutions = "solution" in table.column_names
    part.rows.solution.extend(
        table["solution"].to_pylist() if has_solutions else [None] * len(table)
    )
    indices = np.flatnonzero(table["ran_out"].is_valid().to_numpy())
    reasons = table.select(["ran_out", "budget"]).take(indices).to_pylist()
    for index, reason in zip(indices[::-1].tolist(), reversed(reasons), strict=True):
        row = part.rows.pop(index)
        part.open[row.deal] = OpenRow(row, reason["ran_out"], reason["budget"])
