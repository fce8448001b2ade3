/* How hard a position is. */
#ifndef COACH_RATINGS_H
#define COACH_RATINGS_H

#include "coach/answers.h"
#include "coach/difficulty.h"

enum { RATING_POLISH = 100000 }; /* as in a short search that is given no budget */

static void rate_difficulty(fc_coach *c, fc_rating *rating) {
    const fc_scale *scale = find_scale(c);
    int percentile = scale ? percentile_of(c, scale, &c->question.board) : FC_UNKNOWN;
    if (c->is_paused) rating->ran_out = FC_LIMIT_INTERRUPTED;
    if (c->is_paused || !scale) return;
    rating->percentile = percentile;
    rating->difficulty = difficulty_at(percentile);
    rating->level = fc_level_of(rating->difficulty);
}

static fc_rating rate_position(fc_coach *c, position start) {
    const fc_board *board = &c->question.board;
    const search_result *quick = search_board(c, board, (request){0});
    fc_rating rating = {
        .effort = (int32_t)least(quick == &NOT_SEARCHED ? c->states : quick->states, INT32_MAX),
        .percentile = FC_UNKNOWN,
        .difficulty = FC_UNKNOWN,
    };
    if (quick->verdict == FC_VERDICT_SOLVED) {
        const search_result *found = search_board(c, board, (request){.polish = RATING_POLISH});
        if (found->verdict != FC_VERDICT_SOLVED) found = quick;
        route win;
        start_route(&win, start);
        for (int i = 0; i < found->length; i++) extend_route(&c->layout, &win, found->steps[i]);
        rating.line = write_route(c, *board, &win);
    }

    cell_bounds cells = bound_cells(c, start, quick->verdict, FC_MAX_CELLS, 0);
    rating.least_cells = cells.least;
    rating.most_cells = cells.most;
    /* Searches with other numbers of cells can settle what the position's own left open. */
    if (board->rules.cells < cells.least) rating.verdict = FC_VERDICT_UNSOLVABLE;
    if (cells.most != FC_UNKNOWN && cells.most <= board->rules.cells)
        rating.verdict = FC_VERDICT_SOLVED;
    bool is_exact = cells.least == cells.most || cells.least > FC_MAX_CELLS;
    if (!is_exact || quick->verdict == FC_VERDICT_UNDECIDED) rating.ran_out = c->ran_out;

    if (quick->verdict == FC_VERDICT_SOLVED) rate_difficulty(c, &rating);
    return rating;
}

#endif
