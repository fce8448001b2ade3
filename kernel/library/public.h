/* FreeCell and related games: numbered deals, rules, a solver, hints and ratings.
 *
 * Every call checks its arguments and returns a code, and writes its result only if that code is
 * FREECELL_OK. There is no global state, so any thread may call. example.c shows a whole game.
 */
#ifndef FREECELL_LIBRARY_H
#define FREECELL_LIBRARY_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    FREECELL_OK,
    FREECELL_NULL_ARGUMENT,
    FREECELL_BAD_ARGUMENT,
    FREECELL_UNKNOWN_GAME,
    FREECELL_BAD_RULES,
    FREECELL_BAD_DEAL_NUMBER,
    FREECELL_NOT_ONE_DECK,
    FREECELL_ILLEGAL_MOVE,
    FREECELL_NO_SAFE_MOVE,
    FREECELL_NO_DIFFICULTIES,
    FREECELL_NO_MEMORY,
    FREECELL_SOLVER_BUSY
} freecell_code;

/* What a code means, in English. It is never NULL. */
const char *freecell_message(int32_t code);

/* ---- Games and boards ---- */

enum { FREECELL_MAX_COLUMNS = 18, FREECELL_MAX_CELLS = 8, FREECELL_MAX_LEGAL_MOVES = 1200 };

/* A card is 4 * (rank - 1) + suit, with suits in the order clubs, diamonds, hearts, spades. */
enum { FREECELL_NO_CARD = 255 };

/* A place is a column counted from 0, FREECELL_CELL + a cell counted from 0, or FREECELL_HOME. */
enum { FREECELL_CELL = 32, FREECELL_HOME = 64 };

enum { FREECELL_BUILD_ALTERNATE, FREECELL_BUILD_SUIT, FREECELL_BUILD_ANY };
enum { FREECELL_SPACES_ANY, FREECELL_SPACES_KINGS, FREECELL_SPACES_NONE };
enum {
    FREECELL_RUNS_DOUBLING,
    FREECELL_RUNS_ADDITIVE,
    FREECELL_RUNS_SINGLE,
    FREECELL_RUNS_UNLIMITED
};

enum {
    FREECELL_DEAL_ROUND,
    FREECELL_DEAL_ACES_HOME,
    FREECELL_DEAL_EAGERLY_HOME,
    FREECELL_DEAL_KINGS_SINK,
    FREECELL_DEAL_LAST_ALONE,
    FREECELL_DEAL_TWO_ACES_HOME
};

/* Get these from freecell_game, then change any. They are the keys of a rules file. */
typedef struct {
    uint8_t columns;     /* from 4 to 18 */
    uint8_t cells;       /* from 0 to 8, counting the reserve */
    uint8_t build;       /* FREECELL_BUILD_... */
    uint8_t spaces;      /* FREECELL_SPACES_...: what may fill an empty column */
    uint8_t supermove;   /* FREECELL_RUNS_...: how long a run may move at once */
    uint8_t take_back;   /* 1 if cards may come back from the foundations */
    uint8_t dealt_cells; /* bit i deals a card to cell i; if one is missing, the first take them */
    uint8_t dealing;     /* FREECELL_DEAL_... */
    uint8_t reserve;     /* so many of the first cells are dealt to, and never refilled */
    /* All 0 to deal evenly. With the first three ways of dealing they may instead give each
     * column's cards, which must add up to all that are not dealt home or to cells. */
    uint8_t heights[FREECELL_MAX_COLUMNS];
} freecell_rules;

/* It must hold one whole deck. Cells and columns beyond those of the rules are not read. */
typedef struct {
    freecell_rules rules;
    uint8_t home[4];                          /* each suit's top rank, or 0 */
    uint8_t cell[FREECELL_MAX_CELLS];         /* FREECELL_NO_CARD where free */
    uint8_t height[FREECELL_MAX_COLUMNS];     /* the number of cards in each column */
    uint8_t column[FREECELL_MAX_COLUMNS][52]; /* the buried card first */
} freecell_board;

/* `count` cards, of which `card` is the deepest. In a win, `automatic` marks the safe moves home.
 */
typedef struct {
    uint8_t card, from, to, count, automatic;
} freecell_move;

typedef struct {
    int32_t count;
    freecell_move moves[FREECELL_MAX_LEGAL_MOVES];
} freecell_move_list;

/* The name of each game, counted from 0, until the code is FREECELL_UNKNOWN_GAME. */
freecell_code freecell_game_name(int32_t index, const char **name);

/* The rules of a game such as "freecell" or "seahaven". */
freecell_code freecell_game(const char *name, freecell_rules *rules);

/* Microsoft's deals go from 1 to 2^33 - 1, seeds from 0 to 2^53 - 1, and PySolFC's from 1. */
enum { FREECELL_MICROSOFT, FREECELL_SEEDED, FREECELL_PYSOL };
freecell_code freecell_deal(const freecell_rules *rules, int32_t numbering, uint64_t number,
                            freecell_board *board);

/* Every legal move, with one for each free cell or empty column that a card could take. */
freecell_code freecell_legal_moves(const freecell_board *board, freecell_move_list *list);

