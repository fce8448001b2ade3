/* The number of the deal that a game began as, from the cards that have not moved.
 *
 * A card that does not fit where it lies was dealt there, and so was every card beneath it. Sets
 * of cards here have one bit for each of freecell.h's card numbers.
 */
#include "numbers/sieve.h"

enum { MICROSOFT_DEALS = 1000000, MOST_SIEVE_WORK = 250000000 };
static const double NEGLIGIBLE_CHANCE = 1e-4;
static const uint64_t KINGS_OF_DECK = 15ull << 48;

typedef struct {
    const fc_board *board;
    uint64_t *may_be;
    bool is_fresh;                   /* nothing is taken to have moved, in the cells either */
    uint8_t unmoved[FC_MAX_COLUMNS]; /* how many cards of each column were dealt there, at least */
    uint64_t in_run[52]; /* what a place may hold if it and all the cards on it form a run */
    fc_board dealt;      /* the deal that was last tried */
} evidence;

/* The cards one rank above or below any of `set` whose suits build with it. */
static uint64_t neighbours(const fc_rules *rules, uint64_t set, int step) {
    static const uint8_t suits[][4] = {[FC_ALTERNATE] = {6, 9, 9, 6},
                                       [FC_BY_SUIT] = {1, 2, 4, 8},
                                       [FC_ANY_SUIT] = {15, 15, 15, 15}};
    uint64_t found = 0;
    for (; set; set &= set - 1) {
        int card = __builtin_ctzll(set), rank = card / 4 + step;
        if (rank >= 0) found |= (uint64_t)suits[rules->build][card % 4] << 4 * rank;
    }
    return found & ANY_OF_DECK;
}

static uint64_t space_fillers(const fc_rules *rules) {
    if (rules->spaces == FC_NO_CARDS) return 0;
    return rules->spaces == FC_KINGS ? KINGS_OF_DECK : ANY_OF_DECK;
}

static void find_unmoved(evidence *e) {
    const fc_rules *rules = &e->board->rules;
    for (int i = 0; i < rules->columns; i++) {
        const uint8_t *column = e->board->column[i];
        uint64_t bears_run = ANY_OF_DECK;
        int run_start = e->board->height[i];
        for (int depth = run_start - 1; depth >= 0; depth--) {
            uint64_t in_run = e->in_run[column[depth]] = e->may_be[column[depth]] & bears_run;
            bears_run = neighbours(rules, in_run, +1);
            if (in_run) run_start = depth;
        }
        bool may_be_refilled = !e->board->height[i] || e->in_run[column[0]] & space_fillers(rules);
        e->unmoved[i] = may_be_refilled ? 0 : run_start + 1;
    }
}

/* The fewest cards of a column that must be the deal's for the rest to be built on them, or -1
 * if the column cannot have come from that deal. */
static int dealt_depth(const evidence *e, int i) {
    const fc_rules *rules = &e->board->rules;
    const uint8_t *column = e->board->column[i], *dealt = e->dealt.column[i];
    for (int depth = 0; depth < e->board->height[i]; depth++) {
        if (depth >= e->unmoved[i]) {
            uint64_t fitting =
                depth ? neighbours(rules, 1ull << dealt[depth - 1], -1) : space_fillers(rules);
            if (e->in_run[column[depth]] & fitting) return depth;
        }
        if (depth >= e->dealt.height[i] || !(e->may_be[column[depth]] >> dealt[depth] & 1))
            return -1;
    }
    return e->board->height[i];
}

static bool fits_deal(void *context, uint64_t number) {
    evidence *e = context;
    uint8_t order[52];
    shuffle(order, FC_MICROSOFT, number);
    lay_out(&e->dealt, order);
    for (int i = 0; i < e->board->rules.columns; i++)
        if (dealt_depth(e, i) < 0) return false;
    for (int i = 0; e->is_fresh && i < e->board->rules.cells; i++) {
        uint8_t place = e->board->cell[i];
        if (place != FC_NO_CARD && !(e->may_be[place] >> e->dealt.cell[i] & 1)) return false;
    }
    return true;
}

/* For each turn of the deal, the cards that it may have dealt. `turns` is an unshuffled deck, laid
 * out, so that each card is the number of its turn. */
static void cards_by_turn(const evidence *e, const fc_board *turns, uint64_t *dealt) {
    const fc_board *board = e->board;
    for (int turn = 0; turn < 52; turn++) dealt[turn] = ANY_OF_DECK;
    if (board->rules.dealing != FC_ROUND && board->rules.dealing != FC_LAST_ALONE)
        return; /* where a card goes depends on what it is */
    for (int i = 0; i < board->rules.columns; i++)
        for (int depth = 0; depth < e->unmoved[i] && depth < turns->height[i]; depth++)
            dealt[turns->column[i][depth]] = e->may_be[board->column[i][depth]];
    for (int i = 0; e->is_fresh && i < board->rules.cells; i++)
        if (board->cell[i] != FC_NO_CARD) dealt[turns->cell[i]] = e->may_be[board->cell[i]];
}

