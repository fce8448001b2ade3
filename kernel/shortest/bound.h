/* The lower bound: which cards must still make a move besides the one home.
 *
 * A card blocks the higher cards of each suit that it lies above. Cards that block each other in
 * a cycle cannot all go straight home, so one of them must be moved aside. A plan is a set of
 * cards to move that breaks every cycle. Any win within the budget moves all the cards of one
 * of the plans kept here, so a position with no plan has no such win (docs/shortest.md).
 */
#ifndef BOUND_H
#define BOUND_H

#include "core/position.h"

enum { MAX_PLANS = 256 };

typedef struct {
    cards blocks[64]; /* for each card in a column */
    int budget, count;
    uint32_t work; /* sets looked at */
    cards sets[MAX_PLANS];
} plans;

INLINE cards higher_of_suit(int card) {
    return (cards)(0x1FFE << rank_of(card) & 0x1FFF) << (card & 48);
}
INLINE int card_under(const layout *l, key k, int card) { return l->under[rest_of(k, card)][card]; }

/* Whether one of the first `n` plans asks for no more than `set` does. */
INLINE bool has_subset(plans *p, int n, cards set) {
    int i = 0;
    while (i < n && p->sets[i] & ~set) i++;
    p->work += i;
    return i < n;
}

/* One of `choices` must move. If that makes too many plans it is forgotten, which is safe. */
static inline void require_one_of(plans *p, cards choices) {
    cards lacking[MAX_PLANS];
    int kept = 0, waiting = 0;
    for (int i = 0; i < p->count; i++) {
        cards set = p->sets[kept] = lacking[waiting] = p->sets[i];
        kept += (set & choices) != 0;
        waiting += !(set & choices) & (count(set) < p->budget);
    }
    p->work += p->count + 4;
    p->count = kept;
    if (kept + waiting * count(choices) > MAX_PLANS) {
        for (int i = 0; i < waiting; i++) p->sets[p->count++] = lacking[i];
        return;
    }
    for (int i = 0; i < waiting; i++)
        FOR_EACH (card, choices) {
            cards set = lacking[i] | just(card);
            if (!has_subset(p, kept, set)) p->sets[p->count++] = set;
        }
}

/* `set`, and the cards under it that could carry it away in a run without any of `left`. */
INLINE cards carriers(const layout *l, key k, cards set, cards left) {
    if (l->rules.supermove != FC_SINGLE)
        for (cards run = set; (run = built_on(l, k, run) & ~left);) set |= run;
    return set;
}

/* The cards whose move could stop `card` from blocking `blocked`. */
INLINE cards movers(const layout *l, key k, int card, int blocked) {
    return carriers(l, k, just(card), lower_of_suit(blocked));
}

/* Requires a move on the cycles through `a` and `others`. One of over four cards has a shortcut. */
static inline void break_cycles(plans *p, const layout *l, key k, int a, cards others) {
    const cards *blocks = p->blocks;
    if (has(blocks[a], a)) {
        require_one_of(p, movers(l, k, a, a));
        if (movers(l, k, a, a) == just(a)) return;
    }
    cards after = blocks[a] & others, before = 0;
    FOR_EACH (card, others) before |= (cards)has(blocks[card], a) << card;
    p->work += 32;
    if (!before) return;
    FOR_EACH (b, after & before) require_one_of(p, movers(l, k, a, b) | movers(l, k, b, a));
    if (!p->count || !(before & ~after)) return;
    FOR_EACH (b, after & ~before)
        FOR_EACH (c, blocks[b] & others & ~after) {
            cards last = blocks[c] & before & ~after & ~blocks[b];
            if (!has(before, c) && !last) continue;
            cards two = movers(l, k, a, b) | movers(l, k, b, c);
            if (has(before, c)) require_one_of(p, two | movers(l, k, c, a));
            else
                FOR_EACH (d, last) require_one_of(p, two | movers(l, k, c, d) | movers(l, k, d, a));
        }
}

/* The cards whose cycles may be unbroken: in a column, above another, and not in every plan. */
INLINE cards unsettled(const plans *p, key k) {
    cards in_all = DECK;
    for (int i = 0; i < p->count; i++) in_all &= p->sets[i];
    return DECK & ~(outside(k) | at_foot(k) | in_all);
}

static inline void plans_start(plans *p, const layout *l, key k, int budget) {
    p->budget = budget;
    p->count = 1;
    p->work = p->sets[0] = 0;
    FOR_EACH (card, DECK & ~outside(k)) {
        p->blocks[card] = 0;
        for (int under = card; (under = card_under(l, k, under)) != NOTHING;)
            p->blocks[card] |= higher_of_suit(under);
        break_cycles(p, l, k, card, 0);
    }
    cards others = 0;
    FOR_EACH (card, unsettled(p, k)) {
        break_cycles(p, l, k, card, others);
        others |= just(card);
    }
}

/* The plans for position `k`, which step `s` has just led to. */
INLINE void plans_follow(plans *p, const plans *old, const layout *l, key k, step s, int budget) {
    int card = step_card(s), n = 0;
    p->budget = budget;
    p->work = 2 * old->count;
    for (int i = 0; i < old->count; i++) {
        p->sets[n] = old->sets[i] & ~just(card);
        n += has(old->sets[i], card) & (count(p->sets[n]) <= budget);
    }
    p->count = n;
    if (n < old->count)
        for (int i = 0; i < old->count; i++) {
            cards set = old->sets[i];
            if (!has(set, card) && count(set) <= budget && !has_subset(p, n, set))
                p->sets[p->count++] = set;
        }
    if (!p->count) return;

    __builtin_memcpy(p->blocks, old->blocks, sizeof p->blocks);
    if (has(outside(k), card)) return;
    cards run = 0;
    for (cards next = just(card); next;) {
        int upper = first(next), under = card_under(l, k, upper);
        p->blocks[upper] = under == NOTHING ? 0 : p->blocks[under] | higher_of_suit(under);
        run |= next;
        next = built_upon(l, k, next);
    }
    if (step_rest(s) == FOOT) return;
    cards others = unsettled(p, k) & ~run;
    FOR_EACH (moved, run) {
        if (p->count) break_cycles(p, l, k, moved, others);
        others |= just(moved);
    }
}

/* The cards that can be moved aside without leaving every plan over budget. */
INLINE cards affordable(const plans *p) {
    cards found = 0;
    for (int i = 0; i < p->count; i++) found |= count(p->sets[i]) < p->budget ? DECK : p->sets[i];
    return found;
}

#endif
