#include "arena/link.h"
#include "maps/maps.h"

#include <string.h>

static const float DELAY_S = 0.1f;

static network *start_alone(ground *place, sk_vec3 start)
{
    start_match(place);
    return connect_player(place, join(place, scripted(start)), DELAY_S);
}

static void expect_no_surprise(const network *net)
{
    assert_near(net->worst_error_m, 0, 0);
    assert_near(net->worst_correction_m, 0, 0);
}

TEST(the_client_moves_before_the_server_and_they_agree_at_every_rate)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        add_block(&place, sk_v3(6, 0, -5), sk_v3(9, 0.4f, 5));
        network *net = start_alone(&place, sk_v3(0, 0, 0));

        net->input.forward = 1;
        exchange(net, 1 / place.hz);
        assert_true(arena_predictor_get(net->predictor).player.position.x > 0);
        assert_near(look_at(&place, 0).position.x, 0, 0);

        exchange(net, 1);
        net->input.buttons = SK_BUTTON_JUMP;
        exchange(net, 1);
        net->input.stance = SK_STANCE_CROUCH;
        exchange(net, 1);

        assert_between(look_at(&place, 0).position.x, 20, 30);
        assert_int_equal(look_at(&place, 0).stance, SK_STANCE_CROUCH);
        expect_no_surprise(net);
        disconnect(net);
    }
}

TEST(a_door_a_pad_and_a_teleporter_are_foreseen)
{
    ground place = lay_ground(60);
    add_volume(&place, SK_VOLUME_PAD, sk_v3(14, 0, -2), sk_v3(16, 0.5f, 2), sk_v3(10, 9, 0));
    add_volume(&place, SK_VOLUME_TELEPORT, sk_v3(30, 0, -2), sk_v3(32, 9, 2), sk_v3(0, 0, 50));
    add_mover(&place, SK_MOVER_DOOR, sk_v3(10, 0, -3), sk_v3(10.5f, 3, 3), sk_v3(0, 3, 0),
              sk_v3(2, 0, 0));
    network *net = start_alone(&place, sk_v3(0, 0, 0));

    net->input.forward = 1;
    exchange(net, 6);

    assert_near(look_at(&place, 0).position.z, 50, 0.01);
    assert_near(look_at(&place, 0).yaw, WEST, 1e-6);
    assert_int_equal(net->turns, 2);
    expect_no_surprise(net);
    disconnect(net);
}

TEST(a_ride_on_a_lift_is_foreseen)
{
    ground place = lay_ground(60);
    add_mover(&place, SK_MOVER_LIFT, sk_v3(-2, -0.5f, -2), sk_v3(2, 0, 2), sk_v3(0, 6, 0),
              sk_v3(0, 1, 0));
    network *net = start_alone(&place, sk_v3(0, 0, 0));

    exchange(net, 4);
    assert_between(look_at(&place, 0).position.y, 0.5, 6);
    expect_no_surprise(net);
    disconnect(net);
}

TEST(water_and_a_ladder_are_foreseen)
{
    ground place = lay_ground(60);
    add_volume(&place, SK_VOLUME_WATER, sk_v3(3, 0, -5), sk_v3(8, 3, 5), sk_v3(0, 0, 0));
    add_volume(&place, SK_VOLUME_LADDER, sk_v3(11.5f, 0, -1), sk_v3(12, 6, 1), sk_v3(1, 0, 0));
    add_block(&place, sk_v3(12, 0, -5), sk_v3(90, 6, 5));
    network *net = start_alone(&place, sk_v3(0, 0, 0));

    net->input.forward = 1;
    uint32_t flags = 0;
    for (int i = 0; i < 50; i++) {
        exchange(net, 0.1f);
        flags |= arena_predictor_get(net->predictor).player.flags;
    }

    assert_true((flags & SK_UNIT_SWIMMING) && (flags & SK_UNIT_CLIMBING));
    assert_near(look_at(&place, 0).position.y, 6, 0.01);
    expect_no_surprise(net);
    disconnect(net);
}

static void run_about(const char *map)
{
    ground place = {.level = test_map_geometry(map), .def = arena_def_default(), .hz = 60};
    arena_player_def def = arena_player_def_default();
    def.is_bot = false;
    def.invulnerable = true;
    start_match(&place);
    network *net = connect_player(&place, join(&place, def), DELAY_S);

    sk_random random;
    sk_random_seed(&random, 1, 0);
    for (int turn = 0; turn < 60; turn++) {
        net->input.forward = 1;
        net->input.yaw = sk_random_between(&random, -SK_PI, SK_PI);
        net->input.buttons = sk_random_chance(&random, 0.3f) ? SK_BUTTON_JUMP : 0;
        exchange(net, 0.5f);
    }

    expect_no_surprise(net);
    disconnect(net);
}

TEST(a_random_run_over_each_reference_map_is_foreseen)
{
    for (size_t map = 0; map < REFERENCE_MAP_COUNT; map++) {
        run_about(reference_maps[map]);
    }
}

