/* Lists the moves of a position, each with its score. */
#ifndef EVALUATE_H
#define EVALUATE_H

#include "evaluate/network.h"

#include "evaluate/inputs.h"

typedef struct {
    int count;
    step steps[MAX_STEPS];
    int16_t scores[MAX_STEPS + SCORES_AT_ONCE];
} scored_steps;

INLINE void list_steps(scored_steps *out, const evaluator *e, const layout *l, const position *p) {
    move_sets moves = candidate_moves(l, p, e->style);
    view v;
    sum sums[MAX_STEPS + SCORES_AT_ONCE];
    size_t n = 0;
    if (any_move(&moves)) view_position(&v, e, l, p);
    FOR_EACH_MOVE (card, rest, moves) {
        sum s;
        view_step(&s, &v, e, l, card, rest);
        out->steps[n] = step_to(rest, card);
        sums[n++] = s;
    }
    out->count = (int)n;
    for (size_t i = 0; i < SCORES_AT_ONCE - 1; i++) sums[n + i] = (sum){0};
    for (size_t i = 0; i < n; i += SCORES_AT_ONCE) score_sums(out->scores + i, sums + i);
}

/* Nearly all searches are under the usual rules. A function that says so is compiled with those
 * rules as constants, which is quicker. */
INLINE bool has_usual_rules(const layout *l) { return PARENTS == 2 && l->is_usual; }

INLINE void assume_usual_rules(const layout *l) {
    if (!are_usual(&l->rules) || l->turn[ON_A] != 17 || l->turn[ON_B] != 49 ||
        l->allowed[ON_B] != DECK || l->allowed[FOOT] != DECK || l->reserve)
        __builtin_unreachable();
}

/* Kept apart, so that the compiler does not merge the two and lose what one assumes. */
#define APART static __attribute__((noinline, unused))

APART void score_usual_steps(scored_steps *restrict out, const evaluator *restrict e,
                             const layout *restrict l, const position *restrict p) {
    assume_usual_rules(l);
    list_steps(out, e, l, p);
}

APART void score_other_steps(scored_steps *restrict out, const evaluator *restrict e,
                             const layout *restrict l, const position *restrict p) {
    list_steps(out, e, l, p);
}

INLINE void score_steps(scored_steps *out, const evaluator *e, const layout *l, const position *p) {
    (has_usual_rules(l) ? score_usual_steps : score_other_steps)(out, e, l, p);
}

#endif
