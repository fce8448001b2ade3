/* One thread's part of a flood: the bucket in hand, and all that it has stored for later ones. */
#ifndef BUCKET_H
#define BUCKET_H

#include "core/lists.h"
#include "core/table.h"
#include "proof/tidy.h"

/* A level is the cards home plus the cards not stuck. */
enum { LEVELS = 52 + 52 + 1, BUCKET_BITS = 8, BUCKETS = 1 << BUCKET_BITS };

/* Each column has a card to lift, or two twins; each lift after the first adds at most one. */
enum { MAX_DIGS = 2 * FC_MAX_COLUMNS + FC_MAX_CELLS };
/* Positions are looked up this many at a time, once their slots have been fetched. */
enum { LOOKUPS = 32 };

typedef struct {
    bool taken; /* by a thread */
    bool has_bucket, won;
    const ground *ground;
    page_pool pool;
    uint64_t states;
    key_list *stored[2][LEVELS]; /* the buckets of the main flood, and of the loose one */
    /* The bucket's entries, from each lane. The first is this lane's own, which grows. */
    int sources, lent; /* the last `lent` of them are the main flood's, for the loose one */
    key_list *source[2 * FC_MAX_THREADS];
    int reading;
    reader open;
    uint32_t own_entries; /* only these, and the other lanes', can be repeats */
    table seen;           /* all that was met since it was opened, in any bucket */
    cards last_stuck, last_frozen;
    int digs, lookups;
    dig dig[MAX_DIGS];
    key lookup[LOOKUPS + MAX_STEPS];
} lane;

INLINE cards frozen_in(lane *n, key k) {
    if (stuck(k) != n->last_stuck) n->last_frozen = frozen_by(n->ground, n->last_stuck = stuck(k));
    return n->last_frozen;
}

INLINE void meet(lane *n, key k, cards frozen, bool loose) {
    k = n->lookup[n->lookups++] = tidied(n->ground, k, frozen, loose);
    table_prefetch(&n->seen, hash_key(k));
}

INLINE void expand(lane *n, dig d, bool loose) {
    const ground *g = n->ground;
    cards frozen = frozen_in(n, d.key), top = uncover(g->layout, d.key, frozen, loose).top;
    move_sets moves = dig_moves(g, d, top, frozen, loose);
    cards lifts = moves.to[CELL] & built(d.key);
    moves.to[CELL] &= ~lifts;
    FOR_EACH (card, lifts) {
        dig deeper = {d.key, just(card), 0};
        set_rest(&deeper.key, card, CELL);
        deeper.fresh = uncover(g->layout, deeper.key, frozen, loose).top & ~top;
        /* In the loose game a lift may bare nothing new, and then it can wait. */
        if (deeper.fresh) n->dig[n->digs++] = deeper;
    }
    /* If both twins are next, a card may go home under either name. */
    FOR_EACH (card, moves.to[HOME] & passing_home(g, d.key, frozen, loose)) {
        key child = renamed(d.key, just(card), loose);
        set_rest(&child, card ^ 32, HOME);
        meet(n, child, frozen, loose);
    }
    moves.to[HOME] &= next_home(d.key);
    FOR_EACH_MOVE (card, rest, moves) {
        key child = d.key;
        set_rest(&child, card, rest);
        meet(n, child, frozen & ~(has(stuck(d.key), card) ? g->thaws[card] : 0), loose);
    }
}

/* Each of these returns NULL or false when out of memory. */
INLINE key_list *buckets_at(lane *n, int level, bool loose) {
    key_list **buckets = &n->stored[loose][level];
    if (!*buckets) *buckets = allocate_zeroed(n->pool.arena, BUCKETS * sizeof(key_list));
    return *buckets;
}

INLINE const key *store(lane *n, key k, bool loose) {
    n->won |= is_won(k);
    cards home = n->ground->layout->rules.take_back ? 0 : at_home(k);
    key_list *buckets = buckets_at(n, count(home) + 52 - count(stuck(k)), loose);
    uint64_t mixed = stuck(k) * 0x9E3779B97F4A7C15u + home * 0xC2B2AE3D27D4EB4Fu;
    return buckets ? list_append(buckets + (mixed >> (64 - BUCKET_BITS)), &n->pool, k) : NULL;
}

INLINE bool look_up(lane *n, bool loose) {
    for (int i = 0; i < n->lookups; i++) {
        uint64_t hash = hash_key(n->lookup[i]);
        uint64_t *vacancy = table_vacancy(&n->seen, n->pool.arena, n->lookup[i], hash);
        if (!vacancy) continue;
        const key *kept = store(n, n->lookup[i], loose);
        if (!kept) return false;
        table_add(&n->seen, n->pool.arena, vacancy, kept, hash);
    }
    n->lookups = 0;
    return true;
}

/* Starts to dig in the bucket's next position, unless that is a repeat. */
INLINE void take_entry(lane *n) {
    const key *k = read_key(&n->open);
    if (n->reading >= n->sources - n->lent) {
        meet(n, loosened(*k), frozen_in(n, *k), true);
        return;
    }
    if (n->reading || n->open.done <= n->own_entries) {
        uint64_t hash = hash_key(*k), *vacancy = table_vacancy(&n->seen, n->pool.arena, *k, hash);
        if (!vacancy) return;
        table_add(&n->seen, n->pool.arena, vacancy, k, hash);
    }
    n->dig[n->digs++] = (dig){*k, 0, 0};
}

/* Works on the bucket until it has had `until` states, or the bucket is done and forgotten. */
INLINE bool work_on_bucket(lane *n, uint64_t until, bool loose) {
    for (bool fits = true; fits;) {
        if (n->states >= until) return true;
        if (table_is_full(&n->seen)) {
            fits = table_grow(&n->seen, n->pool.arena, &n->states);
        } else if (n->lookups >= LOOKUPS) {
            fits = look_up(n, loose);
        } else if (n->digs) {
            n->states++;
            expand(n, n->dig[--n->digs], loose);
        } else if (can_read(&n->open)) {
            take_entry(n);
        } else if (n->reading) {
            n->open = (reader){.list = n->source[--n->reading]};
        } else if (n->lookups) {
            fits = look_up(n, loose);
        } else {
            for (int i = 0; i < n->sources - n->lent; i++) list_clear(n->source[i], &n->pool);
            n->has_bucket = false;
            return true;
        }
    }
    return false;
}

#endif
