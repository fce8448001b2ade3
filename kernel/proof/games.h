/* The ladder of games. Each forgets less than the one before it, and the last is the real game. */
#ifndef GAMES_H
#define GAMES_H

#include "proof/blind.h"
#include "proof/counting.h"

#define RANKS_FROM(rank) (ACES * (0x1FFF & -(1 << ((rank) - 1))))

enum { COUNTING_GAME, REAL_GAME = 5, GAMES };

/* Low cards go home first, so theirs are the names that most often decide a deal. */
static const cards NAMELESS_RANKS[GAMES] = {
    [1] = DECK, [2] = RANKS_FROM(5), [3] = RANKS_FROM(8), [4] = RANKS_FROM(11)};

INLINE int easier_game(const layout *l, int game) {
    return builds_by_suit(l) ? COUNTING_GAME : game - 1;
}

/* What a position of a harder game is in this one. */
static inline spot image_in(const ground *g, int game, spot s) {
    if (game == COUNTING_GAME) return counting_image(g, outline_of(g->layout, s.key), s.frozen);
    return game == REAL_GAME ? real_image(g, s) : blind_image(g, s, NAMELESS_RANKS[game]);
}

INLINE void successors_in(successors *out, const ground *g, int game, spot s) {
    if (game == COUNTING_GAME) counting_successors(out, g, s);
    else if (game == REAL_GAME) real_successors(out, g, s);
    else blind_successors(out, g, s, NAMELESS_RANKS[game]);
}

INLINE outline outline_for(const layout *l, int game, key k) {
    return game == COUNTING_GAME ? outline_in(k) : outline_of(l, k);
}

/* No move of any game lowers this. A freed card is never stuck again, a card that the rules keep
 * out of spaces never returns to one, and without taking back a card never leaves home. */
INLINE int progress_of(const layout *l, int game, key k) {
    outline o = outline_for(l, game, k);
    int home = l->rules.take_back ? 0 : count(o.home);
    return home - count(o.stuck) - count(o.feet & ~l->allowed[FOOT]);
}

/* A guess at how good a position is, which only orders the search. */
INLINE int merit_of(const layout *l, int game, key k) {
    outline o = outline_for(l, game, k);
    return 2 * count(o.home) - count(o.stuck) - count(o.feet);
}

#endif
