/* Reaching a verdict. A hasty hunt wins nearly every winnable deal. If it does not, a thorough
 * hunt and the proof take turns. Turns are counted in states, never in time or calls, so that
 * results repeat. */
#ifndef DECIDE_H
#define DECIDE_H

#include "hunt.h"
#include "prove.h"
#include "task.h"
#include "weights.h"

enum { HASTY_STATES = 8192, HUNT_TURN = 1024 };

typedef struct {
    hunt hunt;
    proof proof;
    uint64_t hunt_until;
    bool win_exists;
} decision;

static inline bool start_hunt(decision *d, task *t, bool hasty) {
    d->hunt_until = HUNT_TURN;
    prepare_evaluator(&t->evaluator, &t->layout, &t->board, weights_for(&t->board.rules, FC_FAST),
                      (style){FC_DOUBLING, hasty});
    return hunt_start(&d->hunt, &t->arena, &t->layout, &t->evaluator, t->start);
}

static inline bool decide_start(decision *d, task *t) {
    d->win_exists = false;
    return start_hunt(d, t, true);
}

/* Runs the hunt until `until` states in all, or the end of its turn. */
static inline int run_hunt(decision *d, task *t, uint64_t until, uint64_t turn_ends) {
    hunt *h = &d->hunt;
    uint64_t before = h->states;
    int status = hunt_run(h, before + least(until - t->states, turn_ends - before));
    t->states += h->states - before;
    if (status != FC_SOLVED) return status;
    bool fits = hunt_line(h, &t->chosen) && offer_line(t, t->evaluator.style.hasty);
    return fits ? FC_SOLVED : FC_OUT_OF_MEMORY;
}

/* The states that the proof may use once the hunt has used so many. The longer the hunt
 * fails, the likelier a loss, and the proof needs far less time and memory for each state. */
INLINE uint64_t proof_share(uint64_t hunted) { return hunted * 3 + hunted * hunted / 32768; }

static inline int decide_run(decision *d, task *t, uint64_t until) {
    proof *p = &d->proof;
    if (t->evaluator.style.hasty) {
        int status = run_hunt(d, t, until, HASTY_STATES);
        if (status == FC_SOLVED || status == FC_OUT_OF_MEMORY) return status;
        if (status == FC_RUNNING && t->states == until) return status;
        release(&t->arena, t->first_free);
        if (!start_hunt(d, t, false) || !proof_start(p, &t->arena, &t->layout, t->start))
            return FC_OUT_OF_MEMORY;
    }
    for (;; d->hunt_until += HUNT_TURN) {
        int status = run_hunt(d, t, until, d->hunt_until);
        if (status != FC_RUNNING || t->states == until) return status;
        if (d->win_exists) continue;

        uint64_t before = proof_states(p), share = proof_share(d->hunt.states);
        status = proof_run(p, before + least(until - t->states, share - before));
        t->states += proof_states(p) - before;
        if (status == FC_SOLVED) d->win_exists = true;
        else if (status != FC_RUNNING || t->states == until) return status;
    }
}

#endif
