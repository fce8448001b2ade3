"""Boards and solutions, read and written."""

from freecell.formats.board_reader import ParsedBoard, parse_board, read_board
from freecell.formats.board_writer import BOARD_FORMATS, write_board
from freecell.formats.errors import AmbiguousMovesError, BoardError, IllegalLineError, NotationError
from freecell.formats.move_reader import NOTATIONS, MoveList, Verification, read_moves, verify
from freecell.formats.move_writer import write_moves
from freecell.formats.replay import replay_html

__all__ = [
    "BOARD_FORMATS",
    "NOTATIONS",
    "AmbiguousMovesError",
    "BoardError",
    "IllegalLineError",
    "MoveList",
    "NotationError",
    "ParsedBoard",
    "Verification",
    "parse_board",
    "read_board",
    "read_moves",
    "replay_html",
    "verify",
    "write_board",
    "write_moves",
]
