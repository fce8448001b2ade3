"""The moves home that a program may make for the player."""

from __future__ import annotations

from collections.abc import Sequence

from freecell.game.cards import Card
from freecell.game.errors import RulesError, is_one_of, listed, quote
from freecell.game.layout import check_position
from freecell.game.moves import HOME, Move
from freecell.game.position import Position
from freecell.game.rules import Rules

POLICIES = ("off", "safe", "microsoft", "all")


def is_safe(card: Card, foundations: Sequence[int], rules: Rules) -> bool:
    """Whether sending `card` home can never lose a winnable game (Blake and Gent, 2026)."""
    if rules.build == "suit":
        return True
    if rules.build == "any":
        return min(foundations) >= card.rank - 2
    partner = foundations[3 - card.code % 4]  # the other suit of the card's colour
    if _lowest_opposite(card, foundations) >= card.rank - 2 and partner >= card.rank - 3:
        return True
    return not rules.take_back and _microsoft_sends(card, foundations)


def _lowest_opposite(card: Card, foundations: Sequence[int]) -> int:
    clubs, diamonds, hearts, spades = foundations
    return min(clubs, spades) if card.is_red else min(diamonds, hearts)


def _microsoft_sends(card: Card, foundations: Sequence[int]) -> bool:
    return card.rank <= 2 or _lowest_opposite(card, foundations) >= card.rank - 1


def check_policy(policy: object) -> None:
    if not is_one_of(policy, POLICIES):
        raise RulesError(f"automatic moves are {listed(POLICIES, 'or')}, not {quote(policy)}")


def automatic_move(position: Position, policy: str = "safe") -> Move | None:
    """The next move home under `policy`: the lowest card, then in the order C, D, H, S.

    "safe" never loses a winnable game, "microsoft" is what Microsoft's game does, "all" sends
    whatever can go, and "off" sends nothing.
    """
    check_policy(policy)
    exposed = [column[-1] for column in position.columns if column]
    exposed += filter(None, position.cells)
    for card in sorted(filter(position.is_next_home, exposed), key=lambda card: card.code):
        if (
            policy == "all"
            or (policy == "safe" and is_safe(card, position.foundations, position.rules))
            or (policy == "microsoft" and _microsoft_sends(card, position.foundations))
        ):
            return Move(card, position.place_of(card), HOME, auto=True)
    return None


def play_automatic(position: Position, policy: str = "safe") -> tuple[Position, tuple[Move, ...]]:
    """The position once no automatic move is left, and the moves that led there."""
    check_position(position)
    moves = []
    while move := automatic_move(position, policy):
        position = position.play(move)
        moves.append(move)
    return position, tuple(moves)
