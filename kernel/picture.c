/* From a picture to a board, with a doubt about each card that could be wrong. */
#include "vision/games.h"
#include "vision/looking.h"
#include "vision/settling.h"

enum { LEAST_MARGIN = 4 * NAT, LEAST_HEIGHT_MARGIN = 3 * NAT, MOST_MISFIT = 7 * NAT };
enum { MOST_MISSING = 12, MOST_SURPLUS = 8, FEWEST_TAKEN_AS_HOME = 4 };

typedef struct {
    scene scene;
    perspective perspective;
    table piles;
    naming naming;
    int foundation_margins[4];
    evidence evidence;
    layout layout;
    int surplus; /* plain cards for which the deck has no name left */
    thing surpluses[MOST_SURPLUS];
} work;

static int card_of(const naming *n, const thing *t) {
    for (int row = 0; row < n->count; row++)
        if (n->seen[row].thing == t && n->matching.column_of[row] < DECK_SIZE)
            return n->matching.column_of[row];
    return FC_NO_CARD;
}

/* What the deck has no name for is no card. If it lies alone, it may be an empty place. */
static void drop_unnamed(work *w) {
    const float plain_score = 4;
    FOR_EACH_PILE(p, &w->piles)
    for (int depth = 0; depth < p->height; depth++) {
        thing *t = p->cards[depth];
        if (card_of(&w->naming, t) != FC_NO_CARD) continue;
        bool is_sign = p->height == 1 && is_legible(t) && !misfit(t->ranks, RANK_COUNT, 0);
        if (t->card > plain_score && !is_sign && w->surplus++ < MOST_SURPLUS)
            w->surpluses[w->surplus - 1] = *t;
        if (is_sign) t->slot = t->marked = t->card;
        t->card = -ENDLESS;
    }
    FOR_EACH_THING(t, &w->scene)
    if (is_card(t) && card_of(&w->naming, t) == FC_NO_CARD) t->card = -ENDLESS;
    gather_piles(&w->piles, &w->scene);
    read_suits(&w->scene, &w->perspective, &w->piles);
    name_cards(&w->naming, &w->piles, w->foundation_margins);
}

/* Even a won game shows its kings. Without this, a picture of nothing would be one. */
static bool shows_cards(const naming *n) {
    enum { FEWEST_CARDS = 3, PLAIN_LEAD = 3 };
    int plain = 0;
    for (const seen_card *seen = n->seen; seen < n->seen + n->count; seen++)
        plain += is_sure(seen->thing) && lead_of(seen->thing->ranks, RANK_COUNT) > PLAIN_LEAD;
    return plain >= FEWEST_CARDS;
}

static void weigh_places(work *w) {
    uint8_t names[MAX_PILES];
    uint64_t tops = 0;
    for (int p = 0; p < w->piles.count; p++) {
        names[p] = (uint8_t)card_of(&w->naming, w->piles.piles[p].head);
        if (names[p] != FC_NO_CARD && tops_foundation(&w->naming, names[p])) tops |= just(p);
    }
    weigh_piles(&w->evidence, &w->piles, names, tops);
}

static void swap_foundations(naming *n, int suit, int twin) {
    int height = n->buried[suit];
    n->buried[suit] = n->buried[twin], n->buried[twin] = height;
}

static int cost_with_layout(work *w, const fc_rules *rules) {
    int cost = match_deck(&w->naming, 0);
    weigh_places(w);
    find_layout(&w->layout, &w->evidence, rules, ENDLESS);
    return cost + (int)(lesser(w->layout.cost, NEVER / NAT) * NAT);
}

/* Where low cards hide their suits, only its place says which of two twins tops a foundation. */
static void choose_between_twins(work *w, const fc_rules *rules) {
    enum { FAR_FETCHED = 12 * NAT };
    naming *n = &w->naming;
    for (int suit = 0, twin = 3; suit < twin; suit++, twin--) {
        int as_is = match_deck(n, 0);
        swap_foundations(n, suit, twin);
        bool is_close =
            n->buried[suit] != n->buried[twin] && match_deck(n, 0) < as_is + FAR_FETCHED;
        int swapped = is_close ? cost_with_layout(w, rules) : 0;
        swap_foundations(n, suit, twin);
        if (!is_close) continue;
        int gain = cost_with_layout(w, rules) - swapped;
        if (gain > 0) swap_foundations(n, suit, twin);
        w->foundation_margins[suit] = w->foundation_margins[twin] = max(gain, -gain);
        cost_with_layout(w, rules);
    }
    match_deck(n, 0);
    weigh_alternatives(&n->matching);
}

/* What shows of a card, down to the next if it is covered. */
static fc_sighting sighting_of(const pile *p, int depth, picture whole) {
    const float usual_height = 1.4f;
    const thing *t = p->cards[depth];
    float left = within(t->at.x - t->width / 2, 0, whole.wide),
          top = within(t->at.y, 0, whole.high);
    float bottom =
        depth + 1 < p->height ? p->cards[depth + 1]->at.y : top + usual_height * t->width;
    return (fc_sighting){.x = (uint16_t)(int)left,
                         .y = (uint16_t)(int)top,
                         .width = (uint16_t)(int)within(whole.wide - left, 1, t->width + 1),
                         .height = (uint16_t)(int)greater(lesser(bottom, whole.high) - top, 1)};
}

