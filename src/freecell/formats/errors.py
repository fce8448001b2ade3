"""What the readers and writers raise."""

from collections.abc import Sequence

from freecell.game import Card, FreeCellError, IllegalMoveError, Position
from freecell.game.errors import NotationError as NotationError


class BoardError(FreeCellError):
    """A board cannot be read. `problems` lists all that is wrong with it."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems: Sequence[str] = problems

    def __str__(self) -> str:
        *first, last = self.problems
        return f"{', '.join(first)}, and {last}" if first else last


class UnseenCardsError(BoardError):
    """A board has ?? in it. In `position`, each card of `choices` stands in for one of its set."""

    def __init__(
        self, message: str, position: Position, choices: dict[Card, frozenset[Card]]
    ) -> None:
        super().__init__(message)
        self.args = (message, position, choices)
        self.position = position
        self.choices = choices


class AmbiguousMovesError(NotationError):
    """The moves are legal in two notations, and mean something different in each."""


class IllegalLineError(IllegalMoveError):
    """Written move `number`, counted from 1, breaks a rule in `position`."""

    def __init__(self, message: str, number: int, position: Position, notation: str) -> None:
        super().__init__(message, number, position, notation)
        self.number = number
        self.position = position
        self.notation = notation

    def __str__(self) -> str:
        return str(self.args[0])
