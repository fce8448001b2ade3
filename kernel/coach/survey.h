/* A survey visits every position that can follow a lost one, and notes what ever happens to each
 * card. The solver's proof will not do for this: it skips whatever cannot help a win, and
 * forgets which twin is which. A survey makes every legal move, and sends home unasked only the
 * cards that nothing can be built on any more. */
#ifndef COACH_SURVEY_H
#define COACH_SURVEY_H

#include "coach/searches.h"
#include "coach/walk.h"

typedef struct {
    bool is_complete;            /* otherwise the three sets prove nothing */
    cards moved, exposed, homed; /* in some position */
    int depth;                   /* the moves that it takes to reach the remotest position */
    int length;
    step furthest[LONGEST_OPENING]; /* without the cards that go home unasked */
} survey;

typedef struct {
    walk walk;
    survey found;
    const stop *next, *furthest;
    int first_score, best_score;
    uint64_t visited;
} surveying;

/* Cards home count most, and then cards sorted. A line that ends in a dead end shows the most. */
static int progress_score(key k, bool is_dead_end) {
    return 128 * count(at_home(k)) - 2 * count(stuck(k)) + is_dead_end;
}

static void survey_stop(const layout *l, surveying *s, const stop *at) {
    const position *p = &at->position;
    move_sets moves = legal_moves(l, p, l->rules.supermove);
    cards moving = 0;
    for (int rest = ON_A; rest < RESTS; rest++) moving |= moves.to[rest];
    for (; moving; moving = built_upon(l, p->key, moving)) s->found.moved |= moving;
    s->found.moved |= at_home(p->key);
    s->found.exposed |= p->top | outside(p->key);
    s->found.homed |= at_home(p->key);
    s->found.depth = at->depth;

    moves.to[FOOT] &= ~at_foot(p->key);
    moves.to[CELL] &= ~in_cells(p->key);
    int score = progress_score(p->key, !any_move(&moves));
    if (!at->depth) s->first_score = score;
    /* While nothing gets further than the start, the longest line at least shows the play. */
    if (!at->depth || score > s->best_score ||
        (score == s->best_score && score == s->first_score)) {
        s->furthest = at;
        s->best_score = score;
    }
    for (int rest = ON_A; rest < RESTS; rest++)
        FOR_EACH (card, moves.to[rest]) {
            step taken = step_to(rest, card);
            walk_to(&s->walk, after_sending(l, stepped(l, *p, taken), SEND_NEEDLESS), at, taken);
        }
}

static void continue_survey(fc_coach *c, position start, request wanted) {
    if (!c->work) {
        arena room = work_area(c);
        surveying *s = c->work = allocate(&room, sizeof *s, 64);
        *s = (surveying){0};
        s->next = start_walk(&s->walk, room, after_sending(&c->layout, start, SEND_NEEDLESS));
    }
    surveying *s = c->work;
    uint64_t allowed = allowed_states(c, wanted, false);
    for (; s->next && s->visited < allowed && !s->walk.is_out_of_memory;
         s->visited++, c->states++) {
        if (c->states >= c->until) {
            pause_run(c);
            return;
        }
        survey_stop(&c->layout, s, s->next);
        s->next = stop_at(&s->walk, s->next->next);
    }
    survey found = s->found;
    found.is_complete = !s->next && !s->walk.is_out_of_memory;
    if (s->furthest) found.length = steps_to_stop(&s->walk, s->furthest, found.furthest);
    *(survey *)close_note(c, sizeof found) = found;
}

static const survey *survey_position(fc_coach *c, position p, uint64_t most_states) {
    static const survey NOT_SURVEYED;
    request wanted = {.most_states = most_states, .work = WORK_SURVEY};
    fc_board board;
    board_for(&c->layout, p, &board);
    const note *n = note_for(c, &board, wanted);
    if (n && !n->finding) continue_survey(c, p, wanted);
    return n && n->finding ? n->finding : &NOT_SURVEYED;
}

#endif
