/* The moves that the search for a shortest win tries from a position.
 *
 * Cards go to cells only to dig out the ends of the next move: in one column, and then perhaps in
 * another. So a branch is a dig, which may be empty, and the move that uses it. docs/shortest.md
 * shows that no other is needed.
 */
#ifndef BRANCHES_H
#define BRANCHES_H

#include "core/moves.h"
#include "shortest/bound.h"
#include "shortest/costs.h"
#include "shortest/detours.h"

typedef struct {
    position at;   /* after the step, and the safe moves that follow it */
    cards parked;  /* the cards that went to cells before the step */
    uint64_t hash; /* of the position, for the table of costs */
    int budget;    /* the cost that is left */
    step step;
    int16_t thrift; /* its budget, with the needed moves given back; set only for sorting */
} branch;

/* The branches of every position on the path, and the work of listing them. */
typedef struct {
    branch *next, *end;
    const cost_table *costs; /* fetched from as each branch is made, so that memory has time */
    bool overflowed;
    uint32_t steps;
} branch_stack;

/* What stays the same while the branches of one position are listed. */
typedef struct {
    const layout *layout;
    const plans *plans;
    cards detours[RESTS]; /* the cards whose move to there would be one */
    branch_stack *stack;
    cards within_reach[64]; /* for each top card, those that a dig from it could bare or move */
    cards all_within_reach;
} listing;

typedef struct {
    position at;
    cards parked;
    cards earlier, latest; /* the card dug out in each column, if any */
    cards second;          /* the tops that a second dig may start from, to fix their order */
} digging;

INLINE void add_branch(listing *list, const digging *dug, step s) {
    branch_stack *stack = list->stack;
    int cost = (step_rest(s) != HOME) + has(at_home(dug->at.key), step_card(s));
    int budget = list->plans->budget - count(dug->parked) - cost;
    stack->steps++;
    stack->overflowed |= stack->next == stack->end;
    if (budget < 0 || stack->overflowed) return;
    position at = dug->at;
    play(list->layout, &at, s);
    settle(list->layout, &at);
    *stack->next++ = (branch){at, dug->parked, prefetch_visit(stack->costs, at.key), budget, s, 0};
}

/* The tops from which a second dig could reach a card that fits with the one dug out. */
INLINE cards second_digs(const listing *list, const digging *dug, cards movable) {
    const layout *l = list->layout;
    cards partners = parents(l, movable) | children(l, dug->latest), found = 0;
    if (partners & list->all_within_reach)
        FOR_EACH (top, dug->second) found |= list->within_reach[top] & partners ? just(top) : 0;
    return found;
}

/* Keeps the moves that go on digging, or that use all that was dug out. */
INLINE void keep_useful(move_sets *moves, const listing *list, const digging *dug) {
    const layout *l = list->layout;
    cards earlier = dug->earlier, latest = dug->latest;
    cards from_latest = carriers(l, dug->at.key, latest, 0);
    cards from_earlier = carriers(l, dug->at.key, earlier, 0);
    FOR_EACH_PARENT (rest) {
        int by = -l->turn[rest];
        moves->to[rest] &=
            earlier ? (from_earlier & turn(latest, by)) | (from_latest & turn(earlier, by))
                    : from_latest | turn(latest, by);
    }
    moves->to[FOOT] &= earlier ? 0 : from_latest;
    moves->to[HOME] &= earlier ? 0 : latest;
    if (moves->to[CELL])
        moves->to[CELL] &= earlier ? latest : latest | second_digs(list, dug, from_latest);
}

