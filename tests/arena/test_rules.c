#include "arena/ground.h"

static const sk_vec3 ORIGIN = {0, 0, 0};

static arena_player_def spawner(void)
{
    arena_player_def def = arena_player_def_default();
    def.is_bot = false;
    return def;
}

TEST(armour_absorbs_two_thirds_and_spare_health_decays)
{
    ground place = lay_ground(20);
    add_spawn(&place, ORIGIN);
    start_match(&place);
    arena_player_def def = spawner();
    def.armour = 50;
    join(&place, def);

    play(&place, 10);
    assert_near(look_at(&place, 0).health, 115, 0.01);
    play(&place, 20);
    assert_ok(arena_hurt_player(place.match, 0, SK_NONE, 60));
    assert_near(look_at(&place, 0).health, 80, 0.01);
    assert_ok(arena_hurt_player(place.match, 0, SK_NONE, 60));
    assert_near(look_at(&place, 0).health, 30, 0.01);
    assert_near(look_at(&place, 0).armour, 0, 0);
    clear_ground(&place);
}

TEST(a_pickup_is_taken_when_needed_and_comes_back)
{
    ground place = lay_ground(10);
    start_match(&place);
    join(&place, scripted(ORIGIN));
    assert_ok(arena_add_pickup(place.match, "health", ORIGIN, 0));
    tick(&place);
    assert_int_equal(place.event_counts[ARENA_EVENT_PICKUP], 0);

    assert_ok(arena_hurt_player(place.match, 0, SK_NONE, 40));
    play(&place, 34.5f);
    assert_near(look_at(&place, 0).health, 85, 0);
    play(&place, 1);
    assert_near(look_at(&place, 0).health, 100, 0);
    clear_ground(&place);
}

TEST(labels_of_other_games_map_to_ours_and_unknown_ones_are_counted)
{
    const char *labels[] = {"weapon:bfg",  "ammo:nailgun", "armour",
                            "boost:speed", "cake",         "ammo:x"};
    ground place = lay_ground(60);
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        sk_point point = {.size = sizeof point, .kind = SK_POINT_PICKUP};
        memcpy(point.label, labels[i], strlen(labels[i]) + 1);
        assert_ok(sk_level_add_point(place.builder, &point));
    }
    start_match(&place);
    join(&place, scripted(ORIGIN));
    tick(&place);

    arena_info info = arena_get_info(place.match);
    assert_int_equal(info.pickup_count, 3);
    assert_int_equal(info.unknown_pickups, 2);
    assert_string_equal(info.unknown_label, "cake");

    arena_player player = look_at(&place, 0);
    assert_true(player.weapons & 1U << ARENA_ROCKET);
    assert_false(player.weapons & 1U << ARENA_SHOTGUN);
    assert_int_equal(player.reserve[ARENA_SHOTGUN], 10);
    assert_near(player.armour, 50, 0);
    clear_ground(&place);
}

TEST(a_boost_doubles_damage)
{
    ground place = lay_ground(60);
    start_match(&place);
    join(&place, scripted(ORIGIN));
    join(&place, scripted(sk_v3(3, 0, 0)));
    assert_ok(arena_add_pickup(place.match, "boost:damage", ORIGIN, 0));
    tick(&place);

    press(&place, 0, (sk_input){.buttons = SK_BUTTON_FIRE, .yaw = EAST});
    tick(&place);
    assert_near(look_at(&place, 1).health, 86, 0);
    clear_ground(&place);
}

TEST(the_dead_respawn_in_time_at_various_spawns_far_from_enemies)
{
    ground place = lay_ground(20);
    add_spawn(&place, sk_v3(3, 0, 0));
    add_spawn(&place, sk_v3(50, 0, 0));
    add_spawn(&place, sk_v3(-45, 0, 0));
    start_match(&place);
    join(&place, scripted(ORIGIN));
    uint32_t victim = join(&place, spawner());
    uint32_t eastern = 0;

    for (int life = 0; life < 12; life++) {
        assert_ok(arena_hurt_player(place.match, victim, 0, 1000));
        play(&place, 1.5f);
        assert_false(look_at(&place, victim).alive);
        play(&place, 1.1f);
        assert_true(look_at(&place, victim).alive);
        assert_between(fabsf(look_at(&place, victim).position.x), 45, 50);
        eastern += look_at(&place, victim).position.x > 0;
    }
    assert_in_range(eastern, 1, 11);
    assert_int_equal(look_at(&place, 0).figures.kills, 12);
    clear_ground(&place);
}

TEST(a_player_may_stay_dead)
{
    ground place = lay_ground(20);
    start_match(&place);
    arena_player_def def = scripted(ORIGIN);
    def.respawns = false;
    join(&place, def);

    play(&place, 1);
    assert_ok(arena_kill_player(place.match, 0));
    play(&place, 5);
    assert_false(look_at(&place, 0).alive);
    assert_near(look_at(&place, 0).figures.living_s, 1, 0.001);
    clear_ground(&place);
}

