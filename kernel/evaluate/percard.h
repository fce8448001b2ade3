/* A byte for each card, worked on all at once with vector instructions. */
#ifndef PERCARD_H
#define PERCARD_H

#include "evaluate/vectors.h"

typedef uint8_t per_card __attribute__((vector_size(64)));

/* Indexing a vector by a variable would copy it each time; indexing its bytes does not. */
typedef union {
    per_card all;
    uint8_t of[64];
} card_bytes;

#define EIGHT(f, i) f(i), f(i + 1), f(i + 2), f(i + 3), f(i + 4), f(i + 5), f(i + 6), f(i + 7)
#define SIXTY_FOUR(f) \
    EIGHT(f, 0), EIGHT(f, 8), EIGHT(f, 16), EIGHT(f, 24), EIGHT(f, 32), EIGHT(f, 40), \
        EIGHT(f, 48), EIGHT(f, 56)

#define ITSELF(card) (card)
#define ITS_BIT(card) (1 << (card) % 8)
#define ITS_BYTE(card) ((card) / 16 * 16 + (card) / 8) /* in the nearest copy of a set */
#define NEXT_OF_SUIT(card) ((card) + 1) % 64
#define NEXT_OF_TWIN(card) ((card) + 33) % 64
#define PARENT_A(card) ((card) + 17) % 64
#define PARENT_B(card) ((card) + 49) % 64

/* Each card gets the byte of the card that `f` names. */
#define GATHER(bytes, f) __builtin_shufflevector(bytes, bytes, SIXTY_FOUR(f))

#define IF_NO_CARD(card) ((card) % 16 > 12 ? 0xFF : 0)
#define OFF_DECK ((per_card){SIXTY_FOUR(IF_NO_CARD)})

#define EACH(value) ((per_card){0} + (value))

/* Few processors can multiply or shift single bytes. Pairs will do while no byte overflows. */
typedef uint16_t byte_pairs __attribute__((vector_size(64)));
#define TIMES(bytes, factor) ((per_card)((byte_pairs)(bytes) * (factor)))

INLINE per_card bytes_at(const uint8_t *bytes) {
    per_card all;
    __builtin_memcpy(&all, bytes, sizeof all);
    return all;
}

/* All ones for the members of `set`, and 0 for the other cards. */
#ifdef __wasm_simd128__
#include "evaluate/wasm_masks.h"
#else
INLINE per_card mask_of(cards set) {
    typedef cards eight_sets __attribute__((vector_size(64)));
    const per_card bits = {SIXTY_FOUR(ITS_BIT)}, copies = (per_card)((eight_sets){0} + set);
    return (per_card)((GATHER(copies, ITS_BYTE) & bits) == bits);
}
#endif

INLINE per_card spread(cards set, uint8_t value) { return mask_of(set) & value; }

INLINE per_card pick(per_card mask, per_card x, per_card y) { return (x & mask) | (y & ~mask); }

#endif
