/* Shortening a win: beam searches, each twice as wide as the last. Every other one is hasty, as
 * the two styles miss different lines. With single moves none is: it could not move a run. */
#ifndef SHORTEN_H
#define SHORTEN_H

#include "shortest/bound.h"
#include "win/beam.h"
#include "win/task.h"
#include "evaluate/weights.h"

enum { FIRST_WIDTH = 16, MAX_WIDTH = 1 << 22, MAX_BEAM_DEPTH = 250 };

typedef struct {
    beam beam;
    uint64_t budget; /* states left */
} shortening;

/* False means out of memory, here and below. */
static inline bool start_pass(beam *b, task *t, uint32_t width) {
    const fc_rules *rules = &t->board.rules;
    bool hasty = first(width) % 2 == 0 && rules->supermove != FC_SINGLE;
    int limit = max(1, min(t->length - cards_away(t->start.key), MAX_BEAM_DEPTH));
    prepare_evaluator(&t->evaluator, &t->layout, &t->board, weights_for(rules, FC_SHORT),
                      (style){rules->supermove, hasty});
    if (!beam_start(b, &t->arena, &t->layout, &t->evaluator, t->start, width, limit) ||
        !beam_spread_out(b) || !(b->needs = allocate_zeroed(&t->arena, sizeof(needs))))
        return false;
    find_needs(b->needs, &t->layout, t->start.key);
    return true;
}

/* Runs until the task has had `until` states, and offers it the win that the pass finds. */
static inline int run_pass(beam *b, task *t, uint64_t until) {
    uint64_t before = b->states;
    int status = beam_run(b, before + (until - t->states));
    t->states += b->states - before;
    if (status == FC_SOLVED) {
        beam_line(b, &t->chosen);
        offer_line(t, t->evaluator.style.hasty);
    }
    return status;
}

/* A wider pass is no use after one that had room for every position that it met. */
INLINE bool was_last_pass(const beam *b) {
    return (!b->overflowed && !b->evaluator->style.hasty) || b->width >= MAX_WIDTH;
}

/* The task must hold a win. */
static inline bool shorten_start(shortening *s, task *t, uint64_t budget) {
    s->budget = budget;
    release(&t->arena, t->first_free);
    return start_pass(&s->beam, t, FIRST_WIDTH);
}

/* FC_SOLVED once the budget is spent, or the last pass is over. */
static inline int shorten_run(shortening *s, task *t, uint64_t until) {
    beam *b = &s->beam;
    while (s->budget && t->states < until) {
        uint64_t before = t->states;
        int status = run_pass(b, t, before + least(until - before, s->budget));
        s->budget -= t->states - before;
        if (status == FC_RUNNING) continue;
        if (was_last_pass(b)) return FC_SOLVED;
        release(&t->arena, t->first_free);
        if (!start_pass(b, t, b->width * 2)) return FC_OUT_OF_MEMORY;
    }
    return s->budget ? FC_RUNNING : FC_SOLVED;
}

#endif
