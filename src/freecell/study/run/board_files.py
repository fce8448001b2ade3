"""Reads a file of boards, one in JSON on each line, checking them all before any is searched."""

from __future__ import annotations

import io
import json
import sys
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache, partial
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile, gettempdir
from typing import IO, Any

from freecell.formats.boards.cells import shows_other_count
from freecell.formats.boards.json_board import cards_in, json_rules
from freecell.formats.boards.reader import read_under_flags
from freecell.formats.messages import say
from freecell.formats.text import encoding_of
from freecell.game import DECK, SUITS, FreeCellError, Rules
from freecell.game.rules import CELL_COUNTS, RuleFlags, changed_rules
from freecell.solver.kernel.library import lib
from freecell.study.errors import StudyError, shown
from freecell.study.records.boards import RECORD, Boards

LONGEST_LINE = 100_000
_NO_CARD = bytes([lib.FC_NO_CARD])
_CODES = {name: card.code for card in DECK for name in (str(card), card.replace("T", "10"))}
_CELL_CODES: dict[str | None, int] = dict([*_CODES.items(), (None, lib.FC_NO_CARD)])


@contextmanager
def read_board_file(path: Path, flags: RuleFlags) -> Iterator[tuple[Boards, Sequence[int]]]:
    """The boards, and the numbers of their lines. `flags` change the rules that the lines name."""
    with TemporaryFile() as file:
        try:
            rules, lines = _copy_boards(path, flags, file)
        except OSError as error:
            with suppress(OSError):  # closing tries the failed write again
                file.close()
            raise StudyError(
                f"the boards of {shown(path)} cannot be copied to a temporary file in "
                f"{shown(gettempdir())} ({error.strerror}): set TMPDIR to a folder with room"
            ) from None
        yield Boards(file, rules), lines


def _copy_boards(path: Path, flags: RuleFlags, file: IO[bytes]) -> tuple[Rules, Sequence[int]]:
    """Writes each board's record at its line's place. A blank line leaves a hole in the file."""
    rules, named, last = None, None, 0
    numbers: array[int] | None = None  # until a line is skipped, they are a range
    for number, line in enumerate(_lines(path), 1):
        if line.isspace() or line.startswith("#"):
            continue
        try:
            data = _object(line)
            if rules is None:
                named = data.get("rules")
                rules = changed_rules(None if "game" in flags else json_rules(data), flags)
                read_under_flags(line, flags)  # for what it says beside its cards
            elif (other := data.get("rules")) != named and "game" not in flags:
                _check_same(other, named)
            record = _record(data, line, rules, flags)
        except FreeCellError as error:
            raise StudyError(f"{shown(path)}, line {number}: {error}") from None
        if number > last + 1:
            file.seek((number - 1) * RECORD.size)
            if numbers is None:
                numbers = array("Q", range(1, last + 1))
        if numbers is not None:
            numbers.append(number)
        file.write(record)
        last = number
    if rules is None:
        raise StudyError(f"{shown(path)} has no boards")
    file.flush()
    return rules, numbers or range(1, last + 1)


def _lines(path: Path) -> Iterator[str]:
    try:
        name = sys.stdin.fileno() if str(path) == "-" else path
        with open(name, "rb", 2**16, closefd=isinstance(name, Path)) as raw:
            assert isinstance(raw, io.BufferedReader)
            text = io.TextIOWrapper(raw, encoding_of(raw.peek()) or "utf-8", errors="replace")
            yield from iter(partial(text.readline, LONGEST_LINE + 1), "")
    except OSError as error:
        raise StudyError(f"{shown(path)} cannot be read ({error.strerror})") from None


def _object(line: str) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise StudyError(f"a line is at most {LONGEST_LINE:,} characters: give one board on each")
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        raise StudyError("this is not JSON: give one whole board on each line") from None
    return data if isinstance(data, dict) else {"columns": data}


def _check_same(given: object, first: object) -> None:
    theirs, ours = Rules.from_json(given or {}), Rules.from_json(first or {})
    if theirs != ours:
        raise StudyError(f"its rules are {theirs}, and the first board's are {ours}")


def _record(data: dict[str, Any], line: str, rules: Rules, flags: RuleFlags) -> bytes:
    """The full reader takes a hundred times as long, so it gets only the lines that need it."""
    with suppress(AttributeError, KeyError, TypeError, ValueError):
        start: Any = cards_in(data)
        if "cells" in flags or not shows_other_count(start.get("cells", ()), rules.cells):
            return _plain_record(start, rules)
    position = read_under_flags(line, flags)
    if doubts := [note for note in position.notes if note != say("other_rules")]:
        raise StudyError(f"a sweep assumes nothing, and this board needs it to. {doubts[0]}")
    return _plain_record(position.to_json()["start"], rules)


def _plain_record(start: dict[str, Any], rules: Rules) -> bytes:
    columns, tops = start.get("columns") or start["tableau piles"], start.get("foundations", {})
    cards = bytes(map(_CODES.__getitem__, chain.from_iterable(columns)))
    cells = bytes(map(_CELL_CODES.__getitem__, start.get("cells", ()))).rstrip(_NO_CARD)
    home = bytes([tops.get(suit, 0) for suit in SUITS])
    away = cards + cells.replace(_NO_CARD, b"")
    is_one_deck = len(away) == len(DECK) - sum(home) and set(away) == _not_home(home)
    if not is_one_deck or len(columns) != rules.columns or len(cells) > rules.cells:
        raise ValueError
    held = cells.ljust(CELL_COUNTS[-1], _NO_CARD)
    return RECORD.pack(home, held, bytes(map(len, columns)), cards)


@lru_cache(1024)
def _not_home(home: bytes) -> frozenset[int]:
    return frozenset(card.code for card in DECK if card.rank > home[card.code % 4])
