"""Puzzles: positions from play in which just one move keeps the game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf
from random import Random
from typing import Any

from freecell.analysis.picks import checked_seed
from freecell.game import DECK, Move, Position, Rules, deal
from freecell.game.errors import counted, quote
from freecell.game.position import checked_rules
from freecell.game.shuffles import splitmix64, uniform
from freecell.solver import SearchError, solve
from freecell.solver.kernel import Status
from freecell.solver.kernel.search import Prober
from freecell.solver.tables import (
    TO_CELL,
    Step,
    Stepper,
    Table,
    move_of,
    play,
    position_of,
    table_of,
)

FEWEST_MOVES, MOST_PUZZLES = 4, 10_000
# By the positions that can follow all the wrong moves together: the more, the harder to see.
LEVELS = {"easy": 20, "medium": 100, "hard": inf}
_STATES, _LONGEST_GAME, _MOST_FOLLOWED, _PATIENCE = 400, 12, 101, 5_000


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`wrong_moves` has each other move, with a fact that shows why it loses."""

    start: Position
    winning_move: Move
    level: str
    wrong_moves: tuple[tuple[Move, str], ...]

    def to_json(self) -> dict[str, Any]:
        return {
            **self.start.to_json(),
            "winning_move": self.winning_move.to_json(),
            "level": self.level,
            "wrong_moves": [
                {"move": move.to_json(), "reason": why} for move, why in self.wrong_moves
            ],
        }


def puzzles(count: int = 1, rules: Rules | None = None, *, seed: int | None = None) -> list[Puzzle]:
    """Positions with at least four different moves, of which all but one are proved to lose.

    A move that changes nothing, such as from one cell to another, is not counted.

    The same seed gives the same puzzles, and a larger count only adds to them.
    """
    return list(each_puzzle(count, rules, seed))


def each_puzzle(count: int, rules: Rules | None, seed: int | None) -> Iterator[Puzzle]:
    if type(count) is not int or not 1 <= count <= MOST_PUZZLES:
        raise SearchError(f"count must be from 1 to {MOST_PUZZLES:,}, not {quote(count)}")
    return islice(_endless(Stepper(checked_rules(rules)), splitmix64(checked_seed(seed))), count)


def _endless(stepper: Stepper, draws: Iterator[int]) -> Iterator[Puzzle]:
    """At most one from each game."""
    with Prober(stepper.rules, _STATES) as prober:
        while True:
            games = (_reckless_game(stepper, prober, draws) for _ in range(_PATIENCE))
            if not (found := next(filter(None, games), None)):
                raise SearchError(f"{_PATIENCE:,} games of {stepper.rules} held no puzzle")
            yield found


def _reckless_game(stepper: Stepper, prober: Prober, draws: Iterator[int]) -> Puzzle | None:
    """The player is quick to fill the cells, and takes back only what loses: so to the edge."""
    table = stepper.settle(table_of(deal(uniform(draws, 10**6) + 1, stepper.rules)))
    random, seen, untried = Random(next(draws)).random, {table}, [table]
    while untried and len(seen) < _LONGEST_GAME:
        table = untried.pop()
        steps = sorted(stepper.steps(table), key=lambda step: random() - (step[1] == TO_CELL))
        going_on = steps[:1]
        if stepper.rules.cells - len(table.cells) < 2:  # with more room, several moves win
            tries = ((step, prober.status(*play(table, step))) for step in steps)
            alive = list(islice((one for one in tries if one[1] is not Status.UNSOLVABLE), 2))
            going_on = [step for step, status in alive if status is Status.SOLVED]
            if len(alive) == len(going_on) == 1 and len(steps) >= FEWEST_MOVES:
                return _puzzle(table, going_on[0], stepper)
        for step in reversed(going_on):
            if (after := stepper.settle(play(table, step))) not in seen:
                seen.add(after)
                untried.append(after)
    return None


def _puzzle(table: Table, keeping: Step, stepper: Stepper) -> Puzzle:
    position = position_of(table, stepper.rules)
    moves = {step: move_of(position, step, mark_automatic=False) for step in stepper.steps(table)}
    winning = moves.pop(keeping)
    solve(position.play(winning))  # which replays the win
    following = [_all_that_follow(play(table, step), stepper) for step in moves]
    level = next(name for name, most in LEVELS.items() if sum(map(len, following)) <= most)
    wrong = zip(moves.values(), map(_why_lost, following), strict=True)
    return Puzzle(position, winning, level, tuple(wrong))


def _all_that_follow(start: Table, stepper: Stepper) -> list[Table]:
    tables, seen = [start], {start}
    for table in tables:
        fresh = {play(table, step) for step in stepper.steps(table)} - seen
        seen |= fresh
        tables += sorted(fresh)
        if len(tables) > _MOST_FOLLOWED:
            break
    return tables


def _why_lost(following: list[Table]) -> str:
    if len(following) == 1:
        return "No move is left after it"
    if len(following) > _MOST_FOLLOWED:
        return (
            f"Over {_MOST_FOLLOWED - 1} positions can follow it, and a search proves them all lost"
        )
    stranded = next(
        card for card in DECK if all(t.home[card.code % 4] < card.rank for t in following)
    )
    positions = counted(len(following) - 1, "position")
    return f"Only {positions} can follow it, and the {stranded.symbol} never gets home"
