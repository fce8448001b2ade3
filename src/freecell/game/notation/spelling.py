"""The card that a word stands for, however it is spelled."""

from freecell.game.cards import RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SYMBOLS
from freecell.game.notation.patterns import pattern

RANK_WORDS = {
    word.upper(): rank
    for words in (RANKS, RANK_NAMES, map(str, range(1, 14)))
    for rank, word in enumerate(words, 1)
}
SUIT_WORDS = {
    word.upper(): suit
    for suit, name in SUIT_NAMES.items()
    for word in (suit, SUIT_SYMBOLS[suit], name, name[:-1])
}


def card_of(text: str) -> str | None:
    """A rank of 0 is a ten."""
    if found := pattern("rank_first").match(text):
        rank, suit = found.groups()
    elif found := pattern("suit_first").match(text):
        suit, rank = found.groups()
    else:
        return None
    return RANKS[RANK_WORDS.get(rank.upper(), 10) - 1] + SUIT_WORDS[suit.upper()]
