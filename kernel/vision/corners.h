/* Finds the corners of cards in a picture. One network offers places at every scale, and another
 * looks closely at each. Scores are logarithms of odds. */
#ifndef CORNERS_H
#define CORNERS_H

#include "vision/convolve.h"

/* As in training/vision/networks.py. A unit is the height of a rank. */
enum { FINDER_STRIDE = 4, FINDER_UNIT = 10, FINDER_OUTPUTS = 8, TILE = 208, MARGIN = 16 };
enum { PATCH_WIDE = 88, PATCH_HIGH = 40, PATCH_X = 14, PATCH_Y = 12, PATCH_UNIT = 14 };
enum { MAX_CORNERS = 200, FINDER_PIXELS = 2100000, SURE_SCORE = 2, LEAST_SCORE = -3 };
enum { ENOUGH = 13 }; /* sure corners, to show that the scale is the cards' */
#define SCALE_STEP 1.7f

typedef struct {
    float x, y, unit, score, rank[13], suit[4];
} corner;

typedef struct {
    const uint8_t *pixels;
    int wide, high, count;
    int looked_at; /* the first so many corners have been accepted by the reader */
    network finder, reader;
    corner corners[MAX_CORNERS];
    float input[MAX_VALUES], spare[MAX_VALUES];
} scene;

INLINE float apart(float a, float b) { return a > b ? a - b : b - a; }
INLINE int rounded(float value) { return (int)(value + 4096.5f) - 4096; }

/* The value with this share of the others below it, or 0 if there is none. It sorts them. */
static float quantile(float *values, int count, float share) {
    for (int i = 1; i < count; i++)
        for (int j = i; j && values[j] < values[j - 1]; j--) {
            float lower = values[j];
            values[j] = values[j - 1];
            values[j - 1] = lower;
        }
    return count ? values[(int)(count * share)] : 0;
}

typedef float colour __attribute__((vector_size(16)));

INLINE colour pixel_at(const scene *s, int x, int y) {
    if (x < 0 || y < 0 || x >= s->wide || y >= s->high) return (colour){0};
    const uint8_t *p = s->pixels + ((size_t)y * s->wide + x) * 4;
    typedef uint8_t bytes __attribute__((vector_size(4), aligned(1)));
    return __builtin_convertvector(*(const bytes *)p, colour);
}

INLINE colour between_pixels(const scene *s, float u, float v) {
    int x = rounded(u - 0.5f), y = rounded(v - 0.5f);
    colour upper = pixel_at(s, x, y), lower = pixel_at(s, x, y + 1);
    upper += (pixel_at(s, x + 1, y) - upper) * (u - x);
    lower += (pixel_at(s, x + 1, y + 1) - lower) * (u - x);
    return upper + (lower - upper) * (v - y);
}

/* Resamples part of the picture into the networks' input. Returns false if it is too flat to
 * hold any ink. */
static bool cut(scene *s, float left, float top, float zoom, int wide, int high) {
    int taps = max(1, (int)(zoom * 0.6f + 0.9f)); /* each blends two pixels in each direction */
    float *out = s->input, darkest = 1, lightest = -1, step = zoom / taps;
    for (int y = 0; y < high; y++)
        for (int x = 0; x < wide; x++) {
            colour sum = {0};
            for (int v = y * taps; v < (y + 1) * taps; v++)
                for (int u = x * taps; u < (x + 1) * taps; u++)
                    sum += between_pixels(s, left + (u + 0.5f) * step - 0.5f,
                                          top + (v + 0.5f) * step - 0.5f);
            sum = sum * (1 / (128.0f * taps * taps)) - 1;
            for (int channel = 0; channel < 3; channel++) *out++ = sum[channel];
            darkest = sum[1] < darkest ? sum[1] : darkest;
            lightest = sum[1] > lightest ? sum[1] : lightest;
        }
    return lightest - darkest > 0.3f;
}

static corner *corner_near(scene *s, float x, float y, float unit) {
    for (corner *c = s->corners + s->count; c-- > s->corners;)
        if (apart(c->x, x) < 0.7f * unit && apart(c->y, y) < 0.55f * unit) return c;
    return NULL;
}

/* Takes the place of a weaker corner at the same spot or, when there is no room, of the weakest. */
static void offer(scene *s, corner found) {
    corner *rival = corner_near(s, found.x, found.y, found.unit);
    if (rival && rival < s->corners + s->looked_at) {
        if (rival->score > SURE_SCORE && apart(rival->unit, found.unit) < 0.3f * found.unit) return;
        rival = NULL; /* the reader will choose between them */
    }
    if (!rival && s->count < MAX_CORNERS) {
        s->corners[s->count++] = found;
        return;
    }
    if (!rival) {
        rival = &s->corners[MAX_CORNERS - 1];
        for (int i = s->looked_at; i < s->count; i++)
            if (s->corners[i].score < rival->score) rival = &s->corners[i];
    }
    if (found.score > rival->score) *rival = found;
}

