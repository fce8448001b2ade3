/* A simulated person, by whom deals are rated. They see a few moves ahead, judge positions by
 * rules of thumb and by whim, play to the best that they have not been in, and never undo. */
#ifndef COACH_PLAYER_H
#define COACH_PLAYER_H

#include "core/moves.h"
#include "core/table.h"

enum { MOVES_AHEAD = 3, MOST_TURNS = 120, WHIM = 6 };

typedef struct {
    layout layout;
    cards above[64]; /* each card at the start */
    uint64_t mood;
    key been[MOST_TURNS];
    int turns, best_cost;
    position best;
} player;

/* Lower is better. */
INLINE int judge(const player *p, const position *at) {
    key k = at->key;
    int burying = 0;
    FOR_EACH (card, next_home(k) & ~outside(k) & ~at->top)
        burying += 1 + count(p->above[card] & stuck(k));
    return 4 * cards_away(k) + 4 * count(stuck(k)) + 2 * burying + 5 * count(in_cells(k)) -
           6 * empty_columns(&p->layout, k) + (int)((hash_key(k) * p->mood >> 40) % WHIM);
}

static void look_ahead(player *p, const position *from, int moves_left, int moved) {
    const layout *l = &p->layout;
    move_sets moves = changing_moves(l, from, l->rules.supermove);
    for (int rest = ON_A; rest < RESTS; rest++)
        FOR_EACH (card, moves.to[rest] & ~just(moved) & ~at_home(from->key)) {
            position next = *from;
            play(l, &next, step_to(rest, card));
            settle(l, &next);
            int cost = judge(p, &next), turn = p->turns;
            while (cost < p->best_cost && turn && !same_key(next.key, p->been[turn - 1])) turn--;
            if (cost < p->best_cost && !turn) p->best_cost = cost, p->best = next;
            if (moves_left > 1) look_ahead(p, &next, moves_left - 1, (int)card);
        }
}

/* Returns the cards that never got home. */
static int play_game(player *p, position at) {
    for (p->turns = 0; p->turns < MOST_TURNS && !is_won(at.key); at = p->best) {
        if (!stuck(at.key)) return 0; /* the lowest card is then always free to go */
        p->been[p->turns++] = at.key;
        p->best_cost = INT32_MAX;
        look_ahead(p, &at, MOVES_AHEAD, NOTHING);
        if (p->best_cost == INT32_MAX) break;
    }
    return cards_away(at.key);
}

/* How badly they do in so many games, from 0 if all are won to 1000. */
static int player_losses(const fc_board *board, int games) {
    player p;
    position start = load_board(&p.layout, board);
    settle(&p.layout, &start);
    __builtin_memset(p.above, 0, sizeof p.above);
    FOR_EACH (card, DECK & ~outside(start.key))
        for (int under = card; (under = p.layout.under[STUCK][under]) != NOTHING;)
            p.above[under] |= just(card);
    int total = 0;
    for (int game = 0; game < games; game++) {
        p.mood = 0x9E3779B97F4A7C15u * (2 * game + 1);
        int left = play_game(&p, start);
        total += left ? 52 + left : 0; /* a near miss counts for half */
    }
    return total * 1000 / (104 * games);
}

#endif
