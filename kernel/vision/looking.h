/* From pixels to piles: finds things, levels them, reads them, and looks again where a column has
 * room for a card that the finder passed over. */
#ifndef LOOKING_H
#define LOOKING_H

#include "vision/ranks.h"
#include "vision/suits.h"

/* Whether a rank would lie on some card above, which may have one upside down at its foot. */
static bool is_on_card_above(scene *s, const thing *guess) {
    const float usual_height = 1.42f;
    point rank = moved(guess->level, (point){guess->rank.x, guess->rank.y}, 1);
    FOR_EACH_THING(t, s)
    if (t->card > SURE_SCORE && apart(rank.x, t->level.x) < 0.5f && rank.y > t->level.y &&
        rank.y < t->level.y + usual_height)
        return true;
    return false;
}

/* Looks `down` widths of a card below another, for one more. */
static void look_near(scene *s, const perspective *v, const thing *known, float down) {
    const float unseen_outline = -2;
    thing guess = *known;
    guess.at = moved(known->at, (point){lean_at(v, known->at), 1}, down * known->width);
    guess.outline = unseen_outline, guess.slot = -ENDLESS;
    guess.covers = down, guess.shown = 0, guess.is_searched_around = false;
    read_rank(s, v, &guess);
    FOR_EACH_THING(t, s)
    if (is_same_edge(t, &guess) && is_card(t)) return;
    if (down < 0 && is_on_card_above(s, &guess)) return;
    if (guess.card > FAINTEST_CARD && s->count < MAX_THINGS) s->things[s->count++] = guess;
}

/* Columns may be squeezed or spread, so each has a step of its own. */
static float step_of(const pile *p, const table *piles) {
    float steps[DECK_SIZE];
    for (int i = 1; i < p->height; i++)
        steps[i - 1] = p->cards[i]->level.y - p->cards[i - 1]->level.y;
    return p->height > 3 ? median(steps, p->height - 1) : piles->step;
}

static const float ROOM_FOR_A_CARD = 1.6f; /* in steps */

/* Returns whether it found any card. */
static bool fill_gaps(scene *s, const perspective *v, table *piles) {
    enum { MOST_STEPS = 4 };
    int known = s->count;
    FOR_EACH_PILE(p, piles)
    for (int depth = 0; depth < p->height; depth++) {
        thing *t = p->cards[depth];
        if (t->is_searched_around || t->card < FAINTEST_CARD / 2) continue;
        t->is_searched_around = true;
        float step = step_of(p, piles);
        if (!depth) look_near(s, v, t, -step);
        if (t == foot_of(p)) {
            look_near(s, v, t, step);
            continue;
        }
        float gap = p->cards[depth + 1]->level.y - t->level.y;
        int steps = min((int)(gap / step + 2 - ROOM_FOR_A_CARD), MOST_STEPS);
        for (int n = 1; n < steps; n++) look_near(s, v, t, gap * n / steps);
    }
    return s->count > known;
}

/* A button's picture may look like a rank, but like no one rank in particular. */
static void discount_buttons(scene *s) {
    const float plain_lead = 5, plain_outline = 1.5f, most_weight = 2;
    FOR_EACH_THING(t, s)
    t->card -= greater(plain_lead - lead_of(t->ranks, RANK_COUNT), 0) *
               within(plain_outline - t->outline, 0, most_weight);
}

/* What is not plain itself must be level with something sure, or close to it. So a figure in a
 * status bar is no card. */
static void drop_outliers(scene *s) {
    const float plain = 1.5f, sure = 0.5f, most_above = 0.33f, close = 2;
    FOR_EACH_THING(t, s) {
        bool is_kept = greater(t->outline, t->slot) > plain;
        FOR_EACH_THING(other, s) {
            float down = apart(t->level.y, other->level.y);
            bool is_near = down < most_above || (down < close && is_in_line(t, other));
            bool is_firm = other->slot > sure || lesser(other->outline, other->card) > sure;
            is_kept |= other != t && is_near && is_firm;
        }
        if (!is_kept) t->card = t->slot = -ENDLESS;
    }
}

/* An empty place may be marked with an ace or a king, but any other rank is a card's. */
static void fill_ranked_places(scene *s) {
    const float plain_lead = 4;
    FOR_EACH_THING(t, s) {
        bool is_mark = greater(t->ranks[0], t->ranks[KING_RANK]) == greatest(t->ranks, RANK_COUNT);
        if (t->slot > SURE_SCORE && t->card > SURE_SCORE && !is_mark &&
            lead_of(t->ranks, RANK_COUNT) > plain_lead)
            t->card = greater(t->card, t->slot), t->slot = -ENDLESS;
    }
}

/* Whether it lies by itself, or in step with the cards of a column. */
static bool has_room(scene *s, const thing *t, float step) {
    const float clearance = 0.95f, most_out_of_step = 0.2f, plainer_outline = 2;
    float nearest = ENDLESS;
    FOR_EACH_THING(other, s) {
        float down = t->level.y - other->level.y;
        if (other != t && other->card > SURE_SCORE && is_in_line(t, other) && down > -clearance &&
            down < 1.5f * clearance)
            nearest = lesser(nearest, apart(down, 0));
    }
    return nearest == ENDLESS ||
           (t->outline > plainer_outline && apart(nearest, step) < most_out_of_step * step);
}

/* A likely outline may be a card whose rank is hidden, cut off or not printed. It stays only if the
 * deck has a name left for it. */
static void admit_illegible(scene *s) {
    const float likely_outline = -1, barely_a_card = 0.5f, step = usual_step(s);
    FOR_EACH_THING(t, s) {
        if (t->card > FAINTEST_CARD || t->outline < likely_outline + greater(t->slot, 0)) continue;
        if (has_room(s, t, step))
            t->card = barely_a_card, t->legible = lesser(t->legible, LEAST_SCORE);
    }
}

/* Returns false if there are no cards. */
static bool look_over(scene *s, perspective *v, table *piles) {
    find_things(s);
    weed_out(s);
    if (!usual_width(s)) return false;
    *v = level_scene(s, piles);
    find_usual_rank(s, v, piles);
    FOR_EACH_THING(t, s) read_rank(s, v, t);
    if (!usual_width(s)) return false;
    discount_buttons(s);
    fill_ranked_places(s);
    admit_illegible(s);
    drop_outliers(s);
    weed_out(s);
    do gather_piles(piles, s);
    while (fill_gaps(s, v, piles));
    read_suits(s, v, piles);
    return true;
}

#endif
