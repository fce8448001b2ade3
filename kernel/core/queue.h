/* The moves that wait to be tried, lowest priority first. A position is built only when the
 * move that leads to it is taken, and most never are. */
#ifndef QUEUE_H
#define QUEUE_H

#include "core/arena.h"
#include "core/position.h"

typedef struct {
    uint32_t next; /* the following move of the same priority */
    step step;
    uint16_t index; /* in its node's list, which leads back to the node */
} waiting_move;

/* An expanded position, followed in memory by its moves. */
typedef struct {
    position at;
    uint32_t origin; /* how it was reached; the search gives the meaning */
    uint32_t depth;
    waiting_move moves[];
} node;

enum { PRIORITIES = 4096 };

/* A list for each priority. Two levels of bits say which are in use, so only they need clearing. */
typedef struct {
    uint64_t groups, in_use[PRIORITIES / 64];
    uint32_t head[PRIORITIES];
} queue;

INLINE const node *node_of(const waiting_move *move) {
    return (const node *)((const char *)(move - move->index) - offsetof(node, moves));
}

INLINE void queue_clear(queue *q) { __builtin_memset(q, 0, offsetof(queue, head)); }

INLINE void queue_push(queue *q, const arena *a, waiting_move *move, int priority) {
    unsigned p = (unsigned)max(0, min(priority, PRIORITIES - 1));
    move->next = q->head[p] & -(uint32_t)has(q->in_use[p / 64], p % 64);
    q->head[p] = reference(a, move);
    q->in_use[p / 64] |= just(p % 64);
    q->groups |= just(p / 64);
}

/* The lowest priority. Something must wait. */
INLINE int queue_front(const queue *q) {
    int group = first(q->groups);
    return group * 64 + first(q->in_use[group]);
}

/* Fetches the move that would be popped next, and its node. */
INLINE void queue_prefetch(const queue *q, const arena *a) {
    if (!q->groups) return;
    const char *move = referent(a, q->head[queue_front(q)]);
    __builtin_prefetch(move);
    __builtin_prefetch(move - 64);
}

/* Returns NULL if nothing waits. */
INLINE const waiting_move *queue_pop(queue *q, const arena *a) {
    if (!q->groups) return NULL;
    int p = queue_front(q), group = p / 64;
    const waiting_move *move = referent(a, q->head[p]);
    q->head[p] = move->next;
    q->in_use[group] ^= (uint64_t)!move->next << p % 64;
    q->groups ^= (uint64_t)!q->in_use[group] << group;
    return move;
}

#endif
