/* The blind game forgets which free card of a kind is which, in some `ranks`. A position stands for
 * all its namings, and one of them is kept. It has every move of the real game under every naming,
 * so what is lost here is lost:
 *
 *  - Cards of a kind build alike and fill spaces alike, and a free card stays free until it goes
 *    home. So any move but a move home, even of an unlimited run, is legal under one naming just
 *    when it is under another, and leads to namings of one position. A card that is taken back is
 *    home under every naming, and is free once it has moved.
 *  - A nameless card goes home under each name of its kind that is next and belongs to a nameless
 *    card. That includes the names of others when its own is next too.
 *  - Due cards go home at once only where the naming cannot matter: if they keep their names, or if
 *    all the nameless cards of their kind are due. Otherwise every naming has a safe move, of one
 *    of those cards or another. Each of these is tried, and nothing else is needed.
 *
 * By suit a kind is one card, and there is nothing to forget.
 */
#ifndef BLIND_H
#define BLIND_H

#include "core/names.h"
#include "proof/real.h"

/* The position that is kept in place of `s`, which may be real or less blind. */
static inline spot blind_image(const ground *g, spot s, cards ranks) {
    const layout *l = g->layout;
    for (cards due; (due = due_cards(l, at_home(s.key), s.frozen));) {
        cards nameless = free_cards(s.key, s.frozen) & ranks;
        due &= ~(nameless & kinds_of(l, nameless & ~due));
        if (!due) break;
        s = sent_home(g, s, due);
    }
    s = tidied(l, s);
    return (spot){in_order(l, s.key, free_cards(s.key, s.frozen), ranks), s.frozen};
}

INLINE void send_home_as(successors *out, const ground *g, spot s, int card, int name) {
    if (name != card) s.key = exchanged(g->layout, s.key, card, name);
    out->spots[out->count++] = after_step(g, s, step_to(HOME, name));
}

static inline void blind_successors(successors *out, const ground *g, spot s, cards ranks) {
    const layout *l = g->layout;
    cards nameless = free_cards(s.key, s.frozen) & ranks, next = next_home(s.key);
    cards due = due_cards(l, at_home(s.key), s.frozen);
    dug_moves found;
    out->count = found.count = 0;
    if (due)
        FOR_EACH (card, nameless & kinds_of(l, just(first(due))))
            send_home_as(out, g, s, card, first(due));
    else list_dug_moves(&found, l, s, next | (nameless & kinds_of(l, next & nameless)));

    for (int i = 0; i < found.count; i++) {
        spot from = {found.moves[i].from, s.frozen};
        step move = found.moves[i].step;
        int card = step_card(move);
        if (step_rest(move) == HOME && has(nameless, card))
            FOR_EACH (name, next & nameless & kinds_of(l, just(card)))
                send_home_as(out, g, from, card, name);
        else out->spots[out->count++] = after_step(g, from, move);
    }
    for (int i = 0; i < out->count; i++) out->spots[i] = blind_image(g, out->spots[i], ranks);
}

#endif
