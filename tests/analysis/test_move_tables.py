"""Move tables, held to the search in plain Python."""

from itertools import count, islice

import pytest

from freecell import Move, Position, Rules, analyse, deal, hint, play_automatic, review, solve
from freecell.solver.tables import table_of
from tests.game.positions import RULE_SETS, small_position, with_cells

# Moving the 3S to column 6 keeps the game, unless every card that can then goes home.
SPOILT_BY_AUTOMATIC = Position(
    [
        *("AS 9D 5H JH 3C", "8S 7C 4H 6S KH", "5S 5D 2C JC KD QS", "7S TH 9S TC 4C TS 9H 8C 7H 6C"),
        *("6D 5C", "", "KS QH JD QC 2S 4D 3S", "KC QD JS TD 9C 8D"),
    ],
    "8H 7D 6H 4S",
    [1, 3, 3, 0],
)


def exact(position):
    return solve(position, strategy="brute-force", max_states=300_000).verdict


@pytest.mark.parametrize(
    "rules", [rules for rules in RULE_SETS if not rules.take_back][::4], ids=str
)
def test_every_move_that_changes_anything_is_listed_with_the_truth(rules):
    positions = (small_position(seed, rules) for seed in count())
    for position in islice((one for one in positions if one.legal_moves()), 2):
        options = analyse(position).moves
        changing = [
            m for m in position.legal_moves() if table_of(position.play(m)) != table_of(position)
        ]
        assert sorted(str(option.move) for option in options) == sorted(map(str, changing))
        lengths = [option.length or 999 for option in options]
        assert lengths == sorted(lengths)
        for option in options[:1] + options[-1:]:
            after, cells = position.play(option.move), option.fewest_cells
            assert option.verdict == exact(after)
            assert (option.line or option.loss.furthest)[0] == option.move
            if cells is not None:
                assert cells <= position.rules.cells
                assert exact(with_cells(after, cells)) == "solved"
            if cells and cells > max(
                after.rules.least_cells, after.rules.cells - len(after.free_cells)
            ):
                assert exact(with_cells(after, cells - 1)) == "unsolvable"


def test_a_small_budget_leaves_moves_not_known():
    answer = analyse(deal(11982), max_states=5)
    assert (answer.verdict, answer.ran_out) == ("undecided", "states")
    assert {(option.verdict, option.length) for option in answer.moves} == {("undecided", None)}


def test_the_table_the_hint_and_the_report_share_one_evaluation():
    start = deal(164, Rules(cells=2))
    options = analyse(start).moves
    assert hint(start).move == next(option.move for option in options if option.hinted)
    for option in options[:6]:
        assert start.play_all(option.line).is_won()
        (note,) = review(start, [option.move], annotate=True).annotations
        assert 1 + note.length == option.length


def test_the_players_automatic_moves_are_taken_into_account():
    start, move = SPOILT_BY_AUTOMATIC, Move("3S", "7", "6")
    for automatic, verdict in [("safe", "solved"), ("all", "unsolvable")]:
        options = analyse(start, automatic=automatic).moves
        assert [option.verdict for option in options if option.move == move] == [verdict]
        for option in options:
            assert (
                option.verdict
                == solve(play_automatic(start.play(option.move), automatic)[0]).verdict
            )
