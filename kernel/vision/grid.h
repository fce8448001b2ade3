/* Where the columns are, from the corners that were seen. */
#ifndef GRID_H
#define GRID_H

#include "vision/corners.h"

/* Column i has its ranks about x = left + i * pitch, from y = top down, `step` apart. */
typedef struct {
    float unit, left, top, pitch, step, longest_step;
    int columns;
} grid;

#define FOR_EACH_SURE(c, s) \
    for (const corner *c = (s)->corners; c < (s)->corners + (s)->count; c++) \
        if (c->score > SURE_SCORE)

/* The nearest sure corner in a direction, one of whose parts is 0. */
static const corner *neighbour(const scene *s, const corner *from, float unit, int right,
                               int down) {
    const corner *best = NULL;
    float nearest = 1e9f;
    FOR_EACH_SURE (c, s) {
        float along = (c->x - from->x) * right + (c->y - from->y) * down;
        float aside = right ? apart(c->y, from->y) / 0.5f : apart(c->x, from->x) / 0.9f;
        if (aside < unit && along > (right ? 1.8f : 0.5f) * unit && along < nearest)
            best = c, nearest = along;
    }
    return best;
}

static float usual_distance(const scene *s, float unit, int right, int down, float share) {
    float distances[MAX_CORNERS];
    int count = 0;
    FOR_EACH_SURE (c, s) {
        const corner *next = neighbour(s, c, unit, right, down);
        if (next) distances[count++] = right ? next->x - c->x : next->y - c->y;
    }
    return quantile(distances, count, share);
}

/* The cards that overlap from this one down, or up. */
static int overlapping(const scene *s, const grid *g, const corner *c, int down) {
    const corner *next = neighbour(s, c, g->unit, 0, down);
    return next && apart(next->y, c->y) < g->longest_step ? 1 + overlapping(s, g, next, down) : 0;
}

/* Looks again wherever a column has room for a card that the finder passed over. */
static void fill_gaps(scene *s, const grid *g) {
    for (int i = 0; i < s->count && s->count < 2 * 52; i++)
        for (int down = -1; down <= 1 && s->corners[i].score > SURE_SCORE; down += 2) {
            const corner *c = &s->corners[i], *back = neighbour(s, c, g->unit, 0, -down);
            float step =
                back && apart(back->y, c->y) < g->longest_step ? apart(back->y, c->y) : g->step;
            corner guess = {.x = c->x, .y = c->y + down * step, .unit = g->unit};
            if (corner_near(s, guess.x, guess.y, g->unit) || look_at(s, guess).score < 0) continue;
            if ((guess = study(s, guess, g->unit)).score > SURE_SCORE) offer(s, guess);
        }
}

/* The columns begin at the height from which most cards overlap; failing that, the lowest. */
static float top_of_columns(const scene *s, const grid *g) {
    float top = 0, best = -1;
    FOR_EACH_SURE (c, s) {
        float weight = c->y / s->high;
        FOR_EACH_SURE (head, s)
            if (apart(head->y, c->y) < 0.5f * g->unit && !overlapping(s, g, head, -1))
                weight += overlapping(s, g, head, 1);
        if (weight > best) best = weight, top = c->y;
    }
    return top;
}

/* How badly the columns, if they began at `left`, would lie under the cards above them. */
static float imbalance(const scene *s, const grid *g, float left) {
    float right = left + (g->columns - 1) * g->pitch, reach = 0.75f * g->pitch;
    float cost = apart((left + right + 0.7f * g->pitch) / 2, s->wide / 2.0f) / 100;
    FOR_EACH_SURE (c, s)
        if (c->y < g->top - g->unit)
            cost += c->x < left - reach || c->x > right + reach ? g->pitch : 0;
    return cost;
}

/* Returns false if there are more columns than the grid has. */
static bool fit_grid(scene *s, grid *g) {
    float least_pitch = usual_distance(s, g->unit, 1, 0, 0.2f), heads[MAX_CORNERS];
    if (!least_pitch) least_pitch = 5 * g->unit;
    g->step = usual_distance(s, g->unit, 0, 1, 0.4f);
    g->longest_step =
        g->step && g->step < 0.4f * least_pitch ? 2.1f * g->step : 0.85f * least_pitch;
    if (g->step && g->step < g->longest_step) fill_gaps(s, g);
    g->top = top_of_columns(s, g);

    /* Beside the columns, cells and foundations lie one under another without overlapping. */
    int count = 0;
    FOR_EACH_SURE (c, s) {
        bool is_aside = !overlapping(s, g, c, 1) && neighbour(s, c, g->unit, 0, 1);
        if (apart(c->y, g->top) < 0.6f * g->unit && !is_aside) heads[count++] = c->x;
    }
    if (!count) return false;
    float first = quantile(heads, count, 0), narrowest = count > 1 ? 1e9f : least_pitch;
    for (int i = 1; i < count; i++)
        if (heads[i] - heads[i - 1] < narrowest) narrowest = heads[i] - heads[i - 1];
    if (narrowest < 1.8f * g->unit) return false;
    g->pitch = narrowest / max(1, (int)(narrowest / least_pitch + 0.3f));
    int spanned = 0;
    for (int i = 1; i < count; i++) spanned += rounded((heads[i] - heads[i - 1]) / g->pitch - 0.1f);
    if (spanned) g->pitch = (heads[count - 1] - first) / spanned;

    g->left = first;
    for (int empty = 1; empty + spanned < g->columns; empty++)
        if (imbalance(s, g, first - empty * g->pitch) < imbalance(s, g, g->left))
            g->left = first - empty * g->pitch;
    return spanned < g->columns;
}

enum { APART = -1, NOWHERE = -2 };

/* A column; or APART, for a cell or a foundation; or NOWHERE that a card could lie. */
static int place_in(const scene *s, const grid *g, const corner *c) {
    float across = (c->x - g->left) / g->pitch;
    int column = rounded(across);
    if (c->y < g->top - 0.6f * g->unit) return c->y < g->top - 2 * g->unit ? APART : NOWHERE;
    if (column < 0 || column >= g->columns) return APART;
    if (apart(across, column) * g->pitch > 0.9f * g->unit) return NOWHERE;
    const corner *above = neighbour(s, c, g->unit, 0, -1);
    bool hangs = above && above->y > g->top - g->unit && c->y - above->y < 1.5f * g->longest_step;
    return hangs || c->y < g->top + g->longest_step ? column : NOWHERE;
}

#endif
