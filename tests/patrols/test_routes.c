/* Routes that a scripted player records in the arena, and bots walk. */
#include "field.h"

#define PAUSE_S 2.0f
#define GLANCE_YAW (SK_PI * 0.75f)

static const char *const yard = "boxes:\n"
                                "  - {min: [-25, -1, -25], max: [25, 0, 25]}\n"
                                "  - {min: [-12, 0, -12], max: [12, 5, 12]}\n"
                                "spawns: [[-15, 0, 15]]\n";

static const sk_vec3 start = {-15, 0, 15};
static const sk_vec3 jump_spot = {0, 0, 15};
static const sk_vec3 lookout = {20, 0, 0};

/* A scripted player who is being recorded. */
typedef struct take {
    field game;
    uint32_t player;
    sk_route *route;
    uint32_t frames;
} take;

static void act(take *scene, sk_input input)
{
    input.size = sizeof input;
    input.weapon = SK_NONE;
    assert_ok(arena_set_input(scene->game.match, scene->player, &input));
    tick(&scene->game);

    sk_unit_state state = {.size = sizeof state};
    assert_ok(
        sk_unit_get_state(scene->game.world, player_of(&scene->game, scene->player).unit, &state));
    assert_ok(sk_route_record(scene->route, &state, input.buttons, FIELD_STEP_S));
    require(++scene->frames < 10000);
}

static void run_to(take *scene, sk_vec3 spot, float pace, uint32_t buttons)
{
    for (uint32_t frame = 0;; frame++) {
        sk_vec3 offset = sk_sub(spot, player_of(&scene->game, scene->player).position);
        if (sk_length(sk_flat(offset)) < 0.5f) {
            return;
        }
        act(scene, (sk_input){.forward = pace,
                              .yaw = sk_yaw_of(offset),
                              .buttons = frame == 0 ? buttons : 0});
    }
}

static void stand(take *scene, float seconds, float yaw)
{
    for (long frames = lroundf(seconds / FIELD_STEP_S); frames > 0; frames--) {
        act(scene, (sk_input){.yaw = yaw});
    }
}

static take begin_take(const char *shapes, sk_vec3 from)
{
    take scene = {.game = open_field(bake_shapes(shapes))};
    scene.player = add_player(&scene.game, from, false);
    assert_ok(sk_route_create(1000, NULL, &scene.route));
    return scene;
}

/* Once round the block: a run with a jump, a pause with a glance, and a stroll along the north. */
static take record_a_lap(void)
{
    take scene = begin_take(yard, start);
    run_to(&scene, jump_spot, 1.0f, 0);
    run_to(&scene, sk_v3(15, 0, 15), 1.0f, SK_BUTTON_JUMP);
    run_to(&scene, lookout, 1.0f, 0);
    stand(&scene, PAUSE_S, GLANCE_YAW);
    run_to(&scene, sk_v3(15, 0, -15), 1.0f, 0);
    run_to(&scene, sk_v3(-15, 0, -15), 0.5f, 0);
    run_to(&scene, sk_v3(-22, 0, 0), 1.0f, 0);
    run_to(&scene, start, 1.0f, 0);
    return scene;
}

/* The player leaves, and the route is the world's. */
static field hand_over(take *scene, const char *sets)
{
    assert_ok(arena_remove_player(scene->game.match, scene->player));
    assert_ok(sk_world_add_route(scene->game.world, scene->route, sets, 1.0f, NULL, NULL));
    return scene->game;
}

static void end_take(take *scene)
{
    sk_route_destroy(scene->route);
    close_field(&scene->game);
}

static uint32_t count_samples(const sk_route *route, uint32_t flags)
{
    uint32_t count = 0;
    sk_route_sample sample = {.size = sizeof sample};
    for (uint32_t i = 0; sk_route_get_sample(route, i, &sample) == SK_OK; i++) {
        count += (sample.flags & flags) == flags;
    }
    return count;
}

