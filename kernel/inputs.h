/* What the evaluator sees: which rows of weights a position and a move select.
 *
 * The includer defines `sum`, add_row() and add_sum() first: network.h to score moves, or the
 * trainer to list the rows. Any change here needs new weights.
 */
#ifndef INPUTS_H
#define INPUTS_H

#include "position.h"

enum { RANKS = 13, NO_RANK = 13, RELATIONS = 2 * 3 * 3 * 2 * 4, KINDS = 4 };

/* The first row of each feature, which takes the number of rows added on the next line. */
enum {
    /* Each card that lies where it started. */
    F_OVER_LOWEST = 0,
    F_RELATIONS = F_OVER_LOWEST + RANKS * 14,
    /* The position. */
    F_RUN = F_RELATIONS + RELATIONS,
    F_RUN_OVER = F_RUN + 2 * RANKS * 5,
    F_IN_CELL = F_RUN_OVER + 5 * 14,
    F_WANTED = F_IN_CELL + RANKS * 4 * 2,
    F_SPACE = F_WANTED + 2 * 7 * 10,
    F_MOBILITY = F_SPACE + 5 * 3 * 7,
    F_RULES = F_MOBILITY + 4 * 3 * 3,
    /* The move. */
    F_LEAVE_LOWEST = F_RULES + 2 * 3 * 4,
    F_LEAVE_RELATIONS = F_LEAVE_LOWEST + RANKS * 14,
    F_EXPOSE_RELATIONS = F_LEAVE_RELATIONS + RELATIONS,
    F_LEAVE_REST = F_EXPOSE_RELATIONS + RELATIONS,
    F_ROUTE = F_LEAVE_REST + 4 * RANKS,
    F_EXPOSED = F_ROUTE + 5 * KINDS * 5 * 3,
    F_DIGS = F_EXPOSED + 32 * KINDS,
    F_MOVED = F_DIGS + 64,
    F_ARRIVE = F_MOVED + KINDS * 4 * 4 * 2,
    F_BURIES = F_ARRIVE + KINDS * RANKS + 4 * 14,
    FEATURES = F_BURIES + 64,
};

/* What can be summed once for a whole search. */
typedef struct {
    sum pile[64];  /* a column as it started, up to this card */
    sum leave[64]; /* this card leaving the card it is stuck on */
    sum leave_rest[4][16];
    uint8_t column[64], level[64], lowest_beneath[64];
    const int8_t *weights;
    int rules_row;
} evaluator;

/* What all the moves of one position share. */
typedef struct {
    sum sum;
    cards ready, safe, placeable, takes_cell_card, takes_head;
    int space;
    uint8_t home_rank[4];
    /* For each card in a column's top run: the cards from it up, and the run's deepest card. */
    uint8_t size[64], base[64];
    /* For each column, bit d (or 16 + d) is set if the next card for a foundation (or the one
     * after that) lies d cards beneath the top run. */
    uint32_t wanted[16];
} view;

enum { NO_COLUMN = 15 };

static inline int relations(const layout *l, int card, cards beneath) {
    int fits = has(parents(l, just(card)), l->under[STUCK][card]);
    int own_suit = min(count(beneath & lower_of_suit(card)), 2);
    int builds_on = count(beneath & parents(l, just(card)));
    int holds = (beneath & children(l, just(card))) != 0;
    return (((fits * 3 + own_suit) * 3 + builds_on) * 2 + holds) * 4 + min(rank_of(card) / 3, 3);
}

static inline void prepare_evaluator(evaluator *e, const layout *l, const fc_board *board,
                                     const int8_t *weights, int supermove) {
    e->weights = weights;
    e->rules_row = F_RULES + (l->rules.kings_only * 3 + supermove) * 4 + min(l->rules.cells, 3);
    __builtin_memset(e->column, NO_COLUMN, sizeof e->column);
    __builtin_memset(e->level, 0, sizeof e->level);
    e->pile[NOTHING] = (sum){0};
    e->lowest_beneath[NOTHING] = NO_RANK;
    for (int from = 0; from < 4; from++)
        for (int rank = 0; rank < RANKS; rank++) {
            e->leave_rest[from][rank] = (sum){0};
            add_row(&e->leave_rest[from][rank], weights, F_LEAVE_REST + from * RANKS + rank);
        }
    for (int column = 0; column < l->rules.columns; column++) {
        sum pile = {0};
        cards beneath = 0;
        int lowest = NO_RANK, exposed = 0;
        for (int level = 0; level < board->height[column]; level++) {
            int card = card_in(board->column[column][level]);
            int over = rank_of(card) * 14 + lowest, related = relations(l, card, beneath);
            add_row(&pile, weights, F_OVER_LOWEST + over);
            add_row(&pile, weights, F_RELATIONS + related);
            sum leave = {0};
            add_row(&leave, weights, F_LEAVE_LOWEST + over);
            add_row(&leave, weights, F_LEAVE_RELATIONS + related);
            add_row(&leave, weights, F_EXPOSE_RELATIONS + exposed);
            e->pile[card] = pile;
            e->leave[card] = leave;
            e->column[card] = (uint8_t)column;
            e->level[card] = (uint8_t)level;
            e->lowest_beneath[card] = (uint8_t)lowest;
            lowest = min(lowest, rank_of(card));
            beneath |= just(card);
            exposed = related;
        }
    }
}

