import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from freecell import Move, Position, Rules, SearchError, deal, solve
from freecell.solver import STRATEGIES, default_states, slices
from freecell.solver.result import Finding
from tests.game.positions import endgame

ENDLESS = deal(2100000594, Rules(cells=1))  # no search here decides it in the time a test has
ENDING = endgame(["QS KS", "QH KH", "KC", "KD"])


def test_a_result_as_json():
    result = solve(deal(617))
    data = json.loads(json.dumps(result.to_json()))
    assert list(data)[:9] == [
        *("deal", "numbering", "rules", "start"),
        *("verdict", "moves", "optimal", "states", "seconds"),
    ]
    assert (data["deal"], data["verdict"], data["optimal"]) == (617, "solved", False)
    assert Position.from_json(data).play_all(map(Move.from_json, data["moves"])).is_won()


def test_a_loss_is_proved():
    result = solve(deal(11982))
    assert (result.verdict, result.moves, result.ran_out) == ("unsolvable", (), None)


@pytest.mark.parametrize("strategy", STRATEGIES)
class TestEveryStrategy:
    def test_a_won_position_needs_no_moves(self, strategy):
        result = solve(endgame([""] * 4), strategy=strategy)
        assert (result.verdict, result.moves) == ("solved", ())

    @pytest.mark.parametrize(
        ("budget", "ran_out"),
        [
            ({"max_states": 50}, "states"),
            ({"time": 0.01}, "time"),
            ({"memory": 300_000}, "memory"),
            ({"memory": 1}, "memory"),
        ],
    )
    def test_running_out_is_undecided(self, strategy, budget, ran_out):
        result = solve(ENDLESS, strategy=strategy, **budget)
        assert (result.verdict, result.ran_out, result.moves) == ("undecided", ran_out, ())
        assert result.states <= budget.get("max_states", result.states)

    def test_progress_is_reported_and_cancel_obeyed(self, strategy):
        cancel, reports = threading.Event(), []

        def progress(report):
            reports.append(report)
            if len(reports) == 2:
                cancel.set()

        result = solve(ENDLESS, strategy=strategy, progress=progress, cancel=cancel)
        assert (result.verdict, result.ran_out) == ("undecided", "cancelled")
        assert 0 < reports[0].states < reports[1].states == result.states


def test_threads_solve_at_once_and_results_repeat():
    deals = [deal(number) for number in range(1, 17)]
    with ThreadPoolExecutor(4) as pool:
        together = [(result.moves, result.states) for result in pool.map(solve, deals)]
    assert together == [(result.moves, result.states) for result in map(solve, deals)]


def test_short_is_no_longer_than_fast_and_keeps_its_line_when_stopped():
    fast = solve(deal(617))
    assert len(solve(deal(617), mode="short").moves) <= len(fast.moves)
    stopped = solve(deal(617), mode="short", max_states=fast.states + 1)
    assert (stopped.verdict, stopped.optimal) == ("solved", False)


def test_only_optimal_mode_claims_the_shortest():
    result = solve(ENDING, mode="optimal")
    assert (result.optimal, result.lower_bound, len(result.moves)) == (True, 8, 8)
    assert not solve(ENDING, mode="short").optimal


def test_optimal_out_of_budget_gives_its_line_and_its_bound():
    result = solve(deal(617), mode="optimal", max_states=solve(deal(617)).states + 10)
    assert (result.verdict, result.optimal, result.ran_out) == ("solved", False, "states")
    assert 52 <= result.lower_bound < len(result.moves)


@pytest.mark.parametrize("line", [(Move("QS", "1", "home"),), (Move("KS", "1", "a"),)])
def test_a_wrong_line_is_an_internal_error_and_never_a_result(monkeypatch, line):
    monkeypatch.setattr(slices, "run_kernel", lambda *_, **__: Finding(1, line))
    with pytest.raises(RuntimeError, match="the solver gave"):
        solve(ENDING)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"mode": "best"}, "fast, short or optimal"),
        ({"strategy": "dfs"}, "kernel, astar, best-first or brute-force"),
        ({"mode": "optimal", "strategy": "astar"}, "only the kernel"),
        ({"heuristic": len}, "only astar and best-first"),
        ({"strategy": "astar", "heuristic": 3}, "a function"),
        ({"strategy": "astar", "heuristic": lambda _: None}, "must return a number, not None"),
        ({"max_states": 0}, "max_states"),
        ({"memory": "1G"}, "memory"),
        ({"time": float("nan")}, "time"),
    ],
)
def test_bad_settings_are_named(settings, message):
    with pytest.raises(SearchError, match=message):
        solve(ENDING, **settings)


@pytest.mark.parametrize(
    ("mode", "limit"), [("fast", 20_000_000), ("short", 20_000_000), ("optimal", 100_000_000)]
)
def test_each_mode_searches_up_to_its_default_limit(monkeypatch, mode, limit):
    def spend_all(position, mode, meter, _polish):
        return Finding(meter.max_states, ran_out="states")

    monkeypatch.setattr(slices, "run_kernel", spend_all)
    assert solve(ENDLESS, mode=mode).states == default_states("kernel", mode) == limit
