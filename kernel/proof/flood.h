/* A visit to every tidy position that can be reached, to show that none is a win.
 *
 * Some progress cannot be undone: a stuck card freed or, without taking back, a card sent home.
 * A move either raises the level of progress or leaves just the same cards stuck and home. So
 * positions are sorted by level, and within one by those cards into buckets. Once a bucket is
 * done nothing can enter it again, and its positions are forgotten.
 */
#ifndef FLOOD_H
#define FLOOD_H

#include "core/lists.h"
#include "core/table.h"
#include "proof/tidy.h"

/* A level is the cards home plus the cards not stuck. */
enum { LEVELS = 52 + 52 + 1, BUCKET_BITS = 8, BUCKETS = 1 << BUCKET_BITS };

/* Each column has a card to lift, or two twins; each lift after the first adds at most one. */
enum { MAX_DIGS = 2 * FC_MAX_COLUMNS + FC_MAX_CELLS };
/* Positions are looked up this many at a time, once their slots have been fetched. */
enum { LOOKUPS = 32 };

typedef struct flood {
    const struct flood *lender; /* the exact flood that a loose one goes on from; else NULL */
    const ground *ground;
    page_pool *pool;
    uint64_t states;
    bool won;
    key_list *buckets[LEVELS];
    int level, bucket;
    reader open, borrowed; /* this bucket, and the lender's */
    uint32_t entries;      /* how many keys it had when opened; only those can be repeats */
    table seen;            /* all that was met since then, in any bucket */
    cards last_stuck, last_frozen;
    int digs, lookups;
    dig dig[MAX_DIGS];
    key lookup[LOOKUPS + MAX_STEPS];
} flood;

INLINE cards frozen_in(flood *f, key k) {
    if (stuck(k) != f->last_stuck) f->last_frozen = frozen_by(f->ground, f->last_stuck = stuck(k));
    return f->last_frozen;
}

INLINE void flood_meet(flood *f, key k, cards frozen, bool loose) {
    k = f->lookup[f->lookups++] = tidied(f->ground, k, frozen, loose);
    table_prefetch(&f->seen, hash_key(k));
}

INLINE void flood_expand(flood *f, dig d, bool loose) {
    const layout *l = f->ground->layout;
    cards frozen = frozen_in(f, d.key), top = uncover(l, d.key, frozen, loose).top;
    move_sets moves = dig_moves(l, d, top, frozen, loose);
    cards lifts = moves.to[CELL] & built(d.key);
    moves.to[CELL] &= ~lifts;
    FOR_EACH (card, lifts) {
        dig deeper = {d.key, just(card), 0};
        set_rest(&deeper.key, card, CELL);
        deeper.fresh = uncover(l, deeper.key, frozen, loose).top & ~top;
        /* In the loose game a lift may bare nothing new, and then it can wait. */
        if (deeper.fresh) f->dig[f->digs++] = deeper;
    }
    FOR_EACH_MOVE (card, rest, moves) {
        key child = d.key;
        set_rest(&child, card, rest);
        cards thawed = has(stuck(d.key), card) ? f->ground->thaws[card] : 0;
        flood_meet(f, child, frozen & ~thawed, loose);
    }
}

/* Each of these returns NULL or false when out of memory. */
INLINE key_list *flood_level(flood *f, int level) {
    if (f->buckets[level]) return f->buckets[level];
    return f->buckets[level] = allocate_zeroed(f->pool->arena, BUCKETS * sizeof(key_list));
}

INLINE const key *flood_store(flood *f, key k) {
    f->won |= is_won(k);
    cards home = f->ground->layout->rules.take_back ? 0 : at_home(k);
    key_list *level = flood_level(f, count(home) + 52 - count(stuck(k)));
    uint64_t mixed = stuck(k) * 0x9E3779B97F4A7C15u + home * 0xC2B2AE3D27D4EB4Fu;
    return level ? list_append(level + (mixed >> (64 - BUCKET_BITS)), f->pool, k) : NULL;
}

