/* The kernel's interface but for coach.h, the same for the native library and WebAssembly.
 *
 * The kernel does no I/O, allocates nothing and has no global state. It trusts its caller
 * to pass a legal board: one whole deck, under rules within the limits below. Every struct
 * that the page uses is made of bytes, so its layout is the order written here.
 */
#ifndef FREECELL_H
#define FREECELL_H

#include <stdint.h>

/* A card is 4 * (rank - 1) + suit, with suits in the order C, D, H, S. */
enum { FC_NO_CARD = 255, FC_MAX_COLUMNS = 18, FC_MAX_CELLS = 8, FC_MAX_LEGAL_MOVES = 1200 };

/* A place is a column counted from 0, FC_CELL + a cell counted from 0, or FC_HOME. */
enum { FC_CELL = 32, FC_HOME = 64 };

enum { FC_ALTERNATE, FC_BY_SUIT, FC_ANY_SUIT };
enum { FC_ANY_CARD, FC_KINGS, FC_NO_CARDS };
enum { FC_DOUBLING, FC_ADDITIVE, FC_SINGLE, FC_UNLIMITED };
enum { FC_ROUND, FC_ACES_HOME, FC_EAGERLY_HOME, FC_KINGS_SINK, FC_LAST_ALONE, FC_TWO_ACES_HOME };
enum { FC_MICROSOFT, FC_SEEDED, FC_PYSOL };
enum { FC_FAST, FC_SHORT, FC_OPTIMAL };
enum { FC_RUNNING, FC_SOLVED, FC_UNSOLVABLE, FC_OUT_OF_MEMORY };

typedef struct {
    uint8_t columns, cells;
    uint8_t build, spaces, supermove, take_back;
    uint8_t dealt_cells; /* bit i is set if the deal puts a card in cell i */
    uint8_t dealing;
    uint8_t reserve;                 /* so many of the first cells are never refilled */
    uint8_t heights[FC_MAX_COLUMNS]; /* of the columns as dealt; all 0 to deal evenly */
} fc_rules;

typedef struct {
    fc_rules rules;
    uint8_t home[4]; /* the top rank on each foundation, 0 for none */
    uint8_t cell[FC_MAX_CELLS];
    uint8_t height[FC_MAX_COLUMNS];
    uint8_t column[FC_MAX_COLUMNS][52]; /* the buried card first */
} fc_board;

typedef struct {
    uint8_t card, from, to, count, automatic;
} fc_move;

/* Whether this processor can run the library that was built for x86-64-v3. */
int fc_has_avx2(void);

/* ---- The game ---- */

/* Deals onto `board` under the rules that it already holds. `high` is for the bits of
 * PySolFC's longest numbers that `number` has no room for. */
void fc_deal(fc_board *board, int numbering, uint64_t number, uint32_t high);

/* Writes every legal move, one for each free cell or empty column that a card could take,
 * into room for FC_MAX_LEGAL_MOVES. Returns how many there are. */
int fc_legal_moves(const fc_board *board, fc_move *moves);

/* Writes a move home that cannot lose the game, lowest card first. Returns 0 if none. */
int fc_safe_move(const fc_board *board, fc_move *move);

/* The most cards that may move as one run onto column `to`. */
int fc_run_limit(const fc_board *board, int to);

/* Plays a legal move. */
void fc_play(fc_board *board, const fc_move *move);

/* ---- A deal's number ---- */

typedef struct {
    uint64_t number;   /* the lowest that fits, or 0 */
    uint64_t searched; /* without one, the number up to which none fits */
    double chance;     /* of so low a number fitting a game that was shuffled some other way */
    int is_sure;       /* there is a number, and that chance is negligible */
} fc_deal_match;

/* Finds the Microsoft deal that a game, fresh or in progress, began as. Each card in the board's
 * columns and cells only names its place: bit c of `may_be[card]` is set if the card really there
 * may be c, and no set is empty. A sure match narrows the sets by what the deal shows. */
void fc_find_deal(const fc_board *board, uint64_t *may_be, fc_deal_match *match);

/* ---- One search ---- */

typedef struct fc_search fc_search;

