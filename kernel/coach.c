/* The coach's entry points. coach/notebook.h tells how it stops and resumes. */
#define PARENTS 4
#include "coach/hints.h"
#include "coach/options.h"
#include "coach/puzzles.h"
#include "coach/ratings.h"
#include "coach/reviews.h"

typedef union {
    fc_hint hint;
    fc_explanation explanation;
    fc_analysis analysis;
    fc_review review;
    fc_rating rating;
    fc_pick pick;
    fc_puzzle puzzle;
    fc_sample sample;
} any_answer;

/* Cuts a part off the front of the caller's memory. */
static arena take_part(arena *memory, uint64_t bytes) {
    char *part = allocate(memory, bytes, 64);
    return (arena){part, part ? (size_t)bytes : 0, 0};
}

fc_coach *fc_coach_start(void *memory, uint64_t bytes, const fc_question *question,
                         const fc_move *moves, fc_scale *scale) {
    static const int SENDING[] = {0, SEND_SAFE, SEND_MICROSOFT, SEND_ALL};
    uint64_t own_bytes = FC_COACH_BYTES + (uint64_t)FC_COACH_BYTES_A_MOVE * question->move_count;
    if (bytes < own_bytes) return NULL;
    size_t padding = -(uintptr_t)memory & 63;
    arena whole = {(char *)memory + padding, (size_t)bytes - padding, 0};

    fc_coach *c = allocate_zeroed(&whole, sizeof *c);
    c->answer = take_part(&whole, own_bytes - FC_COACH_BYTES / 2);
    c->spare = take_part(&whole, FC_COACH_BYTES / 2 - 2 * sizeof *c);
    c->notebook = take_part(&whole, whole.size - whole.used - 64);
    c->notebook.used = 8; /* so that no bookmark is 0 */
    c->question = *question;
    c->moves = moves;
    c->scale = scale ? scale : &c->own_scale;
    c->sending = SENDING[question->automatic];
    if (question->ask >= FC_ASK_PICK) fc_deal(&c->question.board, FC_MICROSOFT, 1, 0);
    return c;
}

bool fc_coach_run(fc_coach *c, uint64_t until) {
    position start = load_board(&c->layout, &c->question.board);
    c->until = until;
    c->is_paused = c->is_cut_short = false;
    c->ran_out = FC_LIMIT_NONE;
    c->answer.used = 0;
    any_answer *answer = allocate(&c->answer, sizeof *answer, 8);
    switch (c->question.ask) {
    case FC_ASK_HINT:
        answer->hint = find_hint(c, start, true);
        break;
    case FC_ASK_EXPLANATION:
        answer->explanation = explain_position(c, start);
        break;
    case FC_ASK_ANALYSIS:
        answer->analysis = analyse_position(c, start);
        break;
    case FC_ASK_REVIEW:
        answer->review = review_game(c, start);
        break;
    case FC_ASK_RATING:
        answer->rating = rate_position(c, start);
        break;
    case FC_ASK_PICK:
        answer->pick = pick_deal(c);
        break;
    case FC_ASK_PUZZLE:
        answer->puzzle = find_puzzle(c);
        break;
    case FC_ASK_SAMPLE:
        answer->sample.ran_out =
            sample_scale(c, c->question.wins, TABLE_SAMPLE_STATES) ? FC_LIMIT_NONE : c->ran_out;
    }
    return !c->is_paused;
}

const void *fc_coach_answer(const fc_coach *c) { return c->answer.base; }

void fc_coach_hurry(fc_coach *c) { c->is_hurried = true; }

void fc_coach_share(fc_coach *c, fc_crew *crew) { c->crew = crew; }

uint64_t fc_coach_states(const fc_coach *c) { return c->states; }

fc_level fc_level_of(int difficulty) {
    enum { DIFFICULTIES_A_LEVEL = 3 };
    return FC_LEVEL_EASY + (difficulty - 1) / DIFFICULTIES_A_LEVEL;
}
