"""Which moves the rules allow, and why they refuse the others."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from freecell.game.cards import SUIT_NAMES, SUITS, Card
from freecell.game.errors import IllegalMoveError, counted, quote
from freecell.game.moves import CELL_NAMES, COLUMN_NAMES, HOME, Move, place_name

if TYPE_CHECKING:
    from freecell.game.position import Position


def legal_moves(position: Position) -> Iterator[Move]:
    rules = position.rules
    tops = {name: (position.pile(name) or (None,))[-1] for name in COLUMN_NAMES[: rules.columns]}
    for source, card, count in _liftable(position):
        if count == 1 and source != HOME and position.is_next_home(card):
            yield Move(card, source, HOME)
        for target, top in tops.items():
            if target != source and rules.fits(card, top) and count <= position.run_limit(target):
                yield Move(card, source, target, count)
        if count == 1:
            yield from (Move(card, source, cell) for cell in position.free_cells)


def _liftable(position: Position) -> Iterator[tuple[str, Card, int]]:
    """Each card that could be picked up, with its place and the length of the run it heads."""
    for name, column in zip(COLUMN_NAMES, position.columns, strict=False):
        for count in range(1, len(column) + 1):
            if count > 1 and not position.rules.fits(column[1 - count], column[-count]):
                break
            yield name, column[-count], count
    for name, card in zip(CELL_NAMES, position.cells, strict=False):
        if card:
            yield name, card, 1
    if position.rules.take_back:
        for suit, rank in zip(SUITS, position.foundations, strict=True):
            if rank:
                yield HOME, Card.of(rank, suit), 1


def broken_rule(position: Position, move: Move) -> str | None:
    """The rule that `move` breaks, in words, or None if it is legal."""
    if not isinstance(move, Move):
        raise IllegalMoveError(f"{quote(move)} is not a Move, such as Move('3D', '6', 'a')")
    for place in (move.source, move.target):
        if not position.has_place(place):
            return f"{move.card} cannot move: there is no {place_name(place)}"
    if move.source == move.target:
        return f"{move.card} cannot move from {place_name(move.source)} to the same place"
    return _cannot_lift(position, move) or _cannot_drop(position, move)


def _cannot_lift(position: Position, move: Move) -> str | None:
    card, source = move.card, move.source
    if source == HOME and not position.rules.take_back:
        return f"{card} cannot leave the foundation: these rules do not allow taking cards back"
    if source == HOME:
        pile = tuple(Card.of(r + 1, card.suit) for r in range(position.home_rank(card.suit)))
    else:
        pile = position.pile(source)
    if card not in pile:
        where = place_name(position.place_of(card))
        return f"{card} cannot move from {place_name(source)}: it is in {where}"
    run = pile[pile.index(card) :]
    if len(run) > 1 and (move.count == 1 or source == HOME):
        return f"{card} cannot move: it is covered by {' '.join(run[1:])}"
    if len(run) != move.count:
        return f"{card} heads {counted(len(run), 'card')} in {place_name(source)}, not {move.count}"
    for lower, upper in pairwise(run):
        if not position.rules.fits(upper, lower):
            return f"{' '.join(run)} cannot move as a run: {upper} does not fit on {lower}"
    return None


def _cannot_drop(position: Position, move: Move) -> str | None:
    card, target, rules = move.card, move.target, position.rules
    if move.count > 1 and target not in COLUMN_NAMES:
        return f"{card} cannot move to {place_name(target)} in a run: it takes one card at a time"
    if target == HOME:
        if position.is_next_home(card):
            return None
        needed = Card.of(position.home_rank(card.suit) + 1, card.suit)
        return f"{card} cannot go home: the {SUIT_NAMES[card.suit]} foundation needs {needed} next"
    pile = position.pile(target)
    if target in CELL_NAMES:
        return f"{card} cannot move to cell {target}: it already holds {pile[0]}" if pile else None
    if not pile and not rules.fits(card, None):
        return f"{card} cannot move to column {target}: only a king may fill an empty column"
    if pile and not rules.fits(card, pile[-1]):
        order = "by suit" if rules.build == "suit" else "in alternating colours"
        return f"{card} cannot go on {pile[-1]}: columns build down one rank at a time, {order}"
    if move.count > 1 and move.count > position.run_limit(target):
        return f"{move.count} cards cannot move from {card} down: {_room(position, target)}"
    return None


def _room(position: Position, target: str) -> str:
    if position.rules.supermove == "single":
        return "these rules allow one card a move"
    limit = position.run_limit(target)
    cells = counted(len(position.free_cells), "free cell")
    if position.rules.spaces == "kings":
        return f"with {cells} the limit is {limit}"
    empty = position.empty_columns
    noun = "other empty column" if target in empty else "empty column"
    return f"{cells} and {counted(len(empty) - (target in empty), noun)} allow {limit}"
