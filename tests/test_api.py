"""The library's public names, and what they say to an argument of the wrong kind."""

import re

import numpy as np
import pytest

import freecell
from freecell import Card, Move, Position, Rules, deal
from tests.game.positions import endgame

ENDING, MOVE = endgame(["QS KS", "QH KH", "KC", "KD"]), Move("KS", "1", "a")


def test_every_public_name_loads():
    assert all(getattr(freecell, name) is not None for name in freecell.__all__)
    assert not hasattr(freecell, "sovle")


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        *((name, ()) for name in ("draw_svg", "draw_text", "play_automatic", "write_board")),
        *((name, ()) for name in ("solve", "hint", "rate", "find")),
        *((name, (MOVE,)) for name in ("describe_move", "single_moves")),
        *((name, ([MOVE],)) for name in ("write_moves", "replay_html", "review")),
        *((name, ("1a",)) for name in ("read_moves", "verify")),
    ],
)
def test_a_deal_number_for_a_position_gets_advice(name, rest):
    with pytest.raises(freecell.PositionError, match=r"such as deal\(617\) .*, not 617"):
        getattr(freecell, name)(617, *rest)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (Card.of, ("A", "S"), "a rank is from 1 to 13, not 'A'"),
        (Card.of, (1, 3), "a suit is C, D, H or S, not 3"),
        (Rules().fits, (9, None), "9 is not a card"),
        (Rules().fits, (Card("9H"), 10), "10 is not a card"),
        (Rules().run_limit, ("a", 0), "free_cells must be a whole number"),
        (Rules().run_limit, (0, -1), "empty_columns must be a whole number"),
        (ENDING.home_rank, ("",), "a suit is"),
        (ENDING.home_rank, (["S"],), "a suit is"),
        (ENDING.is_next_home, (None,), "None is not a card"),
        (ENDING.run_limit, ("a",), "'a' is not a column"),
        (ENDING.is_legal, ("1a",), "'1a' is not a Move"),
        (ENDING.play_all, (MOVE,), "expected a list of moves"),
        (ENDING.play_all, ("1a 2b",), "read_moves reads text"),
        (Position.from_json, (ENDING.to_json(), {}), "rules must be a Rules"),
        (deal, (np.arange(1, 3),), "a deal number is"),
        (freecell.write_moves, (ENDING, None), "expected a list of moves"),
        (freecell.replay_html, (ENDING, "1a"), "read_moves reads text"),
        (freecell.review, (ENDING, MOVE), "expected a list of moves"),
        (freecell.read_board, (617,), "as its text, not as a value of type int"),
        (freecell.verify, (ENDING, [MOVE]), "as its text, not as a value of type list"),
    ],
)
def test_a_wrong_argument_is_named(function, arguments, message):
    with pytest.raises(freecell.FreeCellError, match=re.escape(message)):
        function(*arguments)


@pytest.mark.parametrize("name", ["solve", "hint", "rate", "review"])
@pytest.mark.parametrize("setting", ["progress", "cancel", "time", "max_states", "memory"])
def test_a_wrong_setting_is_named_however_short_the_search(name, setting):
    arguments = (ENDING, []) if name == "review" else (ENDING,)
    with pytest.raises(freecell.SearchError, match=f"{setting} must"):
        getattr(freecell, name)(*arguments, **{setting: True})


def test_a_time_too_large_for_a_float_is_no_limit():
    assert freecell.hint(deal(164), time=10**400).verdict == "solved"


def test_a_cards_text_stands_for_the_card():
    assert (Rules().fits("9h", "10s"), Rules().fits("9H", "TD")) == (True, False)
    assert (ENDING.is_next_home("QS"), ENDING.is_next_home("KS")) == (True, False)
