/* The auditor: a second proof that a game of the FreeCell family cannot be won.
 *
 *     cc -O2 audit.c -o audit
 *     ./audit build=alternate spaces=any cells=4 < board.txt
 *
 * It visits every position that can be reached, and compares positions whole. It moves one card
 * at a time, since a run within the limit of the cells and spaces can go that way. To keep the
 * visit small it first tries two easier games, each of which forgets something about a position.
 * Every real move is still a move after the forgetting, so a game that is lost there is lost.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A card is 4 * rank + suit, with ranks from 0 for an ace, and suits in the order C, D, H, S. */
enum { CARDS = 52, KING = 12, MOST_CELLS = 8 };

/* A position says what each card is on: another card, which it fits, or one of these. A card is
 * UNMOVED if it lies where it started, and it or a card above it does not fit there. All other
 * cards that are not home count as moved. Only the counting game uses BUILT. A card in a reserve,
 * which is never refilled, is UNMOVED and started on CELL. */
enum { BUILT = CARDS, FOOT, CELL, UNMOVED, HOME };
typedef struct {
    uint8_t on[CARDS];
} position;

enum game { COUNTING, KINDS_ONLY, REAL };
enum verdict { RUNNING, WON, LOST, OUT_OF_MEMORY };

typedef struct {
    position position;
    uint32_t next_in_chain, next_waiting; /* entries are numbered from 1, so 0 ends a list */
} entry;

enum { PRIORITIES = 4 * CARDS + 1, FIRST_CHAINS = 256 };

typedef struct audit {
    enum { ALTERNATE, BY_SUIT, ANY_SUIT } build;
    enum { ANY_CARD, KINGS, NO_CARD } spaces;
    int columns, cells;
    bool unlimited_runs, take_back;
    position start;
    uint8_t started_on[CARDS];

    enum game game;
    enum verdict verdict;
    uint64_t states;
    entry *entries;   /* every position of this game that has been reached */
    uint32_t *chains; /* a hash table of them */
    uint32_t count, capacity, chain_count, waiting[PRIORITIES];
} audit;

/* ---- The rules ---- */

static int rank(int card) { return card / 4; }
static int suit(int card) { return card % 4; }
static bool is_red(int card) { return suit(card) == 1 || suit(card) == 2; }

static bool fits(const audit *a, int card, int parent) {
    if (rank(parent) != rank(card) + 1) return false;
    if (a->build == ALTERNATE) return is_red(card) != is_red(parent);
    return a->build == ANY_SUIT || suit(card) == suit(parent);
}

static bool fills_space(const audit *a, int card) {
    return a->spaces == ANY_CARD || (a->spaces == KINGS && rank(card) == KING);
}

static int lies_on(const audit *a, const position *p, int card) {
    return p->on[card] == UNMOVED ? a->started_on[card] : p->on[card];
}

static bool is_next_home(const position *p, int card) {
    return p->on[card] != HOME && (rank(card) == 0 || p->on[card - 4] == HOME);
}

static bool tops_foundation(const position *p, int card) {
    return p->on[card] == HOME && (rank(card) == KING || p->on[card + 4] != HOME);
}

/* ---- The easier games ----
 *
 * A kind is a set of cards that build alike: two of a rank and colour, all four of a rank on any
 * suit, or one card alone by suit.
 *
 * KINDS ONLY forgets which moved card of a kind is which. Only a move home depends on that, so a
 * moved card may go home as any moved card of its kind. That includes going home as itself, so
 * every real move remains, whichever way the cards have been renamed.
 *
 * COUNTING also forgets which card each moved card is built on. A kind has a bare card when more
 * of its cards could be built on than there are cards built on that kind. Then any of those cards
 * counts as bare. A card that is really bare passes that test, so every real move remains.
 */

/* A kind is named by its first card. */
static int kind(const audit *a, int card) {
    if (a->build == ALTERNATE) return 4 * rank(card) + is_red(card);
    return a->build == ANY_SUIT ? 4 * rank(card) : card;
}

static int kind_of_parents(const audit *a, int card) {
    return kind(a, card + 4) ^ (a->build == ALTERNATE);
}

static bool has_moved(const position *p, int card) { return p->on[card] < UNMOVED; }

/* For two cards of one rank. */
static bool may_swap_names(const audit *a, const position *p, int x, int y) {
    return a->game != REAL && has_moved(p, x) && has_moved(p, y) && kind(a, x) == kind(a, y);
}

