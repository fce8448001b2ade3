/* A real board, with its numbered columns and cells, and the move on it that a step stands for. */
#ifndef BOARD_H
#define BOARD_H

#include "core/moves.h"

/* A board that also knows where each card is. */
typedef struct {
    fc_board board;
    uint8_t place[64], level[64];
} indexed_board;

static inline void index_board(indexed_board *b, const fc_board *board) {
    b->board = *board;
    __builtin_memset(b->place, FC_HOME, sizeof b->place);
    for (int cell = 0; cell < board->rules.cells; cell++)
        if (board->cell[cell] != FC_NO_CARD) b->place[card_in(board->cell[cell])] = FC_CELL + cell;
    for (int column = 0; column < board->rules.columns; column++)
        for (int level = 0; level < board->height[column]; level++) {
            int card = card_in(board->column[column][level]);
            b->place[card] = column;
            b->level[card] = level;
        }
}

/* The first place from `place` on that is a free cell or an empty column; FC_HOME if none is. */
INLINE int next_vacancy(const fc_board *board, int rest, int place) {
    if (rest == FOOT) {
        for (; place < board->rules.columns; place++)
            if (!board->height[place]) return place;
    } else {
        for (place = max(place, FC_CELL + board->rules.reserve);
             place < FC_CELL + board->rules.cells; place++)
            if (board->cell[place - FC_CELL] == FC_NO_CARD) return place;
    }
    return FC_HOME;
}

/* A step into a cell or a space takes the first one. */
INLINE fc_move move_for(const indexed_board *b, const layout *l, step s) {
    int card = step_card(s), rest = step_rest(s), from = b->place[card];
    int to = rest == FOOT || rest == CELL ? next_vacancy(&b->board, rest, 0)
                                          : b->place[l->under[rest][card]];
    int cards_moved = from < FC_CELL ? b->board.height[from] - b->level[card] : 1;
    return (fc_move){card_out(card), from, to, cards_moved, false};
}

INLINE void play_on_board(fc_board *board, fc_move move) {
    const uint8_t *run = &move.card;
    if (move.from == FC_HOME) board->home[move.card & 3]--;
    else if (move.from >= FC_CELL) board->cell[move.from - FC_CELL] = FC_NO_CARD;
    else run = &board->column[move.from][board->height[move.from] -= move.count];

    if (move.to == FC_HOME) board->home[move.card & 3]++;
    else if (move.to >= FC_CELL) board->cell[move.to - FC_CELL] = move.card;
    else
        for (int i = 0; i < move.count; i++)
            board->column[move.to][board->height[move.to]++] = run[i];
}

#endif
