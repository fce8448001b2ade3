/* What the methods of one search share: the problem, the memory, the count and the best line. */
#ifndef TASK_H
#define TASK_H

#include "arena.h"
#include "board.h"
#include "evaluate.h"

typedef struct {
    evaluator evaluator;
    layout layout;
    fc_board board;
    position start;
    arena arena;
    size_t first_free; /* in the arena; each method starts again from here */
    uint64_t states;
    int length; /* of the best win, in `moves`; -1 for none */
    line chosen, complete;
    fc_move moves[MAX_LINE];
} task;

INLINE uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* Keeps the win in `complete`, which has every move, if it is the shortest yet. */
static inline void offer_complete_line(task *t) {
    remove_detours(&t->complete, &t->layout, t->start);
    if (t->length >= 0 && t->complete.length >= t->length) return;
    t->length = t->complete.length;
    write_moves(t->moves, &t->complete, &t->board, &t->layout, t->start);
}

/* The same for the win in `chosen`, which lacks the safe moves. False if it does not fit. */
static inline bool offer_line(task *t) {
    if (!complete_line(&t->complete, &t->chosen, &t->layout, t->start)) return false;
    offer_complete_line(t);
    return true;
}

#endif
