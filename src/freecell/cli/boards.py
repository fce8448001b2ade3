"""Turns a BOARD argument into a position."""

from __future__ import annotations

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from freecell.cli.output import print_note
from freecell.game import NUMBERINGS, FreeCellError, Move, Position, Rules, check_number, deal
from freecell.game.errors import listed
from freecell.quantities import whole_number
from freecell.vision.signatures import MAX_BYTES, is_picture

BOARD_HELP = (
    "BOARD is a deal number (617), a deal of our own shuffle (seed:739), a daily deal "
    "(daily:2027-01-31), a PySolFC deal (pysol:32001), a link to the site, a screenshot, a saved "
    "game or a board as text, or - for standard input."
)
_MOST_BYTES = MAX_BYTES + 1  # just enough for the readers to see that a file is over their limit
_NUMBERED = re.compile(r"(?:#|ms[:#]?|(?P<seeded>seed:)|)(?P<number>[-+]?[\d.,_]*\d)", re.I)
_RANGE = re.compile(r"\d+-\d+")


def source_name(name: str) -> str:
    return "standard input" if name == "-" else name


def read_input(name: str) -> bytes:
    """The start of a file, or of standard input for "-": enough for any board or solution."""
    if name == "-":
        if sys.stdin.isatty():
            print_note("Type or paste, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
        return sys.stdin.buffer.read(_MOST_BYTES)
    try:
        with Path(name).open("rb") as file:
            return file.read(_MOST_BYTES)
    except OSError as error:
        raise FreeCellError(f"cannot read {name}: {error.strerror}") from None


def parse_number(text: str, numbering: str = "microsoft") -> int:
    """A deal number as typed, with or without thousands separators."""
    number = whole_number(text) if "." not in text else None
    return check_number(text if number is None else number, numbering)


def named_deal(name: str, rules: Rules) -> Position | None:
    """The deal that `name` stands for, or None if it is not written like one."""
    kind, colon, rest = name.partition(":")
    if match := _NUMBERED.fullmatch(name.strip()):
        numbering = "seeded" if match["seeded"] else "microsoft"
        return deal(parse_number(match["number"], numbering), rules, numbering=numbering)
    if colon and kind.lower() == "seed":
        return deal(parse_number(rest, "seeded"), rules, numbering="seeded")
    if colon and kind.lower() == "pysol":
        return deal(parse_number(rest, "pysol"), rules, numbering="pysol")
    if colon and kind.lower() == "daily":
        from freecell.analysis.daily import daily_seed

        return deal(daily_seed(rest), rules, numbering="seeded")
    return None


@dataclass(frozen=True)
class BoardReader:
    """The flags that say how to read a board. `rule_flags` holds only those that were given."""

    rule_flags: Mapping[str, Any]
    layout: str | None = None
    reverse: bool = False
    known: Position | None = None  # what `read` gives, where the board has been read already

    def at_start_of_save(self, board: str) -> tuple[BoardReader, tuple[Move, ...]]:
        from freecell.formats.saves.reader import is_save, read_save_under_flags

        data = read_input(board) if board == "-" or exists(board) else b""
        if not is_save(data):
            raise FreeCellError("give MOVES too, unless BOARD is a save of KPat's or PySolFC's")
        saved = read_save_under_flags(data, self.rule_flags)
        return replace(self, known=saved.start), saved.moves

    def read(self, board: str) -> Position:
        if self.known:
            return self.known
        if position := named_deal(board, Rules(**self.rule_flags)):
            if self.layout or self.reverse:
                print_note(f"note: --layout and --reverse are for files, so {board} is as dealt.")
            return position
        if board.lower().startswith(("http://", "https://")):
            return self._parse(board.encode(errors="replace"), "the link")
        if board != "-" and not exists(board):
            advice = "; for a range of deals, use sweep" if _RANGE.fullmatch(board) else ""
            raise FreeCellError(
                f"there is no file {board!r}, and a deal number is a whole number "
                f"from 1 to {NUMBERINGS['microsoft'][-1]:,}{advice}"
            )
        return self._parse(read_input(board), source_name(board))

    def _parse(self, data: bytes, source: str) -> Position:
        from freecell.formats.boards.reader import read_under_flags
        from freecell.formats.errors import UnseenCardsError

        try:
            if is_picture(data):
                return self._read_picture(data)
            return read_under_flags(data, self.rule_flags, self.layout, self.reverse)
        except UnseenCardsError:
            raise
        except FreeCellError as error:
            raise FreeCellError(f"{source}: {error}") from None

    def _read_picture(self, data: bytes) -> Position:
        from freecell.formats import write_board
        from freecell.vision.screenshots import read_screenshot

        rules = Rules(**self.rule_flags) if self.rule_flags else None
        position, doubts = read_screenshot(data, rules)
        if doubts:
            raise FreeCellError(
                f"these cards are in doubt: {listed(doubts)}. Save the board below as a text "
                f"file, correct it, and use that.\n\n{write_board(position, 'text')}"
            )
        return position


def exists(name: str) -> bool:
    try:
        return bool(name) and Path(name).exists()
    except OSError:  # such as a name too long for any file
        return False
