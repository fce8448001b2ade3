/* The shuffles, which draw one card at a time and fill its gap with the last; and the dealing. */
#ifndef DEALING_H
#define DEALING_H

#include <stdbool.h>

#include "freecell.h"

enum { MICROSOFT_MULTIPLIER = 214013, MICROSOFT_INCREMENT = 2531011 };

/* FreeCell Pro's continuation changes the draw above 2^31, and again above 2^32. */
static inline uint32_t microsoft_draw(uint32_t state, uint64_t number) {
    uint32_t draw = state >> 16;
    return number >> 32 ? draw + 1 : number >> 31 ? draw | 0x8000 : draw & 0x7FFF;
}

static inline uint32_t draw_microsoft(uint64_t *state, uint64_t number, uint32_t left) {
    *state = (uint32_t)(*state * MICROSOFT_MULTIPLIER + MICROSOFT_INCREMENT);
    return microsoft_draw((uint32_t)*state, number) % left;
}

/* SplitMix64, drawn again in the top sliver of its range that would favour some cards. */
static inline uint32_t draw_seeded(uint64_t *state, uint64_t left) {
    for (;;) {
        uint64_t draw = *state += 0x9E3779B97F4A7C15u;
        draw = (draw ^ draw >> 30) * 0xBF58476D1CE4E5B9u;
        draw = (draw ^ draw >> 27) * 0x94D049BB133111EBu;
        draw ^= draw >> 31;
        if (draw - draw % left <= -left) return (uint32_t)(draw % left);
    }
}

enum { TWISTER_WORDS = 624, TWISTER_SHIFT = 397 };

/* Matsumoto and Nishimura's Mersenne Twister, seeded as Python seeds it with a whole number. */
static inline void seed_twister(uint32_t *word, uint64_t number, uint32_t high) {
    const uint32_t key[] = {(uint32_t)number, (uint32_t)(number >> 32), high};
    const uint32_t length = high ? 3 : number >> 32 ? 2 : 1;
    word[0] = 19650218;
    for (uint32_t i = 1; i < TWISTER_WORDS; i++)
        word[i] = 1812433253 * (word[i - 1] ^ word[i - 1] >> 30) + i;
    for (uint32_t round = 0, i = 1; round < 2 * TWISTER_WORDS - 1; round++) {
        uint32_t before = word[i - 1] ^ word[i - 1] >> 30, j = round % length;
        word[i] = round < TWISTER_WORDS ? (word[i] ^ before * 1664525) + key[j] + j
                                        : (word[i] ^ before * 1566083941) - i;
        if (++i == TWISTER_WORDS) word[0] = word[i - 1], i = 1;
    }
    word[0] = 1u << 31;
}

/* Its output number `n`. A deal needs so few that no word has to be renewed. */
static inline uint32_t twisted(const uint32_t *word, int n) {
    uint32_t x = (word[n] & 1u << 31) | (word[n + 1] & ~(1u << 31));
    x = word[n + TWISTER_SHIFT] ^ x >> 1 ^ (x & 1) * 0x9908B0DF;
    x ^= x >> 11;
    x ^= x << 7 & 0x9D2C5680;
    x ^= x << 15 & 0xEFC60000;
    return x ^ x >> 18;
}

static inline void shuffle_as_pysol(uint8_t *dealt, uint64_t number, uint32_t high) {
    uint32_t word[TWISTER_WORDS];
    uint8_t deck[52];
    seed_twister(word, number, high);
    for (int i = 0; i < 52; i++) deck[i] = (uint8_t)(i % 13 * 4 + (4 - i / 13) % 4);
    for (int left = 52, n = 0; left; left--, n += 2) {
        double share = ((twisted(word, n) >> 5) * 0x1p26 + (twisted(word, n + 1) >> 6)) * 0x1p-53;
        int index = (int)(share * left);
        *dealt++ = deck[index];
        deck[index] = deck[left - 1];
    }
}

