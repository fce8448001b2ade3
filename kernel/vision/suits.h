/* Reads the suit of a card. A network, the suit reader, is shown all that the next card leaves of
 * it, which may be no more than the tip of a pip. */
#ifndef SUITS_H
#define SUITS_H

#include "vision/perspective.h"

/* In pixels of the reader's strip, as in training/vision/reading_suits.py. */
enum { STRIP_WIDE = 88, STRIP_HIGH = 40, STRIP_CARD = 80, ABOVE = 1, BELOW = 3, MOST_SHOWN = 60 };
/* The corner's width and depth, in widths of the card; and the rank's size, in the corner's. */
static const float LEAST_CORNER = 0.5f, MOST_CORNER = 0.85f, CORNER_DEPTH = 0.45f;
static const float RANK_IN_CORNER = 0.3f;

/* `shown` is how far down the card can be seen, in widths of it. Only the `share` of its width that
 * has the rank is looked at, as if that were a whole card. */
static const float *look_at_suit(scene *s, const perspective *v, const thing *t, float shown,
                                 float share) {
    float zoom = share * t->width / STRIP_CARD, leeway = (1 - share) / 2;
    float rows = ABOVE + lesser(shown / share * STRIP_CARD, MOST_SHOWN) + BELOW;
    float aside = within(s->usual_rank.x, -leeway, leeway) / share * STRIP_CARD;
    frame f = shifted(frame_at(v, t->at, zoom, zoom), aside - STRIP_WIDE / 2, -ABOVE);
    f.down = moved((point){0, 0}, f.down, greater(1, rows / STRIP_HIGH));
    planes strip = {s->input, STRIP_WIDE, STRIP_HIGH};
    __builtin_memset(strip.values, 0, STRIP_WIDE * STRIP_HIGH * CHANNELS * sizeof(float));
    cut(s->picture, f, (planes){strip.values, STRIP_WIDE, min((int)(rows + 0.5f), STRIP_HIGH)});
    return run_network(&s->suit_reader, strip, s->spare).values;
}

/* The suit is the one that fits both the whole strip and a closer look at the rank's corner, where
 * small signs are clearer and a busy picture is out of sight. Two looks at an uncovered card
 * add up, but two at a covered one may be the same guess. */
static void read_suit(scene *s, const perspective *v, thing *t, float shown) {
    const float *whole = look_at_suit(s, v, t, shown, 1);
    for (int i = 0; i < 4; i++) t->suits[i] = whole[i] - greatest(whole, 4);
    float share = within(s->usual_rank.size / RANK_IN_CORNER, LEAST_CORNER, MOST_CORNER);
    const float *corner = look_at_suit(s, v, t, lesser(shown, CORNER_DEPTH), share);
    for (int i = 0; i < 4; i++) {
        float near = corner[i] - greatest(corner, 4);
        t->suits[i] = shown < 1 ? lesser(t->suits[i], near) : t->suits[i] + near;
    }
}

/* A card is read again only if the one that covers it has changed. */
static void read_suits(scene *s, const perspective *v, table *piles) {
    FOR_EACH_PILE(p, piles)
    for (int depth = 0; depth < p->height; depth++) {
        thing *t = p->cards[depth];
        float shown = t == foot_of(p) ? 1 : (p->cards[depth + 1]->at.y - t->at.y) / t->width;
        if (shown != t->shown) read_suit(s, v, t, shown);
        t->shown = shown;
    }
}

#endif
