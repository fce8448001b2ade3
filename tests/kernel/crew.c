/* Searches some deals alone, and then with a helper that comes and goes, under ThreadSanitizer. */
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "freecell.h"

enum { BYTES = 1 << 26, SLICE = 3001 };

static fc_crew crew;

static bool slice_is_over;
static int jobs_done;

static void *help(void *unused) {
    while (!__atomic_load_n(&slice_is_over, __ATOMIC_RELAXED)) jobs_done += fc_help(&crew);
    return unused;
}

static void search(uint64_t number, int mode, bool helped, void *memory) {
    fc_board board = {.rules = {.columns = 8, .cells = 2}};
    fc_deal(&board, FC_MICROSOFT, number, 0);
    fc_search *s = fc_search_start(memory, BYTES, &board, mode, 0);
    fc_search_share(s, &crew);
    int status = FC_RUNNING;
    while (status == FC_RUNNING) {
        pthread_t helper;
        slice_is_over = false;
        if (helped) pthread_create(&helper, NULL, help, NULL);
        status = fc_search_run(s, fc_search_states(s) + SLICE);
        __atomic_store_n(&slice_is_over, true, __ATOMIC_RELAXED);
        if (helped) pthread_join(helper, NULL);
    }
    printf("%d %llu %d\n", status, (unsigned long long)fc_search_states(s), fc_search_length(s));
}

/* The last deal is to be won in the fewest moves. */
int main(int count, char **numbers) {
    void *memory = malloc(BYTES);
    for (int helped = 0; helped <= 1; helped++)
        for (int i = 1; i < count; i++)
            search(strtoull(numbers[i], NULL, 10), i + 1 < count ? FC_FAST : FC_OPTIMAL, helped,
                   memory);
    printf("%d\n", jobs_done);
}
