/* Move generation: for each kind of resting place, the set of cards that may go there. */
#ifndef MOVES_H
#define MOVES_H

#include "core/position.h"

typedef struct {
    cards to[RESTS];
} move_sets;

/* No position has more steps: 72 onto cards, 52 into a space, 30 to a cell and 4 home. */
enum { MAX_STEPS = 160 };

/* The longest run that may move; `empty` leaves out the target column. */
INLINE int run_limit(const fc_rules *rules, int supermove, int free, int empty) {
    if (rules->spaces != FC_ANY_CARD) empty = 0;
    return supermove == FC_DOUBLING   ? (free + 1) << empty
           : supermove == FC_ADDITIVE ? free + 1 + empty
           : supermove == FC_SINGLE   ? 1
                                      : 13;
}

/* Every legal move, even from cell to cell and from one column's foot to another's. */
INLINE move_sets legal_moves(const layout *l, const position *p, int supermove) {
    key k = p->key;
    int free = free_cells(l, k), empty = empty_columns(l, k);
    cards home = at_home(k), single = p->top | in_cells(k);
    if (l->rules.take_back) single |= home & ~(home >> 1);

    int limit = run_limit(&l->rules, supermove, free, empty);
    int space_limit = run_limit(&l->rules, supermove, free, max(empty - 1, 0));
    cards heads = single, space_heads = single, run = p->top;
    for (int size = 2; size <= limit && (run = built_on(l, k, run)); size++) {
        heads |= run;
        space_heads |= size <= space_limit ? run : 0;
    }
    move_sets moves = {{
        [FOOT] = empty ? space_heads & l->allowed[FOOT] : 0,
        [CELL] = free ? single : 0,
        [HOME] = single & next_home(k),
    }};
    FOR_EACH_PARENT (rest) moves.to[rest] = heads & fitting(l, landings(l, k, p->top), rest);
    return moves;
}

/* The rule to search under. Within any limit a run move only stands for single moves. */
INLINE int freest_runs(const fc_rules *rules) {
    return rules->supermove == FC_UNLIMITED ? FC_UNLIMITED : FC_DOUBLING;
}

/* Where no space may be filled, a card at the foot of a column need only ever move home. Copy any
 * win, but leave the card where it is until then. What was built on it is built on it there, its
 * parent or cell is only freer, and the empty column was of no use. The copy is no longer. */
INLINE cards pointless_to_move(const layout *l, key k) {
    return l->rules.spaces == FC_NO_CARDS ? at_foot(k) : 0;
}

/* The moves that change the position. Nothing else is left out, which proofs need. */
INLINE move_sets changing_moves(const layout *l, const position *p, int supermove) {
    move_sets moves = legal_moves(l, p, supermove);
    moves.to[FOOT] &= ~at_foot(p->key);
    moves.to[CELL] &= ~in_cells(p->key);
    return moves;
}

INLINE bool any_move(const move_sets *moves) {
    cards all = 0;
    for (int rest = ON_A; rest < RESTS; rest++) all |= moves->to[rest];
    return all;
}

/* Unrolled, so that `rest` is a constant in each copy of the statement that follows. */
#define FOR_EACH_MOVE(card, rest, moves) \
    _Pragma("GCC unroll 7") for (int rest = ON_A; rest < RESTS; rest++) \
        FOR_EACH (card, (moves).to[rest])

#endif
