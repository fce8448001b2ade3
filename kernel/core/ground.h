/* What lies beneath the stuck cards. Those cards are frozen: nothing about them changes until the
 * stuck card has gone. A card that is neither stuck, frozen nor home is free. */
#ifndef GROUND_H
#define GROUND_H

#include "core/position.h"

typedef struct {
    const layout *layout;
    cards feet;                   /* the foot of each column at the start */
    cards beneath[64], thaws[64]; /* for each stuck card: all it freezes, and all it alone does */
} ground;

INLINE cards frozen_by(const ground *g, cards stuck_cards) {
    cards frozen = 0;
    FOR_EACH (card, stuck_cards) frozen |= g->beneath[card];
    return frozen;
}

/* What is still frozen once some stuck cards, none of them frozen, have gone. */
INLINE cards frozen_after(const ground *g, cards frozen, cards gone) {
    FOR_EACH (card, gone) frozen &= ~g->thaws[card];
    return frozen;
}

INLINE cards free_cards(key k, cards frozen) { return DECK & ~(stuck(k) | frozen | at_home(k)); }

static inline void ground_start(ground *g, const layout *l, key start) {
    *g = (ground){.layout = l, .feet = at_foot(start)};
    FOR_EACH (card, stuck(start))
        for (int under = card; (under = l->under[STUCK][under]) != NOTHING;)
            g->beneath[card] |= just(under);
    FOR_EACH (card, stuck(start))
        g->thaws[card] = g->beneath[card] & ~frozen_by(g, g->beneath[card] & stuck(start));
}

#endif
