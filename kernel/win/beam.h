/* A beam search for a win within a limit: it keeps only the best positions of each depth.
 *
 * Every card goes home once in any win, so only the other moves count as depth, and a move
 * home competes within its own. It proves nothing, so it may mistake a position for one
 * that it has seen.
 */
#ifndef BEAM_H
#define BEAM_H

#include "evaluate/evaluate.h"
#include "win/line.h"
#include "core/queue.h"
#include "core/table.h"

/* How a position was reached. Only this outlives its depth. */
typedef struct {
    uint32_t from;
    step step;
} trail;

/* In the evaluator's points, for each doubling of a position's crowd. */
enum { CROWD_COST = 50 };

enum { NODE_ROOM = sizeof(node) + 24 * sizeof(waiting_move) };

typedef struct {
    const layout *layout;
    const evaluator *evaluator;
    arena *arena;
    uint64_t states;
    uint32_t width, kept; /* positions wanted at each depth, and kept at this one */
    int depth, limit;     /* a win must take fewer than `limit` */
    bool overflowed;      /* some depth had more positions than were kept */
    position next;
    trail via, *trails;
    uint32_t trail_count, *fingerprints;
    int fingerprint_bits;
    uint8_t *crowds; /* at this depth, by the cards stuck and home, hashed; NULL if not kept */
    arena nodes[2];  /* like the queues, by the parity of the depth */
    queue waiting[2];
} beam;

static inline bool beam_start(beam *b, arena *a, const layout *l, const evaluator *e,
                              position start, uint32_t width, int limit) {
    __builtin_memset(b, 0, offsetof(beam, waiting));
    b->layout = l;
    b->evaluator = e;
    b->arena = a;
    b->width = width;
    b->limit = limit;
    b->next = start;
    b->fingerprint_bits = 36 - __builtin_clz(width);
    b->fingerprints = allocate_zeroed(a, (uint64_t)sizeof(uint32_t) << b->fingerprint_bits);
    for (int parity = 0; parity < 2; parity++) {
        uint64_t bytes = ((uint64_t)width + 4) * NODE_ROOM;
        b->nodes[parity] = (arena){.base = allocate(a, bytes, 64), .size = (size_t)bytes};
        queue_clear(&b->waiting[parity]);
    }
    b->trails = allocate(a, (uint64_t)width * limit * sizeof(trail), 64);
    return b->fingerprints && b->nodes[0].base && b->nodes[1].base && b->trails;
}

/* A card stuck above a lower card of its suit needs a move of its own besides the one home. */
INLINE bool beam_wants(beam *b, key k) {
    if (b->depth + count(stuck(k) & b->layout->over_own_suit) >= b->limit) return false;
    uint64_t hash = hash_key(k);
    uint32_t *slot = &b->fingerprints[hash >> (64 - b->fingerprint_bits)];
    uint32_t fingerprint = (uint32_t)(hash >> 8), seen = *slot;
    *slot = fingerprint;
    return seen != fingerprint;
}

INLINE int crowd_bits(const beam *b) { return b->fingerprint_bits - 2; }

/* Keeps the beam from filling with positions that differ only in where the moved cards lie. */
static inline bool beam_spread_out(beam *b) {
    return (b->crowds = allocate_zeroed(b->arena, (uint64_t)1 << crowd_bits(b)));
}

INLINE int crowd_cost(beam *b, key k) {
    if (!b->crowds) return 0;
    uint8_t *crowd = &b->crowds[hash_key((key){stuck(k), 0, at_home(k)}) >> (64 - crowd_bits(b))];
    *crowd += *crowd < UINT8_MAX;
    return CROWD_COST * (31 - __builtin_clz(*crowd * *crowd)) / 2;
}

INLINE void beam_expand(beam *b) {
    scored_steps found;
    score_steps(&found, b->evaluator, b->layout, &b->next);
    b->states++;
    b->kept++;
    node *n =
        allocate(&b->nodes[b->depth & 1], sizeof(node) + found.count * sizeof(waiting_move), 8);
    if (!n) return;
    n->at = b->next;
    n->origin = b->trail_count;
    b->trails[b->trail_count++] = b->via;
    int handicap = crowd_cost(b, n->at.key);
    for (int i = 0; i < found.count; i++) {
        step s = found.steps[i];
        if (has(at_home(n->at.key), step_card(s))) continue; /* it would cost two moves */
        n->moves[i] = (waiting_move){0, s, (uint16_t)i};
        queue_push(&b->waiting[(b->depth + (step_rest(s) != HOME)) & 1], b->arena, &n->moves[i],
                   PRIORITIES / 4 + ((found.scores[i] + handicap) >> 2));
    }
}

/* FC_UNSOLVABLE only says that it found nothing. */
static inline int beam_run(beam *b, uint64_t until) {
    while (b->states < until) {
        play_forced(b->layout, &b->next, b->evaluator->style.hasty);
        if (is_won(b->next.key)) return FC_SOLVED;
        if (beam_wants(b, b->next.key)) beam_expand(b);

        const waiting_move *move;
        while (b->kept == b->width || !(move = queue_pop(&b->waiting[b->depth & 1], b->arena))) {
            if (!b->kept || b->depth + 1 >= b->limit) return FC_UNSOLVABLE;
            b->overflowed |= b->kept == b->width;
            queue_clear(&b->waiting[b->depth++ & 1]);
            release(&b->nodes[b->depth & 1], 0);
            b->kept = 0;
            if (b->crowds) __builtin_memset(b->crowds, 0, (size_t)1 << crowd_bits(b));
        }
        b->via = (trail){node_of(move)->origin, move->step};
        b->next = node_of(move)->at;
        play(b->layout, &b->next, move->step);
    }
    return FC_RUNNING;
}

/* The chosen moves of the win just found: fewer than `limit`, and those home. */
static inline void beam_line(const beam *b, line *chosen) {
    int length = b->trail_count > 0;
    for (trail t = b->via; t.from; t = b->trails[t.from]) length++;
    chosen->length = length;
    for (trail t = b->via; length; t = b->trails[t.from]) chosen->steps[--length] = t.step;
}

#endif
