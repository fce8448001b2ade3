/* Stepping through the game under review, and finding where it was lost. */
#ifndef COACH_TURNS_H
#define COACH_TURNS_H

#include "coach/searches.h"

/* The game after some turns. */
typedef struct {
    fc_board board;
    position position;
    int turns, moves;
} moment;

static bool has_next_turn(const fc_coach *c, const moment *m) {
    return m->moves < c->question.move_count;
}

static step next_step_played(const fc_coach *c, const moment *m) {
    return step_for(&c->layout, &m->board, c->moves[m->moves]);
}

static void play_next_turn(const fc_coach *c, moment *m) {
    do {
        m->position = stepped(&c->layout, m->position, next_step_played(c, m));
        play_on_board(&m->board, c->moves[m->moves++]);
    } while (has_next_turn(c, m) && c->moves[m->moves].automatic);
    m->turns++;
}

/* After so many turns, or at the end if there are fewer. */
static moment moment_after(const fc_coach *c, position start, int turns) {
    moment m = {c->question.board, start, 0, 0};
    while (m.turns < turns && has_next_turn(c, &m)) play_next_turn(c, &m);
    return m;
}

/* The last position proved winnable, or -1; and the first proved lost, or one past the end. */
typedef struct {
    int winnable, lost;
    uint64_t winning_states; /* the limit of the search that won */
} boundary;

/* A lost game stays lost, so this bisects. Past an undecided position, it tries both sides. */
static void narrow_boundary(fc_coach *c, position start, int low, int high, uint64_t most_states,
                            boundary *b) {
    low = max(low, b->winnable + 1);
    high = min(high, b->lost - 1);
    if (low > high || c->is_cut_short) return;
    int middle = (low + high + 1) / 2;
    fc_verdict verdict = verdict_of(c, moment_after(c, start, middle).position, most_states);
    if (verdict == FC_VERDICT_SOLVED) *b = (boundary){middle, b->lost, most_states};
    if (verdict == FC_VERDICT_UNSOLVABLE) b->lost = middle;
    narrow_boundary(c, start, low, middle - 1, most_states, b);
    narrow_boundary(c, start, middle + 1, high, most_states, b);
}

/* Easy positions go first, since each one settles many harder ones. */
static boundary find_boundary(fc_coach *c, position start, int turns) {
    enum { QUICK_STATES = 50000 };
    boundary b = {-1, turns + 1, 0};
    narrow_boundary(c, start, 0, turns, QUICK_STATES, &b);
    narrow_boundary(c, start, 0, turns, 0, &b);
    return b;
}

#endif
