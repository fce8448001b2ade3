/* Lists the moves of a position, each with its score. */
#ifndef EVALUATE_H
#define EVALUATE_H

#include "network.h"

#include "inputs.h"
#include "moves.h"

typedef struct {
    int count;
    step steps[MAX_STEPS];
    int scores[MAX_STEPS];
} scored_steps;

static inline void score_steps(scored_steps *restrict out, const evaluator *e, const layout *l,
                        const position *p, int supermove) {
    int n = out->count = list_steps(l, p, supermove, out->steps);
    if (!n) return;
    view v;
    view_position(&v, e, l, p);
    for (int i = 0; i < n; i++) {
        sum s;
        view_step(&s, &v, e, l, p->key, out->steps[i]);
        out->scores[i] = score_of(&s);
    }
}

#endif
