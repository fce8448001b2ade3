"""A game in progress: a start, the steps taken from it, and undo."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from freecell.game.automatic import check_policy, play_automatic
from freecell.game.errors import FreeCellError, PositionError, quote
from freecell.game.moves import Move
from freecell.game.position import Position

SAVE_VERSION = 2
PLAIN_VERSION = 1  # enough unless the rules have a title or a dealing of their own


class _Step(NamedTuple):
    moves: tuple[Move, ...]
    after: Position


class Game:
    """A position with a history. A move and the automatic moves after it are one step.

    `auto` is "off", "safe", "microsoft" or "all": which cards go home after each move.
    """

    def __init__(self, start: Position, *, auto: str = "off") -> None:
        if not isinstance(start, Position):
            raise PositionError(f"a game starts from a Position, not {quote(start)}")
        check_policy(auto)
        self.start = start
        self.auto = auto
        self._played: list[_Step] = []
        self._undone: list[_Step] = []

    @property
    def position(self) -> Position:
        return self._played[-1].after if self._played else self.start

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move from the start to the present position, automatic ones too."""
        return tuple(move for step in self._played for move in step.moves)

    @property
    def can_undo(self) -> bool:
        return bool(self._played)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def is_won(self) -> bool:
        return self.position.is_won()

    def play(self, move: Move) -> Position:
        """Plays a move. An illegal one raises and changes nothing."""
        after, automatic = self.position.play(move), tuple[Move, ...]()
        # A card taken back would otherwise go straight home again.
        if move.source != "home":
            after, automatic = play_automatic(after, self.auto)
        self._played.append(_Step((move, *automatic), after))
        self._undone.clear()
        return after

    def undo(self) -> Position:
        if not self._played:
            raise FreeCellError("there is no move to undo")
        self._undone.append(self._played.pop())
        return self.position

    def redo(self) -> Position:
        if not self._undone:
            raise FreeCellError("there is no move to redo")
        self._played.append(self._undone.pop())
        return self.position

    def restart(self) -> Position:
        """Goes back to the start. The steps taken can be redone."""
        while self._played:
            self.undo()
        return self.position

    def to_json(self) -> dict[str, Any]:
        """The whole history, with the steps that can be redone."""
        steps = [*self._played, *reversed(self._undone)]
        return {
            "version": SAVE_VERSION if self.start.rules.is_custom else PLAIN_VERSION,
            **self.start.to_json(),
            "auto": self.auto,
            "steps": [[move.to_json() for move in step.moves] for step in steps],
            "played": len(self._played),
        }

    @classmethod
    def from_json(cls, data: object) -> Game:
        """The inverse of `to_json`. Every move is checked."""
        if not isinstance(data, Mapping) or type(data.get("version")) is not int:
            raise FreeCellError('a saved game must be a JSON object with a "version"')
        if data["version"] not in (PLAIN_VERSION, SAVE_VERSION):
            raise FreeCellError(
                f"this game was saved in format {quote(data['version'])}, and this release "
                f"reads formats up to {SAVE_VERSION}: upgrade freecell to open it"
            )
        steps, played = data.get("steps"), data.get("played")
        if not isinstance(steps, list) or not all(isinstance(s, list) and s for s in steps):
            raise FreeCellError('a saved game\'s "steps" must be a list of lists of moves')
        if type(played) is not int or not 0 <= played <= len(steps):
            raise FreeCellError(f'"played" must be from 0 to {len(steps)}, not {quote(played)}')
        game = cls(Position.from_json(data), auto=data.get("auto", "off"))
        for number, step in enumerate(steps, 1):
            try:
                moves = tuple(map(Move.from_json, step))
                game._played.append(_Step(moves, game.position.play_all(moves)))
            except FreeCellError as error:
                raise type(error)(f"step {number}: {error}") from None
        for _ in steps[played:]:
            game.undo()
        return game

    def __repr__(self) -> str:
        return f"<Game of {self.start.rules}, moves played: {len(self.moves)}>"

    def _repr_svg_(self) -> str:
        return self.position._repr_svg_()
