/* The positions and moves of the proof.
 *
 * To lift a card is to move it to a cell from the card it is built on, and can always be undone.
 * So the proof stores only tidy positions, where no card in a cell fits on a top card, and each
 * stands for all that lifts make of it. A lift can wait until a move needs it: to bare the card
 * that moves, which a run move covers, or the card it moves to. So it is enough to dig in one
 * column at a time, and there to try only the moves of and onto the card just uncovered.
 *
 * Two easier games have far fewer positions, and what is lost in either is lost. In the blind
 * game a card may go home as its twin. The loose game also forgets which twin a card rests on, and
 * allows every move that either would. See docs/solver.md.
 */
#ifndef TIDY_H
#define TIDY_H

#include "core/moves.h"
#include "core/twins.h"

/* A tidy position, or one that lifts in a single column have made of it. */
typedef struct {
    key key;
    cards lifted, fresh; /* the last card lifted, and what that uncovered; 0 before any lift */
} dig;

/* In the loose game every built card counts as ON_A. */
INLINE key loosened(key k) { return (key){k.a | k.b, at_foot(k), k.out}; }

/* The twins whose names are forgotten. In the loose game that matters only if they rest apart. */
INLINE cards nameless(const ground *g, key k, cards frozen, bool loose) {
    if (PARENTS == 4) return 0;
    return free_pairs(k, frozen) & (loose ? (k.b ^ twins(k.b)) | (k.out ^ twins(k.out)) : g->blind);
}

/* The cards that could go home under their twins' names. */
INLINE cards passing_home(const ground *g, key k, cards frozen, bool loose) {
    return twins(next_home(k)) & nameless(g, k, frozen, loose);
}

/* Finds the top cards. In the loose game, twins are both on top if either could be. */
INLINE position uncover(const layout *l, key k, cards frozen, bool loose) {
    cards live = DECK & ~(outside(k) | frozen), covered = built_on(l, k, live);
    if (!loose) return (position){k, live & ~covered};
    cards one_covered = covered | twins(covered), both_covered = covered & twins(covered);
    return (position){k, live & (~one_covered | (twins(live) & ~both_covered))};
}

/* Plays the safe moves, and then builds with every card in a cell that fits. */
INLINE key tidied(const ground *g, key k, cards frozen, bool loose) {
    const layout *l = g->layout;
    for (;;) {
        position p = uncover(l, k, frozen, loose);
        cards safe = safe_cards(l, &p), fit = in_cells(k) & children(l, p.top);
        if (safe) safe &= ~nameless(g, k, frozen, loose); /* which of them goes is a choice */
        if (safe) {
            if (has(stuck(k), first(safe))) frozen &= ~g->thaws[first(safe)];
            set_rest(&k, first(safe), HOME);
        } else if (fit) {
            int way = loose ? ON_A : STUCK;
            FOR_EACH_PARENT (rest)
                way = !way && has(fitting(l, p.top, rest), first(fit)) ? rest : way;
            set_rest(&k, first(fit), way);
        } else {
            cards pairs = nameless(g, k, frozen, loose);
            return pairs ? in_order(k, pairs, loose) : k;
        }
    }
}

/* The moves to try at this point of a dig, lifts included. */
INLINE move_sets dig_moves(const ground *g, dig d, cards top, cards frozen, bool loose) {
    const layout *l = g->layout;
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
        [HOME] = single & (next_home(k) | passing_home(g, k, frozen, loose)),
    }};
    if (loose) moves.to[ON_A] = heads & children(l, top) & ~on_a(k);
    else
        FOR_EACH_PARENT (rest) moves.to[rest] = heads & fitting(l, top, rest);
    return moves;
}

#endif
