/* Snapshots of worlds, groups and units, on the core alone. */
#include "saved.h"

static stage first;
static stage second;

static int open_stages(__attribute__((unused)) void **state)
{
    stage_open_plain(&first);
    stage_open_plain(&second);
    start_fight(&first);
    return 0;
}

static int close_stages(__attribute__((unused)) void **state)
{
    stage_close(&first);
    stage_close(&second);
    return 0;
}

static sk_status load(saved snapshot, uint32_t part, sk_error *error)
{
    return sk_world_load(second.world, snapshot.bytes, snapshot.size, part, error);
}

static void expect_the_fight_to_go_on(void)
{
    copy_actors(&second, &first);
    stage_step(&second);
    assert_int_equal(sk_unit_key(second.world, second.actors[0].intent.target),
                     sk_unit_key(first.world, first.actors[1].unit));

    stage_run(&second, 1.0f);
    assert_true(second.actors[0].firing_s > 0.0f);
}

TEST(a_world_resumes_bit_for_bit)
{
    assert_ok(sk_report_sound(first.world, first.actors[0].unit, sk_v3(0.0f, 0.0f, 0.0f), 50.0f));
    saved snapshot = save_world(first.world);
    stage_add_bot(&second, 0.0f, 5.0f, NORTH);
    assert_ok(load(snapshot, SK_LOAD_BEST, NULL));
    assert_true(saves_as(second.world, snapshot));
    free(snapshot.bytes);

    copy_actors(&second, &first);
    stage_run(&first, 10.0f);
    stage_run(&second, 10.0f);
    assert_int_equal(sk_world_hash(second.world), sk_world_hash(first.world));

    snapshot = save_world(first.world);
    assert_true(saves_as(second.world, snapshot));
    free(snapshot.bytes);
}

TEST(another_version_loads_the_durable_part_and_fights_on)
{
    assert_ok(sk_bot_set_level(first.world, first.actors[2].unit, 2));
    saved snapshot = save_world(first.world);
    section_of(snapshot, "HEAD", NULL)[0] ^= 1U;
    reseal(snapshot, "HEAD");

    sk_unit_def stranger_def;
    sk_unit_def_init(&stranger_def, sizeof stranger_def);
    stranger_def.key = 99;
    sk_unit_id stranger;
    assert_ok(sk_unit_create(second.world, &stranger_def, &stranger));

    sk_error error;
    assert_status(load(snapshot, SK_LOAD_EXACT, &error), SK_BAD_DATA);
    assert_contains(error.message, "another version");
    assert_status(load(snapshot, SK_LOAD_BEST, NULL), SK_PARTIAL);
    free(snapshot.bytes);

    assert_int_equal(sk_unit_key(second.world, stranger), 0);
    expect_the_fight_to_go_on();
    assert_int_equal(sk_bot_level(second.world, second.actors[2].unit), 2);
}

TEST(a_group_fights_the_same_enemy_where_slots_and_clocks_differ)
{
    const uint64_t group = 7;
    assert_ok(sk_unit_set_group(first.world, first.actors[0].unit, group));
    assert_ok(sk_unit_set_group(first.world, first.actors[2].unit, group));
    stage_run(&second, 30.0f);

    static uint8_t bytes[16384];
    saved snapshot = {bytes, 0};
    assert_ok(sk_unit_save(first.world, first.actors[1].unit, bytes, sizeof bytes, &snapshot.size));
    assert_ok(load(snapshot, SK_LOAD_EXACT, NULL));
    assert_ok(sk_group_save(first.world, group, bytes, sizeof bytes, &snapshot.size));
    assert_ok(load(snapshot, SK_LOAD_EXACT, NULL));

    sk_snapshot_info info = {.size = sizeof info};
    assert_ok(sk_snapshot_get_info(bytes, snapshot.size, &info, NULL));
    assert_int_equal(info.bot_count, 2);
    assert_status(sk_group_save(first.world, 8, NULL, 0, &snapshot.size), SK_NOT_FOUND);

    copy_actors(&second, &first);
    assert_int_not_equal(second.actors[0].unit.slot, first.actors[0].unit.slot);
    stage_step(&first);
    stage_step(&second);
    assert_near(second.actors[0].input.yaw, first.actors[0].input.yaw, 1e-4);
    assert_int_equal(second.actors[0].input.buttons, first.actors[0].input.buttons);
    expect_the_fight_to_go_on();
}

