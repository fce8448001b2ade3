/* Free cards of one kind build alike, so until one goes home it hardly matters which is which.
 * These exchange their names, without moving a card, to make many positions one. */
#ifndef NAMES_H
#define NAMES_H

#include "core/kinds.h"

/* Each of `set` and its twin exchange their names, which also changes which parent is which. */
INLINE key twins_exchanged(key k, cards set) {
    cards pairs = set | twins(set);
    k.a ^= (k.a ^ twins(k.a)) & pairs;
    k.b ^= (k.b ^ twins(k.b)) & pairs;
    k.out ^= (k.out ^ twins(k.out)) & pairs;
    cards crossed = built(k) & (pairs ^ turn(pairs, -17));
    return (key){k.a ^ crossed, k.b ^ crossed, k.out};
}

/* Names `pairs` so that the club or diamond comes first in this order: on its first parent, on
 * its second, at a foot with a card on it, at a foot, in a cell. Renaming a pair can disorder
 * only the pair beneath it in rank, so this ends. */
INLINE key twins_in_order(key k, cards pairs) {
    for (;;) {
        cards feet = at_foot(k), covered = turn(on_a(k), 17) | turn(on_b(k), 49);
        cards wrong = (k.out & ~twins(k.out)) | (feet & twins(built(k)));
        wrong |= (on_b(k) & twins(on_b(k))) | (feet & twins(feet & covered) & ~covered);
        if (!(wrong &= (uint32_t)pairs)) return k;
        k = twins_exchanged(k, wrong);
    }
}

/* How a card rests on a given parent, when building on any suit. */
INLINE int rest_on(int card, int parent) {
    static const uint8_t BY_SUITS_APART[] = {ON_C, ON_A, ON_D, ON_B};
    return BY_SUITS_APART[(parent / 16 - card / 16) & 3];
}

/* Two different cards of one kind exchange their names. */
INLINE key exchanged(const layout *l, key k, int one, int other) {
    if (PARENTS == 2) return twins_exchanged(k, just(one));
    key after = k;
    cards both = just(one) | just(other);
    FOR_EACH (card, both) {
        int rest = rest_of(k, card), name = card ^ one ^ other;
        set_rest(&after, name, has(built(k), card) ? rest_on(name, l->under[rest][card]) : rest);
    }
    FOR_EACH (card, built_upon(l, k, both))
        set_rest(&after, card, rest_on(card, l->under[rest_of(k, card)][card] ^ one ^ other));
    return after;
}

/* A position on any suit, while its runs are given new names. */
typedef struct {
    key key;
    cards nameless, unused; /* the cards to rename, and the names not yet given */
    cards covered;
    uint8_t above[64]; /* for each covered card, under the old names */
} naming;

INLINE int take_name(naming *n, int card) {
    int name = has(n->nameless, card) ? first(n->unused & ACES << rank_of(card)) : card;
    n->unused &= ~just(name);
    return name;
}

/* Names the run that lies on `card`, which is now called `name`. */
INLINE void name_run(naming *n, int card, int name) {
    while (has(n->covered, card)) {
        int parent = name;
        card = n->above[card];
        name = take_name(n, card);
        set_rest(&n->key, name, rest_on(name, parent));
    }
}

/* Gives out the names in this order: to the runs on stuck cards, to the runs from the foot of a
 * column, sorted by their ranks, and to the cells. */
static inline key runs_in_order(const layout *l, key k, cards free, cards nameless) {
    naming n = {k, nameless, nameless, built_on(l, k, free), {0}};
    FOR_EACH_PARENT (rest)
        FOR_EACH (card, free & built_so(k, rest)) n.above[l->under[rest][card]] = (uint8_t)card;
    FOR_EACH (card, n.covered & ~free) name_run(&n, card, card);

    int runs[FC_MAX_COLUMNS], total = 0;
    FOR_EACH (foot, at_foot(k) & free) {
        int top = foot, i = total++;
        while (has(n.covered, top)) top = n.above[top];
        int top_name = has(nameless, top) ? 0 : top;
        int run = rank_of(foot) << 16 | rank_of(top) << 12 | top_name << 6 | foot;
        for (; i && runs[i - 1] > run; i--) runs[i] = runs[i - 1];
        runs[i] = run;
    }
    for (int i = 0; i < total; i++) {
        int foot = runs[i] & 63, name = take_name(&n, foot);
        set_rest(&n.key, name, FOOT);
        name_run(&n, foot, name);
    }
    FOR_EACH (name, n.unused) set_rest(&n.key, name, CELL);
    return n.key;
}

/* One naming of the free cards among some whole `ranks`, and nearly always the same one whichever
 * is given. It is not for games that build by suit. */
INLINE key in_order(const layout *l, key k, cards free, cards ranks) {
    cards nameless = free & ranks;
    if (PARENTS == 4) return runs_in_order(l, k, free, nameless);
    return twins_in_order(k, nameless & twins(nameless));
}

#endif
