"""Reads a game that another program saved."""

from __future__ import annotations

from dataclasses import replace

from freecell.formats.errors import BoardError
from freecell.formats.saves.piles import SavedGame
from freecell.formats.text import MAX_BYTES
from freecell.game import HOME, DealError, FreeCellError, Position, Rules
from freecell.game.errors import quote
from freecell.game.position import as_flags, under_rules, with_notes
from freecell.game.rules import RuleFlags, changed_rules

__all__ = ["SavedGame", "is_save", "read_save", "read_save_under_flags"]


def is_save(data: bytes) -> bool:
    return b"<kpat-game" in data[:300] or (
        data[:1] in (b"\x80", b"X", b"U") and b"PySol" in data[:30]
    )


def read_save(data: bytes, rules: Rules | None = None) -> SavedGame:
    """The game in the bytes of a save of KPat's or PySolFC's, under its own rules or `rules`."""
    return read_save_under_flags(data, as_flags(rules))


def read_save_under_flags(data: bytes, flags: RuleFlags) -> SavedGame:
    """Each flag changes only the rule that it names."""
    start, moves, position = _as_played(data, flags)
    rules = changed_rules(start.rules, flags)
    return SavedGame(under_rules(start, rules), moves, under_rules(position, rules))


def _as_played(data: bytes, flags: RuleFlags) -> SavedGame:
    from freecell.formats.saves.kpat import read_kpat
    from freecell.formats.saves.pysol import read_pysol

    if not isinstance(data, bytes) or not is_save(data) or len(data) > MAX_BYTES:
        raise BoardError(
            f"expected a save of KPat's or PySolFC's of at most 1 MB, not {quote(data)}"
        )
    try:
        is_kpat = b"<kpat-game" in data[:300]
        start, moves, number = read_kpat(data, flags) if is_kpat else read_pysol(data)
        notes = list(start.notes)
        moves = [move for move in moves if move.source != move.target]
        if any(move.source == HOME for move in moves) and not start.rules.take_back:
            start = under_rules(start, replace(start.rules, take_back=True))
            notes.append("Allowed taking cards back from the foundations, as the saved game did.")
        try:
            start = Position.from_json(start.to_json() | number)
        except DealError:
            start = Position.from_json(start.to_json())
        position = start.play_all(moves)
    except BoardError:
        raise
    except FreeCellError as error:
        raise BoardError(f"the saved game does not follow the rules: {error}") from None
    except (ValueError, LookupError, TypeError, AttributeError, SyntaxError, StopIteration):
        raise BoardError("the saved game is damaged or cut short") from None
    return SavedGame(with_notes(start, notes), tuple(moves), with_notes(position, notes))
