"""The moves that a written one may stand for in a position."""

from freecell.game.errors import IllegalMoveError
from freecell.game.layout import Layout
from freecell.game.moves import COLUMN_NAMES, HOME, Move, place_name
from freecell.game.notation.written import ANY_CELL, ANY_COLUMN, Written

MESSAGES = {
    "elsewhere": "{card} is not in {place} but in {actual}",
    "other_count": "{card} does not head {count} cards in {place}",
    "same_place": "it starts and ends in {place}",
    "no_place": "there is no {place}",
    "empty_place": "{place} is empty",
    "no_room": "there is no empty {kind} for {card}",
    "buried_target": "{card} is not at the end of a column",
    "wrong_target": "{card} is not at the end of {place}",
    "short_pile": "{place} does not hold {count} cards",
    "other_cards": "{cards} are not the last cards of {place}",
}


def _refusal(message: str, **values: object) -> IllegalMoveError:
    return IllegalMoveError(MESSAGES[message].format(**values))


def with_h_for_home(position: Layout, written: Written) -> Written:
    """In "AH -> h" the letter can only mean home, unless the game has a cell h."""
    means_home = written.cards and written.target == "h" and not position.has_place("h")
    return written._replace(target=HOME) if means_home else written


def meanings(position: Layout, written: Written, notation: str) -> list[Move]:
    """The moves that `written` may stand for, likeliest first. An illegal one comes alone."""
    source = written.source or position.place_of(written.cards[0])
    for place in (source, written.target):
        if place and place not in (ANY_CELL, ANY_COLUMN) and not position.has_place(place):
            raise _refusal("no_place", place=_name(place))
    target = _target(position, written)
    if source == target:
        raise _refusal("same_place", place=_name(source))
    pile = () if source == HOME else position.pile(source)
    if written.cards:
        card = written.cards[0]
        run = pile[pile.index(card) :] if card in pile else ()
        if written.cards[1:] and run and run != written.cards:
            cards = " ".join(written.cards)
            raise _refusal("other_cards", cards=cards, place=_name(source))
        if (actual := position.place_of(card)) != source:
            places = {"place": _name(source), "actual": _name(actual)}
            raise _refusal("elsewhere", card=card, **places)
        count = written.length or (len(run) if run and target in COLUMN_NAMES else 1)
        if count not in (1, len(run)):
            raise _refusal("other_count", card=card, count=count, place=_name(source))
        return [Move(card, source, target, count, written.auto)]
    if not pile:
        raise _refusal("empty_place", place=_name(source))
    if written.length and written.length > len(pile):
        raise _refusal("short_pile", place=_name(source), count=written.length)
    counts = [written.length] if written.length else run_lengths(position, source, target, notation)
    return [Move(pile[-count], source, target, count) for count in counts]


def run_lengths(position: Layout, source: str, target: str, notation: str) -> list[int]:
    """How many cards a notation may mean by a source and a target alone, longest first."""
    pile, rules = position.pile(source), position.rules
    if target not in COLUMN_NAMES:
        return [1]
    run = 1
    while run < len(pile) and rules.fits(pile[-run], pile[-run - 1]):
        run += 1
    onto = position.pile(target)
    fitting = [n for n in range(run, 0, -1) if rules.fits(pile[-n], onto[-1] if onto else None)]
    if onto:
        return fitting or [1]
    if notation == "fc-solve-snx":
        return [1]
    legal = [n for n in fitting if n <= position.run_limit(target)] or fitting[:1] or [1]
    return legal[:1] if notation == "standard" else legal


def _target(position: Layout, written: Written) -> str:
    target, onto = written.target, written.onto
    if target in (ANY_CELL, ANY_COLUMN):
        places = position.free_cells if target == ANY_CELL else position.empty_columns
        if not places:
            raise _refusal("no_room", kind=target, card=written.cards[0])
        return places[0]
    if onto is None or target == HOME:
        return target or HOME
    place = position.place_of(onto)
    if target is None and place == HOME:
        return HOME
    if target not in (None, place):
        raise _refusal("wrong_target", card=onto, place=_name(target or place))
    if place not in COLUMN_NAMES or position.pile(place)[-1] != onto:
        raise _refusal("buried_target", card=onto)
    return place


def _name(place: str) -> str:
    return f"cell {place}" if len(place) == 1 and place.isalpha() else place_name(place)
