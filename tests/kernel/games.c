/* Checks the proof's games against plain single moves. A missing move very seldom changes a
 * verdict, so these look at the positions themselves.
 *
 * Usage: games CHECK LIMIT < boards. For each board it prints how many things it checked, and how
 * many of them were wrong.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "proof/witness.h"

static _Alignas(64) char memory[1 << 27];
static arena heap;
static layout rules;
static ground floor_plan;
static const layout *const l = &rules;
static const ground *const g = &floor_plan;
static uint64_t checked, wrong;
static int limit;

static void check(bool holds) {
    checked++;
    wrong += !holds;
}

/* ---- Sets of keys, in the order in which they were added ---- */

typedef struct {
    table table;
    int count, room;
    key *keys;
} key_set;

static key_set new_set(int room) {
    key_set set = {.room = room, .keys = allocate(&heap, room * sizeof(key), 8)};
    if (!set.keys || !table_clear(&set.table, &heap, LEAST_BITS)) abort();
    return set;
}

static bool holds(const key_set *set, key k) {
    return table_find(&set->table, &heap, k, hash_key(k));
}

/* Returns whether it is new. */
static bool add(key_set *set, key k) {
    uint64_t hash = hash_key(k), *vacancy = table_vacancy(&set->table, &heap, k, hash);
    if (!vacancy) return false;
    if (set->count == set->room) abort();
    set->keys[set->count] = k;
    table_add(&set->table, &heap, vacancy, &set->keys[set->count++], hash);
    for (uint64_t steps = 0; table_is_full(&set->table);)
        if (!table_grow(&set->table, &heap, &steps)) abort();
    return true;
}

/* ---- The games ---- */

#define FOR_EACH_GAME(game) \
    for (int game = REAL_GAME; game >= 0; game = game ? easier_game(l, game) : -1)

static spot spot_in(int game, key k) {
    return (spot){k, frozen_by(g, outline_for(l, game, k).stuck)};
}
static spot image_of(int game, key real) { return image_in(g, game, spot_in(REAL_GAME, real)); }

static position position_of(key k) {
    return (position){k, top_cards(l, k, frozen_by(g, stuck(k)))};
}

/* The positions after each single card or unlimited run that may move, and no safe moves. */
static int plain_moves(position *out, position p, cards left_out) {
    move_sets moves =
        legal_moves(l, &p, l->rules.supermove == FC_UNLIMITED ? FC_UNLIMITED : FC_SINGLE);
    int total = 0;
    for (int rest = ON_A; rest < RESTS; rest++)
        FOR_EACH (card, moves.to[rest] & ~(rest == HOME ? 0 : left_out)) {
            out[total] = p;
            play(l, &out[total++], step_to(rest, card));
        }
    return total;
}

/* The same for every naming of a position, and made without the kernel's own renaming. */
static key shape(int game, key k) {
    if (!NAMELESS_RANKS[game]) return k;
    cards nameless = free_cards(k, frozen_by(g, stuck(k))) & NAMELESS_RANKS[game];
    uint64_t sum = 0;
    FOR_EACH (top, DECK & ~at_home(k)) {
        uint64_t pile = 0;
        for (int card = top, rest; card != NOTHING; card = l->under[rest][card]) {
            rest = rest_of(k, card);
            cards name = has(nameless, card) ? kinds_of(l, just(card)) : just(card);
            pile = hash_key((key){pile, name, has(built(k), card) ? ON_A : rest});
        }
        sum += pile;
    }
    return (key){sum, stuck(k), at_home(k)};
}

/* Adds the shapes of all that a kept position stands for, once its safe moves are made. */
static void add_stood_for(key_set *shapes, int game, spot s) {
    if (due_cards(l, outline_for(l, game, s.key).home, s.frozen)) {
        successors next;
        successors_in(&next, g, game, s);
        for (int i = 0; i < next.count; i++) add_stood_for(shapes, game, next.spots[i]);
    } else if (add(shapes, shape(game, s.key)) && game != COUNTING_GAME && free_cells(l, s.key)) {
        FOR_EACH (card, top_cards(l, s.key, s.frozen) & built(s.key))
            add_stood_for(shapes, game, after_step(g, s, step_to(CELL, card)));
    }
}

/* Every position of a game that can be reached, or `limit` and a few more. */
static key_set flood(int game, key start) {
    key_set met = new_set(limit + MAX_SUCCESSORS);
    add(&met, image_of(game, start).key);
    for (int done = 0; done < met.count && met.count < limit; done++) {
        successors next;
        successors_in(&next, g, game, spot_in(game, met.keys[done]));
        for (int i = 0; i < next.count; i++) add(&met, next.spots[i].key);
    }
    return met;
}

