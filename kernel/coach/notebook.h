/* How the coach stops and resumes. Its methods are plain functions that make many searches, and
 * a notebook keeps what each search found. Every run starts the method again from the top: searches
 * in the notebook cost nothing, and the first that is not goes on from where it stopped. If the
 * run's states are spent before it ends, it and all after it count as undecided. The method then
 * writes the answer as it stands, so cancelling needs no code of its own.
 *
 * A method must therefore ask for the same searches in the same order each time. */
#ifndef COACH_NOTEBOOK_H
#define COACH_NOTEBOOK_H

#include "coach/routes.h"
#include "core/arena.h"

enum { WORK_SEARCH, WORK_SURVEY, WORK_PLAYER };

typedef struct {
    uint64_t most_states; /* to reach a verdict; 0 for all that the question allows */
    uint32_t polish;      /* to shorten a win, on top of that */
    uint8_t work;
    int8_t more_cells; /* than the rules have; it may be below zero */
    bool take_back;    /* whatever the rules say */
    bool is_fixed;     /* the question's budget does not apply */
} request;

/* A board's piles end to end, each closed by a zero. The cards that are left out are home. */
typedef struct {
    uint8_t cards[52 + FC_MAX_COLUMNS + FC_MAX_CELLS + 2];
} spelling;

typedef struct note {
    struct note *older;
    request request;
    spelling board;
    const void *finding; /* NULL until the work is done, and for good if it was abandoned */
} note;

/* How far a long loop has got. It is moved on only when a round is complete. */
typedef struct {
    int rounds;
    uint64_t states;
    size_t mark; /* in the notebook or the answer */
} bookmark;

enum { NOTE_CHAINS = 1024 };

struct fc_coach {
    arena notebook; /* the work in hand lives in what is left of it */
    arena answer;
    arena spare; /* for a hint's own search among positions, which lasts across others */
    fc_question question;
    const fc_move *moves;
    fc_scale *scale;
    fc_crew *crew;
    layout layout;
    int sending; /* the player's automatic moves */

    uint64_t states, until;
    bool is_paused, is_hurried;
    bool is_cut_short; /* in this run, some work was not done for either reason */
    fc_limit ran_out;

    note *chains[NOTE_CHAINS];
    note *in_hand;
    void *work; /* on that note; NULL until it has begun */
    bookmark loop, sampling;
    fc_scale own_scale;
    int32_t *hardships; /* of the sample, in order */
    int sampled;
};

static spelling spell_board(const fc_board *board) {
    spelling s = {{0}};
    int n = 0;
    for (int column = 0; column < board->rules.columns; column++, n++)
        for (int level = 0; level < board->height[column]; level++)
            s.cards[n++] = board->column[column][level] + 1;
    for (int cell = 0; cell < board->rules.cells; cell++)
        if (board->cell[cell] != FC_NO_CARD) s.cards[n++] = board->cell[cell] + 1;
        else n += cell < board->rules.reserve; /* which keeps the reserve apart from the cells */
    return s;
}

static int compare_spellings(const spelling *a, const spelling *b) {
    for (size_t i = 0; i < sizeof a->cards; i++)
        if (a->cards[i] != b->cards[i]) return a->cards[i] - b->cards[i];
    return 0;
}

static bool same_request(request a, request b) {
    return a.most_states == b.most_states && a.polish == b.polish && a.work == b.work &&
           a.more_cells == b.more_cells && a.take_back == b.take_back && a.is_fixed == b.is_fixed;
}

static note **chain_for(fc_coach *c, const spelling *board) {
    uint32_t hash = 0;
    for (size_t i = 0; i < sizeof board->cards; i++) hash = hash * 31 + board->cards[i];
    return &c->chains[(hash ^ hash >> 16) % NOTE_CHAINS];
}

static void cut_short(fc_coach *c) {
    c->is_cut_short = true;
    c->ran_out = FC_LIMIT_INTERRUPTED;
}

static void pause_run(fc_coach *c) {
    c->is_paused = true;
    cut_short(c);
}

static void run_out(fc_coach *c, fc_limit limit) {
    if (!c->is_cut_short) c->ran_out = limit;
}

/* The note for this work: either done, or now in hand. NULL if the work cannot be done now. */
static note *note_for(fc_coach *c, const fc_board *board, request wanted) {
    spelling spelt = spell_board(board);
    note **chain = chain_for(c, &spelt), *n = *chain;
    while (n && !(same_request(n->request, wanted) && !compare_spellings(&n->board, &spelt)))
        n = n->older;
    if (n && n->finding) return n;

    if (c->is_hurried && !wanted.is_fixed) cut_short(c);
    else if (c->is_paused || c->states >= c->until) pause_run(c);
    else if (n) return n; /* it is in hand, as the last run stopped here */
    /* A finding is written where the work was, so there must be room for the largest. */
    else if (c->notebook.size - c->notebook.used < sizeof(route) + 4096)
        run_out(c, FC_LIMIT_MEMORY);
    else {
        n = allocate(&c->notebook, sizeof *n, 8);
        *n = (note){*chain, wanted, spelt, NULL};
        c->work = NULL;
        return *chain = c->in_hand = n;
    }
    return NULL;
}

/* The memory for the work in hand. */
static arena work_area(const fc_coach *c) {
    size_t start = (c->notebook.used + 63) & -(size_t)64;
    return (arena){c->notebook.base + start, (size_t)least(c->notebook.size - start, MOST_BYTES),
                   0};
}

/* Ends the work in hand, and gives the room for what it found. */
static void *close_note(fc_coach *c, size_t bytes) {
    void *finding = allocate(&c->notebook, bytes, 8);
    c->in_hand->finding = finding;
    c->in_hand = NULL;
    return finding;
}

/* For a loop over deals, whose notes are of no use once their round is over. */
static void open_loop(const fc_coach *c, bookmark *loop) {
    if (!loop->mark) loop->mark = c->notebook.used;
}

static void close_round(fc_coach *c, bookmark *loop, uint64_t states) {
    enum { DEALING_STATES = 10 }; /* so that deals lost at once use up a budget too */
    const note *first_new = (const note *)(c->notebook.base + loop->mark);
    for (int chain = 0; chain < NOTE_CHAINS; chain++)
        while (c->chains[chain] && c->chains[chain] >= first_new)
            c->chains[chain] = c->chains[chain]->older;
    release(&c->notebook, loop->mark);
    loop->rounds++;
    loop->states += states + DEALING_STATES;
    c->states += DEALING_STATES;
}

#endif
