/* The columns, the cells and the foundations each lie evenly along a line, or along two. This finds
 * the ways to lay such a lattice over the piles. Lengths are in widths of a card, and costs in
 * nats.
 */
#ifndef LATTICE_H
#define LATTICE_H

#include "freecell.h"
#include "vision/piles.h"

enum { NO_PILE = -1, MAX_LATTICES = 12 };

typedef enum { COLUMNS, CELLS, HOMES, ROLES } role;

/* What is known of the piles before they are given their places. */
typedef struct {
    int count;
    point at[MAX_PILES];
    float as_role[MAX_PILES][ROLES]; /* the cost of being a column, a cell or a foundation */
    float if_left_out[MAX_PILES];
    uint64_t empty, plainly_empty, sure, faint;
    float outline[MAX_PILES], plainest_outline; /* the scores of the empty places */
    bool has_just_begun;
    region bounds;
} evidence;

typedef struct {
    int8_t piles[FC_MAX_COLUMNS]; /* for each place */
    uint64_t taken;
    float cost, left, right, top;
    bool is_file; /* rather than a row */
    float merit;  /* the cost, less that of leaving its piles out */
} lattice;

/* A search for the best lattices of `places` places over some `free` piles. */
typedef struct {
    const evidence *evidence;
    role role;
    int places;
    uint64_t free;
    int count;
    lattice best[MAX_LATTICES];
} lattice_search;

static const float MOST_ASIDE = 0.24f, MOST_ABOVE = 0.33f, USUAL_ERROR = 0.1f;
static const float NARROWEST_PITCH = 0.55f, WIDEST_PITCH = 2.6f;

/* Places of one kind look alike. So one may be faint or unseen, but hardly if another is plain. */
static float cost_of_faintness(const lattice_search *s, const lattice *l) {
    const float unseen_score = -4.5f, usual_spread = 1.5f, cost_a_score = 1.3f, most_each = 5.5f;
    const float usually = 1.2f, at_most[ROLES] = {ENDLESS, 14, 10};
    const evidence *e = s->evidence;
    /* Many apps draw no outline for an empty column, but a game that has just begun has none. */
    const float if_column_unseen = e->has_just_begun ? 2.5f : 0.5f;
    float plainest = unseen_score, cost = 0;
    FOR_EACH (p, l->taken & e->empty) plainest = greater(plainest, e->outline[p]);
    float expected = greater(plainest, e->plainest_outline - usual_spread);
    FOR_EACH (p, l->taken & e->empty & ~e->sure)
        cost += within(cost_a_score * (expected - e->outline[p] - usual_spread), 0, most_each);
    /* Stray marks would hardly complete a sure cell's line. */
    if (s->role == CELLS && l->taken & e->sure && count(l->taken) == s->places) cost /= 2;
    if (s->role == CELLS) plainest = expected;
    float if_unseen = within(cost_a_score * (plainest - unseen_score - usual_spread),
                             s->role == COLUMNS ? if_column_unseen : usually, most_each);
    return lesser(cost + if_unseen * (s->places - count(l->taken)), at_most[s->role]);
}

static void take_pile(const lattice_search *s, lattice *l, int place, int p, float x) {
    const evidence *e = s->evidence;
    l->piles[place] = (int8_t)p;
    l->taken |= just(p);
    l->cost += e->as_role[p][s->role] + squared((e->at[p].x - x) / USUAL_ERROR) / 2;
}

/* Puts the free piles that lie on a line into `count` places. Returns false if a place that has no
 * pile would overlap some other. */
static bool lay_line(const lattice_search *s, lattice *l, int first_place, int count, point start,
                     point step) {
    const float clearance = 0.75f, inset = 0.25f, if_outside = 5;
    const evidence *e = s->evidence;
    for (int i = 0; i < count; i++) {
        point at = moved(start, step, i);
        int found = NO_PILE;
        bool is_blocked = false;
        for (int p = 0; p < e->count; p++) {
            float across = apart(e->at[p].x, at.x), down = apart(e->at[p].y, at.y);
            if (across < MOST_ASIDE && down < MOST_ABOVE && has(s->free & ~l->taken, p)) found = p;
            is_blocked |=
                across < clearance && down < clearance && !has(e->empty & ~e->plainly_empty, p);
        }
        l->piles[first_place + i] = NO_PILE;
        l->left = lesser(l->left, at.x), l->right = greater(l->right, at.x);
        l->top = lesser(l->top, at.y), l->is_file = step.y;
        if (found == NO_PILE && is_blocked) return false;
        if (found == NO_PILE) {
            bool is_inside = at.x > e->bounds.left + inset && at.x < e->bounds.right - inset &&
                             at.y > e->bounds.top - clearance && at.y < e->bounds.bottom - inset;
            l->cost += is_inside ? 0 : if_outside;
            continue;
        }
        take_pile(s, l, first_place + i, found, at.x);
    }
    return true;
}

static bool is_same_lattice(const lattice *a, const lattice *b, int places) {
    for (int i = 0; i < places; i++)
        if (a->piles[i] != b->piles[i]) return false;
    return true;
}

/* Keeps the best few, in order. */
static void keep_lattice(lattice_search *s, lattice l) {
    l.cost += cost_of_faintness(s, &l);
    l.merit = l.cost;
    FOR_EACH (p, l.taken) l.merit -= s->evidence->if_left_out[p];
    int at = 0;
    while (at < s->count && !is_same_lattice(&s->best[at], &l, s->places)) at++;
    if (at == s->count && s->count < MAX_LATTICES) s->count++;
    else if (at = min(at, MAX_LATTICES - 1), s->best[at].merit <= l.merit) return;
    for (; at && s->best[at - 1].merit > l.merit; at--) s->best[at] = s->best[at - 1];
    s->best[at] = l;
}

