/* Wins a deal by following hints, as in `example 617` or `example 617 seahaven`. */
#include <stdio.h>
#include <stdlib.h>

#include "freecell.h"

static void check(freecell_code code) {
    if (code == FREECELL_OK) return;
    fprintf(stderr, "example: %s\n", freecell_message(code));
    exit(2);
}

static void print_card(int card) { printf("%c%c", "A23456789TJQK"[card / 4], "CDHS"[card % 4]); }

static void print_place(int place) {
    if (place == FREECELL_HOME) printf("home");
    else if (place >= FREECELL_CELL) printf("%c", 'a' + place - FREECELL_CELL);
    else printf("%d", place + 1);
}

/* A hint is facts, so the words and their language are your game's own. */
static void print_hint(const freecell_advice *advice) {
    static const char *const GOALS[] = {
        "plays", "safely sends", "sends", "frees", "empties", "uncovers", "unparks", "takes back",
    };
    const freecell_move *move = advice->plan.moves;
    print_card(move->card);
    printf(" from ");
    print_place(move->from);
    printf(" to ");
    print_place(move->to);
    printf(": %s ", GOALS[advice->goal]);
    if (advice->goal == FREECELL_GOAL_EMPTIES) printf("column %d", advice->column + 1);
    else print_card(advice->goal == FREECELL_GOAL_NONE ? move->card : advice->card);
    printf(" in %d\n", (int)advice->plan.length);
}

int main(int argc, char **argv) {
    char *rest = NULL;
    uint64_t number = argc > 1 ? strtoull(argv[1], &rest, 10) : 0;
    if (argc < 2 || argc > 3 || *rest) {
        fprintf(stderr, "usage: example DEAL [GAME]\n");
        return 2;
    }
    freecell_rules rules;
    freecell_board board;
    freecell_solver *solver;
    check(freecell_game(argc > 2 ? argv[2] : "freecell", &rules));
    check(freecell_deal(&rules, FREECELL_MICROSOFT, number, &board));
    check(freecell_solver_new(0, &solver));

    freecell_advice advice;
    int moves = 0;
    for (;; moves++) {
        check(freecell_hint(solver, &board, FREECELL_SENDS_NONE, NULL, &advice));
        if (advice.plan.length == 0) break;
        print_hint(&advice);
        check(freecell_play(&board, advice.plan.moves));
    }
    check(freecell_solver_free(solver));

    int32_t is_won;
    check(freecell_is_won(&board, &is_won));
    if (is_won) printf("Won in %d moves.\n", moves);
    else if (advice.outcome.verdict == FREECELL_UNSOLVABLE) printf("This deal cannot be won.\n");
    else printf("The search ran out, so this deal is undecided.\n");
    if (is_won) return 0;
    return advice.outcome.verdict == FREECELL_UNSOLVABLE ? 1 : 3;
}
