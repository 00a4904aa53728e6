#include "arena/ground.h"

enum {
    SHOOTER,
    TARGET
};

static const sk_input FIRE_EAST = {.buttons = SK_BUTTON_FIRE, .yaw = EAST};

static void start_range(ground *place, uint32_t weapon, float distance)
{
    arena_player_def shooter = scripted(sk_v3(0, 0, 0));
    shooter.weapons = 1U << weapon;
    arena_player_def target = scripted(sk_v3(distance, 0, 0));
    target.invulnerable = true;

    start_match(place);
    join(place, shooter);
    join(place, target);
}

static void fire_once(ground *place, float pitch)
{
    press(place, SHOOTER, (sk_input){.buttons = SK_BUTTON_FIRE, .yaw = EAST, .pitch = pitch});
    tick(place);
    press(place, SHOOTER, (sk_input){.yaw = EAST});
}

static double damage_taken(const ground *place, uint32_t player)
{
    return look_at(place, player).figures.damage_taken;
}

TEST(each_weapon_does_its_damage_in_one_hit)
{
    const double damage[] = {50, 7, 110, 100, 100, 8, 100, 20, 30};

    for (uint32_t weapon = 0; weapon <= ARENA_RIFLE; weapon++) {
        ground place = lay_ground(60);
        start_range(&place, weapon, 1.8f);
        fire_once(&place, 0);
        play(&place, 0.5f);

        assert_near(damage_taken(&place, TARGET), damage[weapon], 0.001);
        assert_int_equal(look_at(&place, SHOOTER).figures.hits, 1);
        assert_int_equal(arena_weapon_find(place.last[ARENA_EVENT_SHOT].cause), weapon);
        assert_near(place.last[ARENA_EVENT_SHOT].end.x, 1.33, 0.001);
        clear_ground(&place);
    }
}

TEST(rates_of_fire_do_not_depend_on_the_tick_rate)
{
    const uint32_t weapons[] = {ARENA_MACHINEGUN, ARENA_LIGHTNING, ARENA_RAIL};
    const uint32_t shots_in_4_s[] = {40, 80, 3};

    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        for (size_t i = 0; i < COUNT_OF(weapons); i++) {
            ground place = lay_ground(test_rates[rate]);
            start_range(&place, weapons[i], 5);
            press(&place, SHOOTER, FIRE_EAST);
            play(&place, 4);
            assert_int_equal(look_at(&place, SHOOTER).figures.shots, shots_in_4_s[i]);
            clear_ground(&place);
        }
    }
}

TEST(range_and_spread_limit_a_weapon)
{
    const struct {
        uint32_t weapon;
        float distance;
        double least, most;
    } cases[] = {{ARENA_MELEE, 2.5f, 0, 0},
                 {ARENA_LIGHTNING, 24, 8, 8},
                 {ARENA_LIGHTNING, 25, 0, 0},
                 {ARENA_SHOTGUN, 12, 10, 80},
                 {ARENA_RAIL, 90, 100, 100}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ground place = lay_ground(60);
        start_range(&place, cases[i].weapon, cases[i].distance);
        fire_once(&place, 0);
        assert_between(damage_taken(&place, TARGET), cases[i].least, cases[i].most);
        clear_ground(&place);
    }
}

TEST(a_thin_wall_stops_shots_shells_and_blasts)
{
    for (uint32_t weapon = 0; weapon <= ARENA_RIFLE; weapon++) {
        ground place = lay_ground(20);
        add_block(&place, sk_v3(1, 0, -9), sk_v3(1.01f, 9, 9));
        start_range(&place, weapon, 1.6f);
        fire_once(&place, 0);
        play(&place, 3);
        assert_near(damage_taken(&place, TARGET), 0, 0);
        clear_ground(&place);
    }
}

TEST(a_rocket_takes_time_to_arrive_and_splashes_bystanders)
{
    ground place = lay_ground(20);
    start_range(&place, ARENA_ROCKET, 28.47f);
    uint32_t bystander = join(&place, scripted(sk_v3(28, 0, 2.345f)));
    fire_once(&place, 0);
    play(&place, 0.9f);
    assert_near(damage_taken(&place, TARGET), 0, 0);

    play(&place, 0.1f);
    assert_near(damage_taken(&place, TARGET), 100, 0);
    assert_near(damage_taken(&place, bystander), 50, 0.1);
    assert_between(look_at(&place, bystander).velocity.z, 4, 8);
    assert_int_equal(look_at(&place, SHOOTER).figures.hits, 1);
    clear_ground(&place);
}

