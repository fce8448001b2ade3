/* One search from start to finish: it decides, and then as its mode asks, shortens and proves. */
#ifndef PHASES_H
#define PHASES_H

#include "decide.h"
#include "shortest/optimal.h"
#include "win/shorten.h"

/* FC_OPTIMAL first tries briefly for a proof, which gives a fair bound and is all that an easy
 * position needs. Then it shortens, since a proof is far quicker with a shortest win in hand. */
enum { PROBE_STATES = 1 << 12, OPTIMAL_POLISH = 1 << 17 };

struct fc_search {
    task task;
    int mode, status;
    enum { DECIDING, PROBING, SHORTENING, DEEPENING } phase;
    int least_cost; /* proved; see optimal.h */
    uint64_t polish, probe_until;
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
    s->phase = s->phase == DECIDING ? PROBING : DEEPENING;
    s->probe_until = s->task.states + PROBE_STATES;
    return deepen_start(&s->deepening, &s->task, s->least_cost);
}

static int advance(fc_search *s, uint64_t until) {
    task *t = &s->task;
    for (bool started = true; started;) {
        if (s->phase == DECIDING) {
            int status = decide_run(&s->decision, t, until);
            if (status != FC_SOLVED || s->mode == FC_FAST) return status;
            started = s->mode == FC_SHORT ? start_shortening(s) : start_deepening(s);
        } else if (s->phase == SHORTENING) {
            int status = shorten_run(&s->shortening, t, until);
            if (status != FC_SOLVED || s->mode == FC_SHORT) return status;
            started = start_deepening(s);
        } else {
            uint64_t turn_ends = s->phase == PROBING ? s->probe_until : UINT64_MAX;
            int status = deepen_run(&s->deepening, t, least(until, turn_ends));
            s->least_cost = s->deepening.proved;
            if (status != FC_RUNNING || t->states < turn_ends) return status;
            started = start_shortening(s);
        }
    }
    return FC_OUT_OF_MEMORY;
}

/* These two with four parents, from any_suit.c. The structs are the same. */
bool begin_on_any_suit(fc_search *s);
int advance_on_any_suit(fc_search *s, uint64_t until);

#endif