TEST(a_bot_may_fear_a_weapon_that_its_new_world_lacks)
{
    sk_weapon_def rocket = stage_weapon();
    rocket.damage = 100.0f;
    rocket.muzzle_speed = 10.0f;
    rocket.blast_radius = 4.0f;
    uint32_t weapon;
    assert_ok(sk_weapon_create(first.world, &rocket, &weapon));

    const actor *bot = &first.actors[0];
    for (int step = 0; !stage_is_doing(&first, bot, "evade"); step++) {
        require(step < 600);
        sk_vec3 ahead = sk_add(bot->state.position, sk_v3(5.0f, 1.0f, 0.0f));
        assert_ok(sk_report_projectile(first.world, first.actors[1].unit, weapon, ahead,
                                       sk_v3(-10.0f, 0.0f, 0.0f)));
        stage_step(&first);
    }

    static uint8_t bytes[16384];
    saved snapshot = {bytes, 0};
    assert_ok(sk_unit_save(first.world, bot->unit, bytes, sizeof bytes, &snapshot.size));
    assert_ok(load(snapshot, SK_LOAD_EXACT, NULL));

    sk_unit_id moved = sk_unit_find(second.world, sk_unit_key(first.world, bot->unit));
    for (int step = 0; step < 30; step++) {
        assert_ok(sk_world_step(second.world, 0.1f));
    }
    assert_string_not_equal(sk_bot_activity(second.world, moved), "evade");
}

TEST(another_level_is_refused)
{
    saved snapshot = save_world(first.world);
    sk_world *bare;
    assert_ok(sk_world_create(NULL, &bare, NULL));

    sk_error error;
    assert_status(sk_world_load(bare, snapshot.bytes, snapshot.size, SK_LOAD_BEST, &error),
                  SK_BAD_DATA);
    assert_contains(error.message, "another level");
    sk_world_destroy(bare);
    free(snapshot.bytes);
}

static sk_action_result count_updates(const sk_action_context *context)
{
    uint32_t *updates = context->state;
    *(uint32_t *)context->user = ++*updates;
    return SK_ACTION_PASS;
}

static void register_counter(sk_world *world, uint32_t version, void *shown)
{
    sk_action_type type;
    sk_action_type_init(&type, sizeof type);
    type.id = SK_FIRST_CUSTOM_ACTION;
    type.version = version;
    type.state_size = sizeof(uint32_t);
    type.priority = 2000.0f;
    type.update = count_updates;
    type.user = shown;
    memcpy(type.name, "counter", sizeof "counter");
    assert_ok(sk_action_register(sk_world_action_registry(world), &type));
}

TEST(the_games_actions_are_kept_or_refused_by_name)
{
    static uint32_t shown;
    register_counter(first.world, 1, &shown);
    sk_action_def def;
    sk_action_def_init(&def, sizeof def);
    def.type = SK_FIRST_CUSTOM_ACTION;
    assert_ok(sk_action_add(sk_bot_actions(first.world, first.actors[2].unit), &def, NULL));
    stage_run(&first, 1.0f);
    saved snapshot = save_world(first.world);

    sk_error error;
    assert_status(load(snapshot, SK_LOAD_BEST, &error), SK_NOT_FOUND);
    assert_contains(error.message, "\"counter\"");
    register_counter(second.world, 2, &shown);
    assert_status(load(snapshot, SK_LOAD_BEST, &error), SK_BAD_DATA);
    assert_contains(error.message, "version 1 of the action \"counter\"");

    stage_run(&first, 1.0f);
    assert_int_equal(shown, 40);
    assert_ok(sk_world_load(first.world, snapshot.bytes, snapshot.size, SK_LOAD_BEST, NULL));
    stage_step(&first);
    assert_int_equal(shown, 21);
    free(snapshot.bytes);
}