static inline void shuffle(uint8_t *dealt, int numbering, uint64_t number) {
    uint8_t deck[52];
    for (uint8_t card = 0; card < 52; card++) deck[card] = card;
    uint64_t state = number;
    for (uint32_t left = 52; left; left--) {
        uint32_t index = numbering == FC_SEEDED ? draw_seeded(&state, left)
                                                : draw_microsoft(&state, number, left);
        *dealt++ = deck[index];
        deck[index] = deck[left - 1];
    }
}

/* Reverses the deck. Each king then changes places with the first other card of its column. */
static inline void sink_kings(uint8_t *order, const uint8_t *dealt, int columns) {
    for (int turn = 0; turn < 52; turn++) {
        uint8_t card = order[turn] = dealt[51 - turn];
        if (card / 4 != 12) continue;
        int low = turn % columns;
        while (low < turn && order[low] / 4 == 12) low += columns;
        order[turn] = order[low];
        order[low] = card;
    }
}

static inline int aces_dealt_home(int dealing) {
    if (dealing == FC_TWO_ACES_HOME) return 2;
    return dealing == FC_ACES_HOME || dealing == FC_EAGERLY_HOME ? 4 : 0;
}

static inline bool sinks_kings(int dealing) {
    return dealing == FC_KINGS_SINK || dealing == FC_TWO_ACES_HOME;
}

static inline bool has_heights(const fc_rules *rules) {
    int any = 0;
    for (int column = 0; column < FC_MAX_COLUMNS; column++) any |= rules->heights[column];
    return any;
}

/* Sends home the last `aces` of the deck, and closes up the other cards. */
static inline void deal_aces(fc_board *board, uint8_t *order, int aces) {
    for (int turn = 0, kept = 0, seen = 0; turn < 52; turn++) {
        if (order[turn] < 4 && ++seen > 4 - aces) board->home[order[turn]] = 1;
        else order[kept++] = order[turn];
    }
}

/* Deals row by row, passing over the columns that have reached their heights. */
static inline void deal_columns(fc_board *board, const uint8_t *order, int total) {
    const fc_rules rules = board->rules;
    const bool is_even = !has_heights(&rules), is_eager = rules.dealing == FC_EAGERLY_HOME;
    int width = rules.columns;
    if (rules.dealing == FC_LAST_ALONE) {
        board->height[--width] = 1;
        board->column[width][0] = order[--total];
    }
    if (is_even && !is_eager) { /* the same, but quicker */
        for (int column = 0; column < width; column++) {
            uint8_t height = 0;
            for (int turn = column; turn < total; turn += width)
                board->column[column][height++] = order[turn];
            board->height[column] = height;
        }
        return;
    }
    for (int turn = 0, row = 0; turn < total; row++)
        for (int column = 0; column < width && turn < total; column++) {
            if (!is_even && row >= rules.heights[column]) continue;
            uint8_t card = order[turn++];
            if (is_eager && card / 4 == board->home[card % 4]) board->home[card % 4]++;
            else board->column[column][board->height[column]++] = card;
        }
}

/* Lays out 52 cards, given in dealing order, under the rules that the board holds. */
static inline void lay_out(fc_board *board, const uint8_t *dealt) {
    const fc_rules *rules = &board->rules;
    __builtin_memset(board->home, 0, sizeof board->home);
    __builtin_memset(board->cell, FC_NO_CARD, sizeof board->cell);
    __builtin_memset(board->height, 0, sizeof board->height);

    uint8_t order[52];
    if (sinks_kings(rules->dealing)) sink_kings(order, dealt, rules->columns);
    else __builtin_memcpy(order, dealt, sizeof order);
    int aces = aces_dealt_home(rules->dealing);
    if (aces) deal_aces(board, order, aces);

    int in_columns = 52 - aces - __builtin_popcount(rules->dealt_cells);
    for (int cells = rules->dealt_cells, i = in_columns; cells; cells &= cells - 1)
        board->cell[__builtin_ctz(cells)] = order[i++];
    deal_columns(board, order, in_columns);
}

#endif
