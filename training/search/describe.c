/* Lists the rows of weights that the kernel would sum for each position and move of a lesson. */
#include "lesson.h"

typedef struct {
    int count;
    uint16_t rows[160];
} sum;

INLINE void add_row(sum *s, const int8_t *weights, int row) {
    (void)weights;
    s->rows[s->count++] = row;
}

INLINE void add_sum(sum *s, const sum *more) {
    for (int i = 0; i < more->count; i++) s->rows[s->count++] = more->rows[i];
}

#include "evaluate/inputs.h"

/* A growing list of lists. */
typedef struct {
    int32_t count, *starts, *rows;
} row_lists;

typedef struct {
    int32_t position, time, handicap, right;
} move_facts;

static void append_rows(row_lists *lists, const sum *s) {
    int32_t end = lists->starts[lists->count];
    for (int i = 0; i < s->count; i++) lists->rows[end++] = s->rows[i];
    lists->starts[++lists->count] = end;
}

void describe(const lesson *in, const fc_board *board, row_lists *positions, row_lists *moves,
              move_facts *facts) {
    layout l;
    evaluator e;
    load_board(&l, board);
    prepare_evaluator(&e, &l, board, NULL, in->style);
    for (const example *x = in->examples; x < in->examples + in->count; x++) {
        view v;
        view_position(&v, &e, &l, &x->at);
        append_rows(positions, &v.sum);
        v.sum.count = 0;
        move_sets useful = candidate_moves(&l, &x->at, in->style);
        FOR_EACH_MOVE (card, rest, useful) {
            facts[moves->count] = (move_facts){
                positions->count - 1,
                x->time + (in->home_is_free && rest != HOME),
                (has(stuck(x->at.key), card) ? x->stuck_handicap : x->handicap) +
                    NEED_COST * need_after(x->need, card),
                step_to(rest, card) == x->right,
            };
            sum s;
            view_step(&s, &v, &e, &l, card, rest);
            append_rows(moves, &s);
        }
    }
}