static void swap_names(position *p, int x, int y) {
    uint8_t under_x = p->on[x];
    p->on[x] = p->on[y];
    p->on[y] = under_x;
    if (rank(x) == 0) return;
    for (int child = 4 * (rank(x) - 1); child < 4 * rank(x); child++) {
        if (p->on[child] == x) p->on[child] = y;
        else if (p->on[child] == y) p->on[child] = x;
    }
}

static int cards_built_on(const position *p, int card) {
    for (int child = 4 * (rank(card) - 1); rank(card) > 0 && child < 4 * rank(card); child++)
        if (p->on[child] == card) return 1 + cards_built_on(p, child);
    return 0;
}

/* Any order is sound. This one gives all the namings of a position the same names. */
static bool is_named_after(const position *p, int x, int y) {
    if (p->on[x] != p->on[y]) return p->on[x] > p->on[y];
    return p->on[x] == FOOT && cards_built_on(p, x) > cards_built_on(p, y);
}

static void forget(const audit *a, position *p) {
    if (a->game == REAL) return;
    for (int card = 0; a->game == COUNTING && card < CARDS; card++)
        if (p->on[card] < CARDS) p->on[card] = BUILT;
    for (int x = CARDS - 1; x > 0; x--)
        for (int y = 4 * rank(x); y < x; y++)
            if (may_swap_names(a, p, x, y) && is_named_after(p, x, y)) swap_names(p, x, y);
}

/* ---- Remembering positions ---- */

static uint32_t *chain_of(const audit *a, const position *p) {
    uint32_t words[CARDS / 4];
    uint64_t hash = 0;
    memcpy(words, p, sizeof words);
    for (int i = 0; i < CARDS / 4; i++) hash = (hash ^ hash >> 29 ^ words[i]) * 0x9E3779B97F4A7C15u;
    return &a->chains[(hash >> 32) & (a->chain_count - 1)];
}

static void push_on_chain(audit *a, uint32_t number) {
    uint32_t *chain = chain_of(a, &a->entries[number].position);
    a->entries[number].next_in_chain = *chain;
    *chain = number;
}

static void make_chains(audit *a, uint32_t chain_count) {
    a->chain_count = chain_count;
    memset(a->chains, 0, chain_count * sizeof *a->chains);
    for (uint32_t number = 1; number <= a->count; number++) push_on_chain(a, number);
}

/* 0 is a win. Positions nearer to one are visited first, which only makes a win quicker to meet. */
static int priority(const position *p) {
    int sum = 0;
    for (int card = 0; card < CARDS; card++)
        sum += (p->on[card] != HOME) + 3 * (p->on[card] == UNMOVED) + (p->on[card] == CELL);
    return sum;
}

static void reach(audit *a, position p) {
    forget(a, &p);
    for (uint32_t seen = *chain_of(a, &p); seen; seen = a->entries[seen].next_in_chain)
        if (memcmp(&a->entries[seen].position, &p, sizeof p) == 0) return;
    if (a->count + 1 == a->capacity) {
        a->verdict = OUT_OF_MEMORY;
        return;
    }
    if (a->count == a->chain_count) make_chains(a, 2 * a->chain_count);
    uint32_t number = ++a->count, *waiting = &a->waiting[priority(&p)];
    a->entries[number] = (entry){.position = p, .next_waiting = *waiting};
    *waiting = number;
    push_on_chain(a, number);
}

/* ---- Moves ---- */

/* No unmoved card lies on `card` now, so it counts as moved if it fits; and so on downwards. */
static void uncover(const audit *a, position *p, int card) {
    while (card < CARDS && (a->started_on[card] == FOOT || fits(a, card, a->started_on[card]))) {
        p->on[card] = a->started_on[card];
        card = a->started_on[card];
    }
}

static void move(audit *a, position p, int card, int to) {
    if (p.on[card] == UNMOVED) uncover(a, &p, a->started_on[card]);
    p.on[card] = to;
    reach(a, p);
}

