/* Runs the kernel under the sanitizers. For each request on standard input it prints the status,
 * states and length of a search. */
#include <stdio.h>
#include <stdlib.h>

#include "freecell.h"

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
        puts("");
        run_batch(&r, memory);
        free(memory);
    }
}
