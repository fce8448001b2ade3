/* Choosing the hinted move, with no memory and yet without loops.
 *
 * A solver's first move is not enough: asked afresh, it may well undo it. So hints are tied to a
 * measure that no move raises, `work_left`, and each hint is the first that applies of these:
 *
 * 1. a safe move home;
 * 2. the first move of a short win that keeps a cell free if it can, if following such first moves
 *    from here soon lowers the measure;
 * 3. the first move of a shortest path to a winnable position with a lower measure.
 *
 * After 2, rule 2 applies again with one move fewer to go. After 3, rule 2 applies or the shortest
 * path is a move shorter. So the measure keeps falling, and at zero the game is won. This needs
 * each search to answer alike every time, so a hint whose searches were cut short is never given.
 */
#ifndef COACH_GUIDE_H
#define COACH_GUIDE_H

#include "coach/goals.h"
#include "coach/searches.h"
#include "coach/walk.h"

enum { LONGEST_LOOK_AHEAD = 30, SPARING_STATES = 20000 };

/* Stuck cards, plus, unless they can come back, cards not home. With no stuck card, the lowest
 * card is always exposed and safe. */
static int work_left(const layout *l, position p) {
    return count(stuck(p.key)) + (l->rules.take_back ? 0 : cards_away(p.key));
}

/* People keep a cell in hand, so a win that does is one that they could have found. The position
 * must have no safe move, and not be won. */
static bool find_sparing_win(fc_coach *c, position p, route *win) {
    layout l = c->layout;
    request sparing = {
        .most_states = SPARING_STATES, .polish = EVALUATION_POLISH, .more_cells = -1};
    bool may_spare = usable_cells(&l.rules) > 1 && fewest_cells_possible(&l, p) < l.rules.cells;
    start_route(win, p);
    if (may_spare && finish_route(c, win, sparing) == FC_VERDICT_SOLVED) l.rules.cells--;
    else if (evaluate_route(c, win, 0) != FC_VERDICT_SOLVED) return false;
    open_with_purpose(&l, p, win);
    return true;
}

static bool try_safe_move(fc_coach *c, position p, int sending, route *win) {
    step safe = step_to(HOME, lowest_card(safe_cards(&c->layout, &p)));
    start_route(win, p);
    return survives_sending(c, p, safe, sending) &&
           finish_route(c, win, (request){0}) == FC_VERDICT_SOLVED;
}

static bool try_solvers_move(fc_coach *c, position start, int sending, route *win) {
    const layout *l = &c->layout;
    route later;
    position p = start;
    for (int moves = 0; moves < LONGEST_LOOK_AHEAD; moves++) {
        route *found = moves ? &later : win;
        if (!find_sparing_win(c, p, found) || !survives_sending(c, p, found->steps[0], sending))
            return false;
        p = after_turn(l, p, found->steps[0], SEND_SAFE | sending);
        if (work_left(l, p) < work_left(l, start)) return true;
    }
    return false;
}

static bool try_shortest_path(fc_coach *c, position start, int sending, route *win) {
    const layout *l = &c->layout;
    walk w;
    const stop *at = start_walk(&w, c->spare, start);
    for (; at && !c->is_cut_short; at = stop_at(&w, at->next)) {
        step steps[MAX_STEPS], path[LONGEST_OPENING];
        if (work_left(l, at->position) < work_left(l, start)) {
            if (verdict_of(c, at->position, 0) != FC_VERDICT_SOLVED) continue;
            start_route(win, start);
            for (int i = 0, length = steps_to_stop(&w, at, path); i < length; i++)
                take_turn(l, win, path[i], SEND_SAFE | sending);
            return finish_route(c, win, (request){0}) == FC_VERDICT_SOLVED;
        }
        if (w.is_out_of_memory || w.size >= c->question.max_states) break;
        for (int i = 0, n = list_steps(l, at->position, steps); i < n; i++)
            walk_to(&w, after_turn(l, at->position, steps[i], SEND_SAFE | sending), at, steps[i]);
    }
    if (at || w.is_out_of_memory)
        run_out(c, w.is_out_of_memory ? FC_LIMIT_MEMORY : FC_LIMIT_STATES);
    return false;
}

/* Finds a win that opens with the hinted move. `p` is winnable, but not won. */
static bool find_hinted_win(fc_coach *c, position p, int sending, route *win) {
    bool is_found = safe_cards(&c->layout, &p) ? try_safe_move(c, p, sending, win)
                                               : try_solvers_move(c, p, sending, win);
    return (is_found || try_shortest_path(c, p, sending, win)) && !c->is_cut_short;
}

/* The same for this player. If their automatic moves spoil every way forward, it is found as if
 * those were safe, and `*sending` says so. */
static bool guide_player(fc_coach *c, position p, int *sending, route *win) {
    *sending = c->sending;
    if (find_hinted_win(c, p, *sending, win)) return true;
    *sending = SEND_SAFE;
    return c->sending > SEND_SAFE && find_hinted_win(c, p, *sending, win);
}

static bool is_hinted(fc_coach *c, position p, step s) {
    route win;
    int sending;
    return guide_player(c, p, &sending, &win) && win.steps[0] == s;
}

#endif
