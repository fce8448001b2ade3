/* A visit to every tidy position that can be reached, to show that none is a win.
 *
 * Some progress cannot be undone: a stuck card freed or, without taking back, a card sent home.
 * A move either raises the level of progress or leaves just the same cards stuck and home. So
 * positions are sorted by level, and within one by those cards into buckets. Once a bucket is
 * done nothing can enter it again, and its positions are forgotten.
 *
 * The buckets of a level do not touch, so threads take one each, in lanes of their own. A bucket
 * has the same states in any order, and nothing is concluded but between levels. So the number of
 * threads changes no result.
 */
#ifndef FLOOD_H
#define FLOOD_H

#include "proof/bucket.h"

enum { STATES_A_TURN = 512 };

typedef struct {
    ground ground;
    arena *arena;
    bool loose; /* it is trying the loose game, from the positions that wait in the main one */
    int level, lanes;
    lane *lane[FC_MAX_THREADS];
    /* Any thread may change these: */
    _Alignas(64) int64_t allowance;
    int next_bucket;
    bool failed;
} flood;

#define LOAD(place) __atomic_load_n(place, __ATOMIC_SEQ_CST)
#define STORE(place, value) __atomic_store_n(place, value, __ATOMIC_SEQ_CST)
#define ADD(place, amount) __atomic_fetch_add(place, amount, __ATOMIC_SEQ_CST)
#define FOR_EACH_LANE(n, f) \
    for (lane *const *at_##n = (f)->lane, *n; at_##n < (f)->lane + (f)->lanes && (n = *at_##n); \
         at_##n++)

static inline uint64_t flood_states(const flood *f) {
    uint64_t states = 0;
    FOR_EACH_LANE (n, f) states += n->states;
    return states;
}

/* False means out of memory, here and below. */
static inline bool add_lane(flood *f) {
    lane *n = allocate_zeroed(f->arena, sizeof(lane));
    if (!n) return false;
    n->ground = &f->ground;
    n->pool.arena = f->arena;
    f->lane[f->lanes++] = n;
    return true;
}

/* Adds each lane's entries for a bucket, and returns how many there are. */
static inline uint32_t gather(const flood *f, lane *to, int bucket, bool loose) {
    uint32_t entries = 0;
    FOR_EACH_LANE (n, f) {
        key_list *buckets = n->stored[loose][f->level];
        if (!buckets) continue;
        entries += buckets[bucket].length;
        if (&buckets[bucket] != to->source[0]) to->source[to->sources++] = &buckets[bucket];
    }
    return entries;
}

static inline bool open_bucket(const flood *f, lane *n, int bucket) {
    n->source[0] = &n->stored[f->loose][f->level][bucket];
    n->sources = 1;
    uint32_t entries = gather(f, n, bucket, f->loose);
    int own_game = n->sources;
    if (f->loose) entries += gather(f, n, bucket, false);
    if (!(n->has_bucket = entries)) return true;
    n->lent = n->sources - own_game;
    n->own_entries = n->source[0]->length;
    n->open = (reader){.list = n->source[n->reading = n->sources - 1]};
    int bits = 35 - __builtin_clz(entries); /* spares most growing */
    return table_clear(&n->seen, f->arena, max(LEAST_BITS, min(bits, LARGE_BITS)));
}

/* Returns how many states it used. */
static inline int64_t work_in_lane(flood *f, lane *n, int64_t states, bool may_open) {
    uint64_t before = n->states, until = before + states;
    for (bool fits = true; n->states < until;) {
        if (n->has_bucket) {
            bool loose = PARENTS == 2 && f->loose; /* a constant, so that each has its own code */
            fits = loose ? work_on_bucket(n, until, true) : work_on_bucket(n, until, false);
        } else {
            int bucket =
                may_open && LOAD(&f->next_bucket) < BUCKETS ? ADD(&f->next_bucket, 1) : BUCKETS;
            if (bucket >= BUCKETS) break;
            fits = open_bucket(f, n, bucket);
        }
        if (fits) continue;
        STORE(&f->failed, true);
        break;
    }
    return (int64_t)(n->states - before);
}

/* Thread number `own` works until the allowance is spent or there is nothing left for it. It keeps
 * to its own lane while it can, and then finishes what other threads have left in theirs. */
static inline void flood_work(flood *f, int own) {
    for (int i = 0; i < f->lanes && !LOAD(&f->failed);) {
        lane *n = f->lane[(own + i) % f->lanes];
        int64_t left = ADD(&f->allowance, -STATES_A_TURN), used = 0;
        if (left > 0 && !__atomic_exchange_n(&n->taken, true, __ATOMIC_ACQUIRE)) {
            used = work_in_lane(f, n, left < STATES_A_TURN ? left : STATES_A_TURN, !i);
            STORE(&n->taken, false);
        }
        if (used < STATES_A_TURN) ADD(&f->allowance, STATES_A_TURN - used);
        i += !used;
    }
}

/* Spends up to `states` on this level, with whoever in the crew comes to help meanwhile. */
static inline bool flood_run(flood *f, fc_crew *crew, uint64_t states) {
    while (crew && f->lanes <= min(LOAD(&crew->helpers), FC_MAX_THREADS - 1))
        if (!add_lane(f)) return false;
    FOR_EACH_LANE (n, f)
        if (!buckets_at(n, f->level, f->loose)) return false;
    f->allowance = (int64_t)least(states, INT32_MAX);
    if (crew) STORE(&crew->work, f);
    flood_work(f, 0);
    if (crew) STORE(&crew->work, NULL);
    while (crew && LOAD(&crew->working)) continue;
    return !f->failed;
}

static inline bool level_is_done(const flood *f) {
    FOR_EACH_LANE (n, f)
        if (n->has_bucket) return false;
    return f->next_bucket >= BUCKETS;
}

/* Goes to the first level from `level` on that has positions. FC_SOLVED only says that its game
 * can be won: no path is kept. */
static inline int flood_advance(flood *f, int level) {
    f->next_bucket = 0;
    FOR_EACH_LANE (n, f)
        if (n->won) return FC_SOLVED;
    for (f->level = level; f->level < LEVELS; f->level++)
        FOR_EACH_LANE (n, f)
            for (int loose = 0; loose <= f->loose; loose++)
                for (int i = 0; n->stored[loose][f->level] && i < BUCKETS; i++)
                    if (n->stored[loose][f->level][i].length) return FC_RUNNING;
    return FC_UNSOLVABLE;
}

/* Forgets the game that is being flooded, keeping its memory. */
static inline void flood_drop(flood *f) {
    FOR_EACH_LANE (n, f) {
        for (int level = 0; level < LEVELS; level++)
            for (int i = 0; n->stored[f->loose][level] && i < BUCKETS; i++)
                list_clear(&n->stored[f->loose][level][i], &n->pool);
        n->has_bucket = n->won = false;
        n->digs = n->lookups = 0;
    }
}

#endif
