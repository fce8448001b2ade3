/* The least cost at which each position has been reached, under its whole key.
 *
 * The table is a row of pages at the end of the arena. It doubles by splitting one page at a
 * time, so it never pauses for long and leaves no old copy behind.
 */
#ifndef COSTS_H
#define COSTS_H

#include "core/table.h"

typedef struct {
    uint64_t a, b; /* the key's third plane fills the gaps between their suits, and `c` */
    uint32_t c;
    uint16_t cost, round; /* round 0 marks a vacancy */
} visit;

/* A power of two of these pages nearly fills a power of two of megabytes. */
enum { PAGE_SLOTS = 5000, PAGE_LOAD = 4000, PAGE_BYTES = PAGE_SLOTS * sizeof(visit) };
_Static_assert(PAGE_BYTES % 64 == 0, "alignment would leave gaps between pages");

typedef struct {
    visit (*pages)[PAGE_SLOTS];
    uint32_t size;    /* in pages, a power of two */
    uint32_t unsplit; /* pages that have yet to fill their new twin; no lookups until it is 0 */
    uint64_t used;
    visit *spare; /* holds a page while it is split */
} cost_table;

INLINE visit visit_to(key k, int cost, int round) {
    cards high = k.out >> 6 & ACES * 0x7F;
    return (visit){k.a | (k.out & ACES * 7) << 13, k.b | (k.out >> 3 & ACES * 7) << 13,
                   (uint32_t)(high | high >> 24), (uint16_t)cost, (uint16_t)round};
}

INLINE uint64_t hash_visit(visit v) { return hash_key((key){v.a, v.b, v.c}); }
INLINE visit *page_for(const cost_table *t, uint64_t hash) {
    return t->pages[hash >> 24 & (t->size - 1)];
}
INLINE int slot_for(uint64_t hash) { return (int)((hash >> 44) * PAGE_SLOTS >> 20); }

INLINE bool is_same_position(const visit *x, visit y) {
    return !((x->a ^ y.a) | (x->b ^ y.b) | (x->c ^ y.c));
}

/* Whether the position was reached more cheaply, or has been searched with this budget. */
INLINE bool is_covered(const visit *seen, visit now) {
    return seen->round &&
           (seen->cost < now.cost || (seen->cost == now.cost && seen->round == now.round));
}

INLINE void prefetch_slot(const cost_table *t, uint64_t hash) {
    __builtin_prefetch(page_for(t, hash) + slot_for(hash));
    __builtin_prefetch(page_for(t, hash) + min(slot_for(hash) + 3, PAGE_SLOTS));
}

/* Returns the hash to find it by. */
INLINE uint64_t prefetch_visit(const cost_table *t, key k) {
    uint64_t hash = hash_visit(visit_to(k, 0, 0));
    prefetch_slot(t, hash);
    return hash;
}

/* The slot that holds this position or is vacant for it. NULL if its page is full. */
INLINE visit *find_visit(const cost_table *t, visit v, uint64_t hash) {
    visit *slots = page_for(t, hash), *slot = slots + slot_for(hash);
    for (int tries = 0; tries < PAGE_SLOTS; tries++) {
        if (!slot->round || is_same_position(slot, v)) return slot;
        if (++slot == slots + PAGE_SLOTS) slot = slots;
    }
    return NULL;
}

INLINE void record_visit(cost_table *t, visit *slot, visit v) {
    t->used += !slot->round;
    *slot = v;
}

/* False means out of memory, here and below. */
static inline bool costs_start(cost_table *t, arena *a) {
    t->size = 1;
    t->used = t->unsplit = 0;
    t->spare = allocate(a, PAGE_BYTES, 64);
    t->pages = allocate_zeroed(a, PAGE_BYTES);
    return t->spare && t->pages;
}

INLINE bool must_grow(const cost_table *t, int more) {
    return t->unsplit || t->used + more > (uint64_t)t->size * PAGE_LOAD;
}

/* One step of a doubling. Nothing else may have been allocated since the table started. */
static inline bool split_page(cost_table *t, arena *a) {
    if (!t->unsplit) t->unsplit = t->size, t->size *= 2;
    if (!allocate_zeroed(a, PAGE_BYTES)) return false;
    visit *slots = t->pages[t->size / 2 - t->unsplit--];
    __builtin_memcpy(t->spare, slots, PAGE_BYTES);
    __builtin_memset(slots, 0, PAGE_BYTES);
    for (const visit *v = t->spare; v < t->spare + PAGE_SLOTS; v++)
        if (v->round) *find_visit(t, *v, hash_visit(*v)) = *v;
    return true;
}

#endif
