"""Optimal mode against breadth-first search over the Python rules, which share no code with it."""

from math import inf
from random import Random

import pytest

from freecell import Position, Rules, deal, solve
from freecell.game import DECK, SUPERMOVES
from freecell.solver.kernel import Search, Status
from tests.game.positions import RULE_SETS, endgame

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=str)
SINGLE = Rules(supermove="single")


def cards_away(position):
    return sum(map(len, position.columns)) + sum(card is not None for card in position.cells)


def breadth_first(start, at_most=inf):
    """The length of a shortest win, trying every legal move. None if there is none.

    With `at_most` it drops a position that has more cards to send home than moves left.
    """
    seen, level, length = set(), [start], 0
    while level:
        if any(position.is_won() for position in level):
            return length
        following = []
        for position in level:
            for move in position.legal_moves():
                after = position.play(move)
                reserve = after.cells[: after.rules.reserve]
                key = frozenset(after.columns), frozenset(filter(None, after.cells)), reserve
                if key not in seen and length + 1 + cards_away(after) <= at_most:
                    seen.add(key)
                    following.append(after)
        level, length = following, length + 1
    return None


def ending(random, rules, cards, columns):
    """The last cards of a game, with little room and some of them in runs."""
    cells = rules.least_cells or random.randint(0, 2)
    rules = Rules(rules, cells=rules.cells if rules.reserve else cells, columns=columns)
    home = [13] * 4
    for suit in random.choices(range(4), [random.randint(1, 4) for _ in home], k=cards):
        home[suit] = max(0, home[suit] - 1)
    left = [card for card in DECK if card.rank > home[card.code % 4]]
    random.shuffle(left)
    held = [left.pop() for _ in range(min(cards // 4, cells))]
    piles = [[] for _ in range(columns)]
    while left:
        pile = random.choice(piles[: 1 + cards // 4])
        fitting = [card for card in left if pile and card.rank == pile[-1].rank - 1]
        pile.append(fitting[0] if fitting and random.random() < 0.4 else left[0])
        left.remove(pile[-1])
    return Position(piles, held, home, rules)


def shortest(position):
    result = solve(position, mode="optimal")
    if result.verdict == "unsolvable":
        return None
    assert result.optimal
    assert result.lower_bound == len(result.moves)
    return len(result.moves)


@every_rule_set
def test_lengths_equal_those_of_plain_breadth_first_search(rules):
    random = Random(repr(rules))
    position = ending(random, rules, 4 if rules.take_back else 6, random.randint(4, 6))
    assert shortest(position) == breadth_first(position), position


def won_endings(rules, cards):
    """Seeded positions, each with the length of the first win that the solver finds."""
    random = Random(repr(rules))
    for _ in range(500):
        position = ending(random, rules, cards, 4)
        if moves := solve(position).moves:
            yield position, len(moves)


@every_rule_set
def test_lengths_agree_on_endings_that_need_several_moves_aside(rules):
    cards = 7 if rules.least_cells > 4 else 10
    knotted = (pair for pair in won_endings(rules, cards) if pair[1] == cards + 3)
    position, length = next(knotted)
    assert shortest(position) == breadth_first(position, length), position


@pytest.mark.parametrize("supermove", SUPERMOVES)
def test_the_proof_finds_a_shorter_line_by_itself(supermove):
    """An ending this small is settled before any beam search runs."""
    endings = won_endings(Rules(supermove=supermove), 14)
    improved = (pair for pair in endings if shortest(pair[0]) < pair[1])
    for _ in range(2):
        position, length = next(improved)
        assert shortest(position) == breadth_first(position, length - 1), position


@pytest.mark.parametrize(("take_back", "length"), [(False, 15), (True, 14)])
def test_taking_back_can_save_a_move(take_back, length):
    position = endgame(["QS TS QC", "JC KD JS KC QD", "KH KS", ""], cells=0, take_back=take_back)
    assert shortest(position) == breadth_first(position, 15) == length


@pytest.mark.parametrize(
    ("supermove", "length"), [("doubling", 9), ("additive", 9), ("single", 10)]
)
def test_one_run_move_can_break_several_cycles(supermove, length):
    position = endgame(["TH TS QS JH", "KS QH JS", "KH", ""], supermove=supermove)
    assert shortest(position) == breadth_first(position, 10) == length


@pytest.mark.parametrize(("number", "length"), [(2, 75), (15, 79)])
def test_whole_deals_have_their_published_lengths(number, length):
    """Sukegawa and Hoki (2023), one card a move."""
    assert shortest(deal(number, SINGLE)) == length


@pytest.mark.parametrize("rules", [Rules(), Rules("eight-off"), Rules(cells=6, take_back=True)])
def test_every_move_of_a_shortest_win_brings_it_one_nearer(rules):
    position = deal(3, rules)
    moves = solve(position, mode="optimal").moves
    for played, move in enumerate(moves, 1):
        position = position.play(move)
        if played % 12 == 0:
            assert shortest(position) == len(moves) - played


def run_in_slices(position, size, memory=2**27):
    """How the search ended, and each bound and length on the way."""
    with Search(position, mode="optimal", memory=memory) as search:
        status, history = Status.RUNNING, []
        while status == Status.RUNNING:
            status = search.run(search.states + size)
            history.append((search.bound, search.length))
        return (status, search.states, search.moves()), history


def test_slices_and_spare_memory_change_nothing():
    position = deal(11, SINGLE)
    whole, _ = run_in_slices(position, 2**40, memory=2**30)
    sliced, history = run_in_slices(position, 101)
    assert sliced == whole
    bounds, length = [bound for bound, _ in history], len(whole[2])
    assert bounds == sorted(bounds)
    assert bounds[0] < bounds[-1] == length


@pytest.mark.parametrize(
    ("budget", "ran_out"), [({"max_states": 50_000}, "states"), ({"memory": 2**22}, "memory")]
)
def test_out_of_budget_it_holds_a_line_and_a_true_bound(budget, ran_out):
    result = solve(deal(49, SINGLE), mode="optimal", **budget)
    assert (result.verdict, result.optimal, result.ran_out) == ("solved", False, ran_out)
    assert 52 < result.lower_bound < 91 <= len(result.moves)  # 91: Sukegawa and Hoki
