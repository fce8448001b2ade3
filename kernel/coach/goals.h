/* What a move is for. A goal is a fact about one card, so it can be tested in any position. */
#ifndef COACH_GOALS_H
#define COACH_GOALS_H

#include "coach/routes.h"

typedef struct {
    fc_goal_kind kind;
    int card;
} goal;

static bool is_reached(const layout *l, goal g, position p) {
    switch (g.kind) {
    case FC_GOAL_FREES:
        return has(ready_cards(&p) | at_home(p.key), g.card);
    case FC_GOAL_EMPTIES:
        return !has(at_foot(p.key), g.card);
    case FC_GOAL_UNCOVERS:
        return has(p.top | outside(p.key), g.card);
    case FC_GOAL_UNPARKS:
        return !has(in_cells(p.key) | in_reserve(l, p.key), g.card);
    case FC_GOAL_RETURNS:
        return !has(at_home(p.key), g.card);
    default:
        return has(at_home(p.key), g.card);
    }
}

/* What a step itself achieves. Every step that changes a position achieves something. */
static goal goal_of_step(const layout *l, position p, step s) {
    int card = step_card(s);
    if (step_rest(s) == HOME)
        return (goal){has(safe_cards(l, &p), card) ? FC_GOAL_SAFE : FC_GOAL_HOME, card};
    if (has(at_home(p.key), card)) return (goal){FC_GOAL_RETURNS, card};
    if (has(in_cells(p.key) | in_reserve(l, p.key), card)) return (goal){FC_GOAL_UNPARKS, card};
    if (has(at_foot(p.key), card)) return (goal){FC_GOAL_EMPTIES, card};
    int uncovered = card_beneath(l, p, card);
    return (goal){has(next_home(p.key), uncovered) ? FC_GOAL_FREES : FC_GOAL_UNCOVERS, uncovered};
}

/* These are worth a plan of their own; the others are steps on the way. */
static bool is_gain(goal g) { return g.kind <= FC_GOAL_EMPTIES; }

/* Whether the steps after the first would reach the goal without it. Any that it made legal are
 * left out too. */
static bool reaches_without_first(const layout *l, position p, const step *steps, int length,
                                  goal g) {
    for (int i = 1; i < length && !is_reached(l, g, p); i++)
        if (can_step(l, p, steps[i])) p = stepped(l, p, steps[i]);
    return is_reached(l, g, p);
}

/* Moves the first of `length` steps to the end, if they are then legal and come to the same. */
static bool postpone_first(const layout *l, position start, step *steps, int length) {
    position as_given = start, postponed = start;
    for (int i = 0; i < length; i++) {
        step next = steps[(i + 1) % length];
        if (!can_step(l, postponed, next)) return false;
        postponed = stepped(l, postponed, next);
        as_given = stepped(l, as_given, steps[i]);
    }
    if (!same_key(as_given.key, postponed.key)) return false;
    step moved = steps[0];
    for (int i = 0; i < length; i++) steps[i] = i + 1 < length ? steps[i + 1] : moved;
    return true;
}

/* A solver mixes its plans together. This reorders a win so that it opens with a step that its
 * first gain needs, as far as it can. */
static void open_with_purpose(const layout *l, position start, route *win) {
    int length = 0;
    goal gain;
    position p = start;
    do {
        gain = goal_of_step(l, p, win->steps[length]);
        p = stepped(l, p, win->steps[length++]);
    } while (!is_gain(gain));
    while (length > 1 && reaches_without_first(l, start, win->steps, length, gain) &&
           postpone_first(l, start, win->steps, length))
        length--;
}

#endif
