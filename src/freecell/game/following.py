"""A win as it goes in an app that sends cards home by itself."""

from __future__ import annotations

from collections.abc import Iterable

from freecell.game.automatic import is_safe, play_automatic
from freecell.game.errors import RulesError, is_one_of, listed, quote
from freecell.game.moves import HOME, MESSAGES, Move
from freecell.game.position import Position
from freecell.game.rules import Rules

AUTOMATIC = ("safe", "microsoft", "none")


def check_automatic(automatic: object, rules: Rules) -> None:
    """Refuses an app whose own moves can lose under `rules`: it plays another, harder game."""
    if not is_one_of(automatic, AUTOMATIC):
        raise RulesError(f"automatic must be {listed(AUTOMATIC, 'or')}, not {quote(automatic)}")
    if automatic == "microsoft" and rules.build == "any":
        raise RulesError(MESSAGES["microsoft_any_suit"])
    if automatic == "microsoft" and rules.build == "alternate" and rules.take_back:
        raise RulesError(MESSAGES["microsoft_take_back"])


def as_in_app(start: Position, line: Iterable[Move], automatic: str) -> tuple[Move, ...]:
    """The same win, with the app's moves made when it makes them, and only those marked `auto`.

    The app's game differs only in having sent some cards home sooner. Whatever could be built on
    those goes home too, so the other moves stay legal and the line never grows: docs/shortest.md
    has the proof.
    """
    policy = "off" if automatic == "none" else automatic
    # Microsoft's game waits for the player's first move.
    position, opening = play_automatic(start, "safe" if automatic == "safe" else "off")
    moves = list(opening)
    for planned in line:
        if move := what_is_left(position, planned, policy):
            position, sent = play_automatic(position.play(move), policy)
            moves += [move, *sent]
    return tuple(moves)


def what_is_left(position: Position, move: Move, policy: str) -> Move | None:
    """The player's part of a move that was planned with fewer cards at home, if any is left."""
    card, home_rank = move.card, position.home_rank(move.card.suit)
    if move.source == HOME:
        goes_back = card.rank < home_rank or is_safe(card, position.foundations, position.rules)
        return None if goes_back and policy != "off" else Move(card, HOME, move.target)
    if card.rank <= home_rank:
        return None
    if move.count == 1 and not move.auto:
        return move
    pile = position.pile(move.source)
    return Move(card, move.source, move.target, len(pile) - pile.index(card))
