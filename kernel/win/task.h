/* What the methods of one search share: the problem, the memory, the count and the best line. */
#ifndef TASK_H
#define TASK_H

#include "core/arena.h"
#include "win/write.h"
#include "evaluate/evaluate.h"

typedef struct {
    evaluator evaluator;
    layout layout;
    fc_board board;
    position start;
    arena arena;
    fc_crew *crew;
    size_t first_free; /* in the arena; each method starts again from here */
    uint64_t states;
    int length; /* of the best win, in `moves`; -1 for none */
    line chosen, complete;
    fc_move moves[MAX_LINE];
} task;

/* Keeps the win in `chosen`, which lacks its forced moves, if it is the shortest yet. Returns
 * false if it does not fit. */
static inline bool offer_line(task *t, bool hasty) {
    if (!complete_line(&t->complete, &t->chosen, &t->layout, t->start, hasty)) return false;
    remove_detours(&t->complete, &t->layout, t->start);
    if (t->length < 0 || t->complete.length < t->length)
        t->length = write_moves(t->moves, &t->complete, &t->board, &t->layout, t->start, false);
    return true;
}

#endif
