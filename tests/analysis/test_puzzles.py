import json
from collections import Counter

import pytest

from benchmarks.coach_claims import check_puzzle
from freecell import Move, Position, Rules, SearchError, puzzles
from freecell.site.tables import PUZZLES

SITES = list(map(json.loads, PUZZLES.read_text("utf-8").splitlines()))


def test_puzzles_have_one_answer_and_repeat_by_seed():
    found = puzzles(2, Rules(cells=2), seed=4)
    assert puzzles(1, Rules(cells=2), seed=4) == found[:1]
    for puzzle in [*found, *puzzles(1, Rules("seahaven"), seed=1)]:
        check_puzzle(puzzle.start, puzzle.winning_move)
        assert puzzle.plan[0] == puzzle.winning_move
        assert sum(bool(one.lure) and one.moves_left >= 5 for one in puzzle.wrong_moves) >= 2
    with pytest.raises(SearchError, match="count"):
        puzzles(0)


def test_a_sample_of_the_sites_puzzles_is_right():
    for data in SITES[::80]:
        check_puzzle(Position.from_json(data), Move.from_json(data["winning_move"]))


def test_the_sites_puzzles_come_from_the_middle_of_games_too():
    cards_home = Counter(sum(data["start"]["foundations"].values()) >= 5 for data in SITES)
    assert min(cards_home[True], cards_home[False]) > len(SITES) / 5
