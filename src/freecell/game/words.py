"""Moves and deals in words."""

from __future__ import annotations

from freecell.game.cards import SUITS
from freecell.game.errors import listed
from freecell.game.layout import check_position
from freecell.game.moves import COLUMN_NAMES, Move, say
from freecell.game.position import Position

DEAL_NOUNS = {"microsoft": "Deal", "seeded": "Seed", "pysol": "PySolFC deal"}


def describe_move(position: Position, move: Move) -> str:
    """A move that is legal in `position`: 'Move 9H 8S from column 2 onto TS in column 4'."""
    check_position(position)
    position.play(move)
    cards = " ".join(position.pile(move.source)[-move.count :]) if move.count > 1 else move.card
    onto = position.pile(move.target)[-1:] if move.target in COLUMN_NAMES else None
    kind = "move" if onto is None else "move_onto" if onto else "move_to_space"
    words = say(kind, move, cards=cards, onto="".join(onto or ()))
    return say("automatic" if move.auto else "order", move, words=words)


def describe_start(position: Position) -> str:
    """'Deal 617 (FreeCell)', 'Seed 739 (FreeCell, 2 cells)' or 'Position (Eight Off)'."""
    if position.deal is None:
        return f"Position ({position.rules})"
    noun = DEAL_NOUNS[position.numbering or "microsoft"]
    return f"{noun} {position.deal} ({position.rules})"


def describe_game(position: Position) -> str:
    """What a verdict rests on: 'under the rules of FreeCell, 2 cells, with AD taken to be home'."""
    spans: list[str] = []
    for suit in SUITS:
        cards = [card for card in position.taken_home if card.suit == suit]
        cards.sort(key=lambda card: card.rank)
        spans += cards if len(cards) < 3 else [f"{cards[0]} through {cards[-1]}"]
    taken = f", with {listed(spans)} taken to be home" if spans else ""
    return f"under the rules of {position.rules}{taken}"