/* At most this share of all shuffles put such cards in the unmoved places. */
static double share_of_shuffles(const evidence *e) {
    const fc_rules *rules = &e->board->rules;
    /* Ways of dealing that look at the cards leave fewer of them for a given place. */
    int left = rules->dealing == FC_ROUND || rules->dealing == FC_LAST_ALONE ? 52 : 48;
    double share = 1;
    for (int i = 0; i < rules->columns; i++)
        for (int depth = 0; depth < e->unmoved[i]; depth++) {
            uint64_t cards = e->may_be[e->board->column[i][depth]];
            if (sinks_kings(rules->dealing) && cards & KINGS_OF_DECK) continue;
            int choices = __builtin_popcountll(cards);
            if (choices < left) share *= (double)choices / left--;
        }
    return share;
}

static fc_deal_match match_deal(evidence *e, const fc_board *turns) {
    uint64_t dealt[52];
    clue_list clues;
    cards_by_turn(e, turns, dealt);
    gather_clues(&clues, dealt);
    fc_deal_match match = {.searched = MICROSOFT_DEALS};
    for (uint64_t number = 1; number <= MICROSOFT_DEALS && !match.number; number++)
        if (passes_clues(&clues, 0, number) && fits_deal(e, number)) match.number = number;
    if (!match.number && sieve_work(&clues) <= MOST_SIEVE_WORK) {
        match.number = sieve_numbers(&clues, fits_deal, e);
        match.searched = LAST_NUMBER;
    }
    double expected = (double)match.number * share_of_shuffles(e);
    match.chance = expected < 1 ? expected : 1;
    match.is_sure = match.number && match.chance <= NEGLIGIBLE_CHANCE;
    return match;
}

static bool has_dealt_shape(const fc_board *board, const fc_board *turns) {
    for (int i = 0; i < board->rules.columns; i++)
        if (board->height[i] != turns->height[i]) return false;
    for (int i = 0; i < board->rules.cells; i++)
        if ((board->cell[i] == FC_NO_CARD) != (turns->cell[i] == FC_NO_CARD)) return false;
    return true;
}

/* A set is never emptied: one that a misreading contradicts is left as it is. */
static bool narrow(uint64_t *set, uint64_t allowed) {
    if (!(*set & allowed) || !(*set & ~allowed)) return false;
    *set &= allowed;
    return true;
}

static uint64_t if_single(uint64_t set) { return set & (set - 1) ? 0 : set; }

/* A card in a column is the one that was dealt there, or else fits on the card beneath it. */
static bool narrow_column(evidence *e, int i, uint64_t *placed) {
    const fc_rules *rules = &e->board->rules;
    uint64_t fitting = space_fillers(rules);
    bool changed = false;
    for (int depth = 0; depth < e->board->height[i]; depth++) {
        uint64_t *set = &e->may_be[e->board->column[i][depth]];
        uint64_t dealt = depth < e->dealt.height[i] ? 1ull << e->dealt.column[i][depth] : 0;
        changed |= narrow(set, (depth < e->unmoved[i] ? dealt : dealt | fitting) & ~*placed);
        changed |= (if_single(*set) & ~*placed) != 0;
        *placed |= if_single(*set);
        fitting = neighbours(rules, *set, -1);
    }
    return changed;
}

static void settle_cards(evidence *e) {
    const fc_board *board = e->board;
    for (int i = 0; i < board->rules.columns; i++) e->unmoved[i] = (uint8_t)dealt_depth(e, i);
    uint64_t placed = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < board->rules.columns; i++) changed |= narrow_column(e, i, &placed);
        for (int i = 0; i < board->rules.cells; i++) {
            if (board->cell[i] == FC_NO_CARD) continue;
            uint64_t *set = &e->may_be[board->cell[i]];
            changed |= narrow(set, e->is_fresh ? 1ull << e->dealt.cell[i] : ~placed);
            changed |= (if_single(*set) & ~placed) != 0;
            placed |= if_single(*set);
        }
    }
}

void fc_find_deal(const fc_board *board, uint64_t *may_be, fc_deal_match *match) {
    uint8_t unshuffled[52];
    for (uint8_t turn = 0; turn < 52; turn++) unshuffled[turn] = turn;
    fc_board turns = {.rules = board->rules};
    lay_out(&turns, unshuffled);

    evidence e = {.board = board, .may_be = may_be, .dealt.rules = board->rules};
    *match = (fc_deal_match){0};
    if (has_dealt_shape(board, &turns)) {
        e.is_fresh = true;
        __builtin_memcpy(e.unmoved, board->height, sizeof e.unmoved);
        *match = match_deal(&e, &turns);
    }
    if (!match->number) {
        e.is_fresh = false;
        find_unmoved(&e);
        *match = match_deal(&e, &turns);
    }
    if (match->is_sure && fits_deal(&e, match->number)) settle_cards(&e);
}
