"""Where every card lies: all that the rules and the drawings need of a position."""

from __future__ import annotations

from dataclasses import dataclass

from freecell.game.cards import KING, SUITS, Card, suit_index
from freecell.game.errors import PositionError, is_one_of, quote
from freecell.game.moves import CELL_NAMES, COLUMN_NAMES, HOME
from freecell.game.rules import Rules

Columns = tuple[tuple[Card, ...], ...]
Cells = tuple[Card | None, ...]
Foundations = tuple[int, ...]


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Layout:
    columns: Columns
    cells: Cells
    foundations: Foundations
    rules: Rules

    def has_place(self, place: str) -> bool:
        columns, cells = COLUMN_NAMES[: len(self.columns)], CELL_NAMES[: len(self.cells)]
        return is_one_of(place, (HOME, *columns, *cells))

    def pile(self, place: str) -> tuple[Card, ...]:
        """The cards in a column or a cell, buried card first."""
        if is_one_of(place, COLUMN_NAMES[: len(self.columns)]):
            return self.columns[int(place) - 1]
        if is_one_of(place, CELL_NAMES[: len(self.cells)]):
            card = self.cells[CELL_NAMES.index(place)]
            return (card,) if card else ()
        raise PositionError(f"{quote(place)} is not a column or a cell of this position")

    def place_of(self, card: str) -> str:
        card = Card(card)
        if card in self.cells:
            return CELL_NAMES[self.cells.index(card)]
        return next((COLUMN_NAMES[i] for i, pile in enumerate(self.columns) if card in pile), HOME)

    def home_rank(self, suit: str) -> int:
        """The top rank on a suit's foundation, 0 if it is empty."""
        return self.foundations[suit_index(suit)]

    def is_next_home(self, card: Card) -> bool:
        try:
            return card.rank == self.foundations[card.code % 4] + 1
        except AttributeError:  # converting only now costs real cards nothing
            return self.is_next_home(Card(card))

    @property
    def free_cells(self) -> tuple[str, ...]:
        places = range(self.rules.reserve, len(self.cells))
        return tuple(CELL_NAMES[i] for i in places if self.cells[i] is None)

    @property
    def empty_columns(self) -> tuple[str, ...]:
        return tuple(COLUMN_NAMES[i] for i, column in enumerate(self.columns) if not column)

    def run_limit(self, target: str) -> int:
        """The most cards that may move as one run onto the column `target`."""
        if not is_one_of(target, COLUMN_NAMES[: len(self.columns)]):
            raise PositionError(f"{quote(target)} is not a column of this position")
        empty = self.columns.count(()) - (not self.columns[int(target) - 1])
        return self.rules.run_limit(self.cells[self.rules.reserve :].count(None), empty)

    def is_won(self) -> bool:
        return sum(self.foundations) == KING * len(SUITS)


def check_position(position: object) -> None:
    if not isinstance(position, Layout):
        raise PositionError(
            f"expected a Position, such as deal(617) or read_board(text), not {quote(position)}"
        )
