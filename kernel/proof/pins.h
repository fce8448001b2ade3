/* The pinned game is for the rules of Baker's Dozen: any suit, no cells, no card into a space, no
 * taking back and no unlimited runs. There most moves only take a built card to another parent, and
 * the blind games drown in them. This game has none, and yet remembers what they cannot change.
 *
 * Call a card live if it is neither home nor frozen. A rank is full if a card is built on each of
 * its live cards, so that none of them can move. A card is pinned if its rank is full, or a pinned
 * card is built on it. A move from one parent to another fills no rank and moves no pinned card, so
 * the same cards are pinned after it.
 *
 * A position is its stuck cards, feet and cards at home, and its suspects: some cards among which
 * are all that are pinned. It stands for every real position that agrees with it. Whenever one of
 * those has a move that frees a stuck card or sends a card home, so has this, and to a position
 * that stands for the result:
 *
 *  - The card that moves was not pinned, so it is cleared of suspicion. The move is left out only
 *    if that leaves too few suspects. Each pinned card that is built pins one of the next rank, and
 *    at most so many of a rank's pinned cards are not built as there are such suspects.
 *  - A card that is newly pinned is of a full rank, or has a newly pinned card built on it. So
 *    suspicion spreads up the ranks from each full one, by way of any built card that was not
 *    certainly pinned already. It passes over the two cards that the move has left bare.
 *  - Due cards go home at once, as in the real game, and `pointless_to_move` holds for the feet.
 *
 * So what is lost here is lost.
 */
#ifndef PINS_H
#define PINS_H

#include "proof/counting.h"
#include "proof/real.h"

INLINE bool has_pinned_game(const layout *l) {
    const fc_rules *r = &l->rules;
    return PARENTS == 4 && !r->cells && r->spaces == FC_NO_CARDS && !r->take_back &&
           r->supermove != FC_UNLIMITED;
}

typedef struct {
    cards stuck, feet, home, suspects, frozen;
} pins;

INLINE pins pins_in(spot s) {
    key k = s.key;
    return (pins){k.a & ~k.b, k.b & ~k.a, k.a & k.b, k.out, s.frozen};
}
INLINE spot spot_for(pins p) {
    return (spot){{p.stuck | p.home, p.feet | p.home, p.suspects}, p.frozen};
}

INLINE outline outline_of_pins(const layout *l, pins p) {
    return (outline){p.stuck, tally(l, p.feet), p.home};
}

INLINE cards live_cards(pins p) { return DECK & ~(p.home | p.frozen); }
INLINE cards live_and_built(pins p) { return live_cards(p) & ~(p.stuck | p.feet); }

/* The live cards of the full ranks. */
INLINE cards in_full_ranks(const layout *l, pins p) {
    cards spare = tally(l, live_cards(p)) & ~to_parents(l, tally(l, live_and_built(p)));
    return live_cards(p) & ~kinds_of(l, spare);
}

/* Finds the suspects that must be pinned. Returns false if there are too few. */
static inline bool find_certain(cards *certain, pins p, cards full) {
    cards not_built = p.suspects & ~live_and_built(p);
    int fewest = 0;
    *certain = 0;
    for (cards rank = ACES; rank & DECK; rank <<= 1) {
        int suspects = count(p.suspects & rank);
        fewest = max(fewest, count(full & rank));
        if (fewest > suspects) return false;
        if (fewest == suspects) *certain |= p.suspects & rank;
        fewest = max(0, fewest - count(not_built & rank));
    }
    return true;
}

/* The suspects after a move. `p` still has those from before it. */
static inline cards next_suspects(const layout *l, pins p, cards were_certain, cards bare) {
    cards full = in_full_ranks(l, p), covered = live_cards(p) & ~bare, built = live_and_built(p);
    cards found = 0, newly = 0;
    for (cards rank = ACES; rank & DECK; rank <<= 1) {
        cards built_beneath = built & rank >> 1;
        newly = rank & (newly & built_beneath ? covered : full) & ~were_certain;
        if ((full & rank) || (found & built_beneath))
            found |= newly | (p.suspects & covered & rank);
    }
    return found;
}

INLINE void send_all_home(const ground *g, pins *p, cards going) {
    p->frozen = frozen_after(g, p->frozen, going & p->stuck);
    p->stuck &= ~going, p->feet &= ~going, p->home |= going;
}

INLINE spot after_due_cards(const ground *g, pins p, cards were_certain, cards bare) {
    for (cards due; (due = due_cards(g->layout, p.home, p.frozen));) send_all_home(g, &p, due);
    p.suspects = next_suspects(g->layout, p, were_certain, bare);
    return spot_for(p);
}

static inline void add_pinned(successors *out, const ground *g, pins p, int card, bool goes_home) {
    const layout *l = g->layout;
    cards certain, bare = just(card);
    p.suspects &= ~bare;
    if (!find_certain(&certain, p, in_full_ranks(l, p))) return;
    if (has(p.stuck, card)) bare |= just(l->under[STUCK][card]);
    if (goes_home) send_all_home(g, &p, just(card));
    else p.stuck &= ~just(card), p.frozen &= ~g->thaws[card];
    out->spots[out->count++] = after_due_cards(g, p, certain, bare);
}

static inline void pinned_successors(successors *out, const ground *g, spot s) {
    const layout *l = g->layout;
    pins p = pins_in(s);
    cards with_room = live_cards(p) & ~in_full_ranks(l, p);
    out->count = 0;
    FOR_EACH (card, with_room & (p.home + ACES)) add_pinned(out, g, p, card, true);
    FOR_EACH (card, with_room & p.stuck & to_children(l, kinds_of(l, with_room)))
        add_pinned(out, g, p, card, false);
}

#endif
