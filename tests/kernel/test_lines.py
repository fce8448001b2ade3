"""The lines that the kernel writes, before Python has touched them."""

import pytest

from freecell import deal
from freecell.game import automatic_move
from freecell.solver.kernel import Workspace
from tests.game.positions import RULE_SETS


@pytest.mark.parametrize("mode", ["fast", "short"])
def test_a_line_wins_and_makes_each_safe_move_as_soon_as_there_is_one_lowest_first(mode):
    wins = 0
    with Workspace(2**26) as workspace:
        for number, rules in enumerate(RULE_SETS, 1):
            batch = workspace.solve_deals([number], rules, mode=mode, max_states=6000, polish=1000)
            position = deal(number, rules)
            for move in batch.moves(0):
                assert automatic_move(position) == (move if move.auto else None)
                position = position.play(move)
            assert position.is_won() == (batch.length[0] > 0)
            wins += position.is_won()
    assert wins > len(RULE_SETS) / 3
