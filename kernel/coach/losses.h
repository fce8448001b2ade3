/* Why a position is lost: the card that matters, and what would rescue the game. */
#ifndef COACH_LOSSES_H
#define COACH_LOSSES_H

#include "coach/answers.h"
#include "coach/survey.h"

/* For a loss that was asked about. Each of the many in a table or a hint has fewer. */
enum { MAIN_LOSS_STATES = 1000000 };

static int card_above(const layout *l, position p, int card) {
    FOR_EACH (other, DECK & ~outside(p.key))
        if (card_beneath(l, p, other) == card) return other;
    return NOTHING;
}

/* Names `card`, and the uppermost of the trapped cards on it. */
static void blame_card(const layout *l, position p, int card, cards trapped, fc_loss *loss) {
    loss->card = card_out(card);
    loss->blocker = FC_NO_CARD;
    loss->covering = 0;
    while ((card = card_above(l, p, card)) != NOTHING) {
        loss->covering++;
        if (has(trapped, card)) loss->blocker = card_out(card);
    }
}

/* The card that matters is the lowest that holds up its foundation, and for choice one that is
 * never even uncovered. Returns false if each suit can be finished by some line. */
static bool blame_proved_card(const layout *l, position p, const survey *s, fc_loss *loss) {
    cards holding_up = (s->homed + ACES) & DECK, trapped = DECK & ~s->moved;
    cards hidden = holding_up & ~s->exposed;
    if (!holding_up) return false;
    int card = lowest_card(hidden ? hidden : holding_up);
    blame_card(l, p, card, trapped, loss);

    step steps[MAX_STEPS];
    if (!hidden || loss->blocker == FC_NO_CARD) loss->kind = FC_LOSS_STRANDED;
    else if (!list_steps(l, p, steps)) loss->kind = FC_LOSS_STUCK;
    else if (loss->covering > 1 && has(p.top, card_in(loss->blocker))) loss->kind = FC_LOSS_BURIED;
    else loss->kind = FC_LOSS_BLOCKED;
    return true;
}

/* A win under easier rules, if a quick search finds one. */
static fc_moves write_rescue(fc_coach *c, fc_board board, route r, request easier) {
    if (finish_route(c, &r, easier) != FC_VERDICT_SOLVED) return (fc_moves){0, 0};
    if (easier.more_cells) board.cell[board.rules.cells++] = FC_NO_CARD;
    return write_route(c, board, &r);
}

static void find_rescues(fc_coach *c, const fc_board *board, const route *to_loss, uint64_t states,
                         fc_loss *loss) {
    if (board->rules.cells < FC_MAX_CELLS) {
        request easier = {.most_states = states, .more_cells = 1};
        loss->with_cell = write_rescue(c, *board, *to_loss, easier);
    }
    if (!board->rules.take_back) {
        request easier = {.most_states = states, .take_back = true};
        loss->with_take_back = write_rescue(c, *board, *to_loss, easier);
    }
    const fc_move *moves = (const fc_move *)(c->answer.base + loss->with_take_back.offset);
    for (int i = loss->with_take_back.length - 1; i >= 0; i--)
        if (moves[i].from == FC_HOME) loss->taken_back = moves[i].card;
}

/* `to_loss` leads from `board` to a position that is proved lost. */
static fc_loss survey_loss(fc_coach *c, const fc_board *board, const route *to_loss,
                           uint64_t states) {
    const layout *l = &c->layout;
    const survey *s = survey_position(c, to_loss->end, states);
    route furthest = *to_loss;
    send_home(l, &furthest, SEND_NEEDLESS);
    for (int i = 0; i < s->length; i++) {
        extend_route(l, &furthest, s->furthest[i]);
        send_home(l, &furthest, SEND_NEEDLESS);
    }

    fc_loss loss = {.moves_left = s->depth,
                    .taken_back = FC_NO_CARD,
                    .furthest = write_route(c, *board, &furthest)};
    if (s->is_complete) loss.trapped = outer_cards(DECK & ~s->moved);
    if (!s->is_complete || !blame_proved_card(l, to_loss->end, s, &loss)) {
        cards wanted = next_home(furthest.end.key), covered = wanted & ~ready_cards(&furthest.end);
        blame_card(l, furthest.end, lowest_card(covered ? covered : wanted), 0, &loss);
        loss.kind = FC_LOSS_TANGLED;
    }
    return loss;
}

/* The same with its rescues. Running out here leaves no verdict open, so it is not reported. */
static fc_loss explain_loss(fc_coach *c, const fc_board *board, const route *to_loss,
                            uint64_t states) {
    enum { RESCUE_SHARE = 5 }; /* a search's states take longer than a survey's */
    fc_limit ran_out = c->ran_out;
    fc_loss loss = survey_loss(c, board, to_loss, states);
    find_rescues(c, board, to_loss, states / RESCUE_SHARE + 1, &loss);
    run_out(c, ran_out);
    return loss;
}

/* What tempts a player to make this move, if anything does. */
static fc_lure lure_of(const layout *l, position p, step s) {
    if (has(at_home(p.key), step_card(s)) || step_rest(s) == FOOT) return FC_LURE_NONE;
    if (step_rest(s) == HOME) return FC_LURE_HOME;
    if (step_rest(s) != CELL) return FC_LURE_BUILD;
    return free_cells(l, p.key) == 1 ? FC_LURE_LAST_CELL : FC_LURE_NONE;
}

#endif
