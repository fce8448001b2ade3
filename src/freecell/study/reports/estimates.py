"""Shares with their intervals, and summaries of histograms."""

from collections.abc import Mapping
from math import ceil, comb, log10, sqrt
from typing import Any

from freecell.game import Rules
from freecell.game.dealing import dealt_heights

Z_95 = 1.959963984540054

Interval = tuple[float, float]


def wilson(successes: int, trials: int) -> Interval:
    """The Wilson 95% interval for a share, which unlike the normal one holds near 0 and 1."""
    centre = successes + Z_95**2 / 2
    spread = Z_95 * sqrt(successes * (trials - successes) / trials + Z_95**2 / 4)
    low, high = ((centre + sign * spread) / (trials + Z_95**2) for sign in (-1, 1))
    return low if successes else 0.0, high if successes < trials else 1.0


def quantile(histogram: Mapping[int, int], share: float) -> int:
    """The least value that at least `share` of the counts do not exceed."""
    wanted = share * sum(histogram.values())
    for value in sorted(histogram):
        wanted -= histogram[value]
        if wanted <= 0:
            break
    return value


def distribution(histogram: Mapping[int, int]) -> dict[str, Any] | None:
    if not (total := sum(histogram.values())):
        return None
    return {
        "mean": sum(value * count for value, count in histogram.items()) / total,
        "min": min(histogram),
        "median": quantile(histogram, 0.5),
        "p99": quantile(histogram, 0.99),
        "max": max(histogram),
        "histogram": [list(entry) for entry in sorted(histogram.items())],
    }


def exact_ace_share(rules: Rules) -> float | None:
    """The chance that an ace is among the cards that a deal leaves uncovered, if it is known."""
    uncovered = sum(map(bool, dealt_heights(rules))) + rules.least_cells
    if rules.aces_dealt_home:
        return 0 if rules.aces_dealt_home == 4 else None
    cards = 48 if rules.dealing == "kings-sink" else 52
    return 1 - comb(cards - 4, uncovered) / comb(cards, uncovered)


def percent(low: float, high: float | None = None, *, deals: int) -> str:
    """A share or a range of them, with enough decimals to show one deal in `deals`."""
    decimals = max(2, ceil(log10(deals)) - 2)
    ends = dict.fromkeys(f"{100 * end:.{decimals}f}" for end in (low, high) if end is not None)
    return "–".join(ends) + "%"
