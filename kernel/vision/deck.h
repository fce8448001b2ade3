/* Gives the cards that were seen their names, as one whole deck. Costs are in hundredths of a nat.
 *
 * The matching's rows are the cards that were seen, then "unseen" for each card of the deck. Its
 * columns are the deck, then "no card" for each that was seen.
 */
#ifndef DECK_H
#define DECK_H

#include "vision/matching.h"
#include "vision/piles.h"

enum {
    NAT = 100,
    NOT_SEEN = 16 * NAT,
    ILLEGIBLE = 5 * NAT,
    NO_ROW = -1,
    MOST_SEEN = MAX_ROWS - DECK_SIZE
};

typedef struct {
    thing *thing;
    bool is_alone;          /* so that it could top a foundation */
    int misfits[DECK_SIZE]; /* how much less it looks like each card than like the likeliest */
    int if_no_card;
} seen_card;

typedef struct {
    int count;
    seen_card seen[MOST_SEEN];
    int buried[4]; /* how many of each suit lie under the top of its foundation */
    matching matching;
} naming;

static int misfit(const float *scores, int count, int chosen) {
    return (int)((greatest(scores, count) - scores[chosen]) * NAT);
}

/* An ace by itself may be only the sign on an empty foundation, and a vague rank a button. */
static int cost_of_ignoring(const thing *t, bool is_alone) {
    const float most = 12, if_lone_ace = 6, if_lone_and_vague = 1, scale = 2, least_lead = 2;
    if (is_alone && lead_of(t->ranks, RANK_COUNT) < least_lead)
        return (int)(if_lone_and_vague * NAT);
    bool is_ace = !misfit(t->ranks, RANK_COUNT, 0);
    return (int)(lesser(t->card * scale, is_alone && is_ace ? if_lone_ace : most) * NAT);
}

/* A covered ace often shows nothing of its suit, so a slight preference is no evidence. */
static int misfit_of_card(const thing *t, int card) {
    enum { SLIGHT = 2 * NAT };
    if (!is_legible(t)) return ILLEGIBLE;
    int of_suit = misfit(t->suits, 4, card % 4);
    if (card < 4 && t->shown < 1) of_suit = max(of_suit - SLIGHT, of_suit / 4);
    return misfit(t->ranks, RANK_COUNT, card / 4) + of_suit;
}

static void list_cards(naming *n, table *piles) {
    n->count = 0;
    FOR_EACH_PILE(p, piles)
    for (int depth = 0; depth < p->height && n->count < MOST_SEEN; depth++) {
        seen_card *seen = &n->seen[n->count++];
        thing *t = seen->thing = p->cards[depth];
        seen->is_alone = is_legible(t) && is_sure(t);
        for (int other = 0; other < p->height; other++)
            if (other != depth && is_sure(p->cards[other])) seen->is_alone = false;
        seen->if_no_card = cost_of_ignoring(t, seen->is_alone);
        for (int card = 0; card < DECK_SIZE; card++) seen->misfits[card] = misfit_of_card(t, card);
    }
}

INLINE bool is_buried(const naming *n, int card) { return card / 4 < n->buried[card % 4]; }
INLINE bool tops_foundation(const naming *n, int card) {
    return card >= 4 && card / 4 == n->buried[card % 4];
}

static int row_for(const naming *n, int card) {
    int row = n->matching.row_of[card];
    return row < n->count ? row : NO_ROW;
}

/* Returns the cost of the best names. The `perhaps_buried` cards cost nothing to leave unseen. */
static int match_deck(naming *n, uint64_t perhaps_buried) {
    enum { RATHER_THE_LOWER = 5 }; /* of two cards, to be the one that is unseen */
    matching *m = &n->matching;
    m->size = n->count + DECK_SIZE;
    for (int row = 0; row < m->size; row++)
        for (int column = 0; column < m->size; column++)
            m->cost[row][column] = row >= n->count && column >= DECK_SIZE ? 0 : NEVER;
    for (int row = 0; row < n->count; row++) {
        const seen_card *seen = &n->seen[row];
        for (int card = 0; card < DECK_SIZE; card++)
            if (!is_buried(n, card) && (seen->is_alone || !tops_foundation(n, card)))
                m->cost[row][card] = seen->misfits[card];
        m->cost[row][DECK_SIZE + row] = seen->if_no_card;
    }
    for (int card = 0; card < DECK_SIZE; card++) {
        bool is_free = is_buried(n, card) || has(perhaps_buried, card);
        m->cost[n->count + card][card] = is_free ? 0 : NOT_SEEN + card * RATHER_THE_LOWER;
    }
    match(m);
    int total = 0;
    for (int row = 0; row < m->size; row++) total += m->cost[row][m->column_of[row]];
    return total;
}

/* The cards that some card lying alone may be, to within a `misfit`. */
static uint64_t perhaps_alone(const naming *n, int most_misfit) {
    uint64_t found = 0;
    for (const seen_card *seen = n->seen; seen < n->seen + n->count; seen++)
        for (int card = 0; card < DECK_SIZE; card++)
            if (seen->is_alone && seen->misfits[card] <= most_misfit) found |= just(card);
    return found;
}

/* A first guess: those that are unseen from the ace up, when any single card may hide some. */
static void guess_foundations(naming *n) {
    uint64_t beneath = 0;
    FOR_EACH (card, perhaps_alone(n, 0))
        for (int lower = (int)card - 4; lower >= 0; lower -= 4) beneath |= just(lower);
    __builtin_memset(n->buried, 0, sizeof n->buried);
    match_deck(n, beneath);
    for (int suit = 0; suit < 4; suit++) {
        int unseen = 0;
        while (unseen < KING_RANK && row_for(n, 4 * unseen + suit) == NO_ROW) unseen++;
        int next = row_for(n, 4 * unseen + suit);
        bool is_next_in_a_column = next != NO_ROW && !n->seen[next].is_alone;
        n->buried[suit] = max(unseen - is_next_in_a_column, 0);
    }
}

/* Tries each other height that a foundation could have. Returns how much worse the next best is. */
static int improve_foundation(naming *n, int suit) {
    enum { MOST_TOP_MISFIT = 8 * NAT };
    uint64_t tops = perhaps_alone(n, MOST_TOP_MISFIT) | just(suit);
    int guess = n->buried[suit], best = guess, least_cost = match_deck(n, 0), next_cost = NEVER;
    bool has_top = row_for(n, 4 * guess + suit) != NO_ROW;
    for (int buried = 0; buried < RANK_COUNT; buried++) {
        bool is_last_unseen = has_top && buried == guess - 1;
        if (buried == guess || !(has(tops, 4 * buried + suit) || is_last_unseen)) continue;
        n->buried[suit] = buried;
        int cost = match_deck(n, 0);
        next_cost = min(next_cost, max(cost, least_cost));
        if (cost < least_cost) least_cost = cost, best = buried;
    }
    n->buried[suit] = best;
    return next_cost - least_cost;
}

/* Afterwards `margins` says how sure each foundation's height is. */
static void name_cards(naming *n, table *piles, int *margins) {
    list_cards(n, piles);
    guess_foundations(n);
    for (int suit = 0; suit < 4; suit++) margins[suit] = improve_foundation(n, suit);
    match_deck(n, 0);
}

/* How much worse the whole deck would fit if this row were that card. */
static int cost_of_renaming(const naming *n, int row, int card) {
    const matching *m = &n->matching;
    int holder = m->row_of[card];
    if (holder == row) return 0;
    return m->cost[row][card] - m->cost[row][m->column_of[row]] + m->detour[holder][row];
}

#endif
