"""Bytes as editors save them, and the limits on input."""

import pytest

from freecell.formats import BoardError, NotationError, read_board, verify, write_board
from freecell.formats.patterns import PATTERNS, pattern
from tests.formats.boards.cases import FRESH, FRESH_FORMS, spelled


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("form", ["columns", "symbols", "card characters", "Solvitaire", "colour"])
def test_unicode_encodings(form, encoding, mark):
    assert read_board((mark + FRESH_FORMS[form]).encode(encoding)) == FRESH


@pytest.mark.parametrize("encoding", ["utf-32", "cp1252"])
def test_other_encodings(encoding):
    text = "Partie gâchée\n" + FRESH_FORMS["columns"].replace(" ", "\xa0")
    assert read_board(text.encode(encoding)) == FRESH


@pytest.mark.parametrize("data", [b"PK\x03\x04 a workbook", b"%PDF-1.4\n\x00\x01\x02\xff"])
def test_what_is_not_text_is_called_so(data):
    with pytest.raises(BoardError, match="not plain text"):
        read_board(data)


def test_the_limit_is_one_megabyte():
    board = FRESH_FORMS["columns"].encode()
    assert read_board(board.ljust(1_000_000, b"\n")) == FRESH
    with pytest.raises(BoardError, match="over 1 MB"):
        read_board(board.ljust(1_000_001, b"\n"))
    with pytest.raises(NotationError, match="over 1 MB"):
        verify(FRESH, b" " * 1_000_001)


def test_an_unknown_format_lists_the_known_ones():
    with pytest.raises(BoardError, match="columns, rows"):
        write_board(FRESH, "png")


@pytest.mark.parametrize("reset", ["\x1b[0m", "\x1b[m\x0f"])
def test_a_colour_on_every_card_is_still_text(reset):
    text = spelled(FRESH_FORMS["columns"], lambda rank, suit: f"\x1b[31m{rank}{suit}{reset}")
    assert read_board(text.encode()) == FRESH


def test_each_pattern_matches_its_example():
    assert [name for name, (text, _) in PATTERNS.items() if not pattern(name).search(text)] == []