/* Starts a search that lives wholly in `memory`, which need not be zeroed and is touched only
 * as needed, up to 32 GiB. Returns NULL if that is too small to start. In FC_SHORT, `polish` is how
 * many states to spend on shortening after the first win. */
fc_search *fc_search_start(void *memory, uint64_t bytes, const fc_board *board, int mode,
                           uint64_t polish);

/* Searches until there is a verdict, or until `until` states have been searched in all
 * (FC_RUNNING). How a search is cut into calls never changes its result. FC_SHORT and
 * FC_OPTIMAL can hold a winning line while running or out of memory: ask for its length. */
int fc_search_run(fc_search *search, uint64_t until);

/* A second thread may run one side of a long search, which changes no result. A crew starts as
 * zeros, and must outlive the searches that are given it, one at a time. */
typedef struct {
    void *work;
} fc_crew;

void fc_search_share(fc_search *search, fc_crew *crew);

/* For the second thread to call again and again. Returns 0 if it waited about a millisecond and
 * there was no work. */
int fc_help(fc_crew *crew);

uint64_t fc_search_states(const fc_search *search);

/* The number of moves in the best winning line so far, or -1 if there is none. */
int fc_search_length(const fc_search *search);

/* That line, valid until the search runs again. */
const fc_move *fc_search_moves(const fc_search *search);

/* In FC_OPTIMAL, a proved lower bound on the length of any win; otherwise 0. */
int fc_search_bound(const fc_search *search);

/* ---- Many deals ---- */

/* A board's piles, with the columns end to end. */
typedef struct {
    uint8_t home[4], cell[FC_MAX_CELLS], height[FC_MAX_COLUMNS], cards[52];
} fc_packed_board;

typedef struct {
    /* What to solve. */
    fc_rules rules;
    uint8_t numbering, mode;
    uint32_t count;
    const uint64_t *numbers;
    const fc_packed_board *boards; /* in place of the numbers, unless NULL */
    uint64_t max_states, polish;
    void *memory;
    uint64_t bytes;
    fc_crew *crew;

    /* One entry a deal. A status of FC_RUNNING means that the deal was left undecided. */
    uint8_t *status;
    uint64_t *states;
    uint32_t *length, *manual_length, *bound;

    /* The winning lines, end to end. */
    fc_move *moves;
    uint64_t moves_room, moves_used;

    /* Progress; start both at zero. */
    uint32_t done;
    fc_search *current;
} fc_batch;

/* Works on the batch for about `states` states; it is finished when done == count. With
 * `give_up`, first ends the deal in hand as it stands. Returns 0 if it stopped because
 * `moves` needs more room. */
int fc_batch_run(fc_batch *batch, uint64_t states, int give_up);

/* ---- Pictures ---- */

enum { FC_READ, FC_NO_GAME, FC_TOO_MANY_COLUMNS, FC_TOO_MANY_CELLS, FC_WHICH_GAME };
/* A card may be another; lie in another pile; have a card more or fewer beside it; or be unseen,
 * and then either missing or harmlessly at home. */
enum { FC_SURE, FC_CARD_DOUBT, FC_PLACE_DOUBT, FC_DEPTH_DOUBT, FC_MISSING, FC_TAKEN_AS_HOME };
enum { FC_PICTURE_MEMORY = 50331648, FC_ALTERNATIVES = 3 };

typedef struct {
    uint16_t x, y, width, height; /* what shows of the card, in pixels; no width if it is unseen */
    uint8_t doubt, is_settled;    /* by the deal's number */
    uint8_t alternatives[FC_ALTERNATIVES], unused; /* the likeliest first, then FC_NO_CARD */
} fc_sighting;

typedef struct {
    uint64_t deal; /* its Microsoft number, or 0 */
    uint32_t game; /* which of those that were offered */
    fc_sighting sightings[52];
} fc_reading;

/* Reads a board of one of `games`: the first, unless the table has the shape of another.
 * `pixels` has 4 bytes each, of which the first are red, green and blue. */
int fc_read_picture(fc_board *board, fc_reading *reading, const fc_rules *games, int game_count,
                    const uint8_t *pixels, int width, int height, const void *weights,
                    void *memory);

#endif
