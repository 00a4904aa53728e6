/* Vehicles: driving, crews, guns and armour. */
#include "arena/ground.h"

enum {
    VEHICLE,
    DRIVER
};

/* It stands at the origin, and faces east. */
static void add_vehicle(ground *place, arena_chassis chassis, uint32_t crew)
{
    arena_player_def def = scripted(sk_v3(0, 0, 0));
    def.team = 1;
    def.respawns = false;
    def.chassis = chassis;
    join(place, def);

    def.chassis = ARENA_ON_FOOT;
    for (uint32_t seat = 0; seat < crew; seat++) {
        assert_ok(arena_board(place->match, join(place, def), VEHICLE));
    }
}

static ground start_with(arena_chassis chassis, uint32_t crew)
{
    ground place = lay_ground(20);
    start_match(&place);
    add_vehicle(&place, chassis, crew);
    return place;
}

static uint32_t add_enemy(ground *place, sk_vec3 start, uint32_t weapon)
{
    arena_player_def def = scripted(start);
    def.team = 2;
    def.weapons = 1U << weapon;
    def.invulnerable = true;
    return join(place, def);
}

/* One shot or rocket at the origin, from 25 m. */
static void attack(ground *place, sk_vec3 side, uint32_t weapon)
{
    uint32_t enemy = add_enemy(place, sk_scale(side, 25), weapon);
    sk_input input = {
        .yaw = sk_yaw_of(sk_scale(side, -1)), .weapon = weapon, .round = ARENA_ANTI_TANK_ROCKET};

    for (int is_firing = 0; is_firing < 2; is_firing++) {
        input.buttons = is_firing ? SK_BUTTON_FIRE : 0;
        assert_ok(arena_set_input(place->match, enemy, &input));
        play(place, is_firing ? 0.05f : 2.0f);
    }
    press(place, enemy, (sk_input){0});
    play(place, 1);
    assert_ok(arena_remove_player(place->match, enemy));
}

TEST(every_kind_follows_its_route_with_its_crew)
{
    const sk_vec3 route[] = {{50, 0, 0}, {50, 0, 60}};

    for (uint32_t chassis = ARENA_TANK; chassis < ARENA_CHASSIS_COUNT; chassis++) {
        ground place = start_with((arena_chassis)chassis, 1);
        assert_ok(arena_set_route(place.match, VEHICLE, route, 2, false));
        play(&place, 30);

        arena_player vehicle = look_at(&place, VEHICLE);
        assert_between(sk_distance(vehicle.position, route[1]), 0, 8);
        assert_near(sk_length(vehicle.velocity), 0, 0);
        assert_near(sk_distance(look_at(&place, DRIVER).position, vehicle.position), 0, 0.01);
        clear_ground(&place);
    }
}

TEST(a_vehicle_needs_a_driver_and_stops_at_a_wall)
{
    for (uint32_t crew = 0; crew < 2; crew++) {
        ground place = lay_ground(20);
        add_block(&place, sk_v3(30, 0, -10), sk_v3(31, 3, 10));
        start_match(&place);
        add_vehicle(&place, ARENA_TANK, crew);
        assert_ok(arena_set_route(place.match, VEHICLE, &(sk_vec3){60, 0, 0}, 1, false));

        play(&place, 15);
        assert_near(look_at(&place, VEHICLE).position.x, crew > 0 ? 26.5 : 0, 0.3);
        clear_ground(&place);
    }
}

TEST(a_gunner_fires_at_an_enemy_in_sight_but_not_at_the_downed)
{
    for (uint32_t crew = 1; crew <= 2; crew++) {
        ground place = start_with(ARENA_ARMOURED_CAR, crew);
        uint32_t enemy = add_enemy(&place, sk_v3(0, 0, 25), ARENA_RIFLE);
        play(&place, 7.5f);
        assert_int_equal(look_at(&place, VEHICLE).figures.hits > 0, crew == 2);

        uint32_t shots = look_at(&place, VEHICLE).figures.shots;
        assert_ok(arena_set_downed(place.match, enemy, true));
        play(&place, 6);
        assert_int_equal(look_at(&place, VEHICLE).figures.shots, shots);
        clear_ground(&place);
    }
}

