import json
from itertools import islice
from random import Random

import pytest

from freecell import Position, Rules, SearchError, deal, pick, rate, solve
from freecell.analysis import build_difficulty, difficulty as scale, picks
from freecell.analysis.shared_budget import SharedBudget
from tests.game.positions import endgame


# The fewest cells are Theodore Pringle's published figures.
@pytest.mark.parametrize(("number", "cells"), [(1, 3), (2, 1), (164, 0)])
def test_fewest_cells(number, cells):
    rating = rate(deal(number))
    assert (rating.fewest_cells, rating.fewest_cells_bounds) == (cells, (cells, cells))
    assert 52 < rating.length <= len(solve(deal(number)).moves)
    assert rating.difficulty == rating.percentile // 10 + 1


def test_a_lost_deal_is_tried_with_more_cells_and_has_no_difficulty():
    rating = rate(deal(11982))
    assert (rating.verdict, rating.fewest_cells) == ("unsolvable", 5)
    assert (rating.length, rating.difficulty, rating.ran_out) == (None, None, None)


def test_cells_in_use_or_dealt_to_cannot_be_taken_away():
    assert rate(endgame(["KS", "KH", *[""] * 6], "- KC - KD")).fewest_cells == 2
    assert rate(deal(1, Rules("eight-off"))).fewest_cells >= 7


def test_a_small_budget_gives_bounds_and_no_claim():
    rating = rate(deal(11982), max_states=3)
    assert (rating.verdict, rating.fewest_cells, rating.ran_out) == ("undecided", None, "states")
    assert rating.to_json()["fewest_cells_bounds"][1] is None


def test_a_win_with_fewer_cells_settles_a_search_that_ran_out(monkeypatch):
    honest = SharedBudget.solve

    def starve_four_cells(self, position, mode="fast", most_states=None):
        return honest(self, position, mode, 1 if position.rules.cells == 4 else None)

    monkeypatch.setattr(SharedBudget, "solve", starve_four_cells)
    rating = rate(deal(2))
    assert (rating.verdict, rating.fewest_cells, rating.difficulty) == ("solved", 1, None)


def test_half_of_all_deals_are_in_the_easier_half():
    shares = [scale.percentile(deal(number)) for number in range(1, 31)]
    assert 0.3 < sum(share < 50 for share in shares) / len(shares) < 0.7


def test_the_table_is_this_kernels():
    for row in json.loads(scale.TABLE_PATH.read_text())["rows"]:
        deals = islice(scale.sample(Rules.from_json(row["rules"]), 30_000_000), 2)
        advice = "run: python -m freecell.analysis.build_difficulty"
        assert list(map(scale.hardship, deals)) == row["first"][:2], advice


def test_swapping_suits_or_columns_changes_no_difficulty():
    start = deal(6)
    for seed, swap in enumerate(scale.SUIT_SWAPS):
        suits = str.maketrans("CDHS", "".join("CDHS"[suit] for suit in swap))
        columns = [" ".join(column).translate(suits) for column in start.columns]
        other = Position(Random(seed).sample(columns, 8))
        assert rate(other).percentile == rate(start).percentile
        assert len(other.legal_moves()) == len(start.legal_moves())


def test_the_table_is_built_in_the_form_it_is_read(monkeypatch):
    monkeypatch.setattr(build_difficulty, "TABULATED", [Rules()])
    (row,) = json.loads(build_difficulty.table_text(wins=20))["rows"]
    assert Rules.from_json(row["rules"]) == Rules()
    assert (len(row["cuts"]), row["cuts"]) == (99, sorted(row["cuts"]))


def test_picks_are_winnable_different_and_repeat_by_seed():
    rules = Rules("bakers-solitaire")
    deals = pick(8, rules, seed=5)
    assert {solve(position).verdict for position in deals} == {"solved"}
    assert len({position.deal for position in deals}) == 8
    assert pick(3, rules, seed=5) == deals[:3] != pick(3, rules, seed=6)
    assert pick(3) != pick(3)


@pytest.mark.parametrize("grade", [1, 6, 10])
def test_a_pick_has_the_difficulty_that_rate_gives_it(grade):
    (position,) = pick(difficulty=grade, seed=1)
    assert rate(position, max_states=200_000).difficulty == grade


def test_pick_gives_up_where_next_to_nothing_can_be_won(monkeypatch):
    monkeypatch.setattr(picks, "PATIENCE", 500)
    with pytest.raises(SearchError, match="found 0 winnable deals"):
        pick(1, Rules("bakers-solitaire", cells=0, columns=4), seed=1)


@pytest.mark.parametrize("bad", [{"count": 0}, {"difficulty": 11}, {"seed": -1}])
def test_bad_picks_are_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        pick(**bad)
