/* Uses a deal's number to settle the cards that the picture leaves open. */
#ifndef SETTLING_H
#define SETTLING_H

#include "freecell.h"
#include "vision/deck.h"

/* The cards that each card in play may really be: any that fits nearly as well, and any of its
 * rank that is in `suits_alike`, a set of suits for each suit. */
static void open_cards(const naming *n, uint64_t *may_be, const uint8_t *suits_alike) {
    enum { NEARLY_AS_WELL = 8 * NAT };
    for (int card = 0; card < DECK_SIZE; card++) {
        int row = row_for(n, card);
        may_be[card] = (uint64_t)suits_alike[card % 4] << card / 4 * 4;
        for (int other = 0; row != NO_ROW && other < DECK_SIZE; other++)
            if (cost_of_renaming(n, row, other) < NEARLY_AS_WELL) may_be[card] |= just(other);
    }
}

/* Renames the cards as the deal has them, and returns its number or 0. Suits are never trusted, and
 * if there `are_doubts`, nor are colours, since some decks have their own. */
static uint64_t settle_by_deal(naming *n, fc_board board, bool are_doubts) {
    enum { BLACK = 9, RED = 6, ANY = 15 }; /* a bit for each of C, D, H and S */
    static const uint8_t suits_alike[][4] = {{BLACK, RED, RED, BLACK}, {ANY, ANY, ANY, ANY}};
    enum { AGAINST_THE_DEAL = 30 * NAT };
    uint64_t opened[DECK_SIZE], may_be[DECK_SIZE];
    fc_deal_match found = {0};
    for (int i = 0; i < board.rules.columns; i++) /* unseen cards were only parked there */
        while (board.height[i] && row_for(n, board.column[i][board.height[i] - 1]) == NO_ROW)
            board.height[i]--;
    for (int attempt = 0; attempt <= are_doubts && !found.is_sure; attempt++) {
        open_cards(n, opened, suits_alike[attempt]);
        __builtin_memcpy(may_be, opened, sizeof may_be);
        fc_find_deal(&board, may_be, &found);
    }
    if (!found.is_sure) return 0;
    for (int card = 0; card < DECK_SIZE; card++) {
        int row = row_for(n, card);
        if (row == NO_ROW || may_be[card] == opened[card]) continue;
        seen_card *seen = &n->seen[row];
        int best = NEVER;
        FOR_EACH (other, may_be[card]) best = min(best, seen->misfits[other]);
        for (int other = 0; other < DECK_SIZE; other++)
            seen->misfits[other] =
                has(may_be[card], other) ? seen->misfits[other] - best : AGAINST_THE_DEAL;
        seen->if_no_card = AGAINST_THE_DEAL;
    }
    match_deck(n, 0);
    weigh_alternatives(&n->matching);
    return found.number;
}

#endif
