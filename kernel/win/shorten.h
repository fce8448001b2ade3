/* Shortening a win: beam searches, each twice as wide as the last. Every other one is hasty, as
 * the two styles miss different lines. */
#ifndef SHORTEN_H
#define SHORTEN_H

#include "win/beam.h"
#include "win/task.h"
#include "evaluate/weights.h"

enum { FIRST_WIDTH = 16, MAX_WIDTH = 1 << 22, MAX_BEAM_DEPTH = 250 };

typedef struct {
    beam beam;
    uint64_t budget; /* states left */
} shortening;

static inline bool start_pass(beam *b, task *t, uint32_t width) {
    bool hasty = first(width) % 2 == 0;
    release(&t->arena, t->first_free);
    prepare_evaluator(&t->evaluator, &t->layout, &t->board, weights_for(&t->board.rules, FC_SHORT),
                      (style){t->board.rules.supermove, hasty});
    return beam_start(b, &t->arena, &t->layout, &t->evaluator, t->start, width,
                      max(1, min(t->length - cards_away(t->start.key), MAX_BEAM_DEPTH)));
}

/* The task must hold a win. */
static inline bool shorten_start(shortening *s, task *t, uint64_t budget) {
    s->budget = budget;
    return start_pass(&s->beam, t, FIRST_WIDTH);
}

/* FC_SOLVED once the budget is spent, or a pass had room for every position that it met. */
static inline int shorten_run(shortening *s, task *t, uint64_t until) {
    beam *b = &s->beam;
    while (s->budget && t->states < until) {
        uint64_t before = b->states;
        int status = beam_run(b, before + least(until - t->states, s->budget));
        t->states += b->states - before;
        s->budget -= b->states - before;
        if (status == FC_RUNNING) continue;
        if (status == FC_SOLVED) {
            beam_line(b, &t->chosen);
            offer_line(t, t->evaluator.style.hasty);
        }
        bool saw_all = !b->overflowed && !t->evaluator.style.hasty;
        if (saw_all || b->width >= MAX_WIDTH) return FC_SOLVED;
        if (!start_pass(b, t, b->width * 2)) return FC_OUT_OF_MEMORY;
    }
    return s->budget ? FC_RUNNING : FC_SOLVED;
}

#endif
