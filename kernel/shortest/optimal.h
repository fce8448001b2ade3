/* Finding a shortest win, or proving that the one in hand is: depth-first rounds, each allowing
 * a cost of two more than the last, up to one less than that win's. docs/shortest.md shows that
 * nothing left out is needed.
 *
 * The cost of a win is its length less the cards that start away from home. So a move home
 * costs 0, taking back 2, and any other move 1.
 */
#ifndef OPTIMAL_H
#define OPTIMAL_H

#include "shortest/bound.h"
#include "shortest/costs.h"
#include "win/task.h"

/* All work is counted in states. The unit is about the time that it takes to look at a plan. */
enum { STATE_WORK = 512, STEP_WORK = 64, PAGE_WORK = 256 * STATE_WORK };

/* Cards go to cells only to dig out the ends of the next move: in one column, then another. */
typedef struct {
    cards earlier, latest; /* the card dug out in each, if any */
    cards second;          /* the tops that the second may start from, to fix their order */
} digging;

typedef struct {
    position at;
    digging dug;
    int budget;
    step step;
} branch;

/* A position on the path. Its branches are tried from last to first. */
typedef struct {
    plans plans;
    int untried;
    branch branches[MAX_STEPS];
} frame;

typedef struct {
    int proved;       /* no win costs less */
    int round, limit; /* the most that this round allows */
    int depth;        /* between rounds, -1 */
    uint64_t work;    /* not yet counted */
    frame *path;
    cost_table costs;
} deepening;

/* The task must hold a win, and `proved` be so already. False means out of memory. */
static inline bool deepen_start(deepening *d, task *t, int proved) {
    release(&t->arena, t->first_free);
    d->proved = proved;
    d->round = 0;
    d->depth = -1;
    d->work = 0;
    d->path = allocate(&t->arena, (uint64_t)(t->length + 1) * sizeof(frame), 64);
    return d->path && costs_start(&d->costs, &t->arena);
}

/* The legal moves that change the position, and that go on digging or use all that was dug out. */
INLINE move_sets useful_moves(const layout *l, const branch *b) {
    key k = b->at.key;
    move_sets moves = changing_moves(l, &b->at, l->rules.supermove);
    cards earlier = b->dug.earlier, latest = b->dug.latest;
    if (!latest) return moves;

    cards from_latest = carriers(l, k, latest, 0), from_earlier = carriers(l, k, earlier, 0);
    FOR_EACH_PARENT (rest) {
        int by = -l->turn[rest];
        moves.to[rest] &=
            earlier ? (from_earlier & turn(latest, by)) | (from_latest & turn(earlier, by))
                    : from_latest | turn(latest, by);
    }
    moves.to[FOOT] &= earlier ? 0 : from_latest;
    moves.to[HOME] &= earlier ? 0 : latest;
    moves.to[CELL] &= earlier ? latest : latest | b->dug.second;
    return moves;
}

/* Plays a step and the safe moves after it. False if the branch is not needed. */
INLINE bool take_step(branch *to, const branch *from, const layout *l, step s) {
    int card = step_card(s);
    int cost = (step_rest(s) != HOME) + has(at_home(from->at.key), card);
    *to = (branch){from->at, {0, 0, 0}, from->budget - cost, s};
    play(l, &to->at, s);
    if (step_rest(s) == CELL) {
        cards uncovered = to->at.top & ~from->at.top;
        cards earlier = (from->dug.earlier | from->dug.latest) & ~just(card);
        cards second = from->dug.latest ? from->dug.second : from->at.top & -just(card) << 1;
        if (uncovered && !safe_cards(l, &to->at)) to->dug = (digging){earlier, uncovered, second};
        else if (earlier) return false; /* to empty a column or free a safe move, dig there first */
    }
    settle(l, &to->at);
    return to->budget >= 0;
}

INLINE void list_branches(deepening *d, frame *f, const branch *from, const layout *l,
                          move_sets moves) {
    cards aside = affordable(&f->plans);
    f->untried = 0;
    static const int order[] = {CELL, FOOT, ON_D, ON_C, ON_B, ON_A, HOME};
    for (int i = 0; i < 7; i++) {
        int rest = order[i];
        if (rest >= RESTS) continue;
        FOR_EACH (card, moves.to[rest] & (rest == HOME ? DECK : aside)) {
            branch *b = &f->branches[f->untried];
            f->untried += take_step(b, from, l, step_to(rest, card));
            if (!b->dug.latest) prefetch_visit(&d->costs, b->at.key);
            d->work += STEP_WORK;
        }
    }
}

/* Goes down a branch unless it cannot lead to a win within the limit. */
INLINE int try_branch(deepening *d, const layout *l, frame *f, const branch *b) {
    if (is_won(b->at.key)) return FC_SOLVED;
    visit now = visit_to(b->at.key, d->limit - b->budget, d->round), *seen = NULL;
    if (!b->dug.latest) { /* in the midst of digging not all moves are tried, so it is no visit */
        if (!(seen = find_visit(&d->costs, now))) return FC_OUT_OF_MEMORY;
        if (seen->round && seen->cost < now.cost) return FC_RUNNING;
        if (seen->round == now.round && seen->cost == now.cost) return FC_RUNNING;
    }
    move_sets moves = useful_moves(l, b);
    if (!any_move(&moves)) return FC_RUNNING;

    frame *next = f + 1;
    plans_follow(&next->plans, &f->plans, l, b->at.key, b->step, b->budget);
    d->work += next->plans.work;
    if (!next->plans.count) return FC_RUNNING;
    list_branches(d, next, b, l, moves);
    if (!next->untried) return FC_RUNNING;
    if (seen) record_visit(&d->costs, seen, now);
    d->depth++;
    return FC_RUNNING;
}

static inline void start_round(deepening *d, const task *t) {
    int last = t->length - 1 - cards_away(t->start.key);
    d->limit = d->proved + (last - d->proved) % 2;
    d->round++;
    branch root = {t->start, {0, 0, 0}, d->limit, 0};
    settle(&t->layout, &root.at);
    plans_start(&d->path->plans, &t->layout, root.at.key, d->limit);
    list_branches(d, d->path, &root, &t->layout, useful_moves(&t->layout, &root));
    d->work += d->path->plans.work;
    d->depth = 0;
}

static inline void offer_path(const deepening *d, task *t) {
    t->chosen.length = d->depth + 1;
    for (int i = 0; i <= d->depth; i++)
        t->chosen.steps[i] = d->path[i].branches[d->path[i].untried].step;
    offer_line(t, false);
}

/* FC_SOLVED once the task's win is proved shortest. */
static inline int deepen_run(deepening *d, task *t, uint64_t until) {
    for (;;) {
        uint64_t states = least(d->work / STATE_WORK, until - t->states);
        t->states += states;
        d->work -= states * STATE_WORK;
        if (t->states == until) return FC_RUNNING;
        if (cards_away(t->start.key) + d->proved >= t->length) return FC_SOLVED;

        if (must_grow(&d->costs)) {
            if (!split_page(&d->costs, &t->arena)) return FC_OUT_OF_MEMORY;
            d->work += PAGE_WORK;
        } else if (d->depth < 0) {
            start_round(d, t);
        } else if (!d->path[d->depth].untried) {
            if (--d->depth < 0) d->proved = d->limit + 1;
        } else {
            frame *f = &d->path[d->depth];
            int status = try_branch(d, &t->layout, f, &f->branches[--f->untried]);
            if (status == FC_OUT_OF_MEMORY) return status;
            if (status == FC_SOLVED) offer_path(d, t), d->depth = -1;
        }
    }
}

#endif
