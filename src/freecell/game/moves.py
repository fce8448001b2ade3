"""Moves, and the names of the places they join."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from freecell.game.cards import Card
from freecell.game.errors import IllegalMoveError, is_one_of, quote

HOME = "home"
COLUMN_NAMES = tuple(map(str, range(1, 19)))
CELL_NAMES = ("a", "b", "c", "d", "e", "f", "g", "h")
PLACES = (*COLUMN_NAMES, *CELL_NAMES, HOME)

# Every move and refusal in words. The page is given the same table.
_CANNOT_BUILD = "{card} cannot go on {onto}: columns build down one rank at a time, "
_TOO_LONG = "{count} cards cannot move from {card} down: "
MESSAGES = {
    "move": "{cards} from {from} to {to}",
    "move_onto": "{cards} from {from} onto {onto} in {to}",
    "move_to_space": "{cards} from {from} to empty {to}",
    "order": "Move {words}",
    "automatic": "Move {words} (automatic)",
    "microsoft_any_suit": "Microsoft's automatic moves can lose a game that builds on any suit, "
    "so an app that makes them plays another game: choose safe or none",
    "microsoft_take_back": "Microsoft's automatic moves can lose a game that allows taking back: "
    "solve it without taking back, since that win holds with it too, or choose safe or none",
    "no_such_move": "{card} cannot move from {from} to {to}: this position has no such move",
    "no_take_back": "{card} cannot leave the foundation: "
    "these rules do not allow taking cards back",
    "covered": "{card} cannot move: it is covered by {cards}",
    "not_a_run": "{cards} cannot move as a run: {upper} does not fit on {lower}",
    "buried": "{card} is buried: {upper} does not fit on {lower}",
    "one_at_a_time": "{card} cannot move to {to} in a run: it takes one card at a time",
    "not_next": "{card} cannot go home: the {suit} foundation needs {needed} next",
    "cell_taken": "{card} cannot move to {to}: it already holds {onto}",
    "reserve": "{card} cannot move to {to}: it is in the reserve, which is never refilled",
    "spaces_kings": "{card} cannot move to {to}: only a king may fill an empty column",
    "spaces_none": "{card} cannot move to {to}: an empty column stays empty",
    "build_any": "{card} cannot go on {onto}: columns build down one rank at a time",
    "limit_none": _TOO_LONG + "with {cells} the limit is {limit}",
    "build_alternate": _CANNOT_BUILD + "in alternating colours",
    "build_suit": _CANNOT_BUILD + "by suit",
    "limit_any": _TOO_LONG + "{cells} and {spaces} allow {limit}",
    "limit_kings": _TOO_LONG + "with {cells} the limit is {limit}",
    "limit_no_cells": _TOO_LONG + "with {spaces} the limit is {limit}",
    "limit_single": _TOO_LONG + "these rules allow one card a move",
}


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
            if not is_one_of(place, PLACES):
                raise IllegalMoveError(
                    f"{quote(place)} is not a place: write a column as '1' to '18', "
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
    """`moves` as a tuple. Whether each is legal is seen when it is played."""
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
    for move in (found := tuple(each)):
        if not isinstance(move, Move):
            raise IllegalMoveError(f"{quote(move)} is not a Move, such as Move('3D', '6', 'a')")
    return found


def place_name(place: str) -> str:
    """'column 3', 'cell a' or 'the foundation'."""
    if place == HOME:
        return "the foundation"
    return f"cell {place}" if place in CELL_NAMES else f"column {place}"


def say(message: str, move: Move, **values: object) -> str:
    places = {"from": place_name(move.source), "to": place_name(move.target)}
    return MESSAGES[message].format(card=move.card, count=move.count, **places, **values)
