/* From a picture to a board. The corners that were seen are given cards as one whole deck. */
#include "freecell.h"
#include "vision/grid.h"
#include "vision/matching.h"

/* Costs are in hundredths of a nat. */
enum { NAT = 100, UNSEEN = 14 * NAT, LEAST_MARGIN = 4 * NAT, MOST_MISFIT = 6 * NAT };
enum { FEWEST_CARDS = 4, MOST_NOT_FOUND = 12, FEWEST_HIDDEN_AT_HOME = 4 };

/* The matching's rows are the corners, then "unseen" for each card. Its columns are the cards,
 * then "no card" for each corner. */
typedef struct {
    scene scene;
    grid grid;
    matching matching;
    int count, places[MAX_ROWS];
    const corner *corners[MAX_ROWS];
} reading;

static int misfit(const float *scores, int count, int chosen) {
    float best = scores[0];
    for (int i = 1; i < count; i++) best = scores[i] > best ? scores[i] : best;
    return (int)((best - scores[chosen]) * NAT);
}

static int misfit_of(const corner *c, int card) {
    return misfit(c->rank, 13, card / 4) + misfit(c->suit, 4, card % 4);
}

/* The cards that would be hidden if each card that lies apart topped a foundation. */
static uint64_t perhaps_hidden(const reading *r) {
    uint64_t hidden = 0;
    for (int row = 0; row < r->count; row++)
        for (int card = 0; r->places[row] == APART && card < 52; card++)
            if (r->corners[row]->score > SURE_SCORE && !misfit_of(r->corners[row], card))
                for (int lower = card - 4; lower >= 0; lower -= 4) hidden |= just(lower);
    return hidden;
}

/* The `hidden` cards cost nothing to leave unseen. */
static void match_deck(reading *r, uint64_t hidden) {
    matching *m = &r->matching;
    float scores[MAX_ROWS];
    for (int row = 0; row < r->count; row++) scores[row] = r->corners[row]->score;
    float usual = quantile(scores, r->count, 0.6f); /* far below this, a corner is likely none */
    m->size = r->count + 52;
    for (int row = 0; row < m->size; row++)
        for (int column = 0; column < m->size; column++)
            m->cost[row][column] = row >= r->count && column >= 52 ? 0 : NEVER;
    for (int row = 0; row < r->count; row++) {
        const corner *c = r->corners[row];
        for (int card = 0; card < 52; card++) m->cost[row][card] = misfit_of(c, card);
        m->cost[row][52 + row] = (int)((c->score - usual / 2) * NAT);
    }
    for (int card = 0; card < 52; card++)
        m->cost[r->count + card][card] = has(hidden, card) ? 0 : UNSEEN + card * 5;
    match(m);
}

static int row_for(const reading *r, int card) {
    int row = r->matching.row_of[card];
    return row < r->count ? row : -1;
}

static bool is_apart(const reading *r, int card) {
    return card < 52 && row_for(r, card) >= 0 && r->places[row_for(r, card)] == APART;
}

static float middle(const grid *g) { return g->left + (g->columns - 1) * g->pitch / 2; }

/* An ace that lies apart is home, unless it lies with the cells rather than the foundations. */
static bool is_ace_home(const reading *r, const fc_board *board, int ace) {
    const corner *at = r->corners[row_for(r, ace)];
    const grid *g = &r->grid;
    int votes = 0;
    for (int card = 4; card < 52; card++) {
        if (!is_apart(r, card)) continue;
        const corner *other = r->corners[row_for(r, card)];
        bool is_beside = other->y > g->top - g->unit || apart(other->y, at->y) < 2 * g->unit;
        bool is_together = is_beside && (other->x < middle(g)) == (at->x < middle(g));
        votes += is_together == (card / 4 < board->home[card % 4]) ? 1 : -1;
    }
    return votes >= 0 || board->rules.cells != 4;
}

/* Whether some column has room for a card between two that were seen, or above its first. */
static bool has_hole(const reading *r) {
    const grid *g = &r->grid;
    for (int row = 0; row < r->count; row++) {
        const corner *c = r->corners[row], *above = neighbour(&r->scene, c, g->unit, 0, -1);
        if (r->places[row] < 0 || c->score < SURE_SCORE || c->y < g->top + g->unit) continue;
        if (!above || c->y - above->y > 1.7f * g->step) return true;
    }
    return false;
}

/* The cards that are unseen from the ace up are home, with the next if it lies apart. */
static void fill_foundations(const reading *r, fc_board *board, fc_sighting *sightings) {
    int hidden = 0, shown = 0;
    for (int suit = 0; suit < 4; suit++) {
        int rank = 0;
        while (rank < 13 && row_for(r, 4 * rank + suit) < 0) rank++;
        bool has_top = rank && is_apart(r, 4 * rank + suit);
        board->home[suit] = rank + has_top;
        shown += has_top;
        hidden += has_top ? 0 : rank;
    }
    for (int suit = 0; suit < 4; suit++)
        if (is_apart(r, suit) && is_ace_home(r, board, suit)) board->home[suit] = 1, shown++;
    for (int card = 0; card < 52; card++) {
        int home = board->home[card % 4];
        if (row_for(r, card) >= 0) continue;
        if (card / 4 >= home) sightings[card].doubt = FC_NOT_FOUND;
        else if (is_apart(r, 4 * (home - 1) + card % 4)) continue;
        /* A few low cards with no foundation in sight may only have been overlooked. */
        else if (home < 13 && (shown || hidden < FEWEST_HIDDEN_AT_HOME || has_hole(r)))
            sightings[card].doubt = FC_NOT_FOUND;
        else if (!sightings[card].doubt) sightings[card].doubt = FC_TAKEN_AS_HOME;
    }
}

