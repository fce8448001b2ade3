/* Reads the suit of a card. A network, the suit reader, is shown all that the next card leaves of it,
 * which may be no more than the tip of a pip. */
#ifndef SUITS_H
#define SUITS_H

#include "vision/perspective.h"

/* In pixels of the reader's strip, as in training/vision/reading_suits.py. */
enum { STRIP_WIDE = 88, STRIP_HIGH = 40, STRIP_CARD = 80, ABOVE = 1, BELOW = 3, MOST_SHOWN = 60 };

/* `shown` is how far down the card can be seen, in widths of it. */
static void read_suit(scene *s, const perspective *v, thing *t, float shown) {
    float zoom = t->width / STRIP_CARD;
    float rows = ABOVE + lesser(shown * STRIP_CARD, MOST_SHOWN) + BELOW;
    frame f = shifted(frame_at(v, t->at, zoom, zoom), -STRIP_WIDE / 2, -ABOVE);
    f.down = moved((point){0, 0}, f.down, greater(1, rows / STRIP_HIGH));
    planes strip = {s->input, STRIP_WIDE, STRIP_HIGH};
    __builtin_memset(strip.values, 0, STRIP_WIDE * STRIP_HIGH * CHANNELS * sizeof(float));
    cut(s->picture, f, (planes){strip.values, STRIP_WIDE, min((int)(rows + 0.5f), STRIP_HIGH)});
    __builtin_memcpy(t->suits, run_network(&s->suit_reader, strip, s->spare).values,
                     sizeof t->suits);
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
