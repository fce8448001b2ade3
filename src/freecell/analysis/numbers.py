"""Finds the deal that a game began as, from the cards that cannot have moved."""

from __future__ import annotations

from collections.abc import Mapping, Set
from typing import NamedTuple

from freecell.game import DECK, SUITS, Card, Position, Rules
from freecell.game.layout import check_position
from freecell.solver.kernel.library import ffi, lib
from freecell.solver.kernel.structs import pack_board


class DealMatch(NamedTuple):
    """What `match_deal` found.

    `number` is the lowest that fits. Without one, none fits up to `searched`. `chance` is that of
    so low a number fitting a game that was shuffled some other way, and the match `is_sure` if that
    is at most 1 in 10,000. `position` is the board, if all its cards were seen or are now settled.
    """

    number: int | None
    is_sure: bool
    chance: float | None
    searched: int
    position: Position | None


def find(board: Position | str | bytes, rules: Rules | None = None) -> int | None:
    """The Microsoft or FreeCell Pro number of a game, or None unless one surely fits."""
    match = match_deal(board, rules)
    return match.number if match.is_sure else None


def match_deal(board: Position | str | bytes, rules: Rules | None = None) -> DealMatch:
    """Looks for the number of a game, fresh or in progress.

    A board given as text is read under `rules`. It may have ?? for a card that cannot be seen,
    5? for a five of any suit, and ?H for any heart.
    """
    if not isinstance(board, str | bytes):
        check_position(board)
        return match_cards(board, {})
    from freecell.formats import read_board
    from freecell.formats.errors import UnseenCardsError

    try:
        return match_cards(read_board(board, rules), {})
    except UnseenCardsError as unseen:
        return match_cards(unseen.position, unseen.choices)


def match_cards(position: Position, choices: Mapping[Card, Set[Card]]) -> DealMatch:
    """Each card in `choices` only stands in for one of its set."""
    sets = [sum(1 << other.code for other in choices.get(card, {card})) for card in DECK]
    may_be, found = ffi.new("uint64_t[]", sets), ffi.new("fc_deal_match *")
    lib.fc_find_deal(pack_board(position), may_be, found)
    settled = {
        card: DECK[may_be[card.code].bit_length() - 1]
        for card in choices
        if may_be[card.code].bit_count() == 1
    }
    whole = _with_cards(position, settled) if len(set(settled.values())) == len(choices) else None
    chance = found.chance if found.number else None
    return DealMatch(found.number or None, bool(found.is_sure), chance, found.searched, whole)


def _with_cards(position: Position, real: Mapping[Card, Card]) -> Position | None:
    """The position with its stand-ins replaced, if the cards left over can all be home."""
    if not real:
        return position
    columns = [[real.get(card, card) for card in column] for column in position.columns]
    cells = [card and real.get(card, card) for card in position.cells]
    home = set(DECK).difference(cells, *columns)
    foundations = {suit: sum(card.suit == suit for card in home) for suit in SUITS}
    if any(card.rank > foundations[card.suit] for card in home):
        return None
    return Position(columns, cells, foundations, position.rules)
