/* The evaluator's arithmetic: rows of weights are summed, and the sum gives a score.
 *
 * Half of the lanes count for the score and half against it, each only while it is above zero.
 * training/ learns the rows; inputs.h says which rows a position and a move select.
 */
#ifndef NETWORK_H
#define NETWORK_H

#include "evaluate/percard.h"

enum { WIDTH = 16, SCORES_AT_ONCE = 8 };

typedef int8_t weight_row __attribute__((vector_size(WIDTH), aligned(1)));
typedef int16_t lanes __attribute__((vector_size(WIDTH * 2)));
typedef uint16_t half_lanes __attribute__((vector_size(WIDTH)));

typedef struct {
    lanes lanes;
} sum;

#ifdef __wasm_simd128__
/* Each half is widened as it is loaded. Without `volatile` the compiler would load the whole row
 * and then shuffle it, which is slow in browsers. */
INLINE lanes widened(const int8_t *row) {
    typedef int8_t half_row __attribute__((vector_size(WIDTH / 2), aligned(1)));
    const volatile half_row *halves = (const half_row *)row;
    half_lanes low = __builtin_convertvector(halves[0], half_lanes);
    half_lanes high = __builtin_convertvector(halves[1], half_lanes);
    return (lanes)__builtin_shufflevector(low, high, EIGHT(ITSELF, 0), EIGHT(ITSELF, 8));
}
#else
INLINE lanes widened(const int8_t *row) {
    return __builtin_convertvector(*(const weight_row *)row, lanes);
}
#endif

INLINE void add_row(sum *s, const int8_t *weights, size_t row) {
    s->lanes += widened(weights + row * WIDTH);
}

INLINE void add_sum(sum *s, const sum *more) { s->lanes += more->lanes; }

/* Interleaves `x` and `y` as the eight numbers say, and adds the next four lanes of each likewise.
 * So it halves the lanes that each sum takes. The two halves of a vector stay apart. */
#define FOLD(x, y, ...) \
    (__builtin_shufflevector(x, y, PLUS(0, __VA_ARGS__), PLUS(8, __VA_ARGS__)) + \
     __builtin_shufflevector(x, y, PLUS(4, __VA_ARGS__), PLUS(12, __VA_ARGS__)))
#define PLUS(n, a, b, c, d, e, f, g, h) a + n, b + n, c + n, d + n, e + n, f + n, g + n, h + n

typedef uint16_t totals __attribute__((vector_size(WIDTH * 2)));

INLINE totals active_pair(const sum *s) {
    totals x = (totals)MOST_OF(s[0].lanes, (lanes){0}), y = (totals)MOST_OF(s[1].lanes, (lanes){0});
    return FOLD(x, y, 0, 16, 1, 17, 2, 18, 3, 19);
}

INLINE totals active_four(const sum *s) {
    totals x = active_pair(s), y = active_pair(s + 2);
    return FOLD(x, y, 0, 1, 16, 17, 2, 3, 18, 19);
}

/* Scores eight sums together, which takes far fewer shuffles than adding up each one's lanes.
 * Lower is better. 64 points make a move e times less likely to be the right one. */
INLINE void score_sums(int16_t *scores, const sum *s) {
    totals x = active_four(s), y = active_four(s + 4);
    union {
        totals whole;
        half_lanes half[2];
    } all = {FOLD(x, y, 0, 1, 2, 3, 16, 17, 18, 19)};
    half_lanes balance = all.half[0] - all.half[1];
    __builtin_memcpy(scores, &balance, sizeof balance);
}

#endif
