"""One search of one position."""

from __future__ import annotations

from enum import IntEnum

from freecell.game import Move, Position
from freecell.solver.kernel.crew import Crew
from freecell.solver.kernel.library import lib
from freecell.solver.kernel.memory import Block
from freecell.solver.kernel.structs import MODES, NO_LIMIT, pack_board, unpack_moves

POLISH_STATES = 100_000  # what short mode spends by default after its first win


class Status(IntEnum):
    RUNNING = lib.FC_RUNNING
    SOLVED = lib.FC_SOLVED
    UNSOLVABLE = lib.FC_UNSOLVABLE
    OUT_OF_MEMORY = lib.FC_OUT_OF_MEMORY


class Search(Block):
    """For one thread at a time. Raises MemoryError if `memory` is too small to start."""

    def __init__(
        self, position: Position, *, mode: str = "fast", memory: int, polish: int | None = None
    ) -> None:
        super().__init__(memory)
        polish = NO_LIMIT if polish is None else polish
        board = pack_board(position)
        self._search = lib.fc_search_start(self.pointer, self.size, board, MODES[mode], polish)
        if not self._search:
            self.close()
            raise MemoryError(f"{memory} bytes are too few to start a search")

    @property
    def _handle(self) -> object:
        self.check_open()
        return self._search

    def share(self, crew: Crew) -> None:
        lib.fc_search_share(self._handle, crew.pointer)

    def run(self, until: int) -> Status:
        """Searches, without the GIL, up to `until` states in all."""
        return Status(lib.fc_search_run(self._handle, until))

    @property
    def states(self) -> int:
        return int(lib.fc_search_states(self._handle))

    @property
    def bound(self) -> int:
        return int(lib.fc_search_bound(self._handle))

    @property
    def length(self) -> int | None:
        length: int = lib.fc_search_length(self._handle)
        return None if length < 0 else length

    def moves(self) -> tuple[Move, ...] | None:
        """The best win so far."""
        length = self.length
        return None if length is None else unpack_moves(lib.fc_search_moves(self._handle), length)
