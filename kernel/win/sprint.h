/* The sprint: a best-first search for a quick win, which is all that nearly every deal needs.
 *
 * It is hasty, and knows a position that it has seen only by a tag from its hash, so its failure
 * proves nothing. It has no queue. Each position keeps its own moves, and the move taken is most
 * often the best of the position just scored; only otherwise are the other positions looked at.
 */
#ifndef SPRINT_H
#define SPRINT_H

#include "core/table.h"
#include "evaluate/weights.h"
#include "win/handicap.h"
#include "win/reflexes.h"
#include "win/task.h"

enum { SPRINT_STATES = 4000, SPRINT_VISIT_COST = 80, TAG_BITS = 12, SPRINT_PLATEAU_BITS = 9 };

/* So many moves fit a line, even if all take cards back. */
enum { LONGEST_SPRINT = (MAX_LINE - 52) / 2 };

/* A move's rank is its priority over its slot, so that the least rank also says which move it is.
 * Very few positions have more moves than slots, and the rest of theirs are dropped. */
enum { SLOTS = 16, LAST_PRIORITY = 4094, NO_MOVE = UINT16_MAX };
typedef uint16_t ranks __attribute__((vector_size(2 * SLOTS)));

/* A position, and the leg that led to it from the stop numbered `origin`. */
typedef struct {
    position at;
    uint16_t origin, depth;
    step via[LONGEST_LEG];
} arrival;

/* A position that has been scored. */
typedef struct {
    ranks ranks;
    step steps[SLOTS];
    arrival arrival;
} stop;

/* A stop's bid is its least rank over its number. The least bid is taken. */
typedef uint32_t some_bids __attribute__((vector_size(128), aligned(32)));
enum { BIDS_AT_ONCE = sizeof(some_bids) / sizeof(uint32_t) };

typedef struct {
    stop *stops; /* they grow at the end of the arena; one more has the arrival to look up next */
    uint32_t count, least_bid;
    scored_steps found;
    uint16_t tags[1 << TAG_BITS];
    uint8_t visits[1 << SPRINT_PLATEAU_BITS];
    union {
        some_bids some[SPRINT_STATES / BIDS_AT_ONCE];
        uint32_t of[SPRINT_STATES];
    } bids;
} sprint;

/* False means out of memory. */
static inline bool sprint_start(sprint *s, task *t) {
    const fc_rules *rules = &t->board.rules;
    prepare_evaluator(&t->evaluator, &t->layout, &t->board, weights_for(rules, FC_FAST),
                      (style){freest_runs(rules), true});
    __builtin_memset(s, 0, offsetof(sprint, bids));
    s->least_bid = UINT32_MAX;
    s->stops = allocate(&t->arena, sizeof(stop), 64);
    if (!s->stops) return false;
    s->stops->arrival = (arrival){.at = t->start};
    play_forced(&t->layout, &s->stops->arrival.at, true);
    return true;
}

INLINE ranks rank_moves(const scored_steps *found, int handicap) {
    const lanes slots = {EIGHT(ITSELF, 0), EIGHT(ITSELF, 8)}, none = {0};
    /* Read in halves, as they were just written, or the processor would stall. */
    typedef half_lanes written __attribute__((aligned(2), may_alias));
    const volatile written *halves = (const written *)found->scores;
    half_lanes low = halves[0], high = halves[1];
    lanes scores = (lanes)__builtin_shufflevector(low, high, EIGHT(ITSELF, 0), EIGHT(ITSELF, 8));
    lanes priority = (scores >> 3) + (int16_t)min(LAST_PRIORITY / 16 + handicap / 8, LAST_PRIORITY);
    priority = MOST_OF(priority, none);
    priority = LEAST_OF(priority, none + LAST_PRIORITY);
    return (ranks)priority * SLOTS | (ranks)slots | (ranks)(slots >= (int16_t)found->count);
}

INLINE uint32_t place_bid(sprint *s, uint32_t number, ranks moves) {
    s->stops[number].ranks = moves;
    return s->bids.of[number] = (uint32_t)LEAST_LANE(moves) << 16 | number;
}

