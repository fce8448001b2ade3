/* A breadth-first walk over positions, which remembers the way to each. */
#ifndef COACH_WALK_H
#define COACH_WALK_H

#include "coach/routes.h"

typedef struct {
    position position;
    uint32_t before, next; /* references: the stop that it came from, and the next in the queue */
    step step;
    uint16_t depth;
} stop;

typedef struct {
    arena arena;
    table seen;
    stop *last;
    uint64_t size;
    bool is_out_of_memory;
} walk;

/* Queues a position. Returns NULL if it has been seen, or there is no room. */
static stop *walk_to(walk *w, position p, const stop *before, step s) {
    uint64_t hash = hash_key(p.key), unused = 0;
    while (!w->is_out_of_memory && table_is_full(&w->seen))
        w->is_out_of_memory = !table_grow(&w->seen, &w->arena, &unused);
    uint64_t *vacancy =
        w->is_out_of_memory ? NULL : table_vacancy(&w->seen, &w->arena, p.key, hash);
    if (!vacancy) return NULL;
    stop *added = allocate(&w->arena, sizeof *added, 8);
    w->is_out_of_memory = !added;
    if (!added) return NULL;

    *added = (stop){.position = p, .step = s};
    if (before) {
        added->before = reference(&w->arena, before);
        added->depth = before->depth + 1;
        w->last->next = reference(&w->arena, added);
    }
    table_add(&w->seen, &w->arena, vacancy, &added->position.key, hash);
    w->size++;
    return w->last = added;
}

/* Returns the first stop, or NULL if there is no room. The table comes before it in `room`, so no
 * stop's reference is 0. */
static stop *start_walk(walk *w, arena room, position start) {
    *w = (walk){.arena = room};
    w->is_out_of_memory = !table_clear(&w->seen, &w->arena, LEAST_BITS);
    return walk_to(w, start, NULL, 0);
}

static const stop *stop_at(const walk *w, uint32_t ref) {
    return ref ? referent(&w->arena, ref) : NULL;
}

/* Writes the steps that lead to a stop, as many as fit, and returns their number. */
static int steps_to_stop(const walk *w, const stop *end, step steps[LONGEST_OPENING]) {
    for (const stop *at = end; at->depth; at = stop_at(w, at->before))
        if (at->depth <= LONGEST_OPENING) steps[at->depth - 1] = at->step;
    return min(end->depth, LONGEST_OPENING);
}

#endif
