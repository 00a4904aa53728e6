/* One script that reaches every place where the core allocates, run once for each allocation. */
#include "field.h"

#define UNIT_COUNT 6
#define MOST_ALLOCATIONS 2048

typedef struct script {
    counting_allocator allocator;
    sk_level *level;
    sk_world *world;
    sk_world *watched; /* whose state a failure must leave alone; or NULL */
    sk_unit_id units[UNIT_COUNT];
    uint64_t state_before;
    size_t calls_before;
    uint64_t outcome; /* sums up what the script has made */
} script;

static script run;
static uint8_t bytes[1 << 20];
static size_t size;

/* For each allocation of the run without a failure, how many came before the call that made it.
 * Saving is slow, and only the call that is to fail needs it. */
static size_t call_began_at[MOST_ALLOCATIONS];

static const sk_allocator *const hooks = &run.allocator.hooks;

static void before_call(void)
{
    run.calls_before = run.allocator.calls;
    if (run.watched != NULL && run.calls_before == call_began_at[run.allocator.fail_on]) {
        run.state_before = saved_state_of(run.watched);
    }
}

static bool must_retry(sk_status status, const char *call)
{
    size_t fail_on = run.allocator.fail_on;
    require(run.allocator.calls < MOST_ALLOCATIONS);
    for (size_t i = run.calls_before + 1; fail_on == 0 && i <= run.allocator.calls; i++) {
        call_began_at[i] = run.calls_before;
    }

    bool failed = run.calls_before < fail_on && fail_on <= run.allocator.calls;
    if (failed ? status != SK_OUT_OF_MEMORY : status < SK_OK) {
        fail_msg("with allocation %zu failing, %s gave \"%s\"", fail_on, call,
                 sk_status_text(status));
    }
    if (failed && run.watched != NULL && saved_state_of(run.watched) != run.state_before) {
        fail_msg("with allocation %zu failing, %s changed the world", fail_on, call);
    }
    return failed;
}

