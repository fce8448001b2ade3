/* The two shuffles. Both draw one card at a time and fill its gap with the last. */
#include "freecell.h"

static uint32_t draw_microsoft(uint64_t *state, uint64_t number, uint32_t left) {
    *state = (uint32_t)(*state * 214013 + 2531011);
    uint32_t draw = (uint32_t)*state >> 16;
    /* FreeCell Pro's continuation changes the draw above 2^31, and again above 2^32. */
    return (number >> 32 ? draw + 1 : number >> 31 ? draw | 0x8000 : draw & 0x7FFF) % left;
}

/* SplitMix64, drawn again in the top sliver of its range that would favour some cards. */
static uint32_t draw_seeded(uint64_t *state, uint64_t left) {
    for (;;) {
        uint64_t draw = *state += 0x9E3779B97F4A7C15u;
        draw = (draw ^ draw >> 30) * 0xBF58476D1CE4E5B9u;
        draw = (draw ^ draw >> 27) * 0x94D049BB133111EBu;
        draw ^= draw >> 31;
        if (draw - draw % left <= -left) return (uint32_t)(draw % left);
    }
}

void fc_deal(fc_board *board, int numbering, uint64_t number) {
    const fc_rules rules = board->rules;
    __builtin_memset(board->home, 0, sizeof board->home);
    __builtin_memset(board->cell, FC_NO_CARD, sizeof board->cell);
    __builtin_memset(board->height, 0, sizeof board->height);
    uint8_t deck[52];
    for (uint8_t card = 0; card < 52; card++) deck[card] = card;

    uint64_t state = number;
    unsigned cells = rules.dealt_cells, column = 0;
    for (uint32_t left = 52; left; left--) {
        uint32_t index = numbering == FC_SEEDED ? draw_seeded(&state, left)
                                                : draw_microsoft(&state, number, left);
        if (left > (uint32_t)__builtin_popcount(cells)) {
            board->column[column][board->height[column]++] = deck[index];
            column = column + 1 == rules.columns ? 0 : column + 1;
        } else {
            board->cell[__builtin_ctz(cells)] = deck[index];
            cells &= cells - 1;
        }
        deck[index] = deck[left - 1];
    }
}
