/* Lists the moves of a position, each with its score. */
#ifndef EVALUATE_H
#define EVALUATE_H

#include "evaluate/network.h"

#include "evaluate/inputs.h"

typedef struct {
    int count;
    step steps[MAX_STEPS];
    int scores[MAX_STEPS];
} scored_steps;

static inline void score_steps(scored_steps *restrict out, const evaluator *e, const layout *l,
                               const position *p) {
    move_sets moves = candidate_moves(l, p, e->style);
    view v;
    int n = 0;
    if (any_move(&moves)) view_position(&v, e, l, p);
    FOR_EACH_MOVE (card, rest, moves) {
        sum s;
        view_step(&s, &v, e, l, p->key, card, rest);
        out->steps[n] = step_to(rest, card);
        out->scores[n++] = score_of(&s);
    }
    out->count = n;
}

#endif
