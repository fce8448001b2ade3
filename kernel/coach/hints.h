/* A hint with its plan and its warnings, and the explanation of any position.
 *
 * A plan is not taken from one solver's line, since the next hint may come from another. It is
 * the hints that will follow, played out. The goal is then chosen from the last of them backward:
 * a move keeps the goal of the next if that goal needs it, and otherwise has its own. So the next
 * hint always has the same goal, with one move fewer to go. */
#ifndef COACH_HINTS_H
#define COACH_HINTS_H

#include "coach/guide.h"
#include "coach/losses.h"

enum { LONGEST_PLAN = 30, WARNING_STATES = 20000 };

/* Plays out the hints up to the first gain, or until a card goes home by itself. */
static void follow_hints(fc_coach *c, step first_step, int sending, route *plan) {
    const layout *l = &c->layout;
    route win;
    for (step next = first_step;; next = win.steps[0]) {
        position before = plan->end;
        extend_route(l, plan, next);
        bool is_over =
            is_gain(goal_of_step(l, before, next)) || plan->length == LONGEST_PLAN ||
            cards_to_send(l, &plan->end, sending_after(before, next, SEND_SAFE | sending));
        if (is_over || !find_hinted_win(c, plan->end, sending, &win)) return;
    }
}

/* Cuts the hints down to the plan for the first one's goal. */
static goal choose_goal(const layout *l, position start, route *plan) {
    position before[LONGEST_PLAN] = {start};
    for (int i = 1; i < plan->length; i++)
        before[i] = stepped(l, before[i - 1], plan->steps[i - 1]);
    int last = plan->length - 1;
    goal g = goal_of_step(l, before[last], plan->steps[last]);
    for (int i = last - 1; i >= 0; i--)
        if (reaches_without_first(l, before[i], plan->steps + i, plan->length - i, g)) {
            g = goal_of_step(l, before[i], plan->steps[i]);
            plan->length = i + 1;
        }
    return g;
}

static fc_goal write_goal(const fc_board *board, goal g, int moves) {
    indexed_board indexed;
    index_board(&indexed, board);
    int column = g.kind == FC_GOAL_EMPTIES ? indexed.place[g.card] + 1 : FC_UNKNOWN;
    return (fc_goal){g.kind, card_out(g.card), column, moves};
}

static void add_warning(fc_coach *c, position start, step s, fc_lure lure, fc_warnings *list) {
    const fc_board *board = &c->question.board;
    route r;
    start_route(&r, start);
    take_turn(&c->layout, &r, s, c->sending);
    if (verdict_of(c, r.end, lure == FC_LURE_AUTOMATIC ? 0 : WARNING_STATES) !=
        FC_VERDICT_UNSOLVABLE)
        return;
    fc_warning *warnings = (fc_warning *)(c->answer.base + list->offset);
    fc_loss loss = survey_loss(c, board, &r, WARNING_STATES);
    int onto = c->layout.under[step_rest(s)][step_card(s)];
    warnings[list->length++] = (fc_warning){lure, move_on_board(&c->layout, board, s),
                                            onto == NOTHING ? FC_NO_CARD : card_out(onto), loss};
}

/* The most tempting come first. A safe move needs no thought, so it comes with no others. */
static fc_warnings find_warnings(fc_coach *c, position start, step hinted, bool is_held_back) {
    const layout *l = &c->layout;
    fc_warnings list = {offset_of_items(c, answer_items(c, MAX_STEPS * sizeof(fc_warning))), 0};
    if (!list.offset) return list;
    if (is_held_back) add_warning(c, start, hinted, FC_LURE_AUTOMATIC, &list);
    step steps[MAX_STEPS];
    int n = safe_cards(l, &start) ? 0 : list_steps(l, start, steps);
    for (fc_lure lure = FC_LURE_HOME; lure <= FC_LURE_LAST_CELL; lure++)
        for (int i = 0; i < n; i++)
            if (steps[i] != hinted && lure_of(l, start, steps[i]) == lure)
                add_warning(c, start, steps[i], lure, &list);
    return list;
}

static fc_hint find_hint(fc_coach *c, position start, bool with_warnings) {
    const fc_board *board = &c->question.board;
    fc_hint hint = {.verdict = verdict_of(c, start, 0)};
    if (hint.verdict == FC_VERDICT_UNDECIDED) hint.ran_out = c->ran_out;
    if (hint.verdict != FC_VERDICT_SOLVED || is_won(start.key)) return hint;

    route win, plan;
    int sending;
    start_route(&plan, start);
    if (guide_player(c, start, &sending, &win)) follow_hints(c, win.steps[0], sending, &plan);
    if (!plan.length || c->is_cut_short) return (fc_hint){.ran_out = c->ran_out};

    goal g = choose_goal(&c->layout, start, &plan);
    hint.goal = write_goal(board, g, plan.length);
    hint.plan = write_route(c, *board, &plan);
    hint.line = write_route(c, *board, &win);
    if (with_warnings) hint.warnings = find_warnings(c, start, win.steps[0], sending != c->sending);
    return hint;
}

static fc_explanation explain_position(fc_coach *c, position start) {
    fc_hint hint = {.verdict = FC_VERDICT_UNSOLVABLE};
    if (!c->question.is_lost) hint = find_hint(c, start, false);
    fc_explanation found = {hint.ran_out, hint.verdict, hint.goal, hint.plan, hint.line, {0}};
    route r, rest;
    start_route(&r, start);
    if (found.verdict == FC_VERDICT_UNSOLVABLE)
        found.loss = explain_loss(c, &c->question.board, &r, detail_states(c, MAIN_LOSS_STATES));

    /* A safe move is hinted without looking for a short win, but an explanation shows one. */
    if (found.goal.kind != FC_GOAL_SAFE) return found;
    send_home(&c->layout, &r, SEND_SAFE);
    if (is_won(r.end.key) || !find_sparing_win(c, r.end, &rest)) return found;
    for (int i = 0; i < rest.length; i++) extend_route(&c->layout, &r, rest.steps[i]);
    found.line = write_route(c, c->question.board, &r);
    return found;
}

#endif
