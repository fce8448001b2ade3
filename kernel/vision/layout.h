/* Says which game's table this is, and which column, cell or foundation each pile is. It weighs
 * every likely layout, so it also knows which places are in doubt. Costs are in nats. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "vision/lattice.h"

enum { LEFT_OUT = FC_HOME + 1, PLACES };

typedef struct {
    float cost;
    uint8_t places[MAX_PILES];          /* as in freecell.h, or LEFT_OUT */
    float if_placed[MAX_PILES][PLACES]; /* the least cost of a layout with that pile there */
} layout;

static const float CONTRADICTION = 12, LEAST_PLACE_MARGIN = 3;

/* The gap between four cells and four foundations can look like a ninth place. */
static bool is_gap_between_groups(table *piles, const pile *gap) {
    const float widest_pitch = 1.4f;
    int sides[2] = {0};
    float nearest[2] = {ENDLESS, ENDLESS};
    FOR_EACH_PILE(p, piles) {
        if (p == gap || score_of(p->head) < score_of(gap->head) - 1 ||
            apart(p->head->level.y, gap->head->level.y) > MOST_ABOVE)
            continue;
        if (p->height > 1) return false;
        bool is_right = p->head->level.x > gap->head->level.x;
        sides[is_right]++;
        nearest[is_right] = lesser(nearest[is_right], apart(p->head->level.x, gap->head->level.x));
    }
    return sides[0] == 4 && sides[1] == 4 && greater(nearest[0], nearest[1]) < widest_pitch;
}

/* `names` has the card that heads each pile, and `tops` the piles that must be foundations. */
static void weigh_piles(evidence *e, table *piles, const uint8_t *names, uint64_t tops) {
    const float ace_in_cell = 4, sign_on_cell = 2, plain_score = 2.5f, stray_column = 40;
    const float faint_score = -1.2f, worthless = -2, stray_outline = 8, cost_a_score = 1.2f;
    *e = (evidence){.count = piles->count, .plainest_outline = -ENDLESS, .bounds = piles->bounds};
    bool has_unmarked = false;
    int in_play = 0, outlines = 0;
    FOR_EACH_PILE(p, piles) {
        has_unmarked |= !p->height && is_sure(p->head) && p->head->marked < 0;
        in_play += p->height, outlines += !p->height && is_sure(p->head);
    }
    bool do_marks_tell = has_unmarked || outlines <= 4; /* some apps mark every place */
    for (int i = 0; i < piles->count; i++) {
        const pile *p = &piles->piles[i];
        float *as_role = e->as_role[i];
        e->at[i] = p->head->level;
        if (is_sure(p->head)) e->sure |= just(i);
        if (!p->height && p->head->slot < faint_score) e->faint |= just(i);
        if (!p->height) {
            e->empty |= just(i);
            e->outline[i] = p->head->slot;
            e->plainest_outline = greater(e->plainest_outline, p->head->slot);
            if (p->head->slot > plain_score) e->plainly_empty |= just(i);
            e->if_left_out[i] =
                is_gap_between_groups(piles, p)
                    ? 0
                    : within(cost_a_score * (p->head->slot - worthless), 0, stray_outline);
            as_role[CELLS] = do_marks_tell ? within(p->head->marked, 0, sign_on_cell) : 0;
        } else if (p->height > 1) {
            e->if_left_out[i] = stray_column;
            as_role[CELLS] = as_role[HOMES] = 2 * stray_column;
        } else {
            bool is_ace = names[i] < 4;
            e->if_left_out[i] = CONTRADICTION;
            as_role[COLUMNS] = has(tops, i) ? 2 * CONTRADICTION : 0;
            as_role[CELLS] = is_ace ? ace_in_cell : as_role[COLUMNS];
            as_role[HOMES] = is_ace || has(tops, i) ? 0 : 2 * CONTRADICTION;
        }
    }
    e->has_just_begun = in_play >= 51;
}

/* The rest of a table is usually centred on its columns. That is all there is to go on when the
 * columns at one end are empty and have no outlines. */
static float cost_of_imbalance(const fc_rules *rules, const lattice *columns, const lattice *cells,
                               const lattice *homes) {
    const float usual_offset = 0.22f, if_lopsided = 4;
    if (!rules->cells) return if_lopsided / 2;
    if (!cells->taken || !homes->taken) return if_lopsided;
    float left = lesser(cells->left, homes->left), right = greater(cells->right, homes->right);
    float offset = apart(left + right, columns->left + columns->right) / 2;
    return lesser(squared(offset / usual_offset), if_lopsided);
}

/* Cells and foundations are seldom in line with the columns' heads. Two files are usually level,
 * and so is a lone cell with the foundations. */
static float cost_of_heights(const fc_rules *rules, const lattice *columns, const lattice *cells,
                             const lattice *homes) {
    const float unusual = 4;
    float cost = 0;
    bool is_lone_cell = rules->cells == 1;
    if (!cells->is_file && !is_lone_cell && apart(cells->top, columns->top) < MOST_ABOVE)
        cost += unusual;
    if (!homes->is_file && apart(homes->top, columns->top) < MOST_ABOVE) cost += unusual;
    if ((is_lone_cell || (cells->is_file && homes->is_file)) &&
        apart(cells->top, homes->top) > MOST_ABOVE)
        cost += unusual;
    return cost;
}

