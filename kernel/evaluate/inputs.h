/* What the evaluator sees: which rows of weights a position and a move select.
 *
 * The includer defines `sum`, add_row() and add_sum() first: network.h to score moves, or the
 * trainer to list the rows. Any change here needs new weights.
 */
#ifndef INPUTS_H
#define INPUTS_H

#include "evaluate/percard.h"
#include "evaluate/style.h"

enum { RANKS = 13, NO_RANK = 13, RELATIONS = 2 * 3 * 3 * 2 * 4, SIZES = 4 };
enum { ONTO_CARD, INTO_SPACE, INTO_CELL, GOING_HOME, KINDS };

/* How many values each fact can take. These are the strides of the rows below. */
enum {
    LOWESTS = RANKS + 1, /* the lowest rank beneath a card, or NO_RANK */
    WAITS = 4,           /* the cards of its suit that go home before it, up to 3 */
    GLANCES = 2 * WAITS, /* that, and whether it is PLACEABLE */
    OUTLOOKS = 32,
    REACHES = 5,
    COVERS = 8,
    RANK_PAIRS = 7,
    FREE_COUNTS = 5,
    EMPTY_COUNTS = 3,
    ROOMS = FREE_COUNTS * EMPTY_COUNTS,
    STAGES = 7,  /* of the game, by the cards home */
    SOURCES = 5, /* what a card rests on, with ON_A and ON_B alike */
    ARRIVALS = 2 + SIZES,
};

/* The first row of each feature, which takes the number of rows added on the next line. */
enum {
    /* Each card that lies where it started: */
    F_OVER_LOWEST = 0,                             /* its rank, and the lowest beneath it */
    F_RELATIONS = F_OVER_LOWEST + RANKS * LOWESTS, /* see relations() */
    /* Each column's top run, by its size: */
    F_RUN = F_RELATIONS + RELATIONS,         /* its rank, and whether it is the whole column */
    F_RUN_OVER = F_RUN + 2 * RANKS * SIZES,  /* the lowest rank beneath it */
    F_COLUMN = F_RUN_OVER + LOWESTS * SIZES, /* its outlook, and that of the card beneath */
    /* The rest of the position: */
    F_IN_CELL = F_COLUMN +
        SIZES * GLANCES * WAITS, /* each card in a cell, and how soon it could leave */
    F_WANTED = F_IN_CELL +
        RANK_PAIRS * REACHES * WAITS,             /* how deep each suit's next two cards lie */
    F_SPACE = F_WANTED + RANK_PAIRS * 2 * COVERS, /* free cells, empty columns and cards home */
    F_MOBILITY = F_SPACE + ROOMS * STAGES,        /* runs and cell cards with somewhere to go */
    F_RULES = F_MOBILITY + 4 * 3,                 /* the rules and the style */
    /* Where the move starts: a stuck card's own facts and those of the next, or else its rank. */
    F_LEAVE_LOWEST = F_RULES + 2 * 2 * 3 * 4,
    F_LEAVE_RELATIONS = F_LEAVE_LOWEST + RANKS * LOWESTS,
    F_EXPOSE_RELATIONS = F_LEAVE_RELATIONS + RELATIONS,
    F_LEAVE_REST = F_EXPOSE_RELATIONS + RELATIONS,
    /* The rest of the move: */
    F_ROUTE = F_LEAVE_REST + 3 * RANKS,          /* from where to where, with how much space */
    F_MOVED = F_ROUTE + SOURCES * KINDS * ROOMS, /* the card's outlook */
    F_EXPOSED = F_MOVED + KINDS * OUTLOOKS,      /* that of the card it uncovers */
    F_SECOND = F_EXPOSED + KINDS * OUTLOOKS,     /* and of the two beneath that */
    F_REACH = F_SECOND + WAITS * OUTLOOKS,       /* how soon it and the uncovered card can build */
    F_ARRIVE = F_REACH +
        (KINDS - 1) * REACHES * REACHES, /* its rank, or the lowest that it covers */
    F_BURIES = F_ARRIVE + ARRIVALS * RANKS +
        LOWESTS * SIZES, /* how soon the cards it covers are wanted */
    FEATURES = F_BURIES + WAITS * WAITS * WAITS,
};

/* A column's base is the deepest card of its top run. A base at the foot of its column has
 * nothing beneath it, and is numbered AT_FOOT + its rank. */
enum { AT_FOOT = 64, BASES = AT_FOOT + RANKS };

/* What can be worked out once for a whole search. */
typedef struct {
    per_card covers[64];      /* the stuck cards over each card, in a column with this base */
    sum column[BASES][SIZES]; /* by its base and the size of its run */
    sum leave[64];            /* this card leaving the card it is stuck on */
    sum leave_rest[ON_C][16]; /* a card of this rank leaving any other place */
    uint8_t lowest_beneath[64];
    const int8_t *weights;
    style style;
    int rules_row;
} evaluator;

