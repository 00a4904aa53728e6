/* Collision of one moving body with the level and with other bodies. */
#include "motion.h"

#define MAX_PLANES 5

/* Sliding leaves a surface by a hair, so that rounding cannot bring the body back into it. */
static const float PARTING_SPEED = 0.002f;
static const float BODY_GAP_M = 0.004f;

/* A step is tried at least this far forward, to get past the gap at which sweeps stop. */
static const float LEAST_STEP_REACH_M = 0.02f;
static const float LEAST_STEP_RISE_M = 0.01f;
static const float LEAST_STEP_GAIN_M = 0.0001f;

static const sk_vec3 UP = {0.0f, 1.0f, 0.0f};

/* To each other bodies are round, so that they slip past instead of catching on corners. `from` is
 * measured from the other's feet. Bodies that already overlap do not block. */
static void sweep_against_body(const sk_body *shape, sk_vec3 from, sk_vec3 by, ari_contact *nearest)
{
    float width = 2.0f * shape->radius;
    float outside = sk_dot(sk_flat(from), sk_flat(from)) - width * width;
    float closing = -sk_dot(sk_flat(from), by);
    float travel_squared = sk_dot(sk_flat(by), sk_flat(by));
    float discriminant = closing * closing - travel_squared * outside;
    float fraction;
    sk_vec3 normal;

    if (outside < 0.0f) {
        float gap = fabsf(from.y) - shape->height;
        if (gap < 0.0f || from.y * by.y >= 0.0f) {
            return;
        }
        fraction = (gap - BODY_GAP_M) / fabsf(by.y);
        normal = sk_scale(UP, from.y > 0.0f ? 1.0f : -1.0f);
    } else {
        if (closing <= 0.0f || discriminant <= 0.0f || travel_squared <= 0.0f) {
            return;
        }
        float touch = (closing - sqrtf(discriminant)) / travel_squared;
        sk_vec3 there = sk_add_scaled(from, by, touch);
        if (fabsf(there.y) >= shape->height) {
            return;
        }
        fraction = touch - BODY_GAP_M / sqrtf(travel_squared);
        normal = sk_normalized(sk_flat(there));
    }

    if (fraction < nearest->fraction) {
        *nearest = (ari_contact){sk_max(fraction, 0.0f), normal, SK_NONE, true, false};
    }
}

ari_contact ari_sweep(const ari_surroundings *around, sk_vec3 feet, sk_vec3 by)
{
    ari_contact contact = {.fraction = 1.0f, .mover = SK_NONE};
    sk_hit hit = {.size = sizeof hit};

    if (sk_level_cast_box(around->level, feet, sk_add(feet, by), around->shape->radius,
                          around->shape->height, SK_MASK_MOVE, around->mover_offsets, &hit)) {
        contact = (ari_contact){hit.fraction, hit.normal, hit.mover, false, false};
    }
    contact.started_deep = hit.started_deep != 0;

    for (uint32_t i = 0; i < around->other_count; i++) {
        sweep_against_body(around->shape, sk_sub(feet, around->others[i]), by, &contact);
    }
    return contact;
}

ari_contact ari_advance(const ari_surroundings *around, ari_body *body, sk_vec3 by)
{
    ari_contact contact = ari_sweep(around, ari_feet(body), by);
    ari_shift(body, sk_scale(by, contact.fraction));
    return contact;
}

static bool is_floor(const ari_surroundings *around, const ari_contact *contact)
{
    return contact->fraction < 1.0f && contact->normal.y >= around->floor_normal_y;
}

static bool clears_planes(sk_vec3 velocity, const sk_vec3 *planes, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (sk_dot(velocity, planes[i]) < -PARTING_SPEED) {
            return false;
        }
    }
    return true;
}

/* What is left of a velocity along the last plane, or else along a crease with an earlier one. */
static sk_vec3 deflect(sk_vec3 velocity, const sk_vec3 *planes, uint32_t count)
{
    sk_vec3 last = planes[count - 1];
    float into = sk_min(sk_dot(velocity, last), 0.0f);
    sk_vec3 along = sk_add_scaled(velocity, last, PARTING_SPEED - into);
    if (clears_planes(along, planes, count - 1)) {
        return along;
    }

    for (uint32_t i = 0; i + 1 < count; i++) {
        sk_vec3 crease = sk_normalized(sk_cross(last, planes[i]));
        along = sk_scale(crease, sk_dot(velocity, crease));
        if (sk_length(along) > 0.0f && clears_planes(along, planes, count)) {
            return sk_add_scaled(along, sk_add(last, planes[i]), PARTING_SPEED);
        }
    }
    return sk_v3(0.0f, 0.0f, 0.0f);
}

