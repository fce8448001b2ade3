/* `fuzz SEED ROUNDS` makes every call of the library with sound, damaged and missing arguments.
 * It aborts if a bad board is accepted, a sound one refused, or a line cannot be played. */
#include <assert.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "freecell.h"

enum { GAMES = 24, SMALL_MEMORY = 4 << 20 };

static uint64_t state;
static long codes[FREECELL_SOLVER_BUSY + 1], verdicts[FREECELL_UNSOLVABLE + 1];
static freecell_solver *solver;
static freecell_move_list list;

static uint64_t random_bits(void) {
    uint64_t bits = state += 0x9E3779B97F4A7C15u;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBu;
    return bits ^ bits >> 31;
}

static int below(int limit) { return (int)(random_bits() % limit); }
static bool one_in(int times) { return below(times) == 0; }

/* Mostly from 0 to `last`, and now and then any number. */
static int32_t choice_to(int last) {
    return one_in(12) ? (int32_t)random_bits() >> below(32) : below(last + 1);
}

#define MAYBE(pointer) (one_in(40) ? NULL : (pointer))

static bool succeeds(freecell_code code) {
    codes[code]++;
    assert(*freecell_message(code));
    return code == FREECELL_OK;
}

static freecell_rules some_rules(void) {
    const char *name = "klondike";
    freecell_rules rules;
    if (!one_in(4)) succeeds(freecell_game_name(choice_to(GAMES - 1), MAYBE(&name)));
    if (!succeeds(freecell_game(MAYBE(name), MAYBE(&rules)))) freecell_game("freecell", &rules);
    if (one_in(2)) return rules;
    if (!rules.heights[0]) rules.columns = 4 + below(15);
    if (!rules.dealt_cells) rules.cells = below(9);
    rules.build = below(3);
    rules.spaces = below(3);
    rules.supermove = below(4);
    rules.take_back = one_in(4);
    return rules;
}

/* One deck, but laid out as no deal could lead to: even all in one column. */
static freecell_board scattered(freecell_rules rules) {
    freecell_board board = {.rules = rules};
    memset(board.cell, FREECELL_NO_CARD, sizeof board.cell);
    int lowest = below(14), width = 1 + below(rules.columns), cells = below(rules.cells + 1);
    for (int suit = 0; suit < 4; suit++) board.home[suit] = one_in(4) ? below(14) : lowest;
    uint8_t deck[52];
    for (int card = 0; card < 52; card++) deck[card] = card;
    for (int left = 52; left; left--) {
        int drawn = below(left), card = deck[drawn], column = below(width);
        deck[drawn] = deck[left - 1];
        if (card / 4 < board.home[card % 4]) continue;
        if (cells) board.cell[--cells] = card;
        else board.column[column][board.height[column]++] = card;
    }
    return board;
}

static freecell_board some_board(void) {
    freecell_rules rules = some_rules();
    freecell_board board;
    uint64_t number = random_bits() >> below(64);
    if (one_in(2) || !succeeds(freecell_deal(MAYBE(&rules), choice_to(2), number, MAYBE(&board))))
        board = scattered(rules);
    for (int moves = below(30); moves; moves--) {
        assert(freecell_legal_moves(&board, &list) == FREECELL_OK);
        if (list.count)
            assert(freecell_play(&board, &list.moves[below(list.count)]) == FREECELL_OK);
    }
    return board;
}

static void damage(void *value, size_t size) {
    for (int bytes = 1 + below(3); bytes; bytes--)
        ((uint8_t *)value)[below(one_in(4) ? (int)size : (int)size / 8 + 1)] =
            below(one_in(2) ? 256 : 20);
}

static bool is_one_deck(const freecell_board *board) {
    int times[1024] = {0}, total = 0;
    for (int suit = 0; suit < 4; suit++)
        for (int rank = 0; rank < board->home[suit]; rank++) times[4 * rank + suit]++, total++;
    for (int cell = 0; cell < board->rules.cells; cell++)
        if (board->cell[cell] != FREECELL_NO_CARD) times[board->cell[cell]]++, total++;
    for (int column = 0; column < board->rules.columns; column++)
        for (int level = 0; level < board->height[column]; level++)
            times[board->column[column][level]]++, total++;
    for (int card = 0; card < 52; card++)
        if (times[card] != 1) return false;
    return total == 52;
}

