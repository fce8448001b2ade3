/* Second moves of a card that one move could have replaced. No shortest win has such a detour. The
 * table of costs would say so too, but only after the shorter path had been searched. */
#ifndef DETOURS_H
#define DETOURS_H

#include "core/position.h"

/* These cards last moved alone, and nothing has been built on them since. Each could be resting so
 * instead, without spoiling any move that was made meanwhile. */
typedef struct {
    cards could_stay[RESTS]; /* by not making its last move */
    cards could_go[RESTS];   /* by making its last move to there */
} detours;

/* The cards for which any move is a detour. */
INLINE cards idle_cards(const detours *known) {
    cards idle = 0;
    for (int rest = STUCK; rest < RESTS; rest++) idle |= known->could_stay[rest];
    return idle;
}

/* The card and all that lies on it. */
INLINE cards run_from(const layout *l, key k, int card, cards parked) {
    cards run = just(card);
    for (cards upper = run; (upper = built_upon(l, k, upper) & ~parked);) run |= upper;
    return run;
}

/* What is known after `parked` go to cells, step `s` is made, and safe moves fill `home`. */
INLINE void detours_follow(detours *now, const detours *old, const layout *l, position before,
                           cards parked, step s, cards home) {
    const key k = before.key;
    int card = step_card(s), from = rest_of(k, card), to = step_rest(s);
    cards run = run_from(l, k, card, parked);
    bool alone = run == just(card); /* a longer run may need every free cell and empty column */
    cards touched = parked | run | just(l->under[to][card]) | home;

    cards open[RESTS] = {0};
    FOR_EACH (idle, old->could_stay[STUCK])
        open[STUCK] |= has(touched, l->under[STUCK][idle]) ? 0 : just(idle);
    FOR_EACH_PARENT (rest) open[rest] = fitting(l, landings(l, k, before.top) & ~touched, rest);
    open[FOOT] = alone && empty_columns(l, k) > (to == FOOT) ? DECK : 0;
    open[CELL] = alone && free_cells(l, k) > count(parked) + (to == CELL) ? DECK : 0;

    cards moved = (parked | (alone ? run : 0)) & ~home;
    for (int rest = STUCK; rest < RESTS; rest++) {
        now->could_stay[rest] = old->could_stay[rest] & ~touched & open[rest];
        now->could_go[rest] = ((old->could_go[rest] & ~touched) | moved) & open[rest];
    }
    if (alone && from != HOME && !has(parked | home, card) &&
        !has(touched & DECK, l->under[from][card]))
        now->could_stay[from] |= just(card);
}

#endif
