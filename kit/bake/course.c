#include "bake/course.h"

#include "common/array.h"

enum {
    MAX_TOUCHED_VOLUMES = 32,
    MAX_BUMPS = 4,
    MAX_NUDGES = 6
};

/* In flight, a body must still be going into a ledge about this fast to get onto it. */
#define MOUNTING_SPEED 0.1f

#define LEAST_STEP_M 0.02f
#define NUDGE 0.12f /* in body radii */

static bool overlaps(const skk_sweep *sweep, sk_vec3 min, sk_vec3 max)
{
    return min.x < sweep->max.x && max.x > sweep->min.x && min.y < sweep->max.y &&
           max.y > sweep->min.y && min.z < sweep->max.z && max.z > sweep->min.z;
}

/* Whether a body that stands at either face of a door is in its trigger. */
static bool opens_from_both_sides(const sk_body *body, const sk_mover *door)
{
    /* Without a trigger, it is the game that opens it. */
    if (sk_distance(door->trigger_min, door->trigger_max) == 0.0f) {
        return true;
    }

    sk_vec3 size = sk_sub(door->max, door->min);
    sk_vec3 across = size.x < size.z ? sk_v3(size.x + body->radius, 0.0f, 0.0f)
                                     : sk_v3(0.0f, 0.0f, size.z + body->radius);
    if (size.y < sk_min(size.x, size.z)) {
        across = sk_v3(0.0f, size.y + body->radius, 0.0f);
    }

    skk_sweep trigger = {door->trigger_min, door->trigger_max, false};
    return overlaps(&trigger, sk_add(door->min, across), sk_add(door->max, across)) &&
           overlaps(&trigger, sk_sub(door->min, across), sk_sub(door->max, across));
}

sk_status skk_course_open(skk_course *course, const sk_level *level)
{
    *course = (skk_course){
        .level = level, .body.size = sizeof course->body, .info.size = sizeof course->info};
    sk_level_get_body(level, &course->body);
    sk_level_get_info(level, &course->info);
    course->min_floor_normal = sk_cos(course->body.max_slope + SKK_SLOPE_TOLERANCE);

    course->sweeps = calloc(course->info.mover_count + 1, sizeof *course->sweeps);
    course->offsets = calloc(course->info.mover_count + 1, sizeof *course->offsets);
    if (!course->sweeps || !course->offsets) {
        return SK_OUT_OF_MEMORY;
    }

    for (uint32_t i = 0; i < course->info.mover_count; i++) {
        sk_mover mover = {.size = sizeof mover};
        sk_level_get_mover(level, i, &mover);

        bool is_door = mover.kind == SK_MOVER_DOOR;
        sk_vec3 travel = sk_scale(mover.travel, is_door ? 0.0f : 1.0f);
        course->sweeps[i] = (skk_sweep){sk_lowest(mover.min, sk_add(mover.min, travel)),
                                        sk_highest(mover.max, sk_add(mover.max, travel)),
                                        is_door && opens_from_both_sides(&course->body, &mover)};
        course->offsets[i] = sk_scale(mover.travel, course->sweeps[i].is_door ? 1.0f : 0.0f);
    }
    return SK_OK;
}

void skk_course_close(skk_course *course)
{
    free(course->sweeps);
    free(course->offsets);
    course->sweeps = NULL;
    course->offsets = NULL;
}

skk_course skk_course_parked(const skk_course *course, uint32_t mover, float share,
                             sk_vec3 *offsets)
{
    sk_mover chosen = {.size = sizeof chosen};
    sk_mover other = {.size = sizeof other};
    sk_level_get_mover(course->level, mover, &chosen);

    for (uint32_t i = 0; sk_level_get_mover(course->level, i, &other) == SK_OK; i++) {
        bool goes_along = other.kind == chosen.kind && other.kind != SK_MOVER_SHUTTLE &&
                          sk_distance(other.trigger_min, chosen.trigger_min) == 0.0f &&
                          sk_distance(other.trigger_max, chosen.trigger_max) == 0.0f;
        offsets[i] = i == mover || goes_along ? sk_scale(other.travel, share) : course->offsets[i];
    }

    skk_course parked = *course;
    parked.offsets = offsets;
    parked.is_parked = true;
    return parked;
}

static skk_contact contact_of_box(const skk_course *course, sk_vec3 min, sk_vec3 max)
{
    skk_contact contact = {.trigger = SK_NONE};
    uint32_t touched[MAX_TOUCHED_VOLUMES];
    uint32_t count =
        sk_level_touched_volumes(course->level, min, max, touched, MAX_TOUCHED_VOLUMES);

    for (uint32_t i = 0; i < count; i++) {
        sk_volume volume = {.size = sizeof volume};
        sk_level_get_volume(course->level, touched[i], &volume);

        contact.hazard |= volume.kind == SK_VOLUME_HAZARD;
        contact.water |= volume.kind == SK_VOLUME_WATER;
        if (volume.kind == SK_VOLUME_PAD || volume.kind == SK_VOLUME_TELEPORT) {
            contact.trigger = touched[i];
        }
    }

    for (uint32_t i = 0; !course->is_parked && i < course->info.mover_count; i++) {
        if (overlaps(&course->sweeps[i], min, max)) {
            contact.door |= course->sweeps[i].is_door;
            contact.machine |= !course->sweeps[i].is_door;
        }
    }
    return contact;
}

