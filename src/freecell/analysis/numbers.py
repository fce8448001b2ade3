"""Finds a layout's deal number without dealing all 8,589,934,591.

The generator's low 17 bits depend on no higher bit, and the top one of them is a draw's lowest
bit. Taking a draw modulo an even count of cards keeps that bit, so the layout gives away 26 of
them. Only a few of the 2**17 possible endings of the number agree, and for each of those the
2**16 numbers that end so can simply be tried.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from freecell.game import DECK, NUMBERINGS, Card, Position, PositionError, deal
from freecell.game.layout import check_position
from freecell.game.shuffles import INCREMENT, MULTIPLIER, lay_out, microsoft_draws

_CYCLE = 2**17


def find(position: Position) -> int | None:
    """The lowest Microsoft or FreeCell Pro number that deals this starting layout, or None."""
    check_position(position)
    picks = _picks(_dealing_order(position))
    # From 2**32 on, each draw has 1 added, which flips the bit that the layout gives away.
    numbers = (
        number
        for added in (0, 1)
        for ending in _endings(picks, added)
        for number in range(added * 2**32 + ending, (added + 1) * 2**32, _CYCLE)
        if number in NUMBERINGS["microsoft"] and _makes_picks(number, picks)
    )
    return min(numbers, default=None)


def numbered(position: Position) -> Position:
    """The position, with its number if it is a fresh deal that has one."""
    with suppress(PositionError):
        if (number := find(position)) and (dealt := deal(number, position.rules)) == position:
            return dealt
    return position


def _dealing_order(position: Position) -> list[Card]:
    rules = position.rules
    if rules.dealing not in ("round", "last-alone"):
        raise PositionError(f"the deal of {rules} does not keep the order that gives its number")
    fresh, cells, _ = lay_out(list(DECK), rules)
    heights = [len(column) for column in fresh]
    filled = tuple(i for i, card in enumerate(position.cells) if card)
    if [len(column) for column in position.columns] != heights or filled != rules.dealt_cells:
        raise PositionError(
            "only a starting layout has a deal number, and this is not one: as dealt, the columns "
            f"hold {', '.join(map(str, heights))} cards and nothing has moved"
        )
    here = dict(zip(chain(*fresh, cells), chain(*position.columns, position.cells), strict=True))
    return [card for card in map(here.get, DECK) if card]


def _picks(cards: list[Card]) -> list[tuple[int, int]]:
    """For each card dealt, how many were left and which of them it was."""
    deck, picks = list(DECK), []
    for card in cards:
        pick = deck.index(card)
        picks.append((len(deck), pick))
        deck[pick] = deck[-1]
        deck.pop()
    return picks


def _endings(picks: list[tuple[int, int]], added: int) -> Iterator[int]:
    for ending in range(_CYCLE):
        state = ending
        for left, pick in picks:
            state = (MULTIPLIER * state + INCREMENT) % _CYCLE
            if left % 2 == 0 and ((state >> 16) + added - pick) % 2:
                break
        else:
            yield ending


def _makes_picks(number: int, picks: list[tuple[int, int]]) -> bool:
    draws = microsoft_draws(number)
    return all(next(draws) % left == pick for left, pick in picks)
