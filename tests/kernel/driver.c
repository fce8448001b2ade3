/* Runs the kernel under the sanitizers. For each request on standard input it prints the
 * status, states and length of a search. Then, for an exact flood, a loose one and a blind one,
 * each on its own, it prints the status and how many positions the exact one's tidy ones stood for.
 */
#include <stdio.h>
#include <stdlib.h>

#include "proof/attempt.h"

typedef struct {
    uint32_t bytes, states, mode;
    fc_board board;
} request;

static void search(const request *r, char *memory) {
    fc_search *s = fc_search_start(memory, r->bytes, &r->board, (int)r->mode, UINT64_MAX);
    if (!s) {
        printf("%d 0 -1 ", FC_OUT_OF_MEMORY);
        return;
    }
    int status = fc_search_run(s, r->states);
    printf("%d %llu %d ", status, (unsigned long long)fc_search_states(s), fc_search_length(s));

    fc_board board = r->board;
    fc_move moves[FC_MAX_LEGAL_MOVES];
    for (int i = 0; i < fc_search_length(s); i++) {
        fc_legal_moves(&board, moves);
        fc_safe_move(&board, moves);
        fc_play(&board, &fc_search_moves(s)[i]);
    }
}

/* Adds a position, and all that lifts make of it, to a set. Returns how many were new. */
static uint64_t add_lifts(table *set, arena *a, lane *n, key k) {
    uint64_t hash = hash_key(k), *vacancy = table_vacancy(set, a, k, hash), added = 1;
    if (!vacancy) return 0;
    key *kept = allocate(a, sizeof k, 8);
    if (!kept) abort();
    *kept = k;
    table_add(set, a, vacancy, kept, hash);
    for (uint64_t steps = 0; table_is_full(set);)
        if (!table_grow(set, a, &steps)) abort();

    const layout *l = n->ground->layout;
    cards top = uncover(l, k, frozen_in(n, k), false).top;
    FOR_EACH (card, free_cells(l, k) ? top & built(k) : 0) {
        key lifted = k;
        set_rest(&lifted, card, CELL);
        added += add_lifts(set, a, n, lifted);
    }
    return added;
}

enum { COUNTED = 1000000 }; /* a budget this large asks for the count, which is slow */

/* One flood on its own. */
static void prove(const request *r, char *memory, cards blind, bool loose) {
    static _Alignas(64) char room[1 << 27];
    layout l;
    position start = load_board(&l, &r->board);
    table set = {0};
    arena a = {memory, r->bytes, 8, 0}, aside = {room, sizeof room, 8, 0};
    attempt p = {.flood.arena = &a, .start = start.key, .blindness = &blind};
    flood *f = &p.flood;
    ground_start(&f->ground, &l, start.key);
    table_clear(&set, &aside, LEAST_BITS);
    uint64_t positions = 0, most = r->mode == FC_FAST ? r->states : 0;
    bool counts = !blind && !loose && r->states >= COUNTED;
    int status = add_lane(f) ? begin_flood(&p) : FC_OUT_OF_MEMORY;
    f->loose = loose && has_twins(&l);
    while (status == FC_RUNNING && flood_states(f) < most) {
        lane *n = f->lane[0];
        if (level_is_done(f)) status = flood_advance(f, f->level + 1);
        else if (!flood_run(f, NULL, counts ? 1 : 500)) status = FC_OUT_OF_MEMORY;
        else if (n->has_bucket && counts)
            positions +=
                add_lifts(&set, &aside, n, n->open.page->keys[PAGE_KEYS - n->open.left - 1]);
    }
    printf("%d %llu ", status, (unsigned long long)positions);
}

static void run_batch(const request *r, char *memory) {
    uint64_t numbers[] = {1, (uint64_t)1 << 32}, states[2];
    uint32_t length[2], manual_length[2], bound[2];
    uint8_t status[2];
    fc_move moves[150];
    fc_batch batch = {
        .rules = r->board.rules,
        .numbering = r->board.rules.take_back ? FC_SEEDED : FC_MICROSOFT,
        .count = 2,
        .numbers = numbers,
        .max_states = 500,
        .memory = memory,
        .bytes = r->bytes,
        .status = status,
        .states = states,
        .length = length,
        .manual_length = manual_length,
        .bound = bound,
        .moves = moves,
        .moves_room = 150,
    };
    while (batch.done < batch.count && fc_batch_run(&batch, 100, 0)) continue;
}

int main(void) {
    for (request r; fread(&r, sizeof r, 1, stdin);) {
        char *memory = malloc(r.bytes);
        search(&r, memory);
        prove(&r, memory, 0, false);
        prove(&r, memory, 0, true);
        prove(&r, memory, DECK, false);
        puts("");
        run_batch(&r, memory);
        free(memory);
    }
}
