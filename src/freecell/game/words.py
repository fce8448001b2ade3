"""Moves and deals in words."""

from __future__ import annotations

from freecell.game.moves import COLUMN_NAMES, Move, place_name
from freecell.game.position import Position, check_position


def describe_move(position: Position, move: Move) -> str:
    """A move that is legal in `position`: 'Move 9H 8S from column 2 onto TS in column 4'."""
    check_position(position)
    position.play(move)
    cards = " ".join(position.pile(move.source)[-move.count :]) if move.count > 1 else move.card
    target = f"to {place_name(move.target)}"
    if move.target in COLUMN_NAMES:
        pile = position.pile(move.target)
        target = f"onto {pile[-1]} in" if pile else "to empty"
        target += f" column {move.target}"
    note = " (automatic)" if move.auto else ""
    return f"Move {cards} from {place_name(move.source)} {target}{note}"


def describe_start(position: Position) -> str:
    """'Deal 617 (FreeCell)', 'Seed 739 (FreeCell, 2 cells)' or 'Position (Eight Off)'."""
    if position.deal is None:
        return f"Position ({position.rules})"
    noun = "Deal" if position.numbering == "microsoft" else "Seed"
    return f"{noun} {position.deal} ({position.rules})"
