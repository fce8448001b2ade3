/* The real game where there is a pinned one, without its moves from one parent to another.
 *
 * A built card is held if it is pinned or lies on a full rank, and otherwise it is loose. A held
 * card cannot move to another parent. A card that is not pinned can be bared: the card on it is not
 * pinned either, so that can be bared in turn and moved to a bare card of the same rank. So the
 * loose cards can be put on the parents that the held ones leave, in every way, and put back.
 *
 * One position is kept for all those ways. Its loose cards rest on CELL, as these rules have no
 * cells. Its moves are those that free a stuck card or send a card home. Such a move can fill a
 * rank, and some loose cards are then held wherever they were. So the next steps each choose a
 * parent for one of those, until all have one. Only then are safe moves made.
 *
 * While a rank is full, all its cards are pinned whichever lies on which. So the cards that were
 * loose on it are given parents only when it has room again, and then only if they are pinned.
 */
#ifndef LOOSE_H
#define LOOSE_H

#include "proof/pins.h"

/* While parents are being chosen, a key's spare bits name the card that the move uncovered, if that
 * is known. No other card can have been on that one. */
#define CHOOSING ((cards)1 << 45)
INLINE cards spare_bits_for(int card) {
    return CHOOSING | (cards)(card & 7) << 13 | (cards)(card >> 3) << 29;
}
INLINE int uncovered_card(key k) { return (k.out >> 13 & 7) | (k.out >> 29 & 7) << 3; }
INLINE bool is_choosing(key k) { return k.out & CHOOSING; }

/* The four cards of the lowest rank in `set`, if any. */
INLINE cards lowest_rank(const layout *l, cards set) {
    return set ? ACES << first(kinds_of(l, set)) : 0;
}

INLINE pins pins_of(spot s) {
    return (pins){stuck(s.key), at_foot(s.key), at_home(s.key), 0, s.frozen};
}

/* The cards that are known to be pinned, by way of those that have parents. */
INLINE cards pinned_cards(const layout *l, key k, cards full) {
    cards found = 0;
    for (cards run = full; run; run = built_on(l, k, run)) found |= run;
    return found;
}

INLINE cards held_cards(const layout *l, spot s) {
    cards full = in_full_ranks(l, pins_of(s));
    return pinned_cards(l, s.key, full) | to_children(l, kinds_of(l, full));
}

/* The live cards that a loose card may be on. */
INLINE cards open_parents(const layout *l, spot s) {
    cards live = live_cards(pins_of(s));
    return live & ~built_on(l, s.key, live) &
           ~(is_choosing(s.key) ? just(uncovered_card(s.key)) : 0);
}

/* The pinned cards that have no parent, on a rank where it matters which. */
INLINE cards needing_parents(const layout *l, spot s) {
    cards full = in_full_ranks(l, pins_of(s));
    return in_cells(s.key) & pinned_cards(l, s.key, full) & ~to_children(l, kinds_of(l, full));
}

INLINE spot after_loose_step(const ground *g, spot s, step move) {
    int card = step_card(move), uncovered = g->layout->under[rest_of(s.key, card)][card];
    s.key.out = (s.key.out & DECK) | spare_bits_for(uncovered);
    return after_step(g, s, move);
}

/* The position that is kept in place of `s`. */
static inline spot loose_image(const ground *g, spot s) {
    const layout *l = g->layout;
    for (cards due; !needing_parents(l, s); s = after_loose_step(g, s, step_to(HOME, first(due)))) {
        cards loose = built(s.key) & ~s.frozen & ~held_cards(l, s);
        s.key = (key){s.key.a & ~loose, s.key.b & ~loose, (s.key.out & DECK) | loose};
        due = due_cards(l, at_home(s.key), s.frozen);
        if (!(due &= lowest_rank(l, due))) break;
    }
    return s;
}

/* The moves of a position that is not choosing. A step to CELL builds on any parent. */
static inline int loose_steps(step *out, const layout *l, spot s) {
    cards with_room = live_cards(pins_of(s)) & ~in_full_ranks(l, pins_of(s));
    cards movers = with_room & open_parents(l, s);
    int total = 0;
    FOR_EACH (card, movers & next_home(s.key)) out[total++] = step_to(HOME, card);
    FOR_EACH (card, movers & stuck(s.key) & to_children(l, kinds_of(l, with_room)))
        out[total++] = step_to(CELL, card);
    return total;
}

static inline void loose_successors(successors *out, const ground *g, spot s) {
    const layout *l = g->layout;
    out->count = 0;
    if (is_choosing(s.key)) {
        cards needy = needing_parents(l, s), rank = lowest_rank(l, needy);
        int card = first(needy & rank);
        FOR_EACH (parent, open_parents(l, s) & rank << 1) {
            spot next = s;
            set_rest(&next.key, card, rest_on(card, parent));
            out->spots[out->count++] = loose_image(g, next);
        }
        return;
    }
    step steps[MAX_STEPS];
    out->count = loose_steps(steps, l, s);
    for (int i = 0; i < out->count; i++)
        out->spots[i] = loose_image(g, after_loose_step(g, s, steps[i]));
}

/* What a position is in the pinned game. A pinned card with no parent yet may pin any open one. */
static inline spot pinned_image(const ground *g, spot s) {
    const layout *l = g->layout;
    pins p = pins_of(s);
    cards open = open_parents(l, s), loose = in_cells(s.key) & DECK;
    for (cards more = in_full_ranks(l, p); more; more &= ~p.suspects) {
        p.suspects |= more;
        more = built_on(l, s.key, more) | (open & to_parents(l, kinds_of(l, more & loose)));
    }
    return due_cards(l, p.home, p.frozen) ? after_due_cards(g, p, 0, 0) : spot_for(p);
}

#endif
