"""A position: where every card lies, and under which rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, TypeVar

from freecell.game.cards import SUITS, Card
from freecell.game.dealing import lay_out
from freecell.game.deck import checked_layout
from freecell.game.drawing.svg import draw_svg
from freecell.game.drawing.text import draw_text
from freecell.game.errors import IllegalMoveError, PositionError, RulesError, quote
from freecell.game.layout import Cells, Columns, Foundations, Layout
from freecell.game.legality import broken_rule, legal_moves
from freecell.game.moves import CELL_NAMES, HOME, Move, checked_moves
from freecell.game.notation.meanings import meanings, with_h_for_home
from freecell.game.notation.written import one_move
from freecell.game.rules import RuleFlags, Rules
from freecell.game.shuffles import check_number, shuffled

Held = TypeVar("Held", bound=str)


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Position(Layout):
    """An immutable, hashable layout of the whole deck.

    A column lists its buried card first, and may be given as text: "KS QH JC". `foundations`
    holds the top rank of clubs, diamonds, hearts and spades, and may be given as a mapping.
    `deal` and `numbering` are set on a fresh deal only. `notes` say what a reader assumed, and
    `taken_home` lists the cards that it did not see and took to be on the foundations. These four
    take no part in comparisons.
    """

    deal: int | None = field(compare=False, init=False)
    numbering: str | None = field(compare=False, init=False)
    notes: tuple[str, ...] = field(compare=False, init=False)
    taken_home: tuple[Card, ...] = field(compare=False, init=False)

    def __init__(
        self,
        columns: Iterable[Iterable[str]],
        cells: Iterable[str | None] = (),
        foundations: Iterable[int] | Mapping[str, int] = (0, 0, 0, 0),
        rules: Rules | None = None,
    ) -> None:
        rules = checked_rules(rules)
        _fill(self, *checked_layout(columns, cells, foundations, rules), rules)

    def parse_move(self, text: str) -> Move:
        """The legal move that "3a" or "7H home" means here. To a space, it is the longest run."""
        written = with_h_for_home(self, one_move(text))
        move = meanings(self, written, "standard")[0]
        self.play(move)
        return move

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, with one for each free cell or empty column that could be taken."""
        return tuple(legal_moves(self))

    def is_legal(self, move: Move) -> bool:
        return broken_rule(self, move) is None

    def play(self, move: Move) -> Position:
        """The position after `move`. An illegal move raises an error that names the rule."""
        if rule := broken_rule(self, move):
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
        return draw_text(self)

    def _repr_svg_(self) -> str:
        return draw_svg(self)


def deal(number: int, rules: Rules | None = None, *, numbering: str = "microsoft") -> Position:
    """The start of a numbered game: one of Microsoft's, of "pysol", or of our "seeded" shuffle."""
    number, rules = check_number(number, numbering), checked_rules(rules)
    piles = lay_out(shuffled(number, numbering), rules)
    return _fill(object.__new__(Position), *piles, rules, number, numbering)


def closed_up(cells: Sequence[Held | None], rules: Rules) -> list[Held | None]:
    """The cells without the free ones. A gap in the reserve stays, as no card may fill it."""
    return [*cells[: rules.reserve], *filter(None, cells[rules.reserve :])]


def under_rules(position: Position, rules: Rules | None) -> Position:
    """The same cards under other rules, if any are given."""
    if rules is None or rules == position.rules:
        return position
    cells = (
        position.cells if rules.cells >= len(position.cells) else closed_up(position.cells, rules)
    )
    changed = Position(position.columns, cells, position.foundations, rules)
    return with_notes(changed, position.notes, position.taken_home)


def with_notes(
    position: Position, notes: Iterable[str], taken_home: Iterable[Card] = ()
) -> Position:
    noted = copy(position)
    object.__setattr__(noted, "taken_home", (*position.taken_home, *taken_home))
    object.__setattr__(noted, "notes", (*position.notes, *notes))
    return noted


def checked_rules(rules: object) -> Rules:
    """`rules` itself, or the standard rules for None."""
    if rules is None:
        return Rules()
    if not isinstance(rules, Rules):
        raise RulesError(f"rules must be a Rules, such as Rules('seahaven'), not {quote(rules)}")
    return rules


def as_flags(rules: object) -> RuleFlags:
    """A `Rules` asks for every rule, and None for none."""
    return {} if rules is None else checked_rules(rules).to_json()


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
    object.__setattr__(position, "taken_home", ())
    return position
