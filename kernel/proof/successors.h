/* What the games of the proof have in common. */
#ifndef SUCCESSORS_H
#define SUCCESSORS_H

#include "core/ground.h"

/* A position of any of the games. Its frozen cards follow from its key, and only save work. */
typedef struct {
    key key;
    cards frozen;
} spot;

/* In all the digs of one position, each card takes at most four others, and goes at most once to a
 * cell and once to a space. Four cards of a rank may go home under four names. */
enum { MAX_SUCCESSORS = 52 * 6 + 16 };

typedef struct {
    int count;
    spot spots[MAX_SUCCESSORS];
} successors;

/* A card is due if it is next for home, harmless there, and not frozen. Any card that could be
 * built on a due card is then home, frozen, stuck or due itself; see D in docs/shortest.md. So safe
 * moves take every due card home, lowest first, wherever it lies. */
INLINE cards due_cards(const layout *l, cards home, cards frozen) {
    return (home + ACES) & DECK & harmless(l, home) & ~frozen;
}

#endif
