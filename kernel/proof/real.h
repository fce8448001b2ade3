/* The real game, without the positions and moves that no win needs.
 *
 * Safe moves are made at once: docs/shortest.md shows that they lengthen no win.
 *
 * To lift a card is to move it to a cell from the card that it is built on, which can always be
 * undone. So only tidy positions are kept, where no card in a cell fits on a top card, and each
 * stands for all that lifts make of it. Any other move needs at most two cards bare: the one that
 * moves and the one that it moves to. Lifts that bare neither only fill cells, so they can wait
 * until after it. That leaves two things to try:
 *
 *  - Digging in one column, lift by lift, with the moves of and onto each card that this bares.
 *  - Moving a whole run, if the free cells could hold all but its deepest card. This stands for the
 *    lifts that would bare that card.
 *
 * This holds for every way of building, since a lifted card goes back to whichever parent it left.
 * The other rules need a word each:
 *
 *  - Limited runs only stand for single moves. Unlimited runs do not, so each is tried whatever
 *    cells are free. Lifts from the run can follow its move, and those that bare its target are
 *    a dig.
 *  - A card that is taken back is bare already, and moves like one in a cell.
 *  - A card in the reserve is stuck, so its move is no lift. It is always bare, and takes no card.
 *  - The card at the foot of a column is built on nothing, so moving it is no lift, and it does not
 *    matter whether it could return. For games that fill no space, see `pointless_to_move`.
 */
#ifndef REAL_H
#define REAL_H

#include "core/moves.h"
#include "proof/successors.h"

/* A step, and the position after the lifts that come before it. */
typedef struct {
    key from;
    step step;
} dug_move;

typedef struct {
    int count;
    dug_move moves[MAX_SUCCESSORS];
} dug_moves;

INLINE cards top_cards(const layout *l, key k, cards frozen) {
    cards live = DECK & ~(outside(k) | frozen);
    return live & ~built_on(l, k, live);
}

INLINE spot after_step(const ground *g, spot s, step move) {
    if (has(stuck(s.key), step_card(move))) s.frozen &= ~g->thaws[step_card(move)];
    set_rest(&s.key, step_card(move), step_rest(move));
    return s;
}

INLINE spot sent_home(const ground *g, spot s, cards due) {
    key k = {s.key.a | due, s.key.b & ~due, s.key.out | due};
    return (spot){k, frozen_after(g, s.frozen, due & stuck(s.key))};
}

/* Builds with every card in a cell that fits. If one fits on two cards, either will do, since a
 * move leads from the one to the other. */
INLINE spot tidied(const layout *l, spot s) {
    while (in_cells(s.key)) {
        cards top = landings(l, s.key, top_cards(l, s.key, s.frozen));
        cards fit = in_cells(s.key) & children(l, top);
        if (!fit) break;
        int way = STUCK;
        FOR_EACH_PARENT (rest) way = !way && has(fitting(l, top, rest), first(fit)) ? rest : way;
        set_rest(&s.key, first(fit), way);
    }
    return s;
}

/* The position that is kept in place of `s`. */
INLINE spot real_image(const ground *g, spot s) {
    for (cards due; (due = due_cards(g->layout, at_home(s.key), s.frozen));)
        s = sent_home(g, s, due);
    return tidied(g->layout, s);
}

/* The cards that can move, with the runs on them, once `single` can. */
INLINE cards run_heads(const layout *l, key k, cards top, cards single) {
    int most_above = l->rules.supermove == FC_UNLIMITED ? 12 : free_cells(l, k);
    for (cards run = top; most_above-- && (run = built_on(l, k, run));) single |= run;
    return single & ~pointless_to_move(l, k);
}

/* Every move to try from a tidy position. Only the cards in `homeward` go home. */
static inline void list_dug_moves(dug_moves *out, const layout *l, spot s, cards homeward) {
    struct dig {
        key key;
        cards lifted; /* the last card lifted; 0 before any lift */
    } digs[FC_MAX_COLUMNS] = {{s.key, 0}};
    cards home = at_home(s.key), taken_back = l->rules.take_back ? home & ~(home >> 1) : 0;
    out->count = 0;
    for (int waiting = 1; waiting--;) {
        key k = digs[waiting].key;
        cards lifted = digs[waiting].lifted, top = top_cards(l, k, s.frozen);
        cards single = top | (in_cells(k) & ~lifted) | taken_back;
        cards heads = run_heads(l, k, top, single);
        if (lifted) single = top = built_on(l, s.key, lifted);
        cards to_cell = free_cells(l, k) ? single & heads & ~in_cells(k) : 0;
        move_sets moves = {{
            [FOOT] = !lifted && empty_columns(l, k) ? heads & l->allowed[FOOT] & ~at_foot(k) : 0,
            [CELL] = to_cell & ~built(k),
            [HOME] = single & homeward,
        }};
        FOR_EACH_PARENT (rest) moves.to[rest] = heads & fitting(l, landings(l, k, top), rest);
        FOR_EACH_MOVE (card, rest, moves)
            out->moves[out->count++] = (dug_move){k, step_to(rest, card)};
        FOR_EACH (card, to_cell & built(k)) {
            digs[waiting] = (struct dig){k, just(card)};
            set_rest(&digs[waiting++].key, card, CELL);
        }
    }
}

static inline void real_successors(successors *out, const ground *g, spot s) {
    dug_moves found;
    list_dug_moves(&found, g->layout, s, next_home(s.key));
    for (out->count = 0; out->count < found.count; out->count++) {
        dug_move move = found.moves[out->count];
        spot dug = {move.from, s.frozen};
        out->spots[out->count] = real_image(g, after_step(g, dug, move.step));
    }
}

#endif
