/* Difficulty: how a simulated person fares, and the cells needed, among winnable deals. */
#ifndef COACH_DIFFICULTY_H
#define COACH_DIFFICULTY_H

#include "coach/player.h"
#include "coach/searches.h"

enum { GAMES_PLAYED = 48, PLAYER_STATES = 100000 }; /* about what those games cost */
enum { QUICK_CELL_STATES = 20000, CELL_POINTS = 100 };

/* With fewer stuck cards than this the game is ending, and the cells count for less and less. */
enum { ENDING_STUCK_CARDS = 16 };

#define FIRST_SAMPLE_DEAL 3000000001u
enum { SAMPLE_DEAL_STATES = 200000 }; /* a deal that needs more is left out */
enum { QUICK_SAMPLE_STATES = 5000000, QUICK_SAMPLE_WINS = 50, FEWEST_SAMPLE_WINS = 20 };
enum { TABLE_SAMPLE_STATES = 30000000 };

static const fc_scale TABULATED_SCALES[] = {
#include "coach/scales.inc"
};

/* Where each suit goes in the eight swaps that keep a card's colour with its partner's. */
static const uint8_t SUIT_SWAPS[8][4] = {
    {0, 1, 2, 3}, {3, 1, 2, 0}, {0, 2, 1, 3}, {3, 2, 1, 0},
    {1, 0, 3, 2}, {2, 0, 3, 1}, {1, 3, 0, 2}, {2, 3, 0, 1},
};

static fc_board with_suits_swapped(const fc_board *board, const uint8_t swap[4]) {
    fc_board swapped = *board;
    for (int suit = 0; suit < 4; suit++) swapped.home[swap[suit]] = board->home[suit];
    for (int cell = 0; cell < board->rules.cells; cell++)
        if (board->cell[cell] != FC_NO_CARD)
            swapped.cell[cell] = (board->cell[cell] & ~3) | swap[board->cell[cell] & 3];
    for (int column = 0; column < board->rules.columns; column++)
        for (int level = 0; level < board->height[column]; level++) {
            uint8_t card = board->column[column][level];
            swapped.column[column][level] = (card & ~3) | swap[card & 3];
        }
    layout l;
    position p = load_board(&l, &swapped);
    board_for(&l, p, &swapped);
    return swapped;
}

/* One board for all that differ only by a swap of suits, or the order of piles. */
static fc_board standard_board(const fc_board *board) {
    fc_board standard = with_suits_swapped(board, SUIT_SWAPS[0]);
    for (int swap = 1; swap < 8; swap++) {
        fc_board other = with_suits_swapped(board, SUIT_SWAPS[swap]);
        spelling so_far = spell_board(&standard), spelt = spell_board(&other);
        if (compare_spellings(&spelt, &so_far) < 0) standard = other;
    }
    return standard;
}

static int noted_player_losses(fc_coach *c, const fc_board *board) {
    const note *n = note_for(c, board, (request){.work = WORK_PLAYER, .is_fixed = true});
    if (n && !n->finding) {
        *(int *)close_note(c, sizeof(int)) = player_losses(board, GAMES_PLAYED);
        c->states += PLAYER_STATES;
    }
    return n ? *(const int *)n->finding : 0;
}

/* The player's losses, up to 1000, plus points for each cell that a quick search needs. It means
 * nothing if the run is then paused. */
static int hardship_of(fc_coach *c, const fc_board *given) {
    fc_board board = standard_board(given);
    layout l;
    position p = load_board(&l, &board);
    int cells = l.rules.cells;
    for (; cells > fewest_cells_possible(&l, p); cells--) {
        request fewer = {.most_states = QUICK_CELL_STATES,
                         .more_cells = cells - 1 - l.rules.cells,
                         .is_fixed = true};
        if (search_board(c, &board, fewer)->verdict != FC_VERDICT_SOLVED) break;
    }
    int unsorted = min(count(stuck(after_sending(&l, p, SEND_SAFE).key)), ENDING_STUCK_CARDS);
    return noted_player_losses(c, &board) +
           CELL_POINTS * (cells - l.rules.reserve) * unsorted / ENDING_STUCK_CARDS;
}

static const search_result *search_deal(fc_coach *c, uint64_t number, fc_board *board) {
    board->rules = c->layout.rules;
    fc_deal(board, FC_MICROSOFT, number, 0);
    return search_board(c, board, (request){.most_states = SAMPLE_DEAL_STATES, .is_fixed = true});
}

static void add_to_sample(fc_coach *c, int hardship) {
    int at = c->sampled++;
    for (; at && c->hardships[at - 1] > hardship; at--) c->hardships[at] = c->hardships[at - 1];
    c->hardships[at] = hardship;
}

/* Rates winnable deals until it has `wins` or has spent `states` on finding them, and fills the
 * caller's scale. Returns false if the run was paused first. */
static bool sample_scale(fc_coach *c, int wins, uint64_t states) {
    if (c->is_paused) return false;
    if (!c->hardships) c->hardships = allocate(&c->notebook, wins * sizeof *c->hardships, 8);
    if (!c->hardships) return false;
    open_loop(c, &c->sampling);
    while (c->sampled < wins && c->sampling.states < states) {
        fc_board board;
        const search_result *found = search_deal(c, FIRST_SAMPLE_DEAL + c->sampling.rounds, &board);
        int hardship = found->verdict == FC_VERDICT_SOLVED ? hardship_of(c, &board) : FC_UNKNOWN;
        if (c->is_paused) return false;
        if (hardship != FC_UNKNOWN) add_to_sample(c, hardship);
        close_round(c, &c->sampling, found->states);
    }
    for (int share = 1; share <= FC_PERCENTILES; share++)
        c->scale->cuts[share - 1] = c->sampled ? c->hardships[c->sampled * share / 100] : 0;
    c->scale->wins = c->sampled;
    c->scale->rules = c->layout.rules;
    return true;
}

static bool is_scale_for(const fc_scale *scale, const fc_rules *rules) {
    const uint8_t *ours = (const uint8_t *)&scale->rules, *theirs = (const uint8_t *)rules;
    for (size_t i = 0; i < sizeof *rules; i++)
        if (ours[i] != theirs[i]) return false;
    return true;
}

/* From the table for the usual rules, and from a quick, repeatable sample for any others. NULL if
 * too few deals are won, or the run was paused. */
static const fc_scale *find_scale(fc_coach *c) {
    for (size_t i = 0; i < sizeof TABULATED_SCALES / sizeof *TABULATED_SCALES; i++)
        if (is_scale_for(&TABULATED_SCALES[i], &c->layout.rules)) return &TABULATED_SCALES[i];
    bool is_known = is_scale_for(c->scale, &c->layout.rules) ||
                    sample_scale(c, QUICK_SAMPLE_WINS, QUICK_SAMPLE_STATES);
    return is_known && c->scale->wins >= FEWEST_SAMPLE_WINS ? c->scale : NULL;
}

/* The share of winnable deals, 0 to 99, that are easier. */
static int percentile_of(fc_coach *c, const fc_scale *scale, const fc_board *board) {
    int hardship = hardship_of(c, board), easier = 0;
    while (easier < FC_PERCENTILES && scale->cuts[easier] < hardship) easier++;
    return easier;
}

static int difficulty_at(int percentile) { return percentile / 10 + 1; }

#endif
