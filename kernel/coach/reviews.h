/* The review of a game: the move that lost it, why, and what would have kept it. */
#ifndef COACH_REVIEWS_H
#define COACH_REVIEWS_H

#include "coach/grades.h"
#include "coach/losses.h"

static fc_outcome outcome_at(boundary b, int turns) {
    if (b.lost > b.winnable + 1) return FC_OUTCOME_UNDECIDED;
    if (b.lost > turns) return FC_OUTCOME_WINNABLE;
    return b.lost ? FC_OUTCOME_LOST : FC_OUTCOME_LOST_FROM_START;
}

/* `win` is some win from the position before the losing turn. */
static void blame_turn(fc_coach *c, const moment *before, const route *win, fc_review *review) {
    step played = next_step_played(c, before);
    route better;
    if (find_better_win(c, before->position, played, &better))
        review->better_line = write_route(c, before->board, &better);
    else if (c->is_cut_short && win->steps[0] != played) review->better_line = review->winning_line;

    moment after = *before;
    play_next_turn(c, &after);
    position moved = stepped(&c->layout, before->position, played);
    review->by_automatic =
        after.moves > before->moves + 1 &&
        (win->steps[0] == played || verdict_of(c, moved, GRADING_STATES) == FC_VERDICT_SOLVED);
}

static fc_review review_game(fc_coach *c, position start) {
    int turns = moment_after(c, start, INT32_MAX).turns;
    boundary b = find_boundary(c, start, turns);
    fc_review review = {
        .outcome = outcome_at(b, turns),
        .last_winnable = b.winnable,
        .first_lost = b.lost > turns ? FC_UNKNOWN : b.lost,
    };
    if (review.outcome == FC_OUTCOME_UNDECIDED) review.ran_out = c->ran_out;
    fc_annotation *annotations = c->question.annotate ? grade_turns(c, start, turns, b) : NULL;
    if (annotations) review.annotations = (fc_annotations){offset_of_items(c, annotations), turns};

    if (b.winnable >= 0) {
        moment last = moment_after(c, start, b.winnable);
        route win;
        start_route(&win, last.position);
        if (evaluate_route(c, &win, GRADING_STATES) != FC_VERDICT_SOLVED)
            finish_route(c, &win, (request){.most_states = b.winning_states});
        review.winning_line = write_route(c, last.board, &win);
        if (review.outcome == FC_OUTCOME_LOST) blame_turn(c, &last, &win, &review);
        if (review.outcome == FC_OUTCOME_LOST && annotations)
            annotations[b.winnable].better_line = review.better_line;
    }
    if (b.lost <= turns) {
        moment lost = moment_after(c, start, b.lost);
        route here;
        start_route(&here, lost.position);
        review.loss = explain_loss(c, &lost.board, &here, detail_states(c, MAIN_LOSS_STATES));
    }
    return review;
}

#endif
