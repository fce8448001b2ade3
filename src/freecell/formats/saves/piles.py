"""A save's piles of cards, and the moves between them, as a position and legal moves."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from freecell.game import CELL_NAMES, COLUMN_NAMES, HOME, SUITS, Card, Move, Position, Rules


class SavedGame(NamedTuple):
    """`moves` lead from `start` to `position`, where the game was saved."""

    start: Position
    moves: tuple[Move, ...]
    position: Position


class Piles:
    """By the program's own names, which `places` turns into ours."""

    def __init__(
        self, homes: Iterable[object], columns: Iterable[object], cells: Iterable[object]
    ) -> None:
        self.places = dict.fromkeys(homes, HOME) | dict(zip(columns, COLUMN_NAMES, strict=False))
        self.places |= dict(zip(cells, CELL_NAMES, strict=False))
        self.cards: dict[object, list[Card]] = {name: [] for name in self.places}

    def shift(self, count: int, source: object, target: object) -> Move:
        run = self.cards[source][-count:]
        del self.cards[source][-count:]
        self.cards[target] += run
        return Move(run[0], self.places[source], self.places[target], count)

    def position(self, rules: Rules) -> Position:
        def piles(names: Iterable[str]) -> list[list[Card]]:
            return [self.cards[name] for name, place in self.places.items() if place in names]

        home = [card.suit for pile in piles([HOME]) for card in pile]
        cells = [" ".join(pile) or None for pile in piles(CELL_NAMES)]
        return Position(piles(COLUMN_NAMES), cells, map(home.count, SUITS), rules)
