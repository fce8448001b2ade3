"""Boards in place of numbered deals: a record of one size for each line of their file."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import accumulate, pairwise
from struct import Struct
from typing import IO, NamedTuple

from freecell.game import DECK, Position, Rules
from freecell.game.rules import CELL_COUNTS, COLUMN_COUNTS

NUMBERING = "boards"
RECORD = Struct(f"4s{CELL_COUNTS[-1]}s{COLUMN_COUNTS[-1]}s{len(DECK)}s")  # fc_packed_board


class Boards(NamedTuple):
    """The records are read as they are needed, so that any number of them fit in memory."""

    file: IO[bytes]
    rules: Rules

    def packed(self, lines: Sequence[int]) -> bytes:
        """`lines` ascend."""
        if lines[-1] - lines[0] >= len(lines):
            return b"".join(self.packed([line]) for line in lines)
        self.file.seek((lines[0] - 1) * RECORD.size)
        return self.file.read(len(lines) * RECORD.size)


def unpacked(records: bytes, index: int, rules: Rules) -> Position:
    home, cells, heights, cards = RECORD.unpack_from(records, index * RECORD.size)
    ends = pairwise(accumulate(heights[: rules.columns], initial=0))
    columns = [[DECK[code] for code in cards[start:end]] for start, end in ends]
    held = [DECK[code] if code < len(DECK) else None for code in cells[: rules.cells]]
    return Position(columns, held, home, rules)
