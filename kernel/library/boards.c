/* The library's calls that need no search. */
#include "library/checks.h"

SAME(FREECELL_BUILD_ANY, FC_ANY_SUIT);
SAME(FREECELL_SPACES_NONE, FC_NO_CARDS);
SAME(FREECELL_RUNS_UNLIMITED, FC_UNLIMITED);
SAME(FREECELL_DEAL_TWO_ACES_HOME, FC_TWO_ACES_HOME);
SAME(FREECELL_PYSOL, FC_PYSOL);

const char *freecell_message(int32_t code) {
    switch (code) {
    case FREECELL_OK:
        return "no error";
    case FREECELL_NULL_ARGUMENT:
        return "a pointer that must be given is NULL";
    case FREECELL_BAD_ARGUMENT:
        return "a mode, numbering, difficulty or size is out of range";
    case FREECELL_UNKNOWN_GAME:
        return "there is no such game";
    case FREECELL_BAD_RULES:
        return "a rule is out of range, or the deal does not fit the cells or the heights";
    case FREECELL_BAD_DEAL_NUMBER:
        return "there is no deal with that number";
    case FREECELL_NOT_ONE_DECK:
        return "the board does not hold each of the 52 cards exactly once";
    case FREECELL_ILLEGAL_MOVE:
        return "that move is not legal on this board";
    case FREECELL_NO_SAFE_MOVE:
        return "no card can safely go home";
    case FREECELL_NO_DIFFICULTIES:
        return "too few deals can be won under these rules to grade them";
    case FREECELL_NO_MEMORY:
        return "the system refused the solver's memory";
    case FREECELL_SOLVER_BUSY:
        return "the solver is in the middle of another search";
    default:
        return "that is not one of freecell's codes";
    }
}

freecell_code freecell_game_name(int32_t index, const char **name) {
    if (!name) return FREECELL_NULL_ARGUMENT;
    if (index < 0 || index >= GAME_COUNT) return FREECELL_UNKNOWN_GAME;
    *name = GAMES[index].name;
    return FREECELL_OK;
}

freecell_code freecell_game(const char *name, freecell_rules *rules) {
    if (!name || !rules) return FREECELL_NULL_ARGUMENT;
    for (int game = 0; game < GAME_COUNT; game++)
        if (__builtin_strcmp(name, GAMES[game].name) == 0) {
            *rules = GAMES[game].rules;
            return FREECELL_OK;
        }
    return FREECELL_UNKNOWN_GAME;
}

freecell_code freecell_deal(const freecell_rules *rules, int32_t numbering, uint64_t number,
                            freecell_board *board) {
    static const struct {
        uint64_t first, last;
    } NUMBERS[] = {PYTHON_DEAL_RANGES};
    fc_board dealt = {0};
    freecell_code code = board ? take_rules(&dealt.rules, rules) : FREECELL_NULL_ARGUMENT;
    if (code) return code;
    if (numbering < 0 || numbering > FREECELL_PYSOL) return FREECELL_BAD_ARGUMENT;
    if (number < NUMBERS[numbering].first || number > NUMBERS[numbering].last)
        return FREECELL_BAD_DEAL_NUMBER;
    fc_deal(&dealt, numbering, number, 0);
    __builtin_memcpy(board, &dealt, sizeof *board);
    return FREECELL_OK;
}

freecell_code freecell_legal_moves(const freecell_board *board, freecell_move_list *list) {
    fc_board checked;
    freecell_code code = list ? take_board(&checked, board) : FREECELL_NULL_ARGUMENT;
    if (code) return code;
    list->count = fc_legal_moves(&checked, (fc_move *)list->moves);
    return FREECELL_OK;
}

freecell_code freecell_safe_move(const freecell_board *board, freecell_move *move) {
    fc_board checked;
    freecell_code code = move ? take_board(&checked, board) : FREECELL_NULL_ARGUMENT;
    if (code) return code;
    return fc_safe_move(&checked, (fc_move *)move) ? FREECELL_OK : FREECELL_NO_SAFE_MOVE;
}

freecell_code freecell_play(freecell_board *board, const freecell_move *move) {
    fc_board checked;
    freecell_code code = move ? take_board(&checked, board) : FREECELL_NULL_ARGUMENT;
    if (code) return code;
    fc_move legal[FC_MAX_LEGAL_MOVES];
    const fc_move *end = legal + fc_legal_moves(&checked, legal);
    for (const fc_move *one = legal; one < end; one++)
        if (one->card == move->card && one->from == move->from && one->to == move->to &&
            one->count == move->count) {
            fc_play(&checked, one);
            __builtin_memcpy(board, &checked, sizeof *board);
            return FREECELL_OK;
        }
    return FREECELL_ILLEGAL_MOVE;
}

freecell_code freecell_is_won(const freecell_board *board, int32_t *is_won) {
    fc_board checked;
    freecell_code code = is_won ? take_board(&checked, board) : FREECELL_NULL_ARGUMENT;
    if (code) return code;
    const uint8_t *home = checked.home;
    *is_won = home[0] + home[1] + home[2] + home[3] == DECK_SIZE;
    return FREECELL_OK;
}
