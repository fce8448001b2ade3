from itertools import accumulate
from random import Random

import pytest

from benchmarks.coach_claims import check_first_parts
from freecell import (
    IllegalMoveError,
    Move,
    Position,
    Rules,
    deal,
    explain,
    review,
    solve,
    write_moves,
)


def careless_game(start, seed):
    """The opening of a win, then random moves that fill the cells first."""
    moves, random = list(solve(start).moves[:3]), Random(seed)
    position = start.play_all(moves)
    while len(moves) < 14 and (legal := position.legal_moves()):
        parking = [move for move in legal if move.source.isdigit() and len(move.target) == 1]
        moves.append(random.choice(parking or legal))
        position = position.play(moves[-1])
    return moves


def lost_game(rules):
    for number in range(1, 100):
        start = deal(number, rules)
        moves = careless_game(start, number)
        if solve(start).moves and solve(start.play_all(moves[:-1])).verdict == "unsolvable":
            return start, moves
    raise AssertionError("careless play lost no game")


@pytest.mark.parametrize("rules", [Rules(cells=2), Rules("seahaven", take_back=True)], ids=str)
def test_the_losing_move_is_the_first_one_that_loses(rules):
    start, moves = lost_game(rules)
    positions = list(accumulate(moves, Position.play, initial=start))
    first_lost = [solve(position).verdict for position in positions].index("unsolvable")
    answer = review(start, moves)
    assert (answer.outcome, answer.losing_move) == ("lost", first_lost)
    assert (answer.position, answer.played_move) == (
        positions[first_lost - 1],
        moves[first_lost - 1],
    )
    assert solve(answer.position.play(answer.better_move)).verdict == "solved"
    assert review(start, write_moves(start, moves)).losing_move == first_lost


def test_moves_are_counted_as_written():
    answer = review(deal(1), "6a 6b", notation="standard")
    assert (answer.outcome, answer.last_winnable, len(answer.steps[1])) == ("winnable", 2, 4)
    assert answer.position.play_all(answer.winning_line).is_won()


def test_games_that_no_move_lost():
    lost = deal(1, Rules(cells=1))
    answers = [
        review(lost, lost.legal_moves()[:1]),
        review(deal(1), []),
        review(deal(1), solve(deal(1)).moves),
    ]
    assert [answer.outcome for answer in answers] == ["lost_from_start", "winnable", "winnable"]
    assert {(answer.losing_move, answer.better_move) for answer in answers} == {(None, None)}


def test_a_small_budget_blames_no_move():
    answer = review(deal(11982), deal(11982).legal_moves()[:1], max_states=2)
    assert (answer.outcome, answer.losing_move, answer.ran_out) == ("undecided", None, "states")


def test_no_move_is_blamed_across_a_position_that_is_undecided():
    start, moves = lost_game(Rules(cells=2))
    number, outcomes = review(start, moves).losing_move, set()
    for states in (1, 3, 10, 30, 100, 300, 1_000, 10_000):
        answer = review(start, moves, max_states=states)
        assert (answer.last_winnable or 0) < number <= (answer.first_lost or number)
        is_exact = (answer.last_winnable, answer.first_lost) == (number - 1, number)
        assert answer.losing_move == (number if is_exact else None)
        outcomes.add((answer.outcome, answer.first_lost is None))
    assert outcomes >= {("lost", False), ("undecided", False)}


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


def test_a_grade_does_not_depend_on_later_moves():
    start = deal(5)
    whole = review(start, solve(start).moves[:24], annotate=True)
    check_first_parts(whole, [2, 3, 13])
    marked_down = [note for note in whole.annotations if note.better]
    assert marked_down
    for note in marked_down:
        before = start.play_all(step[0] for step in whole.steps[: note.number - 1])
        assert note.better != note.move
        assert before.play_all(note.better_line).is_won()
        assert len(note.better_line) == 1 + note.length - note.added


def test_a_loss_is_explained():
    answer = review(deal(617), "3a")
    assert answer.reason == explain(deal(617).play_all(answer.steps[0])).reason
    assert answer.loss.trapped


def test_differing_readings_and_illegal_moves_are_refused():
    with pytest.raises(ValueError, match="--notation"):
        review(deal(1), "6a 6b")
    with pytest.raises(IllegalMoveError, match="move 2"):
        review(deal(1), [Move("3D", "6", "a"), Move("3D", "6", "b")])
