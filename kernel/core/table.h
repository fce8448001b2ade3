/* An exact set of positions. It points to whole keys and compares them, so no two positions
 * are ever taken for one: that would make a false proof. */
#ifndef TABLE_H
#define TABLE_H

#include "core/arena.h"
#include "core/position.h"

/* A slot holds the high half of the key's hash over a reference to the key; 0 is vacant. */
typedef struct {
    uint64_t *slots;
    int bits;
    int64_t room;          /* keys to go before it must grow; a few more still fit */
    size_t grown;          /* how far that has got: through the new slots, and then the old */
    uint64_t *of_size[34]; /* kept for when the table is emptied and grows again */
} table;

enum { LEAST_BITS = 9, LARGE_BITS = 18, GROWTH_STEP = 256 };

/* The high bits are the good ones. */
INLINE uint64_t hash_key(key k) {
    uint64_t mixed = k.a * 0x9E3779B97F4A7C15u + turn(k.b * 0xC2B2AE3D27D4EB4Fu, 21) +
                     turn(k.out * 0x165667B19E3779F9u, 42);
    return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93u;
}

INLINE bool same_key(key x, key y) { return !((x.a ^ y.a) | (x.b ^ y.b) | (x.out ^ y.out)); }

/* Small tables stay sparse for speed, and large ones fill up to save memory. */
INLINE int64_t table_capacity(int bits) { return (int64_t)(bits < 16 ? 3 : 6) << (bits - 3); }

INLINE uint64_t *table_slots(table *t, arena *a, int bits) {
    if (!t->of_size[bits]) t->of_size[bits] = allocate(a, (uint64_t)8 << bits, 64);
    return t->of_size[bits];
}

/* Empties the table and gives it 2^bits slots. False means out of memory, here and below. */
static inline bool table_clear(table *t, arena *a, int bits) {
    if (!table_slots(t, a, bits)) return false;
    t->slots = __builtin_memset(t->of_size[bits], 0, (size_t)8 << bits);
    t->bits = bits;
    t->room = table_capacity(bits);
    t->grown = 0;
    return true;
}

INLINE size_t first_slot(const table *t, uint64_t hash) { return (size_t)(hash >> (64 - t->bits)); }
INLINE size_t next_slot(const table *t, size_t i) { return (i + 1) & (((size_t)1 << t->bits) - 1); }
INLINE void table_prefetch(const table *t, uint64_t hash) {
    __builtin_prefetch(&t->slots[first_slot(t, hash)]);
}

/* The slot that holds `k`, or else the vacant one where it belongs. */
INLINE uint64_t *find_slot(const table *t, const arena *a, key k, uint64_t hash) {
    for (size_t i = first_slot(t, hash);; i = next_slot(t, i)) {
        uint64_t slot = t->slots[i];
        if (!slot) return &t->slots[i];
        if (!((slot ^ hash) >> 32) && same_key(k, *(const key *)referent(a, (uint32_t)slot)))
            return &t->slots[i];
    }
}

/* The vacant slot where `k` belongs, or NULL if the table has it. */
INLINE uint64_t *table_vacancy(const table *t, const arena *a, key k, uint64_t hash) {
    uint64_t *slot = find_slot(t, a, k, hash);
    return *slot ? NULL : slot;
}

/* The table's own copy of `k`, or NULL if it has none. */
INLINE const key *table_find(const table *t, const arena *a, key k, uint64_t hash) {
    uint64_t slot = *find_slot(t, a, k, hash);
    return slot ? referent(a, (uint32_t)slot) : NULL;
}

/* Fills a vacancy with a key that lies in the arena and stays there. */
INLINE void table_add(table *t, arena *a, uint64_t *vacancy, const key *k, uint64_t hash) {
    *vacancy = hash >> 32 << 32 | reference(a, k);
    t->room--;
}

/* Until it has grown, it must not be used. */
INLINE bool table_is_full(const table *t) { return t->room <= 0; }

/* One step of growing. In a large table each counts as a state, so that no search ever goes long
 * without returning to its caller. */
static inline bool table_grow(table *t, arena *a, uint64_t *states) {
    int bits = t->bits + (t->bits < 16 ? 2 : 1);
    size_t size = (size_t)1 << bits;
    uint64_t *slots = table_slots(t, a, bits);
    if (!slots) return false;
    *states += t->bits >= LARGE_BITS;
    if (t->grown < size) __builtin_memset(slots + t->grown, 0, GROWTH_STEP * sizeof *slots);
    else
        for (int n = 0; n < GROWTH_STEP; n++) {
            uint64_t slot = t->slots[t->grown - size + n];
            size_t i = (size_t)(slot >> (64 - bits));
            while (slot && slots[i]) i = (i + 1) & (size - 1);
            slots[i] |= slot;
        }
    if ((t->grown += GROWTH_STEP) < size + ((size_t)1 << t->bits)) return true;
    t->room += table_capacity(bits) - table_capacity(t->bits);
    t->slots = slots, t->bits = bits, t->grown = 0;
    return true;
}

#endif
