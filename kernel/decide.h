/* Reaching a verdict: the hunt and the proof take turns. Turns are counted in states, never in
 * time or calls, so that results repeat. */
#ifndef DECIDE_H
#define DECIDE_H

#include "hunt.h"
#include "prove.h"
#include "task.h"
#include "weights.h"

enum { HUNT_TURN = 2048 };

typedef struct {
    hunt hunt;
    proof proof;
    uint64_t hunt_until;
    bool proof_started, win_exists;
} decision;

static inline bool decide_start(decision *d, task *t) {
    d->hunt_until = HUNT_TURN;
    d->proof_started = d->win_exists = false;
    prepare_evaluator(&t->evaluator, &t->layout, &t->board, weights_for(&t->board.rules, FC_FAST),
                      FC_DOUBLING);
    return hunt_start(&d->hunt, &t->arena, &t->layout, &t->evaluator, t->start);
}

/* The states that the proof may use once the hunt has used so many. The longer the hunt
 * fails, the likelier a loss, and the proof needs far less time and memory for each state. */
INLINE uint64_t proof_share(uint64_t hunted) {
    return (hunted - HUNT_TURN / 2) * 3 + hunted * hunted / 32768;
}

static inline int decide_run(decision *d, task *t, uint64_t until) {
    hunt *h = &d->hunt;
    proof *p = &d->proof;
    for (;; d->hunt_until += HUNT_TURN) {
        uint64_t before = h->states;
        int status = hunt_run(h, before + least(until - t->states, d->hunt_until - before));
        t->states += h->states - before;
        if (status == FC_SOLVED && !(hunt_line(h, &t->chosen) && offer_line(t)))
            return FC_OUT_OF_MEMORY;
        if (status != FC_RUNNING || t->states == until) return status;
        if (d->win_exists) continue;

        if (!d->proof_started && !proof_start(p, &t->arena, &t->layout, t->start))
            return FC_OUT_OF_MEMORY;
        d->proof_started = true;
        before = p->states;
        status = proof_run(p, before + least(until - t->states, proof_share(h->states) - before));
        t->states += p->states - before;
        if (status == FC_SOLVED) d->win_exists = true;
        else if (status != FC_RUNNING || t->states == until) return status;
    }
}

#endif
