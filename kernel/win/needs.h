/* How many stuck cards must yet be moved aside. The evaluator sees each column alone, so it cannot
 * tell this: cards in several columns may block each other. */
#ifndef NEEDS_H
#define NEEDS_H

#include "win/handicap.h"

/* In the evaluator's points, for each such card. */
enum { NEED_COST = 110, MAX_PLANS = 256, NEED_BITS = 10 };

typedef struct {
    cards stuck;
    cards helpful; /* moving any of these leaves one fewer */
    int moves;
} need;

/* Every win from the start moves aside all the cards of one plan: see shortest/bound.h. */
typedef struct {
    int count;
    cards plans[MAX_PLANS];
    need known[1 << NEED_BITS]; /* by the stuck cards, hashed; these start as zeros */
} needs;

INLINE need need_of(needs *all, key k) {
    need *known = &all->known[plateau_of(k, NEED_BITS)];
    if (known->stuck == stuck(k)) return *known;
    need found = {stuck(k), 0, 52};
    for (int i = 0; i < all->count; i++) {
        cards left = all->plans[i] & found.stuck;
        found.helpful = count(left) < found.moves ? 0 : found.helpful;
        found.helpful |= count(left) <= found.moves ? left : 0;
        found.moves = min(found.moves, count(left));
    }
    return *known = found;
}

INLINE int need_after(need before, int card) { return before.moves - has(before.helpful, card); }

#endif
