/* Running, jumping, swimming and climbing, and what volumes do to a body. */
#include "motion.h"

#include <skirmish/maths.h>

#define MAX_TOUCHED_VOLUMES 32

/* Accelerations are in wanted speeds a second, and frictions in shares of the speed a second. */
static const float GROUND_ACCELERATION = 10.0f;
static const float GROUND_FRICTION = 6.0f;
static const float STOP_SPEED = 3.1f;
static const float WATER_ACCELERATION = 5.0f;
static const float WATER_FRICTION = 3.0f;

static const float SWIM_SPEED_SHARE = 0.5f;
static const float SINK_SPEED = 1.0f;
static const float HOP_BANK_M = 1.0f; /* the highest bank, over the water, that a hop clears */
static const float HOP_S = 0.3f;

static const float CLIMB_SPEED_SHARE = 0.5f;
static const float LADDER_GRIP = 0.3f; /* the share of the input that takes hold, or lets go */
static const float LADDER_DESCENT_PITCH = -45.0f * SK_DEGREE;

static const float TELEPORT_EXIT_SPEED = 12.5f;
static const float LIFT_OFF_SPEED = 1.0f;
static const float LANDING_REACH_M = 0.05f;

/* A body held up by others for this long squeezes through them, so that crowds never lock. */
static const float SQUEEZE_AFTER_S = 1.0f;
static const float HELD_UP_SPEED_SHARE = 0.25f;

/* The volumes that a box touches, by kind. */
typedef struct touched {
    bool water, ladder, pad, teleporter;
    sk_vec3 to_rungs;
    sk_vec3 pad_velocity;
    sk_vec3 exit;
    float exit_yaw;
    float hazard_damage;
} touched;

static void note_volume(touched *found, const sk_volume *volume)
{
    switch (volume->kind) {
    case SK_VOLUME_HAZARD:
        found->hazard_damage = sk_max(found->hazard_damage, volume->damage);
        break;
    case SK_VOLUME_PAD:
        found->pad = true;
        found->pad_velocity = volume->vector;
        break;
    case SK_VOLUME_TELEPORT:
        found->teleporter = true;
        found->exit = volume->vector;
        found->exit_yaw = volume->yaw;
        break;
    case SK_VOLUME_WATER:
        found->water = true;
        break;
    case SK_VOLUME_LADDER:
        found->ladder = true;
        found->to_rungs = sk_normalized(sk_flat(volume->vector));
        break;
    default:
        break;
    }
}

static touched touch_volumes(const sk_level *level, ari_box box)
{
    uint32_t indices[MAX_TOUCHED_VOLUMES];
    uint32_t count =
        sk_level_touched_volumes(level, box.min, box.max, indices, MAX_TOUCHED_VOLUMES);
    touched found = {0};

    for (uint32_t i = 0; i < count; i++) {
        sk_volume volume = {.size = sizeof volume};
        sk_level_get_volume(level, indices[i], &volume);
        note_volume(&found, &volume);
    }
    return found;
}

static bool is_wet_at(const ari_surroundings *around, const ari_body *body, float height)
{
    sk_vec3 point = sk_raised(ari_feet(body), height);
    return sk_level_touches(around->level, point, point, SK_VOLUME_WATER);
}

static sk_vec3 at_most_unit(sk_vec3 wish)
{
    return sk_length(wish) > 1.0f ? sk_normalized(wish) : wish;
}

static void slow_down(ari_body *body, float loss)
{
    float speed = sk_length(body->velocity);
    body->velocity = sk_scale(body->velocity, speed > loss ? (speed - loss) / speed : 0.0f);
}

/* Adds up to `gain` along the wish, but not past `limit` in that direction. */
static void speed_up(ari_body *body, sk_vec3 wish, float gain, float limit)
{
    sk_vec3 direction = sk_normalized(wish);
    float room = sk_max(limit - sk_dot(body->velocity, direction), 0.0f);
    body->velocity = sk_add_scaled(body->velocity, direction, sk_min(gain, room));
}

sk_vec3 ari_true_velocity(const ari_body *body)
{
    sk_vec3 velocity = body->velocity;
    if (body->footing == ARI_GROUNDED) {
        velocity.y = -sk_dot(sk_flat(velocity), body->floor_normal) / body->floor_normal.y;
    }
    return velocity;
}

static ari_slide_result run(const ari_surroundings *around, ari_body *body, sk_vec3 wish, float dt)
{
    float wanted = sk_length(wish) * around->shape->run_speed;

    /* The push never falls below what the stop speed calls for, or friction would eat a walk. */
    slow_down(body, sk_max(sk_length(body->velocity), STOP_SPEED) * GROUND_FRICTION * dt);
    speed_up(body, wish, sk_max(wanted, STOP_SPEED) * GROUND_ACCELERATION * dt, wanted);

    body->velocity = ari_true_velocity(body);
    float descent = sk_max(-body->velocity.y, 0.0f) * dt;
    ari_slide_result slide = ari_slide(around, body, true, dt);

    body->velocity.y = 0.0f;
    ari_find_floor(around, body, around->shape->step_height + descent + LANDING_REACH_M);
    return slide;
}

