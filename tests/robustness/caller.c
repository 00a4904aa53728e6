#include "caller.h"

#include "tally.h"

#include <stdio.h>

#define MOST_DEPTH 3
#define MOST_BLOCK_BYTES (4U << 20)

/* Saving costs far more than most calls, so only this share is held against the saved state. */
#define WATCHED_SHARE 0.15f

holdings game;

static uint64_t state_of_world(void)
{
    return saved_state_of(game.world);
}

static uint64_t state_of_tuning(void)
{
    static uint8_t bytes[1 << 20];
    size_t size;
    assert_ok(sk_tuning_save(game.tuning, bytes, sizeof bytes, &size));
    return sk_hash(0, bytes, size);
}

static uint64_t state_of_route(void)
{
    static uint8_t bytes[4 << 20];
    size_t size;
    assert_ok(sk_route_save(game.route, bytes, sizeof bytes, &size));
    return sk_hash(0, bytes, size);
}

typedef struct subject {
    void (*rows)(turn *now);
    uint32_t weight;
    uint64_t (*state)(void); /* of what its calls change; NULL if nothing, or if it has no bytes */
} subject;

static const subject subjects[] = {
    {plain_rows, 3, NULL},
    {level_rows, 6, NULL},
    {builder_rows, 4, NULL},
    {aim_rows, 5, NULL},
    {tuning_rows, 2, state_of_tuning},
    {list_rows, 5, state_of_list},
    {route_rows, 2, state_of_route},
    {world_rows, 8, state_of_world},
    {unit_rows, 10, state_of_world},
    {report_rows, 5, state_of_world},
    {mind_rows, 4, state_of_world},
    {squad_rows, 5, state_of_world},
    {drone_rows, 4, state_of_world},
    {match_rows, 6, state_of_world},
    {way_rows, 6, state_of_world},
    {transfer_rows, 6, state_of_world},
};

static struct {
    uint32_t seed;
    uint32_t number; /* of the row that is being made */
    uint32_t depth;  /* of callbacks that make calls */
    const char *function;
    const subject *subject;
    bool is_watching;
    uint64_t state_before;
    bool traces;
    counting_allocator counter;
} run;

void fail_seed(const char *what, const char *file, int line)
{
    fail_at(file, line, "seed %u, row %u, after %s: %s does not hold", run.seed, run.number,
            run.function, what);
}

bool are_finite(const float *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(values[i])) {
            return false;
        }
    }
    return true;
}

static void *allocate(size_t bytes, void *user)
{
    bool fails = bytes > MOST_BLOCK_BYTES || (chance(0.02f) && spoils());
    return fails ? NULL : run.counter.hooks.allocate(bytes, user);
}

const sk_allocator *game_allocator(void)
{
    static sk_allocator hooks;
    hooks = run.counter.hooks;
    hooks.allocate = allocate;
    return &hooks;
}

void note_call(const char *function)
{
    run.function = function;
    tally_of(function)->calls++;
    if (run.traces) {
        fprintf(stderr, "%u %*s%s\n", run.number, (int)run.depth * 2, "", function);
    }
}

void begin_call(const char *function)
{
    note_call(function);
    run.is_watching = run.depth == 0 && run.subject != NULL && run.subject->state != NULL &&
                      chance(WATCHED_SHARE);
    if (run.is_watching) {
        run.state_before = run.subject->state();
    }
}

sk_status end_call(const char *function, sk_status status)
{
    run.function = function;
    EXPECT(status >= SK_OUTDATED && status <= SK_PARTIAL && status != SK_IO_ERROR);
    tally_of(function)->successes += status >= SK_OK;
    tally_of(function)->refusals += status < SK_OK;

    /* A report for which there is no room is counted as an overflow, and the count is saved. */
    bool overflowed = status == SK_FULL && strncmp(function, "sk_report_", 10) == 0;
    if (run.is_watching && status < SK_OK && !overflowed) {
        EXPECT(run.subject->state() == run.state_before);
    }
    run.is_watching = false;
    return status;
}

bool is_turn_of(turn *now, uint32_t weight)
{
    bool is_turn = now->ticket < weight;
    now->ticket -= weight;
    return is_turn;
}

void make_a_row(void (*rows)(turn *now))
{
    turn counting = {UINT32_MAX};
    rows(&counting);
    rows(&(turn){below(UINT32_MAX - counting.ticket)});
}

static const subject *a_subject(void)
{
    uint32_t total = 0;
    for (size_t i = 0; i < COUNT_OF(subjects); i++) {
        total += subjects[i].weight;
    }

    const subject *drawn = subjects;
    for (turn now = {below(total)}; !is_turn_of(&now, drawn->weight);) {
        drawn++;
    }
    return drawn;
}

bool is_in_callback(void)
{
    return run.depth > 0;
}

void in_callback(void (*rows)(turn *now))
{
    if (run.depth == MOST_DEPTH || is_careful()) {
        return;
    }

    run.depth++;
    make_a_row(rows);
    run.depth--;
    run.is_watching = false;
}

void meddle(void)
{
    if (chance(0.1f) && spoils()) {
        in_callback(a_subject()->rows);
    }
}

static void open_holdings(void)
{
    game = (holdings){0};
    be_careful(true);
    renew_builder();
    field_describe(game.builder, 6);
    assert_ok(sk_level_build(game.builder, &game.field, NULL));

    assert_ok(sk_tuning_create(game_allocator(), &game.tuning));
    assert_ok(sk_aim_create(NULL, game_allocator(), &game.aim));
    renew_list();
    renew_route();
    be_careful(false);
    renew_worlds();
}

static void close_holdings(void)
{
    be_careful(true);
    destroy_worlds();
    sk_action_list_destroy(game.list);
    sk_action_registry_destroy(game.registry);
    sk_aim_destroy(game.aim);
    sk_route_destroy(game.route);
    sk_tuning_destroy(game.tuning);
    sk_level_builder_destroy(game.builder);
    sk_level_destroy(game.built);
    sk_level_destroy(game.field);
    be_careful(false);
}

void play_seed(uint32_t seed, uint32_t count)
{
    memset(&run, 0, sizeof run);
    run.seed = seed;
    run.traces = getenv("SKIRMISH_TRACE_CALLS") != NULL;
    counting_allocator_init(&run.counter);
    seed_arguments(seed);
    open_holdings();

    for (run.number = 1; run.number <= count; run.number++) {
        game.world = game.worlds[below(WORLD_COUNT)];
        run.subject = a_subject();
        make_a_row(run.subject->rows);
        release_arguments();
    }

    run.subject = NULL;
    close_holdings();
    release_arguments();
    EXPECT(run.counter.live == 0);
}

void stop_watching(void)
{
    run.subject = NULL;
}
