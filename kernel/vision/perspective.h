/* Undoes the tilt and perspective of a photograph, from the slope of its rows of piles and the
 * lean of the columns. For a screenshot it changes next to nothing. */
#ifndef PERSPECTIVE_H
#define PERSPECTIVE_H

#include "vision/piles.h"

/* Lines that meet at one point. That which passes `offset` from the centre has a slope, or a lean,
 * of at_centre + spread * offset. */
typedef struct {
    float at_centre, spread;
} pencil;

typedef struct {
    point centre;
    float unit; /* the width of a card there */
    pencil rows, columns;
} perspective;

/* The sums for a straight line of least squares. */
typedef struct {
    float weight, x, y, xx, xy;
} line_fit;

static void add_sample(line_fit *f, float x, float y, float weight) {
    f->weight += weight;
    f->x += weight * x, f->y += weight * y;
    f->xx += weight * x * x, f->xy += weight * x * y;
}

/* Where there is little to go on, lines are taken to be parallel, and if nearly square, square. */
static pencil fitted(line_fit f) {
    const float reluctance = 4, least_tilt = 0.02f, least_spread = 0.015f;
    float spread = (f.xy - f.x * f.y / f.weight) / (f.xx - f.x * f.x / f.weight + reluctance);
    float at_centre = (f.y - spread * f.x) / f.weight;
    bool is_square = apart(at_centre, 0) < least_tilt && apart(spread, 0) < least_spread;
    return is_square ? (pencil){0, 0} : (pencil){at_centre, spread};
}

static point centred(const perspective *v, point at) {
    return (point){(at.x - v->centre.x) / v->unit, (at.y - v->centre.y) / v->unit};
}

INLINE float slope_in(pencil lines, float along, float aside) {
    const float least_depth = 0.3f; /* keeps clear of the point where they meet */
    return (lines.at_centre + lines.spread * aside) /
           greater(1 + lines.spread * along, least_depth);
}

static float slope_at(const perspective *v, point at) {
    point p = centred(v, at);
    return slope_in(v->rows, p.x, p.y);
}

static float lean_at(const perspective *v, point at) {
    point p = centred(v, at);
    return slope_in(v->columns, p.y, p.x);
}

/* A frame that lies along the table at a point, with steps of these lengths. */
static frame frame_at(const perspective *v, point at, float across, float down) {
    return (frame){at, {across, across * slope_at(v, at)}, {down * lean_at(v, at), down}};
}

/* Sends the points where rows and columns meet to infinity. */
static point levelled(const perspective *v, point at) {
    const float least_depth = 0.3f;
    point p = centred(v, at);
    float slope = v->rows.at_centre, lean = v->columns.at_centre;
    float by_x = (v->rows.spread - v->columns.spread * slope) / (1 - lean * slope);
    float by_y = v->columns.spread - by_x * lean;
    float depth = greater(1 + by_x * p.x + by_y * p.y, least_depth);
    return (point){(p.x - lean * p.y) / depth, (p.y - slope * p.x) / depth};
}

static void level_thing(const perspective *v, thing *t) {
    point edge = {t->width, t->width * slope_at(v, t->at)};
    t->level = levelled(v, t->at);
    t->level_width =
        levelled(v, moved(t->at, edge, 0.5f)).x - levelled(v, moved(t->at, edge, -0.5f)).x;
}

/* The sure pile that comes next in a row, or NULL. */
static const thing *next_in_row(table *piles, const thing *t) {
    const float nearest = 0.6f, furthest = 2.6f, steepest = 0.3f;
    const thing *next = NULL;
    FOR_EACH_PILE(p, piles) {
        point gap = moved(p->head->at, t->at, -1);
        bool is_beside = gap.x > nearest * t->width && gap.x < furthest * t->width &&
                         apart(gap.y, 0) < steepest * gap.x;
        if (is_beside && is_sure(p->head) && (!next || p->head->at.x < next->at.x)) next = p->head;
    }
    return next;
}

/* From each pile's head to the next. Those that are out of line with most are passed over. */
static pencil fit_rows(table *piles, const perspective *v) {
    const float most_misfit = 0.08f;
    float slopes[MAX_PILES], sorted[MAX_PILES], offsets[MAX_PILES];
    int count = 0;
    FOR_EACH_PILE(p, piles) {
        const thing *next = is_sure(p->head) ? next_in_row(piles, p->head) : NULL;
        if (!next) continue;
        point from = centred(v, p->head->at), to = centred(v, next->at);
        sorted[count] = slopes[count] = (to.y - from.y) / (to.x - from.x);
        offsets[count] = from.y - slopes[count] * from.x;
        count++;
    }
    float usual = median(sorted, count);
    line_fit fit = {0};
    add_sample(&fit, 0, usual, 0.1f);
    for (int i = 0; i < count; i++)
        if (apart(slopes[i], usual) < most_misfit) add_sample(&fit, offsets[i], slopes[i], 1);
    return fitted(fit);
}

/* A longer column shows its lean better. With none, columns are square to the rows. */
static pencil fit_columns(const table *piles, const perspective *v) {
    line_fit fit = {0};
    add_sample(&fit, 0, -v->rows.at_centre, 0.5f);
    for (const pile *p = piles->piles; p < piles->piles + piles->count; p++) {
        if (p->height < 2) continue;
        point head = centred(v, p->cards[0]->at), foot = centred(v, p->cards[p->height - 1]->at);
        float length = foot.y - head.y, lean = (foot.x - head.x) / greater(length, 0.1f);
        add_sample(&fit, head.x - lean * head.y, lean, squared(length));
    }
    return fitted(fit);
}

/* Gives every thing its level place. There must be a sure card. */
static perspective level_scene(scene *s, table *piles) {
    perspective v = {.unit = usual_width(s)};
    int sure = 0;
    FOR_EACH_THING(t, s)
    if (is_sure(t)) v.centre = moved(v.centre, t->at, 1), sure++;
    v.centre = (point){v.centre.x / sure, v.centre.y / sure};
    FOR_EACH_THING(t, s) level_thing(&v, t);
    gather_piles(piles, s);
    v.rows = fit_rows(piles, &v);
    v.columns = fit_columns(piles, &v);
    point left = levelled(&v, (point){0, v.centre.y}), top = levelled(&v, (point){v.centre.x, 0});
    point right = levelled(&v, (point){s->picture.wide, v.centre.y});
    point bottom = levelled(&v, (point){v.centre.x, s->picture.high});
    piles->bounds = (region){left.x, top.y, right.x, bottom.y};
    FOR_EACH_THING(t, s) level_thing(&v, t);
    return v;
}

#endif
