/* Stances, the rifle, launchers and being downed. */
#include "arena/ground.h"

#include <skirmish/minds.h>

enum {
    FIRST,
    SECOND
};

static arena_player_def armed(sk_vec3 start, uint32_t weapon)
{
    arena_player_def def = scripted(start);
    def.weapons = 1U << weapon;
    def.respawns = false;
    return def;
}

static ground start_pair(uint32_t weapon, float distance)
{
    ground place = lay_ground(20);
    start_match(&place);
    join(&place, armed(sk_v3(0, 0, 0), weapon));
    join(&place, armed(sk_v3(distance, 0, 0), weapon));
    return place;
}

static void send(const ground *place, uint32_t player, sk_input input)
{
    input.yaw = EAST;
    assert_ok(arena_set_input(place->match, player, &input));
}

static void pull_trigger(ground *place, sk_input input)
{
    send(place, FIRST, input);
    play(place, 2);
    input.buttons = SK_BUTTON_FIRE;
    send(place, FIRST, input);
    tick(place);
    input.buttons = 0;
    send(place, FIRST, input);
}

TEST(a_stance_takes_a_moment_slows_the_body_and_is_reported)
{
    ground place = start_pair(ARENA_RIFLE, -20);
    float standing_speed = 0;
    const float shares[] = {1, 0.5f, 0.2f};

    for (uint32_t stance = SK_STANCE_STAND; stance <= SK_STANCE_PRONE; stance++) {
        press(&place, FIRST, (sk_input){.forward = 1, .yaw = EAST, .stance = stance});
        tick(&place);
        assert_int_equal(look_at(&place, FIRST).stance, stance > 0 ? stance - 1 : 0);

        play(&place, 2);
        arena_player state = look_at(&place, FIRST);
        standing_speed = sk_max(standing_speed, sk_length(state.velocity));
        assert_near(sk_length(state.velocity), shares[stance] * standing_speed, 0.05);

        sk_unit_state told = {.size = sizeof told};
        assert_ok(sk_unit_get_state(arena_world(place.match), state.unit, &told));
        assert_int_equal(told.stance, stance);
    }
    clear_ground(&place);
}

TEST(a_level_shot_passes_over_whoever_is_lower_than_the_shooter)
{
    for (uint32_t own = SK_STANCE_STAND; own <= SK_STANCE_PRONE; own++) {
        for (uint32_t other = SK_STANCE_STAND; other <= SK_STANCE_PRONE; other++) {
            ground place = start_pair(ARENA_RIFLE, 3);
            press(&place, SECOND, (sk_input){.stance = other});
            pull_trigger(&place, (sk_input){.weapon = ARENA_RIFLE, .stance = own});
            assert_int_equal(place.event_counts[ARENA_EVENT_HIT], other <= own);
            clear_ground(&place);
        }
    }
}

TEST(a_rifle_is_heard_from_afar_unless_it_is_suppressed)
{
    for (int suppressed = 0; suppressed < 2; suppressed++) {
        ground place = lay_ground(20);
        start_match(&place);
        arena_player_def def = armed(sk_v3(95, 0, 0), ARENA_RIFLE);
        def.suppressed = suppressed;
        join(&place, def);
        def = armed(sk_v3(-95, 0, 0), ARENA_RIFLE);
        def.is_bot = true;
        join(&place, def);

        pull_trigger(&place, (sk_input){.weapon = ARENA_RIFLE});
        play(&place, 1);
        sk_contact heard = {.size = sizeof heard};
        const sk_mind *mind = sk_bot_mind(arena_world(place.match), look_at(&place, SECOND).unit);
        assert_int_equal(sk_mind_get_contact(mind, 0, &heard) == SK_OK, !suppressed);
        clear_ground(&place);
    }
}

TEST(a_round_arcs_over_a_wall_and_bursts_with_its_own_radius)
{
    ground place = lay_ground(20);
    add_block(&place, sk_v3(0, 0, -10), sk_v3(1, 4, 10));
    start_match(&place);
    sk_body body = {.size = sizeof body};
    sk_level_get_body(place.level, &body);

    /* The pitch at which it comes down 150 m on, at the height that it left from. */
    float sine = 150 * body.gravity / (76.0f * 76.0f);
    float pitch = 0.5f * sk_atan2(sine, sqrtf(1 - sine * sine));
    join(&place, armed(sk_v3(-75, 0, 0), ARENA_UNDER_BARREL));
    join(&place, armed(sk_v3(79, 0, 1), ARENA_RIFLE));

    pull_trigger(&place, (sk_input){.weapon = ARENA_UNDER_BARREL,
                                    .round = ARENA_THERMOBARIC_GRENADE,
                                    .pitch = pitch});
    play(&place, 4);
    assert_near(place.last[ARENA_EVENT_EXPLOSION].position.x, 79, 2);
    assert_near(place.last[ARENA_EVENT_EXPLOSION].amount, 6, 0);
    assert_false(look_at(&place, SECOND).alive);
    assert_int_equal(look_at(&place, FIRST).rounds[ARENA_THERMOBARIC_GRENADE], 1);
    assert_int_equal(look_at(&place, FIRST).rounds[ARENA_FRAGMENTATION_GRENADE], 8);
    clear_ground(&place);
}

