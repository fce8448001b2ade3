/* A grade for every turn. It rests on the evaluations of the positions before and after, and so
 * never on what was played later. */
#ifndef COACH_GRADES_H
#define COACH_GRADES_H

#include "coach/answers.h"
#include "coach/guide.h"
#include "coach/turns.h"

enum { GRADING_STATES = 200000, GRADING_CELL_STATES = 15000, KEY_TURNS = 3 };

/* A turn that makes the best win known this much longer is an inaccuracy, or a mistake. */
enum { INACCURATE_MOVES = 2, MISTAKEN_MOVES = 4 };

/* Before a turn is marked down, the position after it is given a longer look. */
enum { SECOND_LOOK_POLISH = 3 * EVALUATION_POLISH };

/* The best win that opens with another move than the one played, and that the player's automatic
 * moves do not spoil. */
static bool find_better_win(fc_coach *c, position before, step played, route *best) {
    start_route(best, before);
    if (evaluate_route(c, best, GRADING_STATES) == FC_VERDICT_SOLVED && best->length &&
        best->steps[0] != played && survives_sending(c, before, best->steps[0], c->sending))
        return true;

    step steps[MAX_STEPS];
    bool is_found = false;
    for (int i = 0, n = list_steps(&c->layout, before, steps); i < n; i++) {
        route other;
        start_route(&other, before);
        take_turn(&c->layout, &other, steps[i], c->sending);
        if (steps[i] == played || evaluate_route(c, &other, 0) != FC_VERDICT_SOLVED) continue;
        if (!is_found || other.length < best->length) *best = other;
        is_found = true;
    }
    return is_found;
}

static fc_grade grade_for(int added, int added_cells, bool needs_every_cell) {
    if (added >= MISTAKEN_MOVES || (added && added_cells && needs_every_cell))
        return FC_GRADE_MISTAKE;
    if (added >= INACCURATE_MOVES || (added && added_cells)) return FC_GRADE_INACCURACY;
    return added ? FC_GRADE_GOOD : FC_GRADE_BEST;
}

static int length_of_win(fc_coach *c, position p, int polish) {
    route win;
    start_route(&win, p);
    request wanted = {.most_states = GRADING_STATES, .polish = polish};
    return finish_route(c, &win, wanted) == FC_VERDICT_SOLVED ? win.length : FC_UNKNOWN;
}

static cell_bounds cells_to_win(fc_coach *c, position p) {
    return bound_cells(c, p, FC_VERDICT_SOLVED, c->layout.rules.cells, GRADING_CELL_STATES);
}

/* Whether a win's first move that is not a safe one is this step. */
static bool opens_with(const layout *l, position p, const route *win, step s) {
    int safe_moves = cards_away(p.key) - cards_away(after_sending(l, p, SEND_SAFE).key);
    return safe_moves < win->length && win->steps[safe_moves] == s;
}

/* For a turn between two winnable positions. */
static void weigh_turn(fc_coach *c, const moment *before, const moment *after, fc_annotation *a) {
    step played = next_step_played(c, before);
    route best;
    start_route(&best, before->position);
    a->length = length_of_win(c, after->position, EVALUATION_POLISH);
    if (a->length == FC_UNKNOWN) return;
    cell_bounds cells = cells_to_win(c, after->position);
    a->cells = cells.most;
    if (evaluate_route(c, &best, GRADING_STATES) != FC_VERDICT_SOLVED) return;

    int moves = after->moves - before->moves;
    bool needs_every_cell = cells.least == c->layout.rules.cells;
    a->added_cells = max(0, cells.least - cells_to_win(c, before->position).most);
    a->added = max(0, moves + a->length - best.length);
    a->grade = grade_for(a->added, a->added_cells, needs_every_cell);
    if (a->grade <= FC_GRADE_GOOD) return;

    /* The coach does not mark down a move that it would have given itself. */
    a->grade = FC_GRADE_GOOD;
    if (opens_with(&c->layout, before->position, &best, played) ||
        is_hinted(c, before->position, played) ||
        !find_better_win(c, before->position, played, &best))
        return;
    int closer = length_of_win(c, after->position, SECOND_LOOK_POLISH);
    if (closer != FC_UNKNOWN) a->length = min(a->length, closer);
    a->added = max(0, moves + a->length - best.length);
    a->grade = grade_for(a->added, a->added_cells, needs_every_cell);
    if (a->grade > FC_GRADE_GOOD) a->better_line = write_route(c, before->board, &best);
}

static fc_annotation grade_turn(fc_coach *c, const moment *before, const moment *after,
                                boundary b) {
    fc_annotation a = {.length = FC_UNKNOWN, .cells = FC_UNKNOWN, .added = FC_UNKNOWN};
    fc_annotation unknown = a;
    if (before->turns >= b.lost) a.grade = FC_GRADE_LOST;
    else if (before->turns == b.winnable && after->turns == b.lost) a.grade = FC_GRADE_LOSING;
    else if (after->turns <= b.winnable && !c->is_cut_short) {
        weigh_turn(c, before, after, &a);
        if (c->is_cut_short) return unknown;
    }
    return a;
}

static bool is_graver(const fc_annotation *a, const fc_annotation *than) {
    if (a->is_key || a->grade < FC_GRADE_INACCURACY || a->grade > FC_GRADE_LOSING) return false;
    return !than || (a->grade == than->grade ? a->added > than->added : a->grade > than->grade);
}

static void mark_key_turns(fc_annotation *annotations, int turns) {
    for (int i = 0; i < turns; i++) annotations[i].is_key = false;
    for (int marked = 0; marked < KEY_TURNS; marked++) {
        fc_annotation *gravest = NULL;
        for (int i = 0; i < turns; i++)
            if (is_graver(&annotations[i], gravest)) gravest = &annotations[i];
        if (gravest) gravest->is_key = true;
    }
}

/* Finished grades stay in the answer from run to run, so they must come first in it. */
static fc_annotation *grade_turns(fc_coach *c, position start, int turns, boundary b) {
    fc_annotation *annotations = answer_items(c, turns * sizeof *annotations);
    if (!annotations) return NULL;
    if (c->loop.mark) c->answer.used = c->loop.mark;
    moment before = moment_after(c, start, c->loop.rounds), after = before;
    for (; has_next_turn(c, &before); before = after) {
        play_next_turn(c, &after);
        annotations[before.turns] = grade_turn(c, &before, &after, b);
        if (!c->is_cut_short) c->loop = (bookmark){.rounds = after.turns, .mark = c->answer.used};
    }
    mark_key_turns(annotations, turns);
    return annotations;
}

#endif
