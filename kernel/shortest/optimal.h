/* Finding a shortest win, or proving that the one in hand is: depth-first rounds, each allowing
 * a cost of four more than the last, up to one less than that win's. docs/shortest.md shows that
 * nothing left out is needed.
 *
 * The cost of a win is its length less the cards that start away from home. So a move home
 * costs 0, taking back 2, and any other move 1.
 */
#ifndef OPTIMAL_H
#define OPTIMAL_H

#include "shortest/branches.h"
#include "shortest/costs.h"
#include "shortest/shorten.h"

/* All work is counted in states. The unit is about the time that it takes to look at a plan. */
enum { STATE_WORK = 512, STEP_WORK = 64, PAGE_WORK = 256 * STATE_WORK };

/* Each round repeats the last, and one that allows two more is seldom three times its size. */
enum { ROUND_STEP = 4 };

/* A proof is far quicker with a shortest win in hand, so beams take turns to look for one. They
 * begin once it is clear that the proof is not tiny, and then get a state for every few of its. */
enum { TINY_PROOF = 1024, FIRST_BEAM_STATES = 16384, PROOF_STATES_A_BEAM_STATE = 4 };

/* A position on the path. Its branches lie on the stack from `first`, and are tried from the top.
 */
typedef struct {
    plans plans;
    detours detours;
    branch *first;
    branch via;
} frame;

typedef struct {
    int proved;       /* no win costs less */
    int round, limit; /* the most that this round allows */
    int depth;        /* between rounds, -1 */
    uint64_t work;    /* not yet counted */
    frame *path;
    branch_stack branches;
    cost_table costs;

    uint64_t proof_states, beam_states;
    uint32_t next_width; /* 0 once no beam can help */
    size_t before_beam;  /* in the arena; 0 while no beam runs */
    beam beam;
} deepening;

/* The task must hold a win. False means out of memory, here and below. */
static inline bool deepen_start(deepening *d, task *t) {
    release(&t->arena, t->first_free);
    __builtin_memset(d, 0, offsetof(deepening, beam));
    d->depth = -1;
    d->next_width = FIRST_WIDTH;
    uint64_t frames = t->length + 1, branches = frames * MAX_STEPS;
    d->path = allocate(&t->arena, frames * sizeof(frame), 64);
    d->branches.next = allocate(&t->arena, branches * sizeof(branch), 64);
    if (!d->path || !d->branches.next) return false;
    d->branches.end = d->branches.next + branches;
    d->branches.costs = &d->costs;
    return costs_start(&d->costs, &t->arena);
}

/* Goes down to the next frame, whose plans are made. */
INLINE bool descend(deepening *d, const layout *l, const branch *via) {
    frame *f = &d->path[++d->depth];
    f->via = *via;
    f->first = d->branches.next;
    d->branches.steps = 0;
    list_branches(&d->branches, l, &f->plans, &f->detours, f->via.at);
    d->work += d->branches.steps * STEP_WORK;
    return !d->branches.overflowed;
}

INLINE int last_limit(const task *t) { return t->length - 1 - cards_away(t->start.key); }

static inline bool start_round(deepening *d, const task *t) {
    d->limit = d->proved + (last_limit(t) - d->proved) % ROUND_STEP;
    d->round++;
    branch root = {.at = t->start, .budget = d->limit};
    settle(&t->layout, &root.at);
    plans_start(&d->path->plans, &t->layout, root.at.key, d->limit);
    d->path->detours = (detours){0};
    d->work += d->path->plans.work;
    return descend(d, &t->layout, &root);
}

/* After a shorter win the round goes on with a lower limit. All that it has done still holds. */
static inline void tighten(deepening *d, const task *t) {
    int excess = d->limit - last_limit(t);
    if (d->depth < 0 || excess <= 0) return;
    d->limit -= excess;
    for (branch *b = d->path->first; b < d->branches.next; b++) b->budget -= excess;
}

/* Offers the win that `last` completes. */
static inline void offer_path(deepening *d, task *t, const branch *last) {
    t->chosen.length = 0;
    for (int i = 0; i <= d->depth; i++)
        spell_branch(t->chosen.steps, &t->chosen.length, &t->layout, d->path[i].via.at,
                     i < d->depth ? &d->path[i + 1].via : last);
    offer_line(t, false);
    tighten(d, t);
}

/* Whether the position was reached more cheaply, or has been searched with this budget. */
INLINE bool is_covered(const visit *seen, visit now) {
    return seen->round &&
           (seen->cost < now.cost || (seen->cost == now.cost && seen->round == now.round));
}

/* Goes down the next branch that could lead to a win within the limit, or else back up. */
INLINE bool try_branches(deepening *d, task *t) {
    const layout *l = &t->layout;
    frame *f = &d->path[d->depth], *next = f + 1;
    while (d->branches.next > f->first) {
        const branch *b = --d->branches.next;
        if (b->budget < 0) continue;
        if (is_won(b->at.key)) {
            offer_path(d, t, b);
            return true;
        }
        visit now = visit_to(b->at.key, d->limit - b->budget, d->round);
        visit *seen = find_visit(&d->costs, now, b->hash);
        if (!seen) return false;
        if (is_covered(seen, now)) continue;
        plans_follow(&next->plans, &f->plans, l, b->at.key, b->parked, b->step, b->budget);
        d->work += next->plans.work;
        if (!next->plans.count) continue;
        record_visit(&d->costs, seen, now);
        detours_follow(&next->detours, &f->detours, l, f->via.at, b->parked, b->step,
                       at_home(b->at.key));
        return descend(d, l, b);
    }
    if (--d->depth < 0) d->proved = d->limit + 1;
    return true;
}

INLINE bool is_beams_turn(const deepening *d) {
    uint64_t share = FIRST_BEAM_STATES + d->proof_states / PROOF_STATES_A_BEAM_STATE;
    return d->beam_states < share && d->proof_states > TINY_PROOF && d->next_width;
}

static inline bool start_beam(deepening *d, task *t) {
    d->before_beam = t->arena.used;
    return start_pass(&d->beam, t, d->next_width);
}

static inline void run_beam(deepening *d, task *t, uint64_t until) {
    if (run_pass(&d->beam, t, until) == FC_RUNNING) return;
    d->beam_states += d->beam.states;
    d->next_width = was_last_pass(&d->beam) ? 0 : 2 * d->beam.width;
    release(&t->arena, d->before_beam);
    d->before_beam = 0;
    tighten(d, t);
}

INLINE bool deepen_step(deepening *d, task *t, uint64_t until) {
    if (d->before_beam) {
        run_beam(d, t, until);
        return true;
    }
    if (must_grow(&d->costs)) {
        d->work += PAGE_WORK;
        return split_page(&d->costs, &t->arena);
    }
    if (is_beams_turn(d)) return start_beam(d, t);
    return d->depth < 0 ? start_round(d, t) : try_branches(d, t);
}

/* FC_SOLVED once the task's win is proved shortest. */
static inline int deepen_run(deepening *d, task *t, uint64_t until) {
    for (;;) {
        uint64_t states = least(d->work / STATE_WORK, until - t->states);
        t->states += states;
        d->work -= states * STATE_WORK;
        d->proof_states += states;
        if (t->states == until) return FC_RUNNING;
        if (cards_away(t->start.key) + d->proved >= t->length) return FC_SOLVED;
        if (!deepen_step(d, t, until)) return FC_OUT_OF_MEMORY;
    }
}

#endif
