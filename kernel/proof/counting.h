/* The counting game forgets where the free cards lie. A position is only an outline: the stuck
 * cards, the cards at home, and how many of each kind are at the foot of a column.
 *
 * Suppose that every other free card is built on a card of the right kind if there are enough of
 * those in the columns, and is in a cell if not. No real position with that outline has fewer cards
 * of any kind in its cells, by induction down from the kings. A kind is bare if it has more cards
 * in the columns than there are cards built on it. If it is not bare here but is in the real
 * position, then one more card of the kind below is in a cell there, and if that kind is not bare
 * here then one more of the kind below that, and so on. Call the length of this chain the kind's
 * depth. So whenever a real move changes the outline, it is allowed here:
 *
 *  - A card that leaves a column alone is bare, so its kind's depth is at most the free cells. The
 *    same holds for one that leaves a real cell, if none of its kind is in a cell here.
 *  - If it goes to a cell, or onto a kind that is not bare here, its depth is less than that.
 *  - Limited runs only stand for single moves. An unlimited run goes to a space or onto a bare kind
 *    whatever its depth. Onto any other kind it is a case of the line above.
 *  - A card that is taken back needs a free cell, a bare kind or a space. So does one that leaves
 *    the reserve, where it counts as stuck but is in no column.
 *  - Spaces are counted exactly, and the rules for them go by rank alone. For games that fill none,
 *    see `pointless_to_move`.
 *  - A due card goes home at once. If it may or may not be at a foot, both are tried, and nothing
 *    else is needed, since every real position with this outline has that safe move.
 *
 * Nothing here depends on the way of building but the size of a kind. What is lost here is lost.
 */
#ifndef COUNTING_H
#define COUNTING_H

#include "core/kinds.h"
#include "proof/successors.h"

typedef struct {
    cards stuck, feet, home; /* `feet` is a tally, and includes the frozen ones */
} outline;

/* The key of a counting position is its outline. */
INLINE outline outline_in(key k) { return (outline){k.a, k.b, k.out}; }
INLINE outline outline_of(const layout *l, key real) {
    return (outline){stuck(real), tally(l, at_foot(real)), at_home(real)};
}

/* The position that is kept for an outline. */
INLINE spot counting_image(const ground *g, outline o, cards frozen) {
    cards certain = o.stuck | ~kinds_of(g->layout, o.feet);
    for (cards due; (due = due_cards(g->layout, o.home, frozen) & certain);) {
        frozen = frozen_after(g, frozen, due & o.stuck);
        o.stuck &= ~due;
        o.home |= due;
    }
    return (spot){{o.stuck, o.feet, o.home}, frozen};
}

/* A tally of the free cards that are not at a foot. */
INLINE cards afloat(const ground *g, outline o, cards frozen) {
    cards free_or_foot = (DECK & ~(o.stuck | o.home | frozen)) | (g->feet & frozen);
    return tally(g->layout, tally(g->layout, free_or_foot) & ~o.feet);
}

typedef struct {
    cards bare, in_cells; /* whole kinds */
    int free_cells;
} arrangement;

/* Builds every card that is afloat, and then moves to the cells those that have no parent. */
INLINE arrangement arrange(const ground *g, outline o, cards frozen) {
    const layout *l = g->layout;
    cards in_columns = tally(l, DECK & ~(o.home | frozen | (l->reserve & o.stuck)));
    cards building = afloat(g, o, frozen);
    arrangement a = {0, 0, usable_cells(&l->rules)};
    for (cards surplus; (surplus = kinds_of(l, building & ~to_children(l, in_columns)));) {
        in_columns = one_fewer(l, in_columns, surplus);
        building = one_fewer(l, building, surplus);
        a.in_cells |= surplus;
        a.free_cells -= count(surplus & first_of_kinds(l));
    }
    a.bare = kinds_of(l, in_columns & ~to_parents(l, building));
    return a;
}

