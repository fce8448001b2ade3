/* An attempt at a proof: a flood of the blind game, which now and then lets a loose one try to
 * finish for it. If the blind game can be won, it starts again with the names of more cards kept,
 * until the game is the real one.
 *
 * Every win passes through a position that waits in the main flood. The loose game is sometimes
 * won where the real one is lost, but less often the later it starts.
 */
#ifndef ATTEMPT_H
#define ATTEMPT_H

#include "proof/flood.h"

/* A try may use half as many states as the main flood has had. */
enum { FIRST_TRY = 1 << 13, TRY_GROWTH = 4 };
/* The cards that may pass for their twins. */
enum { THREES_UP, EIGHTS_UP, NO_CARD };
static const cards BLINDNESS[] = {ACES * 0x1FFC, ACES * 0x1F80, 0};

typedef struct {
    flood flood;
    key start;
    const cards *blindness;
    int main_level;    /* where the main flood waits during a try */
    uint64_t began;    /* the states before this main flood, and in its tries */
    uint64_t next_try; /* in the main flood's own states */
    uint64_t try_began, try_ends;
} attempt;

static inline int begin_flood(attempt *p) {
    flood *f = &p->flood;
    f->ground.blind = has_twins(f->ground.layout) ? *p->blindness : 0;
    p->began = flood_states(f);
    p->next_try = has_twins(f->ground.layout) ? FIRST_TRY : UINT64_MAX;
    key tidy = tidied(&f->ground, p->start, frozen_in(f->lane[0], p->start), false);
    return store(f->lane[0], tidy, false) ? flood_advance(f, 0) : FC_OUT_OF_MEMORY;
}

/* False means out of memory. */
static inline bool attempt_start(attempt *p, arena *a, const layout *l, key start, int blindness) {
    *p = (attempt){.flood.arena = a, .start = start, .blindness = &BLINDNESS[blindness]};
    ground_start(&p->flood.ground, l, start);
    return add_lane(&p->flood) && begin_flood(p) != FC_OUT_OF_MEMORY;
}

static inline int end_try(attempt *p) {
    flood_drop(&p->flood);
    p->flood.loose = false;
    p->began += flood_states(&p->flood) - p->try_began;
    return flood_advance(&p->flood, p->main_level);
}

static inline int after_level(attempt *p) {
    flood *f = &p->flood;
    int status = flood_advance(f, f->level + 1);
    uint64_t states = flood_states(f), own = states - p->began;
    if (status == FC_SOLVED && f->loose) return end_try(p);
    while (status == FC_SOLVED && f->ground.blind) {
        flood_drop(f);
        p->blindness++;
        status = begin_flood(p), own = 0;
    }
    if (status == FC_RUNNING && !f->loose && own >= p->next_try) {
        f->loose = true;
        p->main_level = f->level;
        p->try_began = states;
        p->try_ends = states + own / 2;
        p->next_try = own * TRY_GROWTH;
    }
    return status;
}

/* FC_SOLVED only says that a win exists. */
static inline int attempt_run(attempt *p, fc_crew *crew, uint64_t until) {
    flood *f = &p->flood;
    int status = FC_RUNNING;
    for (uint64_t states; status == FC_RUNNING && (states = flood_states(f)) < until;) {
        uint64_t stop = f->loose ? least(until, p->try_ends) : until;
        if (states == stop) status = end_try(p);
        else if (level_is_done(f)) status = after_level(p);
        else if (!flood_run(f, crew, stop - states)) status = FC_OUT_OF_MEMORY;
    }
    return status;
}

#endif
