/* An exact set of positions. It points to whole keys and compares them, so no two positions
 * are ever taken for one: that would make a false proof. */
#ifndef TABLE_H
#define TABLE_H

#include "arena.h"
#include "position.h"

/* A slot holds 24 bits of the key's hash over a 40-bit reference to the key; 0 is vacant. */
#define SLOT_REFERENCE (((uint64_t)1 << 40) - 1)

typedef struct {
    uint64_t *slots;
    int bits;
    size_t used;
    uint64_t *of_size[40]; /* kept for when the table is emptied and grows again */
} table;

/* The high bits are the good ones. */
INLINE uint64_t hash_key(key k) {
    uint64_t mixed = k.a * 0x9E3779B97F4A7C15u + turn(k.b * 0xC2B2AE3D27D4EB4Fu, 21) +
                     turn(k.out * 0x165667B19E3779F9u, 42);
    return (mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93u;
}

INLINE bool same_key(key x, key y) { return !((x.a ^ y.a) | (x.b ^ y.b) | (x.out ^ y.out)); }

/* Empties the table and gives it 2^bits slots. False means out of memory, here and below. */
static inline bool table_clear(table *t, arena *a, int bits) {
    if (!t->of_size[bits]) t->of_size[bits] = allocate(a, (uint64_t)8 << bits, 64);
    if (!t->of_size[bits]) return false;
    t->slots = __builtin_memset(t->of_size[bits], 0, (size_t)8 << bits);
    t->bits = bits;
    t->used = 0;
    return true;
}

/* The vacant slot where `k` belongs, or NULL if the table has it. */
INLINE uint64_t *table_vacancy(const table *t, const arena *a, key k, uint64_t hash) {
    size_t mask = ((size_t)1 << t->bits) - 1;
    for (size_t i = (size_t)(hash >> (64 - t->bits));; i = (i + 1) & mask) {
        uint64_t slot = t->slots[i];
        if (!slot) return &t->slots[i];
        if ((slot ^ hash << 24) <= SLOT_REFERENCE &&
            same_key(k, *(const key *)referent(a, slot & SLOT_REFERENCE)))
            return NULL;
    }
}

static inline bool table_grow(table *t, arena *a) {
    const uint64_t *old = t->slots;
    size_t old_size = (size_t)1 << t->bits, used = t->used;
    if (!table_clear(t, a, t->bits + (t->bits < 16 ? 2 : 1))) return false;
    for (size_t i = 0; i < old_size; i++) {
        if (!old[i]) continue;
        key k = *(const key *)referent(a, old[i] & SLOT_REFERENCE);
        *table_vacancy(t, a, k, hash_key(k)) = old[i];
    }
    t->used = used;
    return true;
}

/* Fills a vacancy with a key that lies in the arena and stays there. */
INLINE bool table_add(table *t, arena *a, uint64_t *vacancy, const key *k, uint64_t hash) {
    *vacancy = (hash << 24 & ~SLOT_REFERENCE) | reference(a, k);
    return ++t->used >> (t->bits - 1) == 0 || table_grow(t, a);
}

#endif
