/* Finds the Microsoft numbers that deal given cards at given turns, without dealing all 2^33.
 *
 * A card that is known at its turn gives a clue: which draws, modulo the cards then left, pick it.
 * The generator is linear, so its state at any turn follows from its state at any other by one
 * multiplication. Only states that pass the strongest clue, the pivot, are ever made.
 *
 * A state's low 21 bits, its ending, depend on no higher bit and give its draw modulo 32. So clues
 * from turns with an even count of cards left rule out whole endings before their states are made.
 */
#ifndef SIEVE_H
#define SIEVE_H

#include <stdbool.h>

#include "core/dealing.h"

#define ANY_OF_DECK ((1ull << 52) - 1)
#define LAST_NUMBER ((1ull << 33) - 1)

enum { RESIDUES = 32, DRAW_SHIFT = 16 };

typedef struct {
    uint32_t times, plus; /* the state at this turn is times * number + plus */
    uint32_t left, reciprocal;
    uint64_t picks;
    uint32_t residues; /* the draws, modulo 32, that can give one of those picks */
} clue;

typedef struct {
    clue all[52], even[52]; /* the strongest first; those that can rule out an ending */
    int count, even_count;
} clue_list;

typedef bool deal_test(void *context, uint64_t number);

static uint32_t residues_for(uint64_t picks, uint32_t left) {
    uint32_t period = left & -left, residues = 0; /* the greatest power of two in `left` */
    for (; picks; picks &= picks - 1)
        for (uint32_t residue = __builtin_ctzll(picks) % period; residue < RESIDUES;
             residue += period)
            residues |= 1u << residue;
    return residues;
}

static double share_of_endings(const clue *c) {
    return (double)__builtin_popcount(c->residues) / RESIDUES;
}

/* Of the states whose endings pass a clue, the share that pass it whole. */
static double share_of_states(const clue *c) {
    return (double)__builtin_popcountll(c->picks) / c->left / share_of_endings(c);
}

static void add_clue(clue_list *clues, clue c) {
    c.reciprocal = UINT32_MAX / c.left + 1;
    c.residues = residues_for(c.picks, c.left);
    if (c.residues != UINT32_MAX) clues->even[clues->even_count++] = c;
    int place = clues->count++;
    for (; place && share_of_states(&clues->all[place - 1]) > share_of_states(&c); place--)
        clues->all[place] = clues->all[place - 1];
    clues->all[place] = c;
}

/* `dealt` has, for each turn, the cards that it may have dealt. This follows the shuffle with a
 * set of cards in each place of the deck, since an unknown pick may have moved the last anywhere.
 */
static void gather_clues(clue_list *clues, const uint64_t *dealt) {
    uint64_t deck[52];
    for (int place = 0; place < 52; place++) deck[place] = 1ull << place;
    clues->count = clues->even_count = 0;
    uint32_t times = 1, plus = 0;
    for (uint32_t left = 52; left > 1; left--, dealt++) {
        times *= MICROSOFT_MULTIPLIER;
        plus = plus * MICROSOFT_MULTIPLIER + MICROSOFT_INCREMENT;
        uint64_t picks = 0;
        for (uint32_t place = 0; place < left; place++)
            if (deck[place] & *dealt) picks |= 1ull << place;
        uint32_t count = __builtin_popcountll(picks);
        for (uint32_t place = 0; place < left; place++)
            if (picks >> place & 1) deck[place] = deck[left - 1] | (count > 1 ? deck[place] : 0);
        if (count < left)
            add_clue(clues, (clue){.times = times, .plus = plus, .left = left, .picks = picks});
    }
}

static inline bool allows_draw(const clue *c, uint32_t draw) {
    uint32_t quotient = (uint32_t)((uint64_t)draw * c->reciprocal >> 32); /* exact for a draw */
    return c->picks >> (draw - quotient * c->left) & 1;
}

static inline uint32_t draw_at(const clue *c, uint64_t number) {
    return microsoft_draw(c->times * (uint32_t)number + c->plus, number);
}

static inline bool passes_clues(const clue_list *clues, int from, uint64_t number) {
    for (const clue *c = clues->all + from; c < clues->all + clues->count; c++)
        if (!allows_draw(c, draw_at(c, number))) return false;
    return true;
}

static inline bool passes_ending(const clue_list *clues, uint64_t number) {
    for (const clue *c = clues->even; c < clues->even + clues->even_count; c++)
        if (!(c->residues >> draw_at(c, number) % RESIDUES & 1)) return false;
    return true;
}

/* About how many states the sieve would make. */
static double sieve_work(const clue_list *clues) {
    double work = (double)LAST_NUMBER * (clues->count ? share_of_states(clues->all) : 1);
    for (int i = 0; i < clues->even_count; i++) work *= share_of_endings(&clues->even[i]);
    return work;
}

/* Modulo 2^32, by Newton's method, which doubles the bits that are right. */
static uint32_t inverse_of_odd(uint32_t odd) {
    uint32_t inverse = odd;
    for (int right_bits = 3; right_bits < 32; right_bits *= 2) inverse *= 2 - odd * inverse;
    return inverse;
}

/* The lowest of the 2^bits numbers from `base` that passes the clues and the test, or 0. */
static uint64_t sieve_range(const clue_list *clues, uint64_t base, int bits, deal_test *test,
                            void *context) {
    const clue *pivot = clues->all;
    const uint32_t inverse = inverse_of_odd(pivot->times), mask = UINT32_MAX >> (32 - bits);
    uint64_t lowest = UINT64_MAX;
    for (uint32_t residue = 0; residue < RESIDUES; residue++) {
        /* A state is a top, which is its draw, and a bottom. Each adds its part to the number. */
        uint32_t from_top[(1 << DRAW_SHIFT) / RESIDUES], tops = 0;
        for (uint32_t top = residue; top <= mask >> DRAW_SHIFT; top += RESIDUES)
            if (allows_draw(pivot, microsoft_draw(top << DRAW_SHIFT, base)))
                from_top[tops++] = inverse * (top << DRAW_SHIFT);
        for (uint32_t bottom = 0; tops && bottom < 1 << DRAW_SHIFT; bottom++) {
            uint32_t from_bottom = inverse * (bottom - pivot->plus);
            if (!passes_ending(clues, base | ((from_top[0] + from_bottom) & mask))) continue;
            for (uint32_t i = 0; i < tops; i++) {
                uint64_t number = base | ((from_top[i] + from_bottom) & mask);
                if (passes_clues(clues, 1, number) && number && number < lowest &&
                    test(context, number))
                    lowest = number;
            }
        }
    }
    return lowest == UINT64_MAX ? 0 : lowest;
}

/* The lowest of all numbers that passes the clues, of which there must be one, and the test. */
static uint64_t sieve_numbers(const clue_list *clues, deal_test *test, void *context) {
    uint64_t number = sieve_range(clues, 0, 31, test, context);
    if (!number) number = sieve_range(clues, 1ull << 31, 31, test, context);
    if (!number) number = sieve_range(clues, 1ull << 32, 32, test, context);
    return number;
}

#endif
