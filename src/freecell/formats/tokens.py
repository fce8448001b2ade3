"""Finds the cards on a line, however they are spelled, and where each one stands."""

from typing import NamedTuple

from freecell.formats.patterns import pattern
from freecell.game.notation.spelling import card_of

DELIMITERS = ",;|\t"


class Token(NamedTuple):
    """A card, a mark for an empty place, or some other word."""

    text: str
    card: str | None
    is_gap: bool
    start: int
    end: int


def tokens_of(line: str) -> list[Token]:
    tokens = []
    for found in pattern("token").finditer(line):
        word = found[0]
        joined = pattern("joined_cards").match(word)
        start = found.start()
        for text in pattern("joined_card").findall(word) if joined else [word]:
            is_gap = bool(pattern("gap").match(text))
            tokens.append(Token(text, card_of(text), is_gap, start, start + len(text)))
            start += len(text)
    return tokens


def field_numbers(line: str, tokens: list[Token]) -> list[int] | None:
    """Which of a spreadsheet's cells holds each token, if each has one to itself."""
    delimiter = next((mark for mark in DELIMITERS if mark in line), ",")
    fields = [line.count(delimiter, 0, token.start) for token in tokens]
    return fields if len(set(fields)) == len(fields) else None


def blanked(line: str, start: int, end: int) -> str:
    """The line with a stretch rubbed out, and all else where it stood."""
    kept = "".join(c if c in DELIMITERS else " " for c in line[start:end])
    return line[:start] + kept + line[end:]