static void list_alternatives(const naming *n, int card, uint8_t *alternatives) {
    enum { FAR_FETCHED = 40 * NAT };
    int row = row_for(n, card);
    uint64_t listed = just(card);
    for (int i = 0; i < FC_ALTERNATIVES; i++) {
        int least_cost = FAR_FETCHED;
        alternatives[i] = FC_NO_CARD;
        for (int other = 0; row != NO_ROW && other < DECK_SIZE; other++) {
            int cost = cost_of_renaming(n, row, other);
            if (cost < least_cost && !has(listed, other))
                least_cost = cost, alternatives[i] = (uint8_t)other;
        }
        if (alternatives[i] != FC_NO_CARD) listed |= just(alternatives[i]);
    }
}

static bool is_name_in_doubt(const work *w, int card) {
    const naming *n = &w->naming;
    int row = row_for(n, card);
    bool is_height_unsure =
        card / 4 == n->buried[card % 4] && w->foundation_margins[card % 4] < LEAST_HEIGHT_MARGIN;
    return n->matching.detour[row][row] < LEAST_MARGIN ||
           n->seen[row].misfits[card] > MOST_MISFIT || is_height_unsure;
}

static bool is_beside_surplus(const work *w, const thing *t) {
    const float near = 1.5f * w->piles.step;
    for (const thing *extra = w->surpluses; extra < w->surpluses + w->surplus; extra++)
        if (is_in_line(t, extra) && apart(t->level.y, extra->level.y) < near) return true;
    return false;
}

/* Whether there is room for another card just above this one. */
static bool follows_gap(const work *w, const pile *p, int depth) {
    if (!depth) return p->height > 1 && p->head->covers > SURE_SCORE;
    float gap = p->cards[depth]->level.y - p->cards[depth - 1]->level.y;
    return gap > ROOM_FOR_A_CARD * step_of(p, &w->piles);
}

/* A card with no place must still lie somewhere, for the player to correct. */
static int spare_place(const fc_board *board) {
    int shortest = 0;
    for (int i = 0; i < board->rules.columns; i++)
        if (board->height[i] < board->height[shortest]) shortest = i;
    return shortest;
}

static void put_card(fc_board *board, int card, int place) {
    if (place == FC_HOME) board->home[card % 4] = (uint8_t)(card / 4 + 1);
    else if (place >= FC_CELL) board->cell[place - FC_CELL] = (uint8_t)card;
    else board->column[place][board->height[place]++] = (uint8_t)card;
}

/* Returns the cards that have yet to be put somewhere. */
static uint64_t put_piles(work *w, fc_board *board, fc_sighting *sightings, bool is_any_unseen) {
    uint64_t homeless = 0;
    for (int i = 0; i < w->piles.count; i++) {
        const pile *p = &w->piles.piles[i];
        for (int depth = 0; depth < p->height; depth++) {
            int card = card_of(&w->naming, p->cards[depth]), place = w->layout.places[i];
            if (card == FC_NO_CARD) continue;
            bool is_top = tops_foundation(&w->naming, card);
            bool is_misplaced = is_top ? place != FC_HOME : place == FC_HOME && card >= 4;
            is_misplaced |= place >= FC_CELL && p->height > 1;
            fc_sighting *sighting = &sightings[card];
            *sighting = sighting_of(p, depth, w->scene.picture);
            if (is_beside_surplus(w, p->cards[depth]) ||
                (is_any_unseen && follows_gap(w, p, depth)))
                sighting->doubt = FC_DEPTH_DOUBT;
            if (is_misplaced ||
                (is_top ? place == LEFT_OUT : is_place_in_doubt(&w->layout, &w->evidence, i)))
                sighting->doubt = FC_PLACE_DOUBT;
            if (is_name_in_doubt(w, card)) sighting->doubt = FC_CARD_DOUBT;
            if (is_top) put_card(board, card, FC_HOME);
            else if (is_misplaced || place == LEFT_OUT) homeless |= just(card);
            else put_card(board, card, place);
        }
    }
    return homeless;
}

/* A foundation with no card in sight is believed only if it is complete, or if the picture shows
 * none at all and too many cards are gone to have been overlooked. */
static void put_unseen(const work *w, fc_board *board, fc_sighting *sightings) {
    const naming *n = &w->naming;
    bool shows_foundations = false;
    for (int p = 0; p < w->piles.count; p++) shows_foundations |= w->layout.places[p] == FC_HOME;
    int gone = 0;
    for (int card = 0; card < DECK_SIZE; card++) gone += !sightings[card].width;
    for (int card = 0; card < DECK_SIZE; card++) {
        int suit = card % 4, top = 4 * n->buried[suit] + suit;
        if (sightings[card].width || (card < top && sightings[top].width)) continue;
        bool is_believed =
            top / 4 == KING_RANK || (!shows_foundations && gone >= FEWEST_TAKEN_AS_HOME);
        sightings[card].doubt = card <= top && is_believed ? FC_TAKEN_AS_HOME : FC_MISSING;
        put_card(board, card, card <= top ? FC_HOME : spare_place(board));
    }
}