static float distance_from(const sk_route *route, sk_vec3 position)
{
    float least = INFINITY;
    sk_route_sample sample = {.size = sizeof sample};
    for (uint32_t i = 0; sk_route_get_sample(route, i, &sample) == SK_OK; i++) {
        least = sk_min(least, sk_flat_distance(sample.position, position));
    }
    return least;
}

static bool is_on_a_route(const field *game, uint32_t bot)
{
    return strcmp(sk_bot_activity(game->world, player_of(game, bot).unit), "walk route") == 0;
}

static void play(field *game, float seconds)
{
    for (float end = game->seconds + seconds; game->seconds < end;) {
        tick(game);
    }
}

TEST(a_bot_walks_with_the_players_pace_pause_glance_and_jump)
{
    take scene = record_a_lap();
    assert_between(count_samples(scene.route, 0), 40, scene.frames / 6.0);
    assert_int_equal(count_samples(scene.route, SK_SAMPLE_JUMP), 1);

    field game = hand_over(&scene, NULL);
    uint32_t bot = add_player(&game, sk_v3(-20, 0, 20), true);
    assert_between(time_to_reach(&game, bot, sk_v3(-8, 0, 15), 10.0f), 0.0, 10.0);

    float glancing_s = 0.0f;
    uint32_t jumps = 0;
    for (float end = game.seconds + 20.0f; game.seconds < end;) {
        arena_player before = player_of(&game, bot);
        tick(&game);
        arena_player now = player_of(&game, bot);
        float speed = sk_length(sk_flat(now.velocity));
        float turn = fabsf(sk_wrap_angle(now.yaw - before.yaw));

        assert_between(distance_from(scene.route, now.position), 0.0, 1.5);
        assert_between(turn / FIELD_STEP_S, 0.0, 721.0 * SK_DEGREE);
        if ((now.flags & ~before.flags & SK_UNIT_AIRBORNE) != 0) {
            assert_between(sk_flat_distance(now.position, jump_spot), 0.0, 2.0);
            jumps++;
        }
        if (speed < 0.5f && fabsf(sk_wrap_angle(now.yaw - GLANCE_YAW)) < 0.1f) {
            assert_between(sk_distance(now.position, lookout), 0.0, 2.0);
            glancing_s += FIELD_STEP_S;
        }
        if (now.position.z < -13.0f && fabsf(now.position.x) < 8.0f) {
            assert_between(speed, 3.5, 6.0);
        }
    }
    assert_between(jumps, 1, 2);
    assert_between(glancing_s, PAUSE_S * 0.35, PAUSE_S * 1.5);
    end_take(&scene);
}

TEST(bots_on_one_route_fall_out_of_step)
{
    take scene = record_a_lap();
    field game = hand_over(&scene, NULL);
    uint32_t bots[4];
    for (uint32_t i = 0; i < COUNT_OF(bots); i++) {
        bots[i] = add_player(&game, sk_v3(-20.0f + 1.5f * (float)i, 0, 20), true);
    }

    float passed_at[COUNT_OF(bots)] = {0};
    for (float end = game.seconds + 25.0f; game.seconds < end; tick(&game)) {
        for (uint32_t i = 0; i < COUNT_OF(bots); i++) {
            if (passed_at[i] == 0.0f &&
                sk_distance(player_of(&game, bots[i]).position, sk_v3(-15, 0, -15)) < 2.0f) {
                passed_at[i] = game.seconds;
            }
        }
    }

    for (uint32_t i = 0; i < COUNT_OF(bots); i++) {
        assert_true(passed_at[i] > 0.0f);
        for (uint32_t other = 0; other < i; other++) {
            assert_between(fabsf(passed_at[i] - passed_at[other]), 0.5, 25.0);
        }
    }
    end_take(&scene);
}

