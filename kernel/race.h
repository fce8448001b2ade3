/* Deciding a hard position: the pursuit and the sieve race, on one thread or on two.
 *
 * They share nothing that changes, and each counts its own states. The race's count is as if they
 * took turns a state at a time, and the winner is the one that finishes first by that count. So the
 * verdict, the line and the count are the same however the work is really divided.
 */
#ifndef RACE_H
#define RACE_H

#include "core/crew.h"
#include "proof/witness.h"
#include "win/pursuit.h"

enum { PURSUIT, SIEVE, SIDES };
enum { STATES_A_TURN = 64, PURSUIT_EIGHTHS_OF_MEMORY = 3 };

typedef struct {
    task *task;
    size_t whole_arena;
    uint64_t began, until;    /* the task's states before the race; the race's own limit */
    uint64_t finished[SIDES]; /* by the race's count; UINT64_MAX until then */
    int status[SIDES];
    _Alignas(64) pursuit pursuit;
    _Alignas(64) sieve sieve;
} race;

/* Each side gets its own part of the memory. False means that a part is too small. */
static inline bool race_start(race *r, task *t) {
    arena *a = &t->arena;
    r->task = t;
    r->whole_arena = a->size;
    r->began = t->states;
    r->finished[PURSUIT] = r->finished[SIEVE] = UINT64_MAX;
    a->size = t->first_free + ((a->size - t->first_free) / 8 * PURSUIT_EIGHTHS_OF_MEMORY & -64);
    return sieve_start(&r->sieve, a->base + a->size, r->whole_arena - a->size, &t->layout,
                       t->start.key) &&
           pursuit_start(&r->pursuit, t);
}

/* How far the race must be run to know its result, or that there is none yet. */
INLINE uint64_t finish_line(race *r) {
    return least(r->until, least(LOAD(&r->finished[PURSUIT]), LOAD(&r->finished[SIEVE])));
}

/* Returns false if that side has nothing more to do. */
static bool race_a_turn(race *r, int side) {
    const uint64_t *states = side == SIEVE ? &r->sieve.states : &r->pursuit.states;
    uint64_t total = finish_line(r), share = side == SIEVE ? total / 2 : total - total / 2;
    if (r->finished[side] != UINT64_MAX || *states >= share) return false;
    uint64_t until = least(share, *states + STATES_A_TURN);
    int status =
        side == SIEVE ? sieve_run(&r->sieve, until) : pursuit_run(&r->pursuit, r->task, until);
    if (status == FC_RUNNING) return true;
    r->status[side] = status;
    /* It is credited with the finish at its next turn, wherever this call's limit fell. */
    STORE(&r->finished[side], 2 * *states + 1 + side);
    return false;
}

static void run_sieve_side(void *r) {
    while (race_a_turn(r, SIEVE)) continue;
}

static inline void run_both_sides(race *r, fc_crew *crew) {
    job sieve_side = {run_sieve_side, r};
    while (!hand_over(crew, &sieve_side)) {
        bool pursuing = race_a_turn(r, PURSUIT), sifting = race_a_turn(r, SIEVE);
        if (!pursuing && !sifting) return;
    }
    while (race_a_turn(r, PURSUIT)) continue;
    wait_for(crew, &sieve_side);
}

static inline int race_run(race *r, uint64_t until) {
    task *t = r->task;
    r->until = until - r->began;
    run_both_sides(r, t->crew);
    t->states = r->began + finish_line(r);
    int winner = r->finished[SIEVE] < r->finished[PURSUIT] ? SIEVE : PURSUIT;
    if (r->finished[winner] > r->until) return FC_RUNNING;
    t->arena.size = r->whole_arena;
    if (r->status[winner] != FC_SOLVED) return r->status[winner];
    bool fits = winner == SIEVE ? sieve_line(&r->sieve, t->start, &t->chosen)
                                : pursuit_line(&r->pursuit, &t->chosen);
    return fits && offer_line(t, false) ? FC_SOLVED : FC_OUT_OF_MEMORY;
}

#endif
