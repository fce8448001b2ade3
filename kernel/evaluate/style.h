/* How a search that looks for wins plays.
 *
 * A hasty one sends every card home as soon as it can go, and parks part of a run only to send
 * the card beneath home. It never parks what could be built with. That loses a few winnable
 * positions, so it proves nothing; but the rest are won in fewer choices, each among fewer moves.
 */
#ifndef STYLE_H
#define STYLE_H

#include "core/moves.h"

typedef struct {
    int supermove;
    bool hasty;
} style;

/* The cards that go home now without being chosen. */
INLINE cards forced_cards(const layout *l, const position *p, bool hasty) {
    return hasty ? ready_cards(p) : safe_cards(l, p);
}

INLINE void play_forced(const layout *l, position *p, bool hasty) {
    for (cards forced; (forced = forced_cards(l, p, hasty));) play_home(l, p, first(forced));
}

INLINE move_sets candidate_moves(const layout *l, const position *p, style how) {
    move_sets moves = changing_moves(l, p, how.supermove);
    if (how.hasty) {
        cards next = next_home(p->key);
        cards idle = (built(p->key) & ~built_upon(l, p->key, next)) | at_home(p->key);
        FOR_EACH_PARENT (rest) idle |= moves.to[rest];
        moves.to[FOOT] &= ~idle & ~(free_cells(l, p->key) > 1 ? in_cells(p->key) : 0);
        moves.to[CELL] &= ~idle;
    }
    return moves;
}

#endif
