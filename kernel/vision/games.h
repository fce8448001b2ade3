/* Tells which of several games a table is: by its numbers of columns and cells, and then by how its
 * runs are built. The first game is taken unless the picture speaks against it. */
#ifndef GAMES_H
#define GAMES_H

#include "vision/layout.h"

enum { NO_GAME = -1 };

INLINE bool has_same_shape(const fc_rules *a, const fc_rules *b) {
    return a->columns == b->columns && a->cells == b->cells;
}

static const float LEAST_FOR_OTHER_SHAPE = 5.5f;

/* Another shape must be seen to be believed. It takes more to believe in only fewer cells, since an
 * outline is easily missed, or in a number of them that no named game has. */
static float cost_of_other_shape(const fc_rules *rules, const fc_rules *usual, const layout *l,
                                 int piles) {
    const float fewer_cells = 1.5f, odd_cells = 2, unseen_place = 1.5f;
    int unseen = rules->columns + rules->cells;
    for (int p = 0; p < piles; p++) unseen -= l->places[p] < FC_HOME;
    bool has_only_fewer = rules->columns == usual->columns && rules->cells < usual->cells;
    return LEAST_FOR_OTHER_SHAPE + fewer_cells * has_only_fewer +
           odd_cells * (rules->cells % 4 != 0) + unseen_place * unseen;
}

/* Leaves the layout of the game that it returns, which is NO_GAME if two fit about as well. */
static int choose_shape(layout *l, const evidence *e, const fc_rules *games, int count) {
    const float least_margin = 1.5f;
    float least_cost = ENDLESS, next_cost = ENDLESS;
    int best = 0;
    for (int game = 0; game < count && least_cost > LEAST_FOR_OTHER_SHAPE; game++) {
        bool is_new = true;
        for (int earlier = 0; earlier < game; earlier++)
            is_new &= !has_same_shape(&games[earlier], &games[game]);
        if (!is_new) continue;
        find_layout(l, e, &games[game], least_cost + least_margin - LEAST_FOR_OTHER_SHAPE);
        float cost = l->cost + (game ? cost_of_other_shape(&games[game], games, l, e->count) : 0);
        next_cost = lesser(next_cost, greater(cost, least_cost));
        if (cost < least_cost) least_cost = cost, best = game;
    }
    find_layout(l, e, &games[best], ENDLESS);
    return best && next_cost < least_cost + least_margin ? NO_GAME : best;
}

static int cards_built_on(const fc_board *board, int build) {
    int built = 0;
    for (int i = 0; i < board->rules.columns; i++)
        for (int depth = 1; depth < board->height[i]; depth++) {
            int under = board->column[i][depth - 1], over = board->column[i][depth];
            bool is_alternate = (card_in(under) ^ card_in(over)) & 16; /* neighbouring lanes */
            bool suits_fit = build == FC_ALTERNATE ? is_alternate : under % 4 == over % 4;
            built += under / 4 == over / 4 + 1 && (suits_fit || build == FC_ANY_SUIT);
        }
    return built;
}

static bool could_be_dealt(const fc_board *board, const fc_rules *rules) {
    bool has_aces_home = board->home[0] && board->home[1] && board->home[2] && board->home[3];
    return has_aces_home || (rules->dealing != FC_ACES_HOME && rules->dealing != FC_EAGERLY_HOME);
}

/* The usual game's columns with no cell in sight may be another game's. Its cards then show it: the
 * aces were dealt home, or cards are built on their own colour in another suit. */
static int choose_without_cells(const fc_board *board, const fc_rules *games, int count) {
    enum { SUSPICIOUS = 3, BEYOND_CHANCE = 4, CARDS_BUT_ACES = 48 };
    bool is_fresh = true;
    for (int suit = 0; suit < 4; suit++) is_fresh &= board->home[suit] == 1;
    for (int i = 0; i < board->rules.columns; i++)
        is_fresh &= board->height[i] == CARDS_BUT_ACES / board->rules.columns;
    int odd_ones = cards_built_on(board, FC_ANY_SUIT) - cards_built_on(board, FC_ALTERNATE) -
                   cards_built_on(board, FC_BY_SUIT);
    for (int game = 1; game < count && (is_fresh || odd_ones >= SUSPICIOUS); game++)
        if (games[game].columns == board->rules.columns && !games[game].cells)
            return is_fresh || odd_ones >= BEYOND_CHANCE ? game : NO_GAME;
    return 0;
}

/* Of the games with the board's shape, the first, unless another explains far more of its runs. */
static int choose_build(const fc_board *board, const fc_rules *games, int count,
                        int first_of_shape) {
    enum { BEYOND_CHANCE = 6 };
    int best = first_of_shape;
    for (int game = best + 1; game < count; game++) {
        if (!has_same_shape(&games[game], &games[best])) continue;
        int gain =
            cards_built_on(board, games[game].build) - cards_built_on(board, games[best].build);
        if (gain >= BEYOND_CHANCE || !could_be_dealt(board, &games[best])) best = game;
    }
    return best;
}

#endif
