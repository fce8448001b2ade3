/* One search from start to finish: it decides, and then as its mode asks, shortens or proves. */
#ifndef PHASES_H
#define PHASES_H

#include "decide.h"
#include "shortest/optimal.h"
#include "shortest/shorten.h"

struct fc_search {
    task task;
    int mode, status;
    enum { DECIDING, SHORTENING, DEEPENING } phase;
    uint64_t polish;
    union {
        decision decision;
        shortening shortening;
        deepening deepening;
    };
};

/* Each returns false when out of memory. */
static bool begin(fc_search *s) {
    s->task.start = load_board(&s->task.layout, &s->task.board);
    return decide_start(&s->decision, &s->task);
}

static bool start_shortening(fc_search *s) {
    s->phase = SHORTENING;
    return shorten_start(&s->shortening, &s->task, s->polish);
}

static bool start_deepening(fc_search *s) {
    s->phase = DEEPENING;
    return deepen_start(&s->deepening, &s->task);
}

static int advance(fc_search *s, uint64_t until) {
    task *t = &s->task;
    if (s->phase == DECIDING) {
        int status = decide_run(&s->decision, t, until);
        if (status != FC_SOLVED || s->mode == FC_FAST) return status;
        bool started = s->mode == FC_SHORT ? start_shortening(s) : start_deepening(s);
        if (!started) return FC_OUT_OF_MEMORY;
    }
    return s->phase == SHORTENING ? shorten_run(&s->shortening, t, until)
                                  : deepen_run(&s->deepening, t, until);
}

/* These two with four parents, from any_suit.c. The structs are the same. */
bool begin_on_any_suit(fc_search *s);
int advance_on_any_suit(fc_search *s, uint64_t until);

#endif
