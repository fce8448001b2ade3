"""The kernel's rules against Python's, with which they share no code."""

from random import Random

import pytest
from hypothesis import given

from freecell import GAMES, Rules, deal
from freecell.game.automatic import automatic_move
from freecell.solver.kernel.library import ffi, lib
from freecell.solver.kernel.structs import NUMBERINGS, pack_board, unpack_board, unpack_moves
from tests.formats.generated import invented, random_rules
from tests.game.positions import RULE_SETS, any_position, quick, small_position


def kernel_moves(board):
    moves = ffi.new("fc_move[]", lib.FC_MAX_LEGAL_MOVES)
    return moves, lib.fc_legal_moves(board, moves)


def kernel_perft(board, depth):
    moves, count = kernel_moves(board)
    if depth == 1:
        return count
    total = 0
    for index in range(count):
        child = ffi.new("fc_board *", board[0])
        lib.fc_play(child, moves + index)
        total += kernel_perft(child, depth - 1)
    return total


def python_perft(position, depth):
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(python_perft(position.play(move), depth - 1) for move in moves)


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_perft_counts_agree(rules):
    cramped = Rules(rules, cells=rules.cells if rules.reserve else rules.least_cells or 1)
    counts = []
    for position in [deal(7, cramped), *(small_position(seed, rules) for seed in range(3))]:
        depth = 2 if rules.cells > 4 else 3
        counts.append(python_perft(position, depth))
        assert kernel_perft(pack_board(position), depth) == counts[-1], position
    assert sum(counts) > 0


@quick
@given(any_position())
def test_moves_limits_and_safe_moves_agree(position):
    for _ in range(5):
        board = pack_board(position)
        found = unpack_moves(*kernel_moves(board))
        assert sorted(map(repr, found)) == sorted(map(repr, position.legal_moves()))
        for column in range(position.rules.columns):
            assert lib.fc_run_limit(board, column) == position.run_limit(str(column + 1))
        move, safe = ffi.new("fc_move *"), automatic_move(position)
        assert unpack_moves(move, lib.fc_safe_move(board, move)) == ((safe,) if safe else ())
        if found:
            position = position.play(max(found, key=lambda move: (move.count, move.target)))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("numbering", "numbers"),
    [
        ("microsoft", [1, 617, 10**6, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 2**33 - 1]),
        ("seeded", [0, 1, 739, 2**53 - 1]),
    ],
)
def test_deals_agree(game, numbering, numbers):
    for number, columns in zip(numbers, [None, 4, 10, 7] * 2, strict=False):
        rules = Rules(game, columns=columns)
        board = pack_board(deal(2, rules))
        lib.fc_deal(board, NUMBERINGS[numbering], number, 0)
        expected = deal(number, rules, numbering=numbering)
        dealt = [list(board.column[i])[: board.height[i]] for i in range(rules.columns)]
        assert dealt == [[card.code for card in column] for column in expected.columns]
        assert list(board.cell)[: rules.cells] == list(pack_board(expected).cell)[: rules.cells]


def test_deals_agree_under_any_way_of_dealing():
    random = Random(1)
    for number in range(1, 300):
        rules = invented(random, random_rules(random))
        board = pack_board(deal(1, rules))
        lib.fc_deal(board, NUMBERINGS["microsoft"], number, 0)
        assert unpack_board(board, rules) == deal(number, rules)
