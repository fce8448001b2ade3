/* The long search for a win: a hunt, with now and then a beam, which does not linger in dead ends
 * as a hunt can. Each beam is twice as wide as the last. */
#ifndef PURSUIT_H
#define PURSUIT_H

#include "evaluate/weights.h"
#include "win/beam.h"
#include "win/hunt.h"
#include "win/task.h"

enum { FIRST_RESCUE_WIDTH = 128, RESCUE_DEPTH = 128 };
/* The hunt's turns grow with the beams, but only so far: it keeps all its states in memory. */
enum { HUNT_STATES_A_WIDTH = 8, LONGEST_HUNT_TURN = 1 << 17 };

typedef struct {
    uint64_t states;
    bool in_beam;
    uint32_t width;     /* of the next beam; 0 if a wider one would be no use */
    uint64_t turn_ends; /* in the hunt's states */
    size_t before_beam; /* in the arena */
    hunt hunt;
    beam beam;
} pursuit;

static inline void start_hunt_turn(pursuit *p) {
    uint64_t turn = least((uint64_t)p->width * HUNT_STATES_A_WIDTH, LONGEST_HUNT_TURN);
    p->in_beam = false;
    p->turn_ends = p->width ? p->hunt.states + turn : UINT64_MAX;
}

/* False means out of memory. */
static inline bool pursuit_start(pursuit *p, task *t) {
    release(&t->arena, t->first_free);
    prepare_evaluator(&t->evaluator, &t->layout, &t->board, weights_for(&t->board.rules, FC_FAST),
                      (style){freest_runs(&t->board.rules), false});
    if (!hunt_start(&p->hunt, &t->arena, &t->layout, &t->evaluator, t->start)) return false;
    p->hunt.echoes = allocate_zeroed(&t->arena, 1 << ECHO_BITS);
    p->states = 0;
    p->width = FIRST_RESCUE_WIDTH;
    start_hunt_turn(p);
    return p->hunt.echoes;
}

static inline int hunt_turn(pursuit *p, task *t, uint64_t until) {
    hunt *h = &p->hunt;
    uint64_t before = h->states;
    int status = hunt_run(h, least(before + (until - p->states), p->turn_ends));
    p->states += h->states - before;
    if (status != FC_RUNNING || h->states < p->turn_ends) return status;
    p->in_beam = true;
    p->before_beam = t->arena.used;
    bool fits = beam_start(&p->beam, &t->arena, &t->layout, &t->evaluator, t->start, p->width,
                           RESCUE_DEPTH);
    return fits ? FC_RUNNING : FC_OUT_OF_MEMORY;
}

static inline int beam_turn(pursuit *p, task *t, uint64_t until) {
    uint64_t before = p->beam.states;
    int status = beam_run(&p->beam, before + (until - p->states));
    p->states += p->beam.states - before;
    if (status != FC_UNSOLVABLE) return status;
    release(&t->arena, p->before_beam); /* a beam's failure proves nothing */
    p->width = p->beam.overflowed ? p->width * 2 : 0;
    start_hunt_turn(p);
    return FC_RUNNING;
}

static inline int pursuit_run(pursuit *p, task *t, uint64_t until) {
    int status = FC_RUNNING;
    while (status == FC_RUNNING && p->states < until)
        status = p->in_beam ? beam_turn(p, t, until) : hunt_turn(p, t, until);
    return status;
}

/* The chosen moves of the win just found. Returns false if they do not fit. */
static inline bool pursuit_line(const pursuit *p, line *chosen) {
    if (!p->in_beam) return hunt_line(&p->hunt, chosen);
    beam_line(&p->beam, chosen);
    return true;
}

#endif
