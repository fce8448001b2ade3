/* The line of a win that the sieve found in the real game. */
#ifndef WITNESS_H
#define WITNESS_H

#include "proof/sieve.h"
#include "win/line.h"

/* Appends the moves of `movers` to where they rest in `goal`, lowest or highest rank first. */
static inline void move_by_rank(line *out, const layout *l, position *p, cards movers, key goal,
                                bool lowest_first) {
    for (int i = 0; i < 13; i++)
        FOR_EACH (card, movers & ACES << (lowest_first ? i : 12 - i))
            append(out, l, p, step_to(rest_of(goal, card), card));
}

/* Which of the successors is nearest the end of the win. */
static inline int nearest_the_end(const sieve *v, const successors *next) {
    uint32_t nearest = UINT32_MAX;
    int best = 0;
    for (int i = 0; i < next->count; i++) {
        const entry *e = recall(v, REAL_GAME, next->spots[i].key);
        if (e && e->status == WON && e->distance < nearest) nearest = e->distance, best = i;
    }
    return best;
}

enum { MOST_LOOSE_MOVES = 2 * 52 }; /* each frees a stuck card or sends one home */

/* Bares a card that is not pinned, by moving each card above it to another parent. */
static inline void bare_card(line *out, const layout *l, position *p, int card) {
    if (has(p->top, card)) return;
    int child = first(built_upon(l, p->key, just(card)));
    bare_card(out, l, p, child);
    int parent = first(p->top & kinds_of(l, just(card)));
    append(out, l, p, step_to(rest_on(child, parent), child));
}

/* Makes a move of loose.h, once each loose card that it will hold is where `goal` has it. Baring
 * a card moves only lower ones, so the ranks are put in order from the kings down. */
static inline void arrange_and_move(line *out, const layout *l, position *p, step move, key goal) {
    int mover = step_card(move), target = l->under[rest_of(goal, mover)][mover];
    for (cards rank = KINGS >> 1; rank & DECK; rank >>= 1) {
        FOR_EACH (card, rank & built(goal) & ~just(mover)) {
            int rest = rest_of(goal, card);
            if (rest == rest_of(p->key, card)) continue;
            bare_card(out, l, p, l->under[rest][card]);
            bare_card(out, l, p, card);
            append(out, l, p, step_to(rest, card));
        }
        if (has(rank & built(goal), mover)) bare_card(out, l, p, target);
    }
    bare_card(out, l, p, mover);
    if (step_rest(move) != HOME) {
        if (!has(built(goal), mover)) target = first(p->top & kinds_of(l, just(mover + 1)));
        move = step_to(rest_on(mover, target), mover);
    }
    append(out, l, p, move);
}

/* A card on a full rank gets its parent only once that matters, but must have been put there while
 * it was loose. So the parents are handed back from each position of the win to the one before. */
static inline bool loose_line(const sieve *v, position p, line *chosen) {
    const layout *l = v->ground.layout;
    step moves[MOST_LOOSE_MOVES], steps[MAX_STEPS];
    spot after[MOST_LOOSE_MOVES];
    int length = 0;
    for (spot s = v->start; stuck(s.key); after[length++] = s) {
        loose_steps(steps, l, s);
        do {
            successors next;
            loose_successors(&next, &v->ground, s);
            int nearest = nearest_the_end(v, &next);
            if (!is_choosing(s.key)) moves[length] = steps[nearest];
            s = next.spots[nearest];
        } while (is_choosing(s.key) && stuck(s.key));
    }
    for (int i = length - 2; i >= 0; i--) {
        key later = after[i + 1].key;
        FOR_EACH (card, in_cells(after[i].key) & held_cards(l, after[i]) & built(later))
            set_rest(&after[i].key, card, rest_of(later, card));
    }
    for (int i = 0; i < length; i++) {
        settle(l, &p);
        arrange_and_move(chosen, l, &p, moves[i], after[i].key);
    }
    return chosen->length <= MAX_LINE;
}

/* From each position it goes to the successor nearest the end, which leaves out most of the
 * search's wandering. Like a hunt's line it lacks its safe moves. False if it does not fit. */
static inline bool sieve_line(const sieve *v, position p, line *chosen) {
    const layout *l = v->ground.layout;
    chosen->length = 0;
    if (has_pinned_game(l)) return loose_line(v, p, chosen);
    for (spot s = v->start; chosen->length <= MAX_LINE;) {
        settle(l, &p);
        move_by_rank(chosen, l, &p, in_cells(p.key) & built(s.key), s.key, false);
        if (is_won(s.key)) break;

        dug_moves found;
        successors next;
        list_dug_moves(&found, l, s, next_home(s.key));
        real_successors(&next, &v->ground, s);
        int nearest = nearest_the_end(v, &next);
        dug_move best = found.moves[nearest];
        s = next.spots[nearest];
        move_by_rank(chosen, l, &p, in_cells(best.from) & built(p.key), best.from, true);
        append(chosen, l, &p, best.step);
    }
    return chosen->length <= MAX_LINE;
}

#endif
