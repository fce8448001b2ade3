/* Loaded into Ace of Penguins, to lay out the position in $PILES in place of its own deal. That is
 * the cards of the cells, the foundations and the columns, with a 0 after each pile. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>
#include <unistd.h>

enum { PILES = 16 };
static void *piles[PILES];
static int count, places[PILES];

/* The piles are kept in the order of reading: by rows, and from the left. */
void *stack_create(int x, int y) {
    void *(*create)(int, int) = dlsym(RTLD_NEXT, "stack_create");
    void *pile = create(x, y);
    if (count == PILES) return pile;
    int at = count++, place = y * 10000 + x;
    for (; at && places[at - 1] > place; at--)
        places[at] = places[at - 1], piles[at] = piles[at - 1];
    places[at] = place, piles[at] = pile;
    return pile;
}

/* The program stops before it can send a card home by itself. */
void stack_animate(void) {
    void (*flush)(void) = dlsym(RTLD_NEXT, "flushsync");
    flush();
    pause();
}

void stack_redraw(void) {
    int (*take)(void *) = dlsym(RTLD_NEXT, "stack_take_card");
    void (*add)(void *, int) = dlsym(RTLD_NEXT, "stack_add_card");
    void (*redraw)(void) = dlsym(RTLD_NEXT, "stack_redraw");
    char *rest = getenv("PILES");
    static int times_drawn; /* moving a card draws the table again */
    int is_first = count == PILES && !times_drawn++;
    for (int i = 0; is_first && i < PILES; i++) {
        while (take(piles[i]) >= 0) continue;
        for (int card; (card = (int)strtol(rest, &rest, 10));) add(piles[i], card);
    }
    redraw();
}
