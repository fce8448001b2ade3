import tracemalloc
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given

from freecell import Move, Position, Rules, deal, play_automatic, solve
from freecell.game.moves import HOME
from freecell.solver.strategies.astar import cards_burying_next, step_score
from freecell.solver.strategies.best_first import disorder
from freecell.solver.strategies.detours import straighten
from freecell.solver.tables import TO_CELL, TO_HOME, TO_SPACE, Stepper, move_of, play, table_of
from tests.game.positions import RULE_SETS, any_position, endgame, quick, small_position

PLAIN = ("astar", "best-first", "brute-force")


def step_of(position, move):
    if move.target == HOME:
        return move.card.code, TO_HOME
    if move.target in position.free_cells:
        return move.card.code, TO_CELL
    pile = position.pile(move.target)
    return move.card.code, pile[-1].code if pile else TO_SPACE


@quick
@given(any_position())
def test_steps_reach_what_the_legal_moves_reach(position):
    table, stepper = table_of(position), Stepper(position.rules)
    by_moves = {table_of(position.play(move)) for move in position.legal_moves()} - {table}
    steps = list(stepper.steps(table))
    assert sorted(play(table, step) for step in steps) == sorted(by_moves)
    assert all(step_of(position, move_of(position, step)) == step for step in steps)
    assert stepper.settle(table) == table_of(play_automatic(position)[0])


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_every_strategy_agrees_with_brute_force(rules):
    verdicts = Counter()
    for seed in range(200):
        position = small_position(f"{rules} {seed}", rules)
        verdict = solve(position, strategy="brute-force", max_states=300).verdict
        if verdict != "undecided":
            verdicts[verdict] += 1
            for strategy in ("kernel", "astar", "best-first"):
                assert solve(position, strategy=strategy).verdict == verdict, (strategy, position)
        if min(verdicts["solved"], verdicts["unsolvable"]) == 2:
            return
    pytest.fail(f"too few positions of one kind were compared: {verdicts}")


@pytest.mark.parametrize("strategy", PLAIN)
def test_a_whole_deal_is_won_without_detours(strategy):
    position = deal(164)
    moves = solve(position, strategy=strategy).moves
    assert position.play_all(moves).is_won()
    for first, second in pairwise(moves):
        if first.card == second.card:
            direct = Move(first.card, first.source, second.target, first.count)
            assert direct.source != direct.target
            assert not position.is_legal(direct)
        position = position.play(first)
    has_shortcuts = any(move.auto or move.count > 1 for move in moves)
    assert has_shortcuts == (strategy != "brute-force")


@pytest.mark.parametrize("strategy", PLAIN)
def test_a_whole_deal_is_proved_lost(strategy):
    assert solve(deal(1, Rules(cells=1)), strategy=strategy).verdict == "unsolvable"


def test_a_parked_card_that_was_not_in_the_way_is_left_where_it_was():
    position = start = endgame(["KS", "KH", "KC", "KD"])
    line = []
    for move in (Move("KS", "1", "a"), Move("KH", "2", "home"), Move("KS", "a", "home")):
        line.append(step_of(position, move))
        position = position.play(move)
    assert straighten(table_of(start), line, Stepper(start.rules)) == line[1:]


@pytest.mark.parametrize("strategy", ["astar", "best-first"])
def test_a_users_heuristic_steers_the_search(strategy):
    def cards_out(position):
        assert isinstance(position, Position)
        return 5 * (52 - sum(position.foundations))

    position = endgame(["TS JH QS KH", "TH JS QH KS", "TC JD QC KD", "TD JC QD KC"])
    helped = solve(position, strategy=strategy, heuristic=cards_out)
    misled = solve(position, strategy=strategy, heuristic=lambda p: -cards_out(p), max_states=200)
    assert helped.verdict == "solved"
    assert helped.states < misled.states


def test_the_scores_are_the_documented_ones():
    position = endgame(["KS QH JS", "QC", "JH KH", "QS KC", ""], "KD")
    table = table_of(position)
    assert disorder(table) == 9 + 2
    assert cards_burying_next(table) == 1
    scores = {
        Move("JS", "1", "home"): 1000,
        Move("KD", "a", "5"): 100,
        Move("QC", "2", "3"): 80,
        Move("QH", "1", "4", 2): 50,
        Move("KH", "3", "b"): -50,
    }
    assert {move: step_score(table, step_of(position, move)) for move in scores} == scores


@pytest.mark.parametrize("strategy", PLAIN)
def test_the_memory_limit_covers_what_is_really_used(strategy):
    limit = 3_000_000
    solve(deal(1), strategy=strategy, max_states=1)  # loads the modules
    tracemalloc.start()
    try:
        result = solve(deal(11982), strategy=strategy, memory=limit)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert result.ran_out == "memory"
    assert limit / 4 < peak < limit
