/* A kind is a set of cards that build alike: two twins in alternating colours, the four cards of a
 * rank on any suit, and one card by suit. A tally is a set that only counts the cards of each kind:
 * it holds the first so many of the kind, whichever they really are. */
#ifndef KINDS_H
#define KINDS_H

#include "core/position.h"

enum { KIND_STRIDE = PARENTS == 4 ? 16 : 32 }; /* bits from a card to the next of its kind */
#define BLACK_CARDS 0x0000FFFF0000FFFFu

INLINE bool builds_by_suit(const layout *l) { return PARENTS == 2 && l->rules.build == FC_BY_SUIT; }
INLINE cards twins(cards set) { return turn(set, 32); }

/* Every card of the kinds that are in `set`. */
INLINE cards kinds_of(const layout *l, cards set) {
    if (builds_by_suit(l)) return set;
    set |= twins(set);
    return PARENTS == 4 ? set | turn(set, 16) : set;
}

/* One card of each kind. */
INLINE cards first_of_kinds(const layout *l) {
    return builds_by_suit(l) ? DECK : DECK & (just(KIND_STRIDE) - 1);
}

/* Moves each card that is `by` bits above a gap among `lower` down into that gap. */
INLINE cards sink_cards(cards set, cards lower, int by) {
    cards gaps = set >> by & ~set & lower;
    return set ^ gaps ^ gaps << by;
}

INLINE cards tally(const layout *l, cards set) {
    if (builds_by_suit(l)) return set;
    set = sink_cards(set, UINT32_MAX, 32);
    if (PARENTS == 2) return set;
    /* Two more rounds make a sorting network for four suits. */
    return sink_cards(sink_cards(set, BLACK_CARDS, 16), 0xFFFF0000u, 16);
}

/* A tally with one card fewer, or one more, in each of some whole kinds. */
INLINE cards one_fewer(const layout *l, cards tallied, cards kinds) {
    return (tallied & ~kinds) | (builds_by_suit(l) ? 0 : tallied >> KIND_STRIDE & kinds);
}
INLINE cards one_more(const layout *l, cards tallied, cards kinds) {
    return tallied | ((tallied << KIND_STRIDE | first_of_kinds(l)) & kinds);
}

INLINE cards in_next_colour(const layout *l, cards set) {
    if (PARENTS == 4 || builds_by_suit(l)) return set;
    return (set & BLACK_CARDS) << 16 | (set >> 16 & BLACK_CARDS);
}

/* Moves a tally, or whole kinds, to the kinds that they build on or that build on them. */
INLINE cards to_parents(const layout *l, cards set) { return in_next_colour(l, set) << 1 & DECK; }
INLINE cards to_children(const layout *l, cards set) { return in_next_colour(l, set) >> 1 & DECK; }

#endif
