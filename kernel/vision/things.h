/* The things in a picture: cards and empty places, each known by its top edge. A network, the
 * finder, sees their outlines. Scores are logarithms of odds. */
#ifndef THINGS_H
#define THINGS_H

#include "vision/pixels.h"

/* The finder's outputs and sizes, as in training/vision/finding.py. */
enum { IS_CARD, IS_SLOT, ACROSS, DOWN, WIDER, SLOPE, COVERS, MARKED, RANK_X, RANK_Y, RANK_SIZE };
enum { FINDER_STRIDE = 4, FINDER_CARD = 40, FINDER_OUTPUTS = 16 };

enum { DECK_SIZE = 52, RANK_COUNT = 13, KING_RANK = 12 };
enum { MAX_THINGS = 128, FINDER_PIXELS = 1200000, MAX_VALUES = FINDER_PIXELS * 9 / 2 };
enum { SURE_SCORE = 0, LEAST_SCORE = -3 };

/* Where a card has its rank: the centre, from the middle of the top edge, and the height. They are
 * in widths of the card. */
typedef struct {
    float x, y, size;
    float stretch; /* how much wider than usual its signs are, as a share */
} rank_place;

typedef struct {
    point at; /* the middle of its top edge */
    float width, slope;
    float outline, slot; /* that it looks like a card, or an empty place */
    float legible;       /* that there is a rank at `rank` */
    float card;          /* from its outline and its rank together */
    rank_place rank;
    bool is_searched_around;
    float covers; /* that it lies on another card, in a column */
    float marked; /* that an empty place bears a foundation's sign */
    float ranks[RANK_COUNT], suits[4];
    float shown;       /* how far down it could be seen when its suit was read */
    point level;       /* where it would be if seen face on, in widths of a card */
    float level_width; /* likewise */
} thing;

typedef struct {
    picture picture;
    network finder, rank_reader, suit_reader;
    float *input, *spare; /* each of MAX_VALUES */
    rank_place usual_rank;
    float usual_legible;
    int count;
    thing things[MAX_THINGS];
} scene;

typedef struct {
    float left, top, right, bottom;
} region;

#define FOR_EACH_THING(t, s) for (thing *t = (s)->things; t < (s)->things + (s)->count; t++)

INLINE float score_of(const thing *t) { return greater(t->card, t->slot); }
INLINE bool is_card(const thing *t) { return t->card > t->slot; }
INLINE bool is_legible(const thing *t) { return t->legible > LEAST_SCORE / 2; }
INLINE bool is_sure(const thing *t) { return score_of(t) > SURE_SCORE; }

static bool is_same_edge(const thing *a, const thing *b) {
    const float most_across = 0.45f, most_down = 0.095f;
    float across = b->at.x - a->at.x, width = lesser(a->width, b->width);
    return apart(across, 0) < most_across * width &&
           apart(b->at.y, a->at.y + across * a->slope) < most_down * width;
}

/* Takes the place of a weaker thing at the same spot or, when there is no room, of the weakest. */
static void offer(scene *s, thing found) {
    thing *rival = NULL;
    FOR_EACH_THING(t, s)
    if (is_same_edge(t, &found) && (!rival || score_of(t) > score_of(rival))) rival = t;
    if (!rival && s->count < MAX_THINGS) {
        s->things[s->count++] = found;
        return;
    }
    if (!rival) {
        rival = s->things;
        FOR_EACH_THING(t, s)
        if (score_of(t) < score_of(rival)) rival = t;
    }
    if (score_of(&found) > score_of(rival)) *rival = found;
}

INLINE float square_score(const float *square) { return greater(square[IS_CARD], square[IS_SLOT]); }

