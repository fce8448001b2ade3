/* The table of moves: each legal move, with what it leads to. */
#ifndef COACH_OPTIONS_H
#define COACH_OPTIONS_H

#include "coach/guide.h"
#include "coach/losses.h"

enum { OPTION_CELL_STATES = 150000 };
enum { TABLE_LOSS_STATES = 150000 }; /* shared among the moves that lose */

static int count_losing_steps(fc_coach *c, position start) {
    step steps[MAX_STEPS];
    int losing = 0;
    for (int i = 0, n = list_steps(&c->layout, start, steps); i < n; i++) {
        route r;
        start_route(&r, after_turn(&c->layout, start, steps[i], c->sending));
        losing += evaluate_route(c, &r, 0) == FC_VERDICT_UNSOLVABLE;
    }
    return losing;
}

static fc_option weigh_move(fc_coach *c, position start, fc_move move, uint64_t loss_states) {
    const layout *l = &c->layout;
    const fc_board *board = &c->question.board;
    step s = step_for(l, board, move);
    route r;
    start_route(&r, start);
    r.first_target = move.to;
    take_turn(l, &r, s, c->sending);
    position after = r.end;

    fc_option option = {move,  evaluate_route(c, &r, 0), FC_UNKNOWN, FC_UNKNOWN,
                        false, lure_of(l, start, s),     {0, 0},     {0}};
    if (option.verdict == FC_VERDICT_UNSOLVABLE)
        option.loss = explain_loss(c, board, &r, loss_states);
    if (option.verdict != FC_VERDICT_SOLVED) return option;

    fc_limit ran_out = c->ran_out;
    uint64_t states = detail_states(c, OPTION_CELL_STATES);
    cell_bounds cells = bound_cells(c, after, option.verdict, l->rules.cells, states);
    if (cells.least == cells.most) option.fewest_cells = cells.most;
    option.length = r.length;
    option.line = write_route(c, *board, &r);
    run_out(c, ran_out);
    return option;
}

/* Wins by length and then by cells, then the undecided, then the lost. Ties go by card and place.
 */
static int64_t option_order(const fc_option *o) {
    int verdict = o->verdict == FC_VERDICT_SOLVED ? 0 : o->verdict == FC_VERDICT_UNDECIDED ? 1 : 2;
    int cells = o->fewest_cells == FC_UNKNOWN ? FC_MAX_CELLS + 1 : o->fewest_cells;
    const int digits[] = {verdict,
                          max(o->length, 0) / 256,
                          max(o->length, 0) % 256,
                          !o->hinted,
                          cells,
                          o->move.card,
                          o->move.to};
    int64_t order = 0;
    for (size_t i = 0; i < sizeof digits / sizeof *digits; i++) order = order * 256 + digits[i];
    return order;
}

static void sort_options(fc_option *options, int n) {
    for (int i = 1; i < n; i++) {
        fc_option moving = options[i];
        int at = i;
        for (; at && option_order(&options[at - 1]) > option_order(&moving); at--)
            options[at] = options[at - 1];
        options[at] = moving;
    }
}

static fc_analysis analyse_position(fc_coach *c, position start) {
    const layout *l = &c->layout;
    const fc_board *board = &c->question.board;
    fc_move legal[FC_MAX_LEGAL_MOVES];
    int n = 0, legal_count = fc_legal_moves(board, legal);
    fc_option *options = answer_items(c, legal_count * sizeof *options);
    if (!options) return (fc_analysis){.ran_out = c->ran_out};

    uint64_t loss_states = TABLE_LOSS_STATES / max(1, count_losing_steps(c, start));
    bool is_open = false, can_win = false;
    for (int i = 0; i < legal_count; i++) {
        if (same_key(stepped(l, start, step_for(l, board, legal[i])).key, start.key)) continue;
        options[n] = weigh_move(c, start, legal[i], loss_states);
        is_open |= options[n].verdict == FC_VERDICT_UNDECIDED;
        can_win |= options[n++].verdict == FC_VERDICT_SOLVED;
    }
    fc_analysis found = {
        is_open ? c->ran_out : FC_LIMIT_NONE, FC_VERDICT_SOLVED, {offset_of_items(c, options), n}};
    if (!can_win && !is_won(start.key)) {
        /* Automatic moves may spoil every move of a position that could be won without them. */
        found.verdict = c->sending > SEND_SAFE ? verdict_of(c, start, 0)
                        : is_open              ? FC_VERDICT_UNDECIDED
                                               : FC_VERDICT_UNSOLVABLE;
        if (found.verdict == FC_VERDICT_UNDECIDED) found.ran_out = c->ran_out;
    }
    route win;
    int sending;
    if (can_win && !is_won(start.key) && guide_player(c, start, &sending, &win))
        for (int i = 0; i < n; i++)
            options[i].hinted = step_for(l, board, options[i].move) == win.steps[0];
    sort_options(options, n);
    return found;
}

#endif
