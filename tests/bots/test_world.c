#include "stage.h"

static void add_crowd(stage *game)
{
    for (int i = 0; i < 9; i++) {
        stage_add_bot(game, (float)i * 6.0f - 24.0f, i % 2 ? 10.0f : -10.0f, (float)i);
    }
    stage_add_pickup(game, SK_PICKUP_ARMOUR, 0.0f, 20.0f);
}

/* Runs each task only when it is waited for, which is an order that threads could take. */
typedef struct deferred_task {
    sk_task *task;
    void *data;
} deferred_task;

static void *defer(sk_task *task, void *task_data, void *user)
{
    (void)user;
    deferred_task *deferred = malloc(sizeof *deferred);
    require(deferred != NULL);
    *deferred = (deferred_task){task, task_data};
    return deferred;
}

static void run_deferred(void *handle, void *user)
{
    (void)user;
    deferred_task *deferred = handle;
    deferred->task(deferred->data);
    free(deferred);
}

static uint64_t hash_with_events(uint64_t seed, uint32_t thread_count)
{
    stage game;
    stage_init(&game);
    game.def.seed = seed;
    game.def.events = UINT32_MAX;
    game.def.thread_count = thread_count;
    game.def.enqueue_task = defer;
    game.def.finish_task = run_deferred;
    stage_open(&game);
    add_crowd(&game);

    uint64_t hash = 0;
    while (game.seconds < 10.0f) {
        stage_step(&game);
        for (sk_event event = {.size = sizeof event}; sk_world_next_event(game.world, &event);) {
            hash = sk_hash(hash, &event, sizeof event);
        }
    }
    assert_int_not_equal(hash, 0);

    hash ^= sk_world_hash(game.world);
    stage_close(&game);
    return hash;
}

TEST(one_seed_gives_one_match_at_any_thread_count_and_another_seed_another)
{
    uint64_t hash = hash_with_events(1, 1);
    assert_int_equal(hash_with_events(1, 3), hash);
    assert_int_equal(hash_with_events(1, 16), hash);
    assert_int_not_equal(hash_with_events(2, 1), hash);
}

TEST(stepping_and_adding_bots_allocate_nothing)
{
    counting_allocator memory;
    counting_allocator_init(&memory);

    stage game;
    stage_init(&game);
    game.def.allocator = &memory.hooks;
    stage_open(&game);
    add_crowd(&game);

    size_t calls = memory.calls;
    stage_add_bot(&game, 0.0f, 25.0f, NORTH);
    stage_run(&game, 5.0f);
    assert_int_equal(memory.calls, calls);

    stage_close(&game);
    assert_int_equal(memory.live, 0);
}

TEST(running_out_of_memory_while_creating_a_world_leaks_nothing)
{
    stage game;
    stage_open_plain(&game);

    sk_status status = SK_OUT_OF_MEMORY;
    for (size_t failing = 1; status == SK_OUT_OF_MEMORY; failing++) {
        counting_allocator memory;
        counting_allocator_init(&memory);
        memory.fail_on = failing;
        game.def.allocator = &memory.hooks;

        sk_world *world;
        status = sk_world_create(&game.def, &world, NULL);
        sk_world_destroy(world);
        assert_int_equal(memory.live, 0);
    }
    assert_ok(status);
    stage_close(&game);
}

TEST(a_def_out_of_range_is_refused_by_name)
{
    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.max_units = 70000;

    sk_world *world;
    sk_error error;
    assert_status(sk_world_create(&def, &world, &error), SK_BAD_ARGUMENT);
    assert_string_equal(error.message, "max_units must be from 1 to 65535, not 70000");
}

static void keep_message(sk_status status, const char *message, void *user)
{
    (void)status;
    sk_error *kept = user;
    memcpy(kept->message, message, strlen(message) + 1);
}

static void open_with_log(stage *game, sk_error *logged)
{
    stage_init(game);
    game->def.log = keep_message;
    game->def.user = logged;
    stage_open(game);
}

TEST(a_state_that_is_not_finite_is_refused_logged_and_changes_nothing)
{
    sk_error logged = {{0}};
    stage game;
    open_with_log(&game, &logged);
    actor *human = stage_add_human(&game, 1.0f, 5.0f);

    sk_unit_state state = human->state;
    state.position.x = NAN;
    assert_status(sk_unit_set_state(game.world, human->unit, &state), SK_BAD_ARGUMENT);
    assert_contains(logged.message, "unit's state");
    assert_ok(sk_unit_get_state(game.world, human->unit, &state));
    assert_near(state.position.x, 1.0, 0.0);

    assert_status(sk_world_step(game.world, NAN), SK_BAD_ARGUMENT);
    assert_status(sk_world_step(game.world, 0.0f), SK_BAD_ARGUMENT);
    stage_close(&game);
}

