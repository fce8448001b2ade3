"""Why a move is worth making: the first thing that a winning line gains from it."""

from __future__ import annotations

from typing import NamedTuple

from freecell.game import HOME, Move, Position
from freecell.game.automatic import is_safe
from freecell.game.moves import COLUMN_NAMES

# By the kind of gain: the nudge, and the reason. The page is given the same words.
WORDS = {
    "safe": ("The {card} can go home.", "This sends the {card} home, which cannot lose the game"),
    "home": (
        "The {card} can go home.",
        "This sends the {card} home, and the game can still be won",
    ),
    "frees": ("You can free the {card} in {moves}.", "This frees the {card} in {moves}"),
    "empties": (
        "You can empty column {column} in {moves}.",
        "This empties column {column} in {moves}",
    ),
    "sends": (
        "The {card} can wait for {moves}.",
        "This prepares to send the {card} home after {moves}",
    ),
}
COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]


class Reason(NamedTuple):
    sentence: str
    plan: tuple[Move, ...]


def explain(start: Position, line: tuple[Move, ...]) -> Reason:
    """`line` must win from `start`."""
    kind, length, subject = _first_gain(start, line)
    moves = f"{COUNTS[length] if length < len(COUNTS) else length} move{'s' * (length != 1)}"
    sentence = WORDS[kind][1].format(card=subject.card.symbol, column=subject.source, moves=moves)
    return Reason(sentence, line[:length])


def _first_gain(start: Position, line: tuple[Move, ...]) -> tuple[str, int, Move]:
    if (first := line[0]).target == HOME:
        return "safe" if is_safe(first.card, start.foundations, start.rules) else "home", 1, first
    position, ready = start, [{move.card for move in start.legal_moves() if move.target == HOME}]
    for played, move in enumerate(line):
        if move.target == HOME:
            since = next(index for index, cards in enumerate(ready) if move.card in cards)
            return ("frees", since, move) if since else ("sends", played, move)
        position = position.play(move)
        ready.append({one.card for one in position.legal_moves() if one.target == HOME})
        more_room = len(position.empty_columns) > len(start.empty_columns)
        if more_room and move.source in COLUMN_NAMES and not position.pile(move.source):
            return "empties", played + 1, move
    raise ValueError("the line does not win")
