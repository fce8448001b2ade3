/* A position as the searches see it: not columns and cells, but what each card rests on.
 *
 * The order of columns and cells is thereby gone, so equal positions have equal keys, and a
 * run moves by changing what its deepest card rests on.
 */
#ifndef POSITION_H
#define POSITION_H

#include "core/cards.h"
#include "freecell.h"

/* How many cards a card can build on, at most. The searches are compiled once for each number,
 * so that FreeCell pays nothing for the games that build on any suit. */
#ifndef PARENTS
#define PARENTS 2
#endif

/* What a card rests on. A stuck card still lies where it started, on a card that it does not
 * fit, or in the reserve, on NOTHING; no move makes one. ON_A and ON_B are the two cards it builds
 * on (by suit, only ON_A), and on any suit ON_C and ON_D are the two of its own colour. FOOT is the
 * bottom of a column. The three bits of each value are the planes of a key. */
enum { STUCK, ON_A, ON_B, FOOT, CELL, HOME, ON_C, ON_D, ALL_RESTS, RESTS = 4 + PARENTS };

/* Unrolled, with `rest` as each way of being built. */
#define FOR_EACH_PARENT(rest) \
    _Pragma("GCC unroll 4") for (int rest = ON_A; rest < RESTS; rest += rest == ON_B ? 4 : 1)

typedef struct {
    cards a, b, out;
} key;

typedef struct {
    key key;
    cards top; /* the uncovered card of each column, and the reserve; it follows from the key */
} position;

/* What stays the same for a whole search. */
typedef struct {
    fc_rules rules;
    bool is_usual;
    int turn[ALL_RESTS];          /* from a card to the one that it rests on so */
    cards allowed[ALL_RESTS];     /* the cards that the rules let rest so */
    cards reserve;                /* cards that start in the reserve */
    uint8_t under[ALL_RESTS][64]; /* the card covered by one that rests so, or NOTHING */
} layout;

/* FreeCell's rules, with any number of cells and columns and any limit on runs. */
INLINE bool are_usual(const fc_rules *rules) {
    return rules->build == FC_ALTERNATE && rules->spaces == FC_ANY_CARD && !rules->take_back &&
           !rules->reserve && rules->supermove != FC_UNLIMITED;
}

/* A move: a card, with all that lies on it, and what it comes to rest on. */
typedef uint16_t step;

INLINE step step_to(int rest, int card) { return (step)(rest << 6 | card); }
INLINE int step_card(step s) { return s & 63; }
INLINE int step_rest(step s) { return s >> 6; }

INLINE cards stuck(key k) { return DECK & ~(k.a | k.b | k.out); }
INLINE cards on_a(key k) { return k.a & ~(k.b | k.out); }
INLINE cards on_own_colour(key k) { return PARENTS == 4 ? k.b & k.out : 0; }
INLINE cards outside(key k) { return k.out & ~on_own_colour(k); } /* of the columns */
INLINE cards on_b(key k) { return k.b & ~k.a & ~on_own_colour(k); }
INLINE cards at_foot(key k) { return k.a & k.b & ~on_own_colour(k); }
INLINE cards in_cells(key k) { return outside(k) & ~k.a; }
INLINE cards at_home(key k) { return outside(k) & k.a; }
INLINE cards built(key k) { return on_a(k) | on_b(k) | on_own_colour(k); }
INLINE cards built_so(key k, int rest) {
    return rest == ON_A   ? on_a(k)
           : rest == ON_B ? on_b(k)
                          : on_own_colour(k) & (rest == ON_C ? ~k.a : k.a);
}
INLINE cards next_home(key k) { return (at_home(k) + ACES) & DECK; }
INLINE int cards_away(key k) { return 52 - count(at_home(k)); }
INLINE bool is_won(key k) { return at_home(k) == DECK; }

INLINE int rest_of(key k, int card) {
    return has(k.a, card) | has(k.b, card) << 1 | has(k.out, card) << 2;
}

INLINE void set_rest(key *k, int card, int rest) {
    cards others = ~just(card);
    k->a = (k->a & others) | (cards)(rest & 1) << card;
    k->b = (k->b & others) | (cards)(rest >> 1 & 1) << card;
    k->out = (k->out & others) | (cards)(rest >> 2) << card;
}

INLINE cards in_reserve(const layout *l, key k) { return l->reserve & stuck(k); }
INLINE int usable_cells(const fc_rules *rules) { return rules->cells - rules->reserve; }
INLINE int free_cells(const layout *l, key k) {
    return usable_cells(&l->rules) - count(in_cells(k));
}
INLINE int empty_columns(const layout *l, key k) { return l->rules.columns - count(at_foot(k)); }

/* The members of `top` that may be built on. */
INLINE cards landings(const layout *l, key k, cards top) { return top & ~in_reserve(l, k); }

/* The cards that members of `set` could build on, and those that could build on them. */
INLINE cards neighbours(const layout *l, cards set, int way) {
    cards found = 0;
    FOR_EACH_PARENT (rest)
        found |= turn(set, way * l->turn[rest]) & (rest > ON_B ? l->allowed[rest] : DECK);
    return found;
}
INLINE cards parents(const layout *l, cards set) { return neighbours(l, set, 1); }
INLINE cards children(const layout *l, cards set) { return neighbours(l, set, -1); }

/* The cards that could come to rest so on a member of `set`. */
INLINE cards fitting(const layout *l, cards set, int rest) {
    return turn(set, -l->turn[rest]) & (rest == ON_A ? ~(cards)0 : l->allowed[rest]);
}

