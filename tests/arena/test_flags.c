/* The rules of capture the flag. */
#include "arena/ground.h"

/* The teams. Player 0 is red, and player 1 blue. */
enum {
    RED = 1,
    BLUE = 2
};

static const sk_vec3 red_home = {-40, 0, 0};
static const sk_vec3 blue_home = {40, 0, 0};
static const sk_vec3 midfield = {0, 0, 0};
static const sk_vec3 over_lava = {0, 3, 50};

static void add_team_point(ground *place, uint32_t kind, uint32_t team, sk_vec3 position)
{
    sk_point point;
    sk_point_init(&point, sizeof point);
    point.kind = kind;
    point.team = team;
    point.position = position;
    assert_ok(sk_level_add_point(place->builder, &point));
}

static void move_to(ground *place, uint32_t team, sk_vec3 position)
{
    assert_ok(arena_teleport_player(place->match, team - 1, position, 0));
    tick(place);
}

static arena_flag flag_of(const ground *place, uint32_t team)
{
    arena_flag flag;
    require(arena_get_flag(place->match, team, &flag));
    return flag;
}

/* Red has just taken the blue flag. */
static ground start_with_theft(void)
{
    ground place = lay_ground(20);
    place.def.mode = ARENA_CAPTURE_THE_FLAG;
    add_team_point(&place, SK_POINT_FLAG, RED, red_home);
    add_team_point(&place, SK_POINT_FLAG, BLUE, blue_home);
    add_team_point(&place, SK_POINT_SPAWN, RED, sk_v3(-50, 0, 0));
    add_team_point(&place, SK_POINT_SPAWN, BLUE, sk_v3(50, 0, 0));
    add_spawn(&place, sk_v3(0, 0, -90));
    add_volume(&place, SK_VOLUME_HAZARD, sk_v3(-5, 0, 45), sk_v3(5, 0.5f, 55), midfield);
    start_match(&place);

    arena_player_def def = arena_player_def_default();
    def.is_bot = false;
    join(&place, def);
    join(&place, def);
    move_to(&place, RED, blue_home);
    assert_int_equal(flag_of(&place, BLUE).carrier, 0);
    return place;
}

TEST(a_capture_needs_the_own_flag_at_home_and_is_the_only_team_score)
{
    ground place = start_with_theft();
    move_to(&place, BLUE, red_home);
    move_to(&place, BLUE, midfield);
    move_to(&place, RED, red_home);
    assert_int_equal(place.event_counts[ARENA_EVENT_CAPTURE], 0);

    assert_ok(arena_hurt_player(place.match, 1, 0, 500));
    assert_int_equal(flag_of(&place, RED).state, ARENA_FLAG_DROPPED);
    move_to(&place, RED, midfield);
    assert_int_equal(flag_of(&place, RED).state, ARENA_FLAG_HOME);
    assert_int_equal(arena_team_score(place.match, RED), 0);

    move_to(&place, RED, red_home);
    play(&place, 1);
    assert_int_equal(arena_team_score(place.match, RED), 1);
    assert_int_equal(place.last[ARENA_EVENT_CAPTURE].other, BLUE);
    assert_int_equal(flag_of(&place, BLUE).state, ARENA_FLAG_HOME);

    arena_figures figures = look_at(&place, 0).figures;
    assert_int_equal(figures.flags_taken, 1);
    assert_int_equal(figures.flags_returned, 1);
    assert_int_equal(figures.captures, 1);
    assert_int_equal(figures.score, 6);
    clear_ground(&place);
}

TEST(a_dropped_flag_falls_to_the_floor_and_returns_after_30_seconds)
{
    ground place = start_with_theft();
    move_to(&place, RED, sk_raised(midfield, 5));
    assert_ok(arena_remove_player(place.match, 0));
    assert_near(sk_distance(flag_of(&place, BLUE).position, midfield), 0, 0.05);

    play(&place, 29.5f);
    assert_string_equal(place.last[ARENA_EVENT_FLAG_DROPPED].cause, "left");
    assert_int_equal(flag_of(&place, BLUE).state, ARENA_FLAG_DROPPED);
    play(&place, 1);
    assert_int_equal(flag_of(&place, BLUE).state, ARENA_FLAG_HOME);
    assert_string_equal(place.last[ARENA_EVENT_FLAG_RETURNED].cause, "time");
    clear_ground(&place);
}

TEST(a_flag_dropped_over_a_hazard_or_the_void_returns_at_once)
{
    const sk_vec3 spots[] = {over_lava, {150, 3, 0}, {150, -50, 0}};

    for (size_t i = 0; i < COUNT_OF(spots); i++) {
        ground place = start_with_theft();
        move_to(&place, RED, spots[i]);
        assert_ok(arena_kill_player(place.match, 0));
        tick(&place);

        assert_int_equal(flag_of(&place, BLUE).state, ARENA_FLAG_HOME);
        assert_string_equal(place.last[ARENA_EVENT_FLAG_RETURNED].cause, "lost");
        clear_ground(&place);
    }
}

TEST(players_spawn_only_at_their_own_teams_spawns)
{
    ground place = start_with_theft();
    for (int life = 0; life < 10; life++) {
        assert_ok(arena_kill_player(place.match, 0));
        play(&place, 3);
        assert_near(look_at(&place, 0).position.x, -50, 0.1);
    }

    arena_player_def outsider = arena_player_def_default();
    outsider.team = 3;
    assert_status(arena_add_player(place.match, &outsider, NULL, NULL), SK_BAD_ARGUMENT);
    clear_ground(&place);
}

TEST(a_map_without_both_flags_is_refused)
{
    ground place = lay_ground(20);
    add_team_point(&place, SK_POINT_FLAG, RED, red_home);
    start_match(&place);
    arena_flag flag;
    assert_false(arena_get_flag(place.match, RED, &flag));

    arena_match *match;
    sk_error error;
    place.def.mode = ARENA_CAPTURE_THE_FLAG;
    assert_status(arena_create(&place.def, &match, &error), SK_BAD_DATA);
    assert_contains(error.message, "no blue one");
    clear_ground(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_capture_needs_the_own_flag_at_home_and_is_the_only_team_score),
        cmocka_unit_test(a_dropped_flag_falls_to_the_floor_and_returns_after_30_seconds),
        cmocka_unit_test(a_flag_dropped_over_a_hazard_or_the_void_returns_at_once),
        cmocka_unit_test(players_spawn_only_at_their_own_teams_spawns),
        cmocka_unit_test(a_map_without_both_flags_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