static ari_slide_result fly(const ari_surroundings *around, ari_body *body, sk_vec3 wish, float dt,
                            ari_move_result *result)
{
    const sk_body *shape = around->shape;
    speed_up(body, wish, sk_length(wish) * shape->air_acceleration * dt, shape->run_speed);

    /* Half the pull before the move and half after gives the same arc for any dt. */
    float half_pull = 0.5f * shape->gravity * dt;
    body->velocity.y -= half_pull;

    float fall_speed = -body->velocity.y;
    ari_slide_result slide = ari_slide(around, body, fall_speed >= 0.0f, dt);
    bool wedged = slide.blocked && fall_speed > 0.0f && fabsf(body->velocity.y) < 0.1f * half_pull;

    if (slide.landed || wedged) {
        ari_find_floor(around, body, LANDING_REACH_M);
    }
    if (wedged && !slide.landed && body->footing == ARI_AIRBORNE) {
        /* Held between steep slopes, it may jump out as from a floor. */
        body->footing = ARI_GROUNDED;
        body->floor_normal = sk_v3(0.0f, 1.0f, 0.0f);
        body->floor_mover = SK_NONE;
    }

    if (body->footing == ARI_GROUNDED) {
        body->velocity.y = 0.0f;
        result->landing_speed = fall_speed;
    } else {
        body->velocity.y -= half_pull;
    }
    return slide;
}

static void hop_out(const ari_surroundings *around, ari_body *body, sk_vec3 wish)
{
    const sk_body *shape = around->shape;
    float rise = 0.5f * shape->height + HOP_BANK_M;
    sk_vec3 feet = ari_feet(body);
    sk_vec3 ahead = sk_scale(sk_normalized(wish), shape->radius);

    if (sk_length(ahead) <= 0.0f || is_wet_at(around, body, shape->eye_height) ||
        ari_sweep(around, feet, ahead).fraction >= 1.0f) {
        return;
    }

    rise *= ari_sweep(around, feet, sk_v3(0.0f, rise, 0.0f)).fraction;
    if (ari_sweep(around, sk_raised(feet, rise), ahead).fraction >= 1.0f) {
        body->velocity.y = sqrtf(2.0f * shape->gravity * rise);
        body->footing = ARI_AIRBORNE;
        body->hop_s = HOP_S;
    }
}

static sk_vec3 swimming_wish(const sk_input *input, sk_vec3 flat_wish)
{
    sk_vec3 view = sk_direction(input->yaw, input->pitch);
    sk_vec3 tilt = sk_sub(view, sk_direction(input->yaw, 0.0f));
    sk_vec3 wish = sk_add_scaled(flat_wish, tilt, input->forward);

    if (input->buttons & SK_BUTTON_JUMP) {
        wish.y = 1.0f;
    } else if (input->buttons & SK_BUTTON_CROUCH) {
        wish.y = -1.0f;
    }
    return at_most_unit(wish);
}

static ari_slide_result swim(const ari_surroundings *around, ari_body *body, const sk_input *input,
                             sk_vec3 flat_wish, float dt)
{
    sk_vec3 wish = swimming_wish(input, flat_wish);
    float wanted = sk_length(wish) * around->shape->run_speed * SWIM_SPEED_SHARE;
    if (wanted <= 0.0f) {
        wish.y = -1.0f;
        wanted = SINK_SPEED;
    }

    slow_down(body, sk_length(body->velocity) * WATER_FRICTION * dt);
    speed_up(body, wish, wanted * WATER_ACCELERATION * dt, wanted);

    ari_slide_result slide = ari_slide(around, body, true, dt);
    if (slide.blocked && !slide.met_body) {
        hop_out(around, body, flat_wish);
    }
    return slide;
}

static ari_slide_result climb(const ari_surroundings *around, ari_body *body, const sk_input *input,
                              sk_vec3 wish, sk_vec3 to_rungs, float dt)
{
    float way = input->pitch < LADDER_DESCENT_PITCH ? -1.0f : 1.0f;
    wish.y = way * sk_max(sk_dot(wish, to_rungs), 0.0f);
    body->velocity = sk_scale(wish, around->shape->run_speed * CLIMB_SPEED_SHARE);

    ari_slide_result slide = ari_slide(around, body, true, dt);
    if (slide.landed) {
        ari_find_floor(around, body, LANDING_REACH_M);
    }
    return slide;
}

static bool holds_ladder(const ari_body *body, const sk_input *input, sk_vec3 wish,
                         sk_vec3 to_rungs)
{
    if (body->footing == ARI_GROUNDED && input->pitch < LADDER_DESCENT_PITCH) {
        return false;
    }
    return sk_dot(wish, to_rungs) > (body->footing == ARI_CLIMBING ? -LADDER_GRIP : LADDER_GRIP);
}