INLINE uint32_t find_least_bid(const sprint *s) {
    some_bids found = s->bids.some[0];
    for (uint32_t i = 1; i * BIDS_AT_ONCE < s->count; i++) found = LEAST_OF(found, s->bids.some[i]);
    return LEAST_LANE(found);
}

/* Scores the position that has been reached, makes it a stop, and returns its bid. */
INLINE uint32_t add_stop(sprint *s, const task *t) {
    uint32_t number = s->count++;
    const arrival *here = &s->stops[number].arrival;
    uint8_t *visits = &s->visits[plateau_of(here->at.key, SPRINT_PLATEAU_BITS)];
    int handicap = MOVE_COST * here->depth + SPRINT_VISIT_COST / 2 * twice_root(*visits);
    *visits += *visits < UINT8_MAX;
    if (number % BIDS_AT_ONCE == 0) s->bids.some[number / BIDS_AT_ONCE] = ~(some_bids){0};
    score_steps(&s->found, &t->evaluator, &t->layout, &here->at);
    __builtin_memcpy(s->stops[number].steps, s->found.steps, sizeof s->stops->steps);
    return place_bid(s, number, rank_moves(&s->found, handicap));
}

/* Makes the move of the winning `bid`, with its reflexes. Its stop then bids with its next best. */
INLINE void take_bid(sprint *s, const layout *l, uint32_t bid, arrival *next) {
    uint16_t rank = bid >> 16, number = (uint16_t)bid;
    const stop *from = &s->stops[number];
    /* The newest stop's copy of its steps may still be on its way to memory. */
    const step *steps = number + 1u == s->count ? s->found.steps : from->steps;
    int made = (has_usual_rules(l) ? make_usual_leg : make_other_leg)(
        next->via, &next->at, l, &from->arrival.at, steps[rank % SLOTS]);
    next->origin = number;
    next->depth = (uint16_t)(from->arrival.depth + made);
    uint32_t lesser_bid = place_bid(s, number, from->ranks | (ranks)(from->ranks == rank));
    s->least_bid = bid == s->least_bid ? find_least_bid(s) : least(lesser_bid, s->least_bid);
}

static inline int finish_sprint(const sprint *s, task *t) {
    const arrival *a = &s->stops[s->count].arrival;
    if (a->depth > LONGEST_SPRINT) return FC_UNSOLVABLE;
    for (t->chosen.length = a->depth; a->depth;) {
        const arrival *before = &s->stops[a->origin].arrival;
        for (int i = before->depth; i < a->depth; i++)
            t->chosen.steps[i] = a->via[i - before->depth];
        a = before;
    }
    if (t->layout.rules.supermove != t->evaluator.style.supermove)
        return offer_line(t, true) ? FC_SOLVED : FC_OUT_OF_MEMORY;
    /* Its runs are legal as they are, and looking for detours would take a fifth longer. */
    t->length = write_moves(t->moves, &t->chosen, &t->board, &t->layout, t->start, true);
    return FC_SOLVED;
}

/* Runs until the task has had `until` states. FC_UNSOLVABLE only says that it has given up. */
static inline int sprint_run(sprint *s, task *t, uint64_t until) {
    for (;;) {
        arrival *here = &s->stops[s->count].arrival;
        if (is_won(here->at.key)) return finish_sprint(s, t);
        uint64_t hash = hash_key(here->at.key);
        uint16_t *slot = &s->tags[hash >> (64 - TAG_BITS)], tag = (uint16_t)(hash >> 32 | 1);
        uint32_t bid = s->least_bid;
        if (*slot != tag) {
            if (t->states == until) return FC_RUNNING;
            if (s->count == SPRINT_STATES) return FC_UNSOLVABLE;
            if (!allocate(&t->arena, sizeof(stop), _Alignof(stop))) return FC_OUT_OF_MEMORY;
            *slot = tag;
            t->states++;
            bid = (uint32_t)least(bid, add_stop(s, t));
        }
        if (bid >> 16 == NO_MOVE) return FC_UNSOLVABLE;
        take_bid(s, &t->layout, bid, &s->stops[s->count].arrival);
    }
}

#endif
