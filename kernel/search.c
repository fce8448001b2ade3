/* One search from start to finish: it decides, and then as its mode asks, shortens and proves. */
#include "decide.h"
#include "shortest/optimal.h"
#include "win/shorten.h"

/* FC_OPTIMAL first tries briefly for a proof, which gives a fair bound and is all that an easy
 * position needs. Then it shortens, since a proof is far quicker with a shortest win in hand. */
enum { PROBE_STATES = 1 << 12, OPTIMAL_POLISH = 1 << 19 };

struct fc_search {
    task task;
    int mode, status;
    enum { DECIDING, PROBING, SHORTENING, DEEPENING } phase;
    int least_cost; /* proved; see optimal.h */
    uint64_t polish, probe_until;
    union {
        decision decision;
        shortening shortening;
        deepening deepening;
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
    s->least_cost = 0;
    s->polish = mode == FC_OPTIMAL ? OPTIMAL_POLISH : polish;

    task *t = &s->task;
    t->first_free = sizeof *s;
    t->arena = (arena){(char *)s, (size_t)least(bytes - padding, MOST_BYTES), t->first_free, 0};
    t->board = *board;
    t->start = load_board(&t->layout, board);
    t->states = 0;
    t->length = -1;
    return decide_start(&s->decision, t) ? s : NULL;
}

/* Each returns false when out of memory. */
static bool start_shortening(fc_search *s) {
    s->phase = SHORTENING;
    return shorten_start(&s->shortening, &s->task, s->polish);
}

static bool start_deepening(fc_search *s) {
    s->phase = s->phase == DECIDING ? PROBING : DEEPENING;
    s->probe_until = s->task.states + PROBE_STATES;
    return deepen_start(&s->deepening, &s->task, s->least_cost);
}

static int advance(fc_search *s, uint64_t until) {
    task *t = &s->task;
    for (bool started = true; started;) {
        if (s->phase == DECIDING) {
            int status = decide_run(&s->decision, t, until);
            if (status != FC_SOLVED || s->mode == FC_FAST) return status;
            started = s->mode == FC_SHORT ? start_shortening(s) : start_deepening(s);
        } else if (s->phase == SHORTENING) {
            int status = shorten_run(&s->shortening, t, until);
            if (status != FC_SOLVED || s->mode == FC_SHORT) return status;
            started = start_deepening(s);
        } else {
            uint64_t turn_ends = s->phase == PROBING ? s->probe_until : UINT64_MAX;
            int status = deepen_run(&s->deepening, t, least(until, turn_ends));
            s->least_cost = s->deepening.limit;
            if (status != FC_RUNNING || t->states < turn_ends) return status;
            started = start_shortening(s);
        }
    }
    return FC_OUT_OF_MEMORY;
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
    return s->mode == FC_OPTIMAL ? cards_away(s->task.start.key) + s->least_cost : 0;
}
