/* An easier game proves a loss only if it reaches all that the real game does. A missing move very
 * seldom changes a verdict, so this compares the positions themselves.
 *
 * For each board on standard input, and each easier game, it prints how many of the real flood's
 * positions it looked for there, and how many of them are missing.
 */
#include <stdio.h>
#include <stdlib.h>

#include "proof/attempt.h"

enum { STATES = 3000, SET_BITS = 14, NEVER = LEVELS };

typedef struct {
    _Alignas(64) char memory[1 << 24];
    arena arena;
    attempt attempt;
    int loose_from, done_below; /* levels */
    table set;
    int count;
    const key *met[STATES];
} survey;

/* The same for every naming of a blind position, where the flood's own naming can tie. */
static key shape(const ground *g, key k) {
    cards pairs = nameless(g, k, frozen_by(g, stuck(k)), false);
    uint64_t sum = 0;
    FOR_EACH (top, pairs ? DECK : 0) {
        uint64_t pile = 0;
        for (int card = top, rest; card != NOTHING; card = g->layout->under[rest][card]) {
            rest = rest_of(k, card);
            pile = hash_key(
                (key){pile, has(pairs, card) ? card % 32 : card, rest == ON_B ? ON_A : rest});
        }
        sum += pile;
    }
    return pairs ? (key){sum, ~0ull, 0} : k;
}

static void remember(survey *s, key k) {
    if (!s->attempt.flood.loose) k = shape(&s->attempt.flood.ground, k);
    uint64_t hash = hash_key(k), *vacancy = table_vacancy(&s->set, &s->arena, k, hash);
    if (!vacancy) return;
    key *kept = allocate(&s->arena, sizeof k, 8);
    *kept = k;
    table_add(&s->set, &s->arena, vacancy, s->met[s->count++] = kept, hash);
}

/* Floods a state at a time. The loose game takes over after `levels` levels. */
static void explore(survey *s, const layout *l, key start, int blindness, int levels) {
    flood *f = &s->attempt.flood;
    s->arena = (arena){s->memory, sizeof s->memory, 8, 0};
    s->set = (table){0};
    s->count = 0;
    s->loose_from = NEVER;
    if (!table_clear(&s->set, &s->arena, SET_BITS)) abort();
    if (!attempt_start(&s->attempt, &s->arena, l, start, blindness)) abort();
    for (int status = FC_RUNNING; status == FC_RUNNING && flood_states(f) < STATES;) {
        if (!levels && !f->loose) f->loose = true, s->loose_from = f->level;
        const reader *open = &f->lane[0]->open;
        if (level_is_done(f)) status = flood_advance(f, f->level + 1), levels--;
        else if (!flood_run(f, NULL, 1)) abort();
        else if (f->lane[0]->has_bucket) remember(s, open->page->keys[PAGE_KEYS - open->left - 1]);
    }
    s->done_below = f->level;
}

static int level_of(const layout *l, key k) {
    return (l->rules.take_back ? 0 : count(at_home(k))) + 52 - count(stuck(k));
}

static void compare(const survey *real, survey *easier, const layout *l) {
    const ground *g = &easier->attempt.flood.ground;
    int sought = 0, missing = 0;
    for (int i = 0; i < real->count; i++) {
        key k = *real->met[i];
        cards frozen = frozen_by(g, stuck(k));
        bool loose = level_of(l, k) >= easier->loose_from;
        /* The loose game may have bared such a card earlier, and sent it home. */
        if (loose && next_home(k) & harmless(l, at_home(k)) & ~frozen) continue;
        key image = tidied(g, loose ? loosened(k) : k, frozen, loose);
        if (level_of(l, image) >= easier->done_below) continue;
        if (!loose) image = shape(g, image);
        sought++;
        missing += !!table_vacancy(&easier->set, &easier->arena, image, hash_key(image));
    }
    printf("%d %d ", sought, missing);
}

int main(void) {
    static const int GAMES[][2] = {
        {THREES_UP, NEVER}, {EIGHTS_UP, NEVER}, {THREES_UP, 0}, {THREES_UP, 3}, {NO_CARD, 3},
    };
    static survey real, easier;
    for (fc_board board; fread(&board, sizeof board, 1, stdin);) {
        layout l;
        key start = load_board(&l, &board).key;
        explore(&real, &l, start, NO_CARD, NEVER);
        for (size_t game = 0; game < sizeof GAMES / sizeof *GAMES; game++) {
            explore(&easier, &l, start, GAMES[game][0], GAMES[game][1]);
            compare(&real, &easier, &l);
        }
        puts("");
    }
}
