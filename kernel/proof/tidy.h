/* The positions and moves of the proof.
 *
 * To lift a card is to move it to a cell from the card it is built on, and can always be undone.
 * So the proof stores only tidy positions, where no card in a cell fits on a top card, and each
 * stands for all that lifts make of it. A lift can wait until a move needs it: to bare the card
 * that moves, which a run move covers, or the card it moves to. So it is enough to dig in one
 * column at a time, and there to try only the moves of and onto the card just uncovered.
 *
 * The loose game does not know which of two twins, cards of one rank and colour, a card rests on,
 * and allows every move that either would. What is lost there is lost. See docs/solver.md.
 */
#ifndef TIDY_H
#define TIDY_H

#include "core/moves.h"

/* Cards beneath a stuck card are frozen: nothing about them changes until it has gone. */
typedef struct {
    const layout *layout;
    cards beneath[64], thaws[64]; /* for each stuck card: all it freezes, and all it alone does */
} ground;

/* A tidy position, or one that lifts in a single column have made of it. */
typedef struct {
    key key;
    cards lifted, fresh; /* the last card lifted, and what that uncovered; 0 before any lift */
} dig;

INLINE cards frozen_by(const ground *g, cards stuck_cards) {
    cards frozen = 0;
    FOR_EACH (card, stuck_cards) frozen |= g->beneath[card];
    return frozen;
}

static inline void ground_start(ground *g, const layout *l, key start) {
    *g = (ground){.layout = l};
    FOR_EACH (card, stuck(start))
        for (int under = card; (under = l->under[STUCK][under]) != NOTHING;)
            g->beneath[card] |= just(under);
    FOR_EACH (card, stuck(start))
        g->thaws[card] = g->beneath[card] & ~frozen_by(g, g->beneath[card] & stuck(start));
}

/* In the loose game every built card counts as ON_A. */
INLINE key loosened(key k) { return (key){k.a | k.b, at_foot(k), k.out}; }

/* Finds the top cards. In the loose game, twins are both on top if either could be. */
INLINE position uncover(const layout *l, key k, cards frozen, bool loose) {
    cards live = DECK & ~(outside(k) | frozen), covered = built_on(l, k, live);
    if (!loose) return (position){k, live & ~covered};
    cards one_covered = covered | turn(covered, 32), both_covered = covered & turn(covered, 32);
    return (position){k, live & (~one_covered | (turn(live, 32) & ~both_covered))};
}

/* Plays the safe moves, and then builds with every card in a cell that fits. */
INLINE key tidied(const ground *g, key k, cards frozen, bool loose) {
    const layout *l = g->layout;
    for (;;) {
        position p = uncover(l, k, frozen, loose);
        cards safe = safe_cards(l, &p), fit = in_cells(k) & children(l, p.top);
        if (safe) {
            if (has(stuck(k), first(safe))) frozen &= ~g->thaws[first(safe)];
            set_rest(&k, first(safe), HOME);
        } else if (fit) {
            int way = loose ? ON_A : STUCK;
            FOR_EACH_PARENT (rest)
                way = !way && has(fitting(l, p.top, rest), first(fit)) ? rest : way;
            set_rest(&k, first(fit), way);
        } else {
            return k;
        }
    }
}

/* The moves to try at this point of a dig, lifts included. */
INLINE move_sets dig_moves(const layout *l, dig d, cards top, cards frozen, bool loose) {
    key k = d.key;
    int free = free_cells(l, k);
    cards home = at_home(k), single = top | (in_cells(k) & ~d.lifted);
    if (l->rules.take_back) single |= home & ~(home >> 1);

    cards heads = single, run = top;
    int most_above = l->rules.supermove == FC_UNLIMITED ? 12 : free;
    for (int above = 1; above <= most_above && run; above++) {
        run = loose ? parents(l, run & on_a(k)) & ~(k.out | frozen) : built_on(l, k, run);
        heads |= run;
    }
    if (d.lifted) single = top = d.fresh;
    move_sets moves = {{
        [FOOT] = !d.lifted && empty_columns(l, k) ? heads & l->allowed[FOOT] & ~at_foot(k) : 0,
        [CELL] = free ? single & ~in_cells(k) : 0,
        [HOME] = single & next_home(k),
    }};
    if (loose) moves.to[ON_A] = heads & children(l, top) & ~on_a(k);
    else
        FOR_EACH_PARENT (rest) moves.to[rest] = heads & fitting(l, top, rest);
    return moves;
}

#endif
