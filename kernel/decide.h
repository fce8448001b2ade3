/* Reaching a verdict. A sprint wins nearly every winnable deal. If it does not, a long
 * hunt and the proof take turns, with now and then a beam, which does not linger in dead ends as
 * a hunt can. Turns are counted in states, never in time or calls, so that results repeat. */
#ifndef DECIDE_H
#define DECIDE_H

#include "win/beam.h"
#include "win/hunt.h"
#include "win/sprint.h"
#include "proof/prove.h"
#include "win/task.h"
#include "evaluate/weights.h"

enum { HUNT_TURN = 512, TURNS_LENGTHEN_EVERY = 65536 };
enum { FIRST_RESCUE_WIDTH = 512, HUNT_STATES_A_WIDTH = 96, RESCUE_DEPTH = 128 };

typedef struct {
    enum { SPRINT, HUNT, PROOF, RESCUE } turn;
    uint64_t hunt_until;
    uint32_t rescue_width;
    size_t before_rescue; /* in the arena */
    bool win_exists;
    hunt hunt;
    proof proof;
    union {
        sprint sprint;
        beam rescue;
    };
} decision;

/* False means out of memory, here and below. */
static inline bool decide_start(decision *d, task *t) {
    d->turn = SPRINT;
    return sprint_start(&d->sprint, t);
}

static inline bool start_long_hunt(decision *d, task *t, bool blind) {
    d->turn = HUNT;
    d->hunt_until = HUNT_TURN;
    prepare_evaluator(&t->evaluator, &t->layout, &t->board, weights_for(&t->board.rules, FC_FAST),
                      (style){freest_runs(&t->board.rules), false});
    if (!hunt_start(&d->hunt, &t->arena, &t->layout, &t->evaluator, t->start)) return false;
    d->hunt.blind = blind ? &d->proof.first.flood.ground : NULL;
    return (d->hunt.echoes = allocate_zeroed(&t->arena, 1 << ECHO_BITS));
}

static inline bool start_in_earnest(decision *d, task *t) {
    d->win_exists = false;
    d->rescue_width = FIRST_RESCUE_WIDTH;
    release(&t->arena, t->first_free);
    return proof_start(&d->proof, &t->arena, &t->layout, t->start) &&
           start_long_hunt(d, t, has_twins(&t->layout));
}

/* Each turn lasts until its share is spent or the task has had `until` states. */
static inline int hunt_turn(decision *d, task *t, uint64_t until) {
    hunt *h = &d->hunt;
    uint64_t before = h->states;
    int status = hunt_run(h, least(before + (until - t->states), d->hunt_until));
    t->states += h->states - before;
    if (status == FC_UNSOLVABLE && h->blind) /* that proves nothing */
        return start_long_hunt(d, t, false) ? FC_RUNNING : FC_OUT_OF_MEMORY;
    if (status != FC_SOLVED) return status;
    bool fits = hunt_line(h, &t->chosen) && offer_line(t, false);
    return fits ? FC_SOLVED : FC_OUT_OF_MEMORY;
}

/* The longer the hunt fails, the likelier a loss, and the proof needs far less time and memory
 * for each state. So its share grows. */
static inline int proof_turn(decision *d, task *t, uint64_t until) {
    uint64_t before = proof_states(&d->proof), hunted = d->hunt.states;
    uint64_t share = hunted * 4 + hunted * hunted / 65536;
    int status = proof_run(&d->proof, t->crew, least(before + (until - t->states), share));
    t->states += proof_states(&d->proof) - before;
    d->win_exists = status == FC_SOLVED;
    return d->win_exists ? FC_RUNNING : status;
}

static inline int rescue_turn(decision *d, task *t, uint64_t until) {
    beam *b = &d->rescue;
    uint64_t before = b->states;
    int status = beam_run(b, before + (until - t->states));
    t->states += b->states - before;
    if (status != FC_SOLVED) return FC_RUNNING; /* a beam's failure proves nothing */
    beam_line(b, &t->chosen);
    return offer_line(t, false) ? FC_SOLVED : FC_OUT_OF_MEMORY;
}

static inline bool pass_turn(decision *d, task *t) {
    if (d->turn == SPRINT) return start_in_earnest(d, t);
    if (d->turn == RESCUE) {
        release(&t->arena, d->before_rescue);
        d->rescue_width *= 2;
    }
    if (d->turn == HUNT && !d->win_exists) {
        d->turn = PROOF;
    } else if (d->hunt.states >= (uint64_t)d->rescue_width * HUNT_STATES_A_WIDTH) {
        d->turn = RESCUE;
        d->before_rescue = t->arena.used;
        return beam_start(&d->rescue, &t->arena, &t->layout, &t->evaluator, t->start,
                          d->rescue_width, RESCUE_DEPTH);
    } else {
        d->turn = HUNT;
        /* Long turns in a long search: the proof's helpers fall asleep between short ones. */
        d->hunt_until += HUNT_TURN * (1 + d->hunt.states / TURNS_LENGTHEN_EVERY);
    }
    return true;
}

static inline int decide_run(decision *d, task *t, uint64_t until) {
    for (;;) {
        int status = d->turn == SPRINT   ? sprint_run(&d->sprint, t, until)
                     : d->turn == PROOF  ? proof_turn(d, t, until)
                     : d->turn == RESCUE ? rescue_turn(d, t, until)
                                         : hunt_turn(d, t, until);
        bool proves_nothing = status == FC_UNSOLVABLE && d->turn == SPRINT;
        if (!proves_nothing && (status != FC_RUNNING || t->states == until)) return status;
        if (!pass_turn(d, t)) return FC_OUT_OF_MEMORY;
    }
}

#endif