TEST(a_refusal_names_the_field_that_is_out_of_range)
{
    sk_error logged = {{0}};
    stage game;
    open_with_log(&game, &logged);
    const actor *human = stage_add_human(&game, 1.0f, 5.0f);

    sk_unit_state state = human->state;
    state.armour = INFINITY;
    assert_status(sk_unit_set_state(game.world, human->unit, &state), SK_BAD_ARGUMENT);
    assert_string_equal(logged.message, "\"armour\" in the unit's state is out of range");

    sk_unit_def unit;
    sk_unit_def_init(&unit, sizeof unit);
    unit.eye_height = -1.0f;
    assert_status(sk_unit_create(game.world, &unit, &(sk_unit_id){0}), SK_BAD_ARGUMENT);
    assert_contains(logged.message, "\"eye_height\" in the unit's def");

    sk_weapon_def weapon = stage_weapon();
    weapon.interval_s = 0.0f;
    assert_status(sk_weapon_create(game.world, &weapon, NULL), SK_BAD_ARGUMENT);
    assert_contains(logged.message, "\"interval_s\" in the weapon's def");

    sk_pickup_def pickup;
    sk_pickup_def_init(&pickup, sizeof pickup);
    pickup.respawn_s = NAN;
    assert_status(sk_pickup_create(game.world, &pickup, NULL), SK_BAD_ARGUMENT);
    assert_contains(logged.message, "\"respawn_s\" in the pickup's def");

    sk_round_def round;
    sk_round_def_init(&round, sizeof round);
    round.gravity = -9.81f;
    assert_status(sk_round_create(game.world, &round, NULL), SK_BAD_ARGUMENT);
    assert_contains(logged.message, "\"gravity\" in the round's def");

    sk_drone_def drone;
    sk_drone_def_init(&drone, sizeof drone);
    drone.speed = 500.0f;
    assert_status(sk_drone_create(game.world, human->unit, &drone), SK_BAD_ARGUMENT);
    assert_contains(logged.message, "\"speed\" in the drone's def");
    stage_close(&game);
}

TEST(an_id_goes_stale_with_its_unit_even_when_the_slot_is_used_again)
{
    sk_world *world;
    sk_unit_id first;
    sk_unit_id second;
    assert_ok(sk_world_create(NULL, &world, NULL));
    assert_ok(sk_unit_create(world, NULL, &first));
    assert_ok(sk_bot_create(world, first, NULL));
    assert_ok(sk_unit_destroy(world, first));
    assert_ok(sk_unit_create(world, NULL, &second));

    sk_input input = {.size = sizeof input};
    assert_int_equal(second.slot, first.slot);
    assert_status(sk_bot_get_input(world, first, &input), SK_STALE_ID);
    assert_status(sk_bot_get_input(world, second, &input), SK_NOT_FOUND);
    assert_status(sk_unit_set_team(world, (sk_unit_id){0}, 1), SK_STALE_ID);
    sk_world_destroy(world);
}

TEST(keys_are_unique_and_find_their_units)
{
    sk_world *world;
    assert_ok(sk_world_create(NULL, &world, NULL));

    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.key = 1;
    sk_unit_id named;
    sk_unit_id unnamed;
    assert_ok(sk_unit_create(world, &def, &named));
    assert_status(sk_unit_create(world, &def, &unnamed), SK_BAD_ARGUMENT);
    assert_ok(sk_unit_create(world, NULL, &unnamed));

    assert_int_equal(sk_unit_find(world, 1).slot, named.slot);
    assert_int_equal(sk_unit_find(world, sk_unit_key(world, unnamed)).slot, unnamed.slot);
    assert_int_equal(sk_unit_find(world, 99).generation, 0);
    sk_world_destroy(world);
}

TEST(a_full_world_says_so_and_counts_what_overflowed)
{
    stage game;
    stage_init(&game);
    game.def.max_units = 2;
    game.def.max_bots = 1;
    game.def.max_sounds = 1;
    stage_open(&game);
    stage_add_bot(&game, 0.0f, 5.0f, NORTH);
    actor *human = stage_add_human(&game, 0.0f, 10.0f);

    sk_unit_id third;
    assert_status(sk_unit_create(game.world, NULL, &third), SK_FULL);
    assert_status(sk_bot_create(game.world, human->unit, NULL), SK_FULL);
    assert_ok(sk_report_sound(game.world, human->unit, human->state.position, 5.0f));
    assert_status(sk_report_sound(game.world, human->unit, human->state.position, 5.0f), SK_FULL);

    sk_world_stats stats = {.size = sizeof stats};
    assert_ok(sk_world_get_stats(game.world, &stats));
    assert_int_equal(stats.overflows, 1);
    stage_close(&game);
}

TEST(a_bot_fights_in_a_world_with_no_level)
{
    stage game;
    stage_init(&game);
    assert_ok(sk_world_create(NULL, &game.world, NULL));
    assert_ok(sk_weapon_create(game.world, NULL, &game.rifle));
    actor *bot = stage_add_bot(&game, 0.0f, 60.0f, NORTH);
    stage_add_human(&game, 5.0f, 0.0f);
    stage_run(&game, 6.0f);

    assert_true(bot->firing_s > 2.0f);
    assert_true(bot->state.position.z < 40.0f);
    stage_close(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_seed_gives_one_match_at_any_thread_count_and_another_seed_another),
        cmocka_unit_test(stepping_and_adding_bots_allocate_nothing),
        cmocka_unit_test(running_out_of_memory_while_creating_a_world_leaks_nothing),
        cmocka_unit_test(a_def_out_of_range_is_refused_by_name),
        cmocka_unit_test(a_state_that_is_not_finite_is_refused_logged_and_changes_nothing),
        cmocka_unit_test(a_refusal_names_the_field_that_is_out_of_range),
        cmocka_unit_test(an_id_goes_stale_with_its_unit_even_when_the_slot_is_used_again),
        cmocka_unit_test(keys_are_unique_and_find_their_units),
        cmocka_unit_test(a_full_world_says_so_and_counts_what_overflowed),
        cmocka_unit_test(a_bot_fights_in_a_world_with_no_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
