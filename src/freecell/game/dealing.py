"""Lays out a shuffled deck. No way of dealing may ever change: a number names its deal for good."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice, repeat

from freecell.game.cards import KING, SUITS, Card
from freecell.game.layout import Cells, Columns, Foundations
from freecell.game.rules import Rules


def lay_out(cards: list[Card], rules: Rules) -> tuple[Columns, Cells, Foundations]:
    """Deals `cards` to the columns row by row, left to right, and the last of them to cells."""
    if rules.dealing in ("kings-sink", "two-aces-home"):
        cards = _with_kings_sunk(cards[::-1], rules.columns)
    aces = [card for card in reversed(cards) if card.rank == 1][: rules.aces_dealt_home]
    cards = [card for card in cards if card not in aces]
    home = dict.fromkeys(SUITS, 0) | {ace.suit: 1 for ace in aces}
    turns = _turns(rules)
    columns: list[list[Card]] = [[] for _ in range(rules.columns)]
    for column, card in zip(turns, cards, strict=False):
        if rules.dealing == "eagerly-home" and card.rank == home[card.suit] + 1:
            home[card.suit] += 1
        else:
            columns[column].append(card)
    in_cells = dict(zip(rules.filled_cells, cards[len(turns) :], strict=True))
    cells = tuple(map(in_cells.get, range(rules.cells)))
    return tuple(map(tuple, columns)), cells, tuple(home.values())


def dealt_heights(rules: Rules) -> list[int]:
    """The most cards that a deal puts in each column."""
    if isinstance(rules.heights, tuple):
        return list(rules.heights)
    filled = list(islice(_places(rules), rules.cards_in_columns))
    if rules.dealing == "last-alone":
        filled[-1] = rules.columns - 1
    return [filled.count(column) for column in range(rules.columns)]


def _places(rules: Rules) -> Iterator[int]:
    """The column of each place in the shape, without end. A deck that runs out leaves the last."""
    if rules.heights == "stairs":
        from_right = range(rules.columns - 1, -1, -1)
        steps = (from_right[: rules.columns - row] for row in range(rules.columns))
        return chain.from_iterable(chain(steps, repeat(from_right)))
    return chain.from_iterable(repeat(range(rules.columns - (rules.dealing == "last-alone"))))


@lru_cache(64)
def _turns(rules: Rules) -> list[int]:
    """The column that each card in turn is dealt to."""
    heights = dealt_heights(rules)
    turns = [i for row in range(max(heights)) for i, height in enumerate(heights) if row < height]
    if rules.dealing == "last-alone":
        turns.sort(key=lambda column: column == rules.columns - 1)
    return turns


def _with_kings_sunk(cards: list[Card], columns: int) -> list[Card]:
    """Each king changes places with the first card of its column that is no king."""
    for turn, card in enumerate(cards):
        if card.rank == KING:
            beneath = range(turn % columns, turn, columns)
            low = next((other for other in beneath if cards[other].rank != KING), turn)
            cards[low], cards[turn] = card, cards[low]
    return cards
