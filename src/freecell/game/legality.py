"""Which moves the rules allow, and why they refuse the others."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from freecell.game.cards import SUIT_NAMES, SUITS, Card
from freecell.game.errors import IllegalMoveError, counted, quote
from freecell.game.layout import Layout
from freecell.game.moves import CELL_NAMES, COLUMN_NAMES, HOME, Move, place_name, say
from freecell.game.rules import Rules


def legal_moves(position: Layout) -> Iterator[Move]:
    rules = position.rules
    tops = {name: (position.pile(name) or (None,))[-1] for name in COLUMN_NAMES[: rules.columns]}
    for source, card, count in _liftable(position):
        if count == 1 and source != HOME and position.is_next_home(card):
            yield Move(card, source, HOME)
        for target, top in tops.items():
            if target != source and rules.fits(card, top) and count <= position.run_limit(target):
                yield Move(card, source, target, count)
        if count == 1:
            yield from (Move(card, source, cell) for cell in position.free_cells)


def _liftable(position: Layout) -> Iterator[tuple[str, Card, int]]:
    """Each card that could be picked up, with its place and the length of the run it heads."""
    for name, column in zip(COLUMN_NAMES, position.columns, strict=False):
        for count in range(1, len(column) + 1):
            if count > 1 and not position.rules.fits(column[1 - count], column[-count]):
                break
            yield name, column[-count], count
    for name, card in zip(CELL_NAMES, position.cells, strict=False):
        if card:
            yield name, card, 1
    if position.rules.take_back:
        for suit, rank in zip(SUITS, position.foundations, strict=True):
            if rank:
                yield HOME, Card.of(rank, suit), 1


def broken_rule(position: Layout, move: Move) -> str | None:
    """The rule that `move` breaks, in words, or None if it is legal."""
    if not isinstance(move, Move):
        raise IllegalMoveError(f"{quote(move)} is not a Move, such as Move('3D', '6', 'a')")
    for place in (move.source, move.target):
        if not position.has_place(place):
            return f"{move.card} cannot move: there is no {place_name(place)}"
    if move.source == move.target:
        return f"{move.card} cannot move from {place_name(move.source)} to the same place"
    return _cannot_lift(position, move) or _cannot_drop(position, move)


def _cannot_lift(position: Layout, move: Move) -> str | None:
    card, source = move.card, move.source
    if source == HOME and not position.rules.take_back:
        return say("no_take_back", move)
    if source == HOME:
        pile = tuple(Card.of(r + 1, card.suit) for r in range(position.home_rank(card.suit)))
    else:
        pile = position.pile(source)
    if card not in pile:
        where = place_name(position.place_of(card))
        return f"{card} cannot move from {place_name(source)}: it is in {where}"
    run = pile[pile.index(card) :]
    if len(run) > 1 and (move.count == 1 or source == HOME):
        return say("covered", move, cards=" ".join(run[1:]))
    if len(run) != move.count:
        return f"{card} heads {counted(len(run), 'card')} in {place_name(source)}, not {move.count}"
    for lower, upper in pairwise(run):
        if not position.rules.fits(upper, lower):
            return say("not_a_run", move, cards=" ".join(run), upper=upper, lower=lower)
    return None


def _cannot_drop(position: Layout, move: Move) -> str | None:
    card, target, rules = move.card, move.target, position.rules
    if move.count > 1 and target not in COLUMN_NAMES:
        return say("one_at_a_time", move)
    if target == HOME:
        if position.is_next_home(card):
            return None
        needed = Card.of(position.home_rank(card.suit) + 1, card.suit)
        return say("not_next", move, suit=SUIT_NAMES[card.suit], needed=needed)
    pile = position.pile(target)
    if target in CELL_NAMES[: rules.reserve]:
        return say("reserve", move)
    if target in CELL_NAMES:
        return say("cell_taken", move, onto=pile[0]) if pile else None
    if not rules.fits(card, pile[-1] if pile else None):
        rule = f"build_{rules.build}" if pile else f"spaces_{rules.spaces}"
        return say(rule, move, onto="".join(pile[-1:]))
    if move.count == 1 or move.count <= (limit := position.run_limit(target)):
        return None
    cells = counted(len(position.free_cells), "free cell")
    others = len(position.empty_columns) - (not pile)
    spaces = counted(others, "empty column" if pile else "other empty column")
    return say(f"limit_{_limiter(rules)}", move, limit=limit, cells=cells, spaces=spaces)


def _limiter(rules: Rules) -> str:
    """What sets the limit on a run, so that a refusal names only what the game has."""
    has_cells = rules.cells > rules.reserve
    if rules.supermove == "single" or (not has_cells and rules.spaces != "any"):
        return "single"
    return rules.spaces if has_cells else "no_cells"
