"""Draws a position as a self-contained SVG picture."""

from __future__ import annotations

from freecell.game.cards import SUIT_SYMBOLS, SUITS, Card
from freecell.game.layout import Layout, check_position
from freecell.game.moves import CELL_NAMES, COLUMN_NAMES

_WIDTH, _HEIGHT, _GAP, _OVERLAP, _LABEL = 60, 84, 10, 26, 20
_TABLE, _RED, _BLACK, _CHALK = "#1d6b45", "#c4161c", "#1a1a1a", "#cfe8da"
_AS_TEXT = "\ufe0e"  # stops a suit symbol being drawn as an emoji


def draw_svg(position: Layout) -> str:
    """Cells at the top left, foundations at the top right, and the columns beneath."""
    check_position(position)
    slots = max(len(position.columns), len(position.cells) + len(SUITS))
    width = _left(slots)
    indent = (width - _left(len(position.columns))) // 2
    upper = _LABEL + 4
    lower = upper + _HEIGHT + _LABEL + 6
    longest = max(1, *map(len, position.columns))
    height = lower + (longest - 1) * _OVERLAP + _HEIGHT + _GAP

    parts = [f'<rect width="{width}" height="{height}" rx="10" fill="{_TABLE}"/>']
    for i, name in enumerate(CELL_NAMES[: len(position.cells)]):
        parts.append(_pile(position.pile(name), name, _left(i), upper))
    for i, (suit, rank) in enumerate(zip(SUITS, position.foundations, strict=True)):
        top = (Card.of(rank, suit),) if rank else ()
        label = SUIT_SYMBOLS[suit] + _AS_TEXT
        parts.append(_pile(top, label, _left(slots - len(SUITS) + i), upper))
    for i, column in enumerate(position.columns):
        parts.append(_pile(column, COLUMN_NAMES[i], indent + _left(i), lower))
    from html import escape  # slow to import, and few commands draw

    game = escape(str(position.rules), quote=False)
    picture = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif">'
        f"<title>A position of {game}</title>{''.join(parts)}</svg>"
    )
    # As ASCII, it survives being written out in any encoding.
    return picture.encode("ascii", "xmlcharrefreplace").decode()


def _left(slot: int) -> int:
    return _GAP + slot * (_WIDTH + _GAP)


def _pile(cards: tuple[Card, ...], label: str, x: int, y: int) -> str:
    return (
        f'<text x="{x + _WIDTH // 2}" y="{y - 6}" font-size="13" text-anchor="middle" '
        f'fill="{_CHALK}">{label}</text>'
        f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="6" fill="none" '
        f'stroke="{_CHALK}" stroke-opacity="0.5"/>'
    ) + "".join(_card(card, x, y + depth * _OVERLAP) for depth, card in enumerate(cards))


def _card(card: Card, x: int, y: int) -> str:
    ink = _RED if card.is_red else _BLACK
    return (
        f'<g data-card="{card}" transform="translate({x} {y})" fill="{ink}">'
        f"<title>{card.name}</title>"
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="6" fill="#fff" stroke="#777"/>'
        f'<text x="5" y="20" font-size="18" font-weight="bold">{card.symbol}{_AS_TEXT}</text>'
        f'<text x="{_WIDTH // 2}" y="68" font-size="40" text-anchor="middle">'
        f"{SUIT_SYMBOLS[card.suit]}{_AS_TEXT}</text></g>"
    )