TEST(a_launcher_fires_neither_prone_nor_a_round_that_does_not_fit)
{
    ground place = start_pair(ARENA_SHOULDER_LAUNCHER, -20);
    sk_input input = {.weapon = ARENA_SHOULDER_LAUNCHER, .round = ARENA_FRAGMENTATION_GRENADE};
    pull_trigger(&place, input);

    input.round = ARENA_ANTI_TANK_ROCKET;
    input.stance = SK_STANCE_PRONE;
    pull_trigger(&place, input);
    assert_int_equal(place.event_counts[ARENA_EVENT_SHOT], 0);

    input.stance = SK_STANCE_CROUCH;
    pull_trigger(&place, input);
    assert_int_equal(place.event_counts[ARENA_EVENT_SHOT], 1);
    clear_ground(&place);
}

TEST(a_round_that_strikes_before_it_is_armed_does_not_burst)
{
    ground place = start_pair(ARENA_UNDER_BARREL, 5);
    pull_trigger(&place, (sk_input){.weapon = ARENA_UNDER_BARREL, .round = SK_NONE});
    play(&place, 1);
    assert_int_equal(place.event_counts[ARENA_EVENT_SHOT], 1);
    assert_int_equal(place.event_counts[ARENA_EVENT_EXPLOSION], 0);
    clear_ground(&place);
}

/* The first is downed by the third, with a friend at a distance. */
static ground start_downed(float friend_distance)
{
    ground place = lay_ground(20);
    place.def.downing = true;
    start_match(&place);

    const float places[] = {0, -friend_distance, -3};
    for (uint32_t i = 0; i < COUNT_OF(places); i++) {
        arena_player_def def = armed(sk_v3(places[i], 0, 0), ARENA_RIFLE);
        def.team = i < 2 ? 1 : 2;
        join(&place, def);
    }
    assert_ok(arena_hurt_player(place.match, FIRST, 2, 110));
    return place;
}

TEST(the_downed_do_nothing_until_a_friend_revives_them)
{
    ground place = start_downed(5);
    press(&place, FIRST, (sk_input){.forward = 1, .yaw = EAST, .buttons = SK_BUTTON_FIRE});
    play(&place, 14);
    assert_true(look_at(&place, FIRST).flags & SK_UNIT_DOWNED);
    assert_near(look_at(&place, FIRST).position.x, 0, 0.01);
    assert_int_equal(place.event_counts[ARENA_EVENT_SHOT], 0);

    play(&place, 3);
    assert_int_equal(place.last[ARENA_EVENT_REVIVED].other, SECOND);
    assert_int_equal(look_at(&place, FIRST).stance, SK_STANCE_STAND);
    assert_true(place.event_counts[ARENA_EVENT_SHOT] > 0);
    clear_ground(&place);
}

TEST(the_downed_bleed_out_alone_and_a_heavy_blow_kills_at_once)
{
    ground place = start_downed(30);
    play(&place, 89);
    assert_true(look_at(&place, FIRST).alive);
    play(&place, 2);
    assert_string_equal(place.last[ARENA_EVENT_KILL].cause, "wounds");
    assert_int_equal(look_at(&place, 2).figures.kills, 1);

    assert_ok(arena_hurt_player(place.match, SECOND, 2, 200));
    assert_false(look_at(&place, SECOND).alive);
    clear_ground(&place);
}

TEST(a_downed_human_gives_up_by_jumping_but_not_at_once)
{
    ground place = start_downed(30);
    press(&place, FIRST, (sk_input){.buttons = SK_BUTTON_JUMP});
    play(&place, 2);
    assert_true(look_at(&place, FIRST).flags & SK_UNIT_DOWNED);

    play(&place, 2);
    assert_string_equal(place.last[ARENA_EVENT_KILL].cause, "wounds");
    assert_int_equal(look_at(&place, 2).figures.kills, 1);
    clear_ground(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stance_takes_a_moment_slows_the_body_and_is_reported),
        cmocka_unit_test(a_level_shot_passes_over_whoever_is_lower_than_the_shooter),
        cmocka_unit_test(a_rifle_is_heard_from_afar_unless_it_is_suppressed),
        cmocka_unit_test(a_round_arcs_over_a_wall_and_bursts_with_its_own_radius),
        cmocka_unit_test(a_launcher_fires_neither_prone_nor_a_round_that_does_not_fit),
        cmocka_unit_test(a_round_that_strikes_before_it_is_armed_does_not_burst),
        cmocka_unit_test(the_downed_do_nothing_until_a_friend_revives_them),
        cmocka_unit_test(the_downed_bleed_out_alone_and_a_heavy_blow_kills_at_once),
        cmocka_unit_test(a_downed_human_gives_up_by_jumping_but_not_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
