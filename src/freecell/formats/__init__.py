"""Boards and solutions, read and written."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from freecell.formats.board_reader import ParsedBoard, parse_board, read_board
    from freecell.formats.board_writer import BOARD_FORMATS, write_board
    from freecell.formats.errors import (
        AmbiguousMovesError,
        BoardError,
        IllegalLineError,
        NotationError,
    )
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

# Each is imported on first use, so that printing a solution does not wait for the board reader.
_MODULES = {
    "board_reader": ("ParsedBoard", "parse_board", "read_board"),
    "board_writer": ("BOARD_FORMATS", "write_board"),
    "errors": ("AmbiguousMovesError", "BoardError", "IllegalLineError", "NotationError"),
    "move_reader": ("NOTATIONS", "MoveList", "Verification", "read_moves", "verify"),
    "move_writer": ("write_moves",),
    "replay": ("replay_html",),
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