/* A card's outlook. Its two lowest bits count the cards of its suit that go home before it. */
enum { WAIT = 3, PLACEABLE = 4, TAKES_CELL_CARD = 8, TAKES_BASE = 16 };

/* What all the moves of one position share. */
typedef struct {
    card_bytes outlook;
    card_bytes reach; /* the moves that uncover a card it could build on, up to 4 */
    sum sum;
    uint8_t base[64], size[64]; /* of the run under each top card, and over each base */
    int space;
} view;

/* How a card relates to the cards beneath it. */
INLINE int relations(const layout *l, int card, cards beneath) {
    cards builds_on = parents(l, just(card));
    int fits = has(builds_on, l->under[STUCK][card]);
    int own_suit = min(count(beneath & lower_of_suit(card)), 2);
    int holds = (beneath & children(l, just(card))) != 0;
    return (((fits * 3 + own_suit) * 3 + min(count(beneath & builds_on), 2)) * 2 + holds) * 4 +
           min(rank_of(card) / 3, 3);
}

static inline void prepare_evaluator(evaluator *restrict e, const layout *l, const fc_board *board,
                                     const int8_t *w, style how) {
    e->weights = w;
    e->style = how;
    e->rules_row =
        F_RULES +
        ((how.hasty * 2 + (l->rules.spaces != FC_ANY_CARD)) * 3 + how.supermove % FC_UNLIMITED) *
            4 +
        min(l->rules.cells, 3);
    e->covers[NOTHING] = (per_card){0};
    for (int from = ON_A; from <= HOME; from++)
        for (int rank = 0; rank < RANKS; rank++) {
            e->leave_rest[from][rank] = (sum){0};
            add_row(&e->leave_rest[from][rank], w,
                    F_LEAVE_REST + min(max(from - ON_B, 0), 2) * RANKS + rank);
        }
    e->lowest_beneath[NOTHING] = NO_RANK;
    for (int rank = 0; rank < RANKS; rank++)
        for (int size = 0; size < SIZES; size++) {
            e->column[AT_FOOT + rank][size] = (sum){0};
            add_row(&e->column[AT_FOOT + rank][size], w, F_RUN + (RANKS + rank) * SIZES + size);
        }
    for (int column = 0; column < l->rules.columns; column++) {
        sum pile = {0};
        per_card covers = {0};
        cards beneath = 0;
        int lowest = NO_RANK, exposed = 0;
        for (int level = 0; level < board->height[column]; level++) {
            int card = card_in(board->column[column][level]);
            int over = rank_of(card) * LOWESTS + lowest, related = relations(l, card, beneath);
            add_row(&pile, w, F_OVER_LOWEST + over);
            add_row(&pile, w, F_RELATIONS + related);
            for (int size = 0; size < SIZES; size++) {
                sum whole = pile;
                add_row(&whole, w, F_RUN + rank_of(card) * SIZES + size);
                add_row(&whole, w, F_RUN_OVER + lowest * SIZES + size);
                e->column[card][size] = whole;
            }
            sum leave = {0};
            add_row(&leave, w, F_LEAVE_LOWEST + over);
            add_row(&leave, w, F_LEAVE_RELATIONS + related);
            add_row(&leave, w, F_EXPOSE_RELATIONS + exposed);
            e->leave[card] = leave;
            bool is_stuck = related < RELATIONS / 2;
            e->covers[card] = covers += spread(beneath, is_stuck);
            e->lowest_beneath[card] = (uint8_t)lowest;
            lowest = min(lowest, rank_of(card));
            beneath |= just(card);
            exposed = related;
        }
    }
}

