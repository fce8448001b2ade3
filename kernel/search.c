/* One search from start to verdict: which of the methods has its turn, and the best line so far.
 * Turns are counted in states, never in time or calls, so that results repeat. */
#include "beam.h"
#include "board.h"
#include "hunt.h"
#include "prove.h"
#include "weights.h"

enum { HUNT_TURN = 2048, FIRST_WIDTH = 16, MAX_WIDTH = 1 << 22, MAX_BEAM_DEPTH = 250 };

typedef enum { HUNTING, SHORTENING } phase;

struct fc_search {
    evaluator evaluator;
    layout layout;
    fc_board board;
    position start;
    arena arena;
    size_t first_free; /* in the arena; each phase starts again from here */
    int mode, status;
    phase phase;
    uint64_t states, polish;
    union {
        struct {
            hunt hunt;
            proof proof;
            uint64_t hunt_until;
            bool win_exists;
        };
        beam beam;
    };
    int length;
    line chosen, complete;
    fc_move moves[MAX_LINE];
};

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* Keeps the line in `chosen` if it is the shortest yet. Returns false if it does not fit. */
static bool offer_line(fc_search *s) {
    if (!complete_line(&s->complete, &s->chosen, &s->layout, s->start)) return false;
    remove_detours(&s->complete, &s->layout, s->start);
    if (s->length < 0 || s->complete.length < s->length) {
        s->length = s->complete.length;
        write_moves(s->moves, &s->complete, &s->board, &s->layout, s->start);
    }
    return true;
}

/* The states that the proof may use once the hunt has used so many. The longer the hunt
 * fails, the likelier a loss, and the proof needs far less time and memory for each state. */
static uint64_t proof_share(uint64_t hunted) {
    return (hunted - HUNT_TURN / 2) * 3 + hunted * hunted / 32768;
}

static int decide(fc_search *s, uint64_t until) {
    hunt *h = &s->hunt;
    proof *p = &s->proof;
    for (;;) {
        uint64_t spare = until - s->states, before = h->states;
        int status = hunt_run(h, before + least(spare, s->hunt_until - before));
        s->states += h->states - before;
        if (status == FC_SOLVED && !(hunt_line(h, &s->chosen) && offer_line(s)))
            return FC_OUT_OF_MEMORY;
        if (status != FC_RUNNING || s->states == until) return status;

        if (!s->win_exists) {
            if (!p->layout && !proof_start(p, &s->arena, &s->layout, s->start))
                return FC_OUT_OF_MEMORY;
            before = p->states;
            status = proof_run(p, before + least(until - s->states, proof_share(h->states) - before));
            s->states += p->states - before;
            if (status == FC_SOLVED) s->win_exists = true;
            else if (status != FC_RUNNING || s->states == until) return status;
        }
        s->hunt_until += HUNT_TURN;
    }
}

static bool start_pass(fc_search *s, uint32_t width) {
    int cards_out = 52 - count(at_home(s->start.key));
    release(&s->arena, s->first_free);
    return beam_start(&s->beam, &s->arena, &s->layout, &s->evaluator, s->start, width,
                      max(1, min(s->length - cards_out, MAX_BEAM_DEPTH)));
}

/* Runs ever wider passes, until one had room for every position that it met. */
static int shorten(fc_search *s, uint64_t until) {
    beam *b = &s->beam;
    while (s->polish && s->states < until) {
        uint64_t before = b->states;
        int status = beam_run(b, before + least(until - s->states, s->polish));
        s->states += b->states - before;
        s->polish -= b->states - before;
        if (status == FC_RUNNING) continue;
        if (status == FC_SOLVED) {
            beam_line(b, &s->chosen);
            offer_line(s);
        }
        if (b->states < b->width || b->width >= MAX_WIDTH) return FC_SOLVED;
        if (!start_pass(s, b->width * 2)) return FC_OUT_OF_MEMORY;
    }
    return s->polish ? FC_RUNNING : FC_SOLVED;
}

fc_search *fc_search_start(void *memory, uint64_t bytes, const fc_board *board, int mode,
                           uint64_t polish) {
    size_t padding = -(uintptr_t)memory & 63;
    if (bytes < padding + sizeof(fc_search)) return NULL;
    fc_search *s = (fc_search *)((char *)memory + padding);
    s->first_free = sizeof *s;
    s->arena = (arena){(char *)s, (size_t)(bytes - padding), s->first_free, 0};
    s->board = *board;
    s->start = load_board(&s->layout, board);
    s->mode = mode;
    s->status = FC_RUNNING;
    s->phase = HUNTING;
    s->states = 0;
    s->polish = polish;
    s->length = -1;
    s->proof.layout = NULL;
    s->hunt_until = HUNT_TURN;
    s->win_exists = false;
    prepare_evaluator(&s->evaluator, &s->layout, board, weights_for(&board->rules, FC_FAST),
                      FC_DOUBLING);
    return hunt_start(&s->hunt, &s->arena, &s->layout, &s->evaluator, s->start) ? s : NULL;
}

int fc_search_run(fc_search *s, uint64_t until) {
    if (s->status != FC_RUNNING || until < s->states) return s->status;
    if (s->phase == HUNTING) {
        s->status = decide(s, until);
        if (s->status != FC_SOLVED || s->mode == FC_FAST) return s->status;
        s->phase = SHORTENING;
        prepare_evaluator(&s->evaluator, &s->layout, &s->board,
                          weights_for(&s->board.rules, FC_SHORT), s->board.rules.supermove);
        if (!start_pass(s, FIRST_WIDTH)) return s->status = FC_OUT_OF_MEMORY;
    }
    return s->status = shorten(s, until);
}

uint64_t fc_search_states(const fc_search *s) { return s->states; }

uint64_t fc_search_bytes(const fc_search *s) {
    return s->arena.used > s->arena.peak ? s->arena.used : s->arena.peak;
}

int fc_search_length(const fc_search *s) { return s->length; }

const fc_move *fc_search_moves(const fc_search *s) { return s->moves; }

int fc_search_bound(const fc_search *s) {
    return s->mode == FC_OPTIMAL ? 52 - count(at_home(s->start.key)) : 0;
}
