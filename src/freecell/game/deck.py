"""Checks that the parts given for a position are one whole deck, laid out as its rules allow."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import chain, islice

from freecell.game.cards import DECK, KING, SUITS, Card
from freecell.game.errors import PositionError, counted, listed, quote
from freecell.game.layout import Cells, Columns, Foundations
from freecell.game.rules import Rules


def checked_layout(
    columns: object, cells: object, foundations: object, rules: Rules
) -> tuple[Columns, Cells, Foundations]:
    layout = _columns(columns, rules), _cells(cells, rules), _foundations(foundations)
    _check_deck(*layout)
    return layout


def _items(value: object, what: str) -> list[object]:
    if isinstance(value, str):
        value = value.split()
    if isinstance(value, Mapping) or not isinstance(value, Iterable):
        raise PositionError(f"{what} must be a list, not {quote(value)}")
    items = list(islice(value, len(DECK) + 1))
    if len(items) > len(DECK):
        raise PositionError(f"{what} cannot hold more than {len(DECK)} cards")
    return items


def _card(value: object) -> Card:
    return Card(value if isinstance(value, str) else quote(value))


def _columns(value: object, rules: Rules) -> Columns:
    columns = _items(value, "the columns")
    if len(columns) != rules.columns:
        raise PositionError(f"the rules have {rules.columns} columns, not {len(columns)}")
    return tuple(tuple(map(_card, _items(column, "a column"))) for column in columns)


def _cells(value: object, rules: Rules) -> Cells:
    cells = [None if item in (None, "-") else _card(item) for item in _items(value, "the cells")]
    if len(cells) > rules.cells:
        raise PositionError(f"the rules have {counted(rules.cells, 'cell')}, not {len(cells)}")
    return (*cells, *[None] * (rules.cells - len(cells)))


def _foundations(value: object) -> Foundations:
    if isinstance(value, Mapping):
        for suit in value:
            if suit not in tuple(SUITS):
                raise PositionError(f"the foundations are {listed(SUITS)}, not {quote(suit)}")
        value = [value.get(suit, 0) for suit in SUITS]
    ranks = []
    for rank in _items(value, "the foundations"):
        if type(rank) is not int or not 0 <= rank <= KING:
            raise PositionError(f"a foundation holds from 0 to {KING} cards, not {quote(rank)}")
        ranks.append(rank)
    if len(ranks) != len(SUITS):
        raise PositionError(f"there are {len(SUITS)} foundations, not {len(ranks)}")
    return tuple(ranks)


def _check_deck(columns: Columns, cells: Cells, foundations: Foundations) -> None:
    home = (card for card in DECK if card.rank <= foundations[card.code % 4])
    seen = Counter(chain(*columns, cells, home))
    problems = [f"{card} appears {seen[card]} times" for card in DECK if seen[card] > 1]
    if missing := [card for card in DECK if not seen[card]]:
        problems.append(f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} missing")
    if problems:
        raise PositionError(f"the cards are not one deck: {'; '.join(problems)}")