skk_contact skk_course_contact(const skk_course *course, sk_vec3 feet, float margin)
{
    float radius = course->body.radius + margin;

    return contact_of_box(course, sk_add(feet, sk_v3(-radius, 0.0f, -radius)),
                          sk_add(feet, sk_v3(radius, course->body.height, radius)));
}

bool skk_course_is_wet(const skk_course *course, sk_vec3 point)
{
    return contact_of_box(course, point, point).water;
}

bool skk_course_swims(const skk_course *course, sk_vec3 feet)
{
    return skk_course_is_wet(course, sk_raised(feet, 0.5f * course->body.height));
}

bool skk_course_afloat(const skk_course *course, sk_vec3 point, sk_vec3 *feet)
{
    const float just_above = 0.01f;

    sk_volume volume = {.size = sizeof volume};
    sk_vec3 top = point;

    /* Deep water may be several volumes, one on another. */
    for (bool rose = true; rose;) {
        uint32_t touched[MAX_TOUCHED_VOLUMES];
        uint32_t count =
            sk_level_touched_volumes(course->level, top, top, touched, MAX_TOUCHED_VOLUMES);

        rose = false;
        for (uint32_t i = 0; i < count; i++) {
            sk_level_get_volume(course->level, touched[i], &volume);
            if (volume.kind == SK_VOLUME_WATER && volume.max.y + just_above > top.y) {
                top.y = volume.max.y + just_above;
                rose = true;
            }
        }
    }

    *feet = sk_raised(top, -SKK_FLOATING_DEPTH * course->body.height);
    return top.y > point.y;
}

/* Moves the body's box as far towards `to` as it goes. */
static bool sweep_box(const skk_course *course, sk_vec3 *feet, sk_vec3 to, sk_hit *hit)
{
    *hit = (sk_hit){.size = sizeof *hit};
    bool blocked = sk_level_cast_box(course->level, *feet, to, course->body.radius,
                                     course->body.height, SK_MASK_MOVE, course->offsets, hit);

    *feet = blocked ? sk_lerp(*feet, to, hit->fraction) : to;
    return blocked;
}

static bool lower_to_floor(const skk_course *course, sk_vec3 *feet, float depth, sk_vec3 *normal)
{
    sk_vec3 lowered = *feet;
    sk_hit hit;

    if (!sweep_box(course, &lowered, sk_raised(lowered, -depth), &hit) || hit.started_deep ||
        hit.normal.y < course->min_floor_normal) {
        return false;
    }
    *feet = lowered;
    if (normal) {
        *normal = hit.normal;
    }
    return true;
}

/* The mesh may come nearer to a wall than the body can. Left there, it would pass through. */
static bool work_free(const skk_course *course, sk_vec3 *feet)
{
    static const sk_vec3 sides[] = {
        {1.0f, 0.0f, 0.0f}, {-1.0f, 0.0f, 0.0f}, {0.0f, 0.0f, 1.0f}, {0.0f, 0.0f, -1.0f}};
    float nudge = NUDGE * course->body.radius;
    int nudges = 0;

    for (size_t side = 0; side < SKK_COUNT_OF(sides) && nudges <= MAX_NUDGES;) {
        sk_vec3 probe = *feet;
        sk_hit hit;
        if (sweep_box(course, &probe, sk_add_scaled(probe, sides[side], nudge), &hit) &&
            hit.started_deep) {
            *feet = sk_add_scaled(*feet, sk_normalized(sk_flat(hit.normal)), nudge);
            nudges++;
        } else {
            side++;
        }
    }
    return nudges <= MAX_NUDGES;
}

bool skk_course_stand(const skk_course *course, sk_vec3 *feet)
{
    const sk_body *body = &course->body;

    /* On a slope the box rests well above the floor at its centre, but ceilings can be low. */
    static const float lifts_in_heights[] = {0.04f, 0.2f, 0.5f};

    for (size_t i = 0; i < SKK_COUNT_OF(lifts_in_heights); i++) {
        float lift = lifts_in_heights[i] * body->height;
        sk_vec3 resting = sk_raised(*feet, lift);
        sk_vec3 normal;
        if (!work_free(course, &resting) ||
            !lower_to_floor(course, &resting, lift + body->step_height + 0.1f, &normal)) {
            continue;
        }

        /* Any higher, and it rests on a ledge beside the feet. */
        float slope_rise = body->radius * (fabsf(normal.x) + fabsf(normal.z)) / normal.y;
        if (resting.y - feet->y > sk_max(body->step_height, 0.1f * body->height) + slope_rise) {
            return false;
        }
        *feet = resting;
        return true;
    }
    return false;
}

