/* Writing out a line of steps as moves on a real board, for the kernel's caller. */
#ifndef WRITE_H
#define WRITE_H

#include "core/board.h"
#include "win/line.h"

static inline void write_moves(fc_move *out, const line *moves, const fc_board *board,
                               const layout *l, cards home) {
    indexed_board b;
    index_board(&b, board);
    for (int i = 0; i < moves->length; i++) {
        step s = moves->steps[i];
        int from = b.place[step_card(s)];
        if (step_rest(s) == HOME) { /* most moves, and the simplest */
            bool is_safe = has(harmless(l, home), step_card(s));
            out[i] = (fc_move){card_out(step_card(s)), from, FC_HOME, 1, is_safe};
            if (from < FC_CELL) b.board.height[from]--;
            else b.board.cell[from - FC_CELL] = FC_NO_CARD;
            b.place[step_card(s)] = FC_HOME;
            home |= just(step_card(s));
            continue;
        }
        fc_move move = out[i] = move_for(&b, l, s);
        home &= ~just(step_card(s));
        play_on_board(&b.board, move);
        b.place[step_card(s)] = move.to;
        if (move.to >= FC_CELL) continue;
        for (int level = b.board.height[move.to] - move.count; level < b.board.height[move.to];
             level++) {
            int card = card_in(b.board.column[move.to][level]);
            b.place[card] = move.to;
            b.level[card] = level;
        }
    }
}

#endif