/* Adds a successor for each of `movers`. A card that is neither at a foot nor home is afloat. */
enum { AFLOAT = CELL };
INLINE void add_counted(successors *out, const ground *g, spot s, cards movers, int from, int to) {
    FOR_EACH (card, movers) {
        outline o = outline_in(s.key);
        cards kind = kinds_of(g->layout, just(card)), frozen = s.frozen;
        if (from == STUCK) o.stuck ^= just(card), frozen &= ~g->thaws[card];
        if (from == FOOT) o.feet = one_fewer(g->layout, o.feet, kind);
        if (to == FOOT) o.feet = one_more(g->layout, o.feet, kind);
        if (from == HOME || to == HOME) o.home ^= just(card);
        out->spots[out->count++] = counting_image(g, o, frozen);
    }
}

/* With the rules of Fan (by suit, no cells, only kings in spaces, one card at a time, no taking
 * back) a card that is built, or a king at a foot, can only go home, and not before its child. So a
 * bare child loses nothing by building on it now: in any win it either does so later or goes
 * straight home, and nothing else can use that parent. Only that move is tried. */
INLINE cards sure_builds(const layout *l, outline o, cards bare, cards floating) {
    const fc_rules *r = &l->rules;
    if (!builds_by_suit(l) || r->cells || r->spaces != FC_KINGS || r->take_back) return 0;
    if (r->supermove == FC_UNLIMITED) return 0;
    return bare & to_children(l, bare & (floating | (o.feet & KINGS)));
}

static inline void counting_successors(successors *out, const ground *g, spot s) {
    const layout *l = g->layout;
    outline o = outline_in(s.key);
    cards live = DECK & ~(o.home | s.frozen), reserve = l->reserve & o.stuck;
    cards live_stuck = live & o.stuck & ~reserve;
    cards floating = kinds_of(l, afloat(g, o, s.frozen));
    cards standing = kinds_of(l, o.feet & ~tally(l, g->feet & s.frozen));
    cards due = due_cards(l, o.home, s.frozen);
    out->count = 0;
    if (due) {
        add_counted(out, g, s, just(first(due)) & floating, AFLOAT, HOME);
        add_counted(out, g, s, just(first(due)) & standing, FOOT, HOME);
        return;
    }

    arrangement a = arrange(g, o, s.frozen);
    FOR_EACH (card, sure_builds(l, o, a.bare, floating)) {
        add_counted(out, g, s, just(card), has(o.stuck, card) ? STUCK : FOOT, AFLOAT);
        return;
    }
    cards reached = a.bare, with_cell_to_spare = 0; /* the kinds whose depth allows each */
    for (int depth = 0; depth < a.free_cells; depth++) {
        with_cell_to_spare = reached;
        reached |= to_parents(l, reached);
    }
    cards next = (o.home + ACES) & live;
    add_counted(out, g, s, next & (reached | reserve) & o.stuck, STUCK, HOME);
    add_counted(out, g, s, next & ((reached & floating) | a.in_cells) & ~o.stuck, AFLOAT, HOME);
    add_counted(out, g, s, next & reached & standing & ~o.stuck, FOOT, HOME);

    cards heads = l->rules.supermove == FC_UNLIMITED ? DECK : reached;
    cards fit = to_children(l, a.bare), set_afloat = with_cell_to_spare | (heads & fit);
    cards to_space = count(o.feet) < l->rules.columns ? l->allowed[FOOT] : 0;
    cards has_room = a.free_cells ? DECK : fit; /* for a card from outside the columns */
    add_counted(out, g, s, (set_afloat & live_stuck) | (has_room & reserve), STUCK, AFLOAT);
    add_counted(out, g, s, to_space & ((heads & live_stuck) | reserve), STUCK, FOOT);
    if (l->rules.spaces != FC_NO_CARDS) {
        cards from_afloat = (heads & floating) | a.in_cells;
        add_counted(out, g, s, set_afloat & standing & first_of_kinds(l), FOOT, AFLOAT);
        add_counted(out, g, s, to_space & from_afloat & first_of_kinds(l), AFLOAT, FOOT);
    }
    if (l->rules.take_back) {
        cards highest = o.home & ~(o.home >> 1);
        add_counted(out, g, s, highest & has_room, HOME, AFLOAT);
        add_counted(out, g, s, highest & to_space, HOME, FOOT);
    }
}

#endif
