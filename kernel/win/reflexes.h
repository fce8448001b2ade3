/* Reflexes: moves so often right that a sprint makes them without scoring the position.
 *
 * They are half of its moves. Each frees a stuck card, a cell or a column, so they soon end.
 */
#ifndef REFLEXES_H
#define REFLEXES_H

#include "evaluate/evaluate.h"

enum { NO_REFLEX = 0 };

/* Those of `feet` that could move with the whole of their columns, if they had a place to go. */
INLINE cards whole_columns(const layout *l, const position *p, cards feet) {
    const key k = p->key;
    if (!(feet &= p->top | built_on(l, k, DECK))) return 0;
    int limit = run_limit(&l->rules, freest_runs(&l->rules), free_cells(l, k), empty_columns(l, k));
    cards heads = p->top;
    for (cards run = heads; --limit && (run = built_on(l, k, run));) heads |= run;
    return feet & heads;
}

/* `fresh` has the top cards that were uncovered since a move was last chosen. In this order: build
 * a fresh stuck card, a whole column, or a card from a cell; or park a fresh stuck card, if that
 * lets the card beneath go home. */
INLINE step reflex(const layout *l, const position *p, cards fresh) {
    const key k = p->key;
    cards places = landings(l, k, p->top), fit = children(l, places);
    fresh &= stuck(k);
    cards builders = fit & fresh;
    if (!builders) builders = whole_columns(l, p, fit & at_foot(k) & ~pointless_to_move(l, k));
    if (!builders) builders = fit & in_cells(k);
    if (builders) {
        int card = first(builders), to = ON_A;
        FOR_EACH_PARENT (rest) to = has(fitting(l, places, rest), card) ? rest : to;
        return step_to(to, card);
    }
    int card = first(fresh | just(NOTHING));
    bool frees_a_card = has(next_home(k), l->under[STUCK][card]) & (free_cells(l, k) > 0);
    return frees_a_card ? step_to(CELL, card) : NO_REFLEX;
}

/* A leg is a chosen move and the reflexes that follow it, without their forced moves. */
enum { LONGEST_LEG = 13 };

/* Writes the leg's steps and the position that they reach, and returns how many there are. */
INLINE int make_leg(step *leg, position *end, const layout *l, const position *start, step move) {
    position at = *start;
    int made = 0;
    do {
        play(l, &at, leg[made++] = move);
        play_forced(l, &at, true);
    } while (made < LONGEST_LEG && (move = reflex(l, &at, at.top & ~start->top)));
    *end = at;
    return made;
}

APART int make_usual_leg(step *restrict leg, position *restrict end, const layout *restrict l,
                         const position *restrict start, step move) {
    assume_usual_rules(l);
    return make_leg(leg, end, l, start, move);
}

APART int make_other_leg(step *restrict leg, position *restrict end, const layout *restrict l,
                         const position *restrict start, step move) {
    return make_leg(leg, end, l, start, move);
}

#endif
