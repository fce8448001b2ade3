/* The shuffles, which draw one card at a time and fill its gap with the last; and the dealing. */
#ifndef DEALING_H
#define DEALING_H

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

/* The king on top changes places with the lowest card that is no king. */
static inline void sink_king(uint8_t *column, int top) {
    uint8_t king = column[top];
    int low = 0;
    while (low < top && column[low] / 4 == 12) low++;
    column[top] = column[low];
    column[low] = king;
}

/* Lays out 52 cards, given in dealing order, under the rules that the board holds. */
static inline void lay_out(fc_board *board, const uint8_t *dealt) {
    const fc_rules rules = board->rules;
    const int dealing = rules.dealing, aces = dealing == FC_ACES_HOME || dealing == FC_EAGERLY_HOME;
    __builtin_memset(board->home, aces, sizeof board->home);
    __builtin_memset(board->cell, FC_NO_CARD, sizeof board->cell);
    __builtin_memset(board->height, 0, sizeof board->height);

    int in_columns = 52 - __builtin_popcount(rules.dealt_cells);
    for (int cells = rules.dealt_cells, i = in_columns; cells; cells &= cells - 1)
        board->cell[__builtin_ctz(cells)] = dealt[i++];
    int width = rules.columns - (dealing == FC_LAST_ALONE);
    for (int i = 0, next = 0; i < in_columns; i++) {
        uint8_t card = dealt[dealing == FC_KINGS_SINK ? 51 - i : i];
        if (aces && card < 4) continue;
        int column = dealing == FC_LAST_ALONE && i == 51 ? width : next;
        next = next + 1 == width ? 0 : next + 1;
        if (dealing == FC_EAGERLY_HOME && card / 4 == board->home[card % 4]) {
            board->home[card % 4]++;
            continue;
        }
        int level = board->height[column]++;
        board->column[column][level] = card;
        if (dealing == FC_KINGS_SINK && card / 4 == 12) sink_king(board->column[column], level);
    }
}

#endif
