"""Picks winnable deals."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from numbers import Real

from freecell.analysis.asking import ask
from freecell.analysis.ratings import DIFFICULTIES, LEVELS
from freecell.game import NUMBERINGS, Position, Rules, check_number, deal
from freecell.game.errors import counted, is_one_of, listed, quote
from freecell.game.position import checked_rules
from freecell.solver import SearchError, check_win

MOST_PICKS = 100_000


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
    easiest, hardest = _span_of(difficulty)
    seed, skip = checked_seed(seed), 0
    for found in range(count):
        facts = ask("pick", rules, {}, seed=seed, skip=skip, easiest=easiest, hardest=hardest)
        if facts["too_few_wins"]:
            raise SearchError(f"too few deals of {rules} can be won to grade them by difficulty")
        if facts["deal"] is None:
            kind = f" of difficulty {difficulty}" if difficulty else ""
            raise SearchError(
                f"a long search found {counted(found, 'winnable deal')}{kind} under these rules "
                f"({rules}), not {count:,}"
            )
        position, skip = deal(facts["deal"], rules), facts["tried"]
        check_win(position, facts["line"])
        yield position


def _span_of(difficulty: object) -> tuple[int, int]:
    """The easiest and hardest difficulty wanted; zeros for any."""
    if difficulty is None:
        return 0, 0
    if is_one_of(difficulty, LEVELS):
        return min(LEVELS[str(difficulty)]), max(LEVELS[str(difficulty)])
    if isinstance(difficulty, Real) and difficulty in DIFFICULTIES:
        return int(float(difficulty)), int(float(difficulty))
    levels = listed(LEVELS, "or")
    raise SearchError(f"difficulty must be from 1 to 10, or {levels}, not {quote(difficulty)}")


def checked_seed(seed: int | None) -> int:
    return secrets.choice(NUMBERINGS["seeded"]) if seed is None else check_number(seed, "seeded")
