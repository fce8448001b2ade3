"""Reads a game that another program saved."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from freecell.formats.errors import BoardError
from freecell.formats.saves.piles import SavedGame
from freecell.formats.text import MAX_BYTES
from freecell.game import HOME, DealError, FreeCellError, Position
from freecell.game.errors import quote
from freecell.game.position import with_notes

__all__ = ["SavedGame", "is_save", "read_save"]


def is_save(data: bytes) -> bool:
    return b"<kpat-game" in data[:300] or (
        data[:1] in (b"\x80", b"X", b"U") and b"PySol" in data[:30]
    )


def read_save(data: bytes) -> SavedGame:
    """The game in the bytes of a save of KPat's or PySolFC's."""
    from freecell.formats.saves.kpat import read_kpat
    from freecell.formats.saves.pysol import read_pysol

    if not isinstance(data, bytes) or not is_save(data) or len(data) > MAX_BYTES:
        raise BoardError(
            f"expected a save of KPat's or PySolFC's of at most 1 MB, not {quote(data)}"
        )
    try:
        start, moves, number = (read_kpat if b"<kpat-game" in data[:300] else read_pysol)(data)
        moves = [move for move in moves if move.source != move.target]
        takes_back = any(move.source == HOME for move in moves)
        rules = replace(start.rules, take_back=takes_back)
        start = Position(start.columns, start.cells, start.foundations, rules)
        with suppress(DealError):
            start = Position.from_json(start.to_json() | number)
        position = start.play_all(moves)
    except BoardError:
        raise
    except FreeCellError as error:
        raise BoardError(f"the saved game does not follow the rules: {error}") from None
    except (ValueError, LookupError, TypeError, AttributeError, SyntaxError, StopIteration):
        raise BoardError("the saved game is damaged or cut short") from None
    notes = ["Allowed taking cards back from the foundations, as the saved game did."] * takes_back
    return SavedGame(with_notes(start, notes), tuple(moves), with_notes(position, notes))
