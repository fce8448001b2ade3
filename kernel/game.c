/* The rules for callers that play rather than search. They come from the searches' own move
 * generator, so a test of one is a test of the other. */
#define PARENTS 4
#include "core/board.h"

int fc_legal_moves(const fc_board *board, fc_move *moves) {
    layout l;
    indexed_board b;
    position p = load_board(&l, board);
    index_board(&b, board);
    move_sets sets = legal_moves(&l, &p, l.rules.supermove);
    int n = 0;
    for (int rest = ON_A; rest < RESTS; rest++)
        FOR_EACH (card, sets.to[rest]) {
            fc_move move = move_for(&b, &l, step_to(rest, card));
            do moves[n++] = move;
            while ((rest == FOOT || rest == CELL) &&
                   (move.to = next_vacancy(board, rest, move.to + 1)) != FC_HOME);
        }
    return n;
}

int fc_safe_move(const fc_board *board, fc_move *move) {
    layout l;
    indexed_board b;
    position p = load_board(&l, board);
    index_board(&b, board);
    for (int outer = 0; outer < 52; outer++)
        if (has(safe_cards(&l, &p), card_in(outer))) {
            *move = move_for(&b, &l, step_to(HOME, card_in(outer)));
            move->automatic = true;
            return 1;
        }
    return 0;
}

int fc_run_limit(const fc_board *board, int to) {
    layout l;
    key k = load_board(&l, board).key;
    int empty = empty_columns(&l, k) - !board->height[to];
    return run_limit(&l.rules, l.rules.supermove, free_cells(&l, k), empty);
}

void fc_play(fc_board *board, const fc_move *move) { play_on_board(board, *move); }
