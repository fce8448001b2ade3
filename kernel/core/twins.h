/* Twins are the two cards of one rank and colour. They build alike, so until one goes home it
 * hardly matters which is which. These forget it, to make many positions one. */
#ifndef TWINS_H
#define TWINS_H

#include "core/position.h"

INLINE cards twins(cards set) { return turn(set, 32); }

/* Only in alternating colours are twins the two parents of a card. */
INLINE bool has_twins(const layout *l) { return PARENTS == 2 && l->rules.build == FC_ALTERNATE; }

/* Cards beneath a stuck card are frozen: nothing about them changes until it has gone. */
typedef struct {
    const layout *layout;
    cards blind;                  /* the cards that may pass for their twins */
    cards beneath[64], thaws[64]; /* for each stuck card: all it freezes, and all it alone does */
} ground;

INLINE cards frozen_by(const ground *g, cards stuck_cards) {
    cards frozen = 0;
    FOR_EACH (card, stuck_cards) frozen |= g->beneath[card];
    return frozen;
}

static inline void ground_start(ground *g, const layout *l, key start) {
    *g = (ground){.layout = l};
    FOR_EACH (card, stuck(start))
        for (int under = card; (under = l->under[STUCK][under]) != NOTHING;)
            g->beneath[card] |= just(under);
    FOR_EACH (card, stuck(start))
        g->thaws[card] = g->beneath[card] & ~frozen_by(g, g->beneath[card] & stuck(start));
}

/* Twins that are both free: neither home, stuck nor frozen. */
INLINE cards free_pairs(key k, cards frozen) {
    cards free = DECK & ~(stuck(k) | frozen | at_home(k));
    return free & twins(free);
}

/* Each of `set` and its twin exchange their names; no card moves. In the loose game, where every
 * built card counts as ON_A, that is all. Otherwise it also changes which parent is which. */
INLINE key renamed(key k, cards set, bool loose) {
    cards pairs = set | twins(set);
    k.a ^= (k.a ^ twins(k.a)) & pairs;
    k.b ^= (k.b ^ twins(k.b)) & pairs;
    k.out ^= (k.out ^ twins(k.out)) & pairs;
    cards crossed = loose ? 0 : built(k) & (pairs ^ turn(pairs, -17));
    return (key){k.a ^ crossed, k.b ^ crossed, k.out};
}

/* Names `pairs` so that the club or diamond comes first in this order: on its first parent, on
 * its second, at a foot with a card on it, at a foot, in a cell. Renaming a pair can disorder
 * only the pair beneath it in rank, so this ends. */
INLINE key in_order(key k, cards pairs, bool loose) {
    for (;;) {
        cards feet = at_foot(k), covered = turn(on_a(k), 17) | turn(on_b(k), 49);
        cards wrong = (k.out & ~twins(k.out)) | (feet & twins(built(k)));
        if (!loose) wrong |= (on_b(k) & twins(on_b(k))) | (feet & twins(feet & covered) & ~covered);
        if (!(wrong &= (uint32_t)pairs)) return k;
        k = renamed(k, wrong, loose);
    }
}

#endif
