/* Checks a caller's rules and boards, and copies them into the kernel's types, which it trusts. */
#ifndef LIBRARY_CHECKS_H
#define LIBRARY_CHECKS_H

#include <stdbool.h>
#include <stddef.h>

#include "core/dealing.h"
#include "library/public.h"

/* `freecell c` writes it from Python's: GAME_ROWS, and the limits named PYTHON_... */
#include "tables.h"

#define SAME(ours, kernels) _Static_assert((int)(ours) == (int)(kernels), "the numbers differ")

SAME(FREECELL_MAX_COLUMNS, FC_MAX_COLUMNS);
SAME(FREECELL_MAX_CELLS, FC_MAX_CELLS);
SAME(FREECELL_MAX_LEGAL_MOVES, FC_MAX_LEGAL_MOVES);
SAME(FREECELL_NO_CARD, FC_NO_CARD);
SAME(FREECELL_CELL, FC_CELL);
SAME(FREECELL_HOME, FC_HOME);
SAME(sizeof(freecell_rules), sizeof(fc_rules));
SAME(sizeof(freecell_board), sizeof(fc_board));
SAME(sizeof(freecell_move), sizeof(fc_move));

enum { SUIT_COUNT = 4, DECK_SIZE = 52 };

static const struct {
    const char *name;
    freecell_rules rules;
} GAMES[] = {GAME_ROWS};

enum { GAME_COUNT = sizeof GAMES / sizeof *GAMES };

static inline bool heights_add_up(const fc_rules *rules) {
    int left = DECK_SIZE - aces_dealt_home(rules->dealing) - __builtin_popcount(rules->dealt_cells);
    for (int column = 0; column < FC_MAX_COLUMNS; column++) {
        if (column >= rules->columns && rules->heights[column]) return false;
        left -= rules->heights[column];
    }
    return left == 0 && rules->dealing <= FC_EAGERLY_HOME;
}

static inline freecell_code take_rules(fc_rules *rules, const freecell_rules *given) {
    if (!given) return FREECELL_NULL_ARGUMENT;
    __builtin_memcpy(rules, given, sizeof *rules);
    bool in_range = rules->columns >= PYTHON_LEAST_COLUMNS && rules->columns <= FC_MAX_COLUMNS &&
                    rules->cells <= FC_MAX_CELLS && rules->build <= FC_ANY_SUIT &&
                    rules->spaces <= FC_NO_CARDS && rules->supermove <= FC_UNLIMITED &&
                    rules->take_back <= 1 && rules->dealing <= FC_TWO_ACES_HOME &&
                    rules->reserve <= rules->cells;
    if (!in_range) return FREECELL_BAD_RULES;
    rules->dealt_cells |= (uint8_t)((1 << rules->reserve) - 1);
    if (rules->dealt_cells >> rules->cells)
        rules->dealt_cells = (uint8_t)((1 << __builtin_popcount(rules->dealt_cells)) - 1);
    if (rules->dealt_cells >> rules->cells) return FREECELL_BAD_RULES;
    return !has_heights(rules) || heights_add_up(rules) ? FREECELL_OK : FREECELL_BAD_RULES;
}

/* Adds a card to the set, unless it is there already or is no card. */
static inline bool see_once(uint64_t *seen, int card) {
    if (card >= DECK_SIZE || *seen >> card & 1) return false;
    *seen |= (uint64_t)1 << card;
    return true;
}

static inline bool is_one_deck(const fc_board *board) {
    uint64_t seen = 0;
    for (int suit = 0; suit < SUIT_COUNT; suit++)
        for (int rank = 0; rank < board->home[suit]; rank++)
            if (!see_once(&seen, SUIT_COUNT * rank + suit)) return false;
    for (int cell = 0; cell < board->rules.cells; cell++)
        if (board->cell[cell] != FC_NO_CARD && !see_once(&seen, board->cell[cell])) return false;
    for (int column = 0; column < board->rules.columns; column++) {
        if (board->height[column] > DECK_SIZE) return false;
        for (int level = 0; level < board->height[column]; level++)
            if (!see_once(&seen, board->column[column][level])) return false;
    }
    return __builtin_popcountll(seen) == DECK_SIZE;
}

static inline freecell_code take_board(fc_board *board, const freecell_board *given) {
    if (!given) return FREECELL_NULL_ARGUMENT;
    __builtin_memcpy(board, given, sizeof *board);
    freecell_code code = take_rules(&board->rules, &given->rules);
    if (code) return code;
    for (int cell = board->rules.cells; cell < FC_MAX_CELLS; cell++) board->cell[cell] = FC_NO_CARD;
    for (int column = board->rules.columns; column < FC_MAX_COLUMNS; column++)
        board->height[column] = 0;
    return is_one_deck(board) ? FREECELL_OK : FREECELL_NOT_ONE_DECK;
}

#endif
