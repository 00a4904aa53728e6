#include "embree/embree_scene.h"
#include "level/obstacle_course.h"
#include "maps/maps.h"
#include "support/testing.h"

#define RAYS_A_MAP 50000
#define SAME_DISTANCE_M 0.002f

/* A ray that grazes an edge may fall to either side of it. */
#define MOST_DISAGREEMENTS 2

#define WALKS_A_MAP 20
#define STEPS_A_WALK 200

static sk_level_info info_of(const sk_level *level)
{
    sk_level_info info = {.size = sizeof info};
    assert_ok(sk_level_get_info(level, &info));
    return info;
}

static sk_vec3 random_place(const sk_level *level, sk_random *random)
{
    sk_point point = {.size = sizeof point};
    uint32_t index = sk_random_below(random, info_of(level).point_count);
    assert_ok(sk_level_get_point(level, index, &point));
    return point.position;
}

static sk_vec3 random_eye(const sk_level *level, sk_random *random)
{
    sk_vec3 head = sk_raised(random_place(level, random), 1.5f);
    return random_point_near(random, head, 1.0f);
}

static void compare_rays(const sk_level *level, const char *name, uint32_t mask)
{
    RTCScene scene = make_embree_scene(level, mask);
    sk_vec3 *at_rest = calloc(info_of(level).mover_count + 1, sizeof *at_rest);
    sk_random random;
    sk_random_seed(&random, 6, mask);

    int blocked_count = 0;
    int occlusions_differ = 0;
    int distances_differ = 0;
    for (int i = 0; i < RAYS_A_MAP; i++) {
        sk_vec3 from = random_eye(level, &random);
        sk_vec3 to = random_eye(level, &random);

        bool is_blocked = sk_level_blocked(level, from, to, mask, at_rest);
        blocked_count += is_blocked;
        occlusions_differ += is_blocked != embree_blocked(scene, from, to);

        sk_hit hit = {.size = sizeof hit};
        sk_level_cast_ray(level, from, to, mask, at_rest, &hit);
        float error = fabsf(hit.fraction - embree_fraction(scene, from, to));
        distances_differ += error * sk_distance(from, to) > SAME_DISTANCE_M;
    }
    free(at_rest);
    rtcReleaseScene(scene);

    print_message("%s, mask %u: of %d rays, %d blocked; %d occlusions and %d distances differ\n",
                  name, mask, RAYS_A_MAP, blocked_count, occlusions_differ, distances_differ);
    assert_between(blocked_count, 0.02 * RAYS_A_MAP, 0.98 * RAYS_A_MAP);
    assert_between(occlusions_differ, 0, MOST_DISAGREEMENTS);
    assert_between(distances_differ, 0, MOST_DISAGREEMENTS);
}

TEST(rays_agree_with_embree)
{
    for (size_t i = 0; i < REFERENCE_MAP_COUNT; i++) {
        sk_level *level = test_map_geometry(reference_maps[i]);
        compare_rays(level, reference_maps[i], SK_MASK_SIGHT);
        compare_rays(level, reference_maps[i], SK_MASK_MOVE);
        sk_level_destroy(level);
    }
}

/* Pickups may lie where a body does not fit. */
static sk_vec3 random_free_place(const sk_level *level, sk_random *random)
{
    for (int tries = 0; tries < 100; tries++) {
        sk_vec3 feet = random_place(level, random);
        sk_hit hit = {.size = sizeof hit};
        sk_level_cast_box(level, feet, feet, WALKER_RADIUS, WALKER_HEIGHT, SK_MASK_MOVE, NULL,
                          &hit);
        if (!hit.started_deep) {
            return feet;
        }
    }
    fail_at(__FILE__, __LINE__, "a body fits at none of the points");
}

static void walk_about(const sk_level *level, shape_cast *cast, sk_random *random)
{
    walker body = {.level = level, .cast = cast, .feet = random_free_place(level, random)};
    float metres_moved = 0.0f;
    for (int i = 0; i < STEPS_A_WALK; i++) {
        sk_vec3 before = body.feet;
        wander(&body, random);
        metres_moved += sk_flat_distance(before, body.feet);
    }
    assert_true(metres_moved > 2.0f);
    assert_between(body.feet.y, info_of(level).min.y, SK_MAX_COORDINATE);
}

TEST(bodies_never_tunnel_sink_or_jam_on_real_maps)
{
    sk_random random;
    sk_random_seed(&random, 7, 0);

    for (size_t i = 0; i < REFERENCE_MAP_COUNT; i++) {
        sk_level *level = test_map_geometry(reference_maps[i]);
        for (int walk = 0; walk < WALKS_A_MAP; walk++) {
            walk_about(level, walk % 2 == 0 ? sk_level_cast_box : sk_level_cast_capsule, &random);
        }
        sk_level_destroy(level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rays_agree_with_embree),
        cmocka_unit_test(bodies_never_tunnel_sink_or_jam_on_real_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