INLINE bool flood_look_up(flood *f) {
    for (int i = 0; i < f->lookups; i++) {
        uint64_t hash = hash_key(f->lookup[i]);
        uint64_t *vacancy = table_vacancy(&f->seen, f->pool->arena, f->lookup[i], hash);
        if (!vacancy) continue;
        const key *kept = flood_store(f, f->lookup[i]);
        if (!kept || !table_add(&f->seen, f->pool->arena, vacancy, kept, hash)) return false;
    }
    f->lookups = 0;
    return true;
}

/* Starts to dig in the bucket's next position, unless that is a repeat. */
INLINE bool flood_take(flood *f) {
    const key *k = read_key(&f->open);
    if (f->open.done <= f->entries) {
        uint64_t hash = hash_key(*k), *vacancy = table_vacancy(&f->seen, f->pool->arena, *k, hash);
        if (!vacancy) return true;
        if (!table_add(&f->seen, f->pool->arena, vacancy, k, hash)) return false;
    }
    f->dig[f->digs++] = (dig){*k, 0, 0};
    return true;
}

/* Forgets this bucket, and opens the next that has entries. */
static inline int flood_advance(flood *f) {
    if (f->bucket >= 0) list_clear(&f->buckets[f->level][f->bucket], f->pool);
    for (; f->level < LEVELS; f->level++, f->bucket = -1) {
        const key_list *lent = f->lender ? f->lender->buckets[f->level] : NULL;
        if (!f->buckets[f->level] && !lent) continue;
        if (!flood_level(f, f->level)) return FC_OUT_OF_MEMORY;
        while (++f->bucket < BUCKETS) {
            f->open = (reader){.list = &f->buckets[f->level][f->bucket]};
            f->borrowed = (reader){.list = lent ? &lent[f->bucket] : NULL};
            f->entries = f->open.list->length;
            if (!f->entries && !can_read(&f->borrowed)) continue;
            int entry_bits = 32 - __builtin_clz(f->entries | 16);
            int bits = min(entry_bits + 3, 18); /* spares most growing */
            return table_clear(&f->seen, f->pool->arena, bits) ? FC_RUNNING : FC_OUT_OF_MEMORY;
        }
    }
    return FC_UNSOLVABLE;
}

/* Empties a flood, keeping its memory. */
static inline void flood_reset(flood *f) {
    for (int level = 0; level < LEVELS; level++)
        for (int bucket = 0; f->buckets[level] && bucket < BUCKETS; bucket++)
            list_clear(&f->buckets[level][bucket], f->pool);
    f->open = f->borrowed = (reader){0};
    f->level = f->digs = f->lookups = 0;
    f->bucket = -1;
    f->won = false;
}

/* FC_SOLVED only says that its game can be won: no path is kept. */
static inline int flood_run(flood *f, uint64_t until) {
    for (bool fits = true; fits;) {
        if (f->won) return FC_SOLVED;
        if (f->states >= until) return FC_RUNNING;
        if (f->lookups >= LOOKUPS) {
            fits = flood_look_up(f);
        } else if (f->digs) {
            dig d = f->dig[--f->digs];
            f->states++;
            bool loose = PARENTS == 2 &&
                         f->lender; /* passed as a constant, so that each game has its own code */
            loose ? flood_expand(f, d, true) : flood_expand(f, d, false);
        } else if (can_read(&f->open)) {
            fits = flood_take(f);
        } else if (f->lookups) {
            fits = flood_look_up(f);
        } else if (can_read(&f->borrowed)) {
            key k = loosened(*read_key(&f->borrowed));
            flood_meet(f, k, frozen_in(f, k), true);
        } else {
            int status = flood_advance(f);
            if (status != FC_RUNNING) return status;
        }
    }
    return FC_OUT_OF_MEMORY;
}

#endif
