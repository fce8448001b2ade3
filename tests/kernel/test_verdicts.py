"""The kernel's verdicts against brute force and the auditor, under every combination of rules.

FREECELL_POSITIONS=100000 makes a sample that takes about 20 minutes; add --timeout=0.
"""

import os
from collections import Counter
from itertools import cycle, product
from random import Random

from freecell import Position, Rules, audit, deal, solve
from freecell.game import DECK
from freecell.game.rules import CHOICES
from tests.kernel.test_easier_games import part_played, pinned_sample

COMBINATIONS = list(product(*CHOICES.values(), (False, True)))


def tight_position(seed, build, spaces, supermove, take_back):
    """With some runs already built, since those are what the shortcuts are about."""
    random = Random(seed)
    rules = Rules(
        "freecell", random.choice([0, 0, 1, 1, 2]), 4, supermove, take_back, build, spaces
    )
    home = [random.randint(9 if take_back else 8, 10) - (build == "any") for _ in range(4)]
    cards = [card for card in DECK if card.rank > home[card.code % 4]]
    random.shuffle(cards)
    held = [cards.pop() for _ in range(random.randint(0, rules.cells))]
    columns = [[] for _ in range(rules.columns)]
    for card in cards:
        fits = [column for column in columns if column and rules.fits(card, column[-1])]
        random.choice(fits if fits and random.random() < 0.6 else columns).append(card)
    return Position(columns, held, home, rules)


def sample(count):
    for seed, rules in zip(range(count), cycle(COMBINATIONS), strict=False):
        yield tight_position(seed, *rules)


def test_no_verdict_differs_from_brute_force():
    count, seen = int(os.environ.get("FREECELL_POSITIONS", 720)), Counter()
    for position in sample(count):
        verdict = solve(position).verdict  # a win has been replayed, so only a loss needs checking
        if verdict == "unsolvable":
            verdict = solve(position, strategy="brute-force", max_states=2000).verdict
            assert verdict != "solved", position
            seen[position.rules.build, position.rules.spaces, position.rules.supermove] += 1
        seen[verdict] += 1
    print({verdict: seen.pop(verdict, 0) for verdict in ("solved", "unsolvable", "undecided")})
    assert len(seen) > len(COMBINATIONS) * 0.4


def test_the_auditor_confirms_the_losses_of_larger_positions():
    count, confirmed = int(os.environ.get("FREECELL_POSITIONS", 720)), Counter()
    for seed, rules in zip(range(count // 2), cycle(COMBINATIONS), strict=False):
        position = part_played(seed, *rules)
        if solve(position, max_states=20_000).verdict == "unsolvable":
            verdict = audit(position, max_states=10_000).verdict
            assert verdict != "solved", position
            confirmed[rules] += verdict == "unsolvable"
    print(f"{confirmed.total()} losses confirmed")
    assert len(+confirmed) > len(COMBINATIONS) * 0.6


def test_the_auditor_confirms_losses_where_cards_are_pinned():
    verdicts = Counter()
    for position in pinned_sample(int(os.environ.get("FREECELL_POSITIONS", 720)) // 4):
        if solve(position, max_states=20_000).verdict == "unsolvable":
            verdicts[audit(position, max_states=10_000).verdict] += 1
    print(verdicts)
    assert verdicts["unsolvable"] > 20
    assert not verdicts["solved"]


def test_a_win_is_found_beyond_a_dead_end_of_millions_of_positions():
    position = deal(100371, Rules("good-measure"), numbering="seeded")
    assert solve(position, max_states=100_000).verdict == "solved"
