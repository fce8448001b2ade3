"""Move tables, grades and puzzles, held to the search in plain Python."""

import json
from itertools import count, islice

import pytest

from freecell import Move, Position, Rules, SearchError, analyse, deal, puzzles, review, solve
from freecell.game.position import with_cells
from freecell.site.tables import PUZZLES
from freecell.solver.tables import table_of
from tests.analysis.test_reviews import lost_game
from tests.game.positions import RULE_SETS, small_position


def exact(position):
    return solve(position, strategy="brute-force", max_states=300_000).verdict


@pytest.mark.parametrize(
    "rules", [rules for rules in RULE_SETS if not rules.take_back][::4], ids=str
)
def test_every_move_is_listed_with_the_truth(rules):
    positions = (small_position(seed, rules) for seed in count())
    for position in islice((one for one in positions if one.legal_moves()), 2):
        moves = analyse(position).moves
        assert sorted(map(str, (option.move for option in moves))) == sorted(
            map(str, position.legal_moves())
        )
        lengths = [option.length or 999 for option in moves]
        assert lengths == sorted(lengths)
        for move, verdict, length, cells in moves[:1] + moves[-1:]:
            after = position.play(move)
            assert (verdict, length is None) == (exact(after), verdict != "solved")
            if cells is not None:
                assert exact(with_cells(after, cells)) == "solved"
            if cells and cells > after.fewest_cells_possible:
                assert exact(with_cells(after, cells - 1)) == "unsolvable"


def test_a_small_budget_leaves_moves_not_known():
    answer = analyse(deal(11982), max_states=5)
    assert (answer.verdict, answer.ran_out) == ("undecided", "states")
    assert {option[1:] for option in answer.moves} == {("undecided", None, None)}


def test_a_wasted_move_is_found_among_good_ones():
    start = deal(164)
    there, back = Move(start.columns[0][-1], "1", "a"), Move(start.columns[0][-1], "a", "b")
    again = Move(there.card, "b", "a")
    middle = start.play_all([there, back, again])
    report = review(start, [there, back, again, *solve(middle, mode="short").moves], annotate=True)
    assert [note.added for note in report.annotations[1:3]] == [1, 1]
    assert {note.grade for note in report.annotations[-20:]} == {"best"}
    assert report.annotations[-1].length == 0


def test_the_losing_move_is_a_key_move_with_a_better_one():
    start, moves = lost_game(Rules(cells=2))
    report = review(start, moves, annotate=True)
    note = report.annotations[report.losing_move - 1]
    assert (note.grade, note.number in report.key_moves) == ("losing", True)
    assert solve(report.position.play(note.better)).verdict == "solved"
    assert {later.grade for later in report.annotations[note.number :]} <= {"lost"}


def check_puzzle(start, winning):
    tables = {table_of(start.play(move)): move for move in start.legal_moves()}
    tables.pop(table_of(start), None)
    assert solve(start.play(winning)).verdict == "solved"  # which Python's rules replay
    del tables[table_of(start.play(winning))]
    assert len(tables) >= 3
    assert {exact(start.play(move)) for move in tables.values()} == {"unsolvable"}


def test_puzzles_have_one_answer_and_repeat_by_seed():
    found = puzzles(3, seed=4)
    assert puzzles(1, seed=4) == found[:1]
    for puzzle in [*found, *puzzles(1, Rules("seahaven"), seed=1)]:
        check_puzzle(puzzle.start, puzzle.winning_move)
    with pytest.raises(SearchError, match="count"):
        puzzles(0)


def test_a_sample_of_the_sites_puzzles_is_right():
    for data in map(json.loads, PUZZLES.read_text("utf-8").splitlines()[::25]):
        check_puzzle(Position.from_json(data), Move.from_json(data["winning_move"]))
