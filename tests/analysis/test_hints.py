import re
import threading
from itertools import count, islice

import pytest

from freecell import Move, Rules, deal, hint, play_automatic, solve
from freecell.analysis.reasons import COUNTS
from freecell.analysis.shared_budget import SharedBudget
from freecell.game import DECK
from freecell.solver import Result
from tests.game.positions import RULE_SETS, endgame, small_position


def check_reason(answer):
    """Replays the plan, and sees that the sentence is true of it."""
    start, reason, plan = answer.start, answer.reason, answer.plan
    end = start.play_all(plan)
    assert plan[0] == answer.move
    assert solve(end).verdict == "solved"
    if counted := re.search(r"(\w+) moves?$", reason):
        assert len(plan) == (COUNTS.index(counted[1]) if counted[1] in COUNTS else int(counted[1]))
    if column := re.search(r"empties column (\d+)", reason):
        assert start.pile(column[1])
        assert not end.pile(column[1])
        return
    (card,) = [card for card in DECK if f"the {card.symbol}" in reason]

    def can_go_home(position):
        return Move(card, position.place_of(card), "home") in position.legal_moves()

    if "This sends" in reason:
        assert (len(plan), end.place_of(card)) == (1, "home")
        assert ("cannot lose" in reason) <= (play_automatic(start)[0].place_of(card) == "home")
    else:
        assert can_go_home(end)
        assert can_go_home(start) == ("frees" not in reason)


def follow(position):
    seen = set()
    while not position.is_won():
        assert position not in seen, "the hints went round in a circle"
        seen.add(position)
        answer = hint(position)
        check_reason(answer)
        position = position.play(answer.move)
    return len(seen)


def test_hints_win_a_deal_without_wandering():
    assert follow(deal(164)) < 110


@pytest.mark.parametrize("rules", RULE_SETS[::3], ids=str)
def test_hints_win_under_other_rules(rules):
    positions = (small_position(seed, rules) for seed in count())
    for position in islice((p for p in positions if solve(p).verdict == "solved"), 2):
        assert follow(position) >= 52 - sum(position.foundations)


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(cells=6, take_back=True), Rules("eight-off", take_back=True)], ids=str
)
def test_hints_win_even_if_the_solvers_first_moves_loop(monkeypatch, rules):
    honest = SharedBudget.solve

    def dawdle(self, position, mode="fast", *_):
        """Starts each short line with a move that can be undone, wherever there is one."""
        result = honest(self, position)
        for move in position.legal_moves() if mode == "short" and result.moves else ():
            back = Move(move.card, move.target, move.source, move.count)
            if move.source.isdigit() and position.play(move).is_legal(back):
                return Result(position, "solved", (move, back, *result.moves), 0, 0)
        return result

    monkeypatch.setattr(SharedBudget, "solve", dawdle)
    assert follow(deal(164, rules)) >= 52


def test_a_safe_move_comes_first():
    move = hint(endgame(["QS KS", "KH", "", ""])).move
    assert (move, move.auto) == (Move("KH", "2", "home"), True)


def test_there_is_no_move_in_a_lost_won_or_undecided_position():
    answers = [hint(deal(11982)), hint(endgame([""] * 4)), hint(deal(11982), max_states=10)]
    assert [(answer.verdict, answer.move, answer.ran_out) for answer in answers] == [
        ("unsolvable", None, None),
        ("solved", None, None),
        ("undecided", None, "states"),
    ]


def test_a_search_cut_short_gives_no_hint_rather_than_another():
    cancel = threading.Event()
    cancel.set()
    answer = hint(deal(164), cancel=cancel)
    assert (answer.verdict, answer.move, answer.ran_out) == ("undecided", None, "cancelled")
