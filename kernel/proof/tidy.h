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
    cards live = DECK & ~(k.out | frozen), covered = built_on(l, k, live);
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
            bool fits_a = has(turn(p.top, -l->turn_a), first(fit));
            set_rest(&k, first(fit), loose || fits_a ? ON_A : ON_B);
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
    for (int above = 1; above <= free && run; above++) {
        run = loose ? parents(l, run & on_a(k)) & ~(k.out | frozen) : built_on(l, k, run);
        heads |= run;
    }
    if (d.lifted) single = top = d.fresh;
    cards onto_a = heads & turn(top, -l->turn_a), onto_b = heads & turn(top, -l->turn_b);
    return (move_sets){{
        [ON_A] = loose ? (onto_a | onto_b) & ~on_a(k) : onto_a,
        [ON_B] = loose ? 0 : onto_b & l->builds_on_b,
        [FOOT] = !d.lifted && empty_columns(l, k) ? heads & l->fills_a_space & ~at_foot(k) : 0,
        [CELL] = free ? single & ~in_cells(k) : 0,
        [HOME] = single & next_home(k),
    }};
}

#endif
