"""Picks winnable deals."""

from __future__ import annotations

import secrets
from collections.abc import Container, Iterator
from itertools import islice
from numbers import Real

from freecell.analysis import difficulty as scale
from freecell.game import NUMBERINGS, Position, Rules, check_number, deal
from freecell.game.errors import counted, is_one_of, listed, quote
from freecell.game.position import checked_rules
from freecell.game.shuffles import splitmix64, uniform
from freecell.solver import SearchError, check_win
from freecell.solver.kernel import Status, Workspace

MOST_PICKS = 100_000
_DEALS = 1_000_000  # Microsoft's own range, which every other program knows
_BATCH = 16
RATING_STATES = 100_000  # about what rating a deal costs
PATIENCE = 100_000_000  # states to search without finding a deal before giving up


def pick(
    count: int = 1,
    rules: Rules | None = None,
    *,
    difficulty: int | str | None = None,
    seed: int | None = None,
) -> list[Position]:
    """Different winnable deals from 1 to 1,000,000, at random, optionally of one difficulty.

    The same seed gives the same deals, and a larger count only adds to them.
    """
    return list(picked_deals(count, rules, difficulty=difficulty, seed=seed))


def picked_deals(
    count: int, rules: Rules | None, *, difficulty: int | str | None, seed: int | None
) -> Iterator[Position]:
    """`pick`, giving each deal as soon as it is found."""
    rules = checked_rules(rules)
    if type(count) is not int or not 1 <= count <= MOST_PICKS:
        raise SearchError(f"count must be from 1 to {MOST_PICKS:,}, not {quote(count)}")
    grades: Container[object] | None = None
    if is_one_of(difficulty, scale.LEVELS):
        grades = scale.LEVELS[str(difficulty)]
    elif isinstance(difficulty, Real) and difficulty in scale.DIFFICULTIES:
        grades = [difficulty]
    elif difficulty is not None:
        levels = listed(scale.LEVELS, "or")
        raise SearchError(f"difficulty must be from 1 to 10, or {levels}, not {quote(difficulty)}")
    if grades and not scale.cuts(rules):
        raise SearchError(f"too few deals of {rules} can be won to grade them by difficulty")
    found = 0
    for position in islice(_winnable(_shuffled_numbers(checked_seed(seed)), rules, grades), count):
        found += 1
        yield position
    if found < count:
        kind = f" of difficulty {difficulty}" if difficulty else ""
        raise SearchError(
            f"a long search found {counted(found, 'winnable deal')}{kind} under these rules "
            f"({rules}), not {count:,}"
        )


def checked_seed(seed: int | None) -> int:
    return secrets.choice(NUMBERINGS["seeded"]) if seed is None else check_number(seed, "seeded")


def _shuffled_numbers(seed: int) -> Iterator[int]:
    """Every deal number once: a shuffle like the deck's, which stores only what has moved."""
    draws = splitmix64(seed)
    moved: dict[int, int] = {}
    for left in range(_DEALS, 0, -1):
        place = uniform(draws, left) + 1
        yield moved.get(place, place)
        moved[place] = moved.get(left, left)


def _winnable(
    numbers: Iterator[int], rules: Rules, grades: Container[object] | None
) -> Iterator[Position]:
    in_vain = 0
    with Workspace(scale.SAMPLE_MEMORY) as workspace:
        while in_vain < PATIENCE and (some := list(islice(numbers, _BATCH))):
            batch = workspace.solve_deals(some, rules, max_states=scale.SAMPLE_STATES)
            for index, number in enumerate(some):
                in_vain += batch.states[index]
                if batch.status[index] != Status.SOLVED:
                    continue
                in_vain += RATING_STATES
                if grades is None or scale.grade(scale.percentile(deal(number, rules))) in grades:
                    position, in_vain = deal(number, rules), 0
                    check_win(position, batch.moves(index))
                    yield position