/* A move home that cannot lose the game, or else the code FREECELL_NO_SAFE_MOVE. */
freecell_code freecell_safe_move(const freecell_board *board, freecell_move *move);

/* Makes the move, if it is legal. */
freecell_code freecell_play(freecell_board *board, const freecell_move *move);

/* Writes 1 if every card is home, and otherwise 0. */
freecell_code freecell_is_won(const freecell_board *board, int32_t *is_won);

/* ---- Searching ---- */

/* It holds the memory for one search at a time. Give each thread its own. */
typedef struct freecell_solver freecell_solver;

/* `bytes` is at least 4 MiB, or 0 for 128 MiB. A search touches only as much as it needs. */
freecell_code freecell_solver_new(uint64_t bytes, freecell_solver **solver);
freecell_code freecell_solver_free(freecell_solver *solver);

/* Start it as zeros. Wherever a budget is taken, NULL means the same as zeros. */
typedef struct {
    /* For each search that a call takes. 0 means 20 million, or 100 million for a shortest win. */
    uint64_t max_states;
    /* Called every few thousand states, with the number so far. Return nonzero to cancel. */
    int (*should_stop)(void *context, uint64_t states);
    void *context;
} freecell_budget;

/* FREECELL_UNSOLVABLE is a proof. A search that runs out or is cancelled is FREECELL_UNDECIDED. */
enum { FREECELL_UNDECIDED, FREECELL_SOLVED, FREECELL_UNSOLVABLE };
enum { FREECELL_FINISHED, FREECELL_OUT_OF_STATES, FREECELL_OUT_OF_MEMORY, FREECELL_CANCELLED };

/* How a call ended. One that was cut short may still have a verdict, and all that it says is true.
 */
typedef struct {
    int32_t verdict;
    int32_t ran_out; /* FREECELL_FINISHED, or what cut it short */
    uint64_t states;
} freecell_outcome;

/* The moves lie in the solver's memory, and last until its next search. */
typedef struct {
    const freecell_move *moves;
    int32_t length;
} freecell_line;

typedef struct {
    freecell_outcome outcome;
    freecell_line win;
    int32_t lower_bound; /* with FREECELL_OPTIMAL, no win is shorter */
} freecell_solution;

/* The first win found, that win shortened, or one that is proved shortest. Given `max_states`,
 * FREECELL_SHORT spends them all. */
enum { FREECELL_FAST, FREECELL_SHORT, FREECELL_OPTIMAL };
freecell_code freecell_solve(freecell_solver *solver, const freecell_board *board, int32_t mode,
                             const freecell_budget *budget, freecell_solution *solution);

/* What a hint's plan achieves. */
enum {
    FREECELL_GOAL_NONE,
    FREECELL_GOAL_SAFE,     /* the card goes home, which cannot lose */
    FREECELL_GOAL_HOME,     /* the card goes home, and the game can still be won */
    FREECELL_GOAL_FREES,    /* the card becomes able to go home */
    FREECELL_GOAL_EMPTIES,  /* the column becomes empty */
    FREECELL_GOAL_UNCOVERS, /* the card comes to the top of its column */
    FREECELL_GOAL_UNPARKS,  /* the card leaves its cell */
    FREECELL_GOAL_RETURNS   /* the card comes back from its foundation */
};

typedef struct {
    freecell_outcome outcome;
    freecell_line plan; /* the hint is its first move; empty if won, lost or undecided */
    int32_t goal;
    int32_t card;   /* of the goal, or FREECELL_NO_CARD */
    int32_t column; /* of the goal, counted from 0, or -1 */
} freecell_advice;

/* `automatic` says which cards your game sends home by itself after each move. */
enum { FREECELL_SENDS_NONE, FREECELL_SENDS_SAFE, FREECELL_SENDS_MICROSOFT, FREECELL_SENDS_ALL };
freecell_code freecell_hint(freecell_solver *solver, const freecell_board *board, int32_t automatic,
                            const freecell_budget *budget, freecell_advice *advice);

/* Each number is -1 where it is not known, as for a game that cannot be won. */
typedef struct {
    freecell_outcome outcome;
    int32_t fewest_cells; /* that win */
    int32_t length;       /* of a short win */
    int32_t percentile;   /* among this game's winnable deals */
    int32_t difficulty;   /* 1 to 3 is easy, 4 to 6 medium, 7 to 9 hard, and 10 expert */
} freecell_rating;

freecell_code freecell_rate(freecell_solver *solver, const freecell_board *board,
                            const freecell_budget *budget, freecell_rating *rating);

/* Unless the verdict is FREECELL_SOLVED, no deal was found and `number` is 0. */
typedef struct {
    freecell_outcome outcome;
    int32_t number; /* a Microsoft deal, up to 1,000,000 */
} freecell_choice;

/* A winnable deal whose difficulty is from `easiest` to `hardest`; 1 and 10 take any. The same seed
 * gives the same deal. */
freecell_code freecell_pick(freecell_solver *solver, const freecell_rules *rules, uint64_t seed,
                            int32_t easiest, int32_t hardest, const freecell_budget *budget,
                            freecell_choice *choice);

#ifdef __cplusplus
}
#endif

#endif