static void search_tile(scene *s, float left, float top, float zoom) {
    int wide = min(TILE, (int)((s->wide - left) / zoom) + MARGIN);
    int high = min(TILE, (int)((s->high - top) / zoom) + MARGIN), edge = MARGIN / FINDER_STRIDE;
    if (!cut(s, left, top, zoom, wide, high)) return;
    planes map = run_network(&s->finder, (planes){s->input, wide, high}, s->spare);
    for (int y = edge; y < map.high - edge; y++)
        for (int x = edge; x < map.wide - edge; x++) {
            const float *here = map.values + (y * map.wide + x) * FINDER_OUTPUTS;
            bool is_peak = here[0] > LEAST_SCORE;
            for (int i = 0; is_peak && i < 9; i++)
                is_peak = here[((i / 3 - 1) * map.wide + i % 3 - 1) * FINDER_OUTPUTS] <= here[0];
            if (!is_peak || here[3] < -0.6f) continue;
            offer(s, (corner){
                         .x = left + ((x + 0.5f) * FINDER_STRIDE + here[1] * FINDER_UNIT) * zoom,
                         .y = top + ((y + 0.5f) * FINDER_STRIDE + here[2] * FINDER_UNIT) * zoom,
                         .unit = (1 + here[3]) * FINDER_UNIT * zoom,
                         .score = here[0],
                     });
        }
}

static void search_scale(scene *s, float zoom) {
    float side = (TILE - 2 * MARGIN) * zoom;
    for (float top = 0; top < s->high; top += side)
        for (float left = 0; left < s->wide; left += side)
            search_tile(s, left - MARGIN * zoom, top - MARGIN * zoom, zoom);
}

/* What the reader sees at a corner, and where it would put it. */
static corner look_at(scene *s, corner c) {
    float zoom = c.unit / PATCH_UNIT;
    cut(s, c.x - PATCH_X * zoom, c.y - PATCH_Y * zoom, zoom, PATCH_WIDE, PATCH_HIGH);
    const float *seen =
        run_network(&s->reader, (planes){s->input, PATCH_WIDE, PATCH_HIGH}, s->spare).values;
    c.score = seen[0];
    if (c.score > LEAST_SCORE) {
        c.x += seen[1] * c.unit;
        c.y += seen[2] * c.unit;
        c.unit *= 1 + seen[3];
    }
    __builtin_memcpy(c.rank, seen + 4, sizeof c.rank);
    __builtin_memcpy(c.suit, seen + 17, sizeof c.suit);
    return c;
}

/* The mean of two looks. The second is closer, since a J or a Q makes ranks seem taller. */
static corner study(scene *s, corner c, float usual) {
    if (apart(c.unit, usual) < 0.25f * usual) c.unit = usual;
    float unit = c.unit;
    c.unit = unit * 0.98f;
    corner other = look_at(s, c);
    other.unit = unit * 0.86f;
    c = look_at(s, other);
    c.score = (c.score + other.score) / 2;
    for (int i = 0; i < 13; i++) c.rank[i] = (c.rank[i] + other.rank[i]) / 2;
    for (int i = 0; i < 4; i++) c.suit[i] = (c.suit[i] + other.suit[i]) / 2;
    return c;
}

/* Drops the corners that the reader rejects. Gives the usual size of the sure ones, and returns
 * how many have it. */
static int look_at_offers(scene *s, float *unit) {
    float units[MAX_CORNERS];
    int sure = 0;
    int first_new = s->looked_at, offered = s->count;
    s->count = first_new, s->looked_at = 0;
    for (int i = first_new; i < offered; i++) {
        corner c = s->corners[i];
        float size = 0; /* it is believed only at a size that it has settled on */
        for (int looks = 0; apart(c.unit, size) > 0.15f * size && c.score > LEAST_SCORE; looks++) {
            size = c.unit;
            c = look_at(s, c);
            if (looks == 3) c.score = LEAST_SCORE;
        }
        if (c.score > LEAST_SCORE) offer(s, c);
    }
    s->looked_at = s->count;
    for (int i = 0; i < s->count; i++)
        if (s->corners[i].score > SURE_SCORE) units[sure++] = s->corners[i].unit;
    *unit = quantile(units, sure, 0.5f);
    int alike = 0;
    for (int i = 0; i < sure; i++) alike += apart(units[i], *unit) < 0.15f * *unit;
    return alike;
}

/* Keeps the corners that the reader accepts, of about one size. Returns that size. Each scale
 * costs three times the one before, so it stops at the first that suits what it has found. */
static float find_corners(scene *s) {
    float finest = 0.7f, unit = 0;
    while ((float)s->wide * s->high > FINDER_PIXELS * finest * finest) finest *= 1.02f;
    float zoom = finest;
    while (zoom * SCALE_STEP * FINDER_UNIT * 9 < min(s->wide, s->high)) zoom *= SCALE_STEP;
    for (s->count = s->looked_at = 0; zoom > finest * 0.99f; zoom /= SCALE_STEP) {
        search_scale(s, zoom);
        if (look_at_offers(s, &unit) >= ENOUGH && zoom * FINDER_UNIT < 1.25f * unit) break;
    }
    int offered = s->count;
    s->looked_at = 0;
    s->count = 0;
    for (int i = 0; i < offered; i++) {
        corner c = s->corners[i];
        if (c.score < LEAST_SCORE || c.unit < 0.55f * unit || c.unit > 1.5f * unit) continue;
        if ((c = study(s, c, unit)).score > LEAST_SCORE) offer(s, c);
    }
    return unit;
}

#endif
