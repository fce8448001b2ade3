/* Walks at random through the real game of a board, given as `audit` takes it. At each step, looks
 * for the image of every real move among the moves of each easier game. Prints how many it sought
 * and how many were missing, and then how many positions follow the start by one real move. */
#define AUDIT_LIBRARY
#include "audit.c"

enum { BYTES = 1 << 20, STEPS = 60 };

/* Leaves `from` and the positions that follow it as the entries of `a`. */
static void expand(audit *a, enum game game, position from) {
    a->start = from;
    begin_game(a, game);
    try_every_move(a, &a->entries[1].position);
}

static audit *start(const char *const *rules, const char *const *lines) {
    audit *a = malloc(BYTES);
    if (audit_start(a, BYTES, rules, lines)) abort();
    return a;
}

int main(int argc, char **argv) {
    static char text[32][256];
    const char *lines[33] = {0};
    for (int i = 0; i < 32 && fgets(text[i], sizeof text[i], stdin); i++) lines[i] = text[i];
    audit *real = start((const char **)argv + 1, lines);
    audit *easier = start((const char **)argv + 1, lines);
    position now = real->start;
    unsigned sought = 0, missing = 0, following = 0;
    srand(argc);
    for (int step = 0; step < STEPS; step++) {
        expand(real, REAL, now);
        if (step == 0) following = real->count - 1;
        for (enum game game = COUNTING; game < REAL; game++) {
            expand(easier, game, now);
            uint32_t known = easier->count;
            for (uint32_t i = 2; i <= real->count; i++, sought++)
                reach(easier, real->entries[i].position);
            missing += easier->count - known;
        }
        now = real->entries[1 + rand() % real->count].position;
    }
    printf("%u %u %u\n", sought, missing, following);
    free(real);
    free(easier);
}
