"""The 52 cards."""

from __future__ import annotations

from numbers import Real

from freecell.game.errors import CardError, listed, quote

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)

_SUIT_INDEX = {letter: i for i, suit in enumerate(SUITS) for letter in (suit, suit.lower())}


def suit_index(suit: str) -> int:
    """A suit letter's place in SUITS."""
    try:
        return _SUIT_INDEX[suit]
    except (KeyError, TypeError):
        raise CardError(f"a suit is {listed(SUITS, 'or')}, not {quote(suit)}") from None


class Card(str):
    """A playing card. It is also its own two-letter text, so `Card("10d") == "TD"`."""

    __slots__ = ("code", "is_red", "rank", "suit")

    code: int  # the card's place in DECK: 4 * (rank - 1) + its suit's place in SUITS
    rank: int  # 1 for an ace to 13 for a king
    suit: str
    is_red: bool

    def __new__(cls, text: str) -> Card:
        if isinstance(text, str):
            card = _BY_TEXT.get(text) or _BY_TEXT.get(text.upper().replace("10", "T"))
            if card:
                return card
        raise CardError(f"{quote(text)} is not a card: write a rank and a suit, such as 7D or TS")

    @staticmethod
    def of(rank: int, suit: str) -> Card:
        """The card of a rank from 1 to 13 and a suit letter."""
        if not isinstance(rank, Real) or rank not in range(1, KING + 1):
            raise CardError(f"a rank is from 1 to {KING}, not {quote(rank)}")
        return DECK[4 * (int(rank) - 1) + suit_index(suit)]

    @property
    def name(self) -> str:
        """'ten of diamonds'."""
        return f"{RANK_NAMES[self.rank - 1]} of {SUIT_NAMES[self.suit]}"

    @property
    def symbol(self) -> str:
        """'10♦'."""
        return self[0].replace("T", "10") + SUIT_SYMBOLS[self.suit]

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a card cannot be changed")


def _make(code: int) -> Card:
    rank, suit = code // 4 + 1, SUITS[code % 4]
    card = str.__new__(Card, RANKS[rank - 1] + suit)
    for name, value in {"code": code, "rank": rank, "suit": suit, "is_red": suit in "DH"}.items():
        object.__setattr__(card, name, value)
    return card


DECK: tuple[Card, ...] = tuple(map(_make, range(52)))
_BY_TEXT: dict[str, Card] = {card: card for card in DECK}
