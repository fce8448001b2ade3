/* The hunt for a win: a best-first search, led by the evaluator.
 *
 * Unless it is hasty it leaves nothing out, and as it compares whole keys, it proves a
 * loss if it runs dry. It moves runs by `freest_runs`, which never changes a verdict; line.h spells
 * out the runs that the real rule forbids.
 */
#ifndef HUNT_H
#define HUNT_H

#include "evaluate/evaluate.h"
#include "win/handicap.h"
#include "win/line.h"
#include "core/queue.h"
#include "core/table.h"

/* Handicaps, in the evaluator's points, for the square root of the visits to a plateau, and more
 * for a move that stays on it. */
enum { VISIT_COST = 60, PLATEAU_COST = 30 };
/* In a long hunt, so does each doubling of the visits to positions with the same cards built. */
enum { ECHO_COST = 300 };

enum { PLATEAU_BITS = 11, ECHO_BITS = 18 };

typedef struct {
    const layout *layout;
    const evaluator *evaluator;
    arena *arena;
    uint64_t states;
    position next; /* reached, and not yet looked up */
    const waiting_move *via;
    table seen;
    uint16_t visits[1 << PLATEAU_BITS]; /* by the set of stuck cards, hashed */
    uint8_t *echoes;                    /* by the cards stuck, built and home; NULL if not kept */
    queue waiting;
} hunt;

static inline bool hunt_start(hunt *h, arena *a, const layout *l, const evaluator *e,
                              position start) {
    __builtin_memset(h, 0, offsetof(hunt, waiting));
    h->layout = l;
    h->evaluator = e;
    h->arena = a;
    h->next = start;
    queue_clear(&h->waiting);
    return table_clear(&h->seen, a, LEAST_BITS);
}

typedef struct {
    int every_move, shuffling;
} handicaps;

INLINE uint16_t *visits_to(hunt *h, key k) { return &h->visits[plateau_of(k, PLATEAU_BITS)]; }

INLINE handicaps handicap_for(int depth, int visits) {
    return (handicaps){MOVE_COST * depth + VISIT_COST * twice_root(visits) / 2,
                       PLATEAU_COST * twice_root(visits) / 2};
}

INLINE int handicap_of(handicaps h, key k, int card) {
    return h.every_move + (has(stuck(k), card) ? 0 : h.shuffling);
}

INLINE int echo_cost(hunt *h, key k) {
    if (!h->echoes) return 0;
    uint8_t *echoes =
        &h->echoes[hash_key((key){stuck(k), built(k), at_home(k)}) >> (64 - ECHO_BITS)];
    *echoes += *echoes < UINT8_MAX;
    return ECHO_COST * (31 - __builtin_clz(*echoes * 2 - 1));
}

/* Stores the position in hand and queues its moves. */
INLINE node *hunt_expand(hunt *h) {
    scored_steps found;
    score_steps(&found, h->evaluator, h->layout, &h->next);
    node *n = allocate(h->arena, sizeof(node) + found.count * sizeof(waiting_move), 8);
    if (!n) return NULL;
    n->at = h->next;
    n->origin = h->via ? reference(h->arena, h->via) : 0;
    n->depth = h->via ? node_of(h->via)->depth + 1 : 0;

    uint16_t *visits = visits_to(h, h->next.key);
    handicaps extra = handicap_for((int)n->depth, *visits);
    *visits += *visits < UINT16_MAX;
    extra.every_move += echo_cost(h, h->next.key);
    for (int i = 0; i < found.count; i++) {
        step s = found.steps[i];
        int score = found.scores[i] + handicap_of(extra, h->next.key, step_card(s));
        n->moves[i] = (waiting_move){0, s, (uint16_t)i};
        queue_push(&h->waiting, h->arena, &n->moves[i], PRIORITIES / 16 + (score >> 3));
    }
    return n;
}

static inline int hunt_run(hunt *h, uint64_t until) {
    for (;;) {
        while (table_is_full(&h->seen)) {
            if (h->seen.bits >= LARGE_BITS && h->states >= until) return FC_RUNNING;
            if (!table_grow(&h->seen, h->arena, &h->states)) return FC_OUT_OF_MEMORY;
        }
        play_forced(h->layout, &h->next, h->evaluator->style.hasty);
        if (is_won(h->next.key)) return FC_SOLVED;
        key k = h->next.key;
        uint64_t hash = hash_key(k);
        uint64_t *vacancy = table_vacancy(&h->seen, h->arena, k, hash);
        if (vacancy) {
            if (h->states >= until) return FC_RUNNING;
            node *n = hunt_expand(h);
            if (!n) return FC_OUT_OF_MEMORY;
            table_add(&h->seen, h->arena, vacancy, &n->at.key, hash);
            h->states++;
        }
        h->via = queue_pop(&h->waiting, h->arena);
        if (!h->via) return FC_UNSOLVABLE;
        h->next = node_of(h->via)->at;
        play(h->layout, &h->next, h->via->step);
    }
}

/* The chosen moves of the win just found. Returns false if they do not fit. */
static inline bool hunt_line(const hunt *h, line *chosen) {
    chosen->length = h->via ? (int)node_of(h->via)->depth + 1 : 0;
    if (chosen->length > MAX_LINE) return false;
    const waiting_move *move = h->via;
    for (int i = chosen->length - 1; i >= 0; i--) {
        chosen->steps[i] = move->step;
        move = referent(h->arena, node_of(move)->origin);
    }
    return true;
}

#endif
