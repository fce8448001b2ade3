/* The proof of a loss. The blind game is usually far smaller than the real one, but now and then it
 * slips past the very thing that loses the deal, and is then far larger. So once a blind attempt
 * has grown large, an attempt on the real game takes every other turn. Either may finish. */
#ifndef PROVE_H
#define PROVE_H

#include "proof/attempt.h"

enum { PROOF_TURN = 1 << 16, FIRST_REAL_TURN = 4 };

typedef struct {
    attempt first, real; /* the second has no lanes until its first turn */
    attempt *running;
    uint64_t turns;
} proof;

static inline uint64_t proof_states(const proof *p) {
    return flood_states(&p->first.flood) + flood_states(&p->real.flood);
}

/* False means out of memory, here and below. */
static inline bool proof_start(proof *p, arena *a, const layout *l, position start) {
    p->real.flood.lanes = 0;
    p->running = &p->first;
    p->turns = 1;
    return attempt_start(&p->first, a, l, start.key, THREES_UP);
}

static inline bool next_turn(proof *p) {
    const flood *f = &p->first.flood;
    uint64_t turn = p->turns++;
    bool real_began = p->real.flood.lanes;
    /* If the first has come to the real game too, only the one that got there earlier goes on. */
    bool real_is_next = f->ground.blind ? turn >= FIRST_REAL_TURN && turn % 2 == 0 : real_began;
    p->running = real_is_next ? &p->real : &p->first;
    return !real_is_next || real_began ||
           attempt_start(&p->real, f->arena, f->ground.layout, p->first.start, NO_CARD);
}

/* FC_SOLVED only says that a win exists. */
static inline int proof_run(proof *p, fc_crew *crew, uint64_t until) {
    int status = FC_RUNNING;
    for (uint64_t states; status == FC_RUNNING && (states = proof_states(p)) < until;) {
        if (states == p->turns * PROOF_TURN && !next_turn(p)) return FC_OUT_OF_MEMORY;
        uint64_t share = least(until, p->turns * PROOF_TURN) - states;
        status = attempt_run(p->running, crew, flood_states(&p->running->flood) + share);
    }
    return status;
}

#endif
