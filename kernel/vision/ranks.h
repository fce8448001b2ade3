/* Reads the rank of a card. A network, the rank reader, is shown a patch with the rank in its
 * middle and of one size, wherever the deck has it. */
#ifndef RANKS_H
#define RANKS_H

#include "vision/perspective.h"

/* The reader's outputs, and its patch, as in training/vision/reading_ranks.py. */
enum { IS_RANK, RANK_ACROSS, RANK_DOWN, RANK_TALLER, RANKS };
enum { PATCH = 32, PATCH_RANK = 14 };

static void cut_patch(scene *s, const perspective *v, const thing *t, planes patch) {
    frame card = frame_at(v, t->at, t->width, t->width);
    point middle = shifted(card, t->rank.x, t->rank.y).corner;
    float zoom = t->rank.size * t->width / PATCH_RANK;
    frame rank = frame_at(v, middle, zoom * (1 + t->rank.stretch), zoom);
    cut(s->picture, shifted(rank, -PATCH / 2, -PATCH / 2), patch);
}

/* What the reader sees at a card's rank, and where it would put it. */
static thing look_at(scene *s, const perspective *v, thing t) {
    const float fewest_pixels = 6.5f, largest = 0.7f;
    planes patch = {s->input, PATCH, PATCH};
    t.rank.size = within(t.rank.size, fewest_pixels / t.width, largest);
    cut_patch(s, v, &t, patch);
    const float *seen = run_network(&s->rank_reader, patch, s->spare).values;
    t.legible = seen[IS_RANK];
    __builtin_memcpy(t.ranks, seen + RANKS, sizeof t.ranks);
    if (t.legible < LEAST_SCORE) return t;
    t.rank.x += seen[RANK_ACROSS] * t.rank.size * (1 + t.rank.stretch);
    t.rank.y += seen[RANK_DOWN] * t.rank.size;
    t.rank.size *= 1 + seen[RANK_TALLER];
    return t;
}

typedef struct {
    int count;
    float xs[MAX_THINGS], ys[MAX_THINGS], sizes[MAX_THINGS];
} rank_places;

static void add_rank_place(rank_places *all, rank_place one) {
    all->xs[all->count] = one.x, all->ys[all->count] = one.y, all->sizes[all->count++] = one.size;
}

static rank_place median_place(rank_places *all) {
    return (rank_place){median(all->xs, all->count), median(all->ys, all->count),
                        median(all->sizes, all->count), 0};
}

typedef struct {
    rank_place place;
    float legible; /* as a rule */
    float clarity; /* up to 1 */
} trial;

/* The pile with most of the look of cards, of those not yet `used`; or -1. */
static int plainest_pile(const table *piles, uint64_t used) {
    int plainest = -1;
    float most = 0;
    for (int i = 0; i < piles->count; i++) {
        const pile *p = &piles->piles[i];
        float sum = 0;
        for (int depth = 0; depth < p->height; depth++) sum += p->cards[depth]->outline;
        if (sum > most && is_sure(p->head) && !has(used, i)) most = sum, plainest = i;
    }
    return plainest;
}

/* Moves a guess to where the reader finds the ranks of the piles' first cards, whose top edges are
 * the plainest. */
static trial try_rank_place(scene *s, const perspective *v, table *piles, rank_place guess) {
    enum { MOST_TRIED = 8 };
    const float plain = 7, widest_margin = 0.16f;
    rank_places found = {0};
    float legibles[MOST_TRIED], clarity = 0;
    int tried = 0;
    for (uint64_t used = 0; tried < MOST_TRIED; tried++) {
        int plainest = plainest_pile(piles, used);
        if (plainest < 0) break;
        used |= just(plainest);
        thing seen = *piles->piles[plainest].head;
        seen.rank = guess;
        seen = look_at(s, v, seen);
        if (is_legible(&seen)) seen = look_at(s, v, seen);
        if (seen.legible < SURE_SCORE || seen.rank.y > widest_margin + seen.rank.size) continue;
        legibles[found.count] = seen.legible;
        add_rank_place(&found, seen.rank);
        clarity += lesser(seen.legible, plain) + lesser(lead_of(seen.ranks, RANK_COUNT), plain);
    }
    if (!found.count) return (trial){.place = guess};
    rank_place place = median_place(&found);
    place.stretch = guess.stretch;
    return (trial){place, median(legibles, found.count), clarity / (2 * plain * tried)};
}

