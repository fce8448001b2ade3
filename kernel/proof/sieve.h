/* The sieve decides a position by depth-first search. Before it opens a position of one game, it
 * decides that position's image in the next easier game, in the same way. If the image is lost, so
 * is the position. Each game remembers all that it has decided, by whole keys.
 *
 * Moves go round in circles, so a position is not lost merely because its moves have been tried:
 * one of them may lead back to a position that is still open. But no move lowers progress. When the
 * search backs out of a move that raised it, nothing opened since can reach anything opened before.
 * All their moves lead to one another or to lost positions, so they are all lost.
 *
 * When a win is found, all that is open is taken to be won. That is nearly always so, and no proof
 * rests on it. The harder game then tries first the moves that follow this win.
 *
 * The loose game has dead ends of millions of positions that its easier games do not see. So its
 * search restarts now and then. It forgets what is open, keeps what is lost, and prefers the ways
 * that it has given up least often. The runs grow longer, so that one of them finishes.
 */
#ifndef PROOF_SIEVE_H
#define PROOF_SIEVE_H

#include "core/table.h"
#include "proof/games.h"

/* An open position is listed while its untried successors are among the candidates. */
enum { UNLISTED, LISTED, LOST, WON };
enum { CANDIDATES = 1024 };      /* at least MAX_SUCCESSORS */
enum { OFF_THE_PATH = 1 << 24 }; /* the distance of what was open but not on the way to the win */
/* A run lists so many positions, and one more for every so many that were listed before it. */
enum { LEAST_RUN = 256, RUN_GROWTH = 64 };
enum { GIVEN_UP_BITS = 16, GIVEN_UP_COST = 64 };

/* Entries go by their numbers, which are their places in the arena and never 0. */
typedef struct {
    key key;
    uint32_t status : 2;
    uint32_t parent : 30; /* the entry that it was opened from */
    union {
        uint32_t earlier;  /* while it is open: the open entry before it */
        uint32_t distance; /* once it is won: the moves to the end of the win */
    };
} entry;

typedef struct {
    spot spot;
    uint32_t parent;
    int merit;
} candidate;

/* The search of one game. */
typedef struct {
    table known;
    uint32_t at, last_open; /* entries; 0 between questions */
    int waiting;
    candidate *candidates; /* a stack */
} layer;

typedef struct {
    arena arena;
    uint64_t states;
    ground ground;
    spot start;
    layer layers[GAMES];
    uint8_t *given_up;         /* how often, by a hash of the position; NULL if it never restarts */
    uint64_t listed, run_ends; /* in positions of the loose game */
} sieve;

INLINE entry *entry_at(const sieve *v, uint32_t number) { return (entry *)v->arena.base + number; }

/* What is known of a position, or NULL. With no stuck card, safe moves alone win. */
INLINE const entry *recall(const sieve *v, int game, key k) {
    static const entry FINISHED = {.status = WON};
    if (!outline_for(v->ground.layout, game, k).stuck) return &FINISHED;
    return (const entry *)table_find(&v->layers[game].known, &v->arena, k, hash_key(k));
}

static inline void mark_won(sieve *v, layer *y, uint32_t distance) {
    while (y->last_open) {
        entry *e = entry_at(v, y->last_open);
        bool on_path = y->last_open == y->at;
        if (on_path) y->at = e->parent;
        y->last_open = e->earlier;
        e->status = WON;
        e->distance = on_path ? ++distance : OFF_THE_PATH;
    }
    y->waiting = 0;
}

/* Leaves a position whose moves have all been tried. */
INLINE void back_out(sieve *v, int game) {
    const layout *l = v->ground.layout;
    layer *y = &v->layers[game];
    entry *left = entry_at(v, y->at);
    y->at = left->parent;
    if (y->at && progress_of(l, game, entry_at(v, y->at)->key) == progress_of(l, game, left->key))
        return;
    for (entry *e = NULL; e != left; y->last_open = e->earlier) {
        e = entry_at(v, y->last_open);
        e->status = LOST;
    }
}

INLINE bool restarts(const sieve *v, int game) { return game == REAL_GAME && v->given_up; }
INLINE uint8_t *times_given_up(const sieve *v, key k) {
    return &v->given_up[hash_key(k) >> (64 - GIVEN_UP_BITS)];
}

/* An entry cannot leave its table, so a forgotten one gets a key that no position has. */
static inline void restart(sieve *v, layer *y) {
    for (; y->at; y->at = entry_at(v, y->at)->parent) {
        uint8_t *times = times_given_up(v, entry_at(v, y->at)->key);
        *times += *times < UINT8_MAX;
    }
    for (; y->last_open; y->last_open = entry_at(v, y->last_open)->earlier)
        entry_at(v, y->last_open)->key = (key){~DECK, 0, 0};
    y->waiting = 0;
    v->run_ends = v->listed + LEAST_RUN + v->listed / RUN_GROWTH;
}

/* Stacks a position among its siblings, the best on top, unless its image is known to be lost. */
INLINE void add_candidate(sieve *v, int game, spot s) {
    layer *y = &v->layers[game];
    const layout *l = v->ground.layout;
    int easier = easier_game(l, game), merit = merit_of(l, game, s.key);
    if (game != COUNTING_GAME) {
        const entry *image = recall(v, easier, easier_image(&v->ground, game, s).key);
        if (image && image->status == LOST) return;
        int given_up = restarts(v, game) ? *times_given_up(v, s.key) : 0;
        if (given_up) merit -= GIVEN_UP_COST * given_up;
        else if (image) merit += 2 * OFF_THE_PATH - (int)least(image->distance, OFF_THE_PATH);
    }
    candidate *c = &y->candidates[y->waiting++];
    for (; c > y->candidates && c[-1].parent == y->at && c[-1].merit >= merit; c--) c[0] = c[-1];
    *c = (candidate){s, y->at, merit};
}

