/* One depth-first search through a part of a round. Two of them can run side by side.
 *
 * A dive goes on for a stint at a time. Meanwhile nothing changes the table of costs, and each dive
 * keeps its new visits in a diary. So what it does never depends on how fast the other goes.
 */
#ifndef DIVE_H
#define DIVE_H

#include "shortest/branches.h"

/* All work is counted in states. The unit is about the time that it takes to look at a plan. */
enum { STATE_WORK = 512, STEP_WORK = 64, STINT_WORK = 512 * STATE_WORK };
enum { DIARY_VISITS = 512, DIARY_BITS = 12, MOST_BRANCHES = 16000 };

/* A position on the path. Its branches lie on the stack from `first`; the top is tried first. */
typedef struct {
    plans plans;
    detours detours;
    branch *first;
    branch via;
} frame;

typedef struct {
    uint16_t count, index[1 << DIARY_BITS]; /* by hash: a visit's number from 1, or 0 */
    visit visits[1 + DIARY_VISITS];         /* the first stays vacant */
} diary;

typedef struct {
    _Alignas(64) const layout *layout;
    int round, limit; /* the most that this round allows */
    int depth;        /* -1 when it has nothing left to try */
    bool has_win;     /* the top branch wins */
    uint64_t work;    /* not yet counted */
    frame *path;
    branch_stack branches;
    diary diary;
} dive;

/* False means out of memory. */
static inline bool dive_start(dive *d, arena *a, const layout *l, const cost_table *costs,
                              uint64_t frames) {
    __builtin_memset(d, 0, sizeof *d);
    d->layout = l;
    d->depth = -1;
    d->path = allocate(a, frames * sizeof(frame), 64);
    d->branches.costs = costs;
    uint64_t room = least(frames * MAX_STEPS, MOST_BRANCHES);
    d->branches.next = allocate(a, room * sizeof(branch), 64);
    if (!d->path || !d->branches.next) return false;
    d->branches.end = d->branches.next + room;
    return true;
}

/* Goes down to the next frame, whose plans are made. */
INLINE void descend(dive *d, const branch *via) {
    frame *f = &d->path[++d->depth];
    f->via = *via;
    f->first = d->branches.next;
    d->branches.steps = 0;
    list_branches(&d->branches, d->layout, &f->plans, &f->detours, f->via.at);
    d->work += d->branches.steps * STEP_WORK;
}

static inline void dive_from(dive *d, position start) {
    branch root = {.at = start, .budget = d->limit};
    settle(d->layout, &root.at);
    plans_start(&d->path->plans, d->layout, root.at.key, d->limit);
    d->path->detours = (detours){0};
    d->work += d->path->plans.work;
    descend(d, &root);
}

/* The index of the diary's entry for this position, or the vacant one where it belongs. */
INLINE uint16_t *find_in_diary(diary *y, visit v, uint64_t hash) {
    for (uint64_t i = hash >> (64 - DIARY_BITS);; i++) {
        uint16_t *index = &y->index[i % (1 << DIARY_BITS)];
        if (!*index || is_same_position(&y->visits[*index], v)) return index;
    }
}

/* Goes down the next branch that could lead to a win within the limit, or else back up. */
INLINE void try_branches(dive *d) {
    const layout *l = d->layout;
    frame *f = &d->path[d->depth], *next = f + 1;
    while (d->branches.next > f->first) {
        const branch *b = d->branches.next - 1;
        if (is_won(b->at.key) && b->budget >= 0) {
            d->has_win = true;
            return;
        }
        d->branches.next--;
        if (b->budget < 0) continue;
        visit now = visit_to(b->at.key, d->limit - b->budget, d->round);
        uint16_t *index = find_in_diary(&d->diary, now, b->hash);
        const visit *seen =
            *index ? &d->diary.visits[*index] : find_visit(d->branches.costs, now, b->hash);
        if (seen && is_covered(seen, now)) continue;
        plans_follow(&next->plans, &f->plans, l, b->at.key, b->parked, b->step, b->budget);
        d->work += next->plans.work;
        if (!next->plans.count) continue;
        d->diary.visits[ *index = ++d->diary.count] = now;
        detours_follow(&next->detours, &f->detours, l, f->via.at, b->parked, b->step,
                       at_home(b->at.key));
        descend(d, b);
        return;
    }
    d->depth--;
}

static void run_stint(void *argument) {
    dive *d = argument;
    while (d->depth >= 0 && !d->has_win && d->work < STINT_WORK && d->diary.count < DIARY_VISITS)
        try_branches(d);
}

/* Copies the diary into the table, and empties it. False means that a page is full. */
static inline bool publish_diary(diary *y, cost_table *costs) {
    enum { AHEAD = 8 };
    for (int i = 1; i <= y->count; i++) {
        prefetch_slot(costs, hash_visit(y->visits[min(i + AHEAD, y->count)]));
        visit v = y->visits[i], *slot = find_visit(costs, v, hash_visit(v));
        if (!slot) return false;
        if (!is_covered(slot, v)) record_visit(costs, slot, v);
    }
    __builtin_memset(y, 0, offsetof(diary, visits));
    return true;
}

/* Gives an idle dive the same path as a busy one, and every other branch that is left to try. */
static inline void share_branches(dive *idle, dive *busy) {
    const branch *from = busy->path->first, *top = busy->branches.next;
    busy->branches.next = busy->path->first;
    for (int depth = 0; depth <= busy->depth; depth++) {
        const branch *end = depth < busy->depth ? busy->path[depth + 1].first : top;
        idle->path[depth] = busy->path[depth];
        idle->path[depth].first = idle->branches.next;
        busy->path[depth].first = busy->branches.next;
        for (; from < end; from++) *((top - from) % 2 ? busy : idle)->branches.next++ = *from;
    }
    idle->depth = busy->depth;
}

#endif