/* Cells keep their order, each as near as may be to the column that it lies over. */
static bool fill_cells(const reading *r, fc_board *board) {
    const grid *g = &r->grid;
    int held[MAX_ROWS], count = 0, cells = board->rules.cells;
    float mean = 0, xs[MAX_ROWS];
    for (int card = 0; card < 52; card++) {
        if (!is_apart(r, card) || card / 4 < board->home[card % 4]) continue;
        int i = count++;
        float x = r->corners[row_for(r, card)]->x;
        for (; i && xs[i - 1] > x; i--) xs[i] = xs[i - 1], held[i] = held[i - 1];
        xs[i] = x, held[i] = card, mean += x;
    }
    if (count > cells) return false;
    int first = mean > middle(g) * count ? g->columns - cells : 0;
    for (int i = 0, next = 0; i < count; i++) {
        int over = rounded((xs[i] - g->left) / g->pitch) - first;
        next = min(max(over, next), cells - (count - i));
        board->cell[next++] = (uint8_t)held[i];
    }
    return true;
}

static void fill_columns(const reading *r, fc_board *board, const fc_sighting *sightings) {
    for (int card = 0; card < 52; card++) {
        int row = row_for(r, card), column = row < 0 ? 0 : r->places[row];
        if (row < 0 ? card / 4 < board->home[card % 4] : column == APART) continue;
        if (row < 0) /* it must lie somewhere, for the player to correct */
            for (int i = 0; i < board->rules.columns; i++)
                column = board->height[i] < board->height[column] ? i : column;
        uint8_t *pile = board->column[column];
        int level = board->height[column]++;
        for (;
             row >= 0 && level &&
             (!sightings[pile[level - 1]].size || sightings[pile[level - 1]].y > sightings[card].y);
             level--)
            pile[level] = pile[level - 1];
        pile[level] = (uint8_t)card;
    }
}

int fc_read_picture(fc_board *board, fc_sighting *sightings, const uint8_t *pixels, int width,
                    int height, const void *weights, void *memory) {
    arena a = {memory, FC_PICTURE_MEMORY, 0, 0};
    reading *r = allocate_zeroed(&a, sizeof *r);
    scene *s = &r->scene;
    s->pixels = pixels, s->wide = width, s->high = height;
    load_network(&s->reader, &a, load_network(&s->finder, &a, weights));
    r->grid = (grid){.unit = find_corners(s), .columns = board->rules.columns};
    int sure = 0, not_found = 0;
    FOR_EACH_SURE (c, s) sure++;
    if (sure < FEWEST_CARDS) return FC_NO_GAME;
    if (!fit_grid(s, &r->grid)) return sure < 13 ? FC_NO_GAME : FC_TOO_MANY_COLUMNS;
    for (const corner *c = s->corners; c < s->corners + s->count; c++) {
        int place = place_in(s, &r->grid, c);
        if (place == NOWHERE || r->count == MAX_ROWS - 52) continue;
        r->places[r->count] = place;
        r->corners[r->count++] = c;
    }
    match_deck(r, perhaps_hidden(r));
    uint64_t hidden = 0; /* those that are unseen from the ace up */
    for (int card = 0; card < 52; card++)
        if (row_for(r, card) < 0 && (card < 4 || has(hidden, card - 4))) hidden |= just(card);
    match_deck(r, hidden);
    weigh_alternatives(&r->matching);

    const matching *m = &r->matching;
    *board = (fc_board){.rules = board->rules};
    __builtin_memset(board->cell, FC_NO_CARD, sizeof board->cell);
    for (int card = 0; card < 52; card++) {
        int row = row_for(r, card);
        int unseen = r->count + card;
        sightings[card] = (fc_sighting){.doubt = m->detour[unseen][unseen] < LEAST_MARGIN / 3};
        if (row < 0) continue;
        const corner *c = r->corners[row];
        bool is_unclear =
            m->detour[row][row] < LEAST_MARGIN || m->cost[row][card] > MOST_MISFIT || c->score < 0;
        sightings[card] =
            (fc_sighting){max(0, (int)c->x), max(0, (int)c->y), (int)c->unit + 1, is_unclear};
    }
    fill_foundations(r, board, sightings);
    fill_columns(r, board, sightings);
    for (int card = 0; card < 52; card++) not_found += sightings[card].doubt == FC_NOT_FOUND;
    if (not_found > MOST_NOT_FOUND) return FC_NO_GAME;
    return fill_cells(r, board) ? FC_READ : FC_TOO_MANY_CELLS;
}