static ari_footing choose_footing(const ari_surroundings *around, const ari_body *body,
                                  const sk_input *input, sk_vec3 wish, const touched *volumes)
{
    if (volumes->pad) {
        return ARI_AIRBORNE;
    }
    if (volumes->ladder && holds_ladder(body, input, wish, volumes->to_rungs)) {
        return ARI_CLIMBING;
    }
    if (volumes->water && body->hop_s <= 0.0f &&
        is_wet_at(around, body, 0.5f * around->shape->height)) {
        return ARI_SWIMMING;
    }
    return body->footing == ARI_GROUNDED ? ARI_GROUNDED : ARI_AIRBORNE;
}

static bool take_off(const sk_body *shape, ari_body *body, const sk_input *input)
{
    if (!(input->buttons & SK_BUTTON_JUMP)) {
        body->jump_spent = false;
        return false;
    }
    if (body->jump_spent || body->footing != ARI_GROUNDED || shape->jump_speed <= 0.0f) {
        return false;
    }

    body->jump_spent = true;
    body->footing = ARI_AIRBORNE;
    body->velocity.y = shape->jump_speed;
    return true;
}

static void note_pressing(const sk_body *shape, ari_body *body, sk_vec3 wish, bool met_body,
                          float dt)
{
    float wanted = sk_dot(wish, wish) * shape->run_speed;
    bool held_up = met_body && sk_dot(body->velocity, wish) < HELD_UP_SPEED_SHARE * wanted;

    /* It wears off slowly, so that a squeeze lasts until the bodies overlap. */
    body->pressed_s = sk_max(body->pressed_s + (held_up ? dt : -0.5f * dt), 0.0f);
    if (held_up && body->pressed_s > SQUEEZE_AFTER_S) {
        body->pressed_s += 0.1f * SQUEEZE_AFTER_S;
    }
}

static void teleport(const ari_surroundings *around, ari_body *body, const touched *volumes,
                     ari_move_result *result)
{
    ari_place(around, body, volumes->exit);
    body->velocity = sk_scale(sk_direction(volumes->exit_yaw, 0.0f), TELEPORT_EXIT_SPEED);
    result->teleported = true;
    result->teleport_yaw = volumes->exit_yaw;
}

static ari_slide_result propel(const ari_surroundings *around, ari_body *body,
                               const sk_input *input, sk_vec3 wish, const touched *volumes,
                               float dt, ari_move_result *result)
{
    ari_surroundings solid = *around;
    if (body->pressed_s > SQUEEZE_AFTER_S) {
        solid.other_count = 0;
    }

    switch (body->footing) {
    case ARI_GROUNDED:
        return run(&solid, body, wish, dt);
    case ARI_SWIMMING:
        return swim(&solid, body, input, wish, dt);
    case ARI_CLIMBING:
        return climb(&solid, body, input, wish, volumes->to_rungs, dt);
    default:
        return fly(&solid, body, wish, dt, result);
    }
}

ari_move_result ari_move(const ari_surroundings *around, ari_body *body, const sk_input *input,
                         float dt)
{
    const sk_body *shape = around->shape;
    touched volumes = touch_volumes(around->level, ari_body_box(shape, ari_feet(body)));
    ari_move_result result = {
        .hazard_damage = volumes.hazard_damage,
        .head_under_water = volumes.water && is_wet_at(around, body, shape->eye_height),
        .launched = volumes.pad && !body->on_pad,
    };

    if (volumes.teleporter) {
        teleport(around, body, &volumes, &result);
        return result;
    }

    body->on_pad = volumes.pad;
    if (volumes.pad) {
        body->velocity = volumes.pad_velocity;
    }

    sk_vec3 wish = at_most_unit(sk_input_direction(input));
    body->hop_s = sk_max(body->hop_s - dt, 0.0f);
    body->footing = choose_footing(around, body, input, wish, &volumes);
    result.jumped = take_off(shape, body, input);

    ari_slide_result slide = propel(around, body, input, wish, &volumes, dt, &result);
    sk_vec3 effort = body->footing == ARI_SWIMMING ? swimming_wish(input, wish) : wish;
    note_pressing(shape, body, effort, slide.met_body, dt);
    if (volumes.water) {
        result.landing_speed = 0.0f;
    }
    return result;
}

void ari_place(const ari_surroundings *around, ari_body *body, sk_vec3 feet)
{
    *body = (ari_body){.x = feet.x, .y = feet.y, .z = feet.z, .floor_mover = SK_NONE};
    ari_work_free(around, body);
    ari_find_floor(around, body, LANDING_REACH_M);
}

void ari_knock(ari_body *body, sk_vec3 velocity)
{
    body->velocity = sk_add(body->velocity, velocity);
    if (body->footing != ARI_GROUNDED) {
        return;
    }

    if (body->velocity.y > LIFT_OFF_SPEED) {
        body->footing = ARI_AIRBORNE;
    } else {
        body->velocity.y = 0.0f;
    }
}
