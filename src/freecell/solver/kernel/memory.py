"""The block of memory that a search lives in."""

from __future__ import annotations

import mmap
import sys
from contextlib import suppress
from typing import Any, Self

from freecell.solver.kernel.library import ffi

# Searches that stay below this would only pay for clearing a huge page.
_SMALL_BYTES = 4 * 2**20
_LEAST_BYTES = 2**20


class Block:
    """Up to `size` bytes of address space. The system gives real pages only as they are used."""

    def __init__(self, size: int) -> None:
        self._map = _reserve(size)
        self.size = len(self._map)
        self.pointer: Any = ffi.from_buffer(self._map)
        if sys.platform == "linux" and self.size > _SMALL_BYTES:
            with suppress(OSError):
                self._map.madvise(mmap.MADV_HUGEPAGE, _SMALL_BYTES)

    def close(self) -> None:
        if not self._map.closed:
            ffi.release(self.pointer)
            self._map.close()

    def check_open(self) -> None:
        if self._map.closed:
            raise ValueError("this search's memory has been given back")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def granted(size: int) -> int:
    """How much of `size` a search that began now would get."""
    try:
        with _reserve(size) as block:
            return len(block)
    except MemoryError:
        return 0


def _reserve(size: int) -> mmap.mmap:
    """Settles for less if the system refuses, so that the search ends undecided at worst."""
    while True:
        try:
            if sys.platform == "win32":
                return mmap.mmap(-1, size)
            return mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
        except (OSError, OverflowError) as error:
            if size <= _LEAST_BYTES:
                raise MemoryError("the system has no memory for a search") from error
            size //= 2
