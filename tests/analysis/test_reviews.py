from itertools import accumulate
from random import Random

import pytest

from freecell import IllegalMoveError, Move, Position, Rules, deal, review, solve, write_moves
from freecell.analysis.shared_budget import SharedBudget
from freecell.solver import Result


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


def test_one_open_position_leaves_the_answer_open_between_its_neighbours(monkeypatch):
    start, moves = lost_game(Rules(cells=2))
    number = review(start, moves).losing_move
    too_hard, honest = start.play_all(moves[:number]), SharedBudget.solve

    def give_up(self, position, *args, **kwargs):
        if position == too_hard:
            return Result(position, "undecided", (), 0, 0)
        return honest(self, position, *args, **kwargs)

    monkeypatch.setattr(SharedBudget, "solve", give_up)
    answer = review(start, moves)
    assert (answer.outcome, answer.losing_move) == ("undecided", None)
    assert (answer.last_winnable, answer.first_lost) == (number - 1, number + 1)


def test_differing_readings_and_illegal_moves_are_refused():
    with pytest.raises(ValueError, match="--notation"):
        review(deal(1), "6a 6b")
    with pytest.raises(IllegalMoveError, match="move 2"):
        review(deal(1), [Move("3D", "6", "a"), Move("3D", "6", "b")])
