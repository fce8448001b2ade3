/* Picking winnable deals. */
#ifndef COACH_PICKS_H
#define COACH_PICKS_H

#include "coach/answers.h"
#include "coach/difficulty.h"

/* Microsoft's own range, which every other program knows. */
enum { DEALS_ROOT = 1000, PICKABLE_DEALS = DEALS_ROOT * DEALS_ROOT };
enum { PICKING_PATIENCE = 100000000 }; /* states to search without a find before giving up */

/* SplitMix64's output for this place in the seed's sequence. */
static uint64_t random_at(uint64_t seed, uint64_t place) {
    uint64_t bits = seed + (place + 1) * 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

/* Each seed puts every deal in an order of its own, without storing it: a Feistel network on the
 * number's two halves, each round of which could be undone. */
static int shuffled_deal(uint64_t seed, int place) {
    enum { ROUNDS = 6 };
    int left = place / DEALS_ROOT, right = place % DEALS_ROOT;
    for (int round = 0; round < ROUNDS; round++) {
        int mixed = (left + random_at(seed, round * DEALS_ROOT + right) % DEALS_ROOT) % DEALS_ROOT;
        left = right;
        right = mixed;
    }
    return left * DEALS_ROOT + right + 1;
}

static fc_pick pick_deal(fc_coach *c) {
    const fc_question *q = &c->question;
    fc_pick pick = {.deal = FC_UNKNOWN};
    const fc_scale *scale = q->easiest ? find_scale(c) : NULL;
    pick.too_few_wins = q->easiest && !scale && !c->is_paused;
    if (!c->is_paused) open_loop(c, &c->loop);

    while (!c->is_paused && !pick.too_few_wins && c->loop.states < PICKING_PATIENCE &&
           q->skip + c->loop.rounds < PICKABLE_DEALS) {
        int number = shuffled_deal(q->seed, q->skip + c->loop.rounds);
        fc_board board;
        const search_result *found = search_deal(c, number, &board);
        bool fits = found->verdict == FC_VERDICT_SOLVED;
        uint64_t states = found->states + (fits ? PLAYER_STATES : 0);
        if (fits && scale) {
            int difficulty = difficulty_at(percentile_of(c, scale, &board));
            fits = q->easiest <= difficulty && difficulty <= q->hardest;
        }
        if (c->is_paused) break;
        if (fits) {
            route win;
            start_route(&win, load_board(&c->layout, &board));
            for (int i = 0; i < found->length; i++) extend_route(&c->layout, &win, found->steps[i]);
            pick.line = write_route(c, board, &win);
            pick.deal = number;
            pick.tried = q->skip + c->loop.rounds + 1;
            return pick;
        }
        close_round(c, &c->loop, states);
    }
    pick.ran_out = c->is_paused ? FC_LIMIT_INTERRUPTED : FC_LIMIT_STATES;
    return pick;
}

#endif
