/* Handing a job to another thread, if one is waiting for it. The kernel starts no threads. */
#ifndef CREW_H
#define CREW_H

#include "core/cards.h"
#include "freecell.h"

#define LOAD(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)
#define STORE(place, value) __atomic_store_n(place, value, __ATOMIC_RELEASE)

typedef struct {
    void (*run)(void *);
    void *argument;
} job;

/* A crew's `work` is NULL while no helper is there, the crew itself while one waits, and then the
 * job until it is done. */
INLINE bool change_work(fc_crew *crew, void *from, void *to) {
    return LOAD(&crew->work) == from &&
           __atomic_compare_exchange_n(&crew->work, &from, to, false, __ATOMIC_ACQ_REL,
                                       __ATOMIC_ACQUIRE);
}

INLINE bool hand_over(fc_crew *crew, job *work) { return crew && change_work(crew, crew, work); }

INLINE void wait_for(fc_crew *crew, job *work) {
    while (LOAD(&crew->work) == work) continue;
}

/* The helper's side. Returns false if no job came in about a millisecond. */
static inline bool take_job(fc_crew *crew) {
    if (!change_work(crew, NULL, crew)) return false;
    for (int waited = 0; waited < 1 << 21 && LOAD(&crew->work) == crew; waited++) continue;
    if (change_work(crew, crew, NULL)) return false;
    job *work = LOAD(&crew->work);
    work->run(work->argument);
    STORE(&crew->work, NULL);
    return true;
}

#endif