static void try_the_rules(freecell_board board) {
    int32_t is_won;
    freecell_move move = {below(52), below(8), below(8), 1, 0};
    if (succeeds(freecell_is_won(MAYBE(&board), MAYBE(&is_won)))) assert(is_one_deck(&board));
    if (succeeds(freecell_legal_moves(MAYBE(&board), MAYBE(&list))) && list.count)
        move = list.moves[below(list.count)];
    succeeds(freecell_safe_move(MAYBE(&board), MAYBE(&move)));
    if (one_in(2)) damage(&move, sizeof move);
    freecell_board before = board;
    if (succeeds(freecell_play(MAYBE(&board), MAYBE(&move)))) assert(is_one_deck(&board));
    else assert(memcmp(&before, &board, sizeof board) == 0);
}

static bool wins_by(freecell_board board, freecell_line line) {
    int32_t is_won;
    for (int i = 0; i < line.length; i++)
        assert(freecell_play(&board, &line.moves[i]) == FREECELL_OK);
    assert(freecell_is_won(&board, &is_won) == FREECELL_OK);
    return is_won;
}

/* A search that is under way must not be freed by its own callback. */
static int should_stop(void *most_states, uint64_t states) {
    assert(!succeeds(freecell_solver_free(solver)));
    return states >= *(uint64_t *)most_states;
}

static void agree(int32_t *verdict, freecell_outcome outcome) {
    verdicts[outcome.verdict]++;
    if (outcome.verdict == FREECELL_UNDECIDED) assert(outcome.ran_out != FREECELL_FINISHED);
    else if (*verdict == FREECELL_UNDECIDED) *verdict = outcome.verdict;
    else assert(*verdict == outcome.verdict);
}

static void try_the_searches(const freecell_board *board) {
    uint64_t most_states = below(10000);
    freecell_budget budget = {one_in(4) ? random_bits() >> below(64) : 1 + (uint64_t)below(2000),
                              should_stop, &most_states};
    int32_t verdict = FREECELL_UNDECIDED;

    freecell_solution solution;
    if (succeeds(
            freecell_solve(MAYBE(solver), MAYBE(board), choice_to(2), &budget, MAYBE(&solution)))) {
        agree(&verdict, solution.outcome);
        assert(wins_by(*board, solution.win) == (verdict == FREECELL_SOLVED));
    }
    freecell_advice advice;
    if (succeeds(
            freecell_hint(MAYBE(solver), MAYBE(board), choice_to(3), &budget, MAYBE(&advice)))) {
        agree(&verdict, advice.outcome);
        wins_by(*board, advice.plan);
    }
    freecell_rating rating;
    if (one_in(4) && succeeds(freecell_rate(MAYBE(solver), MAYBE(board), &budget, MAYBE(&rating))))
        agree(&verdict, rating.outcome);
    freecell_choice choice;
    int32_t easiest = choice_to(3), hardest = one_in(2) ? 10 : choice_to(10);
    if (one_in(4) && succeeds(freecell_pick(MAYBE(solver), MAYBE(&board->rules), random_bits(),
                                            easiest, hardest, &budget, MAYBE(&choice))))
        assert((choice.number > 0) == (choice.outcome.verdict == FREECELL_SOLVED));
}

int main(int argc, char **argv) {
    assert(argc == 3);
    state = strtoull(argv[1], NULL, 10);
    assert(freecell_solver_new(1, &solver) == FREECELL_BAD_ARGUMENT);
    assert(freecell_solver_new(UINT64_MAX, &solver) == FREECELL_NO_MEMORY);
    assert(freecell_solver_new(SMALL_MEMORY, &solver) == FREECELL_OK);
    for (long rounds = atol(argv[2]); rounds > 0; rounds--) {
        freecell_board board = some_board();
        try_the_rules(board);
        for (int tries = 0; tries < 20; tries++) { /* most damage is refused at once, so is cheap */
            freecell_board damaged = board;
            damage(&damaged, sizeof damaged);
            try_the_rules(damaged);
            if (one_in(20)) try_the_searches(&damaged);
        }
        try_the_searches(&board);
    }
    assert(freecell_solver_free(solver) == FREECELL_OK);
    for (int code = 0; code <= FREECELL_SOLVER_BUSY; code++)
        printf("%ld %s\n", codes[code], freecell_message(code));
    printf("%ld undecided\n%ld solved\n%ld unsolvable\n", verdicts[0], verdicts[1], verdicts[2]);
}
