"""The shuffles. None may ever change: a number names its deal for good."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from types import MappingProxyType

from freecell.game.cards import DECK, KING, Card
from freecell.game.errors import DealError, listed, quote

NUMBERINGS: Mapping[str, range] = MappingProxyType(
    {"microsoft": range(1, 2**33), "seeded": range(2**53), "pysol": range(1, 10**20)}
)
PREFIXES = {"microsoft": "", "seeded": "seed:", "pysol": "pysol:"}  # as in seed:739
FIRST_PYSOL_SHUFFLE = 32_000  # below this, PySolFC deals as Microsoft does
MULTIPLIER, INCREMENT = 214013, 2531011  # Microsoft's linear congruential generator


def check_number(number: object, numbering: str = "microsoft") -> int:
    """Returns `number` if it names a deal; otherwise raises an error giving the valid range."""
    if not isinstance(numbering, str) or numbering not in NUMBERINGS:
        raise DealError(f"numbering must be {listed(NUMBERINGS, 'or')}, not {quote(numbering)}")
    numbers = NUMBERINGS[numbering]
    # __index__ admits NumPy's integers, which is what a table of results holds.
    if hasattr(number, "__index__") and not isinstance(number, bool):
        with suppress(TypeError):  # an array has the method too
            whole: int = number.__index__()
            if whole in numbers:
                return whole
    noun = "seed" if numbering == "seeded" else "deal number"
    raise DealError(
        f"a {noun} is a whole number from {numbers[0]:,} to {numbers[-1]:,}, not {quote(number)}"
    )


def microsoft_draws(number: int) -> Iterator[int]:
    """Microsoft's draws, with FreeCell Pro's two changes for numbers from 2**31 and 2**32."""
    state = number
    while True:
        state = (MULTIPLIER * state + INCREMENT) % 2**32
        draw = state >> 16
        if number < 2**31:
            yield draw & 0x7FFF
        elif number < 2**32:
            yield draw | 0x8000
        else:
            yield draw + 1


def splitmix64(state: int) -> Iterator[int]:
    """Steele, Lea and Flood's SplitMix64 generator."""
    while True:
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield mixed ^ mixed >> 31


def uniform(draws: Iterator[int], size: int) -> int:
    """An unbiased number below `size`: 64-bit draws in the last, partial round are thrown away."""
    limit = 2**64 - 2**64 % size
    return next(draw for draw in draws if draw < limit) % size


def shuffled(number: int, numbering: str = "microsoft") -> list[Card]:
    """The 52 cards of a deal, in dealing order."""
    number = check_number(number, numbering)
    if numbering == "pysol" and number >= FIRST_PYSOL_SHUFFLE:
        return _shuffled_as_pysol(number)
    if numbering != "seeded":
        draws = microsoft_draws(number)
        picks = [next(draws) % left for left in range(52, 0, -1)]
    else:
        draws = splitmix64(number)
        picks = [uniform(draws, left) for left in range(52, 0, -1)]
    deck, dealt = list(DECK), []
    for pick in picks:
        dealt.append(deck[pick])
        deck[pick] = deck[-1]
        deck.pop()
    return dealt


def _shuffled_as_pysol(number: int) -> list[Card]:
    from random import Random

    random = Random(number)  # Python promises that `random()` stays the same for a seed
    deck = [Card.of(rank, suit) for suit in "CSHD" for rank in range(1, KING + 1)]
    for last in range(len(deck) - 1, 0, -1):
        other = int(random.random() * (last + 1))
        deck[last], deck[other] = deck[other], deck[last]
    return deck[::-1]