/* How many cards of its suit must go home before this one, up to 3. */
INLINE int wait_of(const view *v, int card) {
    return max(0, min(rank_of(card) - v->home_rank[card >> 4], 3));
}

INLINE void view_position(view *v, const evaluator *e, const layout *l, const position *p) {
    const int8_t *w = e->weights;
    key k = p->key;
    cards home = at_home(k), cells = in_cells(k), built = on_a(k) | on_b(k);
    cards in_runs = cells, heads = 0;
    uint8_t base_level[16] = {0}, run_size[16] = {0};
    sum s = {0};
    __builtin_memset(v->size, 1, sizeof v->size);
    __builtin_memset(v->base, NOTHING, sizeof v->base);
    __builtin_memset(v->wanted, 0, sizeof v->wanted);

    FOR_EACH(top, p->top) {
        int card = top, size = 1;
        cards run = just(card);
        while (has(built, card)) {
            card = l->under[ON_A + has(k.b, card)][card];
            v->size[card] = (uint8_t)++size;
            run |= just(card);
        }
        int at_bottom = has(k.b, card), base = at_bottom ? NOTHING : card;
        v->base[top] = v->base[card] = (uint8_t)base;
        base_level[e->column[base]] = e->level[base];
        run_size[e->column[base]] = (uint8_t)size;
        in_runs |= run;
        heads |= just(base);
        int extra = min(size - 1, 4);
        add_sum(&s, &e->pile[base]);
        add_row(&s, w, F_RUN + (at_bottom * RANKS + rank_of(card)) * 5 + extra);
        add_row(&s, w, F_RUN_OVER + extra * 14 + e->lowest_beneath[base]);
    }
    heads &= DECK;

    for (int suit = 0; suit < 4; suit++) {
        int rank = count(home >> suit * 16 & 0xFFFF);
        v->home_rank[suit] = (uint8_t)rank;
        for (int order = 0; order < 2; order++) {
            int card = suit * 16 + rank + order;
            int column = has(in_runs, card) ? NO_COLUMN : e->column[card];
            int depth = (base_level[column] - e->level[card] - 1) & 15;
            v->wanted[column] |= 1u << (order * 16 + depth);
            int cover = column != NO_COLUMN ? min(3 + depth + run_size[column], 9)
                        : has(cells, card)  ? 0
                                            : min(v->size[card], 3);
            add_row(&s, w, F_WANTED + (order * 7 + min(rank / 2, 6)) * 10 + cover);
        }
    }
    v->wanted[NO_COLUMN] = 0;

    cards opposite = turn(home, 16) & turn(home, 48);
    v->ready = next_home(k);
    v->safe = opposite << 2 | ACES * 3;
    v->placeable = children(l, p->top);
    v->takes_cell_card = parents(l, cells);
    v->takes_head = parents(l, heads);
    FOR_EACH(card, cells)
    add_row(&s, w, F_IN_CELL + (rank_of(card) * 4 + wait_of(v, card)) * 2 + has(v->placeable, card));

    v->space = min(free_cells(l, k), 4) * 3 + min(empty_columns(l, k), 2);
    add_row(&s, w, F_SPACE + v->space * 7 + min(count(home) / 6, 6));
    add_row(&s, w,
            F_MOBILITY + min(count(heads & v->placeable), 3) * 9 +
                min(count(cells & v->placeable), 2) * 3 + min(count(v->ready & (p->top | cells)), 2));
    add_row(&s, w, e->rules_row);
    v->sum = s;
}

/* Which of the four cards beneath a run are wanted next, and which of two after that. */
INLINE int wanted_pattern(const view *v, const evaluator *e, int base) {
    uint32_t wanted = v->wanted[e->column[base]];
    return (wanted & 15) | (wanted >> 12 & 48);
}

INLINE void view_step(sum *s, const view *v, const evaluator *e, const layout *l, key k, step move) {
    const int8_t *w = e->weights;
    int card = step_card(move), from = rest_of(k, card), to = step_rest(move);
    int source = from - (from > ON_A), kind = max(to - ON_B, 0);
    int exposed = l->under[from][card], target = v->base[l->under[to][card]];
    int size = min(v->size[card], 4) - 1;

    *s = v->sum;
    add_sum(s, source ? &e->leave_rest[source - 1][rank_of(card)] : &e->leave[card]);
    add_row(s, w, F_ROUTE + (source * KINDS + kind) * 15 + v->space);
    add_row(s, w,
            F_EXPOSED + kind * 32 + has(v->ready, exposed) + has(v->safe, exposed) * 2 +
                has(v->placeable, exposed) * 4 + has(v->takes_cell_card, exposed) * 8 +
                has(v->takes_head, exposed) * 16);
    add_row(s, w, F_DIGS + wanted_pattern(v, e, v->base[card]));
    add_row(s, w,
            F_MOVED + ((kind * 4 + size) * 4 + wait_of(v, card)) * 2 +
                has(kind ? v->placeable : v->takes_head | v->takes_cell_card, card));
    add_row(s, w,
            F_ARRIVE + (kind ? kind * RANKS + rank_of(card)
                             : KINDS * RANKS + size * 14 + e->lowest_beneath[target]));
    add_row(s, w, F_BURIES + wanted_pattern(v, e, target));
}

#endif
