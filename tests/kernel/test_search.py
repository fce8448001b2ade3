from itertools import pairwise

import pytest

from freecell import Rules, deal, solve
from freecell.game.automatic import is_safe
from freecell.game.following import as_in_app
from freecell.solver.kernel import Search, Status, Workspace
from freecell.solver.kernel.structs import MODES
from tests.game.positions import RULE_SETS, small_position

MEMORY = 2**28


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_verdicts_agree_with_brute_force(rules):
    verdicts = set()
    for seed in range(100, 125):
        position = small_position(seed, rules)
        expected = solve(position, strategy="brute-force", max_states=1500).verdict
        if expected != "undecided":
            assert solve(position).verdict == expected, position
            verdicts.add(expected)
    nearly_always_won = rules.build == "any" and rules.take_back
    assert verdicts | ({"unsolvable"} if nearly_always_won else set()) == {"solved", "unsolvable"}


@pytest.mark.parametrize("number", [1941, 98714])
def test_deals_that_haste_loses_are_still_won(number):
    assert solve(deal(number)).verdict == "solved"


@pytest.mark.parametrize(("cells", "numbers"), [(1, [210, 282, 457, 513]), (2, [333, 547, 1754])])
def test_deals_that_need_rare_moves_are_won(cells, numbers):
    assert {solve(deal(number, Rules(cells=cells))).verdict for number in numbers} == {"solved"}


@pytest.mark.parametrize("rules", RULE_SETS, ids=str)
def test_lines_have_no_detours_and_only_safe_moves_are_automatic(rules):
    results = [solve(deal(number, rules), max_states=5000) for number in range(1, 9)]
    assert any(result.moves for result in results)
    for result in results:
        position = result.start
        for move, following in pairwise(result.moves):
            assert (
                move.card != following.card
                or move.count != following.count
                or (move.count > position.run_limit(following.target))
            )
            safe = move.target == "home" and is_safe(move.card, position.foundations, rules)
            assert move.auto == safe
            position = position.play(move)


def test_no_card_goes_home_only_to_come_straight_back():
    rules, taken_back = Rules(cells=1, take_back=True), 0
    for number in range(1, 300):
        for move, following in pairwise(solve(deal(number, rules), max_states=20_000).moves):
            taken_back += following.source == "home"
            assert (move.card, move.target) != (following.card, "home"), number
    assert taken_back


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    "position", [deal(617), deal(1941), deal(11982), deal(6825625742)], ids=lambda p: p.deal
)
def test_slices_and_spare_memory_change_nothing(position, mode):
    def run(stops, memory):
        with Search(position, mode=mode, memory=memory) as search:
            statuses = [search.run(stop) for stop in stops]
            return statuses[-1], search.states, search.bound, search.moves()

    whole = run([204_800], MEMORY)
    assert run([0, 1, 2, *range(512, 204_801, 512)], 2**26) == whole


@pytest.mark.parametrize(
    ("position", "verdict"),
    [
        (deal(5884503373, Rules(cells=3)), "unsolvable"),
        (deal(3880, Rules(cells=1)), "unsolvable"),
        (deal(18325, Rules(cells=1)), "solved"),
        (deal(77, Rules("streets-and-alleys"), numbering="seeded"), "unsolvable"),
    ],
    ids=lambda value: getattr(value, "deal", value),
)
def test_the_sieve_decides_deals_with_tens_of_millions_of_positions(position, verdict):
    assert solve(position, max_states=400_000).verdict == verdict


@pytest.mark.parametrize("number", range(2100000001, 2100000013))
def test_a_verdict_comes_at_the_same_state_however_the_search_is_cut(number):
    position = deal(number, Rules(cells=1))
    result = solve(position)
    with Search(position, memory=MEMORY) as search:
        status = next(filter(None, map(search.run, range(result.states + 1))))
        assert (status.name.lower(), search.states) == (result.verdict, result.states)
        assert len(search.moves() or ()) == len(result.moves)


@pytest.mark.parametrize("mode", MODES)
def test_a_batch_gives_what_single_searches_give(mode):
    rules, numbers = Rules(cells=1, supermove="single"), range(30)
    with Workspace(MEMORY) as workspace:
        batch = workspace.solve_deals(numbers, rules, numbering="seeded", mode=mode, max_states=900)
    assert len(set(batch.status)) == 3
    for number in numbers:
        result = solve(deal(number, rules, numbering="seeded"), mode=mode, max_states=900)
        line = batch.moves(number)
        assert batch.states[number] == result.states
        assert (line and as_in_app(result.start, line, "safe")) == result.moves
        assert batch.manual_length[number] == sum(not move.auto for move in line)
        assert (batch.status[number] == Status.UNSOLVABLE) == (result.verdict == "unsolvable")


def test_a_closed_search_refuses_to_run():
    with Search(deal(1), memory=MEMORY) as search:
        pass
    with pytest.raises(ValueError, match="given back"):
        search.run(100)
