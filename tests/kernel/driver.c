/* Runs the kernel under the sanitizers. For each request on standard input it prints the
 * status, states and length of a search. Then, for an exact flood and a loose one, each on its
 * own, it prints the status and how many positions the tidy ones stood for. */
#include <stdio.h>
#include <stdlib.h>

#include "proof/prove.h"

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
static uint64_t add_lifts(table *set, arena *a, flood *f, key k) {
    uint64_t hash = hash_key(k), *vacancy = table_vacancy(set, a, k, hash), added = 1;
    if (!vacancy) return 0;
    key *kept = allocate(a, sizeof k, 8);
    if (!kept) abort();
    *kept = k;
    if (!table_add(set, a, vacancy, kept, hash)) abort();

    const layout *l = f->ground->layout;
    cards top = uncover(l, k, frozen_in(f, k), f->lender).top;
    FOR_EACH (card, free_cells(l, k) ? top & built(k) : 0) {
        key lifted = k;
        set_rest(&lifted, card, CELL);
        added += add_lifts(set, a, f, lifted);
    }
    return added;
}

static void prove(const request *r, char *memory, bool loose) {
    layout l;
    proof p;
    table set = {0};
    arena a = {memory, r->bytes, 8, 0}, aside = {malloc(1 << 27), 1 << 27, 8, 0};
    table_clear(&set, &aside, 4);
    flood *f = loose ? &p.loose : &p.exact;
    uint64_t positions = 0;
    int status = proof_start(&p, &a, &l, load_board(&l, &r->board)) ? FC_RUNNING : FC_OUT_OF_MEMORY;
    while (status == FC_RUNNING && f->states < r->states) {
        status = flood_run(f, f->states + 1);
        if (status != FC_RUNNING) break;
        key in_hand = f->open.page->keys[PAGE_KEYS - f->open.left - 1];
        positions += add_lifts(&set, &aside, f, in_hand);
    }
    printf("%d %llu ", status, (unsigned long long)positions);
    free(aside.base);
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
        prove(&r, memory, false);
        prove(&r, memory, r.board.rules.build == FC_ALTERNATE);
        puts("");
        run_batch(&r, memory);
        free(memory);
    }
}
