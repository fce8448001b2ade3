/* The caller's block of memory, handed out from front to back. */
#ifndef ARENA_H
#define ARENA_H

#include "core/cards.h"

typedef struct {
    char *base;
    size_t size, used;
} arena;

/* Returns NULL when the block is spent. `align` is a power of two, up to 64. */
INLINE void *allocate(arena *a, uint64_t bytes, size_t align) {
    size_t start = (a->used + align - 1) & -align;
    if (start + bytes > a->size) return NULL;
    a->used = start + (size_t)bytes;
    return a->base + start;
}

static inline void *allocate_zeroed(arena *a, uint64_t bytes) {
    void *block = allocate(a, bytes, 64);
    if (block) __builtin_memset(block, 0, (size_t)bytes);
    return block;
}

/* Frees all that was allocated since `used` stood at `mark`. */
static inline void release(arena *a, size_t mark) { a->used = mark; }

/* A reference is an offset in words of 8 bytes, and never 0. */
#define MOST_BYTES ((uint64_t)8 << 32)

INLINE uint32_t reference(const arena *a, const void *block) {
    return (uint32_t)((size_t)((const char *)block - a->base) / 8);
}
INLINE void *referent(const arena *a, uint32_t ref) { return a->base + (size_t)ref * 8; }

#endif