/* Cells and foundations do not take turns along one row. */
static float cost_of_mingling(const lattice *cells, const lattice *homes) {
    bool is_one_row =
        !cells->is_file && !homes->is_file && apart(cells->top, homes->top) < MOST_ABOVE;
    bool is_inside = (cells->left < homes->left && homes->right < cells->right) ||
                     (homes->left < cells->left && cells->right < homes->right);
    bool do_overlap = cells->left < homes->right && homes->left < cells->right;
    return is_one_row && do_overlap && !is_inside ? CONTRADICTION : 0;
}

/* An app that shows its foundations shows its cells. */
static float cost_of_hidden_cells(const evidence *e, const fc_rules *rules, const lattice *cells,
                                  const lattice *homes) {
    const float if_all_are_hidden = 8;
    bool are_seen = cells->taken & e->sure || count(cells->taken) > 2;
    return rules->cells && !are_seen && count(homes->taken) >= 3 ? if_all_are_hidden : 0;
}

static void weigh_layout(layout *best, const evidence *e, const fc_rules *rules,
                         const lattice *columns, const lattice *cells, const lattice *homes) {
    uint8_t places[MAX_PILES];
    __builtin_memset(places, LEFT_OUT, sizeof places);
    for (int i = 0; i < rules->columns; i++)
        if (columns->piles[i] != NO_PILE) places[columns->piles[i]] = (uint8_t)i;
    for (int i = 0; i < rules->cells; i++)
        if (cells->piles[i] != NO_PILE) places[cells->piles[i]] = (uint8_t)(FC_CELL + i);
    FOR_EACH (p, homes->taken) places[p] = FC_HOME;
    float cost = columns->cost + cells->cost + homes->cost +
                 cost_of_imbalance(rules, columns, cells, homes) +
                 cost_of_heights(rules, columns, cells, homes) + cost_of_mingling(cells, homes) +
                 cost_of_hidden_cells(e, rules, cells, homes);
    for (int p = 0; p < e->count; p++) cost += places[p] == LEFT_OUT ? e->if_left_out[p] : 0;
    for (int p = 0; p < e->count; p++)
        best->if_placed[p][places[p]] = lesser(best->if_placed[p][places[p]], cost);
    if (cost >= best->cost) return;
    best->cost = cost;
    __builtin_memcpy(best->places, places, sizeof places);
}

/* The least that it can cost to leave out all but `room` of some piles. */
static float least_cost_of_rest(const evidence *e, uint64_t rest, int room) {
    float cost = 0;
    while (count(rest) > room) {
        int cheapest = first(rest);
        FOR_EACH (p, rest)
            if (e->if_left_out[p] < e->if_left_out[cheapest]) cheapest = (int)p;
        cost += e->if_left_out[cheapest];
        rest &= ~just(cheapest);
    }
    return cost;
}

/* It may pass over any layout that would cost more than `most`. */
static void find_layout(layout *best, const evidence *e, const fc_rules *rules, float most) {
    best->cost = ENDLESS;
    __builtin_memset(best->places, LEFT_OUT, sizeof best->places);
    for (int p = 0; p < e->count; p++)
        for (int place = 0; place < PLACES; place++) best->if_placed[p][place] = ENDLESS;
    uint64_t all = e->count < MAX_PILES ? just(e->count) - 1 : ~0ull, singles = 0;
    FOR_EACH (p, all)
        if (e->if_left_out[p] <= CONTRADICTION) singles |= just((int)p);
    lattice_search columns = {
        .evidence = e, .role = COLUMNS, .places = rules->columns, .free = all};
    find_lattices(&columns);
    for (const lattice *row = columns.best; row < columns.best + columns.count; row++) {
        uint64_t rest = singles & ~row->taken;
        float so_far = row->cost + least_cost_of_rest(e, all & ~singles & ~row->taken, 0);
        float least_cost = so_far + least_cost_of_rest(e, rest, rules->cells + 4);
        if (least_cost > lesser(most, best->cost + LEAST_PLACE_MARGIN)) continue;
        lattice_search homes = {.evidence = e, .role = HOMES, .places = 4, .free = rest};
        find_lattices(&homes);
        for (const lattice *home = homes.best; home < homes.best + homes.count; home++) {
            uint64_t free = rest & ~home->taken;
            least_cost = so_far + home->cost + least_cost_of_rest(e, free, rules->cells);
            if (least_cost > lesser(most, best->cost + LEAST_PLACE_MARGIN)) continue;
            lattice_search cells = {
                .evidence = e, .role = CELLS, .places = rules->cells, .free = free};
            find_lattices(&cells);
            for (int c = 0; c < cells.count; c++)
                weigh_layout(best, e, rules, row, &cells.best[c], home);
        }
    }
}

/* Whether an outline that the layout has no use for lies between this cell and the next. */
static bool is_cell_beside_stray(const layout *l, const evidence *e, int p) {
    for (int next = 0; next < e->count; next++) {
        if (l->places[p] < FC_CELL || l->places[next] != l->places[p] + 1) continue;
        FOR_EACH (stray, e->empty & ~e->faint)
            if (l->places[stray] == LEFT_OUT && e->at[p].x < e->at[stray].x &&
                e->at[stray].x < e->at[next].x && apart(e->at[stray].y, e->at[p].y) < MOST_ABOVE)
                return l->places[next] < FC_HOME;
    }
    return false;
}

static bool is_place_in_doubt(const layout *l, const evidence *e, int p) {
    for (int place = 0; place < PLACES; place++)
        if (place != l->places[p] && l->if_placed[p][place] < l->cost + LEAST_PLACE_MARGIN)
            return true;
    return l->places[p] == LEFT_OUT || is_cell_beside_stray(l, e, p);
}

#endif
