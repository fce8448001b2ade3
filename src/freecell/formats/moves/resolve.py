"""Plays written moves from a position, under one notation's conventions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from freecell.formats.errors import NotationError
from freecell.formats.messages import say
from freecell.game import IllegalMoveError, Move, Position, play_automatic
from freecell.game.notation.meanings import meanings
from freecell.game.notation.written import Written

Step = tuple[Move, ...]
MAX_TRIALS = 50_000
# Which cards go home unwritten. Pairs typed on our site follow its settings, not Microsoft's rule.
POLICIES = {"standard": "microsoft", "site_safe": "safe", "site_all": "all"}


class Playback(NamedTuple):
    """How far one reading gets. `fault` says why the next written move cannot be played."""

    notation: str
    steps: tuple[Step, ...]
    position: Position
    fault: str | None = None
    has_rivals: bool = False  # other run lengths would be legal too


class _Trail(NamedTuple):
    step: Step
    before: _Trail | None


def play_back(start: Position, written: list[Written], notation: str) -> Playback:
    """Follows every run length that the notation leaves open, and prefers a win."""
    alive: dict[Position, _Trail | None] = {start: None}
    trials = 0
    for move in written:
        following: dict[Position, _Trail | None] = {}
        faults = []
        trials += len(alive)
        if trials > MAX_TRIALS:
            raise NotationError(say("too_many_readings"))
        for position, trail in alive.items():
            try:
                for after, step in _outcomes(position, move, notation):
                    following.setdefault(after, _Trail(step, trail))
            except IllegalMoveError as error:
                faults.append(str(error))
        if not following:
            position, trail = next(iter(alive.items()))
            return Playback(notation, _steps(trail), position, faults[0])
        alive = following
    ends = list(alive.items())
    if notation == "site_safe" and written:
        ends = [_finished(*end) for end in ends]
    end, trail = next((end for end in ends if end[0].is_won()), ends[0])
    return Playback(notation, _steps(trail), end, None, len(ends) > 1 and not end.is_won())


def _finished(position: Position, trail: _Trail | None) -> tuple[Position, _Trail | None]:
    """The site ends a game by itself once every move left is a move home."""
    end, rest = play_automatic(position, "all")
    if not (trail and end.is_won()):
        return position, trail
    return end, trail._replace(step=trail.step + rest)


def _steps(trail: _Trail | None) -> tuple[Step, ...]:
    steps = []
    while trail:
        steps.append(trail.step)
        trail = trail.before
    return tuple(reversed(steps))


def _outcomes(
    position: Position, written: Written, notation: str
) -> Iterator[tuple[Position, Step]]:
    if position.is_won() and not position.rules.take_back:
        raise IllegalMoveError(say("already_won"))
    policy = POLICIES.get(notation, "off")
    for move in meanings(position, written, notation):
        after, automatic = play_automatic(position.play(move), policy)
        yield after, (move, *automatic)
