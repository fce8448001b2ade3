/* From the moves that a search chose to a line fit to show: with its automatic moves, with runs
 * spelled out where the rules need it, and without detours. */
#ifndef LINE_H
#define LINE_H

#include "evaluate/style.h"

enum { MAX_LINE = 8192 };

typedef struct {
    int length;
    step steps[MAX_LINE];
} line;

/* A full line stays one step over its limit. */
INLINE void append(line *out, const layout *l, position *p, step s) {
    if (out->length < MAX_LINE) out->steps[out->length] = s;
    out->length = min(out->length, MAX_LINE) + 1;
    play(l, p, s);
}

INLINE bool is_legal(const layout *l, const position *p, step s) {
    bool alone = has(p->top | outside(p->key), step_card(s));
    move_sets moves = legal_moves(l, p, alone ? FC_SINGLE : l->rules.supermove);
    return has(moves.to[step_rest(s)], step_card(s));
}

/* Appends a move that the doubling rule allows, in as many parts as the real rule needs. */
static inline void append_run(line *out, const layout *l, position *p, step s) {
    if (l->rules.supermove == freest_runs(&l->rules) || is_legal(l, p, s)) {
        append(out, l, p, s);
        return;
    }
    int run[13] = {step_card(s)}, size = 1;
    for (; !has(p->top, run[size - 1]); size++)
        run[size] = first(built_upon(l, p->key, just(run[size - 1])));

    /* Set the upper part aside, move the rest, and put the upper part back. */
    int free = free_cells(l, p->key), aside = CELL, upper = 1;
    if (size > free + 1) {
        int empty = empty_columns(l, p->key) - (step_rest(s) == FOOT);
        aside = FOOT;
        upper = max(free + 1, size - ((free + 1) << (empty - 1)));
    }
    int card = run[size - upper], rest = rest_of(p->key, card);
    append_run(out, l, p, step_to(aside, card));
    append_run(out, l, p, s);
    append_run(out, l, p, step_to(rest, card));
}

/* Returns false if the whole line does not fit. */
static inline bool complete_line(line *out, const line *chosen, const layout *l, position p,
                                 bool hasty) {
    out->length = 0;
    for (int i = 0;; i++) {
        for (cards forced; (forced = forced_cards(l, &p, hasty));)
            FOR_EACH (card, forced) append(out, l, &p, step_to(HOME, card));
        if (i == chosen->length) return out->length <= MAX_LINE;
        append_run(out, l, &p, chosen->steps[i]);
    }
}

static inline void remove_step(line *moves, step *s) {
    for (const step *end = moves->steps + --moves->length; s < end; s++) s[0] = s[1];
}

/* Plays what lies between `now` and the same card's next move, and returns that move; or NULL
 * if one on the way is illegal. */
INLINE step *play_between(const layout *l, position *p, step *now) {
    step *s = now + 1;
    for (; step_card(*s) != step_card(*now); s++) {
        if (!is_legal(l, p, *s)) return NULL;
        play(l, p, *s);
    }
    return s;
}

/* Drops a move if the card can as well stay where it is until its next one. */
INLINE bool try_waiting(line *moves, const layout *l, position p, step *now) {
    step *later = play_between(l, &p, now);
    if (!later) return false;
    if (rest_of(p.key, step_card(*later)) == step_rest(*later)) remove_step(moves, later);
    else if (!is_legal(l, &p, *later)) return false;
    remove_step(moves, now);
    return true;
}

/* Sends a card at once to where its next move would take it, if that spoils nothing. */
INLINE bool try_hurrying(line *moves, const layout *l, position p, step *now) {
    cards targets = p.top & ~just(l->under[step_rest(*now)][step_card(*now)]);
    bool space = step_rest(*now) == CELL && empty_columns(l, p.key);
    if (!space && !has(children(l, targets) | next_home(p.key), step_card(*now))) return false;
    step *later = now + 1;
    while (step_card(*later) != step_card(*now)) later++;
    if (!is_legal(l, &p, *later)) return false;
    play(l, &p, *later);
    if (!play_between(l, &p, now)) return false;
    *now = *later;
    remove_step(moves, later);
    return true;
}

/* In a win, every card's last move is home. */
INLINE bool moves_again(const line *moves, const layout *l, const step *now) {
    if (step_rest(*now) != HOME) return true;
    for (const step *s = now + 1; l->rules.take_back && s < moves->steps + moves->length; s++)
        if (step_card(*s) == step_card(*now)) return true;
    return false;
}

static inline void remove_detours(line *moves, const layout *l, position start) {
    for (bool changed = true; changed;) {
        changed = false;
        position p = start;
        for (step *now = moves->steps; now < moves->steps + moves->length;) {
            if (moves_again(moves, l, now) &&
                (try_waiting(moves, l, p, now) || try_hurrying(moves, l, p, now)))
                changed = true;
            else play(l, &p, *now++);
        }
    }
}

#endif