TEST(shots_show_at_once_and_once_each)
{
    ground place = lay_ground(60);
    network *net = start_alone(&place, sk_v3(0, 0, 0));

    net->input.buttons = SK_BUTTON_FIRE;
    exchange(net, 1 / place.hz);
    assert_int_equal(net->predicted_shots, 1);
    assert_int_equal(place.event_counts[ARENA_EVENT_SHOT], 0);

    exchange(net, 8);
    net->input.buttons = 0;
    exchange(net, 1);
    assert_true(net->predicted_shots > 50);
    assert_int_equal(net->predicted_shots, place.event_counts[ARENA_EVENT_SHOT]);
    assert_int_equal(arena_predictor_get(net->predictor).player.loaded[ARENA_MACHINEGUN],
                     look_at(&place, 0).loaded[ARENA_MACHINEGUN]);
    disconnect(net);
}

TEST(a_rocket_jump_is_foreseen)
{
    ground place = lay_ground(60);
    arena_player_def def = scripted(sk_v3(0, 0, 0));
    def.weapons = 1U << ARENA_ROCKET;
    start_match(&place);
    network *net = connect_player(&place, join(&place, def), DELAY_S);

    net->input.pitch = -1.5f;
    net->input.buttons = SK_BUTTON_FIRE | SK_BUTTON_JUMP;
    exchange(net, 0.6f);

    assert_true(look_at(&place, 0).position.y > 3);
    expect_no_surprise(net);
    disconnect(net);
}

TEST(a_surprise_is_eased_in_and_then_gone)
{
    ground place = lay_ground(60);
    network *net = start_alone(&place, sk_v3(0, 0, 0));

    assert_ok(arena_teleport_player(place.match, 0, sk_v3(1, 0, 0), EAST));
    exchange(net, 1);

    assert_near(net->worst_correction_m, 1, 0.001);
    assert_between(net->longest_camera_move_m, 0.05, 0.25);
    assert_near(arena_predictor_get(net->predictor).eye.x, 1, 0.001);
    disconnect(net);
}

TEST(a_new_life_turns_the_view_once)
{
    ground place = lay_ground(60);
    network *net = start_alone(&place, sk_v3(0, 0, 0));

    net->input.yaw = 1;
    assert_ok(arena_kill_player(place.match, 0));
    exchange(net, 0.5f);
    assert_false(arena_predictor_get(net->predictor).player.alive);
    assert_between(arena_predictor_get(net->predictor).respawn_s, 1, 2.2);

    exchange(net, 3);
    assert_true(arena_predictor_get(net->predictor).player.alive);
    assert_int_equal(net->turns, 2);
    assert_near(look_at(&place, 0).yaw, EAST, 1e-6);
    disconnect(net);
}

/* The shooter aims where the client would draw a runner who crosses its view. */
static uint32_t hits_on_a_runner(float round_trip_s)
{
    ground place = lay_ground(60);
    arena_player_def shooter = scripted(sk_v3(0, 0, 0));
    shooter.weapons = 1U << ARENA_RAIL;
    start_match(&place);
    network *net = connect_player(&place, join(&place, shooter), round_trip_s);

    uint32_t runner = join(&place, scripted(sk_v3(20, 0, 10)));
    press(&place, runner, (sk_input){.forward = 1});
    exchange(net, 1);

    arena_player now = look_at(&place, runner);
    float behind_s = (float)net->delay / place.hz;
    net->input.yaw = sk_yaw_of(sk_add_scaled(now.position, now.velocity, -behind_s));
    net->input.buttons = SK_BUTTON_FIRE;
    exchange(net, 1);

    uint32_t hits = look_at(&place, 0).figures.hits;
    disconnect(net);
    return hits;
}

TEST(a_shot_meets_a_runner_where_the_shooter_saw_it_up_to_the_limit)
{
    assert_int_equal(hits_on_a_runner(0.1f), 1);
    assert_int_equal(hits_on_a_runner(0.3f), 1);
    assert_int_equal(hits_on_a_runner(2 * ARENA_MAX_REWIND_S), 0);
}

/* The client plays on, but none of it reaches the server until the end. */
static void stall(network *net, uint32_t steps)
{
    uint8_t held_up[LINK_STEPS][ARENA_INPUT_BYTES];

    for (uint32_t i = 0; i < steps; i++) {
        assert_ok(arena_predictor_step(net->predictor, &net->input, 0, held_up[i]));
        arena_remotes_apply(net->remotes);
        tick(net->place);
    }
    assert_ok(arena_remotes_receive(net->remotes, 0, held_up, steps * sizeof held_up[0]));
}

TEST(a_short_stall_needs_no_correction_and_the_client_then_slows_down)
{
    ground place = lay_ground(60);
    start_match(&place);
    network *net = connect_player(&place, join(&place, scripted(sk_v3(0, 0, 0))), 0);
    net->input.forward = 1;
    exchange(net, 1);
    assert_true(arena_predictor_get(net->predictor).pace > 1);

    stall(net, 12);
    exchange(net, 2);
    assert_near(net->worst_correction_m, 0, 0);
    assert_between(arena_predictor_get(net->predictor).pace, 0.8, 0.9);
    disconnect(net);
}

