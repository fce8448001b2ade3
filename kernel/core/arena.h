/* The caller's block of memory, handed out from front to back. */
#ifndef ARENA_H
#define ARENA_H

#include "core/cards.h"

typedef struct {
    char *base;
    size_t size;
    _Alignas(64) size_t used; /* apart, since other threads are always reading `base` */
    size_t peak;
} arena;

/* Returns NULL when the block is spent. `align` is a power of two, up to 64. */
INLINE void *allocate(arena *a, uint64_t bytes, size_t align) {
    size_t start = (a->used + align - 1) & -align;
    if (start + bytes > a->size) return NULL;
    a->used = start + (size_t)bytes;
    return a->base + start;
}

/* The same, while other threads may be allocating too. */
static inline void *allocate_shared(arena *a, uint64_t bytes) {
    for (size_t used = __atomic_load_n(&a->used, __ATOMIC_RELAXED);;) {
        size_t start = (used + 63) & -64;
        if (start + bytes > a->size) return NULL;
        if (__atomic_compare_exchange_n(&a->used, &used, start + (size_t)bytes, true,
                                        __ATOMIC_RELAXED, __ATOMIC_RELAXED))
            return a->base + start;
    }
}

static inline void *allocate_zeroed(arena *a, uint64_t bytes) {
    void *block = allocate_shared(a, bytes);
    if (block) __builtin_memset(block, 0, (size_t)bytes);
    return block;
}

/* Frees all that was allocated since `used` stood at `mark`. */
static inline void release(arena *a, size_t mark) {
    if (a->used > a->peak) a->peak = a->used;
    a->used = mark;
}

/* A reference is an offset in words of 8 bytes, and never 0. */
#define MOST_BYTES ((uint64_t)8 << 32)

INLINE uint32_t reference(const arena *a, const void *block) {
    return (uint32_t)((size_t)((const char *)block - a->base) / 8);
}
INLINE void *referent(const arena *a, uint32_t ref) { return a->base + (size_t)ref * 8; }

#endif
