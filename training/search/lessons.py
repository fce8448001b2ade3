"""Lessons: the kernel's own searches, played with the weights in training."""

from __future__ import annotations

import ctypes
import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from kernel.build import KERNEL, zig_cc
from training.search.recipes import TRAINING_DEALS, Recipe, Table

_SEARCH_BYTES = 2**27
_MOST_LISTS = 2**22


class Lessons(NamedTuple):
    """One step's worth. `positions` and `moves` select rows of weights; the arrays that follow
    them have an entry for each move."""

    positions: csr_array
    moves: csr_array
    position: NDArray[np.int32]
    lesson: NDArray[np.intp]
    time: NDArray[np.int32]  # a lesson's moves of one time compete
    handicap: NDArray[np.int32]
    right: NDArray[np.bool_]
    from_hunt: NDArray[np.bool_]  # for each lesson, as is the next
    effort: NDArray[np.int64]  # a beam's depth, or a hunt's states


class _RowLists(ctypes.Structure):
    """The `row_lists` of describe.c, which is a sparse matrix of ones."""

    _fields_ = (("count", ctypes.c_int32), ("starts", ctypes.c_void_p), ("rows", ctypes.c_void_p))

    def __init__(self) -> None:
        self._starts = np.zeros(_MOST_LISTS, np.int32)
        self._rows = np.zeros(_MOST_LISTS * 16, np.int32)
        super().__init__(0, self._starts.ctypes.data, self._rows.ctypes.data)

    def matrix(self, features: int) -> csr_array:
        size = self._starts[self.count]
        parts = (np.ones(size, np.float32), self._rows[:size], self._starts[: self.count + 1])
        return csr_array(parts, (self.count, features))


def _compile(parents: int) -> ctypes.CDLL:
    sources = [*sorted(Path(__file__).parent.glob("*.c")), KERNEL / "deal.c"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        library = Path(folder, "teacher.so")
        zig_cc("-shared", "-fPIC", "-march=native", f"-DPARENTS={parents}", *sources, "-o", library)
        return ctypes.CDLL(str(library))


class Teacher:
    def __init__(self, recipe: Recipe, random: np.random.Generator) -> None:
        self._recipe, self._random, self._c = recipe, random, _compile(recipe.parents)
        self.shape: tuple[int, int] = (self._c.feature_count(), self._c.lane_count())
        self._lesson = ctypes.create_string_buffer(self._c.lesson_size())
        self._board = ctypes.create_string_buffer(self._c.board_size())
        self._memory = np.empty(_SEARCH_BYTES, np.uint8)
        self._positions, self._moves = _RowLists(), _RowLists()
        self._facts = np.zeros((_MOST_LISTS, 4), np.int32)

    def teach(self, weights: NDArray[np.int8], step: int) -> Lessons:
        recipe = self._recipe
        aligned = self._memory.ctypes.data + -self._memory.ctypes.data % 64
        room = (self._lesson, ctypes.c_void_p(aligned), ctypes.c_size_t(_SEARCH_BYTES - 64))
        task = (*room, self._board, weights.ctypes)
        lists = (ctypes.byref(self._positions), ctypes.byref(self._moves), self._facts.ctypes)
        self._positions.count = self._moves.count = 0
        taught = []
        for index in range(recipe.beams + recipe.hunts):
            table, hasty = self._pick_course(step)
            self._deal(table)
            while step > 2 * recipe.warm_up and recipe.hard_states:
                states = int(self._random.integers(recipe.hard_states))
                if self._c.hunt_lesson(*task, hasty, states, 0) < 0:
                    break
                self._deal(table)
            if from_hunt := index >= recipe.beams:
                effort = self._c.hunt_lesson(*task, hasty, recipe.hunt_states, recipe.wrong_turns)
            else:
                beam = (recipe.beam_width, recipe.rivals, recipe.knows_needs)
                effort = self._c.beam_lesson(*task, hasty, *beam)
            if effort >= 0:
                self._c.describe(self._lesson, self._board, *lists)
                taught.append((self._moves.count, from_hunt, effort))

        ends, from_hunts, efforts = np.array(taught, np.int64).reshape(-1, 3).T
        position, time, handicap, right = self._facts[: self._moves.count].T.copy()
        return Lessons(
            self._positions.matrix(self.shape[0]),
            self._moves.matrix(self.shape[0]),
            position,
            np.repeat(np.arange(len(ends)), np.diff(ends, prepend=0)),
            time,
            handicap,
            right > 0,
            from_hunts > 0,
            efforts,
        )

    def _pick_course(self, step: int) -> tuple[Table, bool]:
        courses = self._recipe.courses
        shares = np.cumsum([course.share for course in courses])
        _, table, hasty = courses[int(shares.searchsorted(self._random.random() * shares[-1]))]
        if (ease := 1 - step / self._recipe.warm_up) > 0:
            cells = max(table.cells, 4 + round(4 * ease))
            table = table._replace(
                cells=cells, columns=max(10, table.columns) if ease > 0.5 else table.columns
            )
        return table, self._random.random() < hasty

    def _deal(self, table: Table) -> None:
        ctypes.memmove(self._board, bytes(table), len(table))
        number = int(self._random.integers(*TRAINING_DEALS))
        self._c.fc_deal(self._board, 0, ctypes.c_uint64(number), 0)
