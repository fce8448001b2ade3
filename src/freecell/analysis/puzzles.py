"""Puzzles: positions from play in which just one move keeps the game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from freecell.analysis.picks import checked_seed
from freecell.analysis.reviews import boundary
from freecell.analysis.shared_budget import SharedBudget
from freecell.game import DECK, Move, Position, Rules, deal, play_automatic
from freecell.game.errors import counted, quote
from freecell.game.position import checked_rules
from freecell.game.shuffles import splitmix64, uniform
from freecell.solver import SearchError, solve
from freecell.solver.tables import TO_CELL, Step, Stepper, Table, move_of, play, table_of

FEWEST_MOVES, MOST_PUZZLES = 4, 10_000
# By the positions that can follow all the wrong moves together: the more, the harder to see.
LEVELS = {"easy": 12, "medium": 60, "hard": 1_000}
_STATES, _LONGEST_GAME, _FOLLOWED, _PATIENCE = 20_000, 60, 6, 2_000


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
    while True:
        games = (_careless_game(stepper, draws) for _ in range(_PATIENCE))
        tries = (_as_puzzle(one, stepper) for game in games for one in _tight_spots(game))
        if not (found := next(filter(None, tries), None)):
            raise SearchError(f"{_PATIENCE:,} games of {stepper.rules} held no puzzle")
        yield found


def _careless_game(stepper: Stepper, draws: Iterator[int]) -> list[Position]:
    """The player builds where they can, and otherwise fills a cell."""
    positions = [play_automatic(deal(uniform(draws, 10**6) + 1, stepper.rules))[0]]
    seen = {table := table_of(positions[0])}
    while len(positions) < _LONGEST_GAME:
        fresh = [step for step in stepper.steps(table) if play(table, step) not in seen]
        if not (steps := [step for step in fresh if step[1] != TO_CELL] * 4 + fresh):
            break
        move = move_of(positions[-1], steps[uniform(draws, len(steps))])
        positions.append(play_automatic(positions[-1].play(move))[0])
        seen.add(table := table_of(positions[-1]))
    return positions


def _tight_spots(game: list[Position]) -> Iterator[Position]:
    """The last position that could be won, and those on the way out of it."""
    winnable, lost, line = boundary(game, SharedBudget({"max_states": _STATES}))
    position = game[winnable]
    for move in line[:_FOLLOWED] if lost < len(game) else ():
        if not move.auto:
            yield Position(position.columns, position.cells, position.foundations, position.rules)
        position = position.play(move)


def _as_puzzle(position: Position, stepper: Stepper) -> Puzzle | None:
    table = table_of(position)
    steps, keeping = list(stepper.steps(table)), list[Step]()
    for step in steps if len(steps) >= FEWEST_MOVES else ():
        verdict = solve(position.play(move_of(position, step)), max_states=_STATES).verdict
        keeping += [step] * (verdict != "unsolvable")
        if verdict == "undecided" or keeping[1:]:
            return None
    wrong, total = [], 0
    for step in (step for step in steps if keeping and step not in keeping):
        following = _all_that_follow(play(table, step), stepper, LEVELS["hard"] - total)
        if (total := total + len(following)) > LEVELS["hard"]:
            return None
        wrong.append((move_of(position, step, mark_automatic=False), _why_lost(following)))
    if not wrong:
        return None
    level = next(name for name, most in LEVELS.items() if total <= most)
    return Puzzle(
        position, move_of(position, keeping[0], mark_automatic=False), level, tuple(wrong)
    )


def _all_that_follow(start: Table, stepper: Stepper, most: int) -> list[Table]:
    tables, seen = [start], {start}
    for table in tables:
        fresh = {play(table, step) for step in stepper.steps(table)} - seen
        seen |= fresh
        tables += fresh
        if len(tables) > most:
            break
    return tables


def _why_lost(following: list[Table]) -> str:
    if len(following) == 1:
        return "No move is left after it"
    stranded = next(
        card for card in DECK if all(t.home[card.code % 4] < card.rank for t in following)
    )
    positions = counted(len(following) - 1, "position")
    return f"Only {positions} can follow it, and the {stranded.symbol} never gets home"
