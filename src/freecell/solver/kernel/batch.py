"""Many deals in one call to the kernel."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from math import inf
from time import perf_counter
from typing import Any

from freecell.game import Move, Rules
from freecell.solver.budget import Cancel
from freecell.solver.kernel.crew import Crew
from freecell.solver.kernel.library import ffi, lib
from freecell.solver.kernel.memory import Block
from freecell.solver.kernel.structs import (
    MODES,
    MOVE_BYTES,
    NO_LIMIT,
    NUMBERINGS,
    pack_rules,
    unpack_moves,
)

# States between looks at the clock: a few milliseconds' worth.
_SLICE_STATES = {"fast": 20_000, "short": 10_000, "optimal": 2_000}
_USUAL_LENGTH = 128
_FIRST_LINES = 512  # that there is room for; it doubles as needed

_allocate = ffi.new_allocator(should_clear_after_alloc=False)


@dataclass(eq=False, repr=False)
class Batch:
    """Results in the order of the deals. A status is SOLVED whenever there is a line."""

    status: bytes
    states: array[int]
    length: array[int]
    manual_length: array[int]
    bound: array[int]
    numbers: array[int]
    _lines: Any
    _moves_kept: int

    def __len__(self) -> int:
        return len(self.status)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate(self.length, initial=0))

    def moves(self, index: int) -> tuple[Move, ...]:
        index = range(len(self))[index]
        if self._starts[index + 1] > self._moves_kept:
            raise ValueError("this line was not kept")
        return unpack_moves(self._lines + self._starts[index], self.length[index])


class Workspace(Block):
    """Memory that deal after deal is solved in, by one thread at a time."""

    def solve_deals(
        self,
        numbers: Sequence[int],
        rules: Rules,
        *,
        numbering: str = "microsoft",
        boards: bytes | None = None,
        mode: str = "fast",
        max_states: int | None,
        seconds: float | None = None,
        polish: int | None = None,
        cancel: Cancel | None = None,
        threads: Callable[[], int] = lambda: 1,
        all_lines: bool = True,
    ) -> Batch:
        """The limits hold for each deal. Once cancelled, returns the deals finished so far.

        `boards` has an `fc_packed_board` for each number, to be solved in place of its deal.
        `threads` says how many a hard deal may use just now. Without `all_lines`, only the first
        win's moves can be read afterwards: the others take turns in the same memory.
        """
        self.check_open()
        count = len(numbers)
        kinds = {"status": "B", "states": "Q", "length": "I", "manual_length": "I", "bound": "I"}
        columns = {name: array(kind, [0]) * count for name, kind in kinds.items()}
        arrays = {"numbers": array("Q", numbers), **columns}
        fields = {
            "rules": pack_rules(rules),
            "numbering": 0 if boards else NUMBERINGS[numbering],
            "boards": ffi.from_buffer("fc_packed_board[]", boards) if boards else ffi.NULL,
            "mode": MODES[mode],
            "count": count,
            "max_states": NO_LIMIT if max_states is None else max_states,
            "polish": NO_LIMIT if polish is None else polish,
            "memory": self.pointer,
            "bytes": self.size,
            **{name: ffi.cast("void *", data.buffer_info()[0]) for name, data in arrays.items()},
        }
        batch = ffi.new("fc_batch *", fields)
        with Crew() as crew:
            batch.crew = crew.pointer
            lines = _run(batch, mode, seconds or inf, cancel, crew, threads, all_lines)
        status, states, length, manual, bound = (data[: batch.done] for data in columns.values())
        numbers = arrays["numbers"][: batch.done]
        return Batch(
            status.tobytes(), states, length, manual, bound, numbers, lines, batch.moves_used
        )


def _run(
    batch: Any,
    mode: str,
    seconds: float,
    cancel: Cancel | None,
    crew: Crew,
    threads: Callable[[], int],
    all_lines: bool,
) -> Any:
    """Returns the buffer of winning lines."""
    lines = _make_room(batch, min(batch.count, _FIRST_LINES) * _USUAL_LENGTH)
    first_length = 0
    deadline = perf_counter() + seconds
    while batch.done < batch.count and not (cancel and cancel.is_set()):
        now, in_hand = perf_counter(), batch.done
        if not lib.fc_batch_run(batch, _SLICE_STATES[mode], now >= deadline):
            lines = _make_room(batch, 2 * batch.moves_room)
        if not all_lines:
            lengths = batch.length[in_hand : batch.done]
            batch.moves_used = first_length = first_length or next(filter(None, lengths), 0)
        if batch.done != in_hand:
            deadline = now + seconds
        crew.staff(threads(), lib.fc_search_states(batch.current) if batch.current else 0)
    return lines


def _make_room(batch: Any, moves: int) -> Any:
    """The caller keeps the old buffer alive until this returns."""
    lines = _allocate("fc_move[]", moves)
    if batch.moves_used:
        ffi.memmove(lines, batch.moves, batch.moves_used * MOVE_BYTES)
    batch.moves, batch.moves_room = lines, moves
    return lines
