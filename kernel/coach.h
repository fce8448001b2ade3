/* The coach's interface: questions about a position or a game, answered with facts, never words.
 *
 * Like freecell.h, it trusts its caller to pass a legal board and legal moves.
 *
 * The bindings read an answer by the types of its fields, so these have one meaning each:
 *   int32_t    a number, or FC_UNKNOWN
 *   uint8_t    a card, or FC_NO_CARD
 *   uint64_t   a set of cards, with a bit for each
 *   an enum    the word after its second underscore; a struct whose `kind` is NONE is absent
 *   fc_things  a list of fc_thing, which lies `offset` bytes from the start of the answer
 */
#ifndef FREECELL_COACH_H
#define FREECELL_COACH_H

#include <stdbool.h>

#include "freecell.h"

enum { FC_UNKNOWN = -1 };

/* ---- Questions ---- */

/* Each is answered with the struct of its name: FC_ASK_HINT with an fc_hint. */
typedef enum {
    FC_ASK_HINT,
    FC_ASK_EXPLANATION,
    FC_ASK_ANALYSIS,
    FC_ASK_REVIEW,
    FC_ASK_RATING,
    FC_ASK_PICK,
    FC_ASK_PUZZLE,
    FC_ASK_SAMPLE,
} fc_ask;

/* The cards that the player's game sends home by itself after each move. */
typedef enum { FC_SEND_OFF, FC_SEND_SAFE, FC_SEND_MICROSOFT, FC_SEND_ALL } fc_send;

/* Start it as zeros, and set what the question uses. */
typedef struct {
    uint64_t max_states;    /* for each search that the question takes */
    uint64_t detail_states; /* for each that finds cells needed or cards trapped; 0 for the usual */
    uint64_t seed;          /* PICK, PUZZLE: orders the deals */
    fc_ask ask;
    fc_send automatic;        /* HINT, EXPLANATION, ANALYSIS, REVIEW */
    int32_t move_count;       /* REVIEW */
    int32_t annotate;         /* REVIEW: 1 to grade every move */
    int32_t is_lost;          /* EXPLANATION: 1 if the caller has proved the loss already */
    int32_t skip;             /* PICK, PUZZLE: the last answer's `tried`, for the next one */
    int32_t easiest, hardest; /* PICK: difficulties from 1 to 10, or 0 for any deal */
    int32_t wins;             /* SAMPLE: how many winnable deals to rate */
    fc_board board;           /* PICK, PUZZLE and SAMPLE read only its rules */
} fc_question;

/* ---- The parts of answers ---- */

typedef enum { FC_VERDICT_UNDECIDED, FC_VERDICT_SOLVED, FC_VERDICT_UNSOLVABLE } fc_verdict;

/* What left an answer open. INTERRUPTED means that the caller stopped or hurried the coach. */
typedef enum { FC_LIMIT_NONE, FC_LIMIT_STATES, FC_LIMIT_MEMORY, FC_LIMIT_INTERRUPTED } fc_limit;

typedef struct {
    int32_t offset, length;
} fc_moves;

typedef enum {
    FC_GOAL_NONE,
    FC_GOAL_SAFE,     /* the card goes home, which cannot lose */
    FC_GOAL_HOME,     /* the card goes home, and the game can still be won */
    FC_GOAL_FREES,    /* the card becomes able to go home */
    FC_GOAL_EMPTIES,  /* the column, at whose foot the card lies, becomes empty */
    FC_GOAL_UNCOVERS, /* the card comes to the top of its column */
    FC_GOAL_UNPARKS,  /* the card leaves its cell */
    FC_GOAL_RETURNS,  /* the card comes back from its foundation */
} fc_goal_kind;

typedef struct {
    fc_goal_kind kind;
    uint8_t card;
    int32_t column; /* counted from 1 */
    int32_t moves;  /* the length of the plan */
} fc_goal;

typedef enum {
    FC_LOSS_NONE,
    FC_LOSS_STUCK,    /* no move is left, and the card is covered */
    FC_LOSS_BURIED,   /* several cards lie on the card, and none can ever move */
    FC_LOSS_BLOCKED,  /* the blocker lies over the card, and can never move */
    FC_LOSS_STRANDED, /* the card never gets home, though no one card is to blame */
    FC_LOSS_TANGLED,  /* no card is proved to fail; the furthest line leaves this one covered */
} fc_loss_kind;

/* Why a position is lost. Where that position follows a warning's or an option's move, the lines
 * begin with that move. */
typedef struct {
    fc_loss_kind kind;
    uint8_t card, blocker;
    int32_t covering;        /* the number of cards on `card` */
    uint64_t trapped;        /* proved never to move, whatever is played */
    int32_t moves_left;      /* play can go on for at least so many moves without repeating */
    fc_moves furthest;       /* it gets the most cards home, and then sorts the most */
    fc_moves with_cell;      /* a win with one more cell, if one was found */
    fc_moves with_take_back; /* a win if cards may come back from the foundations, likewise */
    uint8_t taken_back;      /* the first card that does so in that win */
} fc_loss;

typedef enum {
    FC_LURE_NONE,
    FC_LURE_AUTOMATIC, /* the hinted move, if the player's automatic moves follow it */
    FC_LURE_HOME,
    FC_LURE_BUILD,
    FC_LURE_LAST_CELL,
} fc_lure;

/* A tempting move that is proved to lose. */
typedef struct {
    fc_lure kind;
    fc_move move;
    uint8_t onto;
    fc_loss loss; /* its rescues are not looked for */
} fc_warning;

