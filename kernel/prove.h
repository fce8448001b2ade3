/* The proof of a loss: a visit to every position that single-card moves can reach.
 *
 * Some progress cannot be undone: a stuck card freed or, without taking back, a card sent
 * home. A move either raises the level of progress or leaves just the same cards stuck and
 * home. So positions are sorted by level, and within one by those cards into buckets; once a
 * bucket is empty nothing can enter it again, and its positions are forgotten. Only the
 * frontier is in memory, and the table stays small enough for the processor's cache.
 */
#ifndef PROVE_H
#define PROVE_H

#include "moves.h"
#include "table.h"

enum { LEVELS = 105, BUCKET_BITS = 9, BUCKETS = 1 << BUCKET_BITS, PAGE_KEYS = 21 };

typedef struct page {
    struct page *below;
    key keys[PAGE_KEYS];
} page;

typedef struct {
    page *top;
    size_t room; /* left in the top page, which fills from its end */
} stack;

typedef struct {
    const layout *layout;
    arena *arena;
    uint64_t states;
    stack *buckets[LEVELS];
    int level, bucket;
    stack visited; /* the keys that `seen` points to */
    table seen;
    page *spare;
    cards last_stuck, under_last_stuck;
} proof;

INLINE key *stack_push(proof *p, stack *s, key k) {
    if (!s->room) {
        page *fresh = p->spare;
        if (fresh) p->spare = fresh->below;
        else if (!(fresh = allocate(p->arena, sizeof(page), 64))) return NULL;
        fresh->below = s->top;
        *s = (stack){fresh, PAGE_KEYS};
    }
    key *place = &s->top->keys[--s->room];
    *place = k;
    return place;
}

INLINE void stack_drop_page(proof *p, stack *s) {
    page *spent = s->top;
    *s = (stack){spent->below, 0};
    spent->below = p->spare;
    p->spare = spent;
}

INLINE bool proof_queue(proof *p, key k) {
    cards home = p->layout->rules.take_back ? 0 : at_home(k);
    stack **buckets = &p->buckets[count(home) + 52 - count(stuck(k))];
    if (!*buckets && !(*buckets = allocate_zeroed(p->arena, BUCKETS * sizeof(stack)))) return false;
    uint64_t mixed = stuck(k) * 0x9E3779B97F4A7C15u + home * 0xC2B2AE3D27D4EB4Fu;
    return stack_push(p, &(*buckets)[mixed >> (64 - BUCKET_BITS)], k);
}

/* Moves on to the next bucket that holds anything, with an empty table. */
static inline int proof_advance(proof *p) {
    while (p->visited.top) stack_drop_page(p, &p->visited);
    for (; p->level < LEVELS; p->level++, p->bucket = 0)
        for (; p->buckets[p->level] && p->bucket < BUCKETS; p->bucket++) {
            const page *seeds = p->buckets[p->level][p->bucket].top;
            if (!seeds) continue;
            int bits = 7; /* a guess that spares most growing */
            for (size_t pages = 1; (seeds = seeds->below);) bits += ++pages >> (bits - 7) > 1;
            return table_clear(&p->seen, p->arena, bits) ? FC_RUNNING : FC_OUT_OF_MEMORY;
        }
    return FC_UNSOLVABLE;
}

static inline bool proof_start(proof *p, arena *a, const layout *l, position start) {
    *p = (proof){.layout = l, .arena = a};
    settle(l, &start);
    return proof_queue(p, start.key) && proof_advance(p) == FC_RUNNING;
}

INLINE position position_of(proof *p, key k) {
    if (stuck(k) != p->last_stuck) {
        p->last_stuck = stuck(k);
        p->under_last_stuck = 0;
        FOR_EACH(card, stuck(k)) p->under_last_stuck |= just(p->layout->under[STUCK][card]);
    }
    return (position){k, DECK & ~(k.out | p->under_last_stuck | built_on(p->layout, k, DECK))};
}

/* FC_SOLVED only says that a win exists: no path to it is kept. */
static inline int proof_run(proof *p, uint64_t until) {
    const layout *l = p->layout;
    for (;;) {
        stack *waiting = &p->buckets[p->level][p->bucket];
        if (!waiting->top) {
            int status = proof_advance(p);
            if (status != FC_RUNNING) return status;
            continue;
        }
        key k = waiting->top->keys[waiting->room];
        uint64_t hash = hash_key(k), *vacancy = table_vacancy(&p->seen, p->arena, k, hash);
        if (vacancy && p->states >= until) return FC_RUNNING;
        if (++waiting->room == PAGE_KEYS) stack_drop_page(p, waiting);
        if (!vacancy) continue;

        if (is_won(k)) return FC_SOLVED;
        const key *kept = stack_push(p, &p->visited, k);
        if (!kept || !table_add(&p->seen, p->arena, vacancy, kept, hash)) return FC_OUT_OF_MEMORY;
        p->states++;
        position here = position_of(p, k);
        step steps[MAX_STEPS];
        for (int i = list_steps(l, &here, FC_SINGLE, steps); i--;) {
            position child = here;
            play(l, &child, steps[i]);
            settle(l, &child);
            if (!proof_queue(p, child.key)) return FC_OUT_OF_MEMORY;
        }
    }
}

#endif
