"""Writes a line of moves in any notation."""

import json
from collections.abc import Iterable, Iterator

from freecell.formats.errors import NotationError
from freecell.formats.messages import say
from freecell.formats.moves.parse import from_pairs
from freecell.formats.moves.reader import SN, SNX, STANDARD, check_notation
from freecell.formats.moves.resolve import play_back
from freecell.game import (
    CELL_NAMES,
    COLUMN_NAMES,
    HOME,
    Move,
    Position,
    describe_move,
    play_automatic,
    single_moves,
)
from freecell.game.errors import check_switches
from freecell.game.following import what_is_left
from freecell.game.layout import check_position
from freecell.game.moves import checked_moves
from freecell.game.notation.meanings import run_lengths
from freecell.game.notation.written import EIGHTH_CELL

PAIRS_A_LINE = 10
Played = list[tuple[Position, Move]]  # each move with the position that it is played in


def write_moves(
    start: Position, moves: Iterable[Move], notation: str = "words", *, single_cards: bool = False
) -> str:
    """Legal `moves` from `start` in one of NOTATIONS. Each line ends with a new line.

    `single_cards` spells out each move of a run. Where a notation cannot express the moves it
    gives a line with the same effect, or raises a NotationError that says why it cannot.
    """
    check_position(start)
    check_notation(notation)
    check_switches(single_cards=single_cards)
    moves = checked_moves(moves)
    end = start.play_all(moves)
    played = list(_played(start, moves))
    if notation not in ("words", "json"):
        _refuse_taking_back(moves, notation)
    if notation == STANDARD and start.rules.build == "any":
        raise NotationError(say("unsafe_standard"))
    if notation == STANDARD:
        played = _StandardLine(start, single_cards).follow(played)
    elif single_cards:
        played = list(_played(start, [one for pair in played for one in single_moves(*pair)]))
    if notation == "json":
        lines = [json.dumps([move.to_json() for _, move in played])]
    elif notation == "words":
        width = len(str(len(played)))
        lines = [f"{n:>{width}}. {describe_move(*pair)}" for n, pair in enumerate(played, 1)]
    elif notation == "fc-solve":
        lines = [as_sentence(move) for _, move in played]
    else:
        pairs = [as_pair(position, move, notation) for position, move in played]
        lines = [" ".join(pairs[i : i + PAIRS_A_LINE]) for i in range(0, len(pairs), PAIRS_A_LINE)]
    if notation == SN and play_back(start, from_pairs(list(enumerate(lines))), SN).position != end:
        raise NotationError(say("needs_lengths"))
    return "".join(f"{line}\n" for line in lines)


def _played(position: Position, moves: Iterable[Move]) -> Iterator[tuple[Position, Move]]:
    for move in moves:
        yield position, move
        position = position.play(move)


def _refuse_taking_back(moves: tuple[Move, ...], notation: str) -> None:
    for number, move in enumerate(moves, 1):
        if move.source == HOME:
            words = say("cannot_take_back", notation=notation, number=number, card=move.card)
            raise NotationError(words)


def as_sentence(move: Move) -> str:
    def place(name: str) -> str:
        if name == HOME:
            return "the foundations"
        return (
            f"freecell {CELL_NAMES.index(name)}" if name in CELL_NAMES else f"stack {int(name) - 1}"
        )

    between_columns = move.source in COLUMN_NAMES and move.target in COLUMN_NAMES
    cards = f"{move.count} cards" if between_columns else "a card"
    return f"Move {cards} from {place(move.source)} to {place(move.target)}"


def as_pair(position: Position, move: Move, notation: str) -> str:
    names = {HOME: "h", "h": EIGHTH_CELL}
    ends = [names.get(place, place) for place in (move.source, move.target)]
    pair = ("-" if set(ends) & set(COLUMN_NAMES[10:]) else "").join(ends)
    if notation == SNX and move.count > 1 and not position.pile(move.target):
        return f"{pair}v{move.count:x}"
    return pair


class _StandardLine:
    """Follows a line while playing Microsoft's automatic moves, which the line may not have.

    The two games differ only in that this one has sent some cards home sooner. No card that is
    still in play could be built on those, so every other move stays legal.
    """

    def __init__(self, start: Position, single_cards: bool) -> None:
        self.position = start
        self.single_cards = single_cards
        self.played: Played = []

    def follow(self, line: Played) -> Played:
        for number, (_, move) in enumerate(line, 1):
            self._add(move, number)
        return self.played

    def _add(self, planned: Move, number: int) -> None:
        position = self.position
        move = what_is_left(position, planned, "microsoft")
        if move is None:
            return
        is_meant = run_lengths(position, move.source, move.target, STANDARD) == [move.count]
        if move.count > 1 and (self.single_cards or not is_meant):
            parts = single_moves(position, move)
        elif is_meant:
            self.played.append((position, move))
            self.position, _ = play_automatic(position.play(move), "microsoft")
            return
        elif position.cells[position.rules.reserve :]:
            parts = _by_way_of_a_cell(position, move)
        else:
            raise NotationError(say("needs_a_cell", number=number, card=move.card))
        for part in parts:
            self._add(part, number)


def _by_way_of_a_cell(position: Position, move: Move) -> tuple[Move, ...]:
    """Takes one card to an empty column without the rest of its run."""
    cell = (position.free_cells or CELL_NAMES[position.rules.reserve :])[0]
    trip = Move(move.card, move.source, cell), Move(move.card, cell, move.target)
    if position.free_cells:
        return trip
    # The run could have moved with no cell free, so there is a second empty column.
    spare = next(column for column in position.empty_columns if column != move.target)
    (lodger,) = position.pile(cell)
    return Move(lodger, cell, spare), *trip, Move(lodger, spare, cell)
