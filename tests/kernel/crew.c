/* Searches some deals alone, and then with helpers that come and go, under ThreadSanitizer. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "freecell.h"

enum { BYTES = 1 << 26, HELPERS = 2 };

static fc_crew crew;

static void *help(void *number) {
    for (int turn = 0; turn < 40 && fc_help(&crew, (int)(size_t)number); turn++) continue;
    return NULL;
}

static void search(uint64_t number, int helpers, void *memory) {
    fc_board board = {.rules = {.columns = 8, .cells = 2}};
    fc_deal(&board, FC_MICROSOFT, number, 0);
    fc_search *s = fc_search_start(memory, BYTES, &board, FC_FAST, 0);
    fc_search_share(s, &crew);
    int status = FC_RUNNING;
    while (status == FC_RUNNING) {
        pthread_t threads[HELPERS];
        for (int i = 0; i < helpers; i++) pthread_create(&threads[i], NULL, help, (void *)(i + 1L));
        status = fc_search_run(s, fc_search_states(s) + 30000);
        for (int i = 0; i < helpers; i++) pthread_join(threads[i], NULL);
    }
    printf("%d %llu %d\n", status, (unsigned long long)fc_search_states(s), fc_search_length(s));
}

int main(int count, char **numbers) {
    void *memory = malloc(BYTES);
    for (int helpers = 0; helpers <= HELPERS; helpers += HELPERS)
        for (int i = 1; i < count; i++) search(strtoull(numbers[i], NULL, 10), helpers, memory);
    printf("%d\n", crew.helpers);
}