/* Makes a call, and makes it again if the allocation that is to fail was one of its own. */
#define SURVIVE(call)  \
    do {               \
        before_call(); \
    } while (must_retry(call, #call))

static void note_bytes(void)
{
    run.outcome = sk_hash(run.outcome, bytes, size);
}

/* It has too many corners to stay in one piece. */
static void add_round_island(sk_level_builder *builder)
{
    sk_vec3 corners[12];
    for (uint32_t i = 0; i < COUNT_OF(corners); i++) {
        corners[i] =
            sk_add_scaled(sk_v3(50.0f, 0.0f, 0.0f), sk_direction(0.5f * (float)i, 0.0f), 3.0f);
    }
    sk_level_add_polygon(builder, corners, COUNT_OF(corners), SK_AREA_GROUND);
}

/* A builder keeps its first failure, so the retry is with a new one. */
static sk_status build(const sk_level *model, sk_level **out)
{
    sk_level_builder *builder;
    sk_status status = sk_level_builder_create(NULL, hooks, &builder);
    if (status != SK_OK) {
        return status;
    }

    if (model != NULL) {
        sk_level_add_level(builder, model, 2 * SK_PART_WAYPOINTS - 1);
    } else {
        field_describe(builder, 2);
        add_round_island(builder);
    }
    status = sk_level_build(builder, out, NULL);
    sk_level_builder_destroy(builder);
    return status;
}

static void make_levels(void)
{
    sk_level *built = NULL;
    sk_level *copied = NULL;
    sk_level *loaded = NULL;
    SURVIVE(build(NULL, &built));
    SURVIVE(build(built, &copied));
    SURVIVE(sk_level_save(copied, bytes, sizeof bytes, &size));
    SURVIVE(sk_level_load(bytes, size, hooks, &loaded, NULL));
    note_bytes();

    sk_level_destroy(built);
    sk_level_destroy(copied);
    sk_level_destroy(loaded);
}

static void make_small_things(void)
{
    sk_tuning *tuning;
    sk_aim *aim;
    sk_path_finder *finder;
    sk_action_registry *registry;
    sk_action_list *list;
    SURVIVE(sk_tuning_create(hooks, &tuning));
    SURVIVE(sk_tuning_save(tuning, bytes, sizeof bytes, &size));
    SURVIVE(sk_tuning_load(tuning, bytes, size, NULL));
    SURVIVE(sk_aim_create(tuning, hooks, &aim));
    SURVIVE(sk_path_finder_create(run.level, hooks, &finder));
    SURVIVE(sk_action_registry_create(hooks, &registry));
    SURVIVE(sk_action_list_create(registry, NULL, &list));

    sk_action_list_destroy(list);
    sk_action_registry_destroy(registry);
    sk_path_finder_destroy(finder);
    sk_aim_destroy(aim);
    sk_tuning_destroy(tuning);
}

static sk_world *make_world(void)
{
    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.level = run.level;
    def.allocator = hooks;
    def.max_units = 10;
    def.max_pickups = 4;

    sk_world *world;
    SURVIVE(sk_world_create(&def, &world, NULL));
    assert_ok(sk_weapon_create(world, NULL, &(uint32_t){0}));
    return world;
}

static void add_bots(void)
{
    for (uint32_t i = 0; i < UNIT_COUNT; i++) {
        sk_unit_def def;
        sk_unit_def_init(&def, sizeof def);
        def.team = 1 + i % 2;
        def.group = def.team;

        sk_unit_state state;
        sk_unit_state_init(&state, sizeof state);
        state.position = sk_v3(-20.0f + 2.0f * (float)i, 0.0f, -10.0f * (float)def.team);
        state.yaw = def.team == 1 ? 0.0f : SK_PI;
        state.weapon = 0;

        assert_ok(sk_unit_create(run.world, &def, &run.units[i]));
        assert_ok(sk_unit_set_state(run.world, run.units[i], &state));
        assert_ok(sk_bot_create(run.world, run.units[i], NULL));
        assert_ok(sk_unit_give_weapon(run.world, run.units[i], 0, 0, 100));
    }
}

static void play(void)
{
    const float dt = 0.1f;
    size_t calls = run.allocator.calls;
    for (uint32_t step = 0; step < 5; step++) {
        assert_ok(sk_world_step(run.world, dt));
        for (uint32_t i = 0; i < UNIT_COUNT; i++) {
            field_move_bot(run.world, run.units[i], dt);
        }
    }
    assert_int_equal(run.allocator.calls, calls);
}

static void edit_lists(void)
{
    sk_action_def group;
    sk_action_def_init(&group, sizeof group);
    SURVIVE(sk_action_add(sk_bot_actions(run.world, run.units[0]), &group, NULL));

    sk_action_list *list = sk_bot_actions(run.world, run.units[1]);
    SURVIVE(sk_action_remove(list, sk_action_find(list, SK_BUILTIN_FLEE)));
    list = sk_bot_actions(run.world, run.units[2]);
    SURVIVE(sk_action_set_priority(list, sk_action_find(list, SK_BUILTIN_FLEE), 1.0f));
    list = sk_bot_actions(run.world, run.units[3]);
    SURVIVE(sk_action_replace(list, sk_action_find(list, SK_BUILTIN_FLEE), SK_ACTION_GROUP, NULL));
}

static void set_up_match(void)
{
    static const char *const names[] = {"Heron", "Otter"};
    sk_backfill_def backfill;
    sk_backfill_def_init(&backfill, sizeof backfill);
    backfill.names = names;
    for (backfill.name_count = 1; backfill.name_count <= COUNT_OF(names); backfill.name_count++) {
        SURVIVE(sk_backfill_start(run.world, &backfill));
    }

    sk_squad_def squad;
    sk_squad_def_init(&squad, sizeof squad);
    for (squad.group = 1; squad.group <= 2; squad.group++) {
        SURVIVE(sk_squad_create(run.world, &squad));
    }

    sk_pickup_def pickup;
    sk_pickup_def_init(&pickup, sizeof pickup);
    pickup.position = sk_v3(-10.0f, 0.0f, -5.0f);
    SURVIVE(sk_pickup_create(run.world, &pickup, &(sk_pickup_id){0}));
    SURVIVE(sk_director_start(run.world));
    SURVIVE(sk_group_hand_over(run.world, 1, 0));
}

static void add_waypoints(void)
{
    sk_waypoint waypoint;
    sk_waypoint_init(&waypoint, sizeof waypoint);
    waypoint.position = sk_v3(-20.0f, 0.0f, 5.0f);

    /* Until their array has had to grow. */
    for (size_t calls = run.allocator.calls; run.allocator.calls == calls;) {
        SURVIVE(sk_waypoint_create(run.world, &waypoint, &(uint32_t){0}));
    }
    assert_ok(sk_world_save_waypoints(run.world, bytes, sizeof bytes, &size));
    SURVIVE(sk_world_load_waypoints(run.world, bytes, size, NULL));
}

static void add_routes(void)
{
    sk_route *recorded;
    sk_route *loaded;
    SURVIVE(sk_route_create(64, hooks, &recorded));

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.velocity = sk_v3(5.0f, 0.0f, 0.0f);
    for (uint32_t i = 0; i < 20; i++) {
        state.position = sk_v3(-25.0f + (float)i, 0.0f, -5.0f);
        assert_ok(sk_route_record(recorded, &state, 0, 0.2f));
    }

    assert_ok(sk_route_save(recorded, bytes, sizeof bytes, &size));
    SURVIVE(sk_route_load(bytes, size, hooks, &loaded, NULL));
    SURVIVE(sk_world_add_route(run.world, recorded, NULL, 1.0f, NULL, NULL));
    SURVIVE(sk_world_add_route(run.world, loaded, NULL, 1.0f, NULL, NULL));
    sk_route_destroy(recorded);
    sk_route_destroy(loaded);
}

/* Into a new world, which has yet to allocate what is loaded. */
static void load_elsewhere(uint32_t part)
{
    run.watched = NULL;
    sk_world *other = make_world();
    run.watched = other;
    SURVIVE(sk_world_load(other, bytes, size, part, NULL));
    assert_ok(sk_world_step(other, 0.1f));

    run.outcome ^= saved_state_of(other);
    sk_world_destroy(other);
    run.watched = run.world;
}

static void save_and_load(void)
{
    assert_ok(sk_group_save(run.world, 1, bytes, sizeof bytes, &size));
    load_elsewhere(SK_LOAD_BEST);

    assert_ok(sk_world_save(run.world, bytes, sizeof bytes, &size));
    load_elsewhere(SK_LOAD_DURABLE);
    SURVIVE(sk_world_load(run.world, bytes, size, SK_LOAD_BEST, NULL));
}

static void run_a_world(void)
{
    run.world = make_world();
    run.watched = run.world;
    add_bots();
    play();

    edit_lists();
    set_up_match();
    add_waypoints();
    add_routes();
    play();

    save_and_load();
    play();

    run.outcome ^= saved_state_of(run.world) + sk_world_hash(run.world);
    sk_world_destroy(run.world);
}

static uint64_t outcome_of(void (*part)(void), sk_level *level, size_t fail_on)
{
    run = (script){.level = level};
    counting_allocator_init(&run.allocator);
    run.allocator.fail_on = fail_on;
    part();

    if (run.allocator.live != 0) {
        fail_msg("with allocation %zu failing, %zu blocks leak", fail_on, run.allocator.live);
    }
    return run.outcome;
}

static void fail_each_allocation_of(void (*part)(void))
{
    sk_level_builder *builder;
    sk_level *level;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    field_describe(builder, 2);
    assert_ok(sk_level_build(builder, &level, NULL));
    sk_level_builder_destroy(builder);

    uint64_t expected = outcome_of(part, level, 0);
    size_t count = run.allocator.calls;
    require(count > 0);
    print_message("%zu allocations\n", count);

    for (size_t fail_on = 1; fail_on <= count; fail_on++) {
        if (outcome_of(part, level, fail_on) != expected) {
            fail_msg("with allocation %zu failing, the script ends otherwise", fail_on);
        }
    }
    sk_level_destroy(level);
}

TEST(levels_survive_each_failure)
{
    fail_each_allocation_of(make_levels);
}

TEST(tunings_aims_finders_and_lists_survive_each_failure)
{
    fail_each_allocation_of(make_small_things);
}

TEST(a_match_survives_each_failure_and_ends_the_same)
{
    fail_each_allocation_of(run_a_world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_survive_each_failure),
        cmocka_unit_test(tunings_aims_finders_and_lists_survive_each_failure),
        cmocka_unit_test(a_match_survives_each_failure_and_ends_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
