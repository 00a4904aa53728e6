#include "arena/ground.h"
#include "maps/maps.h"

#include <skirmish/level_queries.h>

#define RUNNERS 6

static void steer_at_random(ground *place, sk_random *random, uint32_t runner)
{
    sk_input input = {.forward = 1};
    input.yaw = sk_random_between(random, -SK_PI, SK_PI);
    input.buttons = sk_random_chance(random, 0.3f) ? SK_BUTTON_JUMP : 0;
    press(place, runner, input);
}

/* Neither inside a surface nor through one since the last tick. */
static void check_runner(const ground *place, const arena_player *before, const arena_player *now)
{
    const float longest_move_m = 1.5f; /* anything longer was a teleporter */
    sk_hit hit = {.size = sizeof hit};

    sk_level_cast_box(place->level, now->position, sk_raised(now->position, 0.01f), 0.47f, 1.75f,
                      SK_MASK_MOVE, arena_mover_offsets(place->match), &hit);
    assert_false(hit.started_deep);

    if (before->alive && sk_distance(before->position, now->position) < longest_move_m) {
        assert_false(sk_level_blocked(place->level, sk_raised(before->position, 0.9f),
                                      sk_raised(now->position, 0.9f), SK_MASK_MOVE, NULL));
    }
}

static void run_about(const char *map, float hz, float seconds)
{
    ground place = {.level = test_map_geometry(map), .def = arena_def_default(), .hz = hz};
    arena_player before[RUNNERS];
    sk_random random;
    sk_random_seed(&random, 1, 0);
    start_match(&place);
    assert_int_equal(arena_get_info(place.match).unknown_pickups, 0);

    for (uint32_t i = 0; i < RUNNERS; i++) {
        arena_player_def def = arena_player_def_default();
        def.is_bot = false;
        before[i] = look_at(&place, join(&place, def));
    }

    while (arena_get_info(place.match).seconds < seconds) {
        tick(&place);
        for (uint32_t i = 0; i < RUNNERS; i++) {
            arena_player now = look_at(&place, i);
            if (now.alive) {
                check_runner(&place, &before[i], &now);
            }
            if (sk_random_chance(&random, 1.5f / hz)) {
                steer_at_random(&place, &random, i);
            }
            before[i] = now;
        }
    }

    assert_int_equal(place.event_counts[ARENA_EVENT_STUCK], 0);
    clear_ground(&place);
}

TEST(random_runners_neither_pass_through_the_reference_maps_nor_wedge_in_them)
{
    for (size_t map = 0; map < REFERENCE_MAP_COUNT; map++) {
        run_about(reference_maps[map], 60, 40);
        run_about(reference_maps[map], 240, 12);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_runners_neither_pass_through_the_reference_maps_nor_wedge_in_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
