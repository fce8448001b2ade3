from itertools import islice

import pytest

from benchmarks.coach_claims import check_loss, losses_in_random_play, small_lost_positions
from freecell import deal, explain, hint
from tests.game.positions import endgame


def test_a_plain_search_confirms_all_that_is_said_of_a_loss():
    assert sum(map(check_loss, islice(small_lost_positions(seed=2), 40))) > 100


def test_the_furthest_line_does_not_end_with_a_card_taken_back():
    columns = ["TC KS QS TD 7C KD", "9H 9D TH 9S QC QD", "QH 8S JH KC TS", "JC KH 8C JS 9C"]
    check_loss(endgame(columns, "JD", cells=1, take_back=True))


def test_losses_in_random_play_name_a_card_that_is_proved_to_fail():
    for position in [deal(11982), *islice(losses_in_random_play(first_deal=2_000_001), 10)]:
        answer = explain(position)
        assert answer.loss.kind != "tangled"
        assert answer.loss.card.symbol in answer.reason


@pytest.mark.parametrize(
    ("columns", "reason"),
    [
        (
            ["JS KS QS", "JH KH QH", "QC KC", "QD KD"],
            "The J♥ can never be reached: the K♥ that lies over it has nowhere to go",
        ),
        (
            ["QS KS", "QH KH", "QC KC", "QD KD"],
            "No move is left, and the Q♣ is still under one card.",
        ),
    ],
)
def test_the_lowest_card_that_holds_up_a_foundation_is_named(columns, reason):
    assert explain(endgame(columns, cells=0)).reason.startswith(reason)


def test_rescues_are_told_of_and_can_be_played():
    losses = [explain(position).loss for position in islice(small_lost_positions(seed=3), 60)]
    by_take_back = [loss for loss in losses if loss.with_take_back]
    assert by_take_back
    for loss in by_take_back:
        assert f"aking the {loss.taken_back.symbol} back" in loss.reason
        assert loss.taken_back == next(m.card for m in loss.with_take_back if m.source == "home")
    assert {("One more cell" in loss.reason, bool(loss.with_cell)) for loss in losses} == {
        (False, False),
        (True, True),
    }


def test_no_card_is_called_trapped_unless_every_position_was_seen():
    lost = deal(11982)
    cut = explain(lost, max_states=hint(lost).states + 1)
    assert (cut.verdict, cut.loss.kind, cut.trapped) == ("unsolvable", "tangled", ())


def test_a_winnable_position_has_the_hints_plan_and_a_win():
    for start in (deal(617), deal(4)):
        answer, advice = explain(start), hint(start)
        assert (answer.plan, answer.trapped) == (advice.plan, ())
        assert answer.reason == f"The game can be won. {advice.nudge}"
        assert start.play_all(answer.furthest).is_won()
    assert explain(endgame([""] * 4)).reason == "The game is won."
