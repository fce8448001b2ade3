/* The interface of one search. */
#include "phases.h"

static bool is_any_suit(const fc_search *s) { return s->task.board.rules.build == FC_ANY_SUIT; }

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
    t->arena = (arena){(char *)s, (size_t)least(bytes - padding, MOST_BYTES), t->first_free};
    t->board = *board;
    t->crew = NULL;
    t->states = 0;
    t->length = -1;
    return (is_any_suit(s) ? begin_on_any_suit : begin)(s) ? s : NULL;
}

int fc_search_run(fc_search *s, uint64_t until) {
    if (s->status == FC_RUNNING && until >= s->task.states)
        s->status = (is_any_suit(s) ? advance_on_any_suit : advance)(s, until);
    return s->status;
}

void fc_search_share(fc_search *s, fc_crew *crew) { s->task.crew = crew; }

int fc_help(fc_crew *crew) { return take_job(crew); }

uint64_t fc_search_states(const fc_search *s) { return s->task.states; }

int fc_search_length(const fc_search *s) { return s->task.length; }

const fc_move *fc_search_moves(const fc_search *s) { return s->task.moves; }

int fc_search_bound(const fc_search *s) {
    const uint8_t *home = s->task.board.home;
    int least_cost = s->phase == DEEPENING ? s->deepening.proved : 0;
    return s->mode == FC_OPTIMAL ? 52 - home[0] - home[1] - home[2] - home[3] + least_cost : 0;
}
