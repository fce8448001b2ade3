/* Reaching a verdict. A sprint wins nearly every winnable deal, and the race takes the rest. */
#ifndef DECIDE_H
#define DECIDE_H

#include "race.h"
#include "win/sprint.h"

typedef struct {
    bool racing;
    union {
        sprint sprint;
        race race;
    };
} decision;

/* False means out of memory. */
static inline bool decide_start(decision *d, task *t) {
    d->racing = false;
    return sprint_start(&d->sprint, t);
}

static inline int decide_run(decision *d, task *t, uint64_t until) {
    if (!d->racing) {
        int status = sprint_run(&d->sprint, t, until);
        if (status != FC_UNSOLVABLE) return status; /* a sprint's failure proves nothing */
        d->racing = true;
        if (!race_start(&d->race, t)) return FC_OUT_OF_MEMORY;
    }
    return race_run(&d->race, until);
}

#endif