/* `heads_run`: a card in a column with no unmoved card on it. `bare`: with no card on it. */
static void find_bare(const audit *a, const position *p, bool *heads_run, bool *bare) {
    int spare[CARDS] = {0}; /* of each kind, for the counting game */
    for (int card = 0; card < CARDS; card++)
        heads_run[card] = lies_on(a, p, card) != CELL && p->on[card] != HOME;
    for (int card = 0; card < CARDS; card++)
        if (p->on[card] == UNMOVED && a->started_on[card] < CARDS)
            heads_run[a->started_on[card]] = false;
    memcpy(bare, heads_run, CARDS * sizeof *bare);
    for (int card = 0; card < CARDS; card++) {
        if (p->on[card] < CARDS) bare[p->on[card]] = false;
        if (p->on[card] == BUILT) spare[kind_of_parents(a, card)]--;
        if (heads_run[card]) spare[kind(a, card)]++;
    }
    for (int card = 0; a->game == COUNTING && card < CARDS; card++)
        bare[card] = heads_run[card] && spare[kind(a, card)] > 0;
}

static void move_home(audit *a, const position *p, int card) {
    for (int name = 4 * rank(card); name < 4 * rank(card) + 4; name++)
        if (is_next_home(p, name) && (name == card || may_swap_names(a, p, card, name))) {
            position renamed = *p;
            swap_names(&renamed, card, name);
            move(a, renamed, name, HOME);
        }
}

static void try_every_move(audit *a, const position *p) {
    bool heads_run[CARDS], bare[CARDS];
    find_bare(a, p, heads_run, bare);
    int free_cells = a->cells, spaces = a->columns;
    for (int card = 0; card < CARDS; card++) {
        free_cells -= p->on[card] == CELL;
        spaces -= lies_on(a, p, card) == FOOT;
    }
    for (int card = 0; card < CARDS; card++) {
        bool in_play = bare[card] || lies_on(a, p, card) == CELL;
        bool moves_alone = in_play || (a->take_back && tops_foundation(p, card));
        if (in_play) move_home(a, p, card);
        if (moves_alone && free_cells) move(a, *p, card, CELL);
        /* A run of any length moves with its head, since the rest stay on it. */
        if (!moves_alone && !(a->unlimited_runs && heads_run[card])) continue;
        if (spaces && fills_space(a, card)) move(a, *p, card, FOOT);
        for (int parent = 4 * rank(card) + 4; parent < 4 * rank(card) + 8; parent++)
            if (parent < CARDS && bare[parent] && fits(a, card, parent)) move(a, *p, card, parent);
    }
}

/* ---- The visit ---- */

static void begin_game(audit *a, enum game game) {
    a->game = game;
    a->count = 0;
    memset(a->waiting, 0, sizeof a->waiting);
    make_chains(a, FIRST_CHAINS);
    reach(a, a->start);
}

/* Goes on until there is a verdict, or until `until` positions have been visited in all. */
int audit_run(audit *a, uint64_t until) {
    while (a->verdict == RUNNING) {
        int nearest = 0;
        while (nearest < PRIORITIES && !a->waiting[nearest]) nearest++;
        if (nearest == PRIORITIES) a->verdict = LOST;
        else if (nearest == 0 && a->game == REAL) a->verdict = WON;
        else if (nearest == 0) begin_game(a, a->game + 1); /* an easier win proves nothing */
        else if (a->states >= until) break;
        else {
            const entry *next = &a->entries[a->waiting[nearest]];
            a->waiting[nearest] = next->next_waiting;
            a->states++;
            try_every_move(a, &next->position);
        }
    }
    return a->verdict;
}

uint64_t audit_states(const audit *a) { return a->states; }

/* ---- Reading the game ---- */

static bool read_rule(audit *a, const char *word) {
    if (strcmp(word, "build=alternate") == 0) a->build = ALTERNATE;
    else if (strcmp(word, "build=suit") == 0) a->build = BY_SUIT;
    else if (strcmp(word, "build=any") == 0) a->build = ANY_SUIT;
    else if (strcmp(word, "spaces=any") == 0) a->spaces = ANY_CARD;
    else if (strcmp(word, "spaces=kings") == 0) a->spaces = KINGS;
    else if (strcmp(word, "spaces=none") == 0) a->spaces = NO_CARD;
    else if (strcmp(word, "unlimited") == 0) a->unlimited_runs = true;
    else if (strcmp(word, "take-back") == 0) a->take_back = true;
    else if (strncmp(word, "cells=", 6) == 0 && strlen(word) == 7) a->cells = word[6] - '0';
    else return false;
    return a->cells >= 0 && a->cells <= MOST_CELLS;
}

