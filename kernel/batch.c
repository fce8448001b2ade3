/* Many deals in one call, so that a sweep pays nothing for each of them in Python. */
#include "freecell.h"

/* Returns 0 if the line does not fit. */
static int record(fc_batch *batch, int status) {
    const fc_search *search = batch->current;
    int length = search ? fc_search_length(search) : -1;
    uint32_t i = batch->done, manual = 0;
    if (length > 0) {
        if (batch->moves_used + length > batch->moves_room) return 0;
        const fc_move *moves = fc_search_moves(search);
        __builtin_memcpy(batch->moves + batch->moves_used, moves, length * sizeof *moves);
        batch->moves_used += length;
        for (int m = 0; m < length; m++) manual += !moves[m].automatic;
    }
    batch->status[i] = length >= 0 ? FC_SOLVED : status;
    batch->states[i] = search ? fc_search_states(search) : 0;
    batch->bound[i] = search ? fc_search_bound(search) : 0;
    batch->length[i] = length > 0 ? length : 0;
    batch->manual_length[i] = manual;
    batch->current = 0;
    batch->done++;
    return 1;
}

static void unpack(fc_board *board, const fc_packed_board *packed) {
    __builtin_memcpy(board->home, packed->home, sizeof board->home);
    __builtin_memcpy(board->cell, packed->cell, sizeof board->cell);
    __builtin_memcpy(board->height, packed->height, sizeof board->height);
    const uint8_t *cards = packed->cards;
    for (int i = 0; i < board->rules.columns; cards += board->height[i++])
        __builtin_memcpy(board->column[i], cards, board->height[i]);
}

int fc_batch_run(fc_batch *batch, uint64_t states, int give_up) {
    if (give_up && batch->current && !record(batch, FC_RUNNING)) return 0;
    while (states && batch->done < batch->count) {
        if (!batch->current) {
            fc_board board;
            board.rules = batch->rules;
            if (batch->boards) unpack(&board, &batch->boards[batch->done]);
            else fc_deal(&board, batch->numbering, batch->numbers[batch->done], 0);
            batch->current =
                fc_search_start(batch->memory, batch->bytes, &board, batch->mode, batch->polish);
            if (batch->current) fc_search_share(batch->current, batch->crew);
        }
        int status = FC_OUT_OF_MEMORY;
        if (batch->current) {
            uint64_t before = fc_search_states(batch->current), spare = batch->max_states - before;
            status = fc_search_run(batch->current, before + (states < spare ? states : spare));
            uint64_t after = fc_search_states(batch->current);
            if (status == FC_RUNNING && after < batch->max_states) break;
            states -= after - before;
        }
        if (!record(batch, status)) return 0;
    }
    return 1;
}
