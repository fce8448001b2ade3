// A C++ caller. It prints a line of JSON for each answer, for the test to compare with Python's.
#include <cstdlib>
#include <iostream>
#include <string>

#include "freecell.h"

namespace {

void check(freecell_code code) {
    if (code != FREECELL_OK) std::exit(1);
}

freecell_board dealt(const char *game, int numbering, uint64_t number) {
    freecell_rules rules;
    freecell_board board;
    check(freecell_game(game, &rules));
    check(freecell_deal(&rules, numbering, number, &board));
    return board;
}

template <typename... Numbers> void print(const std::string &name, Numbers... numbers) {
    std::cout << "[\"" << name << '"';
    ((std::cout << ',' << +numbers), ...);
    std::cout << "]\n";
}

void print_solution(const char *name, const freecell_solution &found) {
    const freecell_outcome &outcome = found.outcome;
    print(name, outcome.verdict, outcome.ran_out, outcome.states, found.lower_bound);
}

} // namespace

int main() {
    freecell_solver *solver;
    freecell_solution found;
    freecell_move_list legal;
    check(freecell_solver_new(0, &solver));

    const char *game;
    const freecell_budget small = {2000, nullptr, nullptr};
    for (int index = 0; freecell_game_name(index, &game) == FREECELL_OK; index++) {
        const freecell_board board = dealt(game, index % 3, 40000 + index);
        check(freecell_legal_moves(&board, &legal));
        check(freecell_solve(solver, &board, FREECELL_FAST, &small, &found));
        print(game, board.column[3][0], legal.count, found.outcome.verdict, found.outcome.states);
    }

    const freecell_board easy = dealt("freecell", FREECELL_MICROSOFT, 164);
    check(freecell_solve(solver, &easy, FREECELL_OPTIMAL, &small, &found));
    print_solution("optimal", found);

    const freecell_board lost = dealt("freecell", FREECELL_MICROSOFT, 11982);
    const freecell_budget tiny = {100, nullptr, nullptr};
    check(freecell_solve(solver, &lost, FREECELL_FAST, nullptr, &found));
    print_solution("lost", found);
    check(freecell_solve(solver, &lost, FREECELL_FAST, &tiny, &found));
    print_solution("out of states", found);

    const freecell_budget cancelling = {UINT64_MAX, [](void *, uint64_t) { return 1; }, nullptr};
    check(freecell_solve(solver, &easy, FREECELL_SHORT, &cancelling, &found));
    print("cancelled", found.outcome.verdict, found.outcome.ran_out);

    freecell_rating rating;
    check(freecell_rate(solver, &easy, nullptr, &rating));
    print("rating", rating.fewest_cells, rating.length, rating.percentile, rating.difficulty);

    freecell_choice any, medium;
    check(freecell_pick(solver, &easy.rules, 7, 1, 10, nullptr, &any));
    check(freecell_pick(solver, &easy.rules, 7, 4, 6, nullptr, &medium));
    print("picks", any.number, medium.number);
    check(freecell_solver_free(solver));
}
