/* The lower bound: which cards must still make a move besides the one home.
 *
 * A card blocks the higher cards of each suit that it lies above. Cards that block each other in
 * a cycle cannot all go straight home, so one of them must be moved aside. A plan is a set of
 * cards to move that breaks every cycle. Any win within the budget moves all the cards of one
 * of the plans kept here, so a position with no plan has no such win (docs/shortest.md).
 */
#ifndef BOUND_H
#define BOUND_H

#include "win/needs.h"

enum { PLANS_AT_ONCE = 4 };
typedef cards some_plans
    __attribute__((vector_size(PLANS_AT_ONCE * sizeof(cards)), aligned(8), may_alias));

typedef struct {
    cards blocks[64]; /* for each card in a column */
    int budget, count;
    uint32_t work; /* sets looked at */
    cards sets[MAX_PLANS + PLANS_AT_ONCE];
} plans;

INLINE cards higher_of_suit(int card) {
    return (cards)(0x1FFE << rank_of(card) & 0x1FFF) << (card & 48);
}
INLINE int card_under(const layout *l, key k, int card) { return l->under[rest_of(k, card)][card]; }

/* Adds the `candidates`, but for those that ask for all that a plan already there does. */
INLINE void add_plans(plans *p, cards *candidates, int n) {
    int there = p->count, kept = 0;
    *(some_plans *)(p->sets + there) = ~(some_plans){0}; /* these are subsets of nothing */
    for (int c = 0; c < n; c++) {
        cards set = candidates[kept] = candidates[c];
        some_plans subsets = {0};
        for (int i = 0; i < there; i += PLANS_AT_ONCE)
            subsets |= (some_plans)((*(const some_plans *)(p->sets + i) & ~set) == 0);
        kept += !(subsets[0] | subsets[1] | subsets[2] | subsets[3]);
    }
    for (int c = 0; c < kept; c++) p->sets[p->count++] = candidates[c];
    p->work += n * (there / PLANS_AT_ONCE + 1);
}

/* One of `choices` must move. If that makes too many plans it is forgotten, which is safe. */
static inline void require_one_of(plans *p, cards choices) {
    cards lacking[MAX_PLANS], extended[MAX_PLANS];
    int kept = 0, waiting = 0, made = 0;
    p->work += p->count + 4;
    for (int i = 0, all = p->count; i < all; i++) {
        cards set = p->sets[kept] = lacking[i - kept] = p->sets[i];
        kept += (set & choices) != 0;
    }
    for (int i = 0; i < p->count - kept; i++) {
        cards set = lacking[waiting] = lacking[i];
        waiting += count(set) < p->budget;
    }
    p->count = kept;
    if (!waiting) return;
    if (kept + waiting * count(choices) > MAX_PLANS) {
        for (int i = 0; i < waiting; i++) p->sets[p->count++] = lacking[i];
        return;
    }
    FOR_EACH (card, choices)
        for (int i = 0; i < waiting; i++) extended[made++] = lacking[i] | just(card);
    add_plans(p, extended, made);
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
    if (!after) return;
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

/* `all` must be zeros. */
static inline void find_needs(needs *all, const layout *l, key start) {
    plans found;
    plans_start(&found, l, start, 52);
    all->count = found.count;
    __builtin_memcpy(all->plans, found.sets, found.count * sizeof(cards));
}

/* The `old` plans without the cards that have `moved`, as far as they fit the new budget. */
INLINE void carry_plans(plans *p, const plans *old, cards moved, int budget) {
    int n = 0, shrunk = 0;
    cards possible[MAX_PLANS];
    for (int i = 0; i < old->count; i++) {
        cards set = possible[n] = old->sets[i];
        n += count(set & ~moved) <= budget;
    }
    /* Plans that lose the same cards still contain no other, so only the rest need checking. */
    for (int i = 0; i < n; i++) {
        bool had_all = !(moved & ~possible[i]);
        p->sets[shrunk] = possible[i - shrunk] = possible[i] & ~moved;
        shrunk += had_all;
    }
    p->budget = budget;
    p->work = old->count + n;
    p->count = shrunk;
    if (shrunk < n) add_plans(p, possible, n - shrunk);
}

/* Without `volatile` this would become a call of memcpy, which is slower for so little. */
INLINE void copy_blocks(plans *p, const plans *old) {
    for (int card = 0; card < 64; card += PLANS_AT_ONCE)
        *(volatile some_plans *)(p->blocks + card) = *(const some_plans *)(old->blocks + card);
}

/* The plans for position `k`, which step `s` has just led to, after `parked` went to cells. */
INLINE void plans_follow(plans *p, const plans *old, const layout *l, key k, cards parked, step s,
                         int budget) {
    int card = step_card(s);
    carry_plans(p, old, parked | (step_rest(s) == HOME ? 0 : just(card)), budget);
    if (!p->count) return;

    copy_blocks(p, old);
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

/* The cards that can be moved aside, after `parked`, without leaving every plan over budget. */
INLINE cards affordable(const plans *p, cards parked) {
    cards found = 0;
    for (int i = 0; i < p->count; i++) {
        int spare = p->budget - count(p->sets[i] | parked);
        found |= spare > 0 ? DECK : spare == 0 ? p->sets[i] & ~parked : 0;
    }
    return found;
}

#endif
