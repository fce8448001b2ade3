/* What passes between the two halves of the trainer's view into the kernel. */
#ifndef LESSON_H
#define LESSON_H

#include "evaluate/style.h"
#include "win/needs.h"

enum { MAX_EXAMPLES = 2048, NO_STEP = 0xFFFF };

/* A position whose moves compete with all the others of the same time. */
typedef struct {
    position at;
    step right; /* the move that the win takes, if it passes through here */
    int time;
    int handicap, stuck_handicap; /* what a hunt adds to its moves, and to those of stuck cards */
    need need;
} example;

typedef struct {
    int count;
    style style;
    bool home_is_free; /* a move home competes one time earlier, as in a beam */
    example examples[MAX_EXAMPLES];
} lesson;

#endif
