"""Moves, and the names of the places they join."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from freecell.game.cards import Card
from freecell.game.errors import IllegalMoveError, quote

HOME = "home"
COLUMN_NAMES = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "10")
CELL_NAMES = ("a", "b", "c", "d", "e", "f", "g", "h")
PLACES = (*COLUMN_NAMES, *CELL_NAMES, HOME)


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Move:
    """`count` cards, of which `card` is the deepest, going from one place to another.

    Places are columns "1", "2"..., cells "a", "b"... and "home". `auto` marks a move that a
    program would make for the player; it takes no part in comparing moves.
    """

    card: Card
    source: str
    target: str
    count: int
    auto: bool = field(compare=False)

    def __init__(
        self, card: str, source: str, target: str, count: int = 1, auto: bool = False
    ) -> None:
        for place in (source, target):
            if place not in PLACES:
                raise IllegalMoveError(
                    f"{quote(place)} is not a place: write a column as '1' to '10', "
                    "a cell as 'a' to 'h', or 'home'"
                )
        if type(count) is not int or not 1 <= count <= 52:
            raise IllegalMoveError(f"a move's count must be from 1 to 52, not {quote(count)}")
        if not isinstance(auto, bool):
            raise IllegalMoveError(f"a move's auto must be true or false, not {quote(auto)}")
        object.__setattr__(self, "card", Card(card))
        object.__setattr__(self, "source", source)
        object.__setattr__(self, "target", target)
        object.__setattr__(self, "count", count)
        object.__setattr__(self, "auto", auto)

    def to_json(self) -> dict[str, Any]:
        return {
            "card": str(self.card),
            "from": self.source,
            "to": self.target,
            "count": self.count,
            "auto": self.auto,
        }

    @classmethod
    def from_json(cls, data: object) -> Move:
        if not isinstance(data, Mapping) or not data.keys() >= {"card", "from", "to"}:
            raise IllegalMoveError(
                f"a move must be a JSON object with card, from and to, not {quote(data)}"
            )
        count, auto = data.get("count", 1), data.get("auto", False)
        return cls(data["card"], data["from"], data["to"], count, auto)

    def __repr__(self) -> str:
        count = f", count={self.count}" if self.count > 1 else ""
        auto = ", auto=True" if self.auto else ""
        return f"Move('{self.card}', '{self.source}', '{self.target}'{count}{auto})"


def checked_moves(moves: Iterable[Move]) -> tuple[Move, ...]:
    """`moves` as a tuple. Each one is checked when it is played."""
    if isinstance(moves, str | bytes):
        raise IllegalMoveError(
            f"expected a list of moves, not the text {quote(moves)}: read_moves reads text"
        )
    try:
        each = iter(moves)
    except TypeError:
        raise IllegalMoveError(
            f"expected a list of moves, such as a result's .moves, not {quote(moves)}"
        ) from None
    return tuple(each)


def place_name(place: str) -> str:
    """'column 3', 'cell a' or 'the foundation'."""
    if place == HOME:
        return "the foundation"
    return f"cell {place}" if place in CELL_NAMES else f"column {place}"