TEST(a_hull_stops_shots_along_its_length_but_not_beside_it)
{
    for (int is_across = 0; is_across < 2; is_across++) {
        ground place = start_with(ARENA_TANK, 0);
        assert_ok(
            arena_teleport_player(place.match, VEHICLE, sk_v3(3, 0, 0), is_across ? EAST : 0));
        arena_player_def def = scripted(sk_v3(0, 0, -6));
        def.team = 1;
        join(&place, def);

        attack(&place, sk_v3(0, 0, 1), ARENA_RAIL);
        assert_int_equal(place.event_counts[ARENA_EVENT_HIT], !is_across);
        clear_ground(&place);
    }
}

TEST(a_rifle_hurts_a_truck_and_no_armoured_car)
{
    ground place = start_with(ARENA_TRUCK, 0);
    attack(&place, sk_v3(0, 0, 1), ARENA_RIFLE);
    assert_near(look_at(&place, VEHICLE).health, 370, 0);
    clear_ground(&place);

    place = start_with(ARENA_ARMOURED_CAR, 0);
    attack(&place, sk_v3(0, 0, 1), ARENA_RIFLE);
    assert_near(look_at(&place, VEHICLE).health, 450, 0);
    clear_ground(&place);
}

TEST(a_rocket_fails_on_a_tanks_front_stops_it_from_the_side_and_a_second_destroys_it)
{
    ground place = start_with(ARENA_TANK, 1);
    attack(&place, sk_v3(1, 0, 0), ARENA_SHOULDER_LAUNCHER);
    assert_int_equal(place.event_counts[ARENA_EVENT_EXPLOSION], 1);
    assert_near(look_at(&place, VEHICLE).health, 1000, 0);

    attack(&place, sk_v3(0, 0, 1), ARENA_SHOULDER_LAUNCHER);
    assert_int_equal(look_at(&place, VEHICLE).flags, SK_UNIT_IMMOBILE);
    assert_ok(arena_set_route(place.match, VEHICLE, &(sk_vec3){60, 0, 0}, 1, false));
    play(&place, 3);
    assert_near(look_at(&place, VEHICLE).position.x, 0, 0.01);
    assert_near(look_at(&place, DRIVER).health, 100, 0);

    attack(&place, sk_v3(-1, 0, 0), ARENA_SHOULDER_LAUNCHER);
    assert_false(look_at(&place, VEHICLE).alive);
    assert_false(look_at(&place, DRIVER).alive);
    clear_ground(&place);
}

TEST(a_rocket_from_the_front_disarms_a_carrier_and_its_crew_can_get_out)
{
    ground place = start_with(ARENA_INFANTRY_CARRIER, 2);
    attack(&place, sk_v3(1, 0, 0), ARENA_SHOULDER_LAUNCHER);
    assert_string_equal(place.last[ARENA_EVENT_DISABLED].cause, "disarmed");

    uint32_t shots = look_at(&place, VEHICLE).figures.shots;
    add_enemy(&place, sk_v3(25, 0, 0), ARENA_RIFLE);
    play(&place, 5);
    assert_int_equal(look_at(&place, VEHICLE).figures.shots, shots);

    assert_ok(arena_board(place.match, DRIVER, SK_NONE));
    play(&place, 1);
    assert_near(look_at(&place, DRIVER).position.z, -3.1, 0.1);
    assert_int_equal(look_at(&place, DRIVER).flags, 0);
    clear_ground(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_follows_its_route_with_its_crew),
        cmocka_unit_test(a_vehicle_needs_a_driver_and_stops_at_a_wall),
        cmocka_unit_test(a_gunner_fires_at_an_enemy_in_sight_but_not_at_the_downed),
        cmocka_unit_test(a_hull_stops_shots_along_its_length_but_not_beside_it),
        cmocka_unit_test(a_rifle_hurts_a_truck_and_no_armoured_car),
        cmocka_unit_test(
            a_rocket_fails_on_a_tanks_front_stops_it_from_the_side_and_a_second_destroys_it),
        cmocka_unit_test(a_rocket_from_the_front_disarms_a_carrier_and_its_crew_can_get_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