/* Adds the branches that begin with this dig. `aside` was affordable before its last card. */
static inline void add_branches(listing *list, const digging *dug, cards aside) {
    const layout *l = list->layout;
    move_sets moves = changing_moves(l, &dug->at, l->rules.supermove);
    if (dug->latest) keep_useful(&moves, list, dug);
    list->stack->steps++;
    moves.to[CELL] &= aside & ~list->detours[CELL];
    if (!dug->parked) /* a dig may take away the place that would have served */
        for (int rest = ON_A; rest < RESTS; rest++) moves.to[rest] &= ~list->detours[rest];
    if (!any_move(&moves)) return;
    if (dug->parked) aside = affordable(list->plans, dug->parked);
    FOR_EACH (card, moves.to[CELL] & aside) {
        digging deeper = {dug->at, dug->parked | just(card), 0, 0, dug->second};
        play(l, &deeper.at, step_to(CELL, card));
        deeper.earlier = (dug->earlier | dug->latest) & ~just(card);
        deeper.latest = deeper.at.top & ~dug->at.top;
        if (!dug->latest) deeper.second = dug->at.top & -just(card) << 1;
        /* To empty a column or free a safe move, dig there first. */
        if (deeper.latest && !safe_cards(l, &deeper.at)) add_branches(list, &deeper, aside);
        else if (!deeper.earlier) add_branch(list, dug, step_to(CELL, card));
    }
    FOR_EACH (card, moves.to[FOOT] & aside) add_branch(list, dug, step_to(FOOT, card));
    FOR_EACH_PARENT (rest)
        FOR_EACH (card, moves.to[rest] & aside) add_branch(list, dug, step_to(rest, card));
    FOR_EACH (card, moves.to[HOME]) add_branch(list, dug, step_to(HOME, card));
}

INLINE void find_reach(listing *list, position at, cards aside) {
    const layout *l = list->layout;
    int spare_cells = free_cells(l, at.key) - 1; /* the first dig takes at least one */
    cards diggable = aside & ~at_foot(at.key);
    list->all_within_reach = 0;
    FOR_EACH (top, spare_cells > 0 ? at.top : 0) {
        cards bared = 0;
        for (int card = top, depth = 0; depth < spare_cells && has(diggable, card); depth++) {
            card = card_under(l, at.key, card);
            bared |= just(card);
        }
        list->within_reach[top] = carriers(l, at.key, bared, 0);
        list->all_within_reach |= list->within_reach[top];
    }
}

/* The cards of the smallest plans. */
INLINE cards most_needed(const plans *p) {
    int fewest = 52;
    cards found = 0;
    for (int i = 0; i < p->count; i++) fewest = min(fewest, count(p->sets[i]));
    for (int i = 0; i < p->count; i++) found |= count(p->sets[i]) == fewest ? p->sets[i] : 0;
    return found;
}

/* Puts last, to be tried first, the branches that seem to waste the fewest moves. A position is
 * then seldom searched at one cost and later again at a lower one. */
static inline void sort_by_thrift(branch *start, branch *end, cards needed) {
    for (branch *b = start; b < end; b++) {
        branch placed = *b, *hole = b;
        placed.thrift = b->budget + count((b->parked | just(step_card(b->step))) & needed);
        for (; hole > start && hole[-1].thrift > placed.thrift; hole--) hole[0] = hole[-1];
        *hole = placed;
    }
}

/* Pushes the branches that leave some plan within its budget. The likeliest come last. */
INLINE void list_branches(branch_stack *stack, const layout *l, const plans *p,
                          const detours *known, position at) {
    listing list;
    list.layout = l;
    list.plans = p;
    list.stack = stack;
    cards idle = idle_cards(known);
    for (int rest = ON_A; rest < RESTS; rest++) list.detours[rest] = idle | known->could_go[rest];
    cards aside = affordable(p, 0);
    find_reach(&list, at, aside);
    branch *start = stack->next;
    add_branches(&list, &(digging){.at = at}, aside);
    if (aside == DECK) sort_by_thrift(start, stack->next, most_needed(p));
}

/* Appends a branch's steps, as they are played from `at`. */
static inline void spell_branch(step *steps, int *length, const layout *l, position at,
                                const branch *b) {
    for (cards next; (next = b->parked & at.top);) {
        steps[*length] = step_to(CELL, first(next));
        play(l, &at, steps[(*length)++]);
    }
    steps[(*length)++] = b->step;
}

#endif
