"""A position: where every card lies, and under which rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from freecell.game import legality
from freecell.game.cards import KING, SUITS, Card, suit_index
from freecell.game.errors import IllegalMoveError, PositionError, RulesError, quote
from freecell.game.layout import Cells, Columns, Foundations, checked_layout
from freecell.game.moves import CELL_NAMES, COLUMN_NAMES, HOME, Move, checked_moves
from freecell.game.rules import Rules
from freecell.game.shuffles import check_number, lay_out, shuffled


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Position:
    """An immutable, hashable layout of the whole deck.

    A column lists its buried card first, and may be given as text: "KS QH JC". `foundations`
    holds the top rank of clubs, diamonds, hearts and spades, and may be given as a mapping.
    `deal` and `numbering` are set on a fresh deal only, and `notes` say what a reader assumed.
    These three take no part in comparisons.
    """

    columns: Columns
    cells: Cells
    foundations: Foundations
    rules: Rules
    deal: int | None = field(compare=False, init=False)
    numbering: str | None = field(compare=False, init=False)
    notes: tuple[str, ...] = field(compare=False, init=False)

    def __init__(
        self,
        columns: Iterable[Iterable[str]],
        cells: Iterable[str | None] = (),
        foundations: Iterable[int] | Mapping[str, int] = (0, 0, 0, 0),
        rules: Rules | None = None,
    ) -> None:
        rules = checked_rules(rules)
        _fill(self, *checked_layout(columns, cells, foundations, rules), rules)

    def has_place(self, place: str) -> bool:
        return (
            place == HOME
            or place in COLUMN_NAMES[: len(self.columns)]
            or place in CELL_NAMES[: len(self.cells)]
        )

    def pile(self, place: str) -> tuple[Card, ...]:
        """The cards in a column or a cell, buried card first."""
        if place in COLUMN_NAMES[: len(self.columns)]:
            return self.columns[int(place) - 1]
        if place in CELL_NAMES[: len(self.cells)]:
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
        return tuple(CELL_NAMES[i] for i, card in enumerate(self.cells) if card is None)

    @property
    def empty_columns(self) -> tuple[str, ...]:
        return tuple(COLUMN_NAMES[i] for i, column in enumerate(self.columns) if not column)

    def run_limit(self, target: str) -> int:
        """The most cards that may move as one run onto the column `target`."""
        if target not in COLUMN_NAMES[: len(self.columns)]:
            raise PositionError(f"{quote(target)} is not a column of this position")
        empty = self.columns.count(()) - (not self.columns[int(target) - 1])
        return self.rules.run_limit(self.cells.count(None), empty)

    def is_won(self) -> bool:
        return sum(self.foundations) == KING * len(SUITS)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, with one for each free cell or empty column that could be taken."""
        return tuple(legality.legal_moves(self))

    def is_legal(self, move: Move) -> bool:
        return legality.broken_rule(self, move) is None

    def play(self, move: Move) -> Position:
        """The position after `move`. An illegal move raises an error that names the rule."""
        if rule := legality.broken_rule(self, move):
            raise IllegalMoveError(rule)
        columns, cells, home = list(self.columns), list(self.cells), list(self.foundations)
        run: tuple[Card, ...] = (move.card,)
        if move.source == HOME:
            home[SUITS.index(move.card.suit)] -= 1
        elif move.source in CELL_NAMES:
            cells[CELL_NAMES.index(move.source)] = None
        else:
            column = self.pile(move.source)
            columns[int(move.source) - 1], run = column[: -move.count], column[-move.count :]
        if move.target == HOME:
            home[SUITS.index(move.card.suit)] += 1
        elif move.target in CELL_NAMES:
            cells[CELL_NAMES.index(move.target)] = move.card
        else:
            columns[int(move.target) - 1] += run
        after = object.__new__(Position)
        return _fill(after, tuple(columns), tuple(cells), tuple(home), self.rules)

    def play_all(self, moves: Iterable[Move]) -> Position:
        """The position after `moves`. An error gives the illegal move's number, from 1."""
        position = self
        for number, move in enumerate(checked_moves(moves), 1):
            try:
                position = position.play(move)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"move {number}: {error}") from None
        return position

    def to_json(self) -> dict[str, Any]:
        """The keys that every result starts with: deal, numbering, rules and start."""
        return {
            "deal": self.deal,
            "numbering": self.numbering,
            "rules": self.rules.to_json(),
            "start": {
                "columns": [list(map(str, column)) for column in self.columns],
                "cells": [str(card) if card else None for card in self.cells],
                "foundations": dict(zip(SUITS, self.foundations, strict=True)),
            },
            **({"notes": list(self.notes)} if self.notes else {}),
        }

    @classmethod
    def from_json(cls, data: object, rules: Rules | None = None) -> Position:
        """Reads what `to_json` gives, or its "start" alone. `rules` overrides the data's own.

        A deal number is kept only if the cards really are that deal.
        """
        if not isinstance(data, Mapping):
            raise PositionError(f"a position must be a JSON object, not {quote(data)}")
        start = data.get("start", data)
        if not isinstance(start, Mapping) or "columns" not in start:
            raise PositionError('a position must have "columns", at the top or under "start"')
        rules = Rules.from_json(data.get("rules", {})) if rules is None else rules
        position = cls(
            start["columns"], start.get("cells", ()), start.get("foundations", {}), rules
        )
        if data.get("deal") is not None:
            dealt = deal(data["deal"], rules, numbering=data.get("numbering") or "microsoft")
            if dealt == position:
                return dealt
        return position

    def __repr__(self) -> str:
        parts = [repr([" ".join(column) for column in self.columns])]
        if any(self.cells):
            parts.append(f"cells={' '.join(card or '-' for card in self.cells)!r}")
        if any(self.foundations):
            parts.append(f"foundations={dict(zip(SUITS, self.foundations, strict=True))}")
        if self.rules != Rules():
            parts.append(f"rules={self.rules!r}")
        return f"Position({', '.join(parts)})"

    def __str__(self) -> str:
        from freecell.game.text import draw_text  # which imports this module

        return draw_text(self)

    def _repr_svg_(self) -> str:
        from freecell.game.svg import draw_svg

        return draw_svg(self)


