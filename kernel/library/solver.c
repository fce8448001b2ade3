/* The library's searches: each runs the kernel in slices, between which the caller may cancel. */
#include "coach.h"
#include "library/checks.h"

SAME(FREECELL_OPTIMAL, FC_OPTIMAL);
SAME(FREECELL_UNSOLVABLE, FC_VERDICT_UNSOLVABLE);
SAME(FREECELL_CANCELLED, FC_LIMIT_INTERRUPTED);
SAME(FREECELL_GOAL_RETURNS, FC_GOAL_RETURNS);
SAME(FREECELL_SENDS_ALL, FC_SEND_ALL);

enum { LEAST_BYTES = 4 << 20, USUAL_BYTES = 128 << 20, SLICE_STATES = 5000 };
enum { EASIEST = 1, HARDEST = 10 };

_Static_assert(LEAST_BYTES >= 2 * FC_COACH_BYTES, "the coach can always start");

struct freecell_solver {
    bool is_busy;
    fc_scale scale;
    size_t bytes;
    char memory[];
};

/* Fails if another thread is using the solver, or the search whose callback we are in. */
static bool claim(freecell_solver *solver) {
    return !__atomic_test_and_set(&solver->is_busy, __ATOMIC_ACQUIRE);
}

static freecell_code let_go(freecell_solver *solver, freecell_code code) {
    __atomic_clear(&solver->is_busy, __ATOMIC_RELEASE);
    return code;
}

freecell_code freecell_solver_new(uint64_t bytes, freecell_solver **solver) {
    if (!solver) return FREECELL_NULL_ARGUMENT;
    if (!bytes) bytes = USUAL_BYTES;
    if (bytes < LEAST_BYTES) return FREECELL_BAD_ARGUMENT;
    freecell_solver *made =
        bytes < SIZE_MAX / 2 ? __builtin_malloc(sizeof *made + (size_t)bytes) : NULL;
    if (!made) return FREECELL_NO_MEMORY;
    *made = (freecell_solver){.bytes = (size_t)bytes};
    *solver = made;
    return FREECELL_OK;
}

freecell_code freecell_solver_free(freecell_solver *solver) {
    if (solver && !claim(solver)) return FREECELL_SOLVER_BUSY;
    __builtin_free(solver);
    return FREECELL_OK;
}

static uint64_t states_or(const freecell_budget *budget, uint64_t usual) {
    return budget && budget->max_states ? budget->max_states : usual;
}

static bool is_cancelled(const freecell_budget *budget, uint64_t states) {
    return budget && budget->should_stop && budget->should_stop(budget->context, states);
}

/* ---- Solving ---- */

static freecell_outcome run_search(fc_search *search, uint64_t max_states,
                                   const freecell_budget *budget) {
    freecell_outcome outcome = {0};
    int status = FC_RUNNING;
    while (status == FC_RUNNING && !outcome.ran_out) {
        uint64_t until = outcome.states + SLICE_STATES;
        status = fc_search_run(search, until < max_states ? until : max_states);
        outcome.states = fc_search_states(search);
        if (status == FC_OUT_OF_MEMORY) outcome.ran_out = FREECELL_OUT_OF_MEMORY;
        if (status != FC_RUNNING) break;
        if (outcome.states >= max_states) outcome.ran_out = FREECELL_OUT_OF_STATES;
        else if (is_cancelled(budget, outcome.states)) outcome.ran_out = FREECELL_CANCELLED;
    }
    if (status == FC_UNSOLVABLE) outcome.verdict = FREECELL_UNSOLVABLE;
    if (fc_search_length(search) >= 0) outcome.verdict = FREECELL_SOLVED;
    return outcome;
}

freecell_code freecell_solve(freecell_solver *solver, const freecell_board *board, int32_t mode,
                             const freecell_budget *budget, freecell_solution *solution) {
    fc_board checked;
    freecell_code code = solver && solution ? take_board(&checked, board) : FREECELL_NULL_ARGUMENT;
    if (code) return code;
    if (mode < 0 || mode > FREECELL_OPTIMAL) return FREECELL_BAD_ARGUMENT;
    if (!claim(solver)) return FREECELL_SOLVER_BUSY;

    uint64_t usual = mode == FREECELL_OPTIMAL ? PYTHON_OPTIMAL_STATES : PYTHON_DEFAULT_STATES;
    uint64_t polish = budget && budget->max_states ? UINT64_MAX : PYTHON_POLISH_STATES;
    fc_search *search = fc_search_start(solver->memory, solver->bytes, &checked, mode, polish);
    freecell_solution found = {.outcome.ran_out = FREECELL_OUT_OF_MEMORY};
    if (search) found.outcome = run_search(search, states_or(budget, usual), budget);
    if (found.outcome.verdict == FREECELL_SOLVED) {
        found.win.moves = (const freecell_move *)fc_search_moves(search);
        found.win.length = fc_search_length(search);
    }
    if (search) found.lower_bound = fc_search_bound(search);
    *solution = found;
    return let_go(solver, FREECELL_OK);
}

