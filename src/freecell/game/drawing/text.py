"""Draws a position for a terminal."""

from __future__ import annotations

from itertools import zip_longest

from freecell.game.cards import RANKS, SUIT_SYMBOLS, SUITS, Card
from freecell.game.errors import check_switches
from freecell.game.layout import Layout, check_position
from freecell.game.moves import COLUMN_NAMES

# Black cards keep the terminal's own colour, which shows on any background.
_RED, _DIM, _RESET = "\x1b[31m", "\x1b[2m", "\x1b[0m"


def draw_text(position: Layout, *, symbols: bool = False, colour: bool = False) -> str:
    """The position as it lies on the table. By default it is plain ASCII."""
    check_position(position)
    check_switches(symbols=symbols, colour=colour)
    width = 3 if symbols else 2

    def paint(text: str, code: str) -> str:
        return f"{code}{text}{_RESET}" if colour and code else text

    def face(card: Card, width: int = 0) -> str:
        return paint((card.symbol if symbols else card).rjust(width), _RED if card.is_red else "")

    def foundation(suit: str, rank: int) -> str:
        top = f"0{RANKS}"[rank]
        text = f"{SUIT_SYMBOLS[suit]}-{top.replace('T', '10')}" if symbols else f"{suit}-{top}"
        return paint(text, _RED if suit in "DH" else "")

    lines = ["Foundations: " + " ".join(map(foundation, SUITS, position.foundations))]
    if position.cells:
        lines.append("Freecells: " + " ".join(face(c) if c else "-" for c in position.cells))
    labels = "  ".join(name.rjust(width) for name in COLUMN_NAMES[: len(position.columns)])
    lines += ["", paint(labels, _DIM)]
    for row in zip_longest(*position.columns):
        lines.append("  ".join(face(card, width) if card else " " * width for card in row).rstrip())
    return "\n".join(lines)