TEST(a_thousand_players_share_two_spawns_without_overlap)
{
    static sk_vec3 feet[ARENA_MAX_PLAYERS];
    ground place = lay_ground(60);
    place.def.max_players = ARENA_MAX_PLAYERS;
    add_spawn(&place, sk_v3(-40, 0, 0));
    add_spawn(&place, sk_v3(40, 0, 0));
    start_match(&place);

    for (uint32_t i = 0; i < ARENA_MAX_PLAYERS; i++) {
        arena_player player = look_at(&place, join(&place, spawner()));
        assert_true(player.alive);
        feet[i] = player.position;
        for (uint32_t other = 0; other < i; other++) {
            require(sk_distance(feet[i], feet[other]) > 0.93f);
        }
    }

    arena_player_def one_more = spawner();
    assert_status(arena_add_player(place.match, &one_more, NULL, NULL), SK_FULL);

    /* In a crowd, shots find their victim through the grid. */
    assert_ok(arena_teleport_player(place.match, 0, sk_v3(0, 0, 90), 0));
    assert_ok(arena_teleport_player(place.match, 1, sk_v3(6, 0, 90), 0));
    press(&place, 0, (sk_input){.buttons = SK_BUTTON_FIRE, .yaw = EAST});
    tick(&place);
    assert_int_equal(place.last[ARENA_EVENT_HIT].player, 1);
    clear_ground(&place);
}

TEST(teams_fill_evenly_and_friendly_fire_is_an_option)
{
    for (uint32_t friendly_fire = 0; friendly_fire < 2; friendly_fire++) {
        ground place = lay_ground(20);
        place.def.mode = ARENA_TEAM_DEATHMATCH;
        place.def.friendly_fire = friendly_fire;
        start_match(&place);
        for (uint32_t i = 0; i < 4; i++) {
            join(&place, scripted(sk_v3(3.0f * (float)i, 0, 0)));
            assert_int_equal(look_at(&place, i).team, 1 + i % 2);
        }

        assert_ok(arena_hurt_player(place.match, 1, 0, 500));
        assert_ok(arena_hurt_player(place.match, 2, 0, 500));
        assert_int_equal(look_at(&place, 2).alive, !friendly_fire);
        assert_int_equal(look_at(&place, 0).figures.kills, 1);
        assert_int_equal(look_at(&place, 0).figures.team_kills, friendly_fire);
        assert_int_equal(arena_team_score(place.match, 1), 1 - friendly_fire);
        clear_ground(&place);
    }
}

TEST(a_leaver_takes_its_rockets_along_and_frees_its_number)
{
    ground place = lay_ground(20);
    start_match(&place);
    arena_player_def def = scripted(ORIGIN);
    def.weapons = 1U << ARENA_ROCKET;
    press(&place, join(&place, def), (sk_input){.buttons = SK_BUTTON_FIRE});
    tick(&place);
    assert_int_equal(arena_get_info(place.match).projectile_count, 1);

    assert_ok(arena_remove_player(place.match, 0));
    assert_status(arena_remove_player(place.match, 0), SK_NOT_FOUND);
    assert_int_equal(arena_get_info(place.match).projectile_count, 0);
    tick(&place);

    assert_int_equal(join(&place, def), 0);
    assert_string_equal(look_at(&place, 0).name, "Player 1");
    assert_int_equal(arena_player_of_unit(place.match, look_at(&place, 0).unit), 0);
    clear_ground(&place);
}

TEST(a_long_name_is_cut_between_characters)
{
    ground place = lay_ground(20);
    start_match(&place);
    arena_player_def def = scripted(ORIGIN);
    def.name = "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ";

    assert_int_equal(strlen(look_at(&place, join(&place, def)).name), 62);
    clear_ground(&place);
}

TEST(bad_requests_are_refused)
{
    ground place = lay_ground(20);
    start_match(&place);
    sk_error error;

    arena_player_def def = spawner();
    assert_status(arena_add_player(place.match, &def, NULL, &error), SK_BAD_ARGUMENT);
    assert_contains(error.message, "no spawn");

    join(&place, scripted(ORIGIN));
    assert_status(arena_set_input(place.match, 0, &(sk_input){.yaw = NAN}), SK_BAD_ARGUMENT);
    assert_status(arena_teleport_player(place.match, 0, sk_v3(1e9f, 0, 0), 0), SK_BAD_ARGUMENT);
    assert_status(arena_hurt_player(place.match, 0, 5, 10), SK_NOT_FOUND);
    assert_status(arena_add_pickup(place.match, "cake", ORIGIN, 0), SK_NOT_FOUND);
    assert_status(arena_step(place.match, 0), SK_BAD_ARGUMENT);
    assert_status(arena_step(place.match, NAN), SK_BAD_ARGUMENT);
    clear_ground(&place);
}

static uint64_t hash_of_match(uint64_t seed)
{
    ground place = lay_ground(20);
    place.def.seed = seed;
    add_spawn(&place, ORIGIN);
    start_match(&place);
    for (int i = 0; i < 4; i++) {
        join(&place, arena_player_def_default());
    }
    play(&place, 10);

    uint64_t hash = arena_hash(place.match);
    clear_ground(&place);
    return hash;
}

TEST(one_seed_gives_one_match)
{
    assert_int_equal(hash_of_match(1), hash_of_match(1));
    assert_int_not_equal(hash_of_match(1), hash_of_match(2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(armour_absorbs_two_thirds_and_spare_health_decays),
        cmocka_unit_test(a_pickup_is_taken_when_needed_and_comes_back),
        cmocka_unit_test(labels_of_other_games_map_to_ours_and_unknown_ones_are_counted),
        cmocka_unit_test(a_boost_doubles_damage),
        cmocka_unit_test(the_dead_respawn_in_time_at_various_spawns_far_from_enemies),
        cmocka_unit_test(a_player_may_stay_dead),
        cmocka_unit_test(a_thousand_players_share_two_spawns_without_overlap),
        cmocka_unit_test(teams_fill_evenly_and_friendly_fire_is_an_option),
        cmocka_unit_test(a_leaver_takes_its_rockets_along_and_frees_its_number),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
        cmocka_unit_test(bad_requests_are_refused),
        cmocka_unit_test(one_seed_gives_one_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
