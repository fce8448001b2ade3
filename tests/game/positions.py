"""Seeded and hand-built positions for the tests."""

from dataclasses import replace
from itertools import product
from random import Random

from hypothesis import settings, strategies as st

from freecell import GAMES, Position, Rules, deal
from freecell.game import DECK, SUPERMOVES
from freecell.game.position import under_rules

quick = settings(derandomize=True, deadline=None, max_examples=40, database=None)

RULE_SETS = [
    Rules(game, supermove=supermove, take_back=take_back)
    for game, supermove, take_back in product(list(GAMES)[:6], SUPERMOVES[:3], (False, True))
]
RULE_SETS += [Rules(game, take_back=back) for game in list(GAMES)[6:13] for back in (False, True)]
RULE_SETS += [
    Rules(supermove="single", build="any"),
    Rules(supermove="single", spaces="none"),
    Rules(supermove="single", build="any", spaces="none", take_back=True),
]
# The later games differ from these only in how they are dealt, but for the reserve.
RULE_SETS += [
    Rules("alpha-star"),
    Rules("raglan", reserve=3, cells=3),
    Rules(reserve=2, cells=2, supermove="single", build="any"),
    Rules(reserve=1, cells=2, heights="stairs"),
]


def endgame(columns, in_cells="", **rules):
    """A position of the given cards, with all others at home."""
    held = " ".join([*columns, in_cells]).split()
    home = {
        suit: min((card.rank for card in DECK if card in held and card.suit == suit), default=14)
        - 1
        for suit in "CDHS"
    }
    return Position(columns, in_cells, home, Rules(columns=len(columns), **rules))


def small_position(seed, rules):
    """So few cards that any search ends soon, with so little room that many are lost."""
    random = Random(seed)
    cells = rules.cells if rules.reserve else rules.least_cells or random.randint(0, 1)
    home = [random.randint(8, 10) - (2 * cells + 1) // 3 for _ in range(4)]
    cards = [card for card in DECK if card.rank > home[card.code % 4]]
    random.shuffle(cards)
    held = [cards.pop() for _ in range(max(0, cells - random.randint(0, 1)))]
    tight = replace(rules, cells=cells, columns=4)
    return Position([cards[i::4] for i in range(4)], held, home, tight)


@st.composite
def any_rules(draw):
    rules = draw(st.sampled_from(RULE_SETS))
    cells, columns = draw(st.integers(rules.least_cells, 8)), draw(st.integers(4, 18))
    return replace(rules, cells=cells, columns=columns)


@st.composite
def any_position(draw):
    """A fresh deal or an ending, after some random moves that favour building runs."""
    rules, random = draw(any_rules()), Random(draw(st.integers(0, 2**32)))
    position = deal(random.randint(1, 10**6), rules)
    if gone := random.choice([0, 4, 7]):
        columns = [[card for card in column if card.rank > gone] for column in position.columns]
        cells = [card if card and card.rank > gone else None for card in position.cells]
        position = Position(
            columns, cells, [max(gone, rank) for rank in position.foundations], rules
        )
    for _ in range(random.randint(0, 30)):
        moves = position.legal_moves()
        building = [m for m in moves if m.target.isdigit() and position.pile(m.target)]
        if moves:
            position = position.play(random.choice(building * 8 + list(moves)))
    return position


def with_cells(position, count):
    return under_rules(position, replace(position.rules, cells=count))
