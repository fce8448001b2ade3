/* Writing an answer's lists, which follow its struct in memory. */
#ifndef COACH_ANSWERS_H
#define COACH_ANSWERS_H

#include "coach/notebook.h"

/* Returns NULL if there is no room. */
static void *answer_items(fc_coach *c, size_t bytes) {
    void *items = allocate(&c->answer, bytes, 8);
    if (!items) run_out(c, FC_LIMIT_MEMORY);
    return items;
}

static int32_t offset_of_items(const fc_coach *c, const void *items) {
    return items ? (int32_t)((const char *)items - c->answer.base) : 0;
}

/* The move that a step stands for. It is marked automatic if it is a safe move home. */
static fc_move move_on_board(const layout *l, const fc_board *board, step s) {
    indexed_board indexed;
    index_board(&indexed, board);
    fc_move move = move_for(&indexed, l, s);
    cards home = 0;
    for (int suit = 0; suit < 4; suit++) home |= lower_of_suit(card_in(suit) + board->home[suit]);
    if (step_rest(s) == HOME) move.automatic = has(harmless(l, home), step_card(s));
    return move;
}

/* `board` is where the route starts. */
static fc_moves write_route(fc_coach *c, fc_board board, const route *r) {
    fc_move *moves = answer_items(c, r->length * sizeof *moves);
    if (!moves) return (fc_moves){0, 0};
    for (int i = 0; i < r->length; i++) {
        moves[i] = move_on_board(&c->layout, &board, r->steps[i]);
        if (i == 0 && r->first_target != FC_UNKNOWN) moves[i].to = r->first_target;
        play_on_board(&board, moves[i]);
    }
    return (fc_moves){offset_of_items(c, moves), r->length};
}

static uint64_t outer_cards(cards set) {
    uint64_t outer = 0;
    FOR_EACH (card, set) outer |= (uint64_t)1 << card_out(card);
    return outer;
}

#endif
