"""Each notation's own conventions, and what it cannot express."""

import pytest

from freecell.formats import NotationError, write_moves
from freecell.game import IllegalMoveError, Move, Rules
from tests.formats.boards.cases import changed
from tests.formats.moves.cases import ENDING, START, WIDE

RUN = [Move("8S", "1", "3", 2), Move("7H", "3", "a")]


@pytest.mark.parametrize(
    ("notation", "text"),
    [
        ("fc-solve-snx", "13v2 3a\n"),
        (
            "fc-solve",
            "Move 2 cards from stack 0 to stack 2\nMove a card from stack 2 to freecell 0\n",
        ),
        (
            "words",
            "1. Move 8S 7H from column 1 to empty column 3\n2. Move 7H from column 3 to cell a\n",
        ),
    ],
)
def test_a_run_to_an_empty_column(notation, text):
    assert write_moves(START, RUN, notation) == text


def test_single_cards_spell_a_run_out():
    assert write_moves(START, RUN[:1], "fc-solve-snx", single_cards=True) == "1a 13 a3\n"


def test_the_tenth_column_and_the_eighth_cell():
    assert write_moves(WIDE, [Move("5H", "10", "h")], "fc-solve-sn") == "10k\n"


def test_standard_leaves_out_what_microsoft_plays():
    moves = [Move("QH", "1", "home"), Move("QS", "1", "home"), Move("KS", "1", "a")]
    assert write_moves(ENDING, moves, "standard") == "1h\n"


def test_standard_goes_by_a_cell_to_move_less_than_the_longest_run():
    assert write_moves(START, [Move("9S", "7", "a"), Move("7D", "5", "3")], "standard") == "7a 53\n"
    start = changed(START, rules=Rules("bakers-game"))
    assert write_moves(start, [Move("7D", "5", "3")], "standard") == "5a a3\n"


def test_standard_borrows_a_cell_if_none_is_free():
    columns = [*START.columns[:7], ("7C", "7S"), ()]
    start = changed(START, columns=columns, cells="8C", rules=Rules("bakers-game", 1, 9))
    assert write_moves(start, [Move("7D", "5", "3")], "standard") == "a9 5a a3 9a\n"


def test_standard_refuses_that_when_there_are_no_cells():
    columns = [*START.columns, (), ()]
    start = changed(START, columns=columns, cells=(), rules=Rules(cells=0, columns=10))
    with pytest.raises(NotationError, match="7H to go alone, which takes a cell"):
        write_moves(start, [Move("7H", "1", "3")], "standard")


def test_a_notation_without_counts_refuses_a_line_that_needs_them():
    with pytest.raises(NotationError, match="use fc-solve-snx"):
        write_moves(START, RUN, "fc-solve-sn")


def test_illegal_moves_are_not_written():
    with pytest.raises(IllegalMoveError, match="move 1"):
        write_moves(START, RUN[1:], "fc-solve-snx")