TEST(a_bot_leaves_the_route_to_fight_and_comes_back)
{
    take scene = record_a_lap();
    field game = hand_over(&scene, NULL);
    uint32_t bot = add_player(&game, start, true);

    arena_player_def def = arena_player_def_default();
    def.is_bot = false;
    def.respawns = false;
    def.has_start = true;
    def.start = sk_v3(0, 0, -22);
    uint32_t enemy;
    assert_ok(arena_add_player(game.match, &def, &enemy, NULL));
    play(&game, 1.0f);
    assert_true(is_on_a_route(&game, bot));

    while (player_of(&game, enemy).figures.damage_taken == 0.0) {
        tick(&game);
        require(game.seconds < 60.0f);
    }
    assert_false(is_on_a_route(&game, bot));

    assert_ok(arena_kill_player(game.match, enemy));
    play(&game, 15.0f);
    assert_true(is_on_a_route(&game, bot));
    assert_between(distance_from(scene.route, player_of(&game, bot).position), 0.0, 1.5);
    end_take(&scene);
}

TEST(a_jump_over_a_pit_is_made_without_falling)
{
    take scene = begin_take("boxes:\n"
                            "  - {min: [-25, -1, -5], max: [0, 0, 5]}\n"
                            "  - {min: [3, -1, -5], max: [25, 0, 5]}\n"
                            "spawns: [[-20, 0, 0]]\n",
                            sk_v3(-20, 0, 0));
    run_to(&scene, sk_v3(-0.5f, 0, 0), 1.0f, 0);
    run_to(&scene, sk_v3(20, 0, 0), 1.0f, SK_BUTTON_JUMP);

    field game = hand_over(&scene, NULL);
    uint32_t bot = add_player(&game, sk_v3(-20, 0, 0), true);
    assert_between(time_to_reach(&game, bot, sk_v3(19, 0, 0), 10.0f), 3.0, 7.0);
    assert_true(is_on_a_route(&game, bot));

    play(&game, 40.0f);
    assert_int_equal(player_of(&game, bot).figures.deaths, 0);
    end_take(&scene);
}

TEST(deaths_and_teleports_break_a_route_and_bots_walk_on)
{
    take scene = begin_take(yard, start);
    run_to(&scene, jump_spot, 1.0f, 0);
    assert_ok(arena_teleport_player(scene.game.match, scene.player, lookout, 0.0f));
    run_to(&scene, sk_v3(20, 0, -20), 1.0f, 0);
    assert_ok(arena_kill_player(scene.game.match, scene.player));
    stand(&scene, 5.0f, 0.0f);
    run_to(&scene, sk_v3(-22, 0, -10), 1.0f, 0);
    assert_int_equal(count_samples(scene.route, SK_SAMPLE_BREAK), 2);

    field game = hand_over(&scene, NULL);
    uint32_t bot = add_player(&game, sk_v3(-10, 0, 15), true);
    assert_between(time_to_reach(&game, bot, sk_v3(20, 0, -18), 40.0f), 0.0, 40.0);
    assert_between(time_to_reach(&game, bot, sk_v3(-22, 0, -9), 30.0f), 0.0, 30.0);
    assert_true(player_of(&game, bot).figures.stuck_s == 0.0);
    end_take(&scene);
}

TEST(only_routes_of_the_selected_set_are_walked_and_a_removed_one_is_left)
{
    take scene = record_a_lap();
    field game = hand_over(&scene, "ctf");
    uint32_t bot = add_player(&game, start, true);
    play(&game, 1.0f);
    assert_false(is_on_a_route(&game, bot));

    assert_ok(sk_world_select_set(game.world, "ctf"));
    play(&game, 1.0f);
    assert_true(is_on_a_route(&game, bot));

    assert_ok(sk_world_remove_route(game.world, 0));
    assert_status(sk_world_remove_route(game.world, 0), SK_NOT_FOUND);
    play(&game, 1.0f);
    assert_false(is_on_a_route(&game, bot));
    end_take(&scene);
}

