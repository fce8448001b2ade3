/* Tells which of several games a table is, by its numbers of columns and cells and by how its runs
 * are built. The first game is taken unless the picture speaks against it. Costs are in nats. */
#ifndef GAMES_H
#define GAMES_H

#include "vision/layout.h"

enum { NO_GAME = -1, BUILDS = 3 };

/* Of the cards that lie on another, how many fit on it under each way of building. */
typedef struct {
    int pairs, built[BUILDS];
} runs;

static void add_pair(runs *r, int under, int over) {
    r->pairs++;
    if (under / 4 != over / 4 + 1) return;
    r->built[FC_ANY_SUIT]++;
    r->built[FC_BY_SUIT] += under % 4 == over % 4;
    r->built[FC_ALTERNATE] += ((card_in(under) ^ card_in(over)) & 16) != 0; /* neighbouring lanes */
}

/* How much better this way of building explains the runs than a shuffle does. */
static float support_for(const runs *r, int build) {
    static const float fitting_cards[] = {[FC_ALTERNATE] = 2, [FC_BY_SUIT] = 1, [FC_ANY_SUIT] = 4};
    const float one_by_chance = 1.0f / 55, usual_luck = 3;
    float built = r->built[build], expected = r->pairs * fitting_cards[build] * one_by_chance;
    if (built <= expected) return 0;
    return greater(built * logarithm(built / expected) - (built - expected) - usual_luck, 0);
}

INLINE bool has_same_shape(const fc_rules *a, const fc_rules *b) {
    return a->columns == b->columns && a->cells == b->cells;
}

static const float LEAST_FOR_OTHER_GAME = 5.5f;

/* Another shape must be seen to be believed. It takes more to believe in only fewer cells, since an
 * outline is easily missed, or in an unusual number of them. */
static float cost_of_other_shape(const fc_rules *rules, const fc_rules *usual, const layout *l,
                                 const evidence *e) {
    const float fewer_cells = 1.5f, odd_cells = 2, unseen_place = 2;
    int unseen = rules->columns + rules->cells;
    for (int p = 0; p < e->count; p++) unseen -= l->places[p] < FC_HOME && !has(e->faint, p);
    bool has_only_fewer = rules->columns == usual->columns && rules->cells < usual->cells;
    return fewer_cells * has_only_fewer + odd_cells * (rules->cells > 1 && rules->cells % 4 != 0) +
           unseen_place * unseen;
}

/* What is known of a game without looking at the table's shape. */
static float cost_of_rules(const fc_rules *games, int game, const runs *r) {
    return (game ? LEAST_FOR_OTHER_GAME : 0) - support_for(r, games[game].build);
}

/* Whether no other game of its shape explains the runs better, or as well and comes first. */
static bool leads_its_shape(const fc_rules *games, int count, int game, const runs *r) {
    float own = cost_of_rules(games, game, r);
    for (int other = 0; other < count; other++) {
        float cost = cost_of_rules(games, other, r);
        bool is_better = cost < own || (cost == own && other < game);
        if (is_better && has_same_shape(&games[other], &games[game])) return false;
    }
    return true;
}

/* Leaves the layout of the game that it returns, which is NO_GAME if two shapes fit as well. */
static int choose_game(layout *l, const evidence *e, const runs *r, const fc_rules *games,
                       int count) {
    const float least_margin = 1.5f;
    float least_cost = ENDLESS, next_cost = ENDLESS;
    int best = 0;
    for (int game = 0; game < count; game++) {
        float cost = cost_of_rules(games, game, r), most = least_cost + least_margin - cost;
        if (most < 0 || !leads_its_shape(games, count, game, r)) continue;
        find_layout(l, e, &games[game], most);
        cost += l->cost;
        if (!has_same_shape(&games[game], games))
            cost += cost_of_other_shape(&games[game], games, l, e);
        next_cost = lesser(next_cost, greater(cost, least_cost));
        if (cost < least_cost) least_cost = cost, best = game;
    }
    find_layout(l, e, &games[best], ENDLESS);
    if (games[best].columns < games[0].columns && !e->has_just_begun)
        return NO_GAME; /* an empty column may have been cropped away */
    return best && next_cost < least_cost + least_margin ? NO_GAME : best;
}

static bool could_be_dealt(const fc_board *board, const fc_rules *rules) {
    int aces = 0;
    for (int suit = 0; suit < 4; suit++) aces += board->home[suit] > 0;
    if (rules->dealing == FC_ACES_HOME || rules->dealing == FC_EAGERLY_HOME) return aces == 4;
    return rules->dealing != FC_TWO_ACES_HOME || aces >= 2;
}

/* The game, or if it deals aces home that are not there, the next of its shape that does not. */
static int game_with_these_aces(const fc_board *board, const fc_rules *games, int count, int game) {
    for (int other = game; other < count; other++)
        if (has_same_shape(&games[other], &games[game]) && could_be_dealt(board, &games[other]))
            return other;
    return game;
}

#endif
