/* The ladder of games. Each forgets less than the one before it, and the last is the real game. */
#ifndef GAMES_H
#define GAMES_H

#include "proof/blind.h"
#include "proof/counting.h"
#include "proof/loose.h"

#define RANKS_FROM(rank) (ACES * (0x1FFF & -(1 << ((rank) - 1))))

enum { COUNTING_GAME, REAL_GAME = 5, GAMES };

/* Low cards go home first, so theirs are the names that most often decide a deal. */
static const cards NAMELESS_RANKS[GAMES] = {
    [1] = DECK, [2] = RANKS_FROM(5), [3] = RANKS_FROM(8), [4] = RANKS_FROM(11)};

/* Where there is a pinned game, it replaces the blind ones, and the real game has loose cards. */
enum { PINNED_GAME = 1 };
INLINE bool is_pinned_game(const layout *l, int game) {
    return has_pinned_game(l) && game == PINNED_GAME;
}

INLINE int easier_game(const layout *l, int game) {
    if (has_pinned_game(l) && game == REAL_GAME) return PINNED_GAME;
    return builds_by_suit(l) ? COUNTING_GAME : game - 1;
}

/* What a real or blind position is in this game. */
static inline spot image_in(const ground *g, int game, spot s) {
    if (game == COUNTING_GAME) return counting_image(g, outline_of(g->layout, s.key), s.frozen);
    if (has_pinned_game(g->layout))
        return game == REAL_GAME ? loose_image(g, s) : pinned_image(g, s);
    return game == REAL_GAME ? real_image(g, s) : blind_image(g, s, NAMELESS_RANKS[game]);
}

INLINE void successors_in(successors *out, const ground *g, int game, spot s) {
    if (game == COUNTING_GAME) counting_successors(out, g, s);
    else if (is_pinned_game(g->layout, game)) pinned_successors(out, g, s);
    else if (has_pinned_game(g->layout)) loose_successors(out, g, s);
    else if (game == REAL_GAME) real_successors(out, g, s);
    else blind_successors(out, g, s, NAMELESS_RANKS[game]);
}

INLINE outline outline_for(const layout *l, int game, key k) {
    if (is_pinned_game(l, game)) return outline_of_pins(l, pins_in((spot){k, 0}));
    return game == COUNTING_GAME ? outline_in(k) : outline_of(l, k);
}

/* What a position of this game is in the next easier one. */
INLINE spot easier_image(const ground *g, int game, spot s) {
    const layout *l = g->layout;
    if (is_pinned_game(l, game)) return counting_image(g, outline_for(l, game, s.key), s.frozen);
    return image_in(g, easier_game(l, game), s);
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