TEST(a_bot_gives_up_a_route_that_it_cannot_get_to)
{
    take scene = begin_take("boxes:\n"
                            "  - {min: [-25, -1, -10], max: [25, 0, 0]}\n"
                            "  - {min: [-25, -1, 12], max: [25, 0, 22]}\n"
                            "spawns: [[0, 0, -5], [0, 0, 17]]\n",
                            sk_v3(-20, 0, -5));
    run_to(&scene, sk_v3(20, 0, -5), 1.0f, 0);

    field game = hand_over(&scene, NULL);
    uint32_t bot = add_player(&game, sk_v3(0, 0, 17), true);
    float trying_s = 0.0f;
    for (float end = game.seconds + 30.0f; game.seconds < end; tick(&game)) {
        trying_s += is_on_a_route(&game, bot) ? FIELD_STEP_S : 0.0f;
    }
    assert_between(trying_s, 0.0, 3.0);
    assert_int_equal(player_of(&game, bot).figures.deaths, 0);
    end_take(&scene);
}

TEST(a_route_is_saved_and_loaded_and_damage_or_another_map_is_refused)
{
    static uint8_t bytes[1 << 15];
    static uint8_t again[1 << 15];
    size_t size;
    sk_error error;
    sk_route *loaded;

    take scene = record_a_lap();
    assert_status(sk_route_save(scene.route, NULL, 0, &size), SK_FULL);
    assert_ok(sk_route_save(scene.route, bytes, sizeof bytes, &size));
    end_take(&scene);

    assert_ok(sk_route_load(bytes, size, NULL, &loaded, NULL));
    assert_ok(sk_route_save(loaded, again, sizeof again, &size));
    assert_memory_equal(bytes, again, size);

    field other = open_field(bake_shapes("boxes: [{min: [0, -1, -25], max: [25, 0, 25]}]"));
    assert_status(sk_world_add_route(other.world, loaded, NULL, 1.0f, NULL, &error), SK_BAD_DATA);
    assert_contains(error.message, "another map");
    close_field(&other);
    sk_route_destroy(loaded);

    for (size_t i = 0; i < size; i += 7) {
        assert_status(sk_route_load(bytes, i, NULL, &loaded, NULL), SK_BAD_DATA);
        bytes[i] ^= 0x40;
        assert_true(sk_route_load(bytes, size, NULL, &loaded, &error) < SK_OK);
        assert_contains(error.message, "route file");
        bytes[i] ^= 0x40;
    }
}

TEST(recording_needs_no_world_and_stops_when_full)
{
    sk_route *route;
    assert_ok(sk_route_create(4, NULL, &route));

    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    for (int i = 0; i < 4; i++) {
        assert_ok(sk_route_record(route, &state, 0, 1.0f));
    }
    assert_status(sk_route_record(route, &state, 0, 1.0f), SK_FULL);
    assert_status(sk_route_record(route, &state, 0, 0.0f), SK_BAD_ARGUMENT);

    state.yaw = NAN;
    assert_status(sk_route_record(route, &state, 0, 1.0f), SK_BAD_ARGUMENT);
    assert_int_equal(count_samples(route, 0), 4);
    sk_route_destroy(route);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_walks_with_the_players_pace_pause_glance_and_jump),
        cmocka_unit_test(bots_on_one_route_fall_out_of_step),
        cmocka_unit_test(a_bot_leaves_the_route_to_fight_and_comes_back),
        cmocka_unit_test(a_jump_over_a_pit_is_made_without_falling),
        cmocka_unit_test(deaths_and_teleports_break_a_route_and_bots_walk_on),
        cmocka_unit_test(only_routes_of_the_selected_set_are_walked_and_a_removed_one_is_left),
        cmocka_unit_test(a_bot_gives_up_a_route_that_it_cannot_get_to),
        cmocka_unit_test(a_route_is_saved_and_loaded_and_damage_or_another_map_is_refused),
        cmocka_unit_test(recording_needs_no_world_and_stops_when_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