/* Offers what the finder sees in a region, shrunk by `zoom`. */
static void search(scene *s, region r, float zoom) {
    const float margin = 2 * FINDER_STRIDE * zoom;
    point corner = {r.left - margin, r.top - margin};
    planes view = {s->input, (int)((r.right + margin - corner.x) / zoom),
                   (int)((r.bottom + margin - corner.y) / zoom)};
    cut(s->picture, (frame){corner, {zoom, 0}, {0, zoom}}, view);
    planes map = run_network(&s->finder, view, s->spare);
    for (int y = 0; y < map.high; y++)
        for (int x = 1; x < map.wide - 1; x++) {
            const float *here = map.values + (y * map.wide + x) * FINDER_OUTPUTS;
            float beside =
                greater(square_score(here - FINDER_OUTPUTS), square_score(here + FINDER_OUTPUTS));
            if (square_score(here) < beside) continue;
            if (here[IS_CARD] < LEAST_SCORE + 1 && here[IS_SLOT] < LEAST_SCORE) continue;
            point in_view = {(x + 0.5f) * FINDER_STRIDE + here[ACROSS] * FINDER_CARD,
                             (y + 0.5f) * FINDER_STRIDE + here[DOWN] * FINDER_CARD};
            offer(s, (thing){.at = moved(corner, in_view, zoom),
                             .width = within(1 + here[WIDER], 0.5f, 2) * FINDER_CARD * zoom,
                             .slope = here[SLOPE],
                             .outline = here[IS_CARD],
                             .slot = here[IS_SLOT],
                             .card = here[IS_CARD],
                             .rank = {here[RANK_X], here[RANK_Y], here[RANK_SIZE], 0},
                             .covers = here[COVERS],
                             .marked = here[MARKED]});
        }
}

/* The usual width of the sure cards, or 0. */
static float usual_width(scene *s) {
    float widths[MAX_THINGS];
    int count = 0;
    FOR_EACH_THING(t, s)
    if (t->card > SURE_SCORE) widths[count++] = t->width;
    return median(widths, count);
}

/* The least zoom from `zoom` up at which the finder has room for a region. */
static float affordable(region r, float zoom) {
    const float margins = 4 * FINDER_STRIDE, growth = 1.02f;
    while (((r.right - r.left) / zoom + margins) * ((r.bottom - r.top) / zoom + margins) >
           FINDER_PIXELS)
        zoom *= growth;
    return zoom;
}

/* How much of a table has been found, and all the room that the rest of it could take. */
static int survey(scene *s, float width, region *room) {
    const float most_misfit = 0.25f, reach = 5 * width;
    region r = {ENDLESS, ENDLESS, 0, 0};
    int found = 0;
    FOR_EACH_THING(t, s) {
        if (!is_sure(t) || apart(t->width, width) > most_misfit * width) continue;
        found += is_card(t) ? 2 : 1;
        r = (region){lesser(r.left, t->at.x), lesser(r.top, t->at.y), greater(r.right, t->at.x),
                     greater(r.bottom, t->at.y)};
    }
    *room = (region){greater(r.left - reach, 0), greater(r.top - reach, 0),
                     lesser(r.right + reach, s->picture.wide),
                     lesser(r.bottom + reach, s->picture.high)};
    return found;
}

/* Searches from coarse to fine until a table shows, and then again at the size that suits it. */
static void find_things(scene *s) {
    enum { PLAINLY_A_TABLE = 24, FEWEST_CARDS_ACROSS = 5 };
    const float most_enlargement = 0.6f, near_enough = 0.12f;
    region whole = {0, 0, s->picture.wide, s->picture.high}, room = whole, best_room = whole;
    float finest = affordable(whole, most_enlargement), zoom = finest, best_width = 0;
    while (2 * zoom * FINDER_CARD * FEWEST_CARDS_ACROSS < s->picture.wide) zoom *= 2;
    for (int most_found = 0; zoom >= finest && most_found < PLAINLY_A_TABLE; zoom /= 2) {
        s->count = 0;
        search(s, whole, zoom);
        float width = usual_width(s);
        int found = survey(s, width, &room);
        if (found > most_found) most_found = found, best_width = width, best_room = room;
    }
    float last_zoom = 2 * zoom,
          fitting = affordable(best_room, greater(best_width / FINDER_CARD, most_enlargement / 2));
    if (best_width != usual_width(s) || !best_width) s->count = 0;
    if (best_width && (!s->count || apart(fitting, last_zoom) > near_enough * fitting))
        search(s, best_room, fitting);
}

/* Drops what the reader has rejected, what is of quite another size, and what was found twice. */
static void weed_out(scene *s) {
    const float narrowest = 0.55f, widest = 1.45f;
    float width = usual_width(s);
    int offered = s->count;
    s->count = 0;
    for (int i = 0; i < offered; i++) {
        thing t = s->things[i];
        bool has_size = t.width > narrowest * width && t.width < widest * width;
        if (score_of(&t) > LEAST_SCORE && has_size) offer(s, t);
    }
}

#endif
