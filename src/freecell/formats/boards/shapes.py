"""The shapes that dealing and play give a tableau, which tell rows from columns."""

from itertools import pairwise

from freecell.formats.boards.draft import Columns
from freecell.game import DECK, Card, Rules
from freecell.game.dealing import dealt_heights
from freecell.game.rules import COLUMN_COUNTS

DEALT_TO_COLUMNS = (48, 50, 52)  # the other cards are dealt to cells
FEWEST_DEALT = min(DEALT_TO_COLUMNS)


def _heights(cards: int, width: int) -> list[int]:
    return [len(range(i, cards, width)) for i in range(width)]


def are_dealt_rows(counts: list[int], width: int) -> bool:
    """Whether lines with these numbers of cards are the rows of a fresh deal."""
    return sum(counts) in DEALT_TO_COLUMNS and set(counts[:-1]) == {width} and counts[-1] <= width


def dealt_widths(counts: list[int]) -> list[int]:
    """The numbers of columns for which such lines are a fresh deal, as columns or as rows."""
    are_columns = sum(counts) in DEALT_TO_COLUMNS and counts == _heights(sum(counts), len(counts))
    widths = [len(counts)] * are_columns + [counts[0]] * are_dealt_rows(counts, counts[0])
    return [width for width in widths if width in COLUMN_COUNTS]


def is_dealt_round(rules: Rules) -> bool:
    """Whether the whole deck simply goes round the columns, but for any cards in cells."""
    return rules.dealing == "round" and rules.heights == "even"


def is_fresh(columns: Columns, rules: Rules) -> bool:
    return list(map(len, columns)) == dealt_heights(rules)


def can_arise(columns: Columns, rules: Rules) -> bool:
    """Whether play could lead here: each card past a column's dealt height fits the one above."""
    return all(
        upper in DECK and lower in DECK and rules.fits(Card(lower), Card(upper))
        for column, height in zip(columns, dealt_heights(rules), strict=False)
        for upper, lower in pairwise(column[max(height - 1, 0) :])
    )
