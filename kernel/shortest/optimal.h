/* Finding a shortest win, or proving that the one in hand is: depth-first rounds, each allowing
 * a cost of four more than the last, up to one less than that win's. docs/shortest.md shows that
 * nothing left out is needed. Two dives share each round, on one thread or on two.
 *
 * The cost of a win is its length less the cards that start away from home. So a move home
 * costs 0, taking back 2, and any other move 1.
 */
#ifndef OPTIMAL_H
#define OPTIMAL_H

#include "core/crew.h"
#include "shortest/dive.h"
#include "shortest/shorten.h"

enum { PAGE_WORK = 256 * STATE_WORK };

/* Each round repeats the last, and one that allows two more is seldom three times its size. */
enum { ROUND_STEP = 4 };

/* A proof is far quicker with a shortest win in hand, so beams take turns to look for one. They
 * begin once it is clear that the proof is not tiny, and then get a state for every few of its. */
enum { TINY_PROOF = 1024, FIRST_BEAM_STATES = 16384, PROOF_STATES_A_BEAM_STATE = 4 };

/* Until a proof is this large, it has only one dive. */
enum { DIVES = 2, WORTH_SHARING = 16384 };

typedef struct {
    int proved; /* no win costs less */
    bool in_round;
    uint64_t work; /* not yet counted */
    cost_table costs;

    uint64_t proof_states, beam_states;
    uint32_t next_width; /* 0 once no beam can help */
    size_t before_beam;  /* in the arena; 0 while no beam runs */
    beam beam;
    dive dives[DIVES];
} deepening;

#define FOR_EACH_DIVE(v, d) for (dive *v = (d)->dives; v < (d)->dives + DIVES; v++)

/* The task must hold a win. False means out of memory, here and below. */
static inline bool deepen_start(deepening *d, task *t) {
    release(&t->arena, t->first_free);
    __builtin_memset(d, 0, offsetof(deepening, beam));
    d->next_width = FIRST_WIDTH;
    FOR_EACH_DIVE (v, d)
        if (!dive_start(v, &t->arena, &t->layout, &d->costs, t->length + 1)) return false;
    return costs_start(&d->costs, &t->arena);
}

INLINE int last_limit(const task *t) { return t->length - 1 - cards_away(t->start.key); }

static inline void start_round(deepening *d, const task *t) {
    d->in_round = true;
    FOR_EACH_DIVE (v, d) {
        v->limit = d->proved + (last_limit(t) - d->proved) % ROUND_STEP;
        v->round++;
    }
    dive_from(d->dives, t->start);
}

/* After a shorter win the round goes on with a lower limit. All that it has done still holds. */
static inline void tighten(deepening *d, const task *t) {
    int excess = d->dives->limit - last_limit(t);
    if (!d->in_round || excess <= 0) return;
    FOR_EACH_DIVE (v, d) {
        v->limit -= excess;
        if (v->depth < 0) continue;
        for (branch *b = v->path->first; b < v->branches.next; b++) b->budget -= excess;
    }
}

/* Offers the win that a dive has stopped at. */
static inline void offer_path(dive *v, task *t) {
    const branch *last = --v->branches.next;
    v->has_win = false;
    t->chosen.length = 0;
    for (int i = 0; i <= v->depth; i++)
        spell_branch(t->chosen.steps, &t->chosen.length, &t->layout, v->path[i].via.at,
                     i < v->depth ? &v->path[i + 1].via : last);
    offer_line(t, false);
}

/* Each dive makes one stint, and then they tell each other what they found. */
static inline bool run_dives(deepening *d, task *t) {
    dive *one = d->dives, *other = one + 1;
    if (d->proof_states > WORTH_SHARING) {
        if (other->depth < 0) share_branches(other, one);
        else if (one->depth < 0) share_branches(one, other);
    }
    job other_stint = {run_stint, other};
    bool is_helped = other->depth >= 0 && hand_over(t->crew, &other_stint);
    run_stint(one);
    if (is_helped) wait_for(t->crew, &other_stint);
    else run_stint(other);

    FOR_EACH_DIVE (v, d) {
        if (v->branches.overflowed || !publish_diary(&v->diary, &d->costs)) return false;
        if (v->has_win) offer_path(v, t);
        d->work += v->work;
        v->work = 0;
    }
    tighten(d, t);
    d->in_round = one->depth >= 0 || other->depth >= 0;
    if (!d->in_round) d->proved = one->limit + 1;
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
    if (must_grow(&d->costs, DIVES * DIARY_VISITS)) {
        d->work += PAGE_WORK;
        return split_page(&d->costs, &t->arena);
    }
    if (is_beams_turn(d)) return start_beam(d, t);
    if (!d->in_round) start_round(d, t);
    return run_dives(d, t);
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