static int read_card(const char *word) {
    const char *ranks = "A23456789TJQK", *suits = "CDHS";
    if (strlen(word) != 2 || !strchr(ranks, word[0]) || !strchr(suits, word[1])) return -1;
    return (int)(4 * (strchr(ranks, word[0]) - ranks) + (strchr(suits, word[1]) - suits));
}

/* A line is a column, buried card first, and ":" alone is an empty one. Or it is "Freecells:" or
 * "Reserve:" and its cards, or "Foundations:" and their tops. Returns what is wrong, or NULL. */
static const char *read_line(audit *a, const char *line, int *times_seen) {
    char word[16];
    int length = 0, place = FOOT, words = 0;
    bool reserve = false;
    for (; sscanf(line, "%15s%n", word, &length) == 1; line += length, words++) {
        int card = read_card(word);
        if (words == 0 && strcmp(word, "Freecells:") == 0) place = CELL;
        else if (words == 0 && strcmp(word, "Reserve:") == 0) place = CELL, reserve = true;
        else if (words == 0 && strcmp(word, "Foundations:") == 0) place = HOME;
        else if (words == 0 && strcmp(word, ":") == 0) place = FOOT;
        else if (card < 0) return "a word is no card such as AC or TH";
        else if (place == HOME) {
            for (; card >= 0; card -= 4) times_seen[card]++, a->start.on[card] = HOME;
        } else {
            times_seen[card]++;
            a->started_on[card] = place;
            a->start.on[card] = place == CELL && !reserve ? CELL : UNMOVED;
            if (place != CELL) place = card;
        }
    }
    if (words && place != CELL && place != HOME) a->columns++;
    uncover(a, &a->start, place);
    return NULL;
}

static const char *read_board(audit *a, const char *const *lines) {
    int times_seen[CARDS] = {0}, held = 0;
    for (; *lines; lines++) {
        const char *problem = read_line(a, *lines, times_seen);
        for (int card = 0; card < CARDS; card++)
            if (times_seen[card] > 1) return "a card is there twice";
        if (problem) return problem;
    }
    for (int card = 0; card < CARDS; card++) {
        if (!times_seen[card]) return "a card is missing";
        held += a->start.on[card] == CELL;
    }
    return held > a->cells ? "there are more cards in cells than cells" : NULL;
}

/* Starts an audit that lives in `memory`. Both lists end with NULL. Returns what is wrong, or
 * NULL. The rules are FreeCell's unless `rules` changes them. */
const char *audit_start(void *memory, size_t bytes, const char *const *rules,
                        const char *const *lines) {
    size_t each = sizeof(entry) + 2 * sizeof(uint32_t);
    if (bytes < sizeof(audit) + FIRST_CHAINS * each) return "there is too little memory";
    size_t capacity = (bytes - sizeof(audit)) / each;
    audit *a = memory;
    *a = (audit){.cells = 4, .capacity = capacity < INT32_MAX ? (uint32_t)capacity : INT32_MAX};
    a->entries = (entry *)(a + 1);
    a->chains = (uint32_t *)(a->entries + a->capacity);
    for (; *rules; rules++)
        if (!read_rule(a, *rules)) return "a rule is unknown";
    const char *problem = read_board(a, lines);
    if (!problem) begin_game(a, a->build == BY_SUIT ? REAL : COUNTING);
    return problem;
}

#ifndef AUDIT_LIBRARY
int main(int argc, char **argv) {
    static char text[64][256];
    const char *lines[64] = {0};
    for (int i = 0; i < 63 && fgets(text[i], sizeof text[i], stdin); i++) lines[i] = text[i];
    const char *megabytes = getenv("AUDIT_MEGABYTES");
    size_t bytes = (size_t)(megabytes ? atol(megabytes) : 2000) << 20;
    audit *a = malloc(bytes);
    const char *problem = audit_start(a, a ? bytes : 0, (const char **)argv + (argc > 0), lines);
    if (!problem && !feof(stdin)) problem = "the board has too many lines";
    if (problem) {
        fprintf(stderr, "audit: %s\n", problem);
        return 2;
    }
    int verdict = audit_run(a, UINT64_MAX);
    const char *games[] = {"counting", "kinds-only", "real"};
    const char *said = verdict == LOST ? "unsolvable" : verdict == WON ? "solved" : "undecided";
    printf("%s: %llu states, ending in the %s game\n", said, (unsigned long long)a->states,
           games[a->game]);
    return verdict == WON ? 0 : verdict == LOST ? 1 : 3;
}
#endif