TEST(any_flipped_or_cut_byte_is_refused_and_changes_nothing)
{
    start_fight(&second);
    saved before = save_world(second.world);

    static uint8_t bytes[8192];
    saved unit = {bytes, 0};
    assert_ok(sk_unit_save(first.world, first.actors[0].unit, bytes, sizeof bytes, &unit.size));
    saved world = save_world(first.world);

    const saved snapshots[] = {unit, world};
    for (size_t i = 0; i < COUNT_OF(snapshots); i++) {
        saved each = snapshots[i];
        for (size_t at = 0; at < each.size; at += i == 0 ? 1 : 101) {
            each.bytes[at] ^= (uint8_t)(1U << at % 8);
            require(load(each, SK_LOAD_BEST, NULL) < 0);
            each.bytes[at] ^= (uint8_t)(1U << at % 8);
            require(load((saved){each.bytes, at}, SK_LOAD_BEST, NULL) < 0);
        }
    }

    assert_true(saves_as(second.world, before));
    free(before.bytes);
    free(world.bytes);
}

TEST(running_out_of_memory_changes_nothing)
{
    static counting_allocator allocator;
    counting_allocator_init(&allocator);
    stage_close(&second);
    stage_init(&second);
    second.def.allocator = &allocator.hooks;
    stage_open(&second);
    stage_add_bot(&second, 0.0f, 5.0f, NORTH);

    saved before = save_world(second.world);
    saved snapshot = save_world(first.world);
    size_t live = allocator.live;
    size_t failures = 0;

    for (;;) {
        allocator.fail_on = allocator.calls + failures + 1;
        sk_status status = load(snapshot, SK_LOAD_BEST, NULL);
        if (status == SK_OK) {
            break;
        }
        assert_status(status, SK_OUT_OF_MEMORY);
        assert_int_equal(allocator.live, live);
        assert_true(saves_as(second.world, before));
        failures++;
    }

    assert_true(failures > 10);
    free(before.bytes);
    free(snapshot.bytes);
}

/* Under the sanitizers, this shows that what passes the checks is safe to step. */
TEST(nonsense_with_a_right_checksum_falls_back_or_plays_safely)
{
    saved snapshot = save_world(first.world);
    size_t size;
    uint8_t *exact = section_of(snapshot, "EXCT", &size);
    sk_random random;
    sk_random_seed(&random, 1, 1);
    uint32_t fallbacks = 0;

    for (uint32_t trial = 0; trial < 1500; trial++) {
        uint8_t *byte = &exact[sk_random_below(&random, (uint32_t)size)];
        uint8_t kept = *byte;
        *byte = (uint8_t)sk_random_below(&random, 256);
        reseal(snapshot, "EXCT");

        sk_status status = load(snapshot, SK_LOAD_BEST, NULL);
        require(status == SK_OK || status == SK_PARTIAL);
        fallbacks += status == SK_PARTIAL;
        for (uint32_t step = 0; step < 4; step++) {
            assert_ok(sk_world_step(second.world, 0.1f));
        }
        *byte = kept;
    }

    assert_true(fallbacks > 0);
    free(snapshot.bytes);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, open_stages, close_stages)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(a_world_resumes_bit_for_bit),
        STAGED(another_version_loads_the_durable_part_and_fights_on),
        STAGED(a_group_fights_the_same_enemy_where_slots_and_clocks_differ),
        STAGED(a_bot_may_fear_a_weapon_that_its_new_world_lacks),
        STAGED(another_level_is_refused),
        STAGED(the_games_actions_are_kept_or_refused_by_name),
        STAGED(any_flipped_or_cut_byte_is_refused_and_changes_nothing),
        STAGED(running_out_of_memory_changes_nothing),
        STAGED(nonsense_with_a_right_checksum_falls_back_or_plays_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
