/* The line of a win that the sieve found in the real game. */
#ifndef WITNESS_H
#define WITNESS_H

#include "proof/sieve.h"
#include "win/line.h"

/* Appends the moves of `movers` to where they rest in `goal`, lowest or highest rank first. */
static inline void move_by_rank(line *out, const layout *l, position *p, cards movers, key goal,
                                bool lowest_first) {
    for (int i = 0; i < 13; i++)
        FOR_EACH (card, movers & ACES << (lowest_first ? i : 12 - i))
            append(out, l, p, step_to(rest_of(goal, card), card));
}

/* From each position it goes to the successor nearest the end, which leaves out most of the
 * search's wandering. Like a hunt's line it lacks its safe moves. False if it does not fit. */
static inline bool sieve_line(const sieve *v, position p, line *chosen) {
    const layout *l = v->ground.layout;
    chosen->length = 0;
    for (spot s = v->start; chosen->length <= MAX_LINE;) {
        settle(l, &p);
        move_by_rank(chosen, l, &p, in_cells(p.key) & built(s.key), s.key, false);
        if (is_won(s.key)) break;

        dug_moves found;
        successors next;
        list_dug_moves(&found, l, s, next_home(s.key));
        real_successors(&next, &v->ground, s);
        uint32_t nearest = UINT32_MAX;
        dug_move best = found.moves[0];
        for (int i = 0; i < next.count; i++) {
            const entry *e = recall(v, REAL_GAME, next.spots[i].key);
            if (!e || e->status != WON || e->distance >= nearest) continue;
            nearest = e->distance;
            best = found.moves[i];
            s = next.spots[i];
        }
        move_by_rank(chosen, l, &p, in_cells(best.from) & built(p.key), best.from, true);
        append(chosen, l, &p, best.step);
    }
    return chosen->length <= MAX_LINE;
}

#endif
