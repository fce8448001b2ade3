"""Plays written moves from a position, under one notation's conventions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from freecell.formats.errors import NotationError
from freecell.formats.messages import say
from freecell.formats.moves.parse import ANY_CELL, ANY_COLUMN, Written
from freecell.game import COLUMN_NAMES, HOME, IllegalMoveError, Move, Position, play_automatic
from freecell.game.moves import place_name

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
    if notation == "site_safe" and written:
        alive = dict(_finished(position, trail) for position, trail in alive.items())
    end = next((position for position in alive if position.is_won()), next(iter(alive)))
    return Playback(notation, _steps(alive[end]), end, None, len(alive) > 1 and not end.is_won())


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


def meanings(position: Position, written: Written, notation: str) -> list[Move]:
    """The moves that `written` may stand for, likeliest first. An illegal one comes alone."""
    source = written.source or position.place_of(written.cards[0])
    for place in (source, written.target):
        if place and place not in (ANY_CELL, ANY_COLUMN) and not position.has_place(place):
            raise IllegalMoveError(say("no_place", place=_name(place)))
    target = _target(position, written)
    if source == target:
        raise IllegalMoveError(say("same_place", place=_name(source)))
    pile = () if source == HOME else position.pile(source)
    if written.cards:
        card = written.cards[0]
        run = pile[pile.index(card) :] if card in pile else ()
        if written.cards[1:] and run and run != written.cards:
            cards = " ".join(written.cards)
            raise IllegalMoveError(say("other_cards", cards=cards, place=_name(source)))
        if (actual := position.place_of(card)) != source:
            places = {"place": _name(source), "actual": _name(actual)}
            raise IllegalMoveError(say("elsewhere", card=card, **places))
        count = written.length or (len(run) if run and target in COLUMN_NAMES else 1)
        if count not in (1, len(run)):
            raise IllegalMoveError(say("other_count", card=card, count=count, place=_name(source)))
        return [Move(card, source, target, count, written.auto)]
    if not pile:
        raise IllegalMoveError(say("empty_place", place=_name(source)))
    if written.length and written.length > len(pile):
        raise IllegalMoveError(say("short_pile", place=_name(source), count=written.length))
    counts = [written.length] if written.length else run_lengths(position, source, target, notation)
    return [Move(pile[-count], source, target, count) for count in counts]


def run_lengths(position: Position, source: str, target: str, notation: str) -> list[int]:
    """How many cards a notation may mean by a source and a target alone, longest first."""
    pile, rules = position.pile(source), position.rules
    if target not in COLUMN_NAMES:
        return [1]
    run = 1
    while run < len(pile) and rules.fits(pile[-run], pile[-run - 1]):
        run += 1
    onto = position.pile(target)
    fitting = [n for n in range(run, 0, -1) if rules.fits(pile[-n], onto[-1] if onto else None)]
    if onto:
        return fitting or [1]
    if notation == "fc-solve-snx":
        return [1]
    legal = [n for n in fitting if n <= position.run_limit(target)] or fitting[:1] or [1]
    return legal[:1] if notation == "standard" else legal


def _target(position: Position, written: Written) -> str:
    target, onto = written.target, written.onto
    if target in (ANY_CELL, ANY_COLUMN):
        places = position.free_cells if target == ANY_CELL else position.empty_columns
        if not places:
            raise IllegalMoveError(say("no_room", kind=target, card=written.cards[0]))
        return places[0]
    if onto is None or target == HOME:
        return target or HOME
    place = position.place_of(onto)
    if target is None and place == HOME:
        return HOME
    if target not in (None, place):
        raise IllegalMoveError(say("wrong_target", card=onto, place=_name(target or place)))
    if place not in COLUMN_NAMES or position.pile(place)[-1] != onto:
        raise IllegalMoveError(say("buried_target", card=onto))
    return place


def _name(place: str) -> str:
    return f"cell {place}" if len(place) == 1 and place.isalpha() else place_name(place)
