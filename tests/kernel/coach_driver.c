/* Reads questions, each with its memory and its moves, and prints the states that each took. */
#include <stdio.h>
#include <stdlib.h>

#include "coach.h"

enum { SLICE_STATES = 3001 };

int main(void) {
    uint64_t bytes;
    fc_question question;
    while (fread(&bytes, sizeof bytes, 1, stdin) && fread(&question, sizeof question, 1, stdin)) {
        fc_move *moves = malloc(question.move_count * sizeof *moves + 1);
        if (fread(moves, sizeof *moves, question.move_count, stdin) != (size_t)question.move_count)
            return 1;
        char *memory = malloc(bytes + 1);
        fc_coach *coach = fc_coach_start(memory + 1, bytes, &question, moves, NULL);
        while (!fc_coach_run(coach, fc_coach_states(coach) + SLICE_STATES)) continue;
        printf("%llu\n", (unsigned long long)fc_coach_states(coach));
        free(memory);
        free(moves);
    }
    return 0;
}
