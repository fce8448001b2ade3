/* A visit to every position that single-card moves can reach, to show that none is a win.
 *
 * Some progress cannot be undone: a stuck card freed or, without taking back, a card sent home.
 * A move either raises the level of progress or leaves just the same cards stuck and home. So
 * positions are sorted by level, and within one by those cards into buckets. Once a bucket is
 * done nothing can enter it again, and its positions are forgotten.
 *
 * A loose flood plays an easier game, in which two cards of one rank and colour may at any time
 * swap the runs that lie on them. It need not know which of the two a card rests on, so it has
 * far fewer positions; and what is lost in the easier game is lost in the real one.
 */
#ifndef FLOOD_H
#define FLOOD_H

#include "lists.h"
#include "moves.h"
#include "table.h"

enum { LEVELS = 105, BUCKET_BITS = 8, BUCKETS = 1 << BUCKET_BITS };

/* Cards beneath a stuck card are frozen: nothing about them changes until it has gone. */
typedef struct {
    const layout *layout;
    page_pool pool;
    cards beneath[64], thaws[64]; /* for each stuck card: all it freezes, and all it alone does */
} ground;

typedef struct flood {
    const struct flood *exact; /* a loose flood goes on from where this one stands */
    uint64_t states, keys_held;
    key_list *buckets[LEVELS]; /* the positions by which each is entered, with repeats */
    int level, bucket;
    key_list visited; /* in this bucket */
    table seen;
    reader unexpanded, entries, borrowed;
    cards last_stuck, last_frozen;
} flood;

INLINE cards frozen_by(const ground *g, cards stuck_cards) {
    cards frozen = 0;
    FOR_EACH (card, stuck_cards) frozen |= g->beneath[card];
    return frozen;
}

static inline void ground_start(ground *g, arena *a, const layout *l, key start) {
    *g = (ground){.layout = l, .pool = {a, NULL}};
    FOR_EACH (card, stuck(start))
        for (int under = card; (under = l->under[STUCK][under]) != NOTHING;)
            g->beneath[card] |= just(under);
    FOR_EACH (card, stuck(start))
        g->thaws[card] = g->beneath[card] & ~frozen_by(g, g->beneath[card] & stuck(start));
}

/* In the loose game every built card counts as ON_A, and a card can be uncovered if fewer cards
 * are built on it and its twin than there are of the two. */
INLINE position uncover(const layout *l, key k, cards frozen, bool loose) {
    cards live = DECK & ~(k.out | frozen), covered = built_on(l, k, live);
    if (!loose) return (position){k, live & ~covered};
    cards one_covered = covered | turn(covered, 32), both_covered = covered & turn(covered, 32);
    return (position){k, live & (~one_covered | (turn(live, 32) & ~both_covered))};
}

INLINE key settled(const ground *g, key k, cards frozen, bool loose) {
    for (;;) {
        position p = uncover(g->layout, k, frozen, loose);
        cards safe = safe_cards(g->layout, &p);
        if (!safe) return k;
        if (has(stuck(k), first(safe))) frozen &= ~g->thaws[first(safe)];
        set_rest(&k, first(safe), HOME);
    }
}

INLINE cards frozen_in(flood *f, const ground *g, key k) {
    if (stuck(k) != f->last_stuck) f->last_frozen = frozen_by(g, f->last_stuck = stuck(k));
    return f->last_frozen;
}

/* Each of these returns false when out of memory. */
INLINE bool flood_visit(flood *f, ground *g, key k) {
    uint64_t hash = hash_key(k), *vacancy = table_vacancy(&f->seen, g->pool.arena, k, hash);
    if (!vacancy) return true;
    f->keys_held++;
    const key *kept = list_append(&f->visited, &g->pool, k);
    return kept && table_add(&f->seen, g->pool.arena, vacancy, kept, hash);
}

INLINE bool flood_reach(flood *f, ground *g, key k) {
    cards home = g->layout->rules.take_back ? 0 : at_home(k);
    key_list **level = &f->buckets[count(home) + 52 - count(stuck(k))];
    if (!*level && !(*level = allocate_zeroed(g->pool.arena, BUCKETS * sizeof(key_list))))
        return false;
    uint64_t mixed = stuck(k) * 0x9E3779B97F4A7C15u + home * 0xC2B2AE3D27D4EB4Fu;
    key_list *bucket = *level + (mixed >> (64 - BUCKET_BITS));
    if (bucket == f->entries.list) return flood_visit(f, g, k);
    f->keys_held++;
    return list_append(bucket, &g->pool, k);
}

