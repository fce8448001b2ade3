/* The evaluator's arithmetic: rows of weights are summed, and the sum gives a score.
 *
 * Half of the lanes count for the score and half against it, each only while it is above zero.
 * training/ learns the rows; inputs.h says which rows a position and a move select.
 */
#ifndef NETWORK_H
#define NETWORK_H

#include "core/cards.h"

enum { WIDTH = 16 };

typedef int8_t weight_row __attribute__((vector_size(WIDTH), aligned(1)));
typedef int16_t lanes __attribute__((vector_size(WIDTH * 2)));
typedef uint16_t half_lanes __attribute__((vector_size(WIDTH)));

typedef struct {
    lanes lanes;
} sum;

INLINE void add_row(sum *s, const int8_t *weights, int row) {
    s->lanes +=
        __builtin_convertvector(*(const weight_row *)(weights + (unsigned)row * WIDTH), lanes);
}

INLINE void add_sum(sum *s, const sum *more) { s->lanes += more->lanes; }

/* Lower is better. 64 points make a move e times less likely to be the right one. */
INLINE int score_of(const sum *s) {
    union {
        lanes whole;
        half_lanes half[2];
    } active = {s->lanes & (s->lanes > 0)};
    half_lanes balance = active.half[0] - active.half[1];
#ifdef __clang__
    return (int16_t)__builtin_reduce_add(balance);
#else
    uint16_t total = 0;
    for (int lane = 0; lane < WIDTH / 2; lane++) total += balance[lane];
    return (int16_t)total;
#endif
}

#endif
