#include "level/obstacle_course.h"

#include "support/testing.h"

#define BLOCK_COUNT 40
#define STAIR_COUNT 8
#define BUMP_CELLS 16

#define RUN_SPEED 10.0f
#define JUMP_SPEED 8.0f
#define GRAVITY 25.0f
#define STEP_HEIGHT 0.56f
#define MAX_SLIDES 4

sk_level_builder *begin_course(void)
{
    sk_level_builder *builder = NULL;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    return builder;
}

sk_level *finish_course(sk_level_builder *builder)
{
    sk_level *level = NULL;
    assert_ok(sk_level_build(builder, &level, NULL));
    sk_level_builder_destroy(builder);
    return level;
}

void add_block(sk_level_builder *builder, sk_vec3 corner, sk_vec3 first, sk_vec3 second,
               sk_vec3 third)
{
    static const uint32_t indices[] = {0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4,
                                       2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5};
    sk_vec3 corners[8];
    for (uint32_t i = 0; i < COUNT_OF(corners); i++) {
        sk_vec3 offset = sk_scale(first, (float)(i & 1));
        offset = sk_add_scaled(offset, second, (float)(i >> 1 & 1));
        corners[i] = sk_add(corner, sk_add_scaled(offset, third, (float)(i >> 2)));
    }
    assert_ok(sk_level_add_triangles(builder, corners, 8, indices, 12, SK_MASK_SOLID, SK_NONE));
}

sk_vec3 random_point_near(sk_random *random, sk_vec3 centre, float reach)
{
    centre.x += sk_random_between(random, -reach, reach);
    centre.y += sk_random_between(random, -reach, reach);
    centre.z += sk_random_between(random, -reach, reach);
    return centre;
}

static void add_stairs(sk_level_builder *builder, sk_vec3 foot)
{
    for (int i = 0; i < STAIR_COUNT; i++) {
        sk_vec3 min = sk_add(foot, sk_v3(0.5f * (float)i, 0, 0));
        sk_vec3 max = sk_add(foot, sk_v3(0.5f * STAIR_COUNT, 0.25f * (float)(i + 1), 4));
        assert_ok(sk_level_add_box(builder, min, max, SK_MASK_SOLID, SK_NONE));
    }
}

static sk_vec3 bump_corner(sk_vec3 start, int column, int row)
{
    float x = 0.5f * (float)column;
    float z = 0.5f * (float)row;
    return sk_add(start, sk_v3(x, sk_sin(x) * sk_sin(z), z));
}

static void add_bumps(sk_level_builder *builder, sk_vec3 start)
{
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    for (int column = 0; column < BUMP_CELLS; column++) {
        for (int row = 0; row < BUMP_CELLS; row++) {
            const sk_vec3 corners[] = {
                bump_corner(start, column, row), bump_corner(start, column, row + 1),
                bump_corner(start, column + 1, row + 1), bump_corner(start, column + 1, row)};
            assert_ok(
                sk_level_add_triangles(builder, corners, 4, indices, 2, SK_MASK_SOLID, SK_NONE));
        }
    }
}

static void add_tilted_block(sk_level_builder *builder, sk_vec3 origin, sk_random *random)
{
    sk_vec3 corner = random_point_near(random, origin, COURSE_HALF_WIDTH);
    corner.y = origin.y - 0.5f;

    float yaw = sk_random_between(random, -SK_PI, SK_PI);
    float pitch = sk_random_between(random, 0.0f, 1.0f);
    sk_vec3 along = sk_direction(yaw, pitch);
    sk_vec3 across = sk_direction(yaw + SK_PI / 2, 0.0f);
    sk_vec3 size = random_point_near(random, sk_v3(2, 2, 2), 1.95f);
    add_block(builder, corner, sk_scale(along, size.x), sk_scale(across, size.y),
              sk_scale(sk_cross(along, across), size.z * 0.25f));
}

sk_level *make_obstacle_course(sk_vec3 origin)
{
    sk_level_builder *builder = begin_course();

    /* A block turned inside out, so that its faces look into the room. */
    float width = 2.0f * COURSE_HALF_WIDTH;
    add_block(builder, sk_sub(origin, sk_v3(COURSE_HALF_WIDTH, 0, COURSE_HALF_WIDTH)),
              sk_v3(width, 0, 0), sk_v3(0, 0, width), sk_v3(0, COURSE_HEIGHT, 0));
    add_stairs(builder, sk_add(origin, sk_v3(2, 0, 2)));
    add_bumps(builder, sk_add(origin, sk_v3(-10, 0, -10)));

    sk_random random;
    sk_random_seed(&random, 1, 0);
    for (int i = 0; i < BLOCK_COUNT; i++) {
        add_tilted_block(builder, origin, &random);
    }
    return finish_course(builder);
}

static sk_hit cast_from_feet(const walker *body, sk_vec3 to)
{
    sk_hit hit = {.size = sizeof hit};
    body->cast(body->level, body->feet, to, WALKER_RADIUS, WALKER_HEIGHT, SK_MASK_MOVE, NULL, &hit);
    if (hit.started_deep) {
        fail_msg("embedded at %.4f, %.4f, %.4f", body->feet.x, body->feet.y, body->feet.z);
    }
    return hit;
}

static sk_hit move_by(walker *body, sk_vec3 motion)
{
    sk_vec3 start = body->feet;
    sk_vec3 goal = sk_add(start, motion);
    sk_hit hit = cast_from_feet(body, goal);
    body->feet = sk_lerp(start, goal, hit.fraction);

    require(!sk_level_blocked(body->level, sk_raised(start, WALKER_HEIGHT / 2),
                              sk_raised(body->feet, WALKER_HEIGHT / 2), SK_MASK_MOVE, NULL));
    if (hit.fraction < 1.0f) {
        body->hit_count++;
        assert_near(sk_length(hit.normal), 1.0, 1e-5);
        require(sk_dot(hit.normal, sk_sub(goal, start)) < 1e-6f);

        /* Something else may be in the way of backing off, but not the same surface. */
        sk_hit back = cast_from_feet(body, sk_add_scaled(body->feet, hit.normal, 0.1f));
        require(sk_dot(back.normal, hit.normal) < 0.1f);
    }
    return hit;
}

static void slide(walker *body, float seconds)
{
    for (int i = 0; i < MAX_SLIDES && seconds > 0.0f; i++) {
        sk_hit hit = move_by(body, sk_scale(body->velocity, seconds));
        float into = sk_dot(body->velocity, hit.normal);
        body->velocity = sk_add_scaled(body->velocity, hit.normal, -into);
        seconds *= 1.0f - hit.fraction;
    }
}

void wander(walker *body, sk_random *random)
{
    float seconds = sk_random_between(random, 0.004f, 0.1f);
    if (sk_random_chance(random, 0.05f)) {
        body->heading = sk_random_between(random, -SK_PI, SK_PI);
    }

    float rising_speed = body->velocity.y - GRAVITY * seconds;
    if (sk_random_chance(random, 0.02f)) {
        rising_speed = JUMP_SPEED;
    }
    body->velocity = sk_raised(sk_scale(sk_direction(body->heading, 0), RUN_SPEED), rising_speed);

    float step = sk_random_chance(random, 0.3f) ? STEP_HEIGHT : 0.0f;
    move_by(body, sk_v3(0, step, 0));
    slide(body, seconds);
    move_by(body, sk_v3(0, -step, 0));
}
