"""Sets of deal numbers held as spans, each a first and a last number."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence

Span = tuple[int, int]


def union(spans: Iterable[Span]) -> list[Span]:
    """The same numbers as the fewest spans, ascending."""
    joined: list[Span] = []
    for first, last in sorted(spans):
        if joined and first <= joined[-1][1] + 1:
            joined[-1] = (joined[-1][0], max(last, joined[-1][1]))
        else:
            joined.append((first, last))
    return joined


def inside(numbers: Sequence[int], span: Span) -> Sequence[int]:
    """The slice of ascending `numbers` that lies in `span`."""
    return numbers[bisect_left(numbers, span[0]) : bisect_right(numbers, span[1])]


def outside(numbers: Sequence[int], spans: Iterable[Span]) -> list[Sequence[int]]:
    """The slices of ascending `numbers` that lie in none of `spans`."""
    slices = []
    start = 0
    for first, last in union(spans):
        slices.append(numbers[start : bisect_left(numbers, first)])
        start = bisect_right(numbers, last)
    slices.append(numbers[start:])
    return [piece for piece in slices if piece]


def in_words(spans: Sequence[Span], most: int = 12) -> str:
    names = [str(first) if first == last else f"{first}-{last}" for first, last in spans[:most]]
    return ", ".join(names) + (f" and {len(spans) - most:,} more" if len(spans) > most else "")
