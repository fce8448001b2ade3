"""Puzzles: positions from play in which just one move keeps the game."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass, fields
from math import inf
from typing import Any

from freecell.analysis.asking import ask
from freecell.analysis.facts import as_json
from freecell.analysis.hints import hint
from freecell.analysis.move_tables import analyse, distinct
from freecell.analysis.picks import checked_seed
from freecell.analysis.words import say_goal
from freecell.game import Move, Position, Rules, deal
from freecell.game.errors import counted, quote
from freecell.game.position import checked_rules
from freecell.solver import SearchError

MOST_PUZZLES = 10_000
LEVELS = {"easy": 875, "medium": 1150, "hard": inf}  # by the highest rating in each
# What a rating is made of. These are rules of thumb, not fitted to how people do.
_POINTS = {"start": 300, "wrong_move": 30, "move_left": 12, "planned_move": 50, "quiet_answer": 200}
_GAINS = ("safe", "home", "frees", "empties")  # the goals that are more than a step on the way


@dataclass(frozen=True, slots=True)
class WrongMove:
    """`lure` is what makes it tempting, if anything. Play can go on for `moves_left` moves."""

    move: Move
    reason: str
    lure: str | None
    moves_left: int


@dataclass(frozen=True, slots=True)
class Puzzle:
    """`reason` says what `winning_move` is for, and `plan` is the moves up to that."""

    start: Position
    winning_move: Move
    level: str
    wrong_moves: tuple[WrongMove, ...]
    rating: int
    reason: str
    plan: tuple[Move, ...]

    def to_json(self) -> dict[str, Any]:
        own = [field.name for field in fields(self) if field.name != "start"]
        return self.start.to_json() | {name: as_json(getattr(self, name)) for name in own}


def puzzles(count: int = 1, rules: Rules | None = None, *, seed: int | None = None) -> list[Puzzle]:
    """Positions with at least four different moves, of which all but one are proved to lose.

    At least two of the wrong moves are tempting, and leave five or more moves to play. The same
    seed gives the same puzzles, and a larger count only adds to them.
    """
    return list(each_puzzle(count, rules, seed))


def each_puzzle(count: int, rules: Rules | None, seed: int | None) -> Iterator[Puzzle]:
    """`puzzles`, giving each as soon as it is found."""
    rules = checked_rules(rules)
    if type(count) is not int or not 1 <= count <= MOST_PUZZLES:
        raise SearchError(f"count must be from 1 to {MOST_PUZZLES:,}, not {quote(count)}")
    seed, skip = checked_seed(seed), 0
    for found in range(count):
        facts = ask("puzzle", rules, {}, seed=seed, skip=skip)
        if facts["deal"] is None:
            raise SearchError(f"a long search found {counted(found, 'puzzle')} in games of {rules}")
        reached, skip = deal(facts["deal"], rules).play_all(facts["line"]), facts["tried"]
        yield _puzzle(Position(reached.columns, reached.cells, reached.foundations, rules))


def _puzzle(position: Position) -> Puzzle:
    right, *others = distinct(analyse(position))
    wrong = [
        WrongMove(o.move, o.loss.reason.removesuffix("."), o.lure, o.loss.moves_left)
        for o in others
        if o.loss
    ]
    reason, plan = _what_it_is_for(position)
    counts = {
        "start": 1,
        "wrong_move": len(wrong),
        "move_left": sum(one.moves_left for one in wrong),
        "planned_move": len(plan),
        "quiet_answer": right.lure is None,
    }
    rating = sum(_POINTS[name] * counts[name] for name in _POINTS)
    level = next(name for name, highest in LEVELS.items() if rating <= highest)
    return Puzzle(position, right.move, level, tuple(wrong), rating, reason, plan)


def _what_it_is_for(position: Position) -> tuple[str, tuple[Move, ...]]:
    """The hint's reason, and the hints as far as the first real gain."""
    first = last = hint(position)
    plan = first.plan
    while last.goal and last.goal.kind not in _GAINS:
        last = hint(position.play_all(plan))
        plan += last.plan
    if last is first or last.goal is None:
        return str(first.reason), plan
    outlook = say_goal("nudge", asdict(last.goal) | {"moves": len(plan)}, last.start)
    return f"{first.reason}. {outlook.removesuffix('.')}", plan