static const lattice NO_LATTICE = {.left = ENDLESS, .right = -ENDLESS, .top = ENDLESS};

/* The cost of a second line at this `offset` from the first: a tier beneath it, a file beside it,
 * or the other half of a row that something divides. */
static float cost_of_second_line(point offset, point step, int first_count) {
    const float tier = 2.5f, divided_row = 4, least_height = 1, least_width = 0.9f;
    bool is_level = apart(offset.y, 0) < MOST_ABOVE;
    if (step.y)
        return is_level && offset.x > least_width && offset.x < WIDEST_PITCH ? tier : ENDLESS;
    if (is_level) return offset.x > step.x * first_count + MOST_ASIDE ? divided_row : ENDLESS;
    bool is_beneath = offset.x > -MOST_ASIDE && offset.x < step.x / 2 + MOST_ASIDE;
    return is_beneath && offset.y > least_height ? tier : ENDLESS;
}

static void try_two_lines(lattice_search *s, point start, point step, int first_count) {
    lattice upper = NO_LATTICE;
    if (!lay_line(s, &upper, 0, first_count, start, step)) return;
    int rest = s->places - first_count;
    FOR_EACH (p, s->free & ~upper.taken)
        for (int before = 0; before < rest; before++) {
            point second = moved(s->evidence->at[p], step, -before);
            lattice l = upper;
            l.cost += cost_of_second_line(moved(second, start, -1), step, first_count);
            if (l.cost < ENDLESS && lay_line(s, &l, first_count, rest, second, step))
                keep_lattice(s, l);
        }
}

/* The highest free pile that lies below a point and is not faint. */
static int pile_below(const lattice_search *s, const lattice *l, point above) {
    const float least_height = 1;
    const evidence *e = s->evidence;
    int found = NO_PILE;
    FOR_EACH (p, s->free & ~l->taken) {
        bool is_below =
            apart(e->at[p].x, above.x) < MOST_ASIDE && e->at[p].y > above.y + least_height;
        if (is_below && !has(e->faint, p) && (found == NO_PILE || e->at[p].y < e->at[found].y))
            found = (int)p;
    }
    return found;
}

/* Columns in tiers, each straight below one of the first `wide`. A long column may push the next
 * out of line, so every place must be seen. */
static void try_tiers(lattice_search *s, point start, point step, int wide) {
    const float each_tier = 2.5f, out_of_line = 0.5f;
    const evidence *e = s->evidence;
    lattice l = NO_LATTICE;
    if (!lay_line(s, &l, 0, wide, start, step)) return;
    for (int place = wide; place < s->places; place++) {
        int above = l.piles[place - wide];
        point head = moved(start, step, place % wide);
        int p = above == NO_PILE ? NO_PILE : pile_below(s, &l, (point){head.x, e->at[above].y});
        if (p == NO_PILE) return;
        take_pile(s, &l, place, p, head.x);
        if (place % wide == 0) l.cost += each_tier;
        else if (apart(e->at[p].y, e->at[l.piles[place - 1]].y) > MOST_ABOVE) l.cost += out_of_line;
    }
    keep_lattice(s, l);
}

/* Tries each lattice whose first line has a place at `anchor` and at least `span` more after it. */
static void try_lines(lattice_search *s, point anchor, point step, int span) {
    enum { PLACES_IN_A_FILE = 4, FEWEST_COLUMNS_IN_TIERS = 10, MOST_TIERS = 3 };
    for (int before = 0; before + span < s->places; before++) {
        point start = moved(anchor, step, -before);
        lattice l = NO_LATTICE;
        if (lay_line(s, &l, 0, s->places, start, step)) keep_lattice(s, l);
        int first_count = step.y ? PLACES_IN_A_FILE : (s->places + 1) / 2;
        bool may_break = s->places >= (s->role == COLUMNS ? FEWEST_COLUMNS_IN_TIERS : 4);
        if (may_break && span && before + span < first_count && first_count < s->places)
            try_two_lines(s, start, step, first_count);
        for (int tiers = 2; tiers <= MOST_TIERS && s->role == COLUMNS && !before; tiers++)
            if (span + 1 == (s->places + tiers - 1) / tiers) try_tiers(s, start, step, span + 1);
    }
}

static void try_pair(lattice_search *s, point from, point to) {
    const float least_height = 1;
    point gap = moved(to, from, -1);
    bool is_row = gap.x > 0 && apart(gap.y, 0) < MOST_ABOVE;
    bool is_file = gap.y > 0 && apart(gap.x, 0) < MOST_ASIDE && s->role != COLUMNS;
    for (int span = 1; span < s->places; span++) {
        point step = {is_row ? gap.x / span : 0, is_file ? gap.y / span : 0};
        float pitch = step.x + step.y;
        float least_pitch = is_row && s->role != COLUMNS ? NARROWEST_PITCH : 0.93f * least_height;
        if (pitch > least_pitch && pitch < WIDEST_PITCH) try_lines(s, from, step, span);
    }
}

static void find_lattices(lattice_search *s) {
    static const float lone_pitches[] = {1.05f, 1.2f, 1.4f};
    if (s->role != COLUMNS) {
        lattice unseen = NO_LATTICE;
        __builtin_memset(unseen.piles, NO_PILE, sizeof unseen.piles);
        keep_lattice(s, unseen);
    }
    FOR_EACH (from, s->free) {
        point at = s->evidence->at[from];
        for (size_t i = 0; i < sizeof lone_pitches / sizeof *lone_pitches; i++)
            try_lines(s, at, (point){lone_pitches[i], 0}, 0);
        FOR_EACH (to, s->free) try_pair(s, at, s->evidence->at[to]);
    }
}

#endif
