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
#include "win/needs.h"
#include "core/queue.h"
#include "core/table.h"

/* How a position was reached. Only this outlives its depth. */
typedef struct {
    uint32_t from;
    step step;
} trail;

/* A position that is made a little before its turn, so that memory has time to answer. */
typedef struct {
    position at;
    trail via;
    uint64_t hash;
} guest;

enum { GUESTS = 8 };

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
    int cutoff;           /* no move of this priority or worse is queued */
    uint32_t invited, met;
    guest guests[GUESTS]; /* a ring */
    trail via, *trails;
    uint32_t trail_count, *fingerprints;
    int fingerprint_bits;
    uint8_t *crowds; /* at this depth, by the cards stuck and home, hashed; NULL if not kept */
    needs *needs;    /* NULL if length does not matter */
    arena nodes[2];  /* like the queues, by the parity of the depth */
    queue waiting[2];
} beam;

INLINE uint32_t *fingerprint_slot(const beam *b, uint64_t hash) {
    return &b->fingerprints[hash >> (64 - b->fingerprint_bits)];
}

INLINE bool is_newcomer(beam *b, uint64_t hash) {
    uint32_t *slot = fingerprint_slot(b, hash), fingerprint = (uint32_t)(hash >> 8), seen = *slot;
    *slot = fingerprint;
    return seen != fingerprint;
}

INLINE void beam_invite(beam *b, position at, trail via) {
    play_forced(b->layout, &at, b->evaluator->style.hasty);
    uint64_t hash = hash_key(at.key);
    __builtin_prefetch(fingerprint_slot(b, hash));
    b->guests[b->invited++ % GUESTS] = (guest){at, via, hash};
}

static inline bool beam_start(beam *b, arena *a, const layout *l, const evaluator *e,
                              position start, uint32_t width, int limit) {
    __builtin_memset(b, 0, offsetof(beam, waiting));
    b->layout = l;
    b->evaluator = e;
    b->arena = a;
    b->width = width;
    b->limit = limit;
    b->cutoff = PRIORITIES;
    b->fingerprint_bits = 36 - __builtin_clz(width);
    b->fingerprints = allocate_zeroed(a, (uint64_t)sizeof(uint32_t) << b->fingerprint_bits);
    for (int parity = 0; parity < 2; parity++) {
        uint64_t bytes = ((uint64_t)width + 4) * NODE_ROOM;
        b->nodes[parity] = (arena){.base = allocate(a, bytes, 64), .size = (size_t)bytes};
        queue_clear(&b->waiting[parity]);
    }
    b->trails = allocate(a, (uint64_t)width * limit * sizeof(trail), 64);
    if (!b->fingerprints || !b->nodes[0].base || !b->nodes[1].base || !b->trails) return false;
    beam_invite(b, start, (trail){0});
    return true;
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

INLINE void beam_expand(beam *b, const guest *g) {
    need before = b->needs ? need_of(b->needs, g->at.key) : (need){0};
    int spare = b->limit - 1 - b->depth;
    if (before.moves > spare) return;
    int handicap = crowd_cost(b, g->at.key), count = 0;
    scored_steps found;
    score_steps(&found, b->evaluator, b->layout, &g->at);
    b->states++;
    b->kept++;
    arena *nodes = &b->nodes[b->depth & 1];
    node *n = allocate(nodes, sizeof(node) + found.count * sizeof(waiting_move), 8);
    if (!n) return;
    n->at = g->at;
    n->origin = b->trail_count;
    b->trails[b->trail_count++] = g->via;
    for (int i = 0; i < found.count; i++) {
        step s = found.steps[i];
        int needed = need_after(before, step_card(s));
        int priority = PRIORITIES / 4 + ((found.scores[i] + handicap + NEED_COST * needed) >> 2);
        bool is_back = has(at_home(g->at.key), step_card(s)); /* it would cost two moves */
        bool fits = needed + (step_rest(s) != HOME) <= spare;
        n->moves[count] = (waiting_move){(uint32_t)priority, s, (uint16_t)count};
        count += (priority < b->cutoff) & fits & !is_back;
    }
    release(nodes, nodes->used - (found.count - count) * sizeof(waiting_move));
    for (waiting_move *move = n->moves; move < n->moves + count; move++)
        queue_push(&b->waiting[(b->depth + (step_rest(move->step) != HOME)) & 1], b->arena, move,
                   (int)move->next);
}

/* Makes the best moves that wait. Returns false if this depth has no position left. */
INLINE bool invite_more(beam *b) {
    queue *q = &b->waiting[b->depth & 1];
    uint32_t ahead = (uint32_t)least(GUESTS, 1 + b->width / 64);
    for (const waiting_move *move;
         b->invited - b->met < ahead && (move = queue_pop(q, b->arena));) {
        queue_prefetch(q, b->arena);
        position at = node_of(move)->at;
        play(b->layout, &at, move->step);
        beam_invite(b, at, (trail){node_of(move)->origin, move->step});
    }
    return b->invited != b->met;
}

/* Scores fall as a win nears, so what was too poor for this depth is for the next as well. */
INLINE void next_depth(beam *b) {
    queue *q = &b->waiting[b->depth & 1];
    b->overflowed |= b->kept == b->width;
    b->cutoff = q->groups ? queue_front(q) : PRIORITIES;
    queue_clear(q);
    release(&b->nodes[++b->depth & 1], 0);
    b->kept = b->invited = b->met = 0;
    if (b->crowds) __builtin_memset(b->crowds, 0, (size_t)1 << crowd_bits(b));
}

/* FC_UNSOLVABLE only says that it found nothing. */
static inline int beam_run(beam *b, uint64_t until) {
    while (b->states < until) {
        if (b->kept == b->width || !invite_more(b)) {
            if (!b->kept || b->depth + 1 >= b->limit) return FC_UNSOLVABLE;
            next_depth(b);
            continue;
        }
        const guest *g = &b->guests[b->met++ % GUESTS];
        b->via = g->via;
        if (is_won(g->at.key)) return FC_SOLVED;
        if (is_newcomer(b, g->hash)) beam_expand(b, g);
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
