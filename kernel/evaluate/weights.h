/* The evaluator's weights, one row a line, as `python -m training.search.train` wrote them. */
#ifndef WEIGHTS_H
#define WEIGHTS_H

#include "evaluate/evaluate.h"

static _Alignas(64) const int8_t FAST_WEIGHTS[] = {
#include "fast.inc"
};
static _Alignas(64) const int8_t SHORT_WEIGHTS[] = {
#include "short.inc"
};
static _Alignas(64) const int8_t SUIT_WEIGHTS[] = {
#include "suit.inc"
};
static _Alignas(64) const int8_t ANY_WEIGHTS[] = {
#include "any.inc"
};

_Static_assert(sizeof ANY_WEIGHTS == FEATURES * WIDTH && sizeof FAST_WEIGHTS == FEATURES * WIDTH &&
                   sizeof SHORT_WEIGHTS == FEATURES * WIDTH &&
                   sizeof SUIT_WEIGHTS == FEATURES * WIDTH,
               "the features have changed: train again");

INLINE const int8_t *weights_for(const fc_rules *rules, int mode) {
    if (PARENTS == 4) return ANY_WEIGHTS;
    return rules->build == FC_BY_SUIT ? SUIT_WEIGHTS
           : mode == FC_FAST          ? FAST_WEIGHTS
                                      : SHORT_WEIGHTS;
}

#endif