/* Lists the successors of the position in hand. Returns true if one is known to be won. A full
 * stack is emptied, and the positions that had candidates in it will be listed again. */
static inline bool list_candidates(sieve *v, int game) {
    layer *y = &v->layers[game];
    entry *e = entry_at(v, y->at);
    cards frozen = frozen_by(&v->ground, outline_for(v->ground.layout, game, e->key).stuck);
    successors next;
    successors_in(&next, &v->ground, game, (spot){e->key, frozen});
    for (int i = 0; i < next.count; i++) table_prefetch(&y->known, hash_key(next.spots[i].key));
    if (y->waiting + next.count > CANDIDATES)
        while (y->waiting) entry_at(v, y->candidates[--y->waiting].parent)->status = UNLISTED;
    e->status = LISTED;
    for (int i = 0; i < next.count; i++) {
        const entry *known = recall(v, game, next.spots[i].key);
        if (!known) {
            add_candidate(v, game, next.spots[i]);
        } else if (known->status == WON) {
            mark_won(v, y, known->distance);
            return true;
        }
    }
    return false;
}

static int sift(sieve *v, int game, spot s, uint64_t until);

/* Decides a new position's image, and then remembers the position as lost or opens it. Returns
 * the image's verdict, which is FC_SOLVED in the easiest game. */
static inline int try_position(sieve *v, int game, spot s, uint64_t until) {
    layer *y = &v->layers[game];
    while (table_is_full(&y->known)) {
        if (v->states >= until) return FC_RUNNING;
        if (!table_grow(&y->known, &v->arena, &v->states)) return FC_OUT_OF_MEMORY;
    }
    int easier = easier_game(v->ground.layout, game), verdict = FC_SOLVED;
    if (game != COUNTING_GAME) verdict = sift(v, easier, easier_image(&v->ground, game, s), until);
    if (verdict != FC_SOLVED && verdict != FC_UNSOLVABLE) return verdict;

    entry *e = allocate(&v->arena, sizeof(entry), sizeof(entry));
    if (!e) return FC_OUT_OF_MEMORY;
    *e = (entry){s.key, verdict == FC_SOLVED ? UNLISTED : LOST, y->at, {y->last_open}};
    uint64_t hash = hash_key(s.key);
    table_add(&y->known, &v->arena, table_vacancy(&y->known, &v->arena, s.key, hash), &e->key,
              hash);
    if (verdict == FC_SOLVED) y->at = y->last_open = (uint32_t)(e - entry_at(v, 0));
    return verdict;
}

/* Decides a position of one game. After FC_RUNNING the next question must be the same one. */
static int sift(sieve *v, int game, spot s, uint64_t until) {
    layer *y = &v->layers[game];
    if (!y->at) {
        const entry *known = recall(v, game, s.key);
        if (known) return known->status == LOST ? FC_UNSOLVABLE : FC_SOLVED;
        int verdict = try_position(v, game, s, until);
        if (verdict != FC_SOLVED) return verdict;
    }
    while (y->at) {
        if (entry_at(v, y->at)->status == UNLISTED) {
            if (v->states >= until) return FC_RUNNING;
            if (restarts(v, game) && v->listed++ == v->run_ends) {
                restart(v, y);
                return FC_RUNNING;
            }
            v->states++;
            if (list_candidates(v, game)) return FC_SOLVED;
        } else if (y->waiting && y->candidates[y->waiting - 1].parent == y->at) {
            spot next = y->candidates[y->waiting - 1].spot;
            int verdict =
                recall(v, game, next.key) ? FC_SOLVED : try_position(v, game, next, until);
            if (verdict == FC_RUNNING || verdict == FC_OUT_OF_MEMORY) return verdict;
            y->waiting--;
        } else {
            back_out(v, game);
        }
    }
    return FC_UNSOLVABLE;
}

/* `memory` is aligned to 64 bytes. False means that it is too small. */
static inline bool sieve_start(sieve *v, char *memory, size_t bytes, const layout *l, key start) {
    *v = (sieve){.arena = {memory, bytes, sizeof(entry)}, .run_ends = LEAST_RUN};
    ground_start(&v->ground, l, start);
    v->start = image_in(&v->ground, REAL_GAME, (spot){start, frozen_by(&v->ground, stuck(start))});
    for (layer *y = v->layers; y < v->layers + GAMES; y++) {
        y->candidates = allocate(&v->arena, CANDIDATES * sizeof(candidate), 64);
        if (!y->candidates || !table_clear(&y->known, &v->arena, LEAST_BITS)) return false;
    }
    if (!has_pinned_game(l)) return true;
    v->given_up = allocate_zeroed(&v->arena, 1 << GIVEN_UP_BITS);
    return v->given_up;
}

static inline int sieve_run(sieve *v, uint64_t until) {
    int verdict;
    do verdict = sift(v, REAL_GAME, v->start, until);
    while (verdict == FC_RUNNING && v->states < until);
    return verdict;
}

#endif