static key_set plain_flood(position start) {
    key_set met = new_set(limit + MAX_STEPS);
    add(&met, start.key);
    for (int done = 0; done < met.count && met.count < limit; done++) {
        position next[MAX_STEPS];
        for (int i = plain_moves(next, position_of(met.keys[done]), 0); i--;)
            add(&met, next[i].key);
    }
    return met;
}

/* ---- The checks ---- */

static bool has_sure_build(spot s) {
    outline o = outline_in(s.key);
    return sure_builds(l, o, arrange(g, o, s.frozen).bare, afloat(g, o, s.frozen));
}

static void check_moves_from(position p, int game) {
    spot image = image_of(game, p.key);
    if (game == COUNTING_GAME && has_sure_build(image)) return; /* the pairs check that */
    successors next;
    successors_in(&next, g, game, image);
    key_set shapes = new_set(1 << 16);
    add_stood_for(&shapes, game, image);
    for (int i = 0; i < next.count; i++) add_stood_for(&shapes, game, next.spots[i]);

    position real[MAX_STEPS];
    for (int i = plain_moves(real, p, pointless_to_move(l, p.key)); i--;) {
        settle(l, &real[i]);
        key k = real[i].key;
        check(holds(&shapes, game == COUNTING_GAME ? image_of(game, k).key : shape(game, k)));
    }
}

static position any_of(const position *next, int choices, position from, int walked) {
    return next[(hash_key(from.key) * (2 * walked + 1) >> 40) % choices];
}

/* The live cards that no moves from parent to parent can bare, found by trying them all. */
static cards never_bare(position p) {
    size_t mark = heap.used;
    cards covered = DECK & ~(at_home(p.key) | frozen_by(g, stuck(p.key)));
    key_set met = new_set(1 << 16);
    add(&met, p.key);
    for (int done = 0; done < met.count && met.count < met.room - MAX_STEPS; done++) {
        position at = position_of(met.keys[done]), next[MAX_STEPS];
        covered &= ~at.top;
        for (int i = plain_moves(next, at, ~built(p.key)); i--;)
            if (at_home(next[i].key) == at_home(p.key)) add(&met, next[i].key);
    }
    bool is_whole = met.count < met.room - MAX_STEPS;
    release(&heap, mark);
    return is_whole ? covered : 0;
}

/* Whether a position of the loose or the pinned game stands for a real one. */
static bool stands_for(int game, spot s, position real) {
    outline kept = outline_for(l, game, s.key), shown = outline_of(l, real.key);
    if (kept.stuck != shown.stuck || kept.home != shown.home) return false;
    if (game == PINNED_GAME) return !(never_bare(real) & ~pins_in(s).suspects);
    FOR_EACH (card, built(s.key))
        if (rest_of(s.key, card) != rest_of(real.key, card)) return false;
    return true;
}

/* Takes `s` to a successor that stands for `real`, by way of any choices of parents. */
static bool follow(int game, spot *s, position real) {
    successors next;
    successors_in(&next, g, game, *s);
    for (spot *to = next.spots; to < next.spots + next.count; to++) {
        bool is_choice = game == REAL_GAME && is_choosing(to->key);
        if (is_choice ? follow(game, to, real) : stands_for(game, *to, real)) {
            *s = *to;
            return true;
        }
    }
    return false;
}

/* These games remember how a position came about, so each keeps pace with a whole random walk. */
static void check_pinned_walk(position p, int game) {
    settle(l, &p);
    spot s = image_of(game, p.key);
    for (int walked = 0; walked < 4 * limit; walked++) {
        if (game == REAL_GAME) check(stands_for(PINNED_GAME, easier_image(g, game, s), p));
        position next[MAX_STEPS];
        int choices = plain_moves(next, p, pointless_to_move(l, p.key));
        if (!choices) return;
        for (int i = 0; i < choices; i++) settle(l, &next[i]);
        position chosen = any_of(next, choices, p, walked);
        spot before = s;
        for (int i = 0; i < choices; i++) {
            spot after = before;
            check(stands_for(game, before, next[i]) || follow(game, &after, next[i]));
            if (!memcmp(&next[i], &chosen, sizeof chosen)) s = after;
        }
        p = chosen;
    }
}

/* Along a random walk, the image of each real move is a move of each game. */
static void check_images(position p) {
    size_t mark = heap.used;
    FOR_EACH_GAME (game)
        if (has_pinned_game(l) && game != COUNTING_GAME) check_pinned_walk(p, game);
    for (int walked = 0; walked < limit; walked++) {
        settle(l, &p);
        FOR_EACH_GAME (game) {
            if (!has_pinned_game(l) || game == COUNTING_GAME) check_moves_from(p, game);
            release(&heap, mark);
        }
        position next[MAX_STEPS];
        int choices = plain_moves(next, p, 0);
        if (!choices) return;
        p = any_of(next, choices, p, walked);
    }
}

