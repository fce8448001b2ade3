/* Finding puzzles: positions from play in which just one move keeps the game.
 *
 * They lie at the edge of dead ends. So a game is opened soundly and then played on at random,
 * many times over, and wherever that ends in a dead end, the last position outside it is tried. */
#ifndef COACH_PUZZLES_H
#define COACH_PUZZLES_H

#include "coach/losses.h"
#include "coach/picks.h"

/* A puzzle has this many moves, of which this many wrong ones are tempting and leave play. */
enum { FEWEST_CHOICES = 4, FEWEST_TRAPS = 2, TRAP_DEPTH = 5 };

/* So that a person can play it out, a dead end has at most so many positions, and none of them
 * has more free cells and empty columns than this. */
enum { DEAD_END_POSITIONS = 100, DEAD_END_ROOM = 1 };

/* Each puzzle's game is opened until one of these numbers of cards has gone home. */
static const int OPENING_CARDS_HOME[] = {0, 0, 4, 6};

/* A game that has led to a dead end is likely to have more, so it earns more tries. */
enum { RANDOM_MOVES = 12, FIRST_TRIES = 2, TRIES_EARNED = 5, MOST_TRIES = 150 };
enum { PROBING_STATES = 2000, PUZZLE_PATIENCE = 30000000 };

typedef struct {
    fc_coach *coach;
    uint64_t seed, draws;
    uint64_t states; /* of its own walks */
} puzzling;

/* The moves that it takes to reach the remotest position, or FC_UNKNOWN if this is no dead end. */
static int dead_end_depth(puzzling *z, position start) {
    const layout *l = &z->coach->layout;
    walk w;
    for (const stop *at = start_walk(&w, z->coach->spare, start); at; at = stop_at(&w, at->next)) {
        key k = at->position.key;
        int room = free_cells(l, k) + (l->rules.spaces == FC_ANY_CARD ? empty_columns(l, k) : 0);
        if (w.size > DEAD_END_POSITIONS || room > DEAD_END_ROOM || !stuck(k)) return FC_UNKNOWN;
        step steps[MAX_STEPS];
        for (int i = 0, n = list_steps(l, at->position, steps); i < n; i++)
            walk_to(&w, after_turn(l, at->position, steps[i], SEND_SAFE), at, steps[i]);
        z->states++;
    }
    return w.last->depth;
}

/* Whether the position is a puzzle if it can be won at all. */
static bool has_one_way_out(puzzling *z, position p) {
    const layout *l = &z->coach->layout;
    step steps[MAX_STEPS];
    int n = list_steps(l, p, steps), ways_out = 0, traps = 0;
    for (int i = 0; i < n && n >= FEWEST_CHOICES && ways_out < 2; i++) {
        int depth = dead_end_depth(z, after_turn(l, p, steps[i], SEND_SAFE));
        ways_out += depth == FC_UNKNOWN;
        traps += depth >= TRAP_DEPTH && lure_of(l, p, steps[i]);
    }
    return ways_out == 1 && traps >= FEWEST_TRAPS;
}

/* Plays at random, and returns how many of the steps lead to the edge of a dead end, if any do. */
static int find_edge(puzzling *z, position start, step played[RANDOM_MOVES], position *edge) {
    const layout *l = &z->coach->layout;
    position met[RANDOM_MOVES + 1] = {start};
    int length = 0;
    for (; length < RANDOM_MOVES; length++, z->states++) {
        step steps[MAX_STEPS];
        int n = list_steps(l, met[length], steps);
        if (!n) break;
        played[length] = steps[random_at(z->seed, z->draws++) % n];
        met[length + 1] = after_turn(l, met[length], played[length], SEND_SAFE);
    }
    int outside = length;
    while (outside >= 0 && dead_end_depth(z, met[outside]) != FC_UNKNOWN) outside--;
    if (outside < 0 || outside == length) return FC_UNKNOWN;
    *edge = met[outside];
    return outside;
}

static bool open_soundly(fc_coach *c, int cards_home, route *game) {
    int wanted = min(52, count(at_home(game->end.key)) + cards_home);
    route win = *game;
    if (finish_route(c, &win, (request){.most_states = PROBING_STATES}) != FC_VERDICT_SOLVED)
        return false;
    for (int i = 0; count(at_home(game->end.key)) < wanted; i++)
        extend_route(&c->layout, game, win.steps[i]);
    send_home(&c->layout, game, SEND_SAFE);
    return true;
}

/* Takes the game on to a puzzle, if it finds one. */
static bool play_to_puzzle(puzzling *z, route *game) {
    for (int tried = 0, tries = FIRST_TRIES; tried < min(tries, MOST_TRIES); tried++) {
        step played[RANDOM_MOVES];
        position edge;
        int length = find_edge(z, game->end, played, &edge);
        if (length == FC_UNKNOWN) continue;
        tries += TRIES_EARNED;
        if (!has_one_way_out(z, edge)) continue;
        if (verdict_of(z->coach, edge, PROBING_STATES) != FC_VERDICT_SOLVED) return false;
        for (int i = 0; i < length; i++) take_turn(&z->coach->layout, game, played[i], SEND_SAFE);
        return true;
    }
    return false;
}

/* It gives at most one puzzle from each game. */
static fc_puzzle find_puzzle(fc_coach *c) {
    const fc_question *q = &c->question;
    enum { OPENINGS = sizeof OPENING_CARDS_HOME / sizeof *OPENING_CARDS_HOME };
    int cards_home = OPENING_CARDS_HOME[random_at(~q->seed, q->skip) % OPENINGS];
    open_loop(c, &c->loop);
    while (c->loop.states < PUZZLE_PATIENCE) {
        /* Some games have no puzzles after their openings. */
        if (c->loop.states > PUZZLE_PATIENCE / 2) cards_home = 0;
        int place = (q->skip + c->loop.rounds) % PICKABLE_DEALS;
        int number = shuffled_deal(q->seed, place);
        fc_board board = {.rules = q->board.rules};
        fc_deal(&board, FC_MICROSOFT, number, 0);
        route game;
        start_route(&game, load_board(&c->layout, &board));
        puzzling z = {c, random_at(q->seed, number), 0, 0};
        bool is_found = open_soundly(c, cards_home, &game) && play_to_puzzle(&z, &game);
        if (c->is_paused) break;
        if (is_found)
            return (fc_puzzle){FC_LIMIT_NONE, number, place + 1, write_route(c, board, &game)};
        c->states += z.states;
        close_round(c, &c->loop, z.states);
    }
    fc_limit ran_out = c->is_paused ? FC_LIMIT_INTERRUPTED : FC_LIMIT_STATES;
    return (fc_puzzle){.ran_out = ran_out, .deal = FC_UNKNOWN};
}

#endif
