/* Runs the kernel's searches with weights in training, and records what they should have done. */
#include "shortest/bound.h"
#include "win/beam.h"
#include "win/hunt.h"
#include "lesson.h"

enum { MAX_DEPTH = 150 };

typedef struct {
    evaluator evaluator;
    layout layout;
    position start;
    arena arena;
    line chosen;
    needs needs;
    beam beam;
    hunt hunt;
} classroom;

int feature_count(void) { return FEATURES; }
int lane_count(void) { return WIDTH; }
int lesson_size(void) { return sizeof(lesson); }
int board_size(void) { return sizeof(fc_board); }

static classroom *open_room(char *memory, size_t bytes, const fc_board *board,
                            const int8_t *weights, style how) {
    classroom *c = (classroom *)memory;
    c->arena = (arena){memory, bytes, sizeof *c};
    c->start = load_board(&c->layout, board);
    play_forced(&c->layout, &c->start, how.hasty);
    prepare_evaluator(&c->evaluator, &c->layout, board, weights, how);
    return c;
}

/* Picks about `wanted` of every `total` positions. */
static bool is_sampled(const example *e, unsigned wanted, unsigned total) {
    return (hash_key(e->at.key) >> 40) % total < wanted;
}

static void add_example(lesson *out, example e) {
    if (out->count < MAX_EXAMPLES) out->examples[out->count++] = e;
}

/* The win that a beam finds, among `rivals` other positions of each depth. Returns its depth,
 * or -1 if it finds none. */
int beam_lesson(lesson *out, char *memory, size_t bytes, const fc_board *board,
                const int8_t *weights, int hasty, int width, int rivals, int knows_needs) {
    classroom *c = open_room(memory, bytes, board, weights, (style){board->rules.supermove, hasty});
    beam *b = &c->beam;
    if (!beam_start(b, &c->arena, &c->layout, &c->evaluator, c->start, width, MAX_DEPTH)) return -1;
    if (knows_needs) {
        b->needs = __builtin_memset(&c->needs, 0, sizeof c->needs);
        find_needs(b->needs, &c->layout, c->start.key);
    }
    if (beam_run(b, UINT64_MAX) != FC_SOLVED) return -1;
    example *all = allocate(&c->arena, b->trail_count * sizeof(example), 8);
    if (!all) return -1;
    int kept[MAX_DEPTH] = {1};
    all[0] = (example){.at = c->start, .right = NO_STEP};
    for (uint32_t i = 1; i < b->trail_count; i++) {
        all[i] = all[b->trails[i].from];
        play(&c->layout, &all[i].at, b->trails[i].step);
        play_forced(&c->layout, &all[i].at, hasty);
        kept[all[i].time += step_rest(b->trails[i].step) != HOME]++;
    }
    for (trail t = b->via; (all[t.from].right = t.step, t.from);) t = b->trails[t.from];

    out->count = 0;
    out->style = c->evaluator.style;
    out->home_is_free = true;
    for (uint32_t i = 0; i < b->trail_count; i++) {
        if (all[i].right == NO_STEP && !is_sampled(&all[i], rivals, kept[all[i].time])) continue;
        if (knows_needs) all[i].need = need_of(b->needs, all[i].at.key);
        add_example(out, all[i]);
    }
    return b->depth;
}

/* A hunt's own win, among about `max_wrong` of its wrong turns. Returns the states it took, or
 * -1 if it finds none. */
int hunt_lesson(lesson *out, char *memory, size_t bytes, const fc_board *board,
                const int8_t *weights, int hasty, int max_states, int max_wrong) {
    classroom *c =
        open_room(memory, bytes, board, weights, (style){freest_runs(&board->rules), hasty});
    hunt *h = &c->hunt;
    typedef struct {
        example example;
        const node *node;
    } record;
    record *all = allocate(&c->arena, max_states * sizeof(record), 8);
    if (!all || !hunt_start(h, &c->arena, &c->layout, &c->evaluator, c->start)) return -1;
    int status = FC_RUNNING, n = 0;
    for (; status == FC_RUNNING && n < max_states; n++) {
        int visits = *visits_to(h, h->next.key);
        const node *expanded = allocate(&c->arena, 0, 8); /* where the hunt will put it */
        status = hunt_run(h, n + 1);
        handicaps extra = handicap_for(expanded->depth, visits);
        all[n].node = expanded;
        all[n].example = (example){expanded->at,     NO_STEP, 0, extra.every_move + extra.shuffling,
                                   extra.every_move, {0}};
    }
    if (status != FC_SOLVED) return -1;

    const waiting_move *move = h->via;
    for (int i = n - 1; i >= 0; i--)
        if (all[i].node == node_of(move)) {
            all[i].example.right = move->step;
            move = referent(&c->arena, all[i].node->origin);
        }
    out->count = 0;
    out->style = c->evaluator.style;
    out->home_is_free = false;
    int wrong = n - node_of(h->via)->depth;
    for (int i = 0, time = -1; i < n; i++) {
        bool right = all[i].example.right != NO_STEP;
        all[i].example.time = time += right;
        if (right || is_sampled(&all[i].example, max_wrong, wrong))
            add_example(out, all[i].example);
    }
    return n;
}