/* Returns FC_READ, or why the piles make no board. */
static int fill_board(work *w, fc_board *board, fc_sighting *sightings) {
    *board = (fc_board){.rules = board->rules};
    __builtin_memset(board->cell, FC_NO_CARD, sizeof board->cell);
    __builtin_memset(sightings, 0, DECK_SIZE * sizeof *sightings);
    bool is_any_unseen = false;
    for (int card = 0; card < DECK_SIZE; card++)
        is_any_unseen |= row_for(&w->naming, card) == NO_ROW && !is_buried(&w->naming, card);
    uint64_t homeless = put_piles(w, board, sightings, is_any_unseen);
    FOR_EACH (card, homeless) put_card(board, (int)card, spare_place(board));
    put_unseen(w, board, sightings);

    int missing = 0, stray_columns = 0, strays = 0, in_cells = 0;
    for (int card = 0; card < DECK_SIZE; card++) {
        missing += sightings[card].doubt == FC_MISSING;
        list_alternatives(&w->naming, card, sightings[card].alternatives);
    }
    for (int p = 0; p < w->piles.count; p++) {
        int height = w->piles.piles[p].height;
        bool is_stray = w->layout.places[p] == LEFT_OUT &&
                        has(homeless, card_of(&w->naming, w->piles.piles[p].head) & 63);
        stray_columns += is_stray && height > 2;
        strays += is_stray && height == 1;
    }
    for (int i = 0; i < board->rules.cells; i++) in_cells += board->cell[i] != FC_NO_CARD;
    if (missing > MOST_MISSING) return FC_NO_GAME;
    if (stray_columns) return FC_TOO_MANY_COLUMNS;
    return strays && in_cells == board->rules.cells && !missing ? FC_TOO_MANY_CELLS : FC_READ;
}

static runs count_runs(work *w) {
    runs found = {0};
    FOR_EACH_PILE(p, &w->piles)
    for (int depth = 1; depth < p->height; depth++) {
        int under = card_of(&w->naming, p->cards[depth - 1]);
        int over = card_of(&w->naming, p->cards[depth]);
        if (under != FC_NO_CARD && over != FC_NO_CARD) add_pair(&found, under, over);
    }
    return found;
}

/* Names the deal if it can, and lets it settle what is in doubt. */
static void consult_deal(work *w, fc_board *board, fc_reading *reading) {
    naming *n = &w->naming;
    int sure_rows[DECK_SIZE];
    bool are_doubts = false;
    for (int card = 0; card < DECK_SIZE; card++) {
        bool is_unclear = reading->sightings[card].doubt == FC_CARD_DOUBT;
        sure_rows[card] = is_unclear ? NO_ROW : row_for(n, card);
        are_doubts |= is_unclear;
    }
    reading->deal = settle_by_deal(n, *board, are_doubts);
    if (!reading->deal) return;
    fill_board(w, board, reading->sightings);
    for (int card = 0; card < DECK_SIZE; card++) {
        fc_sighting *sighting = &reading->sightings[card];
        sighting->is_settled = row_for(n, card) != sure_rows[card] && !sighting->doubt;
    }
}

int fc_read_picture(fc_board *board, fc_reading *reading, const fc_rules *games, int game_count,
                    const uint8_t *pixels, int width, int height, const void *weights,
                    void *memory) {
    arena a = {.base = memory, .size = FC_PICTURE_MEMORY};
    work *w = allocate_zeroed(&a, sizeof *w);
    scene *s = &w->scene;
    s->picture = (picture){pixels, width, height};
    weights = load_network(&s->finder, &a, weights);
    weights = load_network(&s->rank_reader, &a, weights);
    load_network(&s->suit_reader, &a, weights);
    s->input = allocate(&a, MAX_VALUES * sizeof(float), ALIGNMENT);
    s->spare = allocate(&a, MAX_VALUES * sizeof(float), ALIGNMENT);
    *reading = (fc_reading){0};
    board->rules = games[0];
    if (!look_over(s, &w->perspective, &w->piles)) return FC_NO_GAME;

    name_cards(&w->naming, &w->piles, w->foundation_margins);
    drop_unnamed(w);
    if (w->surplus > MOST_SURPLUS || !shows_cards(&w->naming)) return FC_NO_GAME;
    weigh_places(w);
    runs built = count_runs(w);
    int game = choose_game(&w->layout, &w->evidence, &built, games, game_count);
    if (game == NO_GAME) { /* perhaps only because the wrong twin was taken to be home */
        choose_between_twins(w, &games[0]);
        game = choose_game(&w->layout, &w->evidence, &built, games, game_count);
    }
    if (game == NO_GAME) return FC_WHICH_GAME;
    board->rules = games[game];
    choose_between_twins(w, &games[game]);
    int refusal = fill_board(w, board, reading->sightings);
    if (refusal) return refusal;
    reading->game = game_with_these_aces(board, games, game_count, game);
    board->rules = games[reading->game];
    consult_deal(w, board, reading);
    return FC_READ;
}
