/* Gathers things into piles: cards that overlap downwards, single cards, and empty places.
 * Lengths are in widths of a card. */
#ifndef PILES_H
#define PILES_H

#include "vision/things.h"

enum { FAINTEST_CARD = -2, FAINTEST_SLOT = -3 }; /* scores */
enum { MAX_PILES = 64 };                         /* so that a set of them fits a word */

typedef struct {
    thing *head; /* its first card, or its empty place */
    int height;
    thing *cards[DECK_SIZE];
} pile;

typedef struct {
    int count;
    region bounds; /* of the picture */
    float step;    /* the usual distance from a covered card to the next */
    pile piles[MAX_PILES];
} table;

#define FOR_EACH_PILE(p, t) for (pile *p = (t)->piles; p < (t)->piles + (t)->count; p++)

INLINE thing *foot_of(const pile *p) { return p->height ? p->cards[p->height - 1] : p->head; }

static bool is_in_line(const thing *upper, const thing *lower) {
    const float most_aside = 0.3f, most_misfit = 0.35f;
    return apart(upper->level.x, lower->level.x) < most_aside &&
           apart(upper->level_width, lower->level_width) < most_misfit;
}

static float usual_step(scene *s) {
    const float longest = 1.2f, if_unknown = 0.4f;
    float steps[MAX_THINGS];
    int count = 0;
    FOR_EACH_THING(lower, s) {
        float step = longest;
        FOR_EACH_THING(upper, s)
        if (upper->card > SURE_SCORE && upper->level.y < lower->level.y && is_in_line(upper, lower))
            step = lesser(step, lower->level.y - upper->level.y);
        if (lower->card > SURE_SCORE && lower->covers > 0 && step < longest) steps[count++] = step;
    }
    return count ? median(steps, count) : if_unknown;
}

/* A card that is seen to cover another may be further off, since one between may be unseen. One
 * that seems to cover none is not joined to a column by a guess. */
static bool continues(const pile *p, const thing *t, float step) {
    const float surely_overlapping = 0.7f, shortest_card = 1, usual_card = 1.25f;
    float reach = within(1.4f * step, surely_overlapping, shortest_card);
    if (t->covers > 0) reach = within(2.3f * step, shortest_card, usual_card);
    if (t->covers < 0 && p->height > 1 && !is_sure(foot_of(p))) return false;
    return p->height && is_in_line(foot_of(p), t) && t->level.y - foot_of(p)->level.y < reach;
}

/* A frame on a court card, say, or the outline of the place that the pile lies on. */
static bool lies_within(const pile *p, const thing *t) {
    const float most_aside = 0.7f, above = 0.3f, below = is_sure(t) || is_card(t) ? 0.7f : 1.3f;
    return apart(p->head->level.x, t->level.x) < most_aside * p->head->level_width &&
           t->level.y > p->head->level.y - above && t->level.y < foot_of(p)->level.y + below;
}

static bool is_clear(table *piles, const thing *t) {
    FOR_EACH_PILE(p, piles)
    if (lies_within(p, t) && (!is_card(t) || !is_sure(t) || is_sure(p->head))) return false;
    return piles->count < MAX_PILES;
}

/* What is faint, and of an odd size or cut off by the picture's top, is most often a button. */
static bool is_worth_a_place(const thing *t) {
    const float least_margin = 0.1f, most_misfit = 0.18f;
    if (is_card(t)) return t->card > FAINTEST_CARD;
    bool is_odd = t->at.y < least_margin * t->width || apart(t->level_width, 1) > most_misfit;
    return t->slot > (is_odd ? SURE_SCORE : FAINTEST_SLOT);
}

static void add_card(table *piles, thing *t) {
    pile *under = NULL;
    FOR_EACH_PILE(p, piles)
    if (continues(p, t, piles->step) && p->height < DECK_SIZE) under = p;
    if (under) under->cards[under->height++] = t;
    else if (is_clear(piles, t)) piles->piles[piles->count++] = (pile){t, 1, {t}};
}

/* Cards are taken from the top down, and then empty places from the surest. */
static void gather_piles(table *piles, scene *s) {
    thing *order[MAX_THINGS];
    float keys[MAX_THINGS];
    const float after_cards = 1000;
    int count = 0;
    FOR_EACH_THING(t, s) {
        if (!is_worth_a_place(t)) continue;
        float key = is_card(t) ? t->level.y : after_cards - t->slot;
        int at = count++;
        for (; at && keys[at - 1] > key; at--) keys[at] = keys[at - 1], order[at] = order[at - 1];
        keys[at] = key, order[at] = t;
    }
    piles->count = 0;
    piles->step = usual_step(s);
    for (int i = 0; i < count; i++)
        if (is_card(order[i])) add_card(piles, order[i]);
        else if (is_clear(piles, order[i])) piles->piles[piles->count++] = (pile){.head = order[i]};
}

#endif
