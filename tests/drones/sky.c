#include "drones/sky.h"

void sky_open(sky *game)
{
    *game = (sky){.step_s = 0.05f};

    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.ray_source = SK_RAYS_BY_GAME;
    assert_ok(sk_world_create(&def, &game->world, NULL));
}

void sky_close(sky *game)
{
    sk_world_destroy(game->world);
}

static sk_unit_id add(sky *game, sk_unit_def def, sk_vec3 position)
{
    sk_unit_id unit;
    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);
    state.position = position;
    assert_ok(sk_unit_create(game->world, &def, &unit));
    assert_ok(sk_unit_set_state(game->world, unit, &state));

    if (def.team == SKY_ENEMY) {
        game->enemies[game->enemy_count++] = unit;
    }
    return unit;
}

static sk_unit_def def_of(uint32_t kind, uint32_t team, uint32_t traits)
{
    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.kind = kind;
    def.team = team;
    def.traits = traits;
    return def;
}

sk_unit_id sky_add_drone(sky *game, uint32_t traits, float x, float z)
{
    sk_unit_id drone = add(game, def_of(SK_KIND_DRONE, SKY_DRONES, traits), sk_v3(x, 40.0f, z));
    sky_set_velocity(game, drone, sk_v3(0.0f, 0.0f, -25.0f));
    assert_ok(sk_drone_create(game->world, drone, NULL));
    return drone;
}

sk_unit_id sky_add_unit(sky *game, uint32_t kind, float x, float z)
{
    return add(game, def_of(kind, SKY_ENEMY, 0), sk_v3(x, 0.0f, z));
}

sk_unit_id sky_add_vehicle(sky *game, uint32_t traits, float plating, float x, float z)
{
    sk_unit_def def = def_of(SK_KIND_VEHICLE, SKY_ENEMY, traits);
    def.radius = 1.6f;
    def.height = 2.4f;
    def.length = 7.0f;
    def.plating = plating;
    return add(game, def, sk_v3(x, 0.0f, z));
}

sk_unit_state sky_state(const sky *game, sk_unit_id unit)
{
    sk_unit_state state = {.size = sizeof state};
    assert_ok(sk_unit_get_state(game->world, unit, &state));
    return state;
}

void sky_set_flags(sky *game, sk_unit_id unit, uint32_t flags)
{
    sk_unit_state state = sky_state(game, unit);
    state.flags = flags;
    assert_ok(sk_unit_set_state(game->world, unit, &state));
}

void sky_set_velocity(sky *game, sk_unit_id unit, sk_vec3 velocity)
{
    sk_unit_state state = sky_state(game, unit);
    state.velocity = velocity;
    state.yaw = sk_yaw_of(velocity);
    assert_ok(sk_unit_set_state(game->world, unit, &state));
}

sk_drone_state sky_drone(const sky *game, sk_unit_id drone)
{
    sk_drone_state state = {.size = sizeof state};
    assert_ok(sk_drone_get_state(game->world, drone, &state));
    return state;
}

sk_drone_score sky_score(const sky *game, sk_unit_id drone, sk_unit_id target)
{
    sk_drone_score score = {.size = sizeof score};
    assert_ok(sk_drone_get_score(game->world, drone, target, &score));
    return score;
}

bool sky_targets(const sky *game, sk_unit_id drone, sk_unit_id target)
{
    sk_unit_id taken = sky_drone(game, drone).target;
    return taken.slot == target.slot && taken.generation == target.generation;
}

static bool is_solid(const sky *game, sk_vec3 point)
{
    sk_vec3 low = game->box_low;
    sk_vec3 high = game->box_high;
    return point.y < 0.0f || (point.x > low.x && point.x < high.x && point.y > low.y &&
                              point.y < high.y && point.z > low.z && point.z < high.z);
}

static bool is_blocked(const sky *game, const sk_ray *ray)
{
    uint32_t samples = (uint32_t)sk_distance(ray->from, ray->to) + 1;
    for (uint32_t i = 0; i <= samples; i++) {
        if (is_solid(game, sk_lerp(ray->from, ray->to, (float)i / (float)samples))) {
            return true;
        }
    }
    return false;
}

static void answer_rays(sky *game)
{
    const sk_ray *rays;
    uint32_t count = sk_world_rays(game->world, &rays);
    require(game->waiting_count + count <= SKY_MAX_RAYS);
    for (uint32_t i = 0; i < count; i++) {
        game->waiting[game->waiting_count++] = rays[i];
    }
    if (game->seconds < game->answers_at) {
        return;
    }

    for (uint32_t i = 0; i < game->waiting_count; i++) {
        const sk_ray *ray = &game->waiting[i];
        sk_world_answer_ray(game->world, ray->ticket, is_blocked(game, ray));
    }
    game->waiting_count = 0;
    game->answers_at = game->seconds + game->answer_delay_s;
}

void sky_step(sky *game)
{
    assert_ok(sk_world_step(game->world, game->step_s));
    game->seconds += game->step_s;
    answer_rays(game);

    for (uint32_t i = 0; i < game->enemy_count; i++) {
        sk_unit_state state = sky_state(game, game->enemies[i]);
        state.position = sk_add_scaled(state.position, state.velocity, game->step_s);
        state.yaw += game->spin * game->step_s;
        assert_ok(sk_unit_set_state(game->world, game->enemies[i], &state));
    }
}

void sky_run(sky *game, float seconds)
{
    for (long left = lroundf(seconds / game->step_s); left > 0; left--) {
        sky_step(game);
    }
}

sk_drone_end sky_fly_to_end(sky *game, sk_unit_id drone, float limit_s)
{
    sk_drone_end end = {.size = sizeof end};
    float deadline = game->seconds + limit_s;
    while (!sk_world_next_drone_end(game->world, &end)) {
        require(game->seconds < deadline);
        sky_step(game);
        require(!is_solid(game, sky_drone(game, drone).position));
    }
    return end;
}
