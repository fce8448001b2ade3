"""The library's public names, and what they say to an argument of the wrong kind."""

import inspect
import re
import sys
import typing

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
        (freecell.verify, (ENDING, ["1a"]), "'1a' is not a Move"),
        (ENDING.parse_move, ("1a 2b",), "expected one move"),
        (ENDING.parse_move, ("12",), "KS cannot go on KH"),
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


def test_a_typed_move_is_parsed_and_moves_are_verified():
    typed = [
        "1a",
        " 1 -> A\n",
        "KS to a cell",
        "K♠\ufe0f to temp",
        "Move a card from stack 0 to freecell 0",
    ]
    assert set(map(ENDING.parse_move, typed)) == {MOVE}
    assert freecell.verify(deal(1), freecell.solve(deal(1)).moves).outcome == "won"
    assert freecell.verify(ENDING, [MOVE, MOVE]).illegal_move == 2


def classes_in(hint):
    if isinstance(hint, type) and hint.__module__.startswith("freecell"):
        yield hint
    for part in hint if isinstance(hint, list) else typing.get_args(hint):
        yield from classes_in(part)


def test_every_type_that_comes_out_can_be_imported():
    public = [getattr(freecell, name) for name in freecell.__all__]
    names = {name: getattr(freecell, name) for name in freecell.__all__}
    members = [
        m for c in public if isinstance(c, type) for n, m in inspect.getmembers(c) if n[0] != "_"
    ]
    for thing in [*public, *(getattr(member, "fget", member) for member in members)]:
        if not (inspect.isclass(thing) or inspect.isfunction(thing)):
            continue
        for name, hint in getattr(thing, "__annotations__", {}).items():
            if name[0] != "_" and (inspect.isclass(thing) or name in ("return", "progress")):
                text = getattr(hint, "__forward_arg__", hint)
                scope = names | vars(sys.modules[thing.__module__])
                found = set(classes_in(eval(text, scope) if isinstance(text, str) else hint))
                assert found <= {one for one in public if isinstance(one, type)}, (thing, name)


SOUND = {
    **dict.fromkeys(["position", "start"], ENDING),
    "move": MOVE,
    "moves": [MOVE],
    "number": 1,
    "deals": [1],
    "card": "KS",
    "onto": None,
    "source": "1",
    "target": "1",
    "place": "1",
    "suit": "S",
    "rank": 1,
    "text": "KS",
    "columns": ENDING.columns,
    "free_cells": 1,
    "empty_columns": 1,
}
CALLS = {
    **{name: getattr(freecell, name) for name in freecell.__all__},
    **{f"Position.{name}": getattr(ENDING, name) for name in dir(ENDING) if name[0] != "_"},
    "Card.of": Card.of,
    "Rules.fits": Rules().fits,
    "Rules.run_limit": Rules().run_limit,
}
RECORDS = ("Card", "Move", "Position", "Rules", "Game")


@pytest.mark.parametrize(
    "name", [name for name, call in CALLS.items() if inspect.isroutine(call) or name in RECORDS]
)
def test_an_array_in_any_place_is_a_freecell_error(name, tmp_path):
    parameters = inspect.signature(CALLS[name]).parameters.values()
    named = [p for p in parameters if p.kind in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY)]
    sound = {p.name: SOUND.get(p.name) for p in named if p.default is p.empty}
    for parameter in named:
        if (name, parameter.name) != ("Position.has_place", "place"):
            with pytest.raises(freecell.FreeCellError):
                CALLS[name](**sound | {parameter.name: np.full((2, 2), 0.5)})
