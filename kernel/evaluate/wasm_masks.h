/* mask_of() for WebAssembly, which percard.h includes. Browsers have one instruction for each of
 * these shuffles, and would build a constant for any other. */
#ifndef WASM_MASKS_H
#define WASM_MASKS_H

typedef int8_t suit_bytes __attribute__((vector_size(16)));

/* The bytes from `start` on, with each group of `size` of them given twice. */
#define TWICE(bytes, ...) \
    __builtin_wasm_shuffle_i8x16(bytes, bytes, FOUR_PICKS(0, __VA_ARGS__), \
                                 FOUR_PICKS(4, __VA_ARGS__), FOUR_PICKS(8, __VA_ARGS__), \
                                 FOUR_PICKS(12, __VA_ARGS__))
#define FOUR_PICKS(i, ...) \
    PICK(i, __VA_ARGS__), PICK(i + 1, __VA_ARGS__), PICK(i + 2, __VA_ARGS__), \
        PICK(i + 3, __VA_ARGS__)
#define PICK(i, size, start) (start + (i) / (2 * size) * size + (i) % size)

INLINE per_card mask_of(cards set) {
    typedef cards two_sets __attribute__((vector_size(16)));
    const suit_bytes bits = {EIGHT((int8_t)ITS_BIT, 0), EIGHT((int8_t)ITS_BIT, 8)};
    suit_bytes others = (suit_bytes)((two_sets){0} + ~set), doubled = TWICE(others, 1, 0);
    suit_bytes low = TWICE(doubled, 2, 0), high = TWICE(doubled, 2, 8);
    union {
        suit_bytes of[4];
        per_card all;
    } mask = {{TWICE(low, 4, 0), TWICE(low, 4, 8), TWICE(high, 4, 0), TWICE(high, 4, 8)}};
    for (int suit = 0; suit < 4; suit++) {
        suit_bytes members = (mask.of[suit] & bits) == 0;
        /* This changes nothing, but keeps the compiler from making slow bits of the bytes. */
        mask.of[suit] = TWICE(members, 16, 0);
    }
    return mask.all;
}

#endif