def deal(number: int, rules: Rules | None = None, *, numbering: str = "microsoft") -> Position:
    """The start of a numbered game: one of Microsoft's, or of our own "seeded" shuffle."""
    number, rules = check_number(number, numbering), checked_rules(rules)
    columns, cells = lay_out(shuffled(number, numbering), rules)
    return _fill(object.__new__(Position), columns, cells, (0, 0, 0, 0), rules, number, numbering)


def with_notes(position: Position, notes: Iterable[str]) -> Position:
    noted = copy(position)
    object.__setattr__(noted, "notes", (*position.notes, *notes))
    return noted


def check_position(position: object) -> None:
    if not isinstance(position, Position):
        raise PositionError(
            f"expected a Position, such as deal(617) or read_board(text), not {quote(position)}"
        )


def checked_rules(rules: object) -> Rules:
    """`rules` itself, or the standard rules for None."""
    if rules is None:
        return Rules()
    if not isinstance(rules, Rules):
        raise RulesError(f"rules must be a Rules, such as Rules('seahaven'), not {quote(rules)}")
    return rules


def _fill(
    position: Position,
    columns: Columns,
    cells: Cells,
    foundations: Foundations,
    rules: Rules,
    number: int | None = None,
    numbering: str | None = None,
) -> Position:
    """Sets a new position's fields from parts that are known to be sound."""
    object.__setattr__(position, "columns", columns)
    object.__setattr__(position, "cells", cells)
    object.__setattr__(position, "foundations", foundations)
    object.__setattr__(position, "rules", rules)
    object.__setattr__(position, "deal", number)
    object.__setattr__(position, "numbering", numbering)
    object.__setattr__(position, "notes", ())
    return position
