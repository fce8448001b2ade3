/* The coach's use of the solver: verdicts, the one evaluation, and the cells that a win needs. */
#ifndef COACH_SEARCHES_H
#define COACH_SEARCHES_H

#include "coach/notebook.h"

/* Hints, tables and grades all value a position by the length of the win that this much
 * shortening gives. It depends on nothing but the position. */
enum { EVALUATION_POLISH = 8000 };

typedef struct {
    fc_verdict verdict;
    fc_limit ran_out;
    uint64_t states;
    int length;
    step steps[];
} search_result;

static const search_result NOT_SEARCHED = {.verdict = FC_VERDICT_UNDECIDED};

static void record_search(fc_coach *c, fc_board board, int status) {
    const fc_search *search = c->work;
    int length = search ? min(fc_search_length(search), LONGEST_ROUTE) : -1;
    search_result found = {.states = search ? fc_search_states(search) : 0,
                           .length = max(length, 0)};
    if (length >= 0) found.verdict = FC_VERDICT_SOLVED;
    else if (status == FC_UNSOLVABLE) found.verdict = FC_VERDICT_UNSOLVABLE;
    else found.ran_out = status == FC_RUNNING ? FC_LIMIT_STATES : FC_LIMIT_MEMORY;

    step steps[LONGEST_ROUTE];
    for (int i = 0; i < length; i++) {
        fc_move move = fc_search_moves(search)[i];
        steps[i] = step_for(&c->layout, &board, move);
        play_on_board(&board, move);
    }
    search_result *kept = close_note(c, sizeof found + found.length * sizeof(step));
    *kept = found;
    __builtin_memcpy(kept->steps, steps, found.length * sizeof(step));
}

static uint64_t allowed_states(const fc_coach *c, request wanted, bool has_win) {
    uint64_t budget = wanted.is_fixed ? UINT64_MAX : c->question.max_states;
    return has_win || !wanted.most_states ? budget : least(budget, wanted.most_states);
}

static void continue_search(fc_coach *c, fc_board board, request wanted) {
    board.rules.cells += wanted.more_cells;
    board.rules.take_back |= wanted.take_back;
    if (!c->work) {
        arena room = work_area(c);
        int mode = wanted.polish ? FC_SHORT : FC_FAST;
        c->work = fc_search_start(room.base, room.size, &board, mode, wanted.polish);
        if (c->work) fc_search_share(c->work, c->crew);
    }
    int status = c->work ? FC_RUNNING : FC_OUT_OF_MEMORY;
    while (status == FC_RUNNING) {
        uint64_t before = fc_search_states(c->work);
        uint64_t allowed = allowed_states(c, wanted, fc_search_length(c->work) >= 0);
        if (before >= allowed) break;
        if (c->states >= c->until) {
            pause_run(c);
            return;
        }
        status = fc_search_run(c->work, before + least(allowed - before, c->until - c->states));
        c->states += fc_search_states(c->work) - before;
    }
    record_search(c, board, status);
}

/* For fewer cells, the board's cards must lie in its first ones. */
static const search_result *search_board(fc_coach *c, const fc_board *board, request wanted) {
    const note *n = note_for(c, board, wanted);
    if (n && !n->finding) continue_search(c, *board, wanted);
    const search_result *found = n && n->finding ? n->finding : &NOT_SEARCHED;
    if (found->ran_out) run_out(c, found->ran_out);
    return found;
}

/* Safe moves are played first, so positions that differ only by them share one search. */
static const search_result *search_position(fc_coach *c, position p, request wanted) {
    fc_board board;
    board_for(&c->layout, after_sending(&c->layout, p, wanted.take_back ? 0 : SEND_SAFE), &board);
    return search_board(c, &board, wanted);
}

static fc_verdict verdict_of(fc_coach *c, position p, uint64_t most_states) {
    return search_position(c, p, (request){.most_states = most_states})->verdict;
}

/* Takes a route on to a win, if one is found. */
static fc_verdict finish_route(fc_coach *c, route *r, request wanted) {
    const search_result *found = search_position(c, r->end, wanted);
    if (found->verdict != FC_VERDICT_SOLVED) return found->verdict;
    if (!wanted.take_back) send_home(&c->layout, r, SEND_SAFE);
    for (int i = 0; i < found->length; i++) extend_route(&c->layout, r, found->steps[i]);
    return FC_VERDICT_SOLVED;
}

static fc_verdict evaluate_route(fc_coach *c, route *r, uint64_t most_states) {
    return finish_route(c, r, (request){.most_states = most_states, .polish = EVALUATION_POLISH});
}

/* Whether the player's automatic moves after a winning step leave the game winnable. */
static bool survives_sending(fc_coach *c, position p, step s, int sending) {
    position settled = after_turn(&c->layout, p, s, SEND_SAFE);
    position sent = after_turn(&c->layout, p, s, SEND_SAFE | sending);
    return at_home(sent.key) == at_home(settled.key) || verdict_of(c, sent, 0) == FC_VERDICT_SOLVED;
}

/* The fewest cells that win are at least `least`, and at most `most` if that is known. */
typedef struct {
    int least, most;
} cell_bounds;

/* A cell more never hurts, so a win settles every larger number and a loss every smaller. It tries
 * fewer cells than the rules have, and then more, up to `most_cells`. */
static cell_bounds bound_cells(fc_coach *c, position p, fc_verdict verdict, int most_cells,
                               uint64_t most_states) {
    int own = c->layout.rules.cells;
    cell_bounds b = {fewest_cells_possible(&c->layout, p), most_cells + 1};
    for (int attempt = 0; attempt <= most_cells; attempt++) {
        int cells = attempt <= own ? own - attempt : attempt;
        if (cells < b.least || cells >= b.most) continue;
        request wanted = {.most_states = most_states, .more_cells = cells - own};
        if (cells != own) verdict = search_position(c, p, wanted)->verdict;
        if (verdict == FC_VERDICT_SOLVED) b.most = cells;
        if (verdict == FC_VERDICT_UNSOLVABLE) b.least = cells + 1;
    }
    return (cell_bounds){b.least, b.most > most_cells ? FC_UNKNOWN : b.most};
}

static uint64_t detail_states(const fc_coach *c, uint64_t usual) {
    return c->question.detail_states ? c->question.detail_states : usual;
}

#endif
