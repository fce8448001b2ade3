/* Cards, and sets of them as 64-bit masks.
 *
 * Each suit has a lane of 16 bits with its ace lowest. The lanes alternate in colour (C, D, S,
 * H), so turning a set by 17 or by 49 bits gives the two cards that each member builds on.
 */
#ifndef CARDS_H
#define CARDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef INLINE /* the sanitizers' builds are far quicker without it */
#define INLINE static inline __attribute__((always_inline))
#endif

typedef uint64_t cards;

#define ACES 0x0001000100010001u
#define KINGS (ACES << 12)
#define DECK (ACES * 0x1FFF)

enum { NOTHING = 63 }; /* a bit that is no card */

INLINE cards just(int card) { return (cards)1 << card; }
INLINE int has(cards set, int card) { return set >> card & 1; }
INLINE int count(cards set) { return __builtin_popcountll(set); }
INLINE int first(cards set) { return __builtin_ctzll(set); }
INLINE cards turn(cards set, int by) { return set << (by & 63) | set >> (-by & 63); }

/* From 0 for an ace to 12 for a king. */
INLINE int rank_of(int card) { return card & 15; }
INLINE cards lower_of_suit(int card) { return just(card) - just(card & 48); }

/* Between these numbers and those of freecell.h, where hearts come before spades. */
INLINE int swap_suit(int suit) { return suit ^ suit >> 1; }
INLINE int card_in(int outer) { return swap_suit(outer & 3) << 4 | outer >> 2; }
INLINE uint8_t card_out(int card) { return (uint8_t)(rank_of(card) << 2 | swap_suit(card >> 4)); }

/* The lowest rank, and then the first of clubs, diamonds, hearts and spades. */
INLINE int lowest_card(cards set) {
    cards folded = set | set >> 32;
    cards lowest = set & ACES << first(folded | folded >> 16);
    return first(lowest & ~(lowest >> 16 & (cards)0xFFFF << 32));
}

INLINE int min(int a, int b) { return a < b ? a : b; }
INLINE int max(int a, int b) { return a > b ? a : b; }
INLINE uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

#define FOR_EACH(card, set) \
    for (cards left_##card = (set), card; left_##card && (card = first(left_##card), 1); \
         left_##card &= left_##card - 1)

#endif
