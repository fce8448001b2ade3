"""The game itself, in plain Python: the reference that everything else is checked against."""

from freecell.game.automatic import automatic_move, play_automatic
from freecell.game.cards import DECK, RANKS, SUITS, Card
from freecell.game.drawing.svg import draw_svg
from freecell.game.drawing.text import draw_text
from freecell.game.errors import (
    CardError,
    DealError,
    FreeCellError,
    IllegalMoveError,
    PositionError,
    RulesError,
)
from freecell.game.history import Game
from freecell.game.moves import CELL_NAMES, COLUMN_NAMES, HOME, Move
from freecell.game.position import Position, deal
from freecell.game.rules import SUPERMOVES, Rules
from freecell.game.runs import single_moves
from freecell.game.shuffles import NUMBERINGS, check_number
from freecell.game.variants import GAMES, Variant
from freecell.game.words import describe_game, describe_move, describe_start

__all__ = [
    "CELL_NAMES",
    "COLUMN_NAMES",
    "DECK",
    "GAMES",
    "HOME",
    "NUMBERINGS",
    "RANKS",
    "SUITS",
    "SUPERMOVES",
    "Card",
    "CardError",
    "DealError",
    "FreeCellError",
    "Game",
    "IllegalMoveError",
    "Move",
    "Position",
    "PositionError",
    "Rules",
    "RulesError",
    "Variant",
    "automatic_move",
    "check_number",
    "deal",
    "describe_game",
    "describe_move",
    "describe_start",
    "draw_svg",
    "draw_text",
    "play_automatic",
    "single_moves",
]
