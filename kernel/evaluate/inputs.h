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

/* What a card rests on, as a move's start. ON_A and ON_B are alike. */
enum { FROM_STUCK, FROM_PARENT, FROM_FOOT, FROM_CELL, FROM_HOME };

/* A stuck card's spot is the card itself. Any other has a spot for its source and its rank. */
enum { SPOTS = 48 + 16 * SOURCES };
INLINE size_t spot_of(int source, int rank) { return 48 + 16 * source + rank; }

/* What can be worked out once for a whole search. A column's base is the deepest card of its top
 * run, so it is stuck or at the foot. */
typedef struct {
    per_card covers[64];      /* the stuck cards over each card, in a column with this base */
    sum column[SPOTS][SIZES]; /* by its base's spot and the size of its run */
    sum leave[SPOTS];
    uint8_t lowest_beneath[64];
    const int8_t *weights;
    style style;
    int rules_row;
} evaluator;

/* A card's outlook. Its two lowest bits count the cards of its suit that go home before it. */
enum { WAIT = 3, PLACEABLE = 4, TAKES_CELL_CARD = 8, TAKES_BASE = 16 };

/* What all the moves of one position share. */
typedef struct {
    card_bytes source, spot, under;
    card_bytes down;       /* a step down a run, or nowhere at its base */
    card_bytes stuck_card; /* the card if it is stuck, or NOTHING */
    card_bytes size;       /* of the run over each base, less one */
    card_bytes outlook, wait;
    card_bytes reach; /* the moves that uncover a card it could build on, up to 4 */
    sum sum;
    size_t space;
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

INLINE sum row_sum(const int8_t *w, size_t row) {
    sum s = {0};
    add_row(&s, w, row);
    return s;
}

INLINE void prepare_column(evaluator *restrict e, const layout *restrict l, const int8_t *w,
                           const uint8_t *column, int height) {
    sum pile = {0};
    per_card covers = {0};
    cards beneath = 0;
    size_t lowest = NO_RANK, exposed = 0;
    for (int level = 0; level < height; level++) {
        size_t card = card_in(column[level]), rank = rank_of(card);
        size_t over = rank * LOWESTS + lowest, related = relations(l, card, beneath);
        add_row(&pile, w, F_OVER_LOWEST + over);
        add_row(&pile, w, F_RELATIONS + related);
        for (size_t size = 0; size < SIZES; size++) {
            sum whole = pile;
            add_row(&whole, w, F_RUN + rank * SIZES + size);
            add_row(&whole, w, F_RUN_OVER + lowest * SIZES + size);
            e->column[card][size] = whole;
        }
        sum leave = row_sum(w, F_LEAVE_LOWEST + over);
        add_row(&leave, w, F_LEAVE_RELATIONS + related);
        add_row(&leave, w, F_EXPOSE_RELATIONS + exposed);
        e->leave[card] = leave;
        bool is_stuck = related < RELATIONS / 2;
        e->covers[card] = covers -= mask_of(is_stuck ? beneath : 0);
        e->lowest_beneath[card] = (uint8_t)lowest;
        lowest = least(lowest, rank);
        beneath |= just(card);
        exposed = related;
    }
}

static inline void prepare_evaluator(evaluator *restrict e, const layout *restrict l,
                                     const fc_board *board, const int8_t *w, style how) {
    int game = how.hasty * 2 + (l->rules.spaces != FC_ANY_CARD);
    e->weights = w;
    e->style = how;
    e->rules_row =
        F_RULES + (game * 3 + how.supermove % FC_UNLIMITED) * 4 + min(usable_cells(&l->rules), 3);
    e->covers[NOTHING] = (per_card){0};
    e->lowest_beneath[NOTHING] = NO_RANK;
    for (int rank = 0; rank < RANKS; rank++) {
        for (int source = FROM_PARENT; source < SOURCES; source++)
            e->leave[spot_of(source, rank)] =
                row_sum(w, F_LEAVE_REST + min(source - FROM_PARENT, 2) * RANKS + rank);
        for (int size = 0; size < SIZES; size++)
            e->column[spot_of(FROM_FOOT, rank)][size] =
                row_sum(w, F_RUN + (RANKS + rank) * SIZES + size);
    }
    for (int column = 0; column < l->rules.columns; column++)
        prepare_column(e, l, w, board->column[column], board->height[column]);
    for (int cell = 0; cell < l->rules.reserve; cell++) /* each is judged as a column of one */
        prepare_column(e, l, w, &board->cell[cell], board->cell[cell] != FC_NO_CARD);
}

/* Fills in what each card rests on. */
INLINE void view_rests(view *v, const layout *l, key k) {
    const per_card itself = {SIXTY_FOUR(ITSELF)}, nothing = EACH(NOTHING);
    per_card a = mask_of(k.a), b = mask_of(k.b), out = mask_of(k.out);
    per_card is_built = PARENTS == 4 ? ((a ^ b) & ~out) | (b & out) : (a ^ b) & ~out;
    per_card is_stuck = ~(a | b | out);
    per_card parent = pick(a, bytes_at(l->under[ON_A]), bytes_at(l->under[ON_B]));
    if (PARENTS == 4)
        parent = pick(out, pick(a, bytes_at(l->under[ON_D]), bytes_at(l->under[ON_C])), parent);
    v->down.all = pick(is_built, parent, itself);
    v->under.all = pick(is_built, parent, (bytes_at(l->under[STUCK]) | ~is_stuck) & nothing);
    v->stuck_card.all = (itself | ~is_stuck) & nothing;
    v->source.all = (a & 1) + (b & 1) + (out & FROM_CELL);
    if (PARENTS == 4) v->source.all = pick(is_built, EACH(FROM_PARENT), v->source.all);
    v->spot.all = pick(is_stuck, itself, ((itself & 15) + 48) + TIMES(v->source.all, 16));
}

/* Fills in the size of each top run, and returns their bases. */
INLINE cards view_runs(view *v, const layout *l, const position *p) {
    cards second = built_on(l, p->key, p->top), third = built_on(l, p->key, second);
    cards run = third, deeper = 0;
    do { /* a few steps too many are cheaper than a wrong branch */
        for (int i = 0; i < 4; i++) deeper |= run = built_on(l, p->key, run);
    } while (run & built(p->key));
    cards bases = (p->top | second | third | deeper) & ~built(p->key);
    v->size.all = spread(bases & (second | deeper), 1) | spread(bases & (third | deeper), 2);
    return bases;
}

/* How many cards of its suit go home before each card, up to WAIT. */
INLINE per_card waits(cards home) {
    static const uint8_t RAMP[32] = {[14] = 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3};
    card_bytes found;
    for (int suit = 0; suit < 4; suit++)
        __builtin_memcpy(found.of + 16 * suit, RAMP + RANKS - count(home >> 16 * suit & 0xFFFF),
                         16);
    return found.all | (OFF_DECK & WAIT);
}

INLINE per_card reaches(const layout *l, per_card cover) {
    per_card nearest = l->rules.build == FC_BY_SUIT
                           ? GATHER(cover, NEXT_OF_SUIT)
                           : LEAST_OF(GATHER(cover, PARENT_A), GATHER(cover, PARENT_B));
    if (PARENTS == 4)
        nearest =
            LEAST_OF(nearest, LEAST_OF(GATHER(cover, NEXT_OF_SUIT), GATHER(cover, NEXT_OF_TWIN)));
    return LEAST_OF(nearest, EACH(REACHES - 1));
}

INLINE void view_position(view *restrict v, const evaluator *e, const layout *l,
                          const position *p) {
    const int8_t *w = e->weights;
    const key k = p->key;
    view_rests(v, l, k);
    cards home = at_home(k), cells = in_cells(k), placeable = children(l, landings(l, k, p->top));
    cards bases = view_runs(v, l, p), stuck_bases = bases & ~k.b;
    v->wait.all = waits(home);
    v->outlook.all = v->wait.all | spread(placeable, PLACEABLE) |
                     spread(parents(l, cells), TAKES_CELL_CARD) |
                     spread(parents(l, stuck_bases), TAKES_BASE);

    /* The moves that uncover each card; 7 for one that is in no column. */
    per_card covers = spread(~p->top, 1) | spread(outside(k), 7) | (OFF_DECK & 7);
    per_card glance = pick(mask_of(k.b), EACH(WAIT), v->outlook.all & (GLANCES - 1));
    card_bytes column_row = {TIMES(TIMES(v->size.all, GLANCES) + glance, WAITS)};
    sum s = row_sum(w, e->rules_row);
    FOR_EACH (base, bases) {
        covers += e->covers[v->stuck_card.of[base]];
        add_sum(&s, &e->column[v->spot.of[base]][v->size.of[base]]);
        add_row(&s, w, F_COLUMN + (size_t)column_row.of[base] + v->wait.of[v->under.of[base]]);
    }
    card_bytes cover = {LEAST_OF(covers, EACH(COVERS - 1))};
    v->reach.all = reaches(l, cover.all);

    for (size_t suit = 0; suit < 4; suit++) {
        size_t rank = count(home >> 16 * suit & 0xFFFF), rows = F_WANTED + rank / 2 * 2 * COVERS;
        add_row(&s, w, rows + cover.of[16 * suit + rank]);
        add_row(&s, w, rows + COVERS + cover.of[16 * suit + rank + 1]);
    }
    const per_card rank_pairs = ((per_card){SIXTY_FOUR(ITSELF)} & 15) / 2;
    card_bytes cell_row = {TIMES(rank_pairs * REACHES + v->reach.all, WAITS) + v->wait.all};
    FOR_EACH (card, cells) add_row(&s, w, F_IN_CELL + (size_t)cell_row.of[card]);

    v->space = min(free_cells(l, k), FREE_COUNTS - 1) * EMPTY_COUNTS +
               min(empty_columns(l, k), EMPTY_COUNTS - 1);
    add_row(&s, w, F_SPACE + v->space * STAGES + min(count(home) / 6, STAGES - 1));
    add_row(&s, w,
            F_MOBILITY + min(count(stuck_bases & placeable), 3) * 3 +
                min(count(cells & placeable), 2));
    v->sum = s;
}

/* Adds the rows of a move of any `kind` that do not depend on where it ends. */
INLINE void view_departure(sum *s, const view *v, const evaluator *e, const layout *l, size_t card,
                           size_t kind) {
    const int8_t *w = e->weights;
    const uint8_t *beneath = l->under[STUCK];
    size_t exposed = v->under.of[card], second = beneath[exposed], third = beneath[second];
    size_t source = v->source.of[card], reach = v->reach.of[card];
    add_sum(s, &e->leave[v->spot.of[card]]);
    add_row(s, w, F_ROUTE + (source * KINDS + kind) * ROOMS + v->space);
    add_row(s, w, F_MOVED + kind * OUTLOOKS + v->outlook.of[card]);
    add_row(s, w, F_EXPOSED + kind * OUTLOOKS + v->outlook.of[exposed]);
    add_row(s, w, F_SECOND + (size_t)v->wait.of[third] * OUTLOOKS + v->outlook.of[second]);
    add_row(s, w,
            F_REACH + (least(kind, INTO_CELL) * REACHES + reach) * REACHES + v->reach.of[exposed]);
}

INLINE void view_step(sum *s, const view *v, const evaluator *e, const layout *l, size_t card,
                      size_t to) {
    const int8_t *w = e->weights;
    size_t kind = to >= FOOT && to <= HOME ? INTO_SPACE + to - FOOT : ONTO_CARD;
    size_t size = v->size.of[card];
    *s = v->sum;
    view_departure(s, v, e, l, card, kind);
    if (kind != ONTO_CARD) {
        size_t arrival = kind == INTO_SPACE ? 2 + size : kind - INTO_CELL;
        add_row(s, w, F_ARRIVE + arrival * RANKS + card % 16);
        return;
    }
    const uint8_t *down = v->down.of, *wait = v->wait.of;
    size_t deepest = down[down[down[down[down[l->under[to][card]]]]]]; /* fewer wrong branches */
    while (down[deepest] != deepest) deepest = down[deepest];
    size_t base = v->stuck_card.of[deepest], under = v->under.of[deepest];
    add_row(s, w, F_ARRIVE + ARRIVALS * RANKS + (size_t)e->lowest_beneath[base] * SIZES + size);
    add_row(s, w,
            F_BURIES + ((size_t)wait[base] * WAITS + wait[under]) * WAITS +
                wait[l->under[STUCK][under]]);
}

#endif
