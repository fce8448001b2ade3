"""A run move is a shortcut. This spells out the single moves that it stands for."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from math import inf

from freecell.game.cards import Card
from freecell.game.errors import IllegalMoveError
from freecell.game.layout import check_position
from freecell.game.moves import Move
from freecell.game.position import Position


def single_moves(position: Position, move: Move) -> tuple[Move, ...]:
    """Moves of one card each that have the same effect as the legal `move`."""
    check_position(position)
    position.play(move)
    if move.count == 1:
        return (move,)
    room = replace(position.rules, supermove="doubling")
    others = [column for column in position.empty_columns if column != move.target]
    if move.count > room.run_limit(len(position.free_cells), len(others)):
        raise IllegalMoveError(
            f"{move.count} cards from {move.card} down cannot go one at a time: "
            "only unlimited run moves allow it"
        )
    spare = position.empty_columns if position.rules.spaces == "any" else ()
    spare = tuple(column for column in spare if column != move.target)
    run = position.pile(move.source)[-move.count :]
    return tuple(_carry(run, move.source, move.target, position.free_cells, spare))


def _carry(
    run: tuple[Card, ...], source: str, target: str, cells: tuple[str, ...], spare: tuple[str, ...]
) -> Iterator[Move]:
    if len(run) <= len(cells) + 1:
        parked = list(zip(reversed(run[1:]), cells, strict=False))
        yield from (Move(card, source, cell) for card, cell in parked)
        yield Move(run[0], source, target)
        yield from (Move(card, cell, target) for card, cell in reversed(parked))
        return
    _, aside = _best_split(len(run), len(cells), len(spare))
    yield from _carry(run[-aside:], source, spare[0], cells, spare[1:])
    yield from _carry(run[:-aside], source, target, cells, spare[1:])
    yield from _carry(run[-aside:], spare[0], target, cells, spare[1:])


@cache
def _best_split(cards: int, cells: int, spare: int) -> tuple[float, int]:
    """The fewest moves that carry a run, and how many cards to set aside in a spare column."""
    if cards <= cells + 1:
        return 2 * cards - 1, 0
    if not spare:
        return inf, 0

    def cost(count: int) -> float:
        return _best_split(count, cells, spare - 1)[0]

    return min((2 * cost(aside) + cost(cards - aside), aside) for aside in range(1, cards))