TEST(holding_inputs_back_does_not_keep_a_player_in_the_air)
{
    ground place = lay_ground(60);
    start_match(&place);
    network *net = connect_player(&place, join(&place, scripted(sk_v3(0, 0, 0))), 0);
    assert_ok(arena_teleport_player(place.match, 0, sk_v3(0, 3, 0), EAST));

    for (int i = 0; i < 6; i++) {
        stall(net, 1);
        for (int idle = 0; idle < 9; idle++) {
            arena_remotes_apply(net->remotes);
            tick(&place);
        }
    }
    assert_near(look_at(&place, 0).position.y, 0, 0.01);
    disconnect(net);
}

TEST(a_player_whose_inputs_stop_stands_still_and_a_backlog_is_cut)
{
    ground place = lay_ground(60);
    start_match(&place);
    network *net = connect_player(&place, join(&place, scripted(sk_v3(0, 0, 0))), 0);
    net->input.forward = 1;
    exchange(net, 1);

    stall(net, 60);
    assert_near(sk_length(look_at(&place, 0).velocity), 0, 0);

    exchange(net, 1.5f);
    assert_between(arena_predictor_get(net->predictor).unanswered, 1, 3);
    disconnect(net);
}

TEST(the_client_stops_when_the_server_does)
{
    ground place = lay_ground(60);
    network *net = start_alone(&place, sk_v3(0, 0, 0));
    uint8_t bytes[ARENA_INPUT_BYTES];

    for (int i = 0; i < 2 * ARENA_MAX_UNANSWERED_INPUTS; i++) {
        arena_predictor_step(net->predictor, &net->input, 0, bytes);
    }
    assert_int_equal(arena_predictor_step(net->predictor, &net->input, 0, bytes), SK_FULL);
    assert_int_equal(arena_predictor_get(net->predictor).unanswered, ARENA_MAX_UNANSWERED_INPUTS);
    disconnect(net);
}

TEST(bad_inputs_are_refused)
{
    ground place = lay_ground(60);
    network *net = start_alone(&place, sk_v3(0, 0, 0));
    uint8_t good[ARENA_INPUT_BYTES];
    assert_ok(arena_predictor_step(net->predictor, &net->input, 0, good));

    uint8_t bad[ARENA_INPUT_BYTES];
    memcpy(bad, good, sizeof bad);
    memcpy(bad + 16, &(float){NAN}, sizeof(float));

    assert_int_equal(arena_remotes_receive(net->remotes, 0, bad, sizeof bad), SK_BAD_DATA);
    assert_int_equal(arena_remotes_receive(net->remotes, 0, good, sizeof good - 1), SK_BAD_DATA);
    assert_int_equal(arena_remotes_receive(net->remotes, 1, good, sizeof good), SK_NOT_FOUND);
    assert_ok(arena_remotes_receive(net->remotes, 0, good, sizeof good));
    assert_int_equal(arena_remotes_receive(net->remotes, 0, good, sizeof good), SK_BAD_DATA);
    disconnect(net);
}

TEST(a_damaged_state_is_refused_or_harmless)
{
    ground place = lay_ground(60);
    network *net = start_alone(&place, sk_v3(0, 0, 0));
    parcel state;
    state.size = arena_remotes_write_state(net->remotes, 0, state.bytes);

    for (size_t size = 0; size < state.size; size++) {
        assert_int_equal(arena_predictor_correct(net->predictor, state.bytes, size), SK_BAD_DATA);
    }

    /* The first four bytes number the input, and a later one would outdate all the rest. */
    for (size_t at = 4; at < state.size; at++) {
        parcel damaged = state;
        damaged.bytes[at] ^= 0x7FU;
        arena_predictor_correct(net->predictor, damaged.bytes, damaged.size);
    }
    assert_ok(arena_predictor_correct(net->predictor, state.bytes, state.size));
    assert_near(arena_predictor_get(net->predictor).player.position.x, 0, 0);
    disconnect(net);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_client_moves_before_the_server_and_they_agree_at_every_rate),
        cmocka_unit_test(a_door_a_pad_and_a_teleporter_are_foreseen),
        cmocka_unit_test(a_ride_on_a_lift_is_foreseen),
        cmocka_unit_test(water_and_a_ladder_are_foreseen),
        cmocka_unit_test(a_random_run_over_each_reference_map_is_foreseen),
        cmocka_unit_test(shots_show_at_once_and_once_each),
        cmocka_unit_test(a_rocket_jump_is_foreseen),
        cmocka_unit_test(a_surprise_is_eased_in_and_then_gone),
        cmocka_unit_test(a_new_life_turns_the_view_once),
        cmocka_unit_test(a_shot_meets_a_runner_where_the_shooter_saw_it_up_to_the_limit),
        cmocka_unit_test(a_short_stall_needs_no_correction_and_the_client_then_slows_down),
        cmocka_unit_test(holding_inputs_back_does_not_keep_a_player_in_the_air),
        cmocka_unit_test(a_player_whose_inputs_stop_stands_still_and_a_backlog_is_cut),
        cmocka_unit_test(the_client_stops_when_the_server_does),
        cmocka_unit_test(bad_inputs_are_refused),
        cmocka_unit_test(a_damaged_state_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