/* ---- The coach ---- */

static fc_coach *ask(freecell_solver *solver, fc_question *question,
                     const freecell_budget *budget) {
    question->max_states = states_or(budget, PYTHON_DEFAULT_STATES);
    question->detail_states = states_or(budget, 0);
    fc_coach *coach = fc_coach_start(solver->memory, solver->bytes, question, NULL, &solver->scale);
    while (!fc_coach_run(coach, fc_coach_states(coach) + SLICE_STATES))
        if (is_cancelled(budget, fc_coach_states(coach))) break;
    return coach;
}

freecell_code freecell_hint(freecell_solver *solver, const freecell_board *board, int32_t automatic,
                            const freecell_budget *budget, freecell_advice *advice) {
    fc_question question = {.ask = FC_ASK_HINT, .automatic = automatic};
    if (!solver || !advice) return FREECELL_NULL_ARGUMENT;
    freecell_code code = take_board(&question.board, board);
    if (code) return code;
    if (automatic < 0 || automatic > FREECELL_SENDS_ALL) return FREECELL_BAD_ARGUMENT;
    if (!claim(solver)) return FREECELL_SOLVER_BUSY;

    fc_coach *coach = ask(solver, &question, budget);
    const fc_hint *hint = fc_coach_answer(coach);
    const char *plan = (const char *)hint + hint->plan.offset;
    bool has_goal = hint->goal.kind != FC_GOAL_NONE;
    *advice = (freecell_advice){
        .outcome = {hint->verdict, hint->ran_out, fc_coach_states(coach)},
        .plan = {(const freecell_move *)plan, hint->plan.length},
        .goal = hint->goal.kind,
        .card = has_goal ? hint->goal.card : FREECELL_NO_CARD,
        .column = has_goal && hint->goal.column > 0 ? hint->goal.column - 1 : -1,
    };
    return let_go(solver, FREECELL_OK);
}

freecell_code freecell_rate(freecell_solver *solver, const freecell_board *board,
                            const freecell_budget *budget, freecell_rating *rating) {
    fc_question question = {.ask = FC_ASK_RATING};
    if (!solver || !rating) return FREECELL_NULL_ARGUMENT;
    freecell_code code = take_board(&question.board, board);
    if (code) return code;
    if (!claim(solver)) return FREECELL_SOLVER_BUSY;

    fc_coach *coach = ask(solver, &question, budget);
    const fc_rating *found = fc_coach_answer(coach);
    bool has_length = found->line.offset != 0; /* a won game's line is there, but empty */
    *rating = (freecell_rating){
        .outcome = {found->verdict, found->ran_out, fc_coach_states(coach)},
        .fewest_cells = found->least_cells == found->most_cells ? found->most_cells : -1,
        .length = has_length ? found->line.length : -1,
        .percentile = found->percentile,
        .difficulty = found->difficulty,
    };
    return let_go(solver, FREECELL_OK);
}

freecell_code freecell_pick(freecell_solver *solver, const freecell_rules *rules, uint64_t seed,
                            int32_t easiest, int32_t hardest, const freecell_budget *budget,
                            freecell_choice *choice) {
    fc_question question = {.ask = FC_ASK_PICK, .seed = seed};
    if (!solver || !choice) return FREECELL_NULL_ARGUMENT;
    freecell_code code = take_rules(&question.board.rules, rules);
    if (code) return code;
    if (easiest < EASIEST || easiest > hardest || hardest > HARDEST) return FREECELL_BAD_ARGUMENT;
    if (!claim(solver)) return FREECELL_SOLVER_BUSY;

    if (easiest > EASIEST || hardest < HARDEST) { /* otherwise no deal need be rated */
        question.easiest = easiest;
        question.hardest = hardest;
    }
    fc_coach *coach = ask(solver, &question, budget);
    const fc_pick *pick = fc_coach_answer(coach);
    if (pick->too_few_wins) return let_go(solver, FREECELL_NO_DIFFICULTIES);
    bool is_found = pick->deal != FC_UNKNOWN;
    int32_t verdict = is_found ? FREECELL_SOLVED : FREECELL_UNDECIDED;
    *choice = (freecell_choice){
        .outcome = {verdict, pick->ran_out, fc_coach_states(coach)},
        .number = is_found ? pick->deal : 0,
    };
    return let_go(solver, FREECELL_OK);
}
