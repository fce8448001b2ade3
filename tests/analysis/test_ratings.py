from itertools import count
from random import Random
from statistics import mean
from time import sleep

import pytest

from freecell import Position, Rules, deal, pick, rate, solve
from freecell.analysis.asking import ask
from tests.game.positions import endgame
from training.difficulty import TABLE, row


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


def test_a_win_with_fewer_cells_settles_a_search_that_ran_out():
    def effort(number, cells):
        return solve(deal(number, Rules(cells=cells)), max_states=500).states

    number = next(number for number in count(1) if effort(number, 3) < effort(number, 4) - 5)
    rating = rate(deal(number), max_states=effort(number, 4) - 1)
    assert (rating.verdict, rating.difficulty, rating.ran_out) == ("solved", None, "states")


@pytest.mark.parametrize("rules", [Rules(), Rules("seahaven"), Rules(cells=2)], ids=str)
def test_half_of_all_deals_are_in_the_easier_half(rules):
    ratings = [rate(start, max_states=2_000) for start in pick(16, rules, seed=1)]
    easier = [rating.percentile < 50 for rating in ratings if rating.difficulty]
    assert 0.2 < mean(easier) < 0.8, "run: python -m training.difficulty"


def test_a_game_that_is_nearly_over_is_easy():
    start = deal(1)
    line = solve(start, mode="short").moves
    for left in (1, 6, 15):
        assert rate(start.play_all(line[:-left])).percentile == 0
    assert rate(endgame(["QS KS", *[""] * 7], "KC KD KH QH")).percentile == 0


def test_time_does_not_cover_the_difficulty():
    def dawdle(_):
        sleep(0.3)

    rating = rate(deal(1), time=0.2, progress=dawdle)
    assert (rating.ran_out, rating.difficulty) == ("time", rate(deal(1)).difficulty)


def test_swapping_suits_or_columns_changes_no_difficulty():
    start = deal(6)
    for seed, swap in enumerate(["SDHC", "CHDS", "DCSH", "HSCD"]):
        suits = str.maketrans("CDHS", swap)
        columns = [" ".join(column).translate(suits) for column in start.columns]
        other = Position(Random(seed).sample(columns, 8))
        assert rate(other).percentile == rate(start).percentile
        assert len(other.legal_moves()) == len(start.legal_moves())


def test_the_table_is_built_in_the_form_it_is_read():
    rules = Rules("fan")
    (kept,) = [line for line in TABLE.read_text("utf-8").splitlines() if f" {rules} " in line]
    built = row(rules, wins=3)
    assert built.split("}")[0] == kept.split("}")[0]
    assert built.count(",") == kept.count(",")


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


def test_pick_gives_up_where_next_to_nothing_can_be_won():
    """Taking up the search near the end of the deals leaves it few to try."""
    hopeless = Rules("bakers-solitaire", cells=0, columns=4)
    facts = ask("pick", hopeless, {}, seed=1, skip=999_900)
    assert (facts["deal"], facts["ran_out"]) == (None, "states")


@pytest.mark.parametrize("bad", [{"count": 0}, {"difficulty": 11}, {"seed": -1}])
def test_bad_picks_are_named(bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        pick(**bad)
