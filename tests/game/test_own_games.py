"""Games from a file, the ways of dealing, and the reserve."""

import json
from pathlib import Path

import pytest

from freecell import GAMES, Game, IllegalMoveError, Move, Rules, RulesError, deal, read_rules
from freecell.game.shuffles import shuffled
from tests.game.positions import with_cells

TERRACES = Path(__file__).parents[2] / "docs" / "games" / "terraces.json"


def heights(position):
    return [len(column) for column in position.columns]


@pytest.mark.parametrize(
    ("game", "shape", "held", "home"),
    [
        ("somerset", [1, 2, 3, 4, 5, 6, 7, 8, 8, 8], 0, 0),
        ("king-albert", [1, 2, 3, 4, 5, 6, 7, 8, 9], 7, 0),
        ("raglan", [1, 2, 3, 4, 5, 6, 7, 7, 7], 6, 4),
        ("good-measure", [5] * 10, 0, 2),
        ("delta-star", [4] * 12, 0, 4),
    ],
)
def test_the_shape_of_a_deal(game, shape, held, home):
    for number in range(1, 20):
        start = deal(number, Rules(game))
        assert heights(start) == shape
        assert (sum(map(bool, start.cells)), sum(start.foundations)) == (held, home)


def test_cards_go_row_by_row_and_the_last_to_the_reserve():
    cards, start = shuffled(1), deal(1, Rules("king-albert"))
    assert [column[0] for column in start.columns] == cards[:9]
    assert [column[1] for column in start.columns[1:]] == cards[9:17]
    assert list(start.cells) == cards[-7:]


def test_cards_close_up_where_a_cell_that_is_dealt_to_is_missing():
    usual, fewer = deal(1, Rules("eight-off")), deal(1, Rules("eight-off", cells=6))
    assert fewer.columns == usual.columns
    assert fewer.cells == (*usual.cells[::2], None, None)
    assert Rules(fewer.rules, cells=8) == usual.rules


@pytest.mark.parametrize("game", GAMES)
def test_a_named_game_is_the_same_data_as_a_file(game):
    ours, named = deal(7, read_rules(json.dumps(GAMES[game]._asdict()))), deal(7, Rules(game))
    assert (ours.columns, ours.cells) == (named.columns, named.cells)
    assert ours.legal_moves() == named.legal_moves()
    assert len(named.rules.to_json()) == 7


def test_the_reserve_is_never_refilled():
    start = deal(1, Rules(reserve=1, cells=2))
    after = start.play(Move(start.cells[0], "a", "b"))
    assert (start.free_cells, after.free_cells, after.run_limit("1")) == (("b",), (), 1)
    assert with_cells(after, 3).cells == (*after.cells, None)
    with pytest.raises(IllegalMoveError, match="never refilled"):
        after.play(Move(after.cells[1], "b", "a"))


def test_a_title_is_only_a_label():
    rules = read_rules(TERRACES.read_bytes())
    assert rules == Rules(rules, title="Another")
    assert str(rules) == (
        '"Terraces": FreeCell, 5 cells, 7 columns, heights 4+6+8+8+8+6+4, aces at home, '
        "4 in reserve"
    )
    assert "<b>" not in deal(1, Rules(title="<b>"))._repr_svg_()


@pytest.mark.parametrize(
    "text",
    [
        '{"title": "Café “2”", "cells": 2}'.encode("utf-16"),
        '{"title": "Café “2”", "cells": 2}'.encode("utf-8-sig"),
        '// mine\r\n{\r\n  “cells”: 2,\r\n  "title": "Café",\r\n}\r\n',
        '{"deal": 1, "rules": {"cells": 2, "title": "Café"}}',
    ],
)
def test_a_file_reads_however_it_was_saved(text):
    rules = read_rules(text)
    assert rules == Rules(cells=2)
    assert rules.title in ("Café", "Café “2”")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON at line 1"),
        ('{"cells": 2\n "columns": 6}', "line 2, column 2"),
        ("[" * 100_000, "nested too deeply"),
        ("[2]", "must be a JSON object"),
        ('{"cels": 2}', "not 'cels'"),
        ('{"cells": 2, "cells": 3}', "'cells' more than once"),
        ('{"cells": "2"}', "cells must be a whole number"),
        ('{"cells": ' + "9" * 5000 + "}", "too long"),
        ('{"heights": "steps"}', "'even', 'stairs' or a list"),
        ('{"heights": [13, 13, 13, 13]}', "lists 4 columns, but columns is 8"),
        ('{"columns": 4, "heights": [13, 13, 13, 13], "reserve": 1}', "adds up to 52.* 51 cards"),
        ('{"game": "fan", "heights": "stairs"}', "heights must be 'even'"),
        ('{"dealt_cells": 2}', "a list of cells"),
        ('{"dealt_cells": [1, 1]}', "a cell twice"),
        ('{"dealt_cells": ["a"]}', "each of dealt_cells"),
        ('{"reserve": 7, "cells": 0}', "at least 7 cells, counting its reserve"),
        ('{"title": "a\\u001b[31m"}', "one line"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(RulesError, match=cause):
        read_rules(text)


def test_a_saved_game_of_version_2_opens_whole():
    saved = json.loads((Path(__file__).with_name("frozen") / "game-2.json").read_bytes())
    game = Game.from_json(saved)
    assert game.start == deal(1, read_rules(TERRACES.read_bytes()))
    assert game.to_json() == saved