/* A deck has all its ranks in one place. The finder's guess is tried first, then common places,
 * and then the best of them in case the picture is stretched. */
static void find_usual_rank(scene *s, const perspective *v, table *piles) {
    static const rank_place common[] = {
        {.x = -0.39f, .y = 0.15f, .size = 0.17f}, {.x = -0.31f, .y = 0.22f, .size = 0.28f},
        {.x = 0.38f, .y = 0.14f, .size = 0.16f},  {.x = 0.3f, .y = 0.2f, .size = 0.26f},
        {.x = 0.17f, .y = 0.16f, .size = 0.2f},   {.x = 0, .y = 0.2f, .size = 0.26f},
        {.x = -0.15f, .y = 0.2f, .size = 0.24f},  {.x = -0.25f, .y = 0.29f, .size = 0.42f}};
    static const float stretches[] = {0, 0.4f, -0.25f};
    const float good_enough = 0.8f, worth_a_change = 0.03f;
    rank_places seen = {0};
    FOR_EACH_THING(t, s)
    if (t->card > SURE_SCORE) add_rank_place(&seen, t->rank);
    trial best = try_rank_place(s, v, piles, median_place(&seen));
    for (size_t i = 0; i < sizeof common / sizeof *common && best.clarity < good_enough; i++) {
        trial other = try_rank_place(s, v, piles, common[i]);
        if (other.clarity > best.clarity + worth_a_change) best = other;
    }
    rank_place place = best.place;
    for (size_t i = 0; i < sizeof stretches / sizeof *stretches; i++) {
        place.stretch = stretches[i];
        trial other = try_rank_place(s, v, piles, place);
        if (!i || other.clarity > best.clarity + worth_a_change) best = other;
        if (best.clarity >= good_enough) break;
    }
    s->usual_rank = best.place, s->usual_legible = best.legible;
}

/* Looks where the rank should be and, if a card's outline is there, a little above and below. */
static thing find_rank(scene *s, const perspective *v, thing t) {
    static const float shifts[] = {0, -0.5f, 0.5f}; /* in heights of a rank */
    thing best = t;
    best.legible = -ENDLESS;
    for (size_t i = 0; i < sizeof shifts / sizeof *shifts; i++) {
        t.rank = s->usual_rank;
        t.rank.y += shifts[i] * t.rank.size;
        thing seen = look_at(s, v, t);
        if (seen.legible > best.legible) best = seen;
        if (best.legible > s->usual_legible / 2 || t.outline < SURE_SCORE) break;
    }
    return best;
}

/* Takes the mean of two looks. The second is closer, since a J or a Q makes ranks seem taller. */
static void read_rank(scene *s, const perspective *v, thing *t) {
    const float closer = 0.88f, most_from_outline = 2, least_share = 0.55f, most_needed = 4.5f;
    const float widest = 1.15f;
    thing first = find_rank(s, v, *t);
    if (!is_legible(&first) && t->outline > SURE_SCORE && t->level_width > widest) {
        t->width /= t->level_width; /* the finder may have taken in more than the card */
        first = find_rank(s, v, *t);
    }
    thing second = first;
    if (first.legible > LEAST_SCORE) {
        first.rank.size = s->usual_rank.size;
        first = look_at(s, v, first);
        first.rank.size = s->usual_rank.size * closer;
        second = look_at(s, v, first);
    }
    t->legible = (first.legible + second.legible) / 2;
    for (int i = 0; i < RANK_COUNT; i++) t->ranks[i] = (first.ranks[i] + second.ranks[i]) / 2;
    t->card = t->legible - lesser(s->usual_legible * least_share, most_needed) +
              within(t->outline, -most_from_outline, most_from_outline);
    if (is_legible(t)) t->at.y += (second.rank.y - s->usual_rank.y) * t->width;
    level_thing(v, t);
}

#endif
