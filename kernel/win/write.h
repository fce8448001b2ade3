/* Writing out a line of steps as moves on a real board, with its numbered columns and cells.
 *
 * Each safe move is made as soon as it exists, lowest first, as a player's app would. Whatever else
 * the line meant to do with that card is left out. docs/shortest.md shows that the rest is legal.
 */
#ifndef WRITE_H
#define WRITE_H

#include "win/line.h"

typedef struct {
    fc_move *start, *next;
    cards home, bare; /* a bare card is on top of a column, or in a cell */
    uint64_t vacant;  /* a bit for each empty column and free cell, by its place */
    uint8_t place[64], under[64], top[FC_HOME + 1];
} writer;

static inline void writer_start(writer *w, fc_move *out, const fc_board *board, position start) {
    w->start = w->next = out;
    w->home = at_home(start.key);
    w->bare = start.top | in_cells(start.key);
    w->vacant = 0;
    __builtin_memset(w->under, NOTHING, sizeof w->under);
    __builtin_memset(w->place, FC_HOME, sizeof w->place);
    for (int cell = 0; cell < board->rules.cells; cell++) {
        if (board->cell[cell] == FC_NO_CARD) w->vacant |= just(FC_CELL + cell);
        else w->place[card_in(board->cell[cell])] = FC_CELL + cell;
    }
    for (int column = 0; column < board->rules.columns; column++) {
        int top = NOTHING;
        for (int level = 0, height = board->height[column]; level < height; level++) {
            int card = card_in(board->column[column][level]);
            w->place[card] = column;
            w->under[card] = top;
            top = card;
        }
        w->top[column] = top;
        w->vacant |= (uint64_t)(top == NOTHING) << column;
    }
}

/* Uncovers what `card` lay on in a column or a cell. */
INLINE void leave_place(writer *w, int card) {
    int from = w->place[card], under = w->under[card];
    w->top[from] = under;
    w->bare |= just(under); /* NOTHING is never next for home, so it may be among them */
    w->vacant |= (uint64_t)(under == NOTHING) << from;
}

INLINE void write_home(writer *w, int card, bool is_safe) {
    *w->next++ = (fc_move){card_out(card), w->place[card], FC_HOME, 1, is_safe};
    leave_place(w, card);
    w->home |= just(card);
}

/* A run that has only just moved goes straight to where it is now wanted, if it surely can. */
INLINE void write_or_redirect(writer *w, fc_move move, bool onto_card) {
    if (w->next > w->start && w->next[-1].card == move.card && w->next[-1].count == move.count &&
        (onto_card || move.count == 1)) {
        move.from = (--w->next)->from;
        if (move.from == move.to) return;
    }
    *w->next++ = move;
}

/* A step into a cell or a space takes the first one. */
INLINE void write_aside(writer *w, const layout *l, step s) {
    int card = step_card(s), rest = step_rest(s), target = l->under[rest][card];
    int leftmost = rest == CELL ? FC_CELL + l->rules.reserve : 0;
    int first_vacancy = leftmost + first(w->vacant >> leftmost | just(NOTHING));
    int to = target != NOTHING ? w->place[target] : first_vacancy;
    int from = has(w->home, card) ? FC_HOME : w->place[card];
    int top = from < FC_CELL ? w->top[from] : card;
    fc_move move = {card_out(card), from, to, rank_of(card) - rank_of(top) + 1, false};
    write_or_redirect(w, move, target != NOTHING);

    if (from != FC_HOME) leave_place(w, card);
    w->home &= ~just(card);
    w->bare &= ~just(target);
    w->vacant &= ~just(to);
    w->top[to] = top;
    w->under[card] = target;
    w->place[card] = to;
    do { /* a few steps too many are cheaper than a wrong branch */
        for (int i = 0; i < 3; i++) {
            w->place[top] = to;
            top = top == card ? card : w->under[top];
        }
    } while (top != card);
}

/* Returns the number of moves. A `hasty` line is also without its other moves home. */
static inline int write_moves(fc_move *restrict out, const line *steps, const fc_board *board,
                              const layout *restrict l, position start, bool hasty) {
    writer w;
    writer_start(&w, out, board, start);
    for (int i = 0;; i++) {
        for (cards ready; (ready = (w.home + ACES) & DECK & w.bare);) {
            cards safe = ready & harmless(l, w.home);
            if (!safe && !hasty) break;
            write_home(&w, lowest_card(safe ? safe : ready), safe);
        }
        if (i == steps->length) return (int)(w.next - out);
        step s = steps->steps[i];
        if (has(w.home, step_card(s)) && has(harmless(l, w.home), step_card(s))) continue;
        if (step_rest(s) == HOME) write_home(&w, step_card(s), false);
        else write_aside(&w, l, s);
    }
}

#endif
