import threading
from dataclasses import replace
from itertools import count, islice

import pytest

from benchmarks.coach_claims import check_reason, check_report_spares_hints, follow_hints
from freecell import (
    Move,
    Position,
    Rules,
    RulesError,
    analyse,
    deal,
    explain,
    hint,
    play_automatic,
    review,
    solve,
)
from freecell.analysis import asking
from tests.analysis.test_move_tables import SPOILT_BY_AUTOMATIC
from tests.game.positions import RULE_SETS, endgame, small_position

SPOILT_HOME = play_automatic(SPOILT_BY_AUTOMATIC.play(Move("3S", "7", "6")))[0]


def winnable_endings(rules):
    positions = (small_position(seed, rules) for seed in count())
    return (position for position in positions if solve(position).verdict == "solved")


@pytest.mark.parametrize("number", [2, 4, 6])
def test_hints_win_with_true_reasons_and_the_report_agrees(number):
    hints = follow_hints(deal(number))
    assert len(hints) < 110
    check_report_spares_hints(hints)


def test_a_reserve_is_not_called_a_cell():
    hints = follow_hints(deal(8, Rules("king-albert")))
    reasons = {one.reason.split(" ", 4)[4] for one in hints if one.goal.kind == "unparks"}
    assert reasons
    assert all(reason.startswith("out of the reserve") for reason in reasons)


@pytest.mark.parametrize("rules", RULE_SETS[::3], ids=str)
def test_hints_win_under_other_rules(rules):
    for position in islice(winnable_endings(rules), 2):
        assert len(follow_hints(position)) >= 52 - sum(position.foundations)


def test_only_a_card_in_a_cell_is_said_to_leave_it():
    """The plan puts the 8H in a cell, and later takes it out."""
    columns = [
        "7D 7H QH QS TS 8H",
        "7C 4D 9H KC JC QC KH",
        "6D 6C 3C TC 6S JD",
        "7S 8C 3H 2C AD 8S",
        "4S QD 9D TD 3D TH",
        "5C 8D 4H 4C AH KS",
        "9S 9C JH JS",
        "5H 6H 2H 2D",
    ]
    home = {"C": 1, "D": 0, "H": 0, "S": 3}
    check_reason(hint(Position([pile.split() for pile in columns], ["KD", "5D", "5S", None], home)))


def test_a_safe_move_comes_first():
    answer = hint(endgame(["QS KS", "KH", "", ""]))
    assert (answer.move, answer.move.auto) == (Move("KH", "2", "home"), True)
    assert answer.reason == "This sends the K♥ home, which cannot lose the game"


def test_every_tempting_move_that_loses_has_a_warning():
    kinds = set()
    for position in [SPOILT_HOME, *islice(winnable_endings(Rules()), 60)]:
        if play_automatic(position)[1]:
            continue
        answer = hint(position)
        traps = {o.move for o in analyse(position).moves if o.lure and o.verdict == "unsolvable"}
        assert {warning.move for warning in answer.warnings} == traps
        for warning in answer.warnings:
            assert warning.loss.furthest[0] == warning.move
            assert warning.move.card.symbol in warning.reason
            assert warning.reason.lower().endswith(f"after that, {warning.loss.reason.lower()}")
            kinds.add(warning.kind)
    assert kinds == {"home", "build", "last_cell"}


@pytest.mark.parametrize("rules", [Rules(), Rules(build="any")], ids=str)
def test_hints_win_for_a_player_whose_game_sends_every_card_home(rules):
    """Where the solver's move will not do, this takes the hints' own search for another."""
    changed = 0
    for position in islice(winnable_endings(rules), 40):
        seen = set()
        while not position.is_won():
            assert position not in seen
            seen.add(position)
            answer = hint(position, automatic="all")
            check_reason(answer)
            changed += answer.move != hint(position).move
            is_held = any(warning.kind == "automatic" for warning in answer.warnings)
            position, _ = play_automatic(position.play(answer.move), "safe" if is_held else "all")
    assert changed


def test_there_is_no_move_in_a_lost_won_or_undecided_position():
    answers = [hint(deal(11982)), hint(endgame([""] * 4))]
    answers += [hint(deal(11982), max_states=10), hint(deal(1), memory=1)]
    assert [(answer.verdict, answer.move, answer.ran_out) for answer in answers] == [
        ("unsolvable", None, None),
        ("solved", None, None),
        ("undecided", None, "states"),
        ("undecided", None, "memory"),
    ]


def test_a_search_cut_short_gives_no_hint_rather_than_another():
    cancel = threading.Event()
    cancel.set()
    answers = [hint(deal(164), cancel=cancel), hint(deal(164), time=1e-9)]
    assert [(answer.verdict, answer.move, answer.ran_out) for answer in answers] == [
        ("undecided", None, "cancelled"),
        ("undecided", None, "time"),
    ]


def test_the_size_of_the_slices_changes_no_answer(monkeypatch):
    start = deal(2, Rules(cells=2))
    moves = solve(start).moves[:6]

    def answers():
        found = [hint(start), explain(deal(1, Rules(cells=1))), review(start, moves, annotate=True)]
        return [replace(answer, seconds=0) for answer in found]

    usual = answers()
    monkeypatch.setattr(asking, "_LEAST_SLICE_STATES", 97)
    monkeypatch.setattr(asking, "next_slice", lambda *_: 0)
    assert answers() == usual


def test_an_unknown_policy_is_named():
    with pytest.raises(RulesError, match="automatic must be none, safe, microsoft or all"):
        hint(deal(1), automatic="some")