float skk_course_clearance(const skk_course *course, sk_vec3 from, sk_vec3 direction, float limit)
{
    sk_hit hit = {.size = sizeof hit};
    sk_vec3 to = sk_add_scaled(from, direction, limit);

    return sk_level_cast_ray(course->level, from, to, SK_MASK_MOVE, course->offsets, &hit)
               ? hit.fraction * limit
               : limit;
}

bool skk_course_floor_below(const skk_course *course, sk_vec3 point, float depth, sk_vec3 *floor)
{
    float fall = skk_course_clearance(course, point, sk_v3(0.0f, -1.0f, 0.0f), depth);

    *floor = sk_raised(point, -fall);
    return fall < depth;
}

bool skk_course_is_deadly_below(const skk_course *course, sk_vec3 point, float depth)
{
    sk_vec3 floor;

    return !skk_course_floor_below(course, point, depth, &floor) ||
           contact_of_box(course, floor, point).hazard;
}

static sk_vec3 along_surface(sk_vec3 velocity, sk_vec3 normal)
{
    return sk_add_scaled(velocity, normal, -sk_min(sk_dot(velocity, normal), 0.0f));
}

/* Returns whether a wall was in the way. */
static bool slide(const skk_course *course, skk_motion *motion, float seconds)
{
    sk_vec3 last_normal = sk_v3(0.0f, 0.0f, 0.0f);
    bool met_wall = false;

    for (int bump = 0; bump < MAX_BUMPS; bump++) {
        sk_vec3 to = sk_add_scaled(motion->position, motion->velocity, seconds);
        sk_hit hit;
        if (!sweep_box(course, &motion->position, to, &hit)) {
            break;
        }

        bool is_floor = hit.normal.y >= course->min_floor_normal;
        if (motion->on_ground && !is_floor && hit.normal.y > 0.0f) {
            /* To a body on foot a steep slope is a wall. */
            hit.normal = sk_normalized(sk_flat(hit.normal));
        }
        motion->on_ground |= is_floor && motion->velocity.y <= 0.0f;
        met_wall |= !is_floor;
        seconds *= 1.0f - hit.fraction;

        motion->velocity = along_surface(motion->velocity, hit.normal);
        if (sk_dot(motion->velocity, last_normal) < -0.001f) {
            sk_vec3 crease = sk_normalized(sk_cross(last_normal, hit.normal));
            motion->velocity = sk_scale(crease, sk_dot(crease, motion->velocity));
        }
        last_normal = hit.normal;
    }
    return met_wall;
}

/* The same move, a step higher. False unless it ends on a floor. */
static bool step_up(const skk_course *course, skk_motion *motion, float seconds)
{
    float start_height = motion->position.y;
    sk_hit hit;

    sweep_box(course, &motion->position, sk_raised(motion->position, course->body.step_height),
              &hit);
    float lift = motion->position.y - start_height;

    /* A slow body would not get over the edge at all, as sweeps stop a little short. */
    float speed = sk_max(sk_length(sk_flat(motion->velocity)), MOUNTING_SPEED);
    slide(course, motion, sk_max(seconds, LEAST_STEP_M / speed));
    motion->on_ground = lower_to_floor(course, &motion->position, lift + 0.01f, NULL);
    return motion->on_ground;
}

static void drift(const skk_course *course, skk_motion *motion, float seconds)
{
    motion->on_ground = false;

    skk_motion stepped = *motion;
    if (slide(course, motion, seconds) && step_up(course, &stepped, seconds)) {
        *motion = stepped;
    }
    motion->on_ground = false;
}

void skk_course_move(const skk_course *course, skk_motion *motion, float seconds)
{
    if (motion->floats) {
        drift(course, motion, seconds);
        return;
    }

    float half_pull = motion->on_ground ? 0.0f : 0.5f * course->body.gravity * seconds;
    motion->velocity.y -= half_pull;

    skk_motion before = *motion;
    skk_motion stepped = before;
    float least_gain = before.on_ground ? 0.0f : MOUNTING_SPEED * seconds;
    if (slide(course, motion, seconds) && before.velocity.y <= 0.0f &&
        step_up(course, &stepped, seconds) &&
        sk_flat_distance(before.position, stepped.position) >
            sk_flat_distance(before.position, motion->position) + least_gain) {
        *motion = stepped;
    }

    if (!motion->on_ground) {
        motion->velocity.y -= half_pull;
        return;
    }

    /* Feet follow a floor that slopes away, and leave one that ends. */
    motion->velocity.y = 0.0f;
    motion->on_ground =
        lower_to_floor(course, &motion->position, course->body.step_height + 0.05f, NULL);
}

float skk_jump_reach(const sk_body *body)
{
    return body->jump_speed * body->jump_speed / (2.0f * body->gravity) + body->step_height;
}

float skk_flight_time(const sk_body *body, float speed, float rise)
{
    float squared = speed * speed - 2.0f * body->gravity * rise;

    return squared < 0.0f ? -1.0f : (speed + sqrtf(squared)) / body->gravity;
}
