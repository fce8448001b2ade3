"""Cards, rules, moves and positions as values: made, checked, compared, stored and drawn."""

import json
import pickle
from xml.etree import ElementTree

import pytest
from hypothesis import given, strategies as st

from freecell import (
    Card,
    CardError,
    FreeCellError,
    Game,
    Move,
    Position,
    PositionError,
    Rules,
    RulesError,
    deal,
    draw_text,
)
from tests.game.positions import any_position, endgame, quick

NAMES = {"Card": Card, "Move": Move, "Position": Position, "Rules": Rules}


def test_a_card_knows_itself():
    card = Card("10d")
    assert (card, card.rank, card.suit, card.is_red) == ("TD", 10, "D", True)
    assert (card.name, card.symbol) == ("ten of diamonds", "10♦")


@pytest.mark.parametrize("text", ["", "1D", "7X", "7DD", 7, None, "\x1b[2J" * 100])
def test_a_bad_card_is_quoted_briefly_and_harmlessly(text):
    with pytest.raises(CardError, match="is not a card") as caught:
        Card(text)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 120


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"game": "spider"}, "game must be freecell, .* not 'spider'"),
        ({"cells": 9}, "from 0 to 8"),
        ({"cells": True}, "from 0 to 8"),
        ({"columns": 3}, "from 4 to 18"),
        ({"supermove": "all"}, "doubling, additive, single or unlimited"),
        ({"take_back": "no"}, "true or false"),
        ({"game": "eight-off", "cells": 3}, "4 cards to cells, so it needs at least 4"),
        ({"build": "up"}, "alternate, suit or any"),
        ({"cels": 2}, "not 'cels'"),
    ],
)
def test_bad_rules_are_named(flags, message):
    with pytest.raises(RulesError, match=message):
        Rules.from_json(flags)


@quick
@given(any_position())
def test_values_survive_repr_json_and_pickle(position):
    for value in (position, position.rules, *position.legal_moves()[:3]):
        assert eval(repr(value), dict(NAMES)) == value
        assert type(value).from_json(json.loads(json.dumps(value.to_json()))) == value
        assert {pickle.loads(pickle.dumps(value))} == {value}


def test_values_are_immutable():
    for value, field in ((deal(1), "cells"), (Rules(), "cells"), (Card("AS"), "rank")):
        with pytest.raises(AttributeError):
            setattr(value, field, 0)


def test_a_deal_number_stays_only_with_that_deals_cards():
    start = deal(739, numbering="seeded")
    again = Position.from_json(start.to_json())
    assert (again.deal, again.numbering) == (739, "seeded")
    assert Position.from_json(start.to_json() | {"deal": 740}).deal is None
    assert start.play(start.legal_moves()[0]).deal is None
    assert Position(start.columns) == start


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"columns": ["KC", "KD", "KH", "KH"]}, "KH appears 2 times; KS is missing"),
        ({"columns": ["KC KD KH KS"]}, "4 columns, not 1"),
        ({"cells": [None] * 5}, "4 cells, not 5"),
        ({"foundations": [12, 12, 12, 13]}, "KS appears 2 times"),
        ({"foundations": [12, 12, 12, 14]}, "from 0 to 13"),
        ({"foundations": {"X": 1}}, "not 'X'"),
        ({"columns": 8}, "must be a list"),
    ],
)
def test_a_bad_position_is_named(change, message):
    start = {"columns": ["KC", "KD", "KH", "KS"], "foundations": [12] * 4} | change
    with pytest.raises(PositionError, match=message):
        Position.from_json(start, Rules(columns=4))


def paths(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield (key,)
        yield from ((key, *rest) for rest in paths(value[key]))


@quick
@given(st.sampled_from([None, True, -1, 99, 1.5, "", "x", [], [[]], {}, {"a": 1}, [None], [{}]]))
def test_damage_anywhere_in_a_saved_game_is_refused_cleanly(junk):
    game = Game(endgame(["KC", "KD", "KH", "KS"]))
    game.play(Move("KC", "1", "a"))
    refused = 0
    for *parents, last in paths(game.to_json()):
        data = inner = game.to_json()
        for key in parents:
            inner = inner[key]
        inner[last] = junk
        try:
            Game.from_json(data)
        except FreeCellError:
            refused += 1
    assert refused > 20


def test_plain_and_terminal_drawings():
    position = endgame(["KC QD", "", "KH", "KS"], "- KD", cells=2)
    assert str(position).splitlines() == [
        "Foundations: C-Q D-J H-Q S-Q",
        "Freecells: - KD",
        "",
        " 1   2   3   4",
        "KC      KH  KS",
        "QD",
    ]
    assert "\x1b[31m Q♦\x1b[0m" in draw_text(position, symbols=True, colour=True)


@quick
@given(any_position())
def test_the_notebook_picture_shows_every_card_in_play(position):
    picture = ElementTree.fromstring(position._repr_svg_())
    drawn = {element.get("data-card") for element in picture} - {None}
    tops = {Card.of(rank, s) for s, rank in zip("CDHS", position.foundations, strict=True) if rank}
    assert drawn == tops.union(*position.columns, filter(None, position.cells))