INLINE void view_position(view *restrict v, const evaluator *e, const layout *l,
                          const position *p) {
    const int8_t *w = e->weights;
    const key k = p->key;
    cards home = at_home(k), cells = in_cells(k), placeable = children(l, p->top), bases = 0;
    cards ready = home << 1 | ACES, soon = ready << 1 | ACES, later = soon << 1 | ACES;
    v->outlook.all = spread(~soon | ~DECK, 2) | spread(~later | (soon & ~ready) | ~DECK, 1) |
                     spread(placeable, PLACEABLE) | spread(parents(l, cells), TAKES_CELL_CARD);
    card_bytes down = {{SIXTY_FOUR(ITSELF)}}; /* a step down a run, or nowhere at its base */
    FOR_EACH_PARENT (rest) down.all += spread(built_so(k, rest), l->turn[rest]);
    down.all &= 63;
    /* The moves that uncover each card; 7 for one that is in no column. */
    per_card covers = spread(~p->top, 1) | spread(outside(k) | ~DECK, 7);
    sum s = {0};
    __builtin_memset(v->size, 0, sizeof v->size);

    FOR_EACH (top, p->top) {
        unsigned card = down.of[down.of[down.of[down.of[top]]]]; /* cheaper than a wrong branch */
        while (down.of[card] != card) card = down.of[card];
        unsigned size = min((card - top) & 15, SIZES - 1), at_foot = has(k.b, card);
        unsigned base = at_foot ? NOTHING : card;
        v->size[card] = size;
        v->base[top] = base;
        bases |= just(card);
        covers += e->covers[base];
        add_sum(&s, &e->column[at_foot ? AT_FOOT + (card & 15) : card][size]);
        add_row(&s, w,
                F_COLUMN + (size * GLANCES + v->outlook.of[base] % GLANCES) * WAITS +
                    (v->outlook.of[l->under[STUCK][base]] & WAIT));
    }
    bases &= ~k.b;
    v->outlook.all |= spread(parents(l, bases), TAKES_BASE);
    card_bytes cover = {lesser(covers, (per_card){0} + 7)};
    v->reach.all = l->rules.build == FC_BY_SUIT
                       ? GATHER(cover.all, NEXT_OF_SUIT)
                       : lesser(GATHER(cover.all, PARENT_A), GATHER(cover.all, PARENT_B));
    if (PARENTS == 4)
        v->reach.all = lesser(
            v->reach.all, lesser(GATHER(cover.all, NEXT_OF_SUIT), GATHER(cover.all, NEXT_OF_TWIN)));
    v->reach.all = lesser(v->reach.all, (per_card){0} + 4);

    FOR_EACH (card, home + ACES) {
        add_row(&s, w, F_WANTED + rank_of(card) / 2 * 2 * COVERS + cover.of[card]);
        add_row(&s, w, F_WANTED + rank_of(card) / 2 * 2 * COVERS + COVERS + cover.of[card + 1]);
    }
    FOR_EACH (card, cells)
        add_row(&s, w,
                F_IN_CELL + (rank_of(card) / 2 * REACHES + v->reach.of[card]) * WAITS +
                    (v->outlook.of[card] & WAIT));
    v->space = min(free_cells(l, k), FREE_COUNTS - 1) * EMPTY_COUNTS +
               min(empty_columns(l, k), EMPTY_COUNTS - 1);
    add_row(&s, w, F_SPACE + v->space * STAGES + min(count(home) / 6, STAGES - 1));
    add_row(&s, w,
            F_MOBILITY + min(count(bases & placeable), 3) * 3 + min(count(cells & placeable), 2));
    add_row(&s, w, e->rules_row);
    v->sum = s;
}

INLINE int plain_rest(int rest) { return PARENTS == 4 && rest > HOME ? ON_A : rest; }

INLINE void view_step(sum *s, const view *v, const evaluator *e, const layout *l, key k,
                      unsigned card, unsigned to) {
    const int8_t *w = e->weights;
    const uint8_t *beneath = l->under[STUCK];
    unsigned exposed = l->under[rest_of(k, card)][card], second = beneath[exposed];
    unsigned from = plain_rest(rest_of(k, card)), kind = max(plain_rest(to) - ON_B, 0),
             size = v->size[card];
    unsigned source = from - (from > ON_A); /* ON_A and ON_B are alike */

    *s = v->sum;
    add_sum(s, from == STUCK ? &e->leave[card] : &e->leave_rest[from][rank_of(card)]);
    add_row(s, w, F_ROUTE + (source * KINDS + kind) * ROOMS + v->space);
    add_row(s, w, F_MOVED + kind * OUTLOOKS + v->outlook.of[card]);
    add_row(s, w, F_EXPOSED + kind * OUTLOOKS + v->outlook.of[exposed]);
    add_row(s, w,
            F_SECOND + (v->outlook.of[beneath[second]] & WAIT) * OUTLOOKS + v->outlook.of[second]);
    add_row(s, w,
            F_REACH + (min(kind, INTO_CELL) * REACHES + v->reach.of[card]) * REACHES +
                v->reach.of[exposed]);
    if (kind != ONTO_CARD) {
        unsigned arrival = kind == INTO_SPACE ? 2 + size : kind - INTO_CELL;
        add_row(s, w, F_ARRIVE + arrival * RANKS + rank_of(card));
        return;
    }
    unsigned base = v->base[l->under[to][card]], under = beneath[base];
    add_row(s, w, F_ARRIVE + ARRIVALS * RANKS + e->lowest_beneath[base] * SIZES + size);
    add_row(s, w,
            F_BURIES + (v->outlook.of[base] & WAIT) * WAITS * WAITS +
                (v->outlook.of[under] & WAIT) * WAITS + (v->outlook.of[beneath[under]] & WAIT));
}

#endif