typedef struct {
    int32_t offset, length;
} fc_warnings;

typedef struct {
    fc_move move;
    fc_verdict verdict;
    int32_t length, fewest_cells;
    bool hinted;
    fc_lure lure;
    fc_moves line; /* a win that begins with the move */
    fc_loss loss;
} fc_option;

typedef struct {
    int32_t offset, length;
} fc_options;

/* From FC_GRADE_INACCURACY to FC_GRADE_LOSING, each is graver than the last. */
typedef enum {
    FC_GRADE_UNKNOWN,
    FC_GRADE_BEST,
    FC_GRADE_GOOD,
    FC_GRADE_INACCURACY,
    FC_GRADE_MISTAKE,
    FC_GRADE_LOSING,
    FC_GRADE_LOST,
} fc_grade;

typedef struct {
    fc_grade grade;
    int32_t length, cells, added, added_cells;
    bool is_key;
    fc_moves better_line; /* a win from the position before, with another first move */
} fc_annotation;

typedef struct {
    int32_t offset, length;
} fc_annotations;

typedef enum {
    FC_OUTCOME_UNDECIDED,
    FC_OUTCOME_WINNABLE,
    FC_OUTCOME_LOST,
    FC_OUTCOME_LOST_FROM_START,
} fc_outcome;

typedef enum {
    FC_LEVEL_NONE,
    FC_LEVEL_EASY,
    FC_LEVEL_MEDIUM,
    FC_LEVEL_HARD,
    FC_LEVEL_EXPERT,
} fc_level;

/* ---- Answers ---- */

/* The hinted move is the plan's first. The plan is empty if the game is won, lost or undecided. */
typedef struct {
    fc_limit ran_out;
    fc_verdict verdict;
    fc_goal goal;
    fc_moves plan; /* the next hints, up to the goal; it needs every one of them */
    fc_moves line; /* a win that begins with the hinted move */
    fc_warnings warnings;
} fc_hint;

/* A winnable position has a hint's goal, plan and line; a lost one has the loss. */
typedef struct {
    fc_limit ran_out;
    fc_verdict verdict;
    fc_goal goal;
    fc_moves plan, line;
    fc_loss loss;
} fc_explanation;

typedef struct {
    fc_limit ran_out;
    fc_verdict verdict;
    fc_options moves; /* every legal move that changes anything, best first */
} fc_analysis;

/* Positions are named by the number of turns played. A turn is a move, with any that follow it
 * and are marked `automatic`. */
typedef struct {
    fc_limit ran_out;
    fc_outcome outcome;
    int32_t last_winnable, first_lost;
    fc_moves winning_line; /* from the last winnable position */
    fc_moves better_line;  /* the same, but with another first move than the one that lost */
    bool by_automatic;     /* that move would have kept the game, but for those that followed */
    fc_loss loss;          /* of the first lost position */
    fc_annotations annotations; /* one for each turn */
} fc_review;

typedef struct {
    fc_limit ran_out;
    fc_verdict verdict;
    int32_t least_cells, most_cells; /* bounds on the fewest cells that win */
    int32_t effort;                  /* the states that the first win or the proof took */
    int32_t percentile, difficulty;
    fc_level level;
    fc_moves line; /* a short win */
} fc_rating;

/* `deal` is a Microsoft number, or FC_UNKNOWN if the coach gave up. */
typedef struct {
    fc_limit ran_out;
    bool too_few_wins; /* so that these rules have no difficulties */
    int32_t deal, tried;
    fc_moves line; /* a win */
} fc_pick;

/* After `line` is played in `deal`, just one move keeps the game. */
typedef struct {
    fc_limit ran_out;
    int32_t deal, tried;
    fc_moves line;
} fc_puzzle;

/* ---- Asking ---- */

/* Rules that the coach has no table for take seconds to grade. So that this is done once, pass
 * the same scale each time. It starts as zeros, and holds the last such rules. */
enum { FC_PERCENTILES = 99 };
typedef struct {
    fc_rules rules;
    int32_t wins;
    int32_t cuts[FC_PERCENTILES];
} fc_scale;

/* The work of making a scale, for rebuilding the table. It is written to the scale passed. */
typedef struct {
    fc_limit ran_out;
} fc_sample;

typedef struct fc_coach fc_coach;

/* The coach's own needs, on top of the memory that its searches are to have. */
enum { FC_COACH_BYTES = 2097152, FC_COACH_BYTES_A_MOVE = 1024 };

/* Starts on a question, wholly within `memory`, which need not be zeroed. Returns NULL if that is
 * too small. `moves`, for a review, and `scale` must outlive the coach; either may be NULL. */
fc_coach *fc_coach_start(void *memory, uint64_t bytes, const fc_question *question,
                         const fc_move *moves, fc_scale *scale);

/* Works until the answer is complete (true), or until about `until` states have been searched in
 * all (false). How the work is cut into calls never changes the complete answer. */
bool fc_coach_run(fc_coach *coach, uint64_t until);

/* After any run, the answer as it stands: all that it says is true, and the rest is undecided. So
 * to cancel, stop running. */
const void *fc_coach_answer(const fc_coach *coach);

/* Says that time is up. Later runs finish only the work that no budget covers: the difficulty. */
void fc_coach_hurry(fc_coach *coach);

void fc_coach_share(fc_coach *coach, fc_crew *crew);

uint64_t fc_coach_states(const fc_coach *coach);

/* The level of a difficulty from 1 to 10. */
fc_level fc_level_of(int difficulty);

#endif
