"""Cards that cannot be seen, written ??, or with only a rank (5?) or only a suit (?H)."""

from freecell.formats.boards.draft import Columns, Draft, Mention
from freecell.formats.patterns import pattern
from freecell.game import DECK, RANKS, SUITS, Card
from freecell.game.notation.spelling import card_of

Choices = dict[Card, frozenset[Card]]


def stand_in_for_unseen(draft: Draft, columns: Columns) -> Choices:
    """Puts an absent card in the place of each unseen one, so that the board reads as a whole
    deck. Returns, for each such stand-in, the cards that may really be there."""
    piles: list[list[str] | list[str | None]] = [*columns, draft.cells]
    places = [
        (pile, index, text)
        for pile in piles
        for index, text in enumerate(pile)
        if text and pattern("unseen_card").match(text)
    ]
    if not places:
        return {}
    absent = _absent_cards(draft)
    choices = [_cards_written_as(text).intersection(absent) for _, _, text in places]
    chosen: dict[int, Card] = {}
    for card in absent:
        _place(card, choices, chosen, set())
    for place, card in chosen.items():
        pile, index, text = places[place]
        pile[index] = card
        stray = next(stray for stray in draft.strays if stray.text == text)
        draft.strays.remove(stray)
        draft.cards.append(Mention(card, stray.where))
    return {card: choices[place] for place, card in chosen.items()}


def _cards_written_as(text: str) -> frozenset[Card]:
    ranks = RANKS if text.startswith("?") else [text[:-1]]
    suits = SUITS if text.endswith("?") else [text[-1]]
    return frozenset(Card(card_of(rank + suit) or "") for rank in ranks for suit in suits)


def _absent_cards(draft: Draft) -> list[Card]:
    """Last come those that a board which leaves out its foundations most likely has at home."""
    seen = {Card(mention.text) for mention in draft.cards}

    def may_be_home(card: Card) -> bool:
        is_left_out = not draft.gives_all_homes and card.suit not in draft.foundations
        lower_is_seen = any(other.suit == card.suit and other.rank < card.rank for other in seen)
        return is_left_out and not lower_is_seen

    absent = [
        card
        for card in DECK
        if card not in seen and card.rank > draft.foundations.get(card.suit, 0)
    ]
    return sorted(absent, key=lambda card: (may_be_home(card), -card.rank))


def _place(
    card: Card, choices: list[frozenset[Card]], chosen: dict[int, Card], tried: set[int]
) -> bool:
    """Finds `card` a place, moving others if need be: an augmenting path of a matching."""
    for place, allowed in enumerate(choices):
        if card in allowed and place not in tried:
            tried.add(place)
            if place not in chosen or _place(chosen[place], choices, chosen, tried):
                chosen[place] = card
                return True
    return False
