/* The proof of a loss: an exact flood, which now and then lets a loose one try to finish for it.
 *
 * Every win passes through a position that waits in the exact flood. The loose game is sometimes
 * won where the real one is lost, but less often the later it starts.
 */
#ifndef PROVE_H
#define PROVE_H

#include "proof/flood.h"

/* A try may use as many states as the exact flood has had. */
enum { FIRST_TRY = 1 << 14, TRY_GROWTH = 4 };

typedef struct {
    ground ground;
    page_pool pool;
    flood exact, loose;
    uint64_t next_try; /* in the exact flood's states */
    uint64_t try_ends; /* in the loose flood's; 0 between tries */
} proof;

INLINE uint64_t proof_states(const proof *p) { return p->exact.states + p->loose.states; }

static inline bool proof_start(proof *p, arena *a, const layout *l, position start) {
    ground_start(&p->ground, l, start.key);
    p->pool = (page_pool){a, NULL};
    p->exact = p->loose = (flood){.ground = &p->ground, .pool = &p->pool, .bucket = -1};
    p->loose.lender = &p->exact;
    /* Only in alternating colours are twins the two parents of a card. */
    p->next_try = l->rules.build == FC_ALTERNATE ? FIRST_TRY : UINT64_MAX;
    p->try_ends = 0;
    key tidy = tidied(&p->ground, start.key, frozen_in(&p->exact, start.key), false);
    return flood_store(&p->exact, tidy);
}

/* FC_SOLVED only says that a win exists. */
static inline int proof_run(proof *p, uint64_t until) {
    while (proof_states(p) < until) {
        if (!p->try_ends) {
            uint64_t stop = least(until - p->loose.states, p->next_try);
            int status = flood_run(&p->exact, stop);
            if (status != FC_RUNNING || p->exact.states < p->next_try) return status;
            p->try_ends = p->loose.states + p->next_try;
            p->next_try *= TRY_GROWTH;
        } else {
            uint64_t stop = least(until - p->exact.states, p->try_ends);
            int status = flood_run(&p->loose, stop);
            if (status == FC_UNSOLVABLE || status == FC_OUT_OF_MEMORY) return status;
            if (status == FC_RUNNING && proof_states(p) == until) return status;
            flood_reset(&p->loose);
            p->try_ends = 0;
        }
    }
    return FC_RUNNING;
}

#endif
