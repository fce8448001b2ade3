import pytest

from freecell import FreeCellError, Game, IllegalMoveError, Move, deal
from tests.game.positions import endgame

FIRST, SECOND = Move("3D", "6", "a"), Move("2C", "6", "b")

# Format 1, frozen: every later release must read this.
SAVED = {
    "version": 1,
    "deal": None,
    "numbering": None,
    "rules": {
        "game": "freecell",
        "build": "alternate",
        "spaces": "any",
        "cells": 1,
        "columns": 4,
        "supermove": "doubling",
        "take_back": False,
    },
    "start": {
        "columns": [["QS", "KS"], ["KH"], [], []],
        "cells": [None],
        "foundations": {"C": 13, "D": 13, "H": 12, "S": 11},
    },
    "auto": "off",
    "steps": [
        [{"card": "KS", "from": "1", "to": "a", "count": 1, "auto": False}],
        [{"card": "QS", "from": "1", "to": "home", "count": 1, "auto": False}],
    ],
    "played": 1,
}


def test_a_move_and_its_automatic_moves_are_one_step():
    game = Game(deal(1), auto="safe")
    before, after = game.play(FIRST), game.play(SECOND)
    assert [move.card for move in game.moves] == ["3D", "2C", "AC", "AS", "2C"]
    assert game.undo() == before
    assert game.moves == (FIRST,)
    assert game.redo() == after


def test_a_new_move_forgets_what_was_undone_and_an_illegal_one_changes_nothing():
    game = Game(deal(1))
    game.play(FIRST)
    assert game.restart() == deal(1)
    with pytest.raises(IllegalMoveError):
        game.play(SECOND)
    assert game.can_redo
    game.play(Move("6S", "1", "a"))
    assert not game.can_redo


def test_undo_and_redo_say_when_there_is_nothing_left():
    for action in ("undo", "redo"):
        with pytest.raises(FreeCellError, match=f"no move to {action}"):
            getattr(Game(deal(1)), action)()


def test_a_card_taken_back_stays_out():
    game = Game(endgame(["QS KS", "", "", ""], take_back=True), auto="all")
    assert game.play(Move("KH", "home", "2")).columns[1] == ("KH",)


def test_a_saved_game_keeps_its_past_and_its_future():
    game = Game.from_json(SAVED)
    assert game.to_json() == SAVED
    assert game.position.cells == ("KS",)
    assert game.redo().home_rank("S") == 12


def test_a_newer_format_is_refused():
    with pytest.raises(FreeCellError, match="upgrade"):
        Game.from_json(SAVED | {"version": 3})