INLINE bool flood_expand(flood *f, ground *g, key k, bool loose) {
    cards frozen = frozen_in(f, g, k);
    position here = uncover(g->layout, k, frozen, loose);
    move_sets moves = changing_moves(g->layout, &here, FC_SINGLE);
    if (loose) {
        moves.to[ON_A] = (moves.to[ON_A] | moves.to[ON_B]) & ~on_a(k);
        moves.to[ON_B] = 0;
    }
    /* Those that stay in this bucket are looked up last, once their slots have been fetched. */
    key near[MAX_STEPS];
    int n = 0;
    FOR_EACH_MOVE (card, rest, moves) {
        key child = k;
        set_rest(&child, card, rest);
        child = settled(g, child, frozen & ~(has(stuck(k), card) ? g->thaws[card] : 0), loose);
        if (stuck(child) == stuck(k) && at_home(child) == at_home(k))
            table_prefetch(&f->seen, hash_key(near[n++] = child));
        else if (!flood_reach(f, g, child)) return false;
    }
    while (n--)
        if (!flood_visit(f, g, near[n])) return false;
    return true;
}

INLINE bool flood_borrow(flood *f, ground *g, key k) {
    key loosened = {k.a | k.b, at_foot(k), k.out};
    return flood_reach(f, g, settled(g, loosened, frozen_in(f, g, k), true));
}

INLINE key_list *bucket_of(const flood *f, int level, int bucket) {
    return f && f->buckets[level] && f->buckets[level][bucket].length ? &f->buckets[level][bucket]
                                                                      : NULL;
}

static inline void flood_forget(flood *f, ground *g, key_list *list) {
    if (!list) return;
    f->keys_held -= list->length;
    list_clear(list, &g->pool);
}

/* Forgets this bucket, and opens the next that has entries. */
static inline int flood_advance(flood *f, ground *g) {
    flood_forget(f, g, &f->visited);
    if (f->bucket >= 0) flood_forget(f, g, bucket_of(f, f->level, f->bucket));
    for (; f->level < LEVELS; f->level++, f->bucket = -1) {
        if (!f->buckets[f->level] && !(f->exact && f->exact->buckets[f->level])) continue;
        if (!f->buckets[f->level] &&
            !(f->buckets[f->level] = allocate_zeroed(g->pool.arena, BUCKETS * sizeof(key_list))))
            return FC_OUT_OF_MEMORY;
        while (++f->bucket < BUCKETS) {
            key_list *own = &f->buckets[f->level][f->bucket];
            f->borrowed = (reader){.list = bucket_of(f->exact, f->level, f->bucket)};
            if (!own->length && !f->borrowed.list) continue;
            f->entries = (reader){.list = own};
            f->unexpanded = (reader){.list = &f->visited};
            int bits = min(34 - __builtin_clz(own->length | 16), 18); /* spares most growing */
            return table_clear(&f->seen, g->pool.arena, bits) ? FC_RUNNING : FC_OUT_OF_MEMORY;
        }
    }
    return FC_UNSOLVABLE;
}

/* Empties a flood, keeping its memory. */
static inline void flood_reset(flood *f, ground *g) {
    flood_forget(f, g, &f->visited);
    for (int level = 0; level < LEVELS; level++)
        for (int bucket = 0; f->buckets[level] && bucket < BUCKETS; bucket++)
            flood_forget(f, g, bucket_of(f, level, bucket));
    f->unexpanded = f->entries = f->borrowed = (reader){0};
    f->level = 0;
    f->bucket = -1;
}

/* Runs until `until` states, or until it holds `most_keys`. FC_SOLVED only says that its game can
 * be won: no path is kept. */
static inline int flood_run(flood *f, ground *g, uint64_t until, uint64_t most_keys) {
    for (bool fits = true; fits;) {
        if (f->states >= until || f->keys_held >= most_keys) return FC_RUNNING;
        if (can_read(&f->unexpanded)) {
            key k = read_key(&f->unexpanded);
            if (is_won(k)) return FC_SOLVED;
            f->states++;
            fits = f->exact ? flood_expand(f, g, k, true) : flood_expand(f, g, k, false);
        } else if (can_read(&f->entries)) {
            fits = flood_visit(f, g, read_key(&f->entries));
        } else if (can_read(&f->borrowed)) {
            fits = flood_borrow(f, g, read_key(&f->borrowed));
        } else {
            int status = flood_advance(f, g);
            if (status != FC_RUNNING) return status;
        }
    }
    return FC_OUT_OF_MEMORY;
}

#endif