static key_set pairs_in(const key_set *met, int game) {
    key_set pairs = new_set(met->count);
    for (int i = 0; i < met->count; i++) {
        outline o = outline_for(l, game, met->keys[i]);
        add(&pairs, (key){o.stuck, 0, o.home});
    }
    return pairs;
}

static void check_matched(const key_set *needed, const key_set *reached) {
    for (const key *pair = needed->keys; pair < needed->keys + needed->count; pair++) {
        bool is_matched = false;
        for (const key *k = reached->keys; !is_matched && k < reached->keys + reached->count; k++)
            is_matched = !(k->a & ~pair->a) && !(pair->out & ~k->out);
        check(is_matched);
    }
}

/* Each game matches or betters every pair of stuck cards and cards home that plain moves reach.
 * The real game reaches nothing better than they do. */
static void check_pairs(position start) {
    key_set plain = plain_flood(start), needed = pairs_in(&plain, REAL_GAME);
    FOR_EACH_GAME (game) {
        key_set met = flood(game, start.key), reached = pairs_in(&met, game);
        if (met.count < limit) check_matched(&needed, &reached);
        if (game == REAL_GAME && plain.count < limit) check_matched(&reached, &needed);
    }
}

static bool is_remembered_lost(const sieve *v, int game, spot s) {
    const entry *e = recall(v, game, s.key);
    return e && e->status == LOST;
}

static bool has_lost_image(const sieve *v, int game, spot s) {
    if (game == COUNTING_GAME) return false;
    return is_remembered_lost(v, easier_game(l, game), easier_image(g, game, s));
}

static void check_lost_entry(const sieve *v, int game, spot s) {
    if (!is_remembered_lost(v, game, s) || has_lost_image(v, game, s)) return;
    successors next;
    successors_in(&next, g, game, s);
    for (int i = 0; i < next.count; i++)
        check(is_remembered_lost(v, game, next.spots[i]) || has_lost_image(v, game, next.spots[i]));
}

static void check_line(const sieve *v, position p) {
    static line chosen, complete;
    check(sieve_line(v, p, &chosen) && complete_line(&complete, &chosen, l, p, false));
    for (int i = 0; i < complete.length; play(l, &p, complete.steps[i++]))
        check(is_legal(l, &p, complete.steps[i]));
    check(is_won(p.key));
}

/* All that the sieve calls lost has a lost image or only lost successors, and its wins are legal.
 */
static void check_sieve(position start) {
    sieve v;
    if (!sieve_start(&v, memory, sizeof memory, l, start.key)) abort();
    int status = FC_RUNNING;
    while (status == FC_RUNNING && v.states < (uint64_t)limit) status = sieve_run(&v, v.states + 7);
    if (status == FC_SOLVED) check_line(&v, start);
    if (status == FC_UNSOLVABLE) check(is_remembered_lost(&v, REAL_GAME, v.start));
    FOR_EACH_GAME (game) {
        const table *known = &v.layers[game].known;
        for (uint64_t *slot = known->slots; slot < known->slots + just(known->bits); slot++)
            if (*slot)
                check_lost_entry(&v, game,
                                 spot_in(game, *(key *)referent(&v.arena, (uint32_t)*slot)));
    }
}

/* Counts the positions that the real game's tidy ones stand for; 0 if they are too many. */
static void count_positions(position start) {
    key_set met = flood(REAL_GAME, start.key), all = new_set(64 * limit);
    for (int i = 0; met.count < limit && i < met.count; i++)
        add_stood_for(&all, REAL_GAME, spot_in(REAL_GAME, met.keys[i]));
    checked = all.count;
}

int main(int arguments, char **argument) {
    if (arguments != 3) return 2;
    void (*run)(position) = !strcmp(argument[1], "images")  ? check_images
                            : !strcmp(argument[1], "pairs") ? check_pairs
                            : !strcmp(argument[1], "sieve") ? check_sieve
                                                            : count_positions;
    limit = atoi(argument[2]);
    for (fc_board board; fread(&board, sizeof board, 1, stdin);) {
        position start = load_board(&rules, &board);
        ground_start(&floor_plan, l, start.key);
        heap = (arena){.base = memory, .size = sizeof memory, .used = 8};
        checked = wrong = 0;
        run(start);
        printf("%llu %llu\n", (unsigned long long)checked, (unsigned long long)wrong);
    }
}
