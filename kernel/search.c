/* One search from start to finish: it decides, and then as its mode asks, shortens. */
#include "decide.h"
#include "shorten.h"

struct fc_search {
    task task;
    int mode, status;
    enum { DECIDING, SHORTENING } phase;
    uint64_t polish;
    union {
        decision decision;
        shortening shortening;
    };
};

fc_search *fc_search_start(void *memory, uint64_t bytes, const fc_board *board, int mode,
                           uint64_t polish) {
    size_t padding = -(uintptr_t)memory & 63;
    if (bytes < padding + sizeof(fc_search)) return NULL;
    fc_search *s = (fc_search *)((char *)memory + padding);
    s->mode = mode;
    s->status = FC_RUNNING;
    s->phase = DECIDING;
    s->polish = polish;

    task *t = &s->task;
    t->first_free = sizeof *s;
    t->arena = (arena){(char *)s, (size_t)(bytes - padding), t->first_free, 0};
    t->board = *board;
    t->start = load_board(&t->layout, board);
    t->states = 0;
    t->length = -1;
    return decide_start(&s->decision, t) ? s : NULL;
}

static int advance(fc_search *s, uint64_t until) {
    if (s->phase == DECIDING) {
        int status = decide_run(&s->decision, &s->task, until);
        if (status != FC_SOLVED || s->mode == FC_FAST) return status;
        s->phase = SHORTENING;
        if (!shorten_start(&s->shortening, &s->task, s->polish)) return FC_OUT_OF_MEMORY;
    }
    return shorten_run(&s->shortening, &s->task, until);
}

int fc_search_run(fc_search *s, uint64_t until) {
    if (s->status == FC_RUNNING && until >= s->task.states) s->status = advance(s, until);
    return s->status;
}

uint64_t fc_search_states(const fc_search *s) { return s->task.states; }

uint64_t fc_search_bytes(const fc_search *s) {
    const arena *a = &s->task.arena;
    return a->used > a->peak ? a->used : a->peak;
}

int fc_search_length(const fc_search *s) { return s->task.length; }

const fc_move *fc_search_moves(const fc_search *s) { return s->task.moves; }

int fc_search_bound(const fc_search *s) {
    return s->mode == FC_OPTIMAL ? 52 - count(at_home(s->task.start.key)) : 0;
}