static ari_slide_result slide_along(const ari_surroundings *around, ari_body *body, float dt)
{
    ari_slide_result result = {0};
    sk_vec3 planes[MAX_PLANES];
    uint32_t plane_count = 0;
    bool walking = body->footing == ARI_GROUNDED;

    if (walking) {
        planes[plane_count++] = body->floor_normal;
    }

    while (plane_count < MAX_PLANES && sk_length(body->velocity) > 0.0f) {
        ari_contact contact = ari_advance(around, body, sk_scale(body->velocity, dt));
        if (contact.fraction >= 1.0f) {
            break;
        }
        dt *= 1.0f - contact.fraction;
        result.blocked = true;
        result.met_body |= contact.is_body;

        if (is_floor(around, &contact)) {
            if (!walking && body->velocity.y <= 0.0f) {
                result.landed = true;
                body->velocity.y = 0.0f;
            }
        } else if (walking && contact.normal.y > 0.0f) {
            /* To a walker a steep slope is a wall. */
            contact.normal = sk_normalized(sk_flat(contact.normal));
        }

        planes[plane_count++] = contact.normal;
        body->velocity = deflect(body->velocity, planes, plane_count);
    }
    return result;
}

static float progress(const ari_body *start, const ari_body *end)
{
    sk_vec3 moved = sk_v3((float)(end->x - start->x), 0.0f, (float)(end->z - start->z));
    return sk_dot(moved, sk_normalized(sk_flat(start->velocity)));
}

/* Goes up, forward and down from `start`, and replaces `body` if that gets further. */
static bool step_up(const ari_surroundings *around, const ari_body *start, ari_body *body, float dt)
{
    float speed = sk_length(sk_flat(start->velocity));
    if (speed < 10.0f * PARTING_SPEED) {
        return false;
    }

    float step_height = around->shape->step_height;
    float forward_s = sk_max(dt, LEAST_STEP_REACH_M / speed);
    ari_body stepped = *start;
    stepped.velocity.y = 0.0f;
    stepped.floor_normal = UP;

    float rise = step_height * ari_advance(around, &stepped, sk_scale(UP, step_height)).fraction;
    slide_along(around, &stepped, forward_s);
    if (progress(start, &stepped) < progress(start, body) + LEAST_STEP_GAIN_M) {
        return false;
    }

    ari_contact floor = ari_advance(around, &stepped, sk_scale(UP, -rise - LEAST_STEP_RISE_M));
    bool rose = stepped.y > start->y + LEAST_STEP_RISE_M;
    bool found_nothing = floor.fraction >= 1.0f && start->footing == ARI_GROUNDED;
    if (!(is_floor(around, &floor) || found_nothing) || (forward_s > dt && !rose)) {
        return false;
    }

    *body = stepped;
    return true;
}

ari_slide_result ari_slide(const ari_surroundings *around, ari_body *body, bool may_step, float dt)
{
    ari_body start = *body;
    ari_slide_result result = slide_along(around, body, dt);

    if (result.blocked && may_step && step_up(around, &start, body, dt)) {
        result.landed = true;
    }
    return result;
}

/* A body at the foot of a steep slope touches that too; a slimmer one finds the floor. */
static ari_contact floor_beside_slope(const ari_surroundings *around, sk_vec3 feet)
{
    const float reach_m = 0.1f;
    sk_body slim_shape = *around->shape;
    slim_shape.radius *= 0.9f;

    ari_surroundings slim = *around;
    slim.shape = &slim_shape;
    return ari_sweep(&slim, feet, sk_scale(UP, -reach_m));
}

void ari_find_floor(const ari_surroundings *around, ari_body *body, float reach)
{
    ari_contact floor = ari_sweep(around, ari_feet(body), sk_scale(UP, -reach));
    sk_vec3 drop = sk_scale(UP, -reach * floor.fraction);

    if (floor.started_deep) {
        ari_work_free(around, body);
    }
    if (floor.fraction < 1.0f && !is_floor(around, &floor)) {
        floor = floor_beside_slope(around, sk_add(ari_feet(body), drop));
    }
    if (!is_floor(around, &floor)) {
        body->footing = ARI_AIRBORNE;
        return;
    }

    ari_shift(body, drop);
    body->footing = ARI_GROUNDED;
    body->velocity.y = 0.0f;
    body->floor_normal = floor.normal;
    body->floor_mover = floor.mover;
}

static bool has_room(const ari_surroundings *around, sk_vec3 feet)
{
    return !ari_sweep(around, feet, sk_scale(UP, -LEAST_STEP_RISE_M)).started_deep;
}

void ari_work_free(const ari_surroundings *around, ari_body *body)
{
    static const sk_vec3 ways[] = {{0, 1, 0}, {1, 0, 0},  {-1, 0, 0}, {0, 0, 1},   {0, 0, -1},
                                   {1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1}, {0, -1, 0}};
    const int rounds = 8;
    sk_vec3 feet = ari_feet(body);

    if (has_room(around, feet)) {
        return;
    }

    /* No further than its radius, so that it never comes out on the far side of a wall. */
    for (int round = 1; round <= rounds; round++) {
        for (size_t way = 0; way < sizeof ways / sizeof ways[0]; way++) {
            sk_vec3 by = sk_scale(ways[way], around->shape->radius * (float)round / (float)rounds);
            if (has_room(around, sk_add(feet, by))) {
                ari_shift(body, by);
                return;
            }
        }
    }
}