/* The cards that members of `set` are built on now, and those that are built on them. */
INLINE cards built_on(const layout *l, key k, cards set) {
    cards found = 0;
    FOR_EACH_PARENT (rest) found |= turn(set & built_so(k, rest), l->turn[rest]);
    return found;
}
INLINE cards built_upon(const layout *l, key k, cards set) {
    cards found = 0;
    FOR_EACH_PARENT (rest) found |= turn(set, -l->turn[rest]) & built_so(k, rest);
    return found;
}

INLINE int is_outside(int rest) { return PARENTS == 4 ? rest >> 1 == CELL >> 1 : rest >> 2; }

INLINE void play(const layout *l, position *p, step s) {
    int card = step_card(s), from = rest_of(p->key, card), to = step_rest(s);
    p->top |= just(l->under[from][card]);
    p->top &= DECK & ~just(l->under[to][card]);
    p->top ^= (cards)(is_outside(from) ^ is_outside(to))
              << card; /* it enters or leaves the columns */
    set_rest(&p->key, card, to);
}

/* The same as playing that step, for a card that is not home. */
INLINE void play_home(const layout *l, position *p, int card) {
    p->top = (p->top | just(l->under[rest_of(p->key, card)][card])) & DECK & ~just(card);
    set_rest(&p->key, card, HOME);
}

/* The cards that cannot lose the game by going home in their turn (Blake and Gent, 2026). */
INLINE cards harmless(const layout *l, cards home) {
    cards opposite = turn(home, 16) & turn(home, 48), twin = turn(home, 32);
    if (PARENTS == 4 && l->rules.build == FC_ANY_SUIT)
        return (home & opposite & twin) << 2 | ACES * 3;
    cards safe = (opposite << 2 | ACES * 3) & (twin << 3 | ACES * 7);
    if (!l->rules.take_back) safe |= opposite << 1;
    return l->rules.build == FC_BY_SUIT ? DECK : safe;
}

INLINE cards ready_cards(const position *p) {
    return next_home(p->key) & (p->top | outside(p->key));
}

INLINE cards safe_cards(const layout *l, const position *p) {
    cards ready = ready_cards(p);
    return ready ? ready & harmless(l, at_home(p->key)) : 0;
}

/* Plays safe moves until none is left. Their order does not matter: one never spoils another. */
INLINE void settle(const layout *l, position *p) {
    for (cards safe; (safe = safe_cards(l, p));) play_home(l, p, first(safe));
}

INLINE void load_columns(layout *restrict l, position *restrict p, const fc_board *restrict board) {
    cards rests_so[RESTS] = {0};
    for (int column = 0; column < l->rules.columns; column++) {
        int below = NOTHING;
        for (int level = 0; level < board->height[column]; level++) {
            int card = card_in(board->column[column][level]);
            rests_so[FOOT] |= (cards)!level << card;
            FOR_EACH_PARENT (rest) rests_so[rest] |= (cards)(below == l->under[rest][card]) << card;
            l->under[STUCK][card] = (uint8_t)below;
            below = card;
        }
        p->top |= just(below) & DECK;
    }
    p->key.a |= rests_so[FOOT];
    p->key.b |= rests_so[FOOT];
    FOR_EACH_PARENT (rest) {
        cards set = rests_so[rest] & l->allowed[rest];
        p->key.a |= rest & 1 ? set : 0;
        p->key.b |= rest & 2 ? set : 0;
        p->key.out |= rest & 4 ? set : 0;
    }
}

static inline position load_board(layout *l, const fc_board *board) {
    l->rules = board->rules;
    l->is_usual = are_usual(&l->rules);
    bool by_suit = l->rules.build == FC_BY_SUIT;
    l->turn[ON_A] = by_suit ? 1 : 17;
    l->turn[ON_B] = by_suit ? 1 : 49;
    l->turn[ON_C] = 1;
    l->turn[ON_D] = 33;
    l->allowed[ON_A] = DECK;
    l->allowed[ON_B] = by_suit ? 0 : DECK;
    l->allowed[ON_C] = l->allowed[ON_D] = l->rules.build == FC_ANY_SUIT ? DECK : 0;
    l->allowed[FOOT] = l->rules.spaces == FC_ANY_CARD ? DECK
                       : l->rules.spaces == FC_KINGS  ? KINGS
                                                      : 0;
    __builtin_memset(l->under, NOTHING, sizeof l->under);
    FOR_EACH_PARENT (rest)
        for (uint8_t card = 0, by = (uint8_t)l->turn[rest]; card < 64; card++)
            l->under[rest][card] = (card + by) & 63;

    position p = {{0, 0, 0}, 0};
    for (int suit = 0; suit < 4; suit++)
        p.key.a |= lower_of_suit(card_in(suit) + board->home[suit]);
    p.key.out = p.key.a;
    l->reserve = 0;
    for (int cell = 0; cell < l->rules.reserve; cell++)
        if (board->cell[cell] != FC_NO_CARD) l->reserve |= just(card_in(board->cell[cell]));
    p.top = l->reserve;
    for (int cell = l->rules.reserve; cell < l->rules.cells; cell++)
        if (board->cell[cell] != FC_NO_CARD) set_rest(&p.key, card_in(board->cell[cell]), CELL);
    load_columns(l, &p, board);
    return p;
}

#endif
