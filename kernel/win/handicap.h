/* What the best-first searches add to the evaluator's scores, so that they leave dead ends. */
#ifndef HANDICAP_H
#define HANDICAP_H

#include "core/position.h"

/* In the evaluator's points, for each move that led to a position. */
enum { MOVE_COST = 70 };

/* A plateau is all the positions with the same stuck cards. This hashes it to `bits` bits. */
INLINE size_t plateau_of(key k, int bits) { return stuck(k) * 0x9E3779B97F4A7C15u >> (64 - bits); }

/* Nearly twice the square root. A plateau's handicap grows so with the visits to it. */
INLINE int twice_root(int visits) {
    int half_log = (31 - __builtin_clz(visits * 2 + 1)) / 2;
    return (1 << half_log) + (visits >> half_log) - 1;
}

#endif
