from itertools import product

import pytest
from hypothesis import given

from freecell import IllegalMoveError, Move, deal, describe_move, play_automatic, single_moves
from freecell.game import CELL_NAMES, COLUMN_NAMES, DECK, automatic_move
from tests.game.positions import any_position, endgame, quick

RUN = ["KS QH JS TH", "KC QD JC", "KH QS JH", "KD QC JD TC"]


@quick
@given(any_position())
def test_the_moves_listed_are_the_moves_accepted(position):
    rules = position.rules
    places = [*COLUMN_NAMES[: rules.columns], *CELL_NAMES[: rules.cells], "home"]
    accepted = []
    for card, target in product(DECK, places):
        source = position.place_of(card)
        pile = (card,) if source == "home" else position.pile(source)
        move = Move(card, source, target, len(pile) - pile.index(card))
        if position.is_legal(move):
            accepted.append(move)
    assert sorted(accepted, key=repr) == sorted(position.legal_moves(), key=repr)


@quick
@given(any_position())
def test_a_move_keeps_the_deck_whole_and_puts_the_card_in_its_place(position):
    for move in position.legal_moves():
        after = position.play(move)
        assert type(position).from_json(after.to_json()) == after != position
        assert after.place_of(move.card) == move.target


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (Move("6S", "1", "9"), "6S cannot move: there is no column 9"),
        (Move("6S", "1", "e"), "there is no cell e"),
        (Move("6S", "1", "1"), "to the same place"),
        (Move("6S", "2", "a"), "6S cannot move from column 2: it is in column 1"),
        (Move("3S", "1", "a"), "3S cannot move: it is covered by 6D 6S"),
        (Move("6S", "1", "2", 2), "6S heads 1 card in column 1, not 2"),
        (Move("6D", "1", "2", 2), "6S does not fit on 6D"),
        (Move("6S", "1", "home"), "the spades foundation needs AS next"),
        (Move("9C", "2", "8"), "9C cannot go on TC: .* in alternating colours"),
        (Move("AS", "home", "a"), "do not allow taking cards back"),
        ("1a", "is not a Move"),
    ],
)
def test_an_illegal_move_names_the_card_and_the_rule(move, message):
    with pytest.raises(IllegalMoveError, match=message):
        deal(1).play(move)


@pytest.mark.parametrize(
    ("rules", "move", "message"),
    [
        ({"cells": 1}, Move("KS", "1", "5", 4), "1 free cell and 0 other empty columns allow 2"),
        ({"supermove": "single"}, Move("JS", "1", "5", 2), "one card a move"),
        ({"game": "forecell"}, Move("TH", "1", "5"), "only a king may fill an empty column"),
        ({"game": "bakers-game"}, Move("TH", "1", "2"), "by suit"),
        ({}, Move("JS", "1", "a", 2), "one card at a time"),
        ({"take_back": True}, Move("8H", "home", "a"), "covered by 9H"),
    ],
)
def test_each_flag_refuses_what_it_should(rules, move, message):
    with pytest.raises(IllegalMoveError, match=message):
        endgame([*RUN, ""], **rules).play(move)


def test_a_cell_holds_one_card_and_a_line_names_its_bad_move():
    with pytest.raises(IllegalMoveError, match=r"move 2: 9C .* already holds 6S"):
        deal(1).play_all([Move("6S", "1", "a"), Move("9C", "2", "a")])


@pytest.mark.parametrize(
    ("rules", "onto_card", "onto_space"),
    [
        ({}, 20, 10),
        ({"supermove": "additive"}, 7, 6),
        ({"supermove": "single"}, 1, 1),
        ({"game": "forecell"}, 5, 5),
    ],
)
def test_run_limits(rules, onto_card, onto_space):
    position = endgame([*RUN, "", ""], **rules)
    assert (position.run_limit("1"), position.run_limit("5")) == (onto_card, onto_space)


def test_taking_back_lowers_the_foundation():
    after = endgame(RUN, take_back=True).play(Move("9H", "home", "4"))
    assert (after.home_rank("H"), after.columns[3][-1]) == (8, "9H")


@quick
@given(any_position())
def test_a_run_move_is_a_shortcut_for_single_moves(position):
    for move in position.legal_moves():
        singles = single_moves(position, move)
        assert {single.count for single in singles} == {1}
        assert position.play_all(singles) == position.play(move)


@pytest.mark.parametrize(("cells", "spaces", "moves"), [(3, 1, 7), (1, 3, 7), (1, 2, 9), (0, 3, 9)])
def test_a_run_is_spelt_out_in_few_moves(cells, spaces, moves):
    position, move = endgame([*RUN, *[""] * spaces], cells=cells), Move("KS", "1", "5", 4)
    singles = single_moves(position, move)
    assert len(singles) == moves
    assert position.play_all(singles) == position.play(move)


def exposed_five_of_hearts(home, **rules):
    """5H alone can go home. `home` is the rank of clubs, diamonds and spades."""
    ranks = dict(zip("CDSH", (*home, 5), strict=True))
    rest = [card for card in DECK if card.rank > ranks[card.suit]]
    return endgame([" ".join(rest), "5H", "", ""], **rules)


@pytest.mark.parametrize(
    ("home", "rules", "is_safe"),
    [
        ((3, 2, 3), {}, True),
        ((3, 2, 3), {"take_back": True}, True),
        ((3, 1, 3), {}, False),
        ((2, 4, 4), {}, False),
        ((4, 0, 4), {}, True),
        ((4, 0, 4), {"take_back": True}, False),
        ((0, 0, 0), {"game": "bakers-game", "take_back": True}, True),
    ],
)
def test_which_moves_home_are_safe(home, rules, is_safe):
    position = exposed_five_of_hearts(home, **rules)
    assert automatic_move(position) == (Move("5H", "2", "home") if is_safe else None)


def test_the_other_automatic_policies():
    position = exposed_five_of_hearts((3, 2, 3))
    sent = [bool(automatic_move(position, policy)) for policy in ("off", "microsoft", "all")]
    assert sent == [False, False, True]


def test_automatic_moves_go_lowest_first_then_by_suit():
    end, moves = play_automatic(endgame(["KS", "KH QS", "KD", ""], "KC"))
    assert end.is_won()
    assert [move.card for move in moves] == ["QS", "KC", "KD", "KH", "KS"]
    assert all(move.auto for move in moves)


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (Move("TH", "1", "2"), "Move TH from column 1 onto JC in column 2"),
        (Move("JS", "1", "5", 2), "Move JS TH from column 1 to empty column 5"),
        (Move("JH", "3", "b"), "Move JH from column 3 to cell b"),
        (Move("TH", "1", "home", auto=True), "Move TH from column 1 to the foundation (automatic)"),
        (Move("9H", "home", "4"), "Move 9H from the foundation onto TC in column 4"),
    ],
)
def test_moves_in_words(move, words):
    assert describe_move(endgame([*RUN, ""], take_back=True), move) == words
