/* The evaluator's weights, as training/ wrote them: one row a line. */
#ifndef WEIGHTS_H
#define WEIGHTS_H

#include "evaluate.h"

static const int8_t FAST_WEIGHTS[] __attribute__((aligned(64))) = {
#include "weights/fast.inc"
};

_Static_assert(sizeof FAST_WEIGHTS == FEATURES * WIDTH, "the features changed: train again");

static inline const int8_t *weights_for(const fc_rules *rules, int mode) {
    (void)rules, (void)mode;
    return FAST_WEIGHTS;
}

#endif