TEST(a_rocket_at_ones_feet_hurts_at_half_and_lifts)
{
    ground place = lay_ground(60);
    start_range(&place, ARENA_ROCKET, 50);
    fire_once(&place, -0.5f * SK_PI);
    play(&place, 0.6f);
    assert_near(look_at(&place, SHOOTER).health, 50, 0.5);
    assert_between(look_at(&place, SHOOTER).position.y, 4, 5);

    play(&place, 1);
    assert_ok(arena_hurt_player(place.match, SHOOTER, SK_NONE, 10));
    fire_once(&place, -0.5f * SK_PI);
    play(&place, 0.5f);
    assert_int_equal(look_at(&place, SHOOTER).figures.suicides, 1);
    assert_int_equal(look_at(&place, SHOOTER).figures.kills, 0);
    clear_ground(&place);
}

TEST(a_grenade_bounces_until_its_fuse_ends)
{
    for (size_t rate = 0; rate < RATE_COUNT; rate++) {
        ground place = lay_ground(test_rates[rate]);
        start_range(&place, ARENA_GRENADE, 90);
        fire_once(&place, 0);
        play(&place, 2.3f);
        assert_int_equal(place.event_counts[ARENA_EVENT_EXPLOSION], 0);

        play(&place, 0.3f);
        assert_int_equal(place.event_counts[ARENA_EVENT_EXPLOSION], 1);
        assert_between(place.last[ARENA_EVENT_EXPLOSION].position.y, 0, 0.1);
        assert_near(place.last[ARENA_EVENT_EXPLOSION].position.x, 16.7, 1);
        clear_ground(&place);
    }
}

TEST(a_magazine_is_reloaded_on_request_or_when_empty_until_the_reserve_is_spent)
{
    ground place = lay_ground(20);
    start_range(&place, ARENA_SHOTGUN, 50);
    fire_once(&place, 0);
    press(&place, SHOOTER, (sk_input){.buttons = SK_BUTTON_RELOAD});
    play(&place, 2);
    assert_int_equal(look_at(&place, SHOOTER).flags, SK_UNIT_RELOADING);
    play(&place, 1);
    assert_int_equal(look_at(&place, SHOOTER).loaded[ARENA_SHOTGUN], 6);
    assert_int_equal(look_at(&place, SHOOTER).reserve[ARENA_SHOTGUN], 3);

    press(&place, SHOOTER, FIRE_EAST);
    play(&place, 7.5f);
    assert_int_equal(look_at(&place, SHOOTER).figures.shots, 7);
    play(&place, 10);
    assert_int_equal(look_at(&place, SHOOTER).figures.shots, 10);
    clear_ground(&place);
}

TEST(switching_takes_time_and_needs_the_weapon)
{
    ground place = lay_ground(60);
    start_match(&place);
    join(&place, scripted(sk_v3(0, 0, 0)));

    assert_ok(arena_set_input(place.match, SHOOTER, &(sk_input){.weapon = ARENA_RAIL}));
    tick(&place);
    assert_int_equal(look_at(&place, SHOOTER).weapon, ARENA_MACHINEGUN);

    sk_input punch = {.buttons = SK_BUTTON_FIRE, .weapon = ARENA_MELEE};
    assert_ok(arena_set_input(place.match, SHOOTER, &punch));
    play(&place, 0.15f);
    assert_int_equal(place.event_counts[ARENA_EVENT_SHOT], 0);
    play(&place, 0.1f);
    assert_string_equal(place.last[ARENA_EVENT_SHOT].cause, "melee");
    clear_ground(&place);
}

TEST(two_who_fire_at_once_both_die)
{
    ground place = lay_ground(60);
    start_match(&place);

    for (uint32_t i = 0; i < 2; i++) {
        arena_player_def def = scripted(sk_v3(10.0f * (float)i, 0, 0));
        def.weapons = 1U << ARENA_RAIL;
        press(&place, join(&place, def),
              (sk_input){.buttons = SK_BUTTON_FIRE, .yaw = i == 0 ? EAST : WEST});
    }
    tick(&place);
    assert_int_equal(place.event_counts[ARENA_EVENT_KILL], 2);
    clear_ground(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_weapon_does_its_damage_in_one_hit),
        cmocka_unit_test(rates_of_fire_do_not_depend_on_the_tick_rate),
        cmocka_unit_test(range_and_spread_limit_a_weapon),
        cmocka_unit_test(a_thin_wall_stops_shots_shells_and_blasts),
        cmocka_unit_test(a_rocket_takes_time_to_arrive_and_splashes_bystanders),
        cmocka_unit_test(a_rocket_at_ones_feet_hurts_at_half_and_lifts),
        cmocka_unit_test(a_grenade_bounces_until_its_fuse_ends),
        cmocka_unit_test(
            a_magazine_is_reloaded_on_request_or_when_empty_until_the_reserve_is_spent),
        cmocka_unit_test(switching_takes_time_and_needs_the_weapon),
        cmocka_unit_test(two_who_fire_at_once_both_die),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
