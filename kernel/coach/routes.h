/* The coach thinks in the searches' positions and steps, which name no column or cell. A route is
 * a run of steps. Real boards appear only where a search is started or an answer is written. */
#ifndef COACH_ROUTES_H
#define COACH_ROUTES_H

#include "coach.h"
#include "core/board.h"
#include "core/table.h"

/* Room for the longest line that a search gives, after any opening of the coach's own. */
enum { LONGEST_OPENING = 256, LONGEST_ROUTE = 8192 + LONGEST_OPENING };

typedef struct {
    position end;
    int first_target; /* the cell or column that the first step takes, or FC_UNKNOWN for any */
    int length;
    step steps[LONGEST_ROUTE];
} route;

static void start_route(route *r, position start) {
    r->end = start;
    r->first_target = FC_UNKNOWN;
    r->length = 0;
}

static position stepped(const layout *l, position p, step s) {
    play(l, &p, s);
    return p;
}

static void extend_route(const layout *l, route *r, step s) {
    if (r->length < LONGEST_ROUTE) r->steps[r->length++] = s;
    r->end = stepped(l, r->end, s);
}

/* Choices of cards to send home unasked, as a sum of these. */
enum { SEND_NEEDLESS = 1, SEND_SAFE = 2, SEND_MICROSOFT = 4, SEND_ALL = 8 };

static cards cards_to_send(const layout *l, const position *p, int sending) {
    cards ready = ready_cards(p), home = at_home(p->key), sent = 0;
    if (!ready || sending & SEND_ALL) return ready;
    if (sending & SEND_SAFE) sent |= harmless(l, home);
    if (sending & SEND_MICROSOFT) sent |= (turn(home, 16) & turn(home, 48)) << 1 | ACES * 3;
    /* No card can ever be built on these, so without them every other move is still possible. */
    if (sending & SEND_NEEDLESS) sent |= l->rules.take_back ? ACES : ~parents(l, DECK & ~home);
    return ready & sent;
}

static position after_sending(const layout *l, position p, int sending) {
    for (cards sent; (sent = cards_to_send(l, &p, sending));)
        play(l, &p, step_to(HOME, first(sent)));
    return p;
}

static void send_home(const layout *l, route *r, int sending) {
    for (cards sent; (sent = cards_to_send(l, &r->end, sending));)
        extend_route(l, r, step_to(HOME, lowest_card(sent)));
}

/* A game leaves alone a card that the player has just taken back. */
static int sending_after(position before, step s, int sending) {
    return has(at_home(before.key), step_card(s)) ? sending & SEND_SAFE : sending;
}

/* A step, and then the automatic moves. */
static void take_turn(const layout *l, route *r, step s, int sending) {
    sending = sending_after(r->end, s, sending);
    extend_route(l, r, s);
    send_home(l, r, sending);
}

static position after_turn(const layout *l, position p, step s, int sending) {
    return after_sending(l, stepped(l, p, s), sending_after(p, s, sending));
}

/* Writes every step that changes the position, and returns how many there are. */
static int list_steps(const layout *l, position p, step steps[MAX_STEPS]) {
    move_sets moves = changing_moves(l, &p, l->rules.supermove);
    int n = 0;
    for (int rest = ON_A; rest < RESTS; rest++)
        FOR_EACH (card, moves.to[rest]) steps[n++] = step_to(rest, card);
    return n;
}

static bool can_step(const layout *l, position p, step s) {
    return has(legal_moves(l, &p, l->rules.supermove).to[step_rest(s)], step_card(s));
}

/* The card that this one lies on in a column, or NOTHING. */
static int card_beneath(const layout *l, position p, int card) {
    return l->under[rest_of(p.key, card)][card];
}

static step step_for(const layout *l, const fc_board *board, fc_move move) {
    int card = card_in(move.card), rest = move.to == FC_HOME ? HOME : CELL;
    if (move.to < FC_CELL) {
        int height = board->height[move.to];
        int onto = height ? card_in(board->column[move.to][height - 1]) : NOTHING;
        rest = FOOT;
        FOR_EACH_PARENT (way)
            rest = height && l->allowed[way] && l->under[way][card] == onto ? way : rest;
    }
    return step_to(rest, card);
}

/* The one board for a position, with its columns and cells in the order of their first cards. */
static void board_for(const layout *l, position p, fc_board *board) {
    uint8_t over[64];
    __builtin_memset(over, NOTHING, sizeof over);
    FOR_EACH (card, DECK & ~outside(p.key)) over[card_beneath(l, p, card)] = card;

    board->rules = l->rules;
    __builtin_memset(board->cell, FC_NO_CARD, sizeof board->cell);
    __builtin_memset(board->height, 0, sizeof board->height);
    for (int suit = 0; suit < 4; suit++)
        board->home[suit] = count(at_home(p.key) & lower_of_suit(card_in(suit) + 13));
    int column = empty_columns(l, p.key), reserved = 0, cell = l->rules.reserve;
    for (int outer = 0; outer < 52; outer++) {
        if (has(in_reserve(l, p.key), card_in(outer))) board->cell[reserved++] = outer;
        if (has(in_cells(p.key), card_in(outer))) board->cell[cell++] = outer;
        if (!has(at_foot(p.key), card_in(outer))) continue;
        for (int card = card_in(outer); card != NOTHING; card = over[card])
            board->column[column][board->height[column]++] = card_out(card);
        column++;
    }
}

/* Cells that are in use, or that the game deals to, cannot be taken away. */
static int fewest_cells_possible(const layout *l, position p) {
    return max(count(l->rules.dealt_cells), l->rules.reserve + count(in_cells(p.key)));
}

#endif
